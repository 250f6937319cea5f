package wrapper

import (
	"cmp"
	"context"
	"errors"
	"testing"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/structpb"
)

// fakeProvider gives set answers, and remembers what it was asked.
type fakeProvider struct {
	pulumirpc.UnimplementedResourceProviderServer
	answer *pulumirpc.DiffResponse
	err    error
	diff   *pulumirpc.DiffRequest
	update *pulumirpc.UpdateRequest
	// The answers to later calls of Diff, with nil for an error. After them it repeats its first.
	laterAnswers []*pulumirpc.DiffResponse
	laterDiffs   []*pulumirpc.DiffRequest
	// What Check supplies for a new resource, and what Read finds.
	filledIn, read *structpb.Struct
	// An input without which Check fails.
	required string
}

func (p *fakeProvider) Diff(_ context.Context, req *pulumirpc.DiffRequest) (*pulumirpc.DiffResponse, error) {
	if p.diff == nil {
		p.diff = req
	} else if p.laterDiffs = append(p.laterDiffs, req); len(p.laterDiffs) <= len(p.laterAnswers) {
		if answer := p.laterAnswers[len(p.laterDiffs)-1]; answer != nil {
			return answer, nil
		}
		return nil, errors.New("refused")
	}
	return proto.CloneOf(p.answer), p.err
}

func (p *fakeProvider) Update(_ context.Context, req *pulumirpc.UpdateRequest) (*pulumirpc.UpdateResponse, error) {
	p.update = req
	return &pulumirpc.UpdateResponse{}, p.err
}

func (p *fakeProvider) Check(_ context.Context, req *pulumirpc.CheckRequest) (*pulumirpc.CheckResponse, error) {
	inputs := req.News
	if p.required != "" && inputs.GetFields()[p.required] == nil {
		return &pulumirpc.CheckResponse{Failures: []*pulumirpc.CheckFailure{{Property: p.required}}}, nil
	}
	for name, value := range p.filledIn.GetFields() {
		inputs = overbridgeWith(inputs, name, cmp.Or(req.Olds.GetFields()[name], value))
	}
	return &pulumirpc.CheckResponse{Inputs: inputs}, nil
}

func (p *fakeProvider) Read(context.Context, *pulumirpc.ReadRequest) (*pulumirpc.ReadResponse, error) {
	return &pulumirpc.ReadResponse{Properties: p.read, Inputs: p.read}, p.err
}

// diff makes the engine's calls for a resource of the program's.
func diff(t *testing.T, provider *fakeProvider, req *pulumirpc.DiffRequest) *pulumirpc.DiffResponse {
	t.Helper()
	server := WithOverrides(provider)
	own := req.News
	for name := range provider.filledIn.GetFields() {
		own = overbridgeWith(own, name, nil)
	}
	checked, err := server.Check(t.Context(), &pulumirpc.CheckRequest{Urn: req.Urn, Olds: req.OldInputs, News: own})
	if err != nil {
		t.Fatal(err)
	}
	expectEqual(t, "the checked inputs", checked.Inputs, req.News)
	return diffAlone(t, server, req)
}

// diffAlone also checks that the wrapper leaves its caller's request as it was.
func diffAlone(t *testing.T, server pulumirpc.ResourceProviderServer, req *pulumirpc.DiffRequest) *pulumirpc.DiffResponse {
	t.Helper()
	before := proto.Clone(req)
	resp, err := server.Diff(t.Context(), req)
	if err != nil {
		t.Fatal(err)
	}
	expectEqual(t, "the caller's request", req, before)
	return resp
}

func expectEqual(t *testing.T, what string, got, want proto.Message) {
	t.Helper()
	if !proto.Equal(got, want) {
		t.Errorf("%s:\n got: %v\nwant: %v", what, got, want)
	}
}
