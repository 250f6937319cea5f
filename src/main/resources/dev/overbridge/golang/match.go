package main

import (
	"slices"

	"google.golang.org/protobuf/types/known/structpb"
)

// overbridgeMatching pairs the elements of two lists one to one, as the state may have them in another order
// than the program.
type overbridgeMatching struct {
	fits func(i, j int) bool
	// For each element of the second list, the index of its partner in the first, or -1.
	owners []int
}

// overbridgeMatch tells whether each of n elements can get a partner of its own among m others.
func overbridgeMatch(n, m int, fits func(i, j int) bool) bool {
	matching := overbridgeMatching{fits, overbridgeUnpaired(m)}
	for i := 0; i < n; i++ {
		if !matching.place(i, map[int]bool{}) {
			return false
		}
	}
	return true
}

func (m overbridgeMatching) place(i int, tried map[int]bool) bool {
	for k := range m.owners {
		j := (i + k) % len(m.owners) // Most often the order is the same.
		if m.owners[j] < 0 && m.fits(i, j) {
			m.owners[j] = i
			return true
		}
	}
	for j, owner := range m.owners {
		if owner >= 0 && !tried[j] && m.fits(i, j) {
			if tried[j] = true; m.place(owner, tried) {
				m.owners[j] = i
				return true
			}
		}
	}
	return false
}

// overbridgePairIncluded gives for each element the index of its partner among the others, or -1. An element first
// takes one that has all of its values. The rest pair by how many fields are equal.
func overbridgePairIncluded(elements, others []*structpb.Value) []int {
	ours, theirs := overbridgeMap(elements, overbridgePlain), overbridgeMap(others, overbridgePlain)
	fits := func(i, j int) bool { return overbridgeIncludes(theirs[j], ours[i]) }
	matching := overbridgeMatching{fits, overbridgeUnpaired(len(others))}
	left := overbridgeIndexes(len(elements), func(i int) bool { return !matching.place(i, map[int]bool{}) })
	free := overbridgeIndexes(len(others), func(j int) bool { return matching.owners[j] < 0 })
	partners := overbridgePairSome(elements, left, others, free)
	for j, owner := range matching.owners {
		if owner >= 0 {
			partners[owner] = j
		}
	}
	return partners
}

// overbridgePairSelected pairs only the elements that a step such as [name=web] selects. Any other gets -1.
func overbridgePairSelected(step any, from, to []*structpb.Value) []int {
	return overbridgePairSome(
		from, overbridgeIndexes(len(from), func(i int) bool { return overbridgeAdmits(step, from[i]) }),
		to, overbridgeIndexes(len(to), func(j int) bool { return overbridgeAdmits(step, to[j]) }))
}

func overbridgePairSome(from []*structpb.Value, ours []int, to []*structpb.Value, theirs []int) []int {
	partners := overbridgeUnpaired(len(from))
	for i, j := range overbridgePair(
		overbridgeMap(ours, func(i int) *structpb.Value { return from[i] }),
		overbridgeMap(theirs, func(j int) *structpb.Value { return to[j] }),
	) {
		if j >= 0 {
			partners[ours[i]] = theirs[j]
		}
	}
	return partners
}

func overbridgeUnpaired(n int) []int {
	partners := make([]int, n)
	for i := range partners {
		partners[i] = -1
	}
	return partners
}

// overbridgeIndexes gives the numbers below n that pass a test.
func overbridgeIndexes(n int, test func(int) bool) (indexes []int) {
	for i := 0; i < n; i++ {
		if test(i) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

func overbridgeMap[From, To any](from []From, convert func(From) To) []To {
	to := make([]To, len(from))
	for i, each := range from {
		to[i] = convert(each)
	}
	return to
}

// overbridgePair gives for each element of from its index in to, or -1. Elements have no identity, and
// the state orders a set as it likes, so those with the most equal fields pair first, then by position.
func overbridgePair(from, to []*structpb.Value) []int {
	partners, taken := overbridgeUnpaired(len(from)), make([]bool, len(to))
	for i := range from {
		if i < len(to) {
			if _, all := overbridgeEqualFields(from[i], to[i]); all {
				partners[i], taken[i] = i, true
			}
		}
	}
	type candidate struct{ from, to, score int }
	var candidates []candidate
	for i := range from {
		for j := 0; j < len(to) && partners[i] < 0; j++ {
			if taken[j] {
				continue
			}
			equal, _ := overbridgeEqualFields(from[i], to[j])
			if i == j {
				candidates = append(candidates, candidate{i, j, 2*equal + 1})
			} else if equal > 0 {
				candidates = append(candidates, candidate{i, j, 2 * equal})
			}
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return b.score - a.score })
	for _, c := range candidates {
		if partners[c.from] < 0 && !taken[c.to] {
			partners[c.from], taken[c.to] = c.to, true
		}
	}
	return partners
}

// overbridgeEqualFields counts the fields set in a that b has too, and tells whether that is all of them.
func overbridgeEqualFields(a, b *structpb.Value) (equal int, all bool) {
	others, all := overbridgeFields(b), true
	for name, value := range overbridgeFields(a) {
		switch {
		case name == overbridgeDefaultsKey || overbridgeIsNull(value):
		case overbridgeSame(value, others[name]):
			equal++
		default:
			all = false
		}
	}
	return equal, all && equal > 0
}
