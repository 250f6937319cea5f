package main

import (
	"context"
	"slices"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/types/known/structpb"
)

// clashes tells whether the new object may have the old one's identity, or need something that only one object
// can hold.
func (row *overbridgeRow) clashes(e overbridgeEdit, changed []string, autoNamed func() []string) bool {
	olds := e.olds
	for _, path := range row.claims() {
		// The old input is not always what the object has. An edit of a createOnly input was never applied, so
		// take the state's value. And if the provider reports no change to an input, it takes the new value
		// for the same as the old.
		input := path.input()
		var stored *structpb.Value
		if slices.ContainsFunc(row.createOnly, func(p overbridgePath) bool { return p.input() == input }) {
			stored = e.state.GetFields()[input]
		} else if len(changed) > 0 && !slices.Contains(changed, input) {
			stored = e.news.GetFields()[input]
		}
		if !overbridgeIsNull(stored) {
			olds = overbridgeWith(olds, input, stored)
		}
	}
	// Finding the auto-named inputs costs a call to the provider, so try without them first.
	return row.mayCollide(olds, e.news, nil) && row.mayCollide(olds, e.news, autoNamed())
}

// claims gives the paths of the identity and of every exclusive entry.
func (row *overbridgeRow) claims() []overbridgePath {
	paths := slices.Clone(row.identity)
	for _, entry := range row.exclusive {
		paths = append(paths, entry...)
	}
	return paths
}

// mayCollide tells whether old and new may share an identity or an exclusive entry. They cannot if it includes
// one of autoNamed, for which a replacement gets a new random name.
func (row *overbridgeRow) mayCollide(olds, news *structpb.Struct, autoNamed []string) bool {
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

// filledIn keeps a call of Check for autoNamed to repeat. It gives nil if the row has no use for that.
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

// autoNamed gives the inputs for which the bridge generates a random name. It repeats Check without the old
// inputs, as the engine will for a replacement: a random name then differs, and a fixed default does not. If
// the call fails, so will the engine's, before anything is deleted.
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
