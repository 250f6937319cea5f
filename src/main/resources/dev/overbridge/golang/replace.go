package main

import (
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/types/known/structpb"
)

// The bridge blames this key for a replacement whose cause it does not know.
const overbridgeMetaKey = "__meta"

// overbridgeDiff is one Diff call that found changes.
type overbridgeDiff struct {
	oldInputs, oldOutputs, newInputs *structpb.Struct
	ignores                          overbridgeIgnores
	resp                             *pulumirpc.DiffResponse
	entries                          []overbridgeEntry
}

// overbridgeEntry is one entry of a detailed diff.
type overbridgeEntry struct {
	path overbridgePath
	diff *pulumirpc.PropertyDiff
}

// enforce adds the row's replacements to resp, and the list form of deleteBeforeReplace.
func (row *overbridgeRow) enforce(req *pulumirpc.DiffRequest, ignoreChanges []string, resp *pulumirpc.DiffResponse) {
	if len(row.forceNew)+len(row.replaceOnChanges)+len(row.deleteBeforeReplaceFor) == 0 {
		return
	}
	d := overbridgeDiff{
		oldInputs:  overbridgeOldInputs(req),
		oldOutputs: req.GetOlds(),
		newInputs:  req.GetNews(),
		ignores:    overbridgeParseIgnores(ignoreChanges),
		resp:       resp,
	}
	for key, diff := range resp.DetailedDiff {
		if path, err := resource.ParsePropertyPath(key); err == nil && len(path) > 0 && diff != nil {
			d.entries = append(d.entries, overbridgeEntry{overbridgePath(path), diff})
		}
	}

	var causes []overbridgePath
	for _, paths := range [][]overbridgePath{row.forceNew, row.replaceOnChanges} {
		for _, path := range paths {
			if d.changed(path) {
				causes = append(causes, path)
			}
		}
	}
	for _, path := range row.deleteBeforeReplaceFor {
		if (d.changed(path) || d.changedByPosition(path)) && d.mayBeCause(path, causes) {
			resp.DeleteBeforeReplace = true
		}
	}
	if len(causes) > 0 {
		d.replace(causes)
	}
}

// changed tells whether the provider reports path's input as changed, and the change is at path.
func (d *overbridgeDiff) changed(path overbridgePath) bool {
	input := path.input()
	detailed, detailedHere := false, false
	for _, entry := range d.entries {
		detailed = detailed || entry.path.input() == input
		detailedHere = detailedHere || entry.path.overlaps(path)
	}
	if detailed && !detailedHere || d.ignores.cover(path) {
		return false
	}
	certain := detailed || slices.Contains(d.resp.Replaces, input)
	if !certain && !slices.Contains(d.resp.Diffs, input) {
		return false
	}
	if len(path) == 1 {
		return certain || !d.onlyRecomputed(input)
	}

	// Inputs are compared with inputs, because the state also holds what the server filled in.
	news := overbridgeFind(d.newInputs, path, d.ignores)
	if news.unknown {
		return true
	}
	if slices.Equal(news.texts, overbridgeFind(d.oldInputs, path, d.ignores).texts) {
		return false
	}
	// A program that spells out what the object has already, as after an import, changes nothing.
	return len(news.texts) == 0 || !slices.Equal(news.texts, overbridgeFind(d.oldOutputs, path, d.ignores).texts)
}

// changedByPosition is how the provider and the engine see a path: to them, reordered elements change
// it, and either may replace for that.
func (d *overbridgeDiff) changedByPosition(path overbridgePath) bool {
	input, changed := path.input(), false
	note := func(at overbridgePath, _ pulumirpc.PropertyDiff_Kind) {
		changed = changed || len(at) >= len(path) && at.overlaps(path) && !d.ignores.cover(at)
	}
	for _, entry := range d.entries {
		note(entry.path, entry.diff.Kind)
	}
	if len(d.entries) == 0 && slices.Contains(d.resp.Diffs, input) {
		overbridgeCompare(overbridgePath{input}, d.oldInputs.GetFields()[input], d.newInputs.GetFields()[input], note)
	}
	return changed
}

// onlyRecomputed recognises the Plugin Framework's habit of reporting every computed attribute that
// the program leaves unset as changed, whenever anything else changes.
func (d *overbridgeDiff) onlyRecomputed(input string) bool {
	state, news := d.oldOutputs.GetFields(), d.newInputs.GetFields()
	return overbridgeIsNull(d.oldInputs.GetFields()[input]) && overbridgeIsNull(news[input]) &&
		slices.ContainsFunc(d.resp.Diffs, func(other string) bool {
			return other != input && !overbridgeSame(state[other], news[other])
		})
}

// mayBeCause tells whether a changed path causes the replacement. It may when no cause is known:
// the provider names none, or the engine has yet to apply the program's replaceOnChanges.
func (d *overbridgeDiff) mayBeCause(path overbridgePath, tableCauses []overbridgePath) bool {
	causes := slices.Clone(tableCauses)
	var detailedInputs []string
	for _, entry := range d.entries {
		if overbridgeReplacing(entry.diff.Kind) == entry.diff.Kind {
			causes = append(causes, entry.path)
			detailedInputs = append(detailedInputs, entry.path.input())
		}
	}
	for _, input := range d.resp.Replaces {
		if !slices.Contains(detailedInputs, input) {
			causes = append(causes, overbridgePath{input})
		}
	}
	return len(causes) == 0 || slices.ContainsFunc(causes, func(cause overbridgePath) bool {
		return cause.overlaps(path) || cause.input() == overbridgeMetaKey
	})
}

// replace turns the answer into a replacement that names its causes.
func (d *overbridgeDiff) replace(causes []overbridgePath) {
	nested := slices.ContainsFunc(causes, func(cause overbridgePath) bool { return len(cause) > 1 })
	if nested && len(d.resp.DetailedDiff) == 0 {
		d.addDetail()
	}
	for _, cause := range causes {
		for _, entry := range d.entries {
			if entry.path.overlaps(cause) {
				entry.diff.Kind = overbridgeReplacing(entry.diff.Kind)
			}
		}
		if !slices.Contains(d.resp.Replaces, cause.input()) {
			d.resp.Replaces = append(d.resp.Replaces, cause.input())
		}
	}
	slices.Sort(d.resp.Replaces)
	d.resp.Stables = slices.DeleteFunc(d.resp.Stables, func(input string) bool {
		return slices.Contains(d.resp.Replaces, input)
	})
}

func overbridgeReplacing(kind pulumirpc.PropertyDiff_Kind) pulumirpc.PropertyDiff_Kind {
	switch kind {
	case pulumirpc.PropertyDiff_ADD:
		return pulumirpc.PropertyDiff_ADD_REPLACE
	case pulumirpc.PropertyDiff_DELETE:
		return pulumirpc.PropertyDiff_DELETE_REPLACE
	case pulumirpc.PropertyDiff_UPDATE:
		return pulumirpc.PropertyDiff_UPDATE_REPLACE
	}
	return kind
}
