package twins

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/plugin"
)

type object = map[string]any

// A trial is a program before and after an edit, and what else happened in between.
type trial struct {
	subject       subject
	before, after object
	// The program that would have made the object as it now is, if it has drifted.
	drifted object
	refresh bool
	upgrade upgrade
	// What the edit and the drift did to items.
	edit, drift step
	// In place of an edit, the engine asks whether items being unknown would replace, as it asks a dependent.
	dependent bool
}

func (t trial) String() string {
	return fmt.Sprintf("%v, edit %v, drift %v, refresh %v, upgrade %q, dependent %v\n before  %s\n drifted %s\n after   %s",
		t.subject, t.edit, t.drift, t.refresh, t.upgrade, t.dependent, asJSON(t.before), asJSON(t.drifted), asJSON(t.after))
}

func asJSON(value any) []byte { return must(json.Marshal(value)) }

type operation string

const (
	untouched operation = ""
	setting   operation = "set"
	changing  operation = "change"
	unsetting operation = "unset"
	emptying  operation = "empty"
	adding    operation = "add"
	removing  operation = "remove"
	reversing operation = "reverse"
	hiding    operation = "secret"
	awaiting  operation = "unknown"
)

// A step is an operation on a field of the subject's objects, or with no field, on items itself.
type step struct {
	operation operation
	field     string
}

type generator struct{ *rand.Rand }

func pick[T any](g generator, choices ...T) T { return choices[g.IntN(len(choices))] }

func (g generator) trial(s subject) trial {
	t := trial{subject: s, before: object{"description": "old"}, refresh: g.IntN(3) == 0}
	if g.IntN(7) > 0 {
		t.before["items"] = g.value(s.items)
	}
	t.after = maps.Clone(t.before)
	t.after["description"] = pick(g, "old", "new", "new")
	if g.IntN(6) > 0 {
		t.after["items"], t.edit = g.edit(s.items, t.before["items"], s.part, hiding, awaiting)
	}
	if g.IntN(5) == 0 {
		t.drifted, t.refresh = maps.Clone(t.before), g.IntN(4) > 0
		t.drifted["items"], t.drift = g.edit(s.items, t.before["items"], s.part)
	}
	if g.IntN(5) == 0 {
		t.upgrade = topUpgrade
		if slices.ContainsFunc(s.items.fields, func(f field) bool { return f.mode == defaulted }) {
			t.upgrade = pick(g, topUpgrade, nestedUpgrade)
		}
	}
	for _, program := range []object{t.before, t.drifted, t.after} {
		maps.DeleteFunc(program, func(_ string, value any) bool { return value == nil })
	}
	return t
}

func (g generator) value(f field) any {
	switch f.kind {
	case text:
		return pick(g, "a", "a", "b", "c", "")
	case number:
		return pick(g, 1.0, 1.0, 2.0, 3.0, 0.0)
	case boolean:
		return pick(g, true, false)
	}
	value := f.holding(g.element(f, "a"))
	for i := g.IntN(3); i > 0 && f.kind != single; i-- {
		value = g.add(f, value)
	}
	return value
}

// element has the name as its text or its note, so that a set's elements differ.
func (g generator) element(f field, name string) any {
	if f.fields == nil {
		return name
	}
	element := object{}
	for _, inner := range f.fields {
		if inner.mode != output && g.IntN(2) == 0 {
			element[inner.name] = g.value(inner)
		}
	}
	element["note"] = name
	return element
}

func (g generator) add(f field, value any) any {
	name := fmt.Sprint("n", g.IntN(1e6))
	if elements, ok := value.([]any); ok {
		return slices.Insert(slices.Clone(elements), g.IntN(len(elements)+1), g.element(f, name))
	}
	entries := maps.Clone(value.(object))
	entries[name] = g.element(f, name)
	return entries
}

// edit does one thing to a value. Within objects it favours the field that replaces.
func (g generator) edit(f field, value any, part string, more ...operation) (any, step) {
	if value == nil {
		if slices.Contains(more, awaiting) && g.IntN(5) == 0 {
			return plugin.UnknownStringValue, step{operation: awaiting}
		}
		return g.value(f), step{operation: setting}
	}
	operations := append([]operation{changing, changing, unsetting}, more...)
	if f.kind == list || f.kind == set || f.kind == dict {
		operations = append(operations, adding, removing, emptying)
	}
	if elements, _ := value.([]any); len(elements) > 1 {
		operations = append(operations, reversing, reversing)
	}
	if f.fields != nil {
		operations = append(operations, slices.Repeat([]operation{changing}, len(operations))...)
	}
	done := step{operation: pick(g, operations...)}
	switch done.operation {
	case unsetting:
		return nil, done
	case hiding:
		return object{resource.SigKey: resource.SecretSig, "value": value}, done
	case awaiting:
		return plugin.UnknownStringValue, done
	case adding:
		return g.add(f, value), done
	case emptying:
		return map[kind]any{list: []any{}, set: []any{}, dict: object{}}[f.kind], done
	case reversing:
		elements := slices.Clone(value.([]any))
		slices.Reverse(elements)
		return elements, done
	}
	change := func(element any) any {
		if done.operation == removing {
			return nil
		} else if f.fields == nil {
			return "changed"
		}
		inputs := slices.DeleteFunc(slices.Clone(f.fields), func(inner field) bool { return inner.mode == output })
		inner := pick(g, inputs...)
		if i := slices.IndexFunc(inputs, func(inner field) bool { return inner.name == part }); i >= 0 && g.IntN(2) == 0 {
			inner = inputs[i]
		}
		fields := maps.Clone(element.(object))
		if inner.name == "note" {
			fields["note"] = "changed"
		} else if fields[inner.name], done = g.edit(inner, fields[inner.name], "", more...); fields[inner.name] == nil {
			delete(fields, inner.name)
		}
		done.field = inner.name
		return fields
	}
	switch f.kind {
	case single:
		value = change(value)
	case list, set:
		elements := slices.Clone(value.([]any))
		i := g.IntN(len(elements))
		elements[i] = change(elements[i])
		value = slices.DeleteFunc(elements, func(element any) bool { return element == nil })
	case dict:
		entries := maps.Clone(value.(object))
		key := pick(g, slices.Sorted(maps.Keys(entries))...)
		if entries[key] = change(entries[key]); entries[key] == nil {
			delete(entries, key)
		}
		value = entries
	default:
		for old := value; value == old; {
			value = g.value(f)
		}
	}
	return value, done
}
