package main

import (
	"context"
	"slices"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/types/known/structpb"
)

// The bridge records under this key how the outputs differ from Terraform's own state. That only fits the
// state that it came with, so an edited state must drop it.
const overbridgeRawStateKey = "__pulumi_raw_state_delta"

// overbridgeFollowUps finds out whether a reported change is real, by calling the provider's Diff again with
// other values. Only the provider knows which fields are computed, what their defaults are and which lists are
// sets.
type overbridgeFollowUps struct {
	ctx      context.Context
	provider pulumirpc.ResourceProviderServer
	// The provider's first request, and the top-level keys that it reported.
	asked    *pulumirpc.DiffRequest
	reported []string
}

// confirms tells whether the value at a path really changes. If the provider reports only rules and the path
// is rules[*].port, it is asked again with the new ports and everything else as the state has it.
//
// edited is true if the program changed its value at the path. certain is true if the values alone show a
// change, so that one report is enough.
func (q overbridgeFollowUps) confirms(path overbridgePath, edited, certain bool) bool {
	input, state := path.input(), q.asked.GetOlds()
	stored := state.GetFields()[input]
	value := overbridgeGraft(path[1:], stored, q.asked.GetNews().GetFields()[input])
	isolated := overbridgeWith(q.withChangesUndone(), input, value)
	if q.reportsNoChange(input, state, isolated) {
		return false
	}
	if certain || edited && !overbridgeIncludes(overbridgePlain(stored), overbridgePlain(value)) {
		return true
	}
	// The provider may report this input whatever it is sent, say for a default that an upgrade added. If it
	// reports nothing once every change is undone, that is ruled out.
	if keys, answered := q.ask(state, q.withChangesUndone()); answered && len(keys) == 0 {
		return true
	}
	// Pretend that the update is done, by putting the new value in the state. A real change is then no longer
	// reported. If the input still is, the path was not the reason.
	return q.reportsNoChange(input, q.stateWith(input, value), isolated)
}

// isComputed tells whether the server fills in an input that the program leaves unset. The Plugin Framework
// gives such an input away: it does not report it while nothing else changes, and does as soon as anything
// does. So both cases are tried. The state's value is left out, as removing a computed object is reported even
// alone.
func (q overbridgeFollowUps) isComputed(input string) bool {
	state, changing := q.stateWith(input, nil), q.asked.GetNews()
	if !q.reportsNoChange(input, state, overbridgeWith(q.withChangesUndone(), input, nil)) {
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

// withChangesUndone gives the new inputs with every reported change undone, by taking the state's value.
func (q overbridgeFollowUps) withChangesUndone() *structpb.Struct {
	inputs := q.asked.GetNews()
	for _, key := range q.reported {
		inputs = overbridgeWith(inputs, key, q.asked.GetOlds().GetFields()[key])
	}
	return inputs
}

func (q overbridgeFollowUps) stateWith(input string, value *structpb.Value) *structpb.Struct {
	return overbridgeWith(overbridgeWith(q.asked.GetOlds(), overbridgeRawStateKey, nil), input, value)
}

// reportsNoChange is false too if the provider fails to answer.
func (q overbridgeFollowUps) reportsNoChange(input string, state, inputs *structpb.Struct) bool {
	keys, answered := q.ask(state, inputs)
	return answered && !slices.Contains(keys, input)
}

// ask gives the top-level keys that change. A provider may refuse values that no program gave it.
func (q overbridgeFollowUps) ask(state, inputs *structpb.Struct) (keys []string, answered bool) {
	req := overbridgeShallowCopy(q.asked)
	req.Olds, req.News = state, inputs
	resp, err := q.provider.Diff(q.ctx, req)
	return resp.GetDiffs(), err == nil
}
