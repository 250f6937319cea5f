package twins

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
)

var (
	rounds = flag.Int("rounds", 10, "how many edits to try on each subject")
	seed   = flag.Uint64("seed", 1, "the seed of the edits")
)

// chosen gives trials that are too rare to leave to chance.
func chosen(s subject) []trial {
	a, b := object{"note": "a", "port": 1.0, "zone": "b"}, object{"note": "b"}
	edit := func(before, after any, done operation, version upgrade) trial {
		t := trial{subject: s, before: object{"items": before}, after: object{"description": "new"}, upgrade: version}
		if t.edit.operation = done; after != nil {
			t.after["items"] = after
		}
		return t
	}
	switch s.String() {
	case "optional_text", "computed_text", "defaulted_text":
		return []trial{edit("b", nil, unsetting, noUpgrade), edit("b", nil, unsetting, topUpgrade), edit("", "", untouched, topUpgrade)}
	case "computed_list_of_fields":
		return []trial{edit([]any{a}, nil, unsetting, noUpgrade), edit([]any{a}, []any{}, emptying, nestedUpgrade)}
	case "block_list_of_fields", "block_set_of_fields":
		return []trial{edit([]any{a}, []any{a}, untouched, nestedUpgrade), edit([]any{a, b}, []any{b, a}, reversing, noUpgrade)}
	case "block_list_of_fields_zone", "block_set_of_fields_zone":
		return []trial{
			edit([]any{a, b}, []any{b, a}, reversing, noUpgrade), edit([]any{a}, []any{a, b}, adding, noUpgrade),
			edit([]any{a}, nil, unsetting, noUpgrade),
		}
	case "computed_set_of_fields_port":
		return []trial{edit(nil, []any{object{"note": "x"}, object{"note": "y"}, object{"note": "z", "port": 1.0}}, setting, noUpgrade)}
	case "block_list_of_fields_protocol":
		return []trial{edit([]any{a, b}, []any{a}, removing, noUpgrade)}
	}
	return nil
}

func TestARowAgreesWithItsTwin(t *testing.T) {
	for _, fw := range both {
		for _, accurate := range []bool{false, true} {
			t.Run(fmt.Sprintf("%s/accurate=%v", fw, accurate), func(t *testing.T) { compare(t, fw, accurate) })
		}
	}
}

func compare(t *testing.T, fw framework, accurate bool) {
	g, counts := generator{rand.New(rand.NewPCG(*seed, 2))}, map[string]int{}
	for _, s := range subjects(fw) {
		b, trials := newBridge(fw, s, accurate), chosen(s)
		trials = append(trials, trial{subject: s, before: object{"items": g.value(s.items)}, dependent: true})
		for range *rounds {
			trials = append(trials, g.trial(s))
		}
		for _, trial := range trials {
			row, twin := b.preview(trial, false), b.preview(trial, true)
			counts["edits"]++
			i := slices.IndexFunc(differences, func(d difference) bool {
				return !trial.dependent && d.row == row.replaces() && slices.Contains(d.frameworks, fw) &&
					d.explains(trial, fw, row.state["items"])
			})
			switch {
			case row.replaces() && twin.replaces():
				counts["both replace"]++
			case !row.replaces() && !twin.replaces():
				counts["neither replaces"]++
				if slices.Contains(row.Diffs, "items") {
					counts["neither, though the provider reports the input"]++
				}
			case i >= 0:
				counts[differences[i].name]++
			default:
				t.Errorf("the row replaces: %v, the twin: %v\n%v\n state   %s\n answer  %v",
					row.replaces(), twin.replaces(), trial, asJSON(row.state["items"]), row.DiffResponse)
			}
		}
	}
	t.Logf("%s", asJSON(counts))

	least := map[string]int{
		"edits": 500, "both replace": 200, "neither replaces": 200, "neither, though the provider reports the input": 40,
	}
	for _, d := range differences {
		if slices.Contains(d.frameworks, fw) {
			least[d.name] = 1
		}
	}
	for name, want := range least {
		if counts[name] < want {
			t.Errorf("%s: %d cases, and there should be %d or more", name, counts[name], want)
		}
	}
}

func TestTheDocsListTheDifferences(t *testing.T) {
	_, section, _ := strings.Cut(string(must(os.ReadFile("runtime.md"))), "### Where a row differs from Terraform's own ForceNew")
	section, _, _ = strings.Cut(section, "\n#")
	var lines []string
	for line := range strings.Lines(section) {
		if strings.HasPrefix(line, "| ") && !strings.HasPrefix(line, "| Change") {
			lines = append(lines, line)
		}
	}
	replacing := slices.DeleteFunc(slices.Clone(differences), func(d difference) bool { return !d.row })
	if !slices.EqualFunc(lines, replacing, func(line string, d difference) bool { return strings.HasPrefix(line, "| "+d.name) }) {
		t.Errorf("docs/runtime.md should have one line for each case in which only the row replaces, in order, and has:\n%s", strings.Join(lines, ""))
	}
}
