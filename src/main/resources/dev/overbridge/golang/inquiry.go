package main

import (
	"context"
	"slices"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/types/known/structpb"
)

// The bridge records here how a state differs from upstream's form of it. That fits no other state.
const overbridgeRawStateKey = "__pulumi_raw_state_delta"

// overbridgeInquiry asks the provider's Diff about one path at a time. Only the provider knows which
// fields are computed, what their defaults are and which lists are sets.
type overbridgeInquiry struct {
	ctx      context.Context
	provider pulumirpc.ResourceProviderServer
	// The provider's first request, and the top-level keys that it reported.
	asked    *pulumirpc.DiffRequest
	reported []string
}

// confirms tells whether the provider still reports path's input when all else is as the state has it.
func (q overbridgeInquiry) confirms(path overbridgePath, edited, evident bool) bool {
	input, state := path.input(), q.asked.GetOlds()
	held := state.GetFields()[input]
	value := overbridgeGraft(path[1:], held, q.asked.GetNews().GetFields()[input])
	isolated := overbridgeWith(q.atRest(), input, value)
	if q.isSilent(input, state, isolated) {
		return false
	}
	if evident || edited && !overbridgeHolds(overbridgePlain(held), overbridgePlain(value)) {
		return true
	}
	// That report may be noise too, if something changes even at rest, such as a default that an upgrade added.
	if keys, answered := q.ask(state, q.atRest()); answered && len(keys) == 0 {
		return true
	}
	// Noise would go on once the state had the new value.
	return q.isSilent(input, q.stateWith(input, value), isolated)
}

// isComputed tells whether the server would fill in an unset input. The Plugin Framework reports such an
// input only beside another change, but reports the removal of a computed object all by itself.
func (q overbridgeInquiry) isComputed(input string) bool {
	state, changing := q.stateWith(input, nil), q.asked.GetNews()
	if !q.isSilent(input, state, overbridgeWith(q.atRest(), input, nil)) {
		return false
	}
	for other, value := range changing.GetFields() {
		if !overbridgeIsNull(value) {
			changing = overbridgeWith(changing, other, structpb.NewStringValue(overbridgeUnknown))
		}
	}
	keys, _ := q.ask(state, changing)
	return slices.Contains(keys, input)
}

// atRest gives the new inputs, with the state's value for each key that the provider reported.
func (q overbridgeInquiry) atRest() *structpb.Struct {
	inputs := q.asked.GetNews()
	for _, key := range q.reported {
		inputs = overbridgeWith(inputs, key, q.asked.GetOlds().GetFields()[key])
	}
	return inputs
}

func (q overbridgeInquiry) stateWith(input string, value *structpb.Value) *structpb.Struct {
	return overbridgeWith(overbridgeWith(q.asked.GetOlds(), overbridgeRawStateKey, nil), input, value)
}

// isSilent tells whether the provider answers, and does not report the input.
func (q overbridgeInquiry) isSilent(input string, state, inputs *structpb.Struct) bool {
	keys, answered := q.ask(state, inputs)
	return answered && !slices.Contains(keys, input)
}

// ask gives the top-level keys that change. A provider may refuse values that no program gave it.
func (q overbridgeInquiry) ask(state, inputs *structpb.Struct) (keys []string, answered bool) {
	req := overbridgeShallowCopy(q.asked)
	req.Olds, req.News = state, inputs
	resp, err := q.provider.Diff(q.ctx, req)
	return resp.GetDiffs(), err == nil
}
