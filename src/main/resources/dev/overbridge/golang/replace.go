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
	ignores                          overbridgeIgnorePatterns
	resp                             *pulumirpc.DiffResponse
	entries                          []overbridgeEntry
	followUps                        overbridgeFollowUps
	// Whether the new inputs went through Check, as a program's do.
	checked bool
}

// overbridgeEntry is one entry of a detailed diff.
type overbridgeEntry struct {
	path overbridgePath
	diff *pulumirpc.PropertyDiff
}

func (e overbridgeEntry) replaces() bool {
	return overbridgeReplacing(e.diff.Kind) == e.diff.Kind
}

// enforce turns resp into a replacement where a row's path changes, and has it delete first where
// deleteBeforeReplace lists the cause.
func (row *overbridgeRow) enforce(
	edit, hidden overbridgeEdit, resp *pulumirpc.DiffResponse, checked bool, followUps overbridgeFollowUps,
) {
	if len(row.forceNew)+len(row.forceNewWhenAdded)+len(row.forceNewWhenRemoved)+
		len(row.replaceOnChanges)+len(row.deleteBeforeReplaceFor) == 0 {
		return
	}
	d := overbridgeDiff{
		// Ignored differences are hidden in the old inputs as well as the new, so that comparing the two does
		// not take one for an edit of the program.
		oldInputs:  row.hideIgnored(overbridgeEdit{olds: edit.olds, state: edit.state, news: edit.olds}).news,
		oldOutputs: edit.state,
		newInputs:  hidden.news,
		ignores:    overbridgeParseIgnores(followUps.asked.GetIgnoreChanges()),
		resp:       resp,
		followUps:  followUps,
		checked:    checked,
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
	for _, path := range row.forceNewWhenAdded {
		if added, _ := d.addsOrRemoves(path); added && d.changed(path) {
			causes = append(causes, path)
		}
	}
	for _, path := range row.forceNewWhenRemoved {
		if _, removed := d.addsOrRemoves(path); removed && d.changed(path) {
			causes = append(causes, path)
		}
	}
	for _, path := range row.deleteBeforeReplaceFor {
		if d.mayBeCause(path, causes) && (d.providerReplacesFor(path) || d.editedByPosition(path) || d.changed(path)) {
			resp.DeleteBeforeReplace = true
		}
	}
	if len(causes) > 0 {
		d.replace(causes)
	}
}

// providerReplacesFor tells whether the provider itself replaces for path, whatever the program did there.
func (d *overbridgeDiff) providerReplacesFor(path overbridgePath) bool {
	return len(path) == 1 && slices.Contains(d.resp.Replaces, path.input()) ||
		slices.ContainsFunc(d.entries, func(entry overbridgeEntry) bool {
			return entry.replaces() && d.liesIn(entry.path, path)
		})
}

// mayBeCause tells whether a changed path may be what causes the replacement. If no cause is known, any path
// may: the provider names none, or the engine has yet to apply the option replaceOnChanges.
func (d *overbridgeDiff) mayBeCause(path overbridgePath, tableCauses []overbridgePath) bool {
	causes := slices.Clone(tableCauses)
	var detailedInputs []string
	for _, entry := range d.entries {
		if entry.replaces() {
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
		return d.meets(cause, path) || cause.input() == overbridgeMetaKey
	})
}

// replace turns the answer into a replacement that names its causes.
func (d *overbridgeDiff) replace(causes []overbridgePath) {
	nested := slices.ContainsFunc(causes, func(cause overbridgePath) bool { return len(cause) > 1 })
	if nested && len(d.resp.DetailedDiff) == 0 {
		d.addDetail(causes)
	}
	for _, cause := range causes {
		for _, entry := range d.entries {
			if d.meets(entry.path, cause) {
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
