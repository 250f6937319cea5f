// Command cases turns the shared path cases into a schema and a table with one resource for each case,
// so that the tests run against a Go file that Overbridge itself wrote.
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"os"
	"slices"
)

type object = map[string]any

// Each of these would break the Go file, or run a command, if a reason did not stay a comment.
var reasons = []string{
	"two\nlines\r\nand a \"quote\" \\ ` */",
	"x\n//go:generate false",
	"go:embed nothing",
	"+build never",
	"\ufeff \x00 \u2028 \u202e é 🙂 \t ",
	"line other.go:1",
}

func main() {
	data, err := os.ReadFile("path-cases.json")
	check(err)
	var file struct {
		Inputs, Types                   object
		Diff, Amend, Read, Check, State []struct{ Row object }
	}
	check(json.Unmarshal(data, &file))

	resources, rows := object{}, object{}
	for i, c := range slices.Concat(file.Diff, file.Amend, file.Read, file.Check, file.State) {
		token := fmt.Sprintf("cases:index:Case%d", i)
		resources[token] = object{"inputProperties": file.Inputs, "properties": file.Inputs}
		c.Row["reason"] = reasons[i%len(reasons)]
		rows[token] = c.Row
	}
	data, err = os.ReadFile("identity-cases.json")
	check(err)
	var pairs struct {
		Inputs object
		Cases  []struct{ Row object }
	}
	check(json.Unmarshal(data, &pairs))
	for i, c := range pairs.Cases {
		token := fmt.Sprintf("cases:index:Pair%d", i)
		resources[token], rows[token] = object{"inputProperties": pairs.Inputs}, c.Row
	}
	write("schema.json", object{"name": "cases", "resources": resources, "types": file.Types})
	write("overrides.json", object{"version": 1, "resources": rows})
}

func write(name string, content object) {
	data, err := json.MarshalIndent(content, "", "    ")
	check(err)
	check(os.WriteFile(name, data, 0o600))
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
