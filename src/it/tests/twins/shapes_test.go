// Package twins holds a forceNew row to upstream's own way of saying the same. Each subject is two resources of
// one shape: one has the row, and its twin has ForceNew, or RequiresReplace with UseStateForUnknown.
package twins

import (
	"fmt"
	"slices"
)

type kind string

const (
	text    kind = "text"
	number  kind = "number"
	boolean kind = "boolean"
	list    kind = "list"
	set     kind = "set"
	dict    kind = "map"
	single  kind = "object"
)

type mode string

const (
	optional  mode = "optional"
	computed  mode = "computed" // And optional.
	defaulted mode = "defaulted"
	sensitive mode = "sensitive"
	block     mode = "block"
	output    mode = "output"
)

// A field's name is the same in Terraform and in Pulumi. A collection without fields holds texts.
type field struct {
	name   string
	kind   kind
	mode   mode
	fields []field
	// Whether upstream replaces for it, as only a twin does.
	fixed bool
}

func (f field) serverFills() bool { return f.mode == computed || f.mode == output }

// An upgrade adds a defaulted attribute to the resource, or to the subject's objects.
type upgrade string

const (
	noUpgrade     upgrade = ""
	topUpgrade    upgrade = "beside"
	nestedUpgrade upgrade = "inside"
)

var (
	upgrades = []upgrade{noUpgrade, topUpgrade, nestedUpgrade}
	tier     = field{name: "tier", kind: text, mode: defaulted}
)

// A subject is the input "items", and the part of it that replaces: a field or key, or all of it.
type subject struct {
	items field
	part  string
}

func (s subject) String() string {
	name := fmt.Sprint(s.items.mode, "_", s.items.kind)
	if s.items.fields != nil {
		name += "_of_fields"
	}
	if s.part != "" {
		name += "_" + s.part
	}
	return name
}

func (s subject) resource(twin bool) string {
	if twin {
		return s.String() + "_twin"
	}
	return s.String()
}

func (s subject) path() overbridgePath {
	switch {
	case s.part == "":
		return overbridgePath{"items"}
	case s.items.kind == single:
		return overbridgePath{"items", s.part}
	case s.items.kind == dict:
		return overbridgePath{"items", overbridgeEachKey, s.part}
	}
	return overbridgePath{"items", overbridgeEachElement, s.part}
}

// fields gives the resource's schema.
func (s subject) fields(twin bool, version upgrade) []field {
	items := s.items
	items.fields = slices.Clone(items.fields)
	if version == nestedUpgrade && items.fields != nil {
		items.fields = append(items.fields, tier)
	}
	items.fixed = twin && s.part == ""
	for i, f := range items.fields {
		items.fields[i].fixed = twin && (s.part == "" || s.part == f.name)
	}
	fields := []field{
		items,
		{name: "description", kind: text, mode: optional},
		{name: "region", kind: text, mode: computed},
		{name: "etag", kind: text, mode: output},
	}
	if version == topUpgrade {
		fields = append(fields, tier)
	}
	return fields
}

var objectFields = []field{
	{name: "note", kind: text, mode: optional},
	{name: "port", kind: number, mode: optional},
	{name: "zone", kind: text, mode: computed},
	{name: "protocol", kind: text, mode: defaulted},
	{name: "token", kind: text, mode: sensitive},
	{name: "hosts", kind: list, mode: optional},
	{name: "serial", kind: text, mode: output},
}

// subjects gives every shape that the framework can declare.
func subjects(fw framework) (all []subject) {
	for _, k := range []kind{text, number, boolean, list, set, dict} {
		for _, m := range []mode{optional, computed, defaulted, sensitive} {
			if fw == pf || m != defaulted || k == text || k == number || k == boolean {
				all = append(all, subject{items: field{name: "items", kind: k, mode: m}})
			}
		}
	}
	for _, k := range []kind{single, list, set, dict} {
		for _, m := range []mode{block, optional, computed} {
			if k == dict && (fw == sdkv2 || m == block) || fw == sdkv2 && m == optional {
				continue
			}
			fields := objectFields
			if fw == pf && k == set {
				// A default in a set overwrites the program's own values, with a row or without.
				fields = slices.DeleteFunc(slices.Clone(fields), func(f field) bool { return f.mode == defaulted })
			}
			items := field{name: "items", kind: k, mode: m, fields: fields}
			all = append(all, subject{items: items})
			for _, f := range fields {
				if f.name != "note" && f.mode != output {
					all = append(all, subject{items, f.name})
				}
			}
		}
	}
	return all
}

// usual is a field's default, and what the server fills in. Programs spell it out at times.
func (f field) usual() any {
	if f.fields != nil {
		return f.holding(object{"port": 1.0})
	}
	switch f.kind {
	case text:
		return "a"
	case number:
		return 1.0
	case boolean:
		return true
	}
	return f.holding("a")
}

func (f field) holding(element any) any {
	switch f.kind {
	case single:
		return element
	case dict:
		return object{"a": element}
	}
	return []any{element}
}
