//go:build ignore

// Writes the copy of the schema that the binary embeds. As in real providers, it goes through
// Pulumi's structs, which drop the keys that they do not know.
package main

import (
	"encoding/json"
	"log"
	"os"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
)

func main() {
	data, err := os.ReadFile("schema.json")
	check(err)
	var spec schema.PackageSpec
	check(json.Unmarshal(data, &spec))
	spec.Version = os.Getenv("VERSION")
	data, err = json.Marshal(spec)
	check(err)
	check(os.WriteFile("schema-embed.json", data, 0o600))
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
