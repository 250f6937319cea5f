package main

import (
	"slices"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/types/known/structpb"
)

// changed tells whether the program's value at path changes, or the state has drifted from a value that
// the program sets there. The provider must agree, but its word alone is not enough: at any update the
// Plugin Framework reports every computed attribute that the program leaves unset.
func (d *overbridgeDiff) changed(path overbridgePath) bool {
	if !d.reported(path) {
		return false
	}
	olds, news, state := d.valuesAt(path)
	if news.unknown {
		return !d.onlyLooksUnknown(path)
	}
	edited, missingFromState := !news.equals(olds), !news.includedIn(state)
	if !edited && !missingFromState || news.equals(state) {
		return false
	}

	// An edit is certainly a change if the state lacks the new value, or an element went. Anything else may be
	// none: a value that is now left to the server or to a default, or a set in another order.
	input := path.input()
	unset := overbridgeIsNull(d.newInputs.GetFields()[input])
	certain := edited && (missingFromState || !unset && news.members < olds.members)
	whole := len(path) == 1 || unset
	if d.fromSDKv2() {
		if news.includedIn(overbridgePathValues{}) && d.onlyAdds(path) {
			// The program sets nothing here. The server filled the block in, and a newer provider merely
			// adds a default to it.
			return false
		}
		named := slices.ContainsFunc(d.entries, func(entry overbridgeEntry) bool { return d.liesIn(entry.path, path) })
		return certain || whole || named || d.followUps.confirms(path, edited, certain)
	}
	alone := whole && len(d.resp.Diffs) == 1
	return (alone || d.followUps.confirms(path, edited, certain)) && !(unset && d.followUps.isComputed(input))
}

// addsOrRemoves tells whether the program adds a value at path, and whether it removes one. An edit is both.
func (d *overbridgeDiff) addsOrRemoves(path overbridgePath) (added, removed bool) {
	if !d.reported(path) {
		return false, false
	}
	olds, news, state := d.valuesAt(path)
	if last := path[len(path)-1]; !overbridgeOverElements(last) && last != overbridgeEachKey {
		olds, news, state = olds.flattened(), news.flattened(), state.flattened()
	}
	if news.onlyLosesFieldsOf(olds) {
		return true, true
	}
	return !news.among(olds, state) && !news.includedIn(state), !olds.among(news, state)
}

// meets tells whether a path from a diff overlaps a row's path. rules[2].port overlaps rules[name=web].port
// only if element 2 is named web, before or after.
func (d *overbridgeDiff) meets(at, path overbridgePath) bool {
	return at.overlaps(path) &&
		slices.ContainsFunc([]*structpb.Struct{d.oldInputs, d.oldOutputs, d.newInputs}, func(values *structpb.Struct) bool {
			v := structpb.NewStructValue(values)
			for i := 0; i < len(at) && i < len(path) && overbridgeSpell(at[i]) != "*" && !overbridgeIsUnknown(v); i++ {
				if name, isField := overbridgeSpell(at[i]).(string); isField {
					v = overbridgeFields(v)[name]
				} else if v = overbridgeAt(overbridgeElements(v), at[i].(int)); !overbridgeMayAdmit(path[i], v) {
					return false
				}
			}
			return true
		})
}

// liesIn tells whether a path from the provider's diff is a row's path, or lies inside it.
func (d *overbridgeDiff) liesIn(at, path overbridgePath) bool {
	return at.within(path) && d.meets(at, path)
}

// onlyLooksUnknown tells whether a nested path only looks unknown. Before the engine deletes a resource first,
// it asks whether each dependent would be replaced. For that it skips Check, and makes all of rules unknown
// even if only rules[0].target depends on the resource. Answering yes for rules[*].port would delete the
// dependent at once. No is safe: if the port does change, the dependent is replaced later.
func (d *overbridgeDiff) onlyLooksUnknown(path overbridgePath) bool {
	partial := slices.ContainsFunc(path[1:], func(step any) bool {
		return step != overbridgeEachElement && step != overbridgeEachKey
	})
	return partial && !d.checked && overbridgeIsUnknown(d.newInputs.GetFields()[path.input()])
}

// fromSDKv2 tells whether the resource is on SDKv2, whose Check alone adds __defaults.
func (d *overbridgeDiff) fromSDKv2() bool {
	return d.newInputs.GetFields()[overbridgeDefaultsKey] != nil &&
		!overbridgeDefaulted(structpb.NewStructValue(d.newInputs), overbridgeListedByRow)
}

func (d *overbridgeDiff) valuesAt(path overbridgePath) (olds, news, state overbridgePathValues) {
	search := overbridgeSearch{ignores: d.ignores, skipBlanks: d.fromSDKv2()}
	// Empty strings count here, as a program may set "" to override a default.
	own := overbridgeSearch{ignores: d.ignores, skipDefaults: true}
	isUnedited := func(at overbridgePath) bool { return own.find(d.oldInputs, at).equals(own.find(d.newInputs, at)) }
	fewer := len(search.find(d.newInputs, path).values) < len(search.find(d.oldInputs, path).values)
	// Leave out the defaults that the bridge filled in, where only they differ: a newer provider added one, or
	// it went with an element in which the program set nothing at the path.
	search.skipDefaults = isUnedited(path[:1]) || fewer && isUnedited(path)
	return search.find(d.oldInputs, path), search.find(d.newInputs, path), search.find(d.oldOutputs, path)
}

// reported tells whether the provider's answer has a change that may lie at path.
func (d *overbridgeDiff) reported(path overbridgePath) bool {
	input, detailed := path.input(), false
	if d.ignores.cover(path) {
		return false
	}
	for _, entry := range d.entries {
		if d.meets(entry.path, path) {
			return true
		}
		detailed = detailed || entry.path.input() == input
	}
	return !detailed && (slices.Contains(d.resp.Diffs, input) || slices.Contains(d.resp.Replaces, input))
}

// onlyAdds tells whether the provider's detailed diff has nothing but additions at path.
func (d *overbridgeDiff) onlyAdds(path overbridgePath) bool {
	return len(d.entries) > 0 && !slices.ContainsFunc(d.entries, func(entry overbridgeEntry) bool {
		return d.meets(entry.path, path) && overbridgeReplacing(entry.diff.Kind) != pulumirpc.PropertyDiff_ADD_REPLACE
	})
}

// editedByPosition tells whether a path changes when lists are compared by index, as the provider and the
// engine do. To them [a, b] to [b, a] is a change, and may replace.
func (d *overbridgeDiff) editedByPosition(path overbridgePath) bool {
	input, edited := path.input(), false
	if d.reported(path) {
		overbridgeCompare(path[:1:1], d.oldInputs.GetFields()[input], d.newInputs.GetFields()[input],
			func(at overbridgePath, _ pulumirpc.PropertyDiff_Kind) {
				edited = edited || d.liesIn(at, path) && !d.ignores.cover(at)
			})
	}
	return edited
}
