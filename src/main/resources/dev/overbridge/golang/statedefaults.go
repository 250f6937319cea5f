package main

import (
	"context"
	"slices"
	"strings"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/types/known/emptypb"
	"google.golang.org/protobuf/types/known/structpb"
)

// overbridgeFillState gives a state with the values that it lacks filled in, and how many those are. If there
// are none, it gives that very state.
func overbridgeFillState(state *structpb.Struct, defaults []overbridgeDefault) (_ *structpb.Struct, count int) {
	for _, d := range defaults {
		added := ""
		filled := d.path.rewriteHolders(state, nil, func(holder, _ *structpb.Value, name string) *structpb.Struct {
			if !overbridgeIsNull(overbridgeFields(holder)[name]) {
				return holder.GetStructValue()
			}
			added, count = name, count+1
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
	return state, count
}

// stateToPlanFrom applies stateDefault. A value may be absent because the input is really unset, and filling
// it in would then make a change out of nothing. So the provider is asked both ways, and where filling in does
// harm, only the inputs that the program edits are filled in.
func (s *overbridgeServer) stateToPlanFrom(ctx context.Context, urn, id string, e overbridgeEdit) *structpb.Struct {
	row := overbridgeRowOf(urn)
	filled, lacking := overbridgeFillState(e.state, row.stateDefault)
	if lacking == 0 {
		return e.state
	}
	own := overbridgeSearch{skipDefaults: true}
	least, edited := overbridgeFillState(e.state, slices.DeleteFunc(slices.Clone(row.stateDefault), func(d overbridgeDefault) bool {
		return own.find(e.olds, d.path).equals(own.find(e.news, d.path))
	}))
	if edited == lacking {
		return filled
	}
	ask := func(state *structpb.Struct) (*pulumirpc.DiffResponse, error) {
		asked := row.hideIgnored(overbridgeEdit{e.olds, state, e.news, e.ignoreChanges}).keep(overbridgeUnset, row.ignoreWhenUnset)
		return s.ResourceProviderServer.Diff(ctx, overbridgeAbout(&overbridgeResource{urn: urn}, &pulumirpc.DiffRequest{
			Id: id, Olds: state, OldInputs: e.olds, News: asked.news, IgnoreChanges: asked.ignoreChanges,
		}))
	}
	with, refusal := ask(filled)
	if refusal == nil && with.GetChanges() != pulumirpc.DiffResponse_DIFF_SOME {
		return filled
	}
	without, err := ask(least)
	addsChange := slices.ContainsFunc(with.GetDiffs(), func(input string) bool { return !slices.Contains(without.GetDiffs(), input) })
	if err == nil && (refusal != nil || addsChange || overbridgeReplaces(with) && !overbridgeReplaces(without)) {
		return least
	}
	return filled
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

func (s *overbridgeServer) Delete(ctx context.Context, req *pulumirpc.DeleteRequest) (*emptypb.Empty, error) {
	if row := overbridgeRowOf(req.GetUrn()); row != nil && len(row.stateDefault) > 0 {
		req = overbridgeShallowCopy(req)
		req.Properties, _ = overbridgeFillState(req.Properties, row.stateDefault)
	}
	return s.ResourceProviderServer.Delete(ctx, req)
}
