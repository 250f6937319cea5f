package main

import (
	"context"
	"slices"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/types/known/structpb"
)

// This stands in a list of defaults that a row began. Any other list is a sign of SDKv2.
const overbridgeListedByRow = "__overbridge"

// This follows the name of an input that the program set, in a list that a row began. The Plugin Framework does
// not list the bridge's defaults, so a name that is absent proves nothing there.
const overbridgeEntryOwn = ":own"

// This follows the name of an input that was left out, and is now given with the same value. Either the program
// says so, or the engine has copied the value for the option ignoreChanges.
const overbridgeEntryRepeated = ":repeated"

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
	asked = row.withDefaults(req, nil)
	resp, err = provider.Check(ctx, asked)
	if len(resp.GetFailures()) > 0 {
		// Upstream may have come to require an input for which an existing resource has no value. It gets only
		// the defaults that the provider insists on.
		var required []int
		for i := range row.defaults {
			if !overbridgeSame(structpb.NewStructValue(row.withDefaults(req, []int{i}).News), structpb.NewStructValue(asked.News)) {
				required = append(required, i)
			}
		}
		accepts := func(required []int) bool {
			tried := row.withDefaults(req, required)
			again, err := provider.Check(ctx, tried)
			if err != nil || len(again.GetFailures()) > 0 {
				return false
			}
			asked, resp = tried, again
			return true
		}
		if len(required) > 0 && accepts(required) {
			for _, each := range slices.Clone(required) {
				fewer := slices.DeleteFunc(slices.Clone(required), func(i int) bool { return i == each })
				if len(fewer) > 0 && accepts(fewer) {
					required = fewer
				}
			}
		}
	}
	if resp != nil {
		resp.Inputs = row.listChecked(resp.Inputs, req)
	}
	return asked, resp, err
}

// withDefaults fills in the defaults, and those at the required indexes even where an existing resource has no value.
func (row *overbridgeRow) withDefaults(req *pulumirpc.CheckRequest, required []int) *pulumirpc.CheckRequest {
	if len(row.defaults) == 0 {
		return req
	}
	olds, filled := req.GetOlds(), overbridgeShallowCopy(req)
	if len(olds.GetFields()) == 0 {
		olds = nil
	}
	filled.News = &structpb.Struct{Fields: req.GetNews().GetFields()}
	for i, d := range row.defaults {
		filled.News = d.path.rewriteHolders(filled.News, olds, func(holder, oldHolder *structpb.Value, name string) *structpb.Struct {
			if !d.leftOutOf(holder, name) {
				return holder.GetStructValue()
			}
			given, old, value := overbridgeFields(holder)[name], overbridgeFields(oldHolder)[name], d.value()
			entry := overbridgeEntryOf(oldHolder, name)
			wasThePrograms := entry == name+overbridgeEntryOwn ||
				entry == name+overbridgeEntryRepeated && !overbridgeIsNull(given) ||
				entry == "" && overbridgeListedByBridge(olds)
			if overbridgeIsNull(old) && !overbridgeIsNull(oldHolder) && !slices.Contains(required, i) {
				value = nil
			} else if !overbridgeIsNull(old) && !wasThePrograms {
				value = old
			}
			return overbridgeWith(holder.GetStructValue(), name, overbridgeAsSecretAs(given, value))
		})
	}
	return filled
}

func overbridgeListedByBridge(inputs *structpb.Struct) bool {
	return inputs.GetFields()[overbridgeDefaultsKey] != nil && !overbridgeDefaulted(structpb.NewStructValue(inputs), overbridgeListedByRow)
}

// listChecked lists in the checked inputs those that the program left out.
func (row *overbridgeRow) listChecked(checked *structpb.Struct, req *pulumirpc.CheckRequest) *structpb.Struct {
	marksOwn := !overbridgeListedByBridge(checked)
	listed := row.listDefaults(checked, req.GetNews(), func(d overbridgeDefault, _, given *structpb.Value, name string) string {
		if d.leftOutOf(given, name) {
			return name
		} else if marksOwn {
			return name + overbridgeEntryOwn
		}
		return ""
	})
	return row.listDefaults(listed, req.GetOlds(), func(_ overbridgeDefault, holder, oldHolder *structpb.Value, name string) string {
		old := overbridgeEntryOf(oldHolder, name)
		if !overbridgeDefaulted(holder, name) && (old == name || old == name+overbridgeEntryRepeated) &&
			overbridgeSame(overbridgeFields(holder)[name], overbridgeFields(oldHolder)[name]) {
			return name + overbridgeEntryRepeated
		}
		return overbridgeEntryOf(holder, name)
	})
}

// listDefaults gives each input that has a default its entry in the list of its holder, or none for "".
func (row *overbridgeRow) listDefaults(
	inputs, source *structpb.Struct, entry func(d overbridgeDefault, holder, sourceHolder *structpb.Value, name string) string,
) *structpb.Struct {
	if inputs == nil || len(row.defaults) == 0 {
		return inputs
	}
	if inputs.GetFields()[overbridgeDefaultsKey] == nil {
		inputs = overbridgeWithEntry(structpb.NewStructValue(inputs), overbridgeListedByRow, overbridgeListedByRow)
	}
	for _, d := range row.defaults {
		inputs = d.path.rewriteHolders(inputs, source, func(holder, other *structpb.Value, name string) *structpb.Struct {
			if overbridgeIsNull(overbridgeFields(holder)[name]) {
				return overbridgeWithEntry(holder, name, "")
			}
			return overbridgeWithEntry(holder, name, entry(d, holder, other, name))
		})
	}
	return inputs
}

// listDefaultsAgain is for the inputs of an answer to Read, in which the bridge drops one that has drifted.
func (row *overbridgeRow) listDefaultsAgain(read, recorded *structpb.Struct) *structpb.Struct {
	if recorded != nil && recorded.GetFields()[overbridgeDefaultsKey] == nil {
		return read
	}
	marksOwn := overbridgeListedByBridge(recorded) && !overbridgeListedByBridge(read)
	return row.listDefaults(read, recorded, func(_ overbridgeDefault, _, before *structpb.Value, name string) string {
		if overbridgeLacks(before, name) {
			return name
		}
		entry := overbridgeEntryOf(before, name)
		if entry == "" && marksOwn {
			return name + overbridgeEntryOwn
		}
		return entry
	})
}

func overbridgeEntryOf(holder *structpb.Value, name string) string {
	for _, entry := range []string{name, name + overbridgeEntryOwn, name + overbridgeEntryRepeated} {
		if overbridgeDefaulted(holder, entry) {
			return entry
		}
	}
	return ""
}

func overbridgeWithEntry(holder *structpb.Value, name, entry string) *structpb.Struct {
	present := overbridgeEntryOf(holder, name)
	if present == entry {
		return holder.GetStructValue()
	}
	names := slices.DeleteFunc(slices.Clone(overbridgeElements(overbridgeFields(holder)[overbridgeDefaultsKey])),
		func(v *structpb.Value) bool { return v.GetStringValue() == present })
	if entry != "" {
		names = append(names, structpb.NewStringValue(entry))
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
