package main

import (
	"maps"
	"slices"
	"strconv"

	"google.golang.org/protobuf/types/known/structpb"
)

// overbridgeSameness is what a comparison of two resources finds, the surest first.
type overbridgeSameness int

const (
	overbridgeSameObject overbridgeSameness = iota
	// A value that decides is unknown, or differs in a way that a server may ignore, such as a list's order.
	overbridgePerhapsSame
	overbridgeDifferent
)

// overbridgeNamePart is what one resource has at one path of an identity or an exclusive entry. Its texts
// spell out secrets, and are only for comparing.
type overbridgeNamePart struct {
	// Each value as it is written, after the map keys on the way to it.
	written []string
	// The known values, with a list's elements in its place, and numbers and switches spelled as texts.
	members map[string]bool
	unknown bool
}

func (row *overbridgeRow) namePart(values *structpb.Struct, path overbridgePath) overbridgeNamePart {
	part := overbridgeNamePart{members: map[string]bool{}}
	part.collect(structpb.NewStructValue(values), path, "", row.spellings())
	slices.Sort(part.written)
	return part
}

func (p *overbridgeNamePart) collect(v *structpb.Value, path overbridgePath, keys string, s overbridgeSpellings) {
	switch {
	case overbridgeIsNull(v):
	case len(path) == 0 || overbridgeIsUnknown(v):
		p.add(keys, s.canonical(v))
	case overbridgeOverElements(path[0]):
		for _, element := range overbridgeElements(v) {
			if overbridgeAdmits(path[0], element) {
				p.collect(element, path[1:], keys, s.inElement(element))
			} else if overbridgeMayAdmit(path[0], element) {
				p.unknown = true
			}
		}
	default:
		for _, name := range overbridgeNames(path[0], v, nil) {
			p.collect(overbridgeFields(v)[name], path[1:], keys+strconv.Quote(name), s.inField(name))
		}
	}
}

func (p *overbridgeNamePart) add(keys string, v *structpb.Value) {
	isEmpty := func(text string) bool { return slices.Contains([]string{`""`, "[]", "{}", "null"}, text) }
	if text := overbridgeText(overbridgePlain(v)); !isEmpty(text) {
		p.written = append(p.written, keys+text)
	}
	members := []*structpb.Value{v}
	if v.GetListValue() != nil {
		members = overbridgeElements(v)
	}
	for _, member := range members {
		var found overbridgePathValues
		text := overbridgeText(found.plain(member, overbridgeSearch{}))
		if found.unknown {
			p.unknown = true
		} else if !isEmpty(text) {
			if spelled, isScalar := overbridgeSpelled(member); isScalar {
				text = spelled
			}
			p.members[text] = true
		}
	}
}

func (p overbridgeNamePart) unset() bool {
	return !p.unknown && len(p.members) == 0
}

// equalTo asks whether both have the same values. Two that are unset have.
func (p overbridgeNamePart) equalTo(other overbridgeNamePart) overbridgeSameness {
	switch {
	case p.unknown || other.unknown:
		return overbridgePerhapsSame
	case slices.Equal(p.written, other.written):
		return overbridgeSameObject
	case maps.Equal(p.members, other.members):
		return overbridgePerhapsSame
	}
	return overbridgeDifferent
}

// mayShare tells whether both may have some value in common. One that is unset has none.
func (p overbridgeNamePart) mayShare(other overbridgeNamePart) bool {
	for member := range p.members {
		if other.members[member] {
			return true
		}
	}
	return !p.unset() && !other.unset() && (p.unknown || other.unknown)
}

// overbridgeName is the values that one resource has for its row's identity.
type overbridgeName []overbridgeNamePart

// nameOf goes by the state, which has the server's spelling and the names that it chose, and by the
// inputs where the state has nothing. It never goes by the id, which need not name the object.
func (row *overbridgeRow) nameOf(state, inputs *structpb.Struct) (name overbridgeName) {
	for _, path := range row.identity {
		part := row.namePart(state, path)
		if part.unset() {
			part = row.namePart(inputs, path)
			part.unknown = part.unknown || inputs == nil
		}
		name = append(name, part)
	}
	return name
}

func (name overbridgeName) compare(other overbridgeName) overbridgeSameness {
	sameness := overbridgeSameObject
	// A name that is left wholly to the server may be any object's.
	if len(name) > 0 && !slices.ContainsFunc(name, func(part overbridgeNamePart) bool { return !part.unset() }) {
		sameness = overbridgePerhapsSame
	}
	for i, part := range name {
		sameness = max(sameness, part.equalTo(other[i]))
	}
	return sameness
}

// exactKey gives a text that two names share exactly when they are the same, or "" for one that is the
// same as none.
func (name overbridgeName) exactKey() string {
	if name.compare(name) != overbridgeSameObject {
		return ""
	}
	return overbridgeText(overbridgeMap(name, func(part overbridgeNamePart) []string { return part.written }))
}

func (r *overbridgeResource) facts() (facts overbridgeFacts) {
	if row := overbridgeRowOf(r.urn); row != nil {
		facts = overbridgeFacts{holdsData: row.holdsData, holdsNothing: row.holdsDataFalse, unreadable: row.readBackFalse}
		if row.identity != nil {
			facts.identity = append([]string{}, overbridgeMap(row.identity, overbridgePath.input)...)
		}
	}
	return facts
}

// nameKey gives "" unless the resource's row has an identity, and all its values are known.
func (r *overbridgeResource) nameKey() string {
	if row := overbridgeRowOf(r.urn); row != nil && row.identity != nil {
		return row.nameOf(r.state, r.inputs).exactKey()
	}
	return ""
}

// hasAnotherName tells whether the row's identity shows two resources of one type to be two objects.
func (r *overbridgeResource) hasAnotherName(other *overbridgeResource) bool {
	row := overbridgeRowOf(r.urn)
	return row != nil && row.identity != nil &&
		row.nameOf(r.state, r.inputs).compare(row.nameOf(other.state, other.inputs)) == overbridgeDifferent
}
