package main

import (
	"maps"
	"slices"

	"google.golang.org/protobuf/types/known/structpb"
)

// overbridgeKeepWhen says when the state's value at a path is kept.
type overbridgeKeepWhen int

const (
	overbridgeUnset    overbridgeKeepWhen = iota // ignoreWhenUnset
	overbridgeUnedited                           // ignoreDrift
	overbridgeAlways                             // createOnly
)

// keep stops the provider from changing the state's values at paths. A top-level input is added to
// ignoreChanges. A nested value is copied from the state into the inputs instead, as the bridge's
// ignoreChanges goes by index in a list and fails within a set.
func (e overbridgeEdit) keep(when overbridgeKeepWhen, paths []overbridgePath) overbridgeEdit {
	for _, path := range paths {
		olds, news := structpb.NewStructValue(e.olds), structpb.NewStructValue(e.news)
		if path = path.withoutTrailingElements(); len(path) > 1 {
			if kept := when.keep(path, olds, structpb.NewStructValue(e.state), news); kept != nil {
				e.news = kept.GetStructValue()
			}
		} else if when.applies(olds, news, path.input()) {
			e.ignoreChanges = append(slices.Clip(e.ignoreChanges), path.input())
		}
	}
	return e
}

func (when overbridgeKeepWhen) applies(oldInput, newInput *structpb.Value, name string) bool {
	if when == overbridgeUnset {
		return overbridgeLacks(oldInput, name) && overbridgeLacks(newInput, name)
	}
	return when == overbridgeAlways || overbridgeSame(overbridgeFields(oldInput)[name], overbridgeFields(newInput)[name])
}

// takesPlaceOf tells whether the state's value takes the place of the input's. If the state has none, the input
// is removed, except under ignoreWhenUnset: there it can only be a default, which stays.
func (when overbridgeKeepWhen) takesPlaceOf(stored, given *structpb.Value) bool {
	return !overbridgeIsNull(stored) || when != overbridgeUnset && !overbridgeIsNull(given)
}

// overbridgeLacks tells whether the program left a field of an object unset.
func overbridgeLacks(object *structpb.Value, name string) bool {
	return overbridgeIsNull(overbridgeFields(object)[name]) || overbridgeDefaulted(object, name)
}

// keep gives a copy of newInput with the state's values at path, or nil when there is nothing to keep.
func (when overbridgeKeepWhen) keep(path overbridgePath, oldInput, state, newInput *structpb.Value) *structpb.Value {
	// To keep tags.env, a missing map of tags is created. A missing block is not, as adding one would be a
	// change of its own.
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

func (when overbridgeKeepWhen) keepInObject(path overbridgePath, oldInput, state, newInput *structpb.Value) *structpb.Value {
	var fields map[string]*structpb.Value
	for _, name := range overbridgeNames(path[0], state, newInput) {
		stored, given := overbridgeFields(state)[name], overbridgeFields(newInput)[name]
		if len(path) > 1 {
			if stored = when.keep(path[1:], overbridgeFields(oldInput)[name], stored, given); stored == nil {
				continue
			}
		} else if !when.applies(oldInput, newInput, name) || !when.takesPlaceOf(stored, given) {
			continue
		}
		if fields == nil {
			fields = map[string]*structpb.Value{}
			maps.Copy(fields, overbridgeFields(newInput))
		}
		if overbridgeIsNull(stored) {
			delete(fields, name)
		} else {
			fields[name] = overbridgeAsSecretAs(given, stored)
		}
	}
	if fields == nil {
		return nil
	}
	return structpb.NewStructValue(&structpb.Struct{Fields: fields})
}

func (when overbridgeKeepWhen) keepInList(path overbridgePath, oldInput, state, newInput *structpb.Value) *structpb.Value {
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

// keepSelection handles a path that ends in a selector, such as rules[name=web]. The selected elements count
// as one value, and are put back at their indexes in the state.
func (when overbridgeKeepWhen) keepSelection(step any, oldInput, state, newInput *structpb.Value) *structpb.Value {
	const name = "selection"
	admitted := func(element *structpb.Value) bool { return overbridgeAdmits(step, element) }
	selected := func(list *structpb.Value) *structpb.Value {
		elements := slices.DeleteFunc(slices.Clone(overbridgeElements(list)), func(e *structpb.Value) bool { return !admitted(e) })
		if len(elements) == 0 {
			return nil
		}
		return structpb.NewStructValue(overbridgeWith(nil, name, overbridgeList(elements)))
	}
	if given := selected(newInput); !when.applies(selected(oldInput), given, name) || !when.takesPlaceOf(selected(state), given) {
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
