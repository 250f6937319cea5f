package engine

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"
)

// A slot keeps a case apart from the others in a stack. It is the prefix of the case's resources, which
// have a provider and a cloud of their own. The empty slot is the whole stack, with the default provider.
type slot string

const slotStart = "slot_"

func newSlot(number int) slot { return slot(fmt.Sprintf("%s%d_", slotStart, number)) }

func (p slot) folder() string { return strings.TrimSuffix(string(p), "_") }

// resources moves the entries of a program's resources into the slot.
func (p slot) resources(t *testing.T, entries string) string {
	if p == "" {
		return entries
	}
	prefix := string(p)
	text := strings.NewReplacer("\t", "  ", "${", "${"+prefix).Replace(entries)
	var own map[string]map[string]any
	check(t, yaml.Unmarshal([]byte("{"+text+"}"), &own))
	moved := map[string]any{prefix + "provider": map[string]any{
		"type":       "pulumi:providers:demo",
		"properties": map[string]any{"directory": p.folder() + "/cloud"},
	}}
	for name, resource := range own {
		options, _ := resource["options"].(map[string]any)
		if options == nil {
			options = map[string]any{}
		}
		options["provider"] = "${" + prefix + "provider}"
		resource["options"] = options
		moved[prefix+name] = resource
	}
	object := encode(t, moved)
	return string(object[1 : len(object)-1])
}

// in gives the stack as far as the slot's cloud goes.
func (p slot) in(s *stack, t *testing.T) *stack {
	return &stack{t: t, dir: filepath.Join(s.dir, p.folder())}
}

// has is also true of what is in no slot, such as the stack's root.
func (p slot) has(urn string) bool {
	return strings.Contains(urn, "::"+string(p)) || !strings.Contains(urn, "::"+slotStart)
}

// withoutPrefix gives the resources in a text the names that the case has for them.
func (p slot) withoutPrefix(text string) string { return strings.ReplaceAll(text, string(p), "") }

func (p slot) steps(all steps) steps {
	var own steps
	for _, s := range all {
		if p.has(s.URN) {
			s.URN = p.withoutPrefix(s.URN)
			own = append(own, s)
		}
	}
	return own
}
