package main

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"google.golang.org/protobuf/types/known/structpb"
)

// overbridgeSearch says what to leave out of the values at a path.
type overbridgeSearch struct {
	ignores      overbridgeIgnorePatterns
	skipDefaults bool
	// Whether to leave out empty strings, which SDKv2 takes for unset.
	skipBlanks bool
}

// overbridgePathValues is all the values at a path with wildcards, such as every port of rules[*].port.
// Secrets are unwrapped, so these are for comparing and never for printing.
type overbridgePathValues struct {
	values []overbridgePathValue
	// How many list elements and map entries lie on the way, with a value or without.
	members int
	unknown bool
}

// overbridgePathValue is labelled with the map keys on the way to it, and not with the list indexes:
// a key says which entry it is, while an index only says in what order they came.
type overbridgePathValue struct {
	keys  string
	plain any
}

func (v overbridgePathValue) equals(other overbridgePathValue) bool {
	return v.keys == other.keys && reflect.DeepEqual(v.plain, other.plain)
}

func (v overbridgePathValue) includedIn(other overbridgePathValue) bool {
	return v.keys == other.keys && overbridgeIncludes(other.plain, v.plain)
}

func (s overbridgeSearch) find(values *structpb.Struct, path overbridgePath) overbridgePathValues {
	var found overbridgePathValues
	found.collect(structpb.NewStructValue(values), path, "", s)
	return found
}

func (s overbridgeSearch) below(step any) overbridgeSearch {
	s.ignores = s.ignores.below(step)
	return s
}

func (s overbridgeSearch) skips(object *structpb.Value, name string) bool {
	return name == overbridgeDefaultsKey || s.skipDefaults && overbridgeDefaulted(object, name)
}

func (f *overbridgePathValues) collect(v *structpb.Value, path overbridgePath, keys string, s overbridgeSearch) {
	switch {
	case overbridgeIsNull(v) || s.ignores.cover(path):
	case len(path) == 0 || overbridgeIsUnknown(v):
		f.values = append(f.values, overbridgePathValue{keys, f.plain(v, s)})
	case overbridgeOverElements(path[0]):
		for i, element := range overbridgeElements(v) {
			if !overbridgeMayAdmit(path[0], element) {
				continue
			}
			if !overbridgeAdmits(path[0], element) {
				element = structpb.NewStringValue(overbridgeUnknown)
			}
			f.members++
			f.collect(element, path[1:], keys, s.below(i))
		}
	default:
		_, inBlock := path[0].(string)
		for name, field := range overbridgeFields(v) {
			if !overbridgeSelects(path[0], name) || s.skips(v, name) {
				continue
			}
			if !inBlock {
				f.members++
			} else if s.skipBlanks && overbridgeIsBlank(field) {
				continue
			}
			f.collect(field, path[1:], keys+strconv.Quote(name), s.below(name))
		}
	}
}

// plain gives a value as encoding/json would hold it, without secrecy and without null fields.
func (f *overbridgePathValues) plain(v *structpb.Value, s overbridgeSearch) any {
	v = overbridgeReveal(v)
	switch {
	case overbridgeIsNull(v) || s.ignores.cover(nil):
		return nil
	case v.GetListValue() != nil:
		elements := []any{}
		for i, element := range overbridgeElements(v) {
			elements = append(elements, f.plain(element, s.below(i)))
		}
		return elements
	case v.GetStructValue() != nil:
		if hash := overbridgeFields(v)["hash"].GetStringValue(); hash != "" && overbridgeSignature(v) != "" {
			return map[string]any{overbridgeSignature(v): hash} // An asset or an archive is its contents.
		}
		fields := map[string]any{}
		for name, field := range overbridgeFields(v) {
			if s.skips(v, name) {
				continue
			}
			if plain := f.plain(field, s.below(name)); plain != nil {
				fields[name] = plain
			}
		}
		return fields
	}
	f.unknown = f.unknown || overbridgeIsUnknown(v)
	return v.AsInterface()
}

func overbridgePlain(v *structpb.Value) any {
	return new(overbridgePathValues).plain(v, overbridgeSearch{})
}

// overbridgeHas tells whether v has a value at path.
func overbridgeHas(v *structpb.Value, path overbridgePath) bool {
	var found overbridgePathValues
	found.collect(v, path, "", overbridgeSearch{})
	return len(found.values) > 0
}

// equals tells whether both have the same values, in whichever elements.
func (f overbridgePathValues) equals(other overbridgePathValues) bool {
	return len(f.values) == len(other.values) && overbridgeMatch(len(f.values), len(other.values), func(i, j int) bool {
		return f.values[i].equals(other.values[j])
	})
}

// includedIn tells whether the state has each of the values. It may have more, which the server filled in.
func (f overbridgePathValues) includedIn(state overbridgePathValues) bool {
	var values []overbridgePathValue
	for _, value := range f.values {
		if !overbridgeIncludes(nil, value.plain) {
			values = append(values, value)
		}
	}
	return overbridgeMatch(len(values), len(state.values), func(i, j int) bool {
		return values[i].includedIn(state.values[j])
	})
}

// flattened gives these values with each list or map replaced by its members: [a, b] becomes a and b.
func (f overbridgePathValues) flattened() (flattened overbridgePathValues) {
	for _, value := range f.values {
		switch plain := value.plain.(type) {
		case []any:
			for _, element := range plain {
				flattened.values = append(flattened.values, overbridgePathValue{value.keys, element})
			}
		case map[string]any:
			for name, entry := range plain {
				flattened.values = append(flattened.values, overbridgePathValue{value.keys + strconv.Quote(name), entry})
			}
		default:
			flattened.values = append(flattened.values, value)
		}
	}
	return flattened
}

// among tells whether each value has a partner among the others. Two blocks are partners too if one only adds
// fields that the state already has, as writing out what the server filled in changes nothing.
func (f overbridgePathValues) among(others, state overbridgePathValues) bool {
	fillsIn := func(part, whole overbridgePathValue) bool {
		return part.includedIn(whole) && slices.ContainsFunc(state.values, whole.includedIn)
	}
	return overbridgeMatch(len(f.values), len(others.values), func(i, j int) bool {
		a, b := f.values[i], others.values[j]
		return a.equals(b) || fillsIn(a, b) || fillsIn(b, a)
	})
}

// onlyLosesFieldsOf tells whether these are the old values in their old order, less some of their fields.
func (f overbridgePathValues) onlyLosesFieldsOf(olds overbridgePathValues) bool {
	for _, values := range [][]overbridgePathValue{f.values, olds.values} { // A map's entries come in no order.
		slices.SortStableFunc(values, func(a, b overbridgePathValue) int { return strings.Compare(a.keys, b.keys) })
	}
	return slices.EqualFunc(f.values, olds.values, overbridgePathValue.includedIn) && !f.equals(olds)
}

// overbridgeIncludes tells whether the state has every value that an input sets. It may have more fields, and
// order does not count, as any list may be a set.
func overbridgeIncludes(state, input any) bool {
	switch input := input.(type) {
	case nil:
		return true
	case []any:
		elements, _ := state.([]any)
		return len(input) == len(elements) && overbridgeMatch(len(input), len(elements), func(i, j int) bool {
			return overbridgeIncludes(elements[j], input[i])
		})
	case map[string]any:
		fields, isObject := state.(map[string]any)
		for name, field := range input {
			if !overbridgeIncludes(fields[name], field) {
				return false
			}
		}
		return isObject
	}
	return input == state
}
