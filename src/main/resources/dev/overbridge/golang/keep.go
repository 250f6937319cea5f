package main

import (
	"maps"
	"slices"

	"google.golang.org/protobuf/types/known/structpb"
)

// overbridgeKeeping says when the state's value at a path is kept.
type overbridgeKeeping int

const (
	overbridgeUnset    overbridgeKeeping = iota // ignoreWhenUnset
	overbridgeUnedited                          // ignoreDrift
	overbridgeAlways                            // createOnly
)

// keep has the provider leave the state's values alone. A top-level input is ignored. A nested value is
// copied from the state into the inputs instead, since the bridge's ignoreChanges goes by position in a
// list and fails within a set.
func (e overbridgeEdit) keep(when overbridgeKeeping, paths []overbridgePath) overbridgeEdit {
	for _, path := range paths {
		olds, news := structpb.NewStructValue(e.olds), structpb.NewStructValue(e.news)
		if path = path.whole(); len(path) > 1 {
			if kept := when.keep(path, olds, structpb.NewStructValue(e.state), news); kept != nil {
				e.news = kept.GetStructValue()
			}
		} else if when.applies(olds, news, path.input()) {
			e.ignoreChanges = append(slices.Clip(e.ignoreChanges), path.input())
		}
	}
	return e
}

func (when overbridgeKeeping) applies(oldInput, newInput *structpb.Value, name string) bool {
	if when == overbridgeUnset {
		return overbridgeLacks(oldInput, name) && overbridgeLacks(newInput, name)
	}
	return when == overbridgeAlways || overbridgeSame(overbridgeFields(oldInput)[name], overbridgeFields(newInput)[name])
}

// displaces also takes out of the inputs what the state lacks, unless that is a default that nobody set.
func (when overbridgeKeeping) displaces(held, given *structpb.Value) bool {
	return !overbridgeIsNull(held) || when != overbridgeUnset && !overbridgeIsNull(given)
}

// overbridgeLacks tells whether the program left a field of an object unset.
func overbridgeLacks(object *structpb.Value, name string) bool {
	return overbridgeIsNull(overbridgeFields(object)[name]) || overbridgeDefaulted(object, name)
}

// keep gives a copy of newInput with the state's values at path, or nil when there is nothing to keep.
func (when overbridgeKeeping) keep(path overbridgePath, oldInput, state, newInput *structpb.Value) *structpb.Value {
	// A map or a list is made up to hold a value, but a block that is absent is meant to be.
	_, inBlock := path[0].(string)
	if inBlock && (overbridgeIsNull(state) || overbridgeIsNull(newInput)) || overbridgeIsUnknown(newInput) {
		return nil
	}
	var kept *structpb.Value
	switch {
	case !overbridgeOverElements(path[0]):
		kept = when.keepInObject(path, oldInput, state, newInput)
	case len(path) == 1:
		kept = when.keepSelection(path[0], oldInput, state, newInput)
	default:
		kept = when.keepInList(path, oldInput, state, newInput)
	}
	switch {
	case kept == nil:
		return nil
	case overbridgeIsNull(state) && len(overbridgeFields(kept))+len(overbridgeElements(kept)) == 0:
		return structpb.NewNullValue()
	}
	return overbridgeAsSecretAs(newInput, kept)
}

func (when overbridgeKeeping) keepInObject(path overbridgePath, oldInput, state, newInput *structpb.Value) *structpb.Value {
	var fields map[string]*structpb.Value
	for _, name := range overbridgeNames(path[0], state, newInput) {
		held, given := overbridgeFields(state)[name], overbridgeFields(newInput)[name]
		if len(path) > 1 {
			if held = when.keep(path[1:], overbridgeFields(oldInput)[name], held, given); held == nil {
				continue
			}
		} else if !when.applies(oldInput, newInput, name) || !when.displaces(held, given) {
			continue
		}
		if fields == nil {
			fields = map[string]*structpb.Value{}
			maps.Copy(fields, overbridgeFields(newInput))
		}
		if overbridgeIsNull(held) {
			delete(fields, name)
		} else {
			fields[name] = overbridgeAsSecretAs(given, held)
		}
	}
	if fields == nil {
		return nil
	}
	return structpb.NewStructValue(&structpb.Struct{Fields: fields})
}

func (when overbridgeKeeping) keepInList(path overbridgePath, oldInput, state, newInput *structpb.Value) *structpb.Value {
	olds, states, news := overbridgeElements(oldInput), overbridgeElements(state), overbridgeElements(newInput)
	inState := overbridgePairSelected(path[0], olds, states)
	var elements []*structpb.Value
	for i, old := range overbridgePairSelected(path[0], news, olds) {
		if old < 0 || inState[old] < 0 {
			continue
		}
		if kept := when.keep(path[1:], olds[old], states[inState[old]], news[i]); kept != nil {
			if elements == nil {
				elements = slices.Clone(news)
			}
			elements[i] = kept
		}
	}
	if elements == nil {
		return nil
	}
	return overbridgeList(elements)
}

// keepSelection takes the elements that a last step selects for one value. They go where the state has them.
func (when overbridgeKeeping) keepSelection(step any, oldInput, state, newInput *structpb.Value) *structpb.Value {
	const name = "selection"
	admitted := func(element *structpb.Value) bool { return overbridgeAdmits(step, element) }
	selected := func(list *structpb.Value) *structpb.Value {
		elements := slices.DeleteFunc(slices.Clone(overbridgeElements(list)), func(e *structpb.Value) bool { return !admitted(e) })
		if len(elements) == 0 {
			return nil
		}
		return structpb.NewStructValue(overbridgeWith(nil, name, overbridgeList(elements)))
	}
	if given := selected(newInput); !when.applies(selected(oldInput), given, name) || !when.displaces(selected(state), given) {
		return nil
	}
	kept := slices.DeleteFunc(slices.Clone(overbridgeElements(newInput)), admitted)
	for i, element := range overbridgeElements(state) {
		if admitted(element) {
			kept = slices.Insert(kept, min(i, len(kept)), element)
		}
	}
	return overbridgeList(kept)
}
