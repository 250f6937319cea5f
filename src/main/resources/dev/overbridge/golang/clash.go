package main

import (
	"context"
	"slices"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/types/known/structpb"
)

// overbridgeClash tells whether an old object and a new one may not both exist, going by their inputs.
type overbridgeClash struct {
	olds, news *structpb.Value
	// The inputs for which the new object gets a name that is made up afresh.
	autoNamed []string
}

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
	news := row.spellings().respellAll(e.news, olds)
	clash := overbridgeClash{olds: structpb.NewStructValue(olds), news: structpb.NewStructValue(news)}
	if !clash.under(row) {
		return false
	}
	clash.autoNamed = autoNamed()
	return len(clash.autoNamed) == 0 || clash.under(row)
}

// claims gives the paths of the identity and of every exclusive entry.
func (row *overbridgeRow) claims() []overbridgePath {
	paths := slices.Clone(row.identity)
	for _, entry := range row.exclusive {
		paths = append(paths, entry...)
	}
	return paths
}

func (c overbridgeClash) under(row *overbridgeRow) bool {
	unset := func(inputs *structpb.Value, entry []overbridgePath) bool {
		return !slices.ContainsFunc(entry, func(path overbridgePath) bool {
			known, unknown := overbridgeMembers(inputs, path)
			return unknown || len(known) > 0
		})
	}
	return row.identity != nil && c.mayAgree(row.identity, false) ||
		slices.ContainsFunc(row.exclusive, func(entry []overbridgePath) bool {
			return !unset(c.olds, entry) && !unset(c.news, entry) && c.mayAgree(entry, true)
		})
}

// mayAgree tells whether every path may have equal values or, if that is enough, share one.
func (c overbridgeClash) mayAgree(paths []overbridgePath, sharing bool) bool {
	return !slices.ContainsFunc(paths, func(path overbridgePath) bool {
		before, unknownBefore := overbridgeMembers(c.olds, path)
		after, unknownAfter := overbridgeMembers(c.news, path)
		shared := 0
		for text := range after {
			if before[text] {
				shared++
			}
		}
		agrees := unknownBefore || unknownAfter || sharing && shared > 0 || shared == len(before) && shared == len(after)
		return !agrees || slices.Contains(c.autoNamed, path.input())
	})
}

// overbridgeMembers gives the values that are set at path, with a list's elements in its place.
func overbridgeMembers(inputs *structpb.Value, path overbridgePath) (known map[string]bool, unknown bool) {
	var found overbridgeFound
	found.collect(inputs, path, "", overbridgeSearch{})
	known = map[string]bool{}
	for _, value := range found.values {
		members, isList := value.plain.([]any)
		if !isList {
			members = []any{value.plain}
		}
		for _, member := range members {
			if object, isObject := member.(map[string]any); member != "" && !overbridgeHolds(nil, member) && (!isObject || len(object) > 0) {
				known[overbridgeText(member)] = true
			}
		}
	}
	return known, found.unknown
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
