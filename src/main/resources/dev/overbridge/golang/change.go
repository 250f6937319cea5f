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
		return !d.hiddenByEngine(path)
	}
	edited, lacking := !news.equals(olds), !news.heldBy(state)
	if !edited && !lacking || news.equals(state) {
		return false
	}

	// What is not evident may be no change: a value left to the server or its default, or a set in another order.
	input := path.input()
	unset := overbridgeIsNull(d.newInputs.GetFields()[input])
	evident := edited && (lacking || !unset && news.members < olds.members)
	whole := len(path) == 1 || unset
	if d.fromSDKv2() {
		if news.heldBy(overbridgePathValues{}) && d.onlyAdds(path) {
			return false // A computed block stays, and an upgrade gives it a default.
		}
		named := slices.ContainsFunc(d.entries, func(entry overbridgeEntry) bool { return d.liesIn(entry.path, path) })
		return evident || whole || named || d.inquiry.confirms(path, edited, evident)
	}
	alone := whole && len(d.resp.Diffs) == 1
	return (alone || d.inquiry.confirms(path, edited, evident)) && !(unset && d.inquiry.isComputed(input))
}

// moves tells whether the program adds a value at path, and whether it removes one. An edit is both.
func (d *overbridgeDiff) moves(path overbridgePath) (added, removed bool) {
	if !d.reported(path) {
		return false, false
	}
	olds, news, state := d.valuesAt(path)
	if last := path[len(path)-1]; !overbridgeOverElements(last) && last != overbridgeEachKey {
		olds, news, state = olds.opened(), news.opened(), state.opened()
	}
	if news.onlyLosesFieldsOf(olds) {
		return true, true
	}
	return !news.among(olds, state) && !news.heldBy(state), !olds.among(news, state)
}

// meets tells whether a place that a diff names meets path. Under a selector it does only if the element
// there is selected, before or after.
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

// liesIn tells whether such a place is path, or lies inside it.
func (d *overbridgeDiff) liesIn(at, path overbridgePath) bool {
	return at.within(path) && d.meets(at, path)
}

// hiddenByEngine tells whether path is unknown only because the engine asks about a dependent, before it
// deletes first. For that it makes a whole input unknown, whichever part depends, and calls no Check. A yes
// would delete the dependent at once; after a no, it is still replaced later if the path does change.
func (d *overbridgeDiff) hiddenByEngine(path overbridgePath) bool {
	partial := slices.ContainsFunc(path[1:], func(step any) bool {
		return step != overbridgeEachElement && step != overbridgeEachKey
	})
	return partial && !d.checked && overbridgeIsUnknown(d.newInputs.GetFields()[path.input()])
}

// fromSDKv2 tells the bridges apart by a key that only SDKv2's Check adds.
func (d *overbridgeDiff) fromSDKv2() bool {
	return d.newInputs.GetFields()[overbridgeDefaultsKey] != nil
}

func (d *overbridgeDiff) valuesAt(path overbridgePath) (olds, news, state overbridgePathValues) {
	search := overbridgeSearch{ignores: d.ignores, skipBlanks: d.fromSDKv2()}
	own := overbridgeSearch{ignores: d.ignores, skipDefaults: true} // An empty text may displace a default.
	keeps := func(at overbridgePath) bool { return own.find(d.oldInputs, at).equals(own.find(d.newInputs, at)) }
	fewer := len(search.find(d.newInputs, path).values) < len(search.find(d.oldInputs, path).values)
	// The bridge's defaults are no change when an upgrade brings them, or when they go with their element.
	search.skipDefaults = keeps(path[:1]) || fewer && keeps(path)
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

// editedByPosition is how the provider and the engine see an edit: to them, reordered elements change a
// path, and either may replace for that.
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
