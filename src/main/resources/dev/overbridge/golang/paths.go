package main

import (
	"strconv"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"google.golang.org/protobuf/types/known/structpb"
)

// overbridgePath leads from a resource's inputs to some of its values. A step is a field's name, an
// overbridgeKey, an overbridgeWhere or an overbridgeWildcard. Paths that a provider reports also have
// list indexes.
type overbridgePath []any

// overbridgeKey is one key of a map.
type overbridgeKey string

// overbridgeWhere is a selector such as [name=web]: the elements of a list in which a field has that value.
type overbridgeWhere struct{ field, value string }

type overbridgeWildcard int

const (
	overbridgeEachElement overbridgeWildcard = iota
	overbridgeEachKey
)

// input is the top-level input in which the path begins.
func (p overbridgePath) input() string {
	name, _ := p[0].(string)
	return name
}

// withoutTrailingElements turns teams[*] into teams, and leaves any other path as it is.
func (p overbridgePath) withoutTrailingElements() overbridgePath {
	for p[len(p)-1] == overbridgeEachElement {
		p = p[:len(p)-1]
	}
	return p
}

// overlaps tells whether the two paths meet: they are equal, or one lies inside the other.
func (p overbridgePath) overlaps(other overbridgePath) bool {
	for i := 0; i < len(p) && i < len(other); i++ {
		a, b := overbridgeSpell(p[i]), overbridgeSpell(other[i])
		ours, _ := p[i].(overbridgeWhere)
		theirs, _ := other[i].(overbridgeWhere)
		if a != b && a != "*" && b != "*" || ours.field == theirs.field && ours.value != theirs.value {
			return false
		}
	}
	return true
}

// within tells whether the path is other, or lies inside it.
func (p overbridgePath) within(other overbridgePath) bool {
	return len(p) >= len(other) && p.overlaps(other)
}

// overbridgeSpell gives a step as Pulumi's own paths hold it.
func overbridgeSpell(step any) any {
	switch typed := step.(type) {
	case overbridgeKey:
		return string(typed)
	case overbridgeWildcard, overbridgeWhere:
		return "*"
	}
	return step
}

func overbridgeOverElements(step any) bool {
	_, selects := step.(overbridgeWhere)
	return selects || step == overbridgeEachElement
}

// overbridgeSelects tells whether step leads to a field or a map's entry of that name.
func overbridgeSelects(step any, name string) bool {
	switch typed := step.(type) {
	case string:
		return typed == name
	case overbridgeKey:
		return string(typed) == name
	}
	return step == overbridgeEachKey && name != overbridgeDefaultsKey
}

// overbridgeNames gives the names that step leads to in either of two objects.
func overbridgeNames(step any, one, other *structpb.Value) (names []string) {
	ours := overbridgeFields(one)
	for name := range ours {
		if overbridgeSelects(step, name) {
			names = append(names, name)
		}
	}
	for name := range overbridgeFields(other) {
		if _, listed := ours[name]; !listed && overbridgeSelects(step, name) {
			names = append(names, name)
		}
	}
	return names
}

// overbridgeAdmits tells whether an element is known to be among those that step leads to.
func overbridgeAdmits(step any, element *structpb.Value) bool {
	where, selects := step.(overbridgeWhere)
	if !selects {
		return true
	}
	text, isScalar := overbridgeSpelled(overbridgeFields(element)[where.field])
	return isScalar && text == where.value
}

// overbridgeSpelled gives a string, number or boolean as a selector writes it.
func overbridgeSpelled(v *structpb.Value) (text string, isScalar bool) {
	switch kind := overbridgeReveal(v).GetKind().(type) {
	case *structpb.Value_StringValue:
		return kind.StringValue, true
	case *structpb.Value_NumberValue:
		return strconv.FormatFloat(kind.NumberValue, 'f', -1, 64), true
	case *structpb.Value_BoolValue:
		return strconv.FormatBool(kind.BoolValue), true
	}
	return "", false
}

// overbridgeMayAdmit tells whether step selects an element, or might once the element's unknowns are known.
func overbridgeMayAdmit(step any, element *structpb.Value) bool {
	where, _ := step.(overbridgeWhere)
	return overbridgeAdmits(step, element) ||
		overbridgeIsUnknown(element) || overbridgeIsUnknown(overbridgeFields(element)[where.field])
}

// overbridgeIgnorePatterns is the ignoreChanges patterns, relative to some place in a value: below tags, the pattern
// tags.env is env.
type overbridgeIgnorePatterns []resource.PropertyPath

func overbridgeParseIgnores(patterns []string) overbridgeIgnorePatterns {
	var ignores overbridgeIgnorePatterns
	for _, pattern := range patterns {
		// The engine, too, passes over a pattern that it cannot read.
		if path, err := resource.ParsePropertyPath(pattern); err == nil && len(path) > 0 {
			ignores = append(ignores, path)
		}
	}
	return ignores
}

// below gives the patterns that go on through step.
func (ignores overbridgeIgnorePatterns) below(step any) overbridgeIgnorePatterns {
	var rest overbridgeIgnorePatterns
	for _, pattern := range ignores {
		if len(pattern) == 0 {
			rest = append(rest, pattern)
		} else if pattern[0] == "*" || pattern[0] == overbridgeSpell(step) {
			rest = append(rest, pattern[1:])
		}
	}
	return rest
}

// cover tells whether every value at path is ignored.
func (ignores overbridgeIgnorePatterns) cover(path overbridgePath) bool {
	for _, step := range path {
		ignores = ignores.below(step)
	}
	for _, pattern := range ignores {
		if len(pattern) == 0 {
			return true
		}
	}
	return false
}
