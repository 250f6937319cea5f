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
	return e.news != req.GetNews() || e.state != req.GetOlds() || len(e.ignoreChanges) != len(req.GetIgnoreChanges())
}

// hideIgnored hides the differences that compare, ignoreDrift, createOnly and default say do not count.
func (row *overbridgeRow) hideIgnored(e overbridgeEdit) overbridgeEdit {
	spellings := row.spellings()
	if len(row.ignoreDrift)+len(row.createOnly)+len(row.ignoreWhenUnset) > 0 {
		e.olds = spellings.respellAll(spellings.respellAll(e.olds, e.news), e.state)
	}
	e.news = spellings.respellAll(e.news, e.state)
	return e.keep(overbridgeUnedited, row.ignoreDrift).keep(overbridgeAlways, row.createOnly).keepExisting(row.defaults)
}

func (s *overbridgeServer) Read(ctx context.Context, req *pulumirpc.ReadRequest) (*pulumirpc.ReadResponse, error) {
	row := overbridgeRowOf(req.GetUrn())
	if row == nil {
		return s.ResourceProviderServer.Read(ctx, req)
	}
	resp, err := s.ResourceProviderServer.Read(ctx, s.withStateToRead(ctx, req))
	if resp != nil {
		inputs := row.listDefaultsAgain(row.withoutDrift(resp.Inputs, req.GetInputs()), req.GetInputs())
		resp.Inputs, resp.Properties = row.withSecrets(inputs), row.withSecrets(resp.Properties)
	}
	return resp, row.withSecretsInError(err)
}

// withoutDrift puts the program's value back at each ignoreDrift path. A refresh overwrites the recorded inputs
// with the server's values, and the next Diff would take the drift for an edit.
func (row *overbridgeRow) withoutDrift(read, recorded *structpb.Struct) *structpb.Struct {
	if len(row.ignoreDrift) == 0 || read == nil || recorded == nil {
		return read
	}
	own := structpb.NewStructValue(row.spellings().respellAll(recorded, read))
	for _, path := range row.ignoreDrift {
		read = overbridgeGraft(path.withoutTrailingElements(), structpb.NewStructValue(read), own).GetStructValue()
	}
	return read
}
