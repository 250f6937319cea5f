package main

import (
	"reflect"
	"strconv"

	"google.golang.org/protobuf/types/known/structpb"
)

// overbridgeSearch says what to leave out of the values at a path.
type overbridgeSearch struct {
	ignores      overbridgeIgnores
	skipDefaults bool
	// To SDKv2, a field with an empty text is unset.
	skipBlanks bool
}

// overbridgeFound is the values at a path.
type overbridgeFound struct {
	values []overbridgeFoundValue
	// How many list elements and map entries lie on the way, with a value or without.
	members int
	unknown bool
}

// overbridgeFoundValue is labelled with the map keys on the way to it, and not with the list indexes:
// a key says which entry it is, while an index only says in what order they came.
type overbridgeFoundValue struct {
	keys  string
	plain any
}

func (s overbridgeSearch) find(values *structpb.Struct, path overbridgePath) overbridgeFound {
	var found overbridgeFound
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

func (f *overbridgeFound) collect(v *structpb.Value, path overbridgePath, keys string, s overbridgeSearch) {
	switch {
	case overbridgeIsNull(v) || s.ignores.cover(path):
	case len(path) == 0 || overbridgeIsUnknown(v):
		f.values = append(f.values, overbridgeFoundValue{keys, f.plain(v, s)})
	case path[0] == overbridgeEachElement:
		for i, element := range overbridgeElements(v) {
			f.members++
			f.collect(element, path[1:], keys, s.below(i))
		}
	default:
		_, inBlock := path[0].(string)
		for name, field := range overbridgeFields(v) {
			if s.skips(v, name) || path[0] != overbridgeEachKey && overbridgeSpell(path[0]) != name {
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
func (f *overbridgeFound) plain(v *structpb.Value, s overbridgeSearch) any {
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
	return new(overbridgeFound).plain(v, overbridgeSearch{})
}

// overbridgeHas tells whether v has a value at path.
func overbridgeHas(v *structpb.Value, path overbridgePath) bool {
	var found overbridgeFound
	found.collect(v, path, "", overbridgeSearch{})
	return len(found.values) > 0
}

// equals tells whether both have the same values, in whichever elements.
func (f overbridgeFound) equals(other overbridgeFound) bool {
	return len(f.values) == len(other.values) && overbridgeMatch(len(f.values), len(other.values), func(i, j int) bool {
		return f.values[i].keys == other.values[j].keys && reflect.DeepEqual(f.values[i].plain, other.values[j].plain)
	})
}

// heldBy tells whether the state has each of the values. It may have more, which the server filled in.
func (f overbridgeFound) heldBy(state overbridgeFound) bool {
	var values []overbridgeFoundValue
	for _, value := range f.values {
		if !overbridgeHolds(nil, value.plain) {
			values = append(values, value)
		}
	}
	return overbridgeMatch(len(values), len(state.values), func(i, j int) bool {
		return values[i].keys == state.values[j].keys && overbridgeHolds(state.values[j].plain, values[i].plain)
	})
}

// overbridgeHolds tells whether state has all that input sets. Any list may be a set, so order does not count.
func overbridgeHolds(state, input any) bool {
	switch input := input.(type) {
	case nil:
		return true
	case []any:
		elements, _ := state.([]any)
		return len(input) == len(elements) && overbridgeMatch(len(input), len(elements), func(i, j int) bool {
			return overbridgeHolds(elements[j], input[i])
		})
	case map[string]any:
		fields, isObject := state.(map[string]any)
		for name, field := range input {
			if !overbridgeHolds(fields[name], field) {
				return false
			}
		}
		return isObject
	}
	return input == state
}

// overbridgeMatch tells whether each of n things can have, to itself, one of m others that fits it.
func overbridgeMatch(n, m int, fits func(i, j int) bool) bool {
	owners := map[int]int{}
	var place func(i int, tried map[int]bool) bool
	place = func(i int, tried map[int]bool) bool {
		for k := 0; k < m; k++ {
			j := (i + k) % m // Most often the order is the same.
			if _, taken := owners[j]; !taken && fits(i, j) {
				owners[j] = i
				return true
			}
		}
		for j := 0; j < m; j++ {
			if owner, taken := owners[j]; taken && !tried[j] && fits(i, j) {
				if tried[j] = true; place(owner, tried) {
					owners[j] = i
					return true
				}
			}
		}
		return false
	}
	for i := 0; i < n; i++ {
		if !place(i, map[int]bool{}) {
			return false
		}
	}
	return true
}
