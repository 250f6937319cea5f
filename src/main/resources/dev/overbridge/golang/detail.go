package main

import (
	"reflect"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/types/known/structpb"
)

// addDetail gives a detailed diff to an answer that has none, as the Plugin Framework's do, so that a
// preview can name a nested cause. It covers every changed input: the engine shows only what it lists.
func (d *overbridgeDiff) addDetail(causes []overbridgePath) {
	var entries []overbridgeEntry
	for _, input := range d.resp.Diffs {
		replaces := slices.Contains(d.resp.Replaces, input)
		overbridgeCompare(overbridgePath{input}, d.oldInputs.GetFields()[input], d.newInputs.GetFields()[input],
			func(path overbridgePath, kind pulumirpc.PropertyDiff_Kind) {
				if replaces {
					kind = overbridgeReplacing(kind)
				}
				diff := &pulumirpc.PropertyDiff{Kind: kind, InputDiff: true}
				entries = append(entries, overbridgeEntry{slices.Clone(path), diff})
			})
	}
	for _, cause := range causes {
		if !slices.ContainsFunc(entries, func(entry overbridgeEntry) bool { return entry.path.overlaps(cause) }) {
			// If the cause is drift in the state, comparing the inputs does not find it. No detailed diff
			// is better than one that leaves the cause out.
			return
		}
	}
	d.entries, d.resp.HasDetailedDiff, d.resp.DetailedDiff = entries, true, map[string]*pulumirpc.PropertyDiff{}
	for _, entry := range entries {
		d.resp.DetailedDiff[resource.PropertyPath(entry.path).String()] = entry.diff
	}
}

// overbridgeCompare reports the deepest paths at which two values differ, lists by position. It stays
// out of secrets, whose keys are secret too.
func overbridgeCompare(
	path overbridgePath, before, after *structpb.Value, report func(overbridgePath, pulumirpc.PropertyDiff_Kind),
) {

	switch {
	case overbridgeIsNull(before) && overbridgeIsNull(after):
	case overbridgeIsNull(before):
		report(path, pulumirpc.PropertyDiff_ADD)
	case overbridgeIsNull(after):
		report(path, pulumirpc.PropertyDiff_DELETE)
	case before.GetListValue() != nil && after.GetListValue() != nil:
		olds, news := overbridgeElements(before), overbridgeElements(after)
		for i := 0; i < len(olds) || i < len(news); i++ {
			overbridgeCompare(append(path, i), overbridgeAt(olds, i), overbridgeAt(news, i), report)
		}
	case overbridgeIsObject(before) && overbridgeIsObject(after):
		olds, news := overbridgeFields(before), overbridgeFields(after)
		for name, old := range olds {
			if name != overbridgeDefaultsKey {
				overbridgeCompare(append(path, name), old, news[name], report)
			}
		}
		for name, added := range news {
			if _, had := olds[name]; !had && name != overbridgeDefaultsKey {
				overbridgeCompare(append(path, name), nil, added, report)
			}
		}
	case !reflect.DeepEqual(overbridgePlain(before), overbridgePlain(after)):
		report(path, pulumirpc.PropertyDiff_UPDATE)
	}
}

// overbridgeSame tells whether two values are equal, order included.
func overbridgeSame(a, b *structpb.Value) bool {
	same := true
	overbridgeCompare(nil, a, b, func(overbridgePath, pulumirpc.PropertyDiff_Kind) { same = false })
	return same
}

// overbridgeAt gives an element, or nil when there is none at i.
func overbridgeAt(elements []*structpb.Value, i int) *structpb.Value {
	if i < 0 || i >= len(elements) {
		return nil
	}
	return elements[i]
}
