package main

import (
	"google.golang.org/protobuf/types/known/structpb"
)

// overbridgeGraft gives a value of the state with the input's values at path.
func overbridgeGraft(path overbridgePath, state, input *structpb.Value) *structpb.Value {
	switch {
	case len(path) == 0:
		return input
	case overbridgeIsNull(state) || overbridgeIsNull(input):
		if overbridgeHas(state, path) || overbridgeHas(input, path) {
			return input
		}
		return state
	case path[0] == overbridgeEachElement:
		return overbridgeGraftElements(path[1:], overbridgeElements(state), overbridgeElements(input))
	}
	states, inputs := overbridgeFields(state), overbridgeFields(input)
	grafted := map[string]*structpb.Value{}
	for _, fields := range []map[string]*structpb.Value{states, inputs} {
		for name := range fields {
			value := states[name]
			if path[0] == overbridgeEachKey && name != overbridgeDefaultsKey || overbridgeSpell(path[0]) == name {
				value = overbridgeGraft(path[1:], value, inputs[name])
			}
			if value != nil {
				grafted[name] = value
			}
		}
	}
	return structpb.NewStructValue(&structpb.Struct{Fields: grafted})
}

// overbridgeGraftElements keeps the state's order, and puts new elements last.
func overbridgeGraftElements(path overbridgePath, states, inputs []*structpb.Value) *structpb.Value {
	partners := make([]*structpb.Value, len(states))
	for i, inState := range overbridgePair(inputs, states) {
		if inState < 0 {
			partners = append(partners, inputs[i])
		} else {
			partners[inState] = inputs[i]
		}
	}
	grafted := &structpb.ListValue{}
	for i, partner := range partners {
		if element := overbridgeGraft(path, overbridgeAt(states, i), partner); element != nil {
			grafted.Values = append(grafted.Values, element)
		}
	}
	return structpb.NewListValue(grafted)
}
