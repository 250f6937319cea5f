package main

import (
	"maps"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"google.golang.org/protobuf/types/known/structpb"
)

// overbridgeRequest is what Diff and Update requests have in common.
type overbridgeRequest interface {
	GetOldInputs() *structpb.Struct
	GetOlds() *structpb.Struct
	GetNews() *structpb.Struct
	GetIgnoreChanges() []string
}

// overbridgeOldInputs falls back on the state for engines too old to send the inputs.
func overbridgeOldInputs(req overbridgeRequest) *structpb.Struct {
	if inputs := req.GetOldInputs(); inputs != nil {
		return inputs
	}
	return req.GetOlds()
}

// keepUnset gives the new inputs and ignoreChanges with which the provider leaves the server's values
// alone. A top-level input is ignored. A nested value is copied from the state into the inputs instead,
// since the bridge's ignoreChanges goes by position in a list and fails within a set.
func (row *overbridgeRow) keepUnset(req overbridgeRequest) (*structpb.Struct, []string, bool) {
	news, ignoreChanges, amended := req.GetNews(), req.GetIgnoreChanges(), false
	for _, path := range row.ignoreWhenUnset {
		// Elements cannot be unset one by one, so teams[*] means teams.
		for path[len(path)-1] == overbridgeEachElement {
			path = path[:len(path)-1]
		}
		oldInputs, newInputs := structpb.NewStructValue(overbridgeOldInputs(req)), structpb.NewStructValue(news)
		if len(path) > 1 {
			if kept := overbridgeKeep(path, oldInputs, structpb.NewStructValue(req.GetOlds()), newInputs); kept != nil {
				news, amended = kept.GetStructValue(), true
			}
		} else if overbridgeLacks(oldInputs, path.input()) && overbridgeLacks(newInputs, path.input()) {
			ignoreChanges, amended = append(slices.Clip(ignoreChanges), path.input()), true
		}
	}
	return news, ignoreChanges, amended
}

// overbridgeLacks tells whether the program left a field of an object unset.
func overbridgeLacks(object *structpb.Value, name string) bool {
	return overbridgeIsNull(overbridgeFields(object)[name]) || overbridgeDefaulted(object, name)
}

// overbridgeKeep gives a copy of newInput with the state's values at path, wherever both inputs lack
// them, or nil when there is nothing to keep.
func overbridgeKeep(path overbridgePath, oldInput, state, newInput *structpb.Value) *structpb.Value {
	if len(path) == 0 || overbridgeIsNull(state) || overbridgeIsUnknown(newInput) {
		return nil
	}
	var kept *structpb.Value
	if path[0] == overbridgeEachElement {
		kept = overbridgeKeepInList(path[1:], oldInput, state, newInput)
	} else {
		kept = overbridgeKeepInObject(path, oldInput, state, newInput)
	}
	if kept != nil && overbridgeSignature(newInput) == resource.SecretSig {
		return structpb.NewStructValue(&structpb.Struct{Fields: map[string]*structpb.Value{
			resource.SigKey: structpb.NewStringValue(resource.SecretSig),
			"value":         kept,
		}})
	}
	return kept
}

func overbridgeKeepInObject(path overbridgePath, oldInput, state, newInput *structpb.Value) *structpb.Value {
	// A map is made up to hold a key, but a block that the program lacks is meant to be absent.
	if _, inBlock := path[0].(string); inBlock && overbridgeIsNull(newInput) {
		return nil
	}
	var fields map[string]*structpb.Value
	keep := func(name string, value *structpb.Value) {
		if len(path) > 1 {
			value = overbridgeKeep(path[1:], overbridgeFields(oldInput)[name], value, overbridgeFields(newInput)[name])
		} else if !overbridgeLacks(oldInput, name) || !overbridgeLacks(newInput, name) {
			return
		}
		if overbridgeIsNull(value) {
			return
		}
		if fields == nil {
			fields = map[string]*structpb.Value{}
			maps.Copy(fields, overbridgeFields(newInput))
		}
		fields[name] = value
	}
	if path[0] == overbridgeEachKey {
		for name, value := range overbridgeFields(state) {
			keep(name, value)
		}
	} else if name, ok := overbridgeSpell(path[0]).(string); ok {
		keep(name, overbridgeFields(state)[name])
	}
	if fields == nil {
		return nil
	}
	return structpb.NewStructValue(&structpb.Struct{Fields: fields})
}

func overbridgeKeepInList(path overbridgePath, oldInput, state, newInput *structpb.Value) *structpb.Value {
	olds, states, news := overbridgeElements(oldInput), overbridgeElements(state), overbridgeElements(newInput)
	inState := overbridgePair(olds, states)
	var elements []*structpb.Value
	for i, old := range overbridgePair(news, olds) {
		if old < 0 {
			continue
		}
		if kept := overbridgeKeep(path, olds[old], overbridgeAt(states, inState[old]), news[i]); kept != nil {
			if elements == nil {
				elements = slices.Clone(news)
			}
			elements[i] = kept
		}
	}
	if elements == nil {
		return nil
	}
	return structpb.NewListValue(&structpb.ListValue{Values: elements})
}

// overbridgePair gives for each element of from its index in to, or -1. Elements have no identity, and
// the state orders a set as it likes, so those with the most equal fields pair first, then by position.
func overbridgePair(from, to []*structpb.Value) []int {
	partners, taken := make([]int, len(from)), make([]bool, len(to))
	for i := range from {
		partners[i] = -1
		if i < len(to) {
			if _, all := overbridgeEqualFields(from[i], to[i]); all {
				partners[i], taken[i] = i, true
			}
		}
	}
	type candidate struct{ from, to, score int }
	var candidates []candidate
	for i := range from {
		for j := 0; j < len(to) && partners[i] < 0; j++ {
			if taken[j] {
				continue
			}
			equal, _ := overbridgeEqualFields(from[i], to[j])
			if i == j {
				candidates = append(candidates, candidate{i, j, 2*equal + 1})
			} else if equal > 0 {
				candidates = append(candidates, candidate{i, j, 2 * equal})
			}
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return b.score - a.score })
	for _, c := range candidates {
		if partners[c.from] < 0 && !taken[c.to] {
			partners[c.from], taken[c.to] = c.to, true
		}
	}
	return partners
}

// overbridgeEqualFields counts the fields set in a that b has too, and tells whether that is all of them.
func overbridgeEqualFields(a, b *structpb.Value) (equal int, all bool) {
	others, all := overbridgeFields(b), true
	for name, value := range overbridgeFields(a) {
		switch {
		case name == overbridgeDefaultsKey || overbridgeIsNull(value):
		case overbridgeSame(value, others[name]):
			equal++
		default:
			all = false
		}
	}
	return equal, all && equal > 0
}
