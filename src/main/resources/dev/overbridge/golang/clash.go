package main

import (
	"context"
	"slices"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/types/known/structpb"
)

// clashes tells whether a replacement may find the old object in its way.
func (row *overbridgeRow) clashes(e overbridgeEdit, changed []string, autoNamed func() []string) bool {
	olds := e.olds
	for _, path := range row.claims() {
		// The old inputs may not say what the object has: its state does, or the provider's silence.
		input := path.input()
		var held *structpb.Value
		if slices.ContainsFunc(row.createOnly, func(p overbridgePath) bool { return p.input() == input }) {
			held = e.state.GetFields()[input]
		} else if len(changed) > 0 && !slices.Contains(changed, input) {
			held = e.news.GetFields()[input]
		}
		if !overbridgeIsNull(held) {
			olds = overbridgeWith(olds, input, held)
		}
	}
	// Asking which names are made up costs a call, so that comes second.
	return row.mayAgree(olds, e.news, nil) && row.mayAgree(olds, e.news, autoNamed())
}

// claims gives the paths of the identity and of every exclusive entry.
func (row *overbridgeRow) claims() []overbridgePath {
	paths := slices.Clone(row.identity)
	for _, entry := range row.exclusive {
		paths = append(paths, entry...)
	}
	return paths
}

// mayAgree tells whether old and new may have one identity, or claim one thing. autoNamed has the inputs
// for which the new object gets a name that is made up afresh.
func (row *overbridgeRow) mayAgree(olds, news *structpb.Struct, autoNamed []string) bool {
	madeUp := func(path overbridgePath) bool { return slices.Contains(autoNamed, path.input()) }
	if row.identity != nil && !slices.ContainsFunc(row.identity, madeUp) &&
		row.nameOf(nil, olds).compare(row.nameOf(nil, news)) != overbridgeDifferent {
		return true
	}
	return slices.ContainsFunc(row.exclusive, func(entry []overbridgePath) bool {
		return !slices.ContainsFunc(entry, func(path overbridgePath) bool {
			return madeUp(path) || !row.namePart(olds, path).mayShare(row.namePart(news, path))
		})
	})
}

// overbridgeCheck is a call of Check that filled in some input of an identity or an exclusive entry.
type overbridgeCheck struct {
	req    *pulumirpc.CheckRequest
	filled map[string]*structpb.Value
}

// filledIn gives nil unless the row needs the call in order to tell a clash.
func (row *overbridgeRow) filledIn(req *pulumirpc.CheckRequest, resp *pulumirpc.CheckResponse) *overbridgeCheck {
	if !row.deleteBeforeReplaceWhenClash {
		return nil
	}
	filled := map[string]*structpb.Value{}
	for _, path := range row.claims() {
		value := resp.GetInputs().GetFields()[path.input()]
		if overbridgeIsNull(req.GetNews().GetFields()[path.input()]) && !overbridgeIsNull(value) {
			filled[path.input()] = value
		}
	}
	if len(filled) == 0 {
		return nil
	}
	return &overbridgeCheck{req, filled}
}

// autoNamed tells a made-up name from a fixed default, by checking without old inputs, as the engine will
// for a replacement. If that fails, so will the engine's call, before anything is deleted.
func (c *overbridgeCheck) autoNamed(ctx context.Context, provider pulumirpc.ResourceProviderServer) (inputs []string) {
	if c == nil {
		return nil
	}
	req := overbridgeShallowCopy(c.req)
	req.Olds = nil
	resp, err := provider.Check(ctx, req)
	for input, value := range c.filled {
		if err == nil && len(resp.GetFailures()) == 0 && !overbridgeSame(value, resp.GetInputs().GetFields()[input]) {
			inputs = append(inputs, input)
		}
	}
	return inputs
}
