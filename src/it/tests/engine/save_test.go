package engine

import (
	"cmp"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

type object = map[string]any

// save keeps what the engine wrote of each case under $RIG_SAVE/CASE/{without,with}, when that is set.
func (b batch) save(s *stack, previewWithSteps []byte) {
	side := map[build]string{plain: "without", muxed: "with", noisy: "with"}[b.build]
	if os.Getenv("RIG_SAVE") == "" || side == "" {
		return
	}
	export := s.must("stack", "export")
	preview := s.must(append([]string{"preview", "--json"}, b.trials[0].args...)...)
	for _, c := range b.trials {
		table, err := os.ReadFile(cmp.Or(c.build, muxed).table())
		check(s.t, err)
		ownExport, resources := c.slot.export(s.t, export)
		saved := &stack{t: s.t, dir: filepath.Join(os.Getenv("RIG_SAVE"), c.name, side)}
		saved.program(edits.ReplaceAllString(c.program, "$2"))
		saved.write("overrides.yaml", string(table))
		saved.write("environment", strings.Join(s.env, "\n"))
		saved.write("stack.json", ownExport)
		saved.write("preview.json", c.slot.preview(s.t, preview, resources))
		saved.write("preview-steps.json", c.slot.preview(s.t, previewWithSteps, resources))
	}
}

// export cuts a stack export down to the slot, and gives the resources that are left too.
func (p slot) export(t *testing.T, whole []byte) (string, []any) {
	var export object
	check(t, json.Unmarshal(whole, &export))
	resources := p.keepOwn(export["deployment"].(object), "resources")
	if p == "" {
		return string(whole), resources
	}
	return p.withoutPrefix(string(encode(t, export))), resources
}

// preview cuts a preview down to the slot, and counts its summary again.
func (p slot) preview(t *testing.T, whole []byte, resources []any) string {
	if p == "" {
		return string(whole)
	}
	var preview object
	check(t, json.Unmarshal(whole, &preview))
	counted, summary := preview["changeSummary"].(object), map[string]int{}
	unchanged := slices.Clone(resources)
	for _, entry := range p.keepOwn(preview, "steps") {
		if op := entry.(object)["op"].(string); op != "same" && counted[op] != nil {
			summary[op]++
			unchanged = slices.DeleteFunc(unchanged, func(resource any) bool { return urnOf(resource) == urnOf(entry) })
		}
	}
	summary["same"] = len(unchanged)
	preview["changeSummary"] = summary
	return p.withoutPrefix(string(encode(t, preview)))
}

// keepOwn takes the entries of other slots out of a list, and gives the rest.
func (p slot) keepOwn(parent object, list string) []any {
	own := slices.DeleteFunc(parent[list].([]any), func(entry any) bool { return !p.has(urnOf(entry)) })
	parent[list] = own
	return own
}

func urnOf(entry any) string { return entry.(object)["urn"].(string) }

func encode(t *testing.T, value any) []byte {
	text, err := json.Marshal(value)
	check(t, err)
	return text
}
