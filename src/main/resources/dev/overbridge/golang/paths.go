package main

import (
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
)

// overbridgePath leads from a resource's inputs to some of its values. A step is a field's name, an
// overbridgeKey or an overbridgeWildcard. Paths that a provider reports also have list indexes.
type overbridgePath []any

// overbridgeKey is one key of a map.
type overbridgeKey string

// overbridgeWhere is the elements of a list in which a field has a value, spelled as text.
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

// overlaps tells whether the two paths meet: they are equal, or one lies inside the other.
func (p overbridgePath) overlaps(other overbridgePath) bool {
	for i := 0; i < len(p) && i < len(other); i++ {
		a, b := overbridgeSpell(p[i]), overbridgeSpell(other[i])
		if a != b && a != "*" && b != "*" {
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
	case overbridgeWildcard:
		return "*"
	}
	return step
}

// overbridgeIgnores holds what is left of the ignoreChanges patterns at some depth of a value.
type overbridgeIgnores []resource.PropertyPath

func overbridgeParseIgnores(patterns []string) overbridgeIgnores {
	var ignores overbridgeIgnores
	for _, pattern := range patterns {
		// The engine, too, passes over a pattern that it cannot read.
		if path, err := resource.ParsePropertyPath(pattern); err == nil && len(path) > 0 {
			ignores = append(ignores, path)
		}
	}
	return ignores
}

// below gives the patterns that go on through step.
func (ignores overbridgeIgnores) below(step any) overbridgeIgnores {
	var rest overbridgeIgnores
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
func (ignores overbridgeIgnores) cover(path overbridgePath) bool {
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
