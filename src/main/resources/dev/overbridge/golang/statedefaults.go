package main

import (
	"context"
	"slices"
	"strings"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/types/known/structpb"
)

// overbridgeFillState gives a state with the values that it lacks filled in, but for the defaults at the omitted
// indexes. If there are none, it gives that very state.
func overbridgeFillState(state *structpb.Struct, defaults []overbridgeDefault, omitted []int) *structpb.Struct {
	for i, d := range defaults {
		if slices.Contains(omitted, i) {
			continue
		}
		added := ""
		filled := d.path.rewriteHolders(state, nil, func(holder, _ *structpb.Value, name string) *structpb.Struct {
			if !overbridgeIsNull(overbridgeFields(holder)[name]) {
				return holder.GetStructValue()
			}
			added = name
			return overbridgeWith(holder.GetStructValue(), name, d.value())
		})
		if added != "" {
			state = filled
		}
		// The raw-state delta lets upstream upgrade an old state, so it stays if it can. But with it the bridge
		// guesses Terraform's name for a new field, and cannot tell tls_1_2 from tls12.
		if strings.ContainsAny(added, "0123456789") {
			state = overbridgeWith(state, overbridgeRawStateKey, nil)
		}
	}
	return state
}

// stateToPlanFrom applies stateDefault. A value may be absent because the input is really unset, and filling
// it in would then make a change out of nothing. So the provider is asked without each value that the program
// does not edit, and one that does harm is left out.
func (s *overbridgeServer) stateToPlanFrom(ctx context.Context, urn, id string, e overbridgeEdit) *structpb.Struct {
	row, own := overbridgeRowOf(urn), overbridgeSearch{skipDefaults: true}
	var doubtful []int
	var omissions [][]int
	for i, d := range row.stateDefault {
		if overbridgeFillState(e.state, []overbridgeDefault{d}, nil) != e.state && own.find(e.olds, d.path).equals(own.find(e.news, d.path)) {
			doubtful, omissions = append(doubtful, i), append(omissions, []int{i})
		}
	}
	state := overbridgeFillState(e.state, row.stateDefault, nil)
	if len(doubtful) == 0 {
		return state
	}
	if len(doubtful) > 1 {
		// Two values in one block hide each other's harm, as an answer names only the block.
		omissions = append(omissions, doubtful)
	}
	ask := func(state *structpb.Struct) (*pulumirpc.DiffResponse, error) {
		asked := row.hideIgnored(overbridgeEdit{e.olds, state, e.news, e.ignoreChanges}).keep(overbridgeUnset, row.ignoreWhenUnset)
		return s.ResourceProviderServer.Diff(ctx, overbridgeAbout(&overbridgeResource{urn: urn}, &pulumirpc.DiffRequest{
			Id: id, Olds: state, OldInputs: e.olds, News: asked.news, IgnoreChanges: asked.ignoreChanges,
		}))
	}
	with, refusal := ask(state)
	var omitted []int
	for _, omission := range omissions {
		if refusal == nil && with.GetChanges() != pulumirpc.DiffResponse_DIFF_SOME {
			break
		}
		more := slices.Concat(omitted, omission)
		fewer := overbridgeFillState(e.state, row.stateDefault, more)
		if without, err := ask(fewer); err == nil && (refusal != nil || overbridgeDoesHarm(with, without)) {
			omitted, state, with, refusal = more, fewer, without, nil
		}
	}
	return state
}

// overbridgeDoesHarm compares two answers. A replacement outweighs any other change.
func overbridgeDoesHarm(with, without *pulumirpc.DiffResponse) bool {
	if overbridgeReplaces(with) != overbridgeReplaces(without) {
		return overbridgeReplaces(with)
	}
	return slices.ContainsFunc(with.GetDiffs(), func(input string) bool { return !slices.Contains(without.GetDiffs(), input) })
}

// withStateToRead is for a refresh. An import has no state, and a get sends its arguments as one.
func (s *overbridgeServer) withStateToRead(ctx context.Context, req *pulumirpc.ReadRequest) *pulumirpc.ReadRequest {
	state, inputs := req.GetProperties(), req.GetInputs()
	if len(overbridgeRowOf(req.GetUrn()).stateDefault) == 0 || len(state.GetFields()) == 0 || inputs == nil ||
		overbridgeSame(structpb.NewStructValue(state), structpb.NewStructValue(inputs)) {
		return req
	}
	req = overbridgeShallowCopy(req)
	req.Properties = s.stateToPlanFrom(ctx, req.Urn, req.Id, overbridgeEdit{olds: inputs, state: state, news: inputs})
	return req
}
