package main

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"

	"google.golang.org/protobuf/types/known/structpb"
)

const (
	// How many resources are read on a suspicion that does not tell them apart.
	overbridgeFew          = 8
	overbridgeMostChildren = 48
	// The parent of many deleted resources would be read once for each.
	overbridgeMostWeakReads = 16
	// A longer text is a document, whose pieces name nothing.
	overbridgeLongestValue = 256
)

// overbridgeSurvivor is a resource that this deployment made, if only in part, or kept.
type overbridgeSurvivor struct {
	*overbridgeResource
	made bool
	// Its place in the order of registration, in which a parent comes before its children.
	order int
	// How many deletes it has been read back after.
	suspicions int
	// What it read back as when it was last whole, which spares the read before the next delete.
	lastSeen atomic.Pointer[overbridgeResource]
	// The guard has waited in vain for its new object to show, and does not wait twice.
	neverShowed atomic.Bool
}

// overbridgeSurvivors lets a delete meet only the few that it may hit. It needs the run's lock.
type overbridgeSurvivors struct {
	byURN     map[string]*overbridgeSurvivor
	orders    map[string]int
	unindexed []*overbridgeSurvivor
	index     map[[3]string][]*overbridgeSurvivor
	deletes   map[[2]string]int
}

func overbridgeNoSurvivors() overbridgeSurvivors {
	return overbridgeSurvivors{
		byURN: map[string]*overbridgeSurvivor{}, orders: map[string]int{},
		index: map[[3]string][]*overbridgeSurvivor{}, deletes: map[[2]string]int{},
	}
}

// register notes that the program has a resource, whose fate is open until its Diff or its Create.
func (s *overbridgeSurvivors) register(urn string) {
	delete(s.byURN, urn)
	if _, known := s.orders[urn]; !known {
		s.orders[urn] = len(s.orders)
	}
}

func (s *overbridgeSurvivors) put(r *overbridgeResource, made bool) {
	survivor := &overbridgeSurvivor{overbridgeResource: r, made: made, order: s.orders[r.urn]}
	s.byURN[r.urn], s.unindexed = survivor, append(s.unindexed, survivor)
}

// find builds the index as it goes, so that a deployment with no delete builds none.
func (s *overbridgeSurvivors) find(key ...string) []*overbridgeSurvivor {
	for _, each := range s.unindexed {
		keys := [][3]string{{"id", each.token(), each.id}, {"name", each.token(), each.nameKey()}}
		if each.made {
			keys = append(keys, [3]string{"made", each.token(), ""})
		}
		for _, value := range each.values() {
			keys = append(keys, [3]string{"value", "", value})
		}
		for _, key := range keys {
			s.index[key] = append(s.index[key], each)
		}
	}
	s.unindexed = nil
	return slices.DeleteFunc(slices.Clone(s.index[[3]string(key)]), func(each *overbridgeSurvivor) bool {
		return s.byURN[each.urn] != each
	})
}

// closest gives those under a key, the one that is most like the old resource first.
func (s *overbridgeSurvivors) closest(old *overbridgeResource, kind, value string) []*overbridgeSurvivor {
	found, ranks := s.find(kind, old.token(), value), map[*overbridgeSurvivor][]int{}
	unless := map[bool]int{false: 1}
	for _, each := range found {
		ranks[each] = []int{unless[each.urn == old.urn], unless[each.made], len(old.editsTo(each.overbridgeResource)), each.order}
	}
	slices.SortFunc(found, func(a, b *overbridgeSurvivor) int { return slices.Compare(ranks[a], ranks[b]) })
	return found
}

// near gives those that the delete of an object may hit, of any type.
func (s *overbridgeSurvivors) near(old *overbridgeResource) []*overbridgeSurvivor {
	near := s.sharingMostWith(old)
	// Its children hold its own name. A name that many of its type have is not its own.
	id := strings.ToLower(old.id)
	for _, name := range slices.Compact([]string{id, id[strings.LastIndexAny(id, "/:|,.")+1:]}) {
		holders, key := s.find("value", "", name), [2]string{old.token(), name}
		s.deletes[key]++
		ofItsType := s.deletes[key]
		for _, each := range holders {
			if each.token() == old.token() {
				ofItsType++
			}
		}
		if ofItsType <= overbridgeFew && old.hasID() {
			// A name such as prod may be a mere tag of many. A child has it in its id too.
			lacks := map[bool]int{false: 1}
			slices.SortStableFunc(holders, func(a, b *overbridgeSurvivor) int {
				return lacks[strings.Contains(strings.ToLower(a.id), name)] - lacks[strings.Contains(strings.ToLower(b.id), name)]
			})
			near = append(near, holders[:min(overbridgeMostChildren, len(holders))]...)
		}
	}
	made := s.find("made", old.token(), "")
	for _, each := range made {
		if len(made) <= overbridgeFew || each.urn == old.urn {
			near = append(near, each)
		}
	}
	slices.SortFunc(near, func(a, b *overbridgeSurvivor) int { return cmp.Compare(a.order, b.order) })
	near = slices.Compact(near)
	for _, each := range near {
		each.suspicions++
	}
	return near
}

// sharingMostWith gives the few that share most with an object. A value counts for more the fewer have it.
func (s *overbridgeSurvivors) sharingMostWith(old *overbridgeResource) (sharers []*overbridgeSurvivor) {
	scores := map[*overbridgeSurvivor]float64{}
	for _, value := range old.values() {
		holders := s.find("value", "", value)
		for _, each := range holders {
			if scores[each] == 0 && (each.token() == old.token() || each.suspicions < overbridgeMostWeakReads) {
				sharers = append(sharers, each)
			}
			scores[each] += 1 / float64(len(holders))
		}
	}
	slices.SortStableFunc(sharers, func(a, b *overbridgeSurvivor) int { return cmp.Compare(scores[b], scores[a]) })
	if len(sharers) > overbridgeFew {
		// Those that tie are taken together or not at all.
		cut := scores[sharers[overbridgeFew]]
		sharers = slices.DeleteFunc(sharers, func(each *overbridgeSurvivor) bool { return scores[each] <= cut })
	}
	return sharers
}

// hasID is false for what the bridge and the random provider record where there is no id.
func (r *overbridgeResource) hasID() bool { return r.id != "none" && r.id != "missing ID" }

var overbridgeSeparators = regexp.MustCompile(`[/:|,]`)

// values gives its id and the texts that the program gives it, whole and split, in small letters.
func (r *overbridgeResource) values() (values []string) {
	var add func(v *structpb.Value)
	add = func(v *structpb.Value) {
		if text := strings.ToLower(overbridgeReveal(v).GetStringValue()); len(text) <= overbridgeLongestValue {
			values = append(append(values, text), overbridgeSeparators.Split(text, -1)...)
		}
		for _, element := range overbridgeElements(v) {
			add(element)
		}
		for name, field := range overbridgeFields(v) {
			if overbridgeIsObject(overbridgeReveal(v)) && name != overbridgeDefaultsKey && !overbridgeDefaulted(v, name) {
				add(field)
			}
		}
	}
	if r.hasID() {
		add(structpb.NewStringValue(r.id))
	}
	add(structpb.NewStructValue(r.inputs))
	slices.Sort(values)
	return slices.DeleteFunc(slices.Compact(values), func(value string) bool { return value == "" })
}
