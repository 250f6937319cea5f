package twins

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
)

// A difference is a way in which a row and its twin may disagree. docs/runtime.md has a line for each
// in which the row replaces. The examples have the row `forceNew: [rules.port]`.
type difference struct {
	// The change, as that line begins.
	name string
	// Whether it is the row that replaces, or the twin.
	row        bool
	frameworks []framework
	explains   func(t trial, fw framework, state any) bool
}

var both = []framework{sdkv2, pf}

var differences = []difference{
	{"An element or block is removed", true, both, func(t trial, _ framework, state any) bool {
		return t.subject.part != "" && t.edit.is(removing, emptying, unsetting) && !t.keepsItsValues() && t.losesAnObjectOf(state)
	}},
	{"The element, block or list round the path is unknown", true, both, func(t trial, fw framework, _ any) bool {
		inSet := fw == pf && t.subject.items.kind == set && t.edit.field != ""
		return t.edit.operation == awaiting && (t.subject.part != "" && t.edit.field == "" || inSet)
	}},

	// The program sets the same ports. Upstream compares by position.
	{"Elements move in a list", false, both, func(t trial, _ framework, _ any) bool {
		moves := func(s step) bool { return s.is(reversing, adding, removing) }
		return t.subject.part != "" && t.subject.items.kind == list && t.keepsItsValues() && moves(t.edit)
	}},
	// It leaves the port to the server or a default, so the program sets no new port.
	{"An element or block is added", false, both, func(t trial, _ framework, _ any) bool {
		return t.subject.part != "" && t.keepsItsValues() && t.edit.is(setting, adding)
	}},
	// The program had set no port in it, and so loses none.
	{"An element or block goes", false, []framework{sdkv2}, func(t trial, _ framework, state any) bool {
		return t.subject.part != "" && t.keepsItsValues() && t.losesAnObjectOf(state)
	}},
	// Upstream takes an edited element for a new one, whichever field was edited.
	{"Something else in a set of blocks", false, both, func(t trial, _ framework, _ any) bool {
		return t.subject.items.kind == set && t.subject.items.fields != nil && t.keepsItsValues()
	}},
	// The state has that port already. To SDKv2 an empty text is unset.
	{"The program spells out a port", false, both, func(t trial, fw framework, state any) bool {
		before, after := t.values(t.before), t.values(t.after)
		filled := func(values []string) []string {
			// Of an empty text, values gives only the names.
			return slices.DeleteFunc(slices.Clone(values), func(v string) bool { return fw == sdkv2 && strings.HasSuffix(v, "]") })
		}
		displacesDefault := t.edit.field == "protocol" && len(after)-len(filled(after)) > len(before)-len(filled(before))
		return t.subject.part != "" && t.edit.operation != reversing && !displacesDefault &&
			includes(after, filled(before)) && includes(t.values(object{"items": state}), filled(after))
	}},
	// It drifts where the program sets nothing. An extra element does replace if the path names the whole list.
	{"The state drifts", false, both, func(t trial, _ framework, _ any) bool {
		return t.drifted != nil && t.setsOnlyWhatItHas() && (t.keepsItsValues() || t.edit.operation != unsetting)
	}},
	// The program did not change.
	{"An upgrade adds a default inside", false, both, func(t trial, _ framework, _ any) bool {
		return t.upgrade == nestedUpgrade && t.subject.part == "" && t.keepsItsValues()
	}},
	// The upgrade adds a default, so the provider reports the input as changed whatever it is asked.
	{"The first `up` after an upgrade", false, []framework{pf}, func(t trial, _ framework, _ any) bool {
		unrefreshed := t.drifted != nil && !t.refresh
		return t.upgrade != noUpgrade && (t.setsOnlyWhatItHas() || unrefreshed && t.keepsItsValues())
	}},
}

// is tells whether the step did one of the operations to items itself.
func (s step) is(operations ...operation) bool {
	return s.field == "" && slices.Contains(operations, s.operation)
}

// keepsItsValues tells whether the edit leaves the program's values at the path as they were.
func (t trial) keepsItsValues() bool {
	reordered := t.edit.operation == reversing && t.edit.field == t.subject.part && t.subject.items.kind != set ||
		t.edit == step{reversing, "hosts"} && (t.subject.part == "" || t.subject.part == "hosts")
	return !reordered && slices.Equal(t.values(t.before), t.values(t.after))
}

// setsOnlyWhatItHas tells whether the object has every value that the new program sets at the path.
func (t trial) setsOnlyWhatItHas() bool {
	has := t.values(t.before)
	if t.drifted != nil {
		has = t.values(t.drifted)
	}
	return includes(has, t.values(t.after))
}

func includes(all, some []string) bool {
	all = slices.Clone(all)
	for _, value := range some {
		i := slices.Index(all, value)
		if i < 0 {
			return false
		}
		all = slices.Delete(all, i, i+1)
	}
	return true
}

// values gives a program's scalars at the path, each with the names and keys that lead to it.
func (t trial) values(program object) (all []string) {
	var walk func(value any, names []string)
	walk = func(value any, names []string) {
		switch value := reveal(value).(type) {
		case []any:
			for _, element := range value {
				walk(element, names)
			}
		case object:
			for name, inner := range value {
				walk(inner, append(slices.Clip(names), name))
			}
		case nil:
		default:
			if t.subject.part == "" || slices.Contains(names, t.subject.part) {
				all = append(all, fmt.Sprint(names, value))
			}
		}
	}
	walk(program["items"], nil)
	slices.Sort(all)
	return all
}

// losesAnObjectOf tells whether the new program lacks one of the state's elements, or its block.
func (t trial) losesAnObjectOf(state any) bool {
	after := reveal(t.after["items"])
	entries, _ := after.(object)
	elements, _ := after.([]any)
	switch state := reveal(state).(type) {
	case []any:
		return len(elements) < len(state)
	case object:
		for key := range state {
			if after == nil || t.subject.items.kind == dict && entries[key] == nil {
				return true
			}
		}
	}
	return false
}

func reveal(value any) any {
	if secret, ok := value.(object); ok && secret[resource.SigKey] != nil {
		return secret["value"]
	}
	return value
}
