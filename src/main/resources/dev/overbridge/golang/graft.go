package main

import (
	"maps"

	"google.golang.org/protobuf/types/known/structpb"
)

// overbridgeGraft copies the values at path from an input into the state's value. For rules[*].port, the
// result is the state's rules with the program's ports.
func overbridgeGraft(path overbridgePath, state, input *structpb.Value) *structpb.Value {
	switch {
	case len(path) == 0:
		return input
	case overbridgeIsNull(state) || overbridgeIsNull(input):
		if overbridgeHas(state, path) || overbridgeHas(input, path) {
			return input
		}
		return state
	}
	var grafted *structpb.Value
	if overbridgeOverElements(path[0]) {
		grafted = overbridgeGraftElements(path, overbridgeElements(state), overbridgeElements(input))
	} else {
		fields := map[string]*structpb.Value{}
		maps.Copy(fields, overbridgeFields(state))
		for _, name := range overbridgeNames(path[0], state, input) {
			if fields[name] = overbridgeGraft(path[1:], fields[name], overbridgeFields(input)[name]); fields[name] == nil {
				delete(fields, name)
			}
		}
		grafted = structpb.NewStructValue(&structpb.Struct{Fields: fields})
	}
	return overbridgeAsSecretAs(state, overbridgeAsSecretAs(input, grafted))
}

// overbridgeGraftElements keeps the state's order, and puts new elements last.
func overbridgeGraftElements(path overbridgePath, states, inputs []*structpb.Value) *structpb.Value {
	partners := make([]*structpb.Value, len(states))
	for i, inState := range overbridgePairSelected(path[0], inputs, states) {
		if inState >= 0 {
			partners[inState] = inputs[i]
		} else if overbridgeAdmits(path[0], inputs[i]) {
			partners = append(partners, inputs[i])
		}
	}
	grafted := &structpb.ListValue{}
	for i, partner := range partners {
		element := overbridgeAt(states, i)
		if i >= len(states) || overbridgeAdmits(path[0], element) {
			element = overbridgeGraft(path[1:], element, partner)
		}
		if element != nil {
			grafted.Values = append(grafted.Values, element)
		}
	}
	return structpb.NewListValue(grafted)
}
