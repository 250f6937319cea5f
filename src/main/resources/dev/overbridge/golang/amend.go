package main

import (
	"context"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/types/known/structpb"
)

// overbridgeRequest is what Diff and Update requests have in common.
type overbridgeRequest interface {
	GetOldInputs() *structpb.Struct
	GetOlds() *structpb.Struct
	GetNews() *structpb.Struct
	GetIgnoreChanges() []string
}

// overbridgeEdit holds the values of such a request. They are never changed in place: a copy is made of the
// parts that differ.
type overbridgeEdit struct {
	olds, state, news *structpb.Struct
	ignoreChanges     []string
}

func overbridgeEditOf(req overbridgeRequest) overbridgeEdit {
	return overbridgeEdit{overbridgeOldInputs(req), req.GetOlds(), req.GetNews(), req.GetIgnoreChanges()}
}

// overbridgeOldInputs falls back on the state for engines too old to send the inputs.
func overbridgeOldInputs(req overbridgeRequest) *structpb.Struct {
	if inputs := req.GetOldInputs(); inputs != nil {
		return inputs
	}
	return req.GetOlds()
}

func (e overbridgeEdit) amends(req overbridgeRequest) bool {
	return e.news != req.GetNews() || len(e.ignoreChanges) != len(req.GetIgnoreChanges())
}

// hideIgnored hides the differences that compare, ignoreDrift and createOnly say do not count.
func (row *overbridgeRow) hideIgnored(e overbridgeEdit) overbridgeEdit {
	spellings := row.spellings()
	if len(row.ignoreDrift)+len(row.createOnly)+len(row.ignoreWhenUnset) > 0 {
		e.olds = spellings.respellAll(spellings.respellAll(e.olds, e.news), e.state)
	}
	e.news = spellings.respellAll(e.news, e.state)
	return e.keep(overbridgeUnedited, row.ignoreDrift).keep(overbridgeAlways, row.createOnly)
}

// Read puts the program's value back at each ignoreDrift path. A refresh overwrites the recorded inputs with
// the server's values, and the next Diff would take the drift for an edit.
func (s *overbridgeServer) Read(ctx context.Context, req *pulumirpc.ReadRequest) (*pulumirpc.ReadResponse, error) {
	resp, err := s.ResourceProviderServer.Read(ctx, req)
	row := overbridgeRowOf(req.GetUrn())
	if err != nil || row == nil || len(row.ignoreDrift) == 0 || req.GetInputs() == nil || resp.GetInputs() == nil {
		return resp, err
	}
	own := structpb.NewStructValue(row.spellings().respellAll(req.Inputs, resp.Inputs))
	for _, path := range row.ignoreDrift {
		resp.Inputs = overbridgeGraft(
			path.withoutTrailingElements(), structpb.NewStructValue(resp.Inputs), own,
		).GetStructValue()
	}
	return resp, nil
}
