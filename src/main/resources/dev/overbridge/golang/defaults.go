package main

import (
	"context"
	"slices"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/types/known/structpb"
)

// This stands in a list of defaults that a row began. Any other list is a sign of SDKv2.
const overbridgeListedByRow = "__overbridge"

// overbridgeDefault is a string, a bool or a float64 for the property at a path.
type overbridgeDefault struct {
	path   overbridgePath
	scalar any
}

func (d overbridgeDefault) value() *structpb.Value {
	value, _ := structpb.NewValue(d.scalar)
	return value
}

// leftOutOf tells whether the program gives no value. An SDK that has the default sends it for existing
// resources too, so a value that equals the default counts as none.
func (d overbridgeDefault) leftOutOf(holder *structpb.Value, name string) bool {
	given := overbridgeFields(holder)[name]
	return overbridgeIsNull(given) || overbridgeSame(given, d.value())
}

// checkWithDefaults gives a new resource the row's defaults, while an existing one keeps what it has. As the
// bridge does for its own defaults, it lists under __defaults each input that the program left out, which tells
// the next deployment that the old value was not the program's. asked is what the provider was sent.
func (row *overbridgeRow) checkWithDefaults(
	ctx context.Context, provider pulumirpc.ResourceProviderServer, req *pulumirpc.CheckRequest,
) (asked *pulumirpc.CheckRequest, resp *pulumirpc.CheckResponse, err error) {
	asked = row.withDefaults(req, false)
	resp, err = provider.Check(ctx, asked)
	if len(resp.GetFailures()) > 0 && len(row.defaults) > 0 {
		// Upstream may have come to require an input for which an existing resource has no value.
		throughout := row.withDefaults(req, true)
		if !overbridgeSame(structpb.NewStructValue(throughout.News), structpb.NewStructValue(asked.News)) {
			if again, err := provider.Check(ctx, throughout); err == nil && len(again.GetFailures()) == 0 {
				asked, resp = throughout, again
			}
		}
	}
	if resp != nil {
		resp.Inputs = row.listDefaults(resp.Inputs, req.GetNews(), overbridgeDefault.leftOutOf)
	}
	return asked, resp, err
}

func (row *overbridgeRow) withDefaults(req *pulumirpc.CheckRequest, throughout bool) *pulumirpc.CheckRequest {
	if len(row.defaults) == 0 {
		return req
	}
	olds, filled := req.GetOlds(), overbridgeShallowCopy(req)
	if len(olds.GetFields()) == 0 {
		olds = nil
	}
	filled.News = &structpb.Struct{Fields: req.GetNews().GetFields()}
	for _, d := range row.defaults {
		filled.News = d.path.rewriteHolders(filled.News, olds, func(holder, oldHolder *structpb.Value, name string) *structpb.Struct {
			if !d.leftOutOf(holder, name) {
				return holder.GetStructValue()
			}
			given, old, value := overbridgeFields(holder)[name], overbridgeFields(oldHolder)[name], d.value()
			// With no list at all, the old value may as well be one that the provider filled in.
			mayBeFilledIn := overbridgeIsNull(given) && olds.GetFields()[overbridgeDefaultsKey] == nil
			if overbridgeIsNull(old) && !overbridgeIsNull(oldHolder) && !throughout {
				value = nil
			} else if !overbridgeIsNull(old) && (mayBeFilledIn || overbridgeDefaulted(oldHolder, name)) {
				value = old
			}
			return overbridgeWith(holder.GetStructValue(), name, overbridgeAsSecretAs(given, value))
		})
	}
	return filled
}

// listDefaults lists in inputs those of the row's defaults that source leaves out.
func (row *overbridgeRow) listDefaults(
	inputs, source *structpb.Struct, leftOutOf func(overbridgeDefault, *structpb.Value, string) bool,
) *structpb.Struct {
	if inputs == nil || len(row.defaults) == 0 {
		return inputs
	}
	if inputs.GetFields()[overbridgeDefaultsKey] == nil {
		inputs = overbridgeWithListing(structpb.NewStructValue(inputs), overbridgeListedByRow, true)
	}
	for _, d := range row.defaults {
		inputs = d.path.rewriteHolders(inputs, source, func(holder, other *structpb.Value, name string) *structpb.Struct {
			return overbridgeWithListing(holder, name, !overbridgeIsNull(overbridgeFields(holder)[name]) && leftOutOf(d, other, name))
		})
	}
	return inputs
}

// listDefaultsAgain is for the inputs of an answer to Read, in which the bridge drops one that has drifted.
func (row *overbridgeRow) listDefaultsAgain(read, recorded *structpb.Struct) *structpb.Struct {
	if recorded != nil && recorded.GetFields()[overbridgeDefaultsKey] == nil {
		return read
	}
	return row.listDefaults(read, recorded, func(_ overbridgeDefault, holder *structpb.Value, name string) bool {
		return overbridgeLacks(holder, name)
	})
}

func overbridgeWithListing(holder *structpb.Value, name string, listed bool) *structpb.Struct {
	if overbridgeDefaulted(holder, name) == listed {
		return holder.GetStructValue()
	}
	names := slices.DeleteFunc(slices.Clone(overbridgeElements(overbridgeFields(holder)[overbridgeDefaultsKey])),
		func(v *structpb.Value) bool { return v.GetStringValue() == name })
	if listed {
		names = append(names, structpb.NewStringValue(name))
	}
	return overbridgeWith(holder.GetStructValue(), overbridgeDefaultsKey, overbridgeList(names))
}

// keepExisting has the provider ignore each top-level default that the program left out, now and before. Check
// cannot tell a resource that has no inputs at all from a new one, so it may have given an existing one the default.
func (e overbridgeEdit) keepExisting(defaults []overbridgeDefault) overbridgeEdit {
	olds, news := structpb.NewStructValue(e.olds), structpb.NewStructValue(e.news)
	for _, d := range defaults {
		if name := d.path.input(); len(d.path) == 1 && overbridgeDefaulted(news, name) && overbridgeLacks(olds, name) {
			e.ignoreChanges = append(slices.Clip(e.ignoreChanges), name)
		}
	}
	return e
}
