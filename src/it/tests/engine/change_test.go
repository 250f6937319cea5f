package engine

import (
	"cmp"
	"flag"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const (
	nothing     = ""
	update      = "update"
	createFirst = "create-replacement, replace, delete-replaced"
	deleteFirst = "delete-replaced, replace, create-replacement"
)

// A change deploys a program, edits it and deploys again: once without the table and once with it.
type change struct {
	name string
	// The entries of the program's resources, in YAML's flow style. «a|b» is a before the edit and b after.
	program string
	// A text in the cloud's objects, and what somebody turns it into before the edit.
	drift []string
	// Whether to refresh before the edit.
	refresh bool
	// Whether, with the table, there is no step before that refresh either.
	steady bool
	// Arguments of the second preview and up.
	args []string
	// A variable of the environment, as NAME=VALUE. It may have an edit too.
	env string
	// Whether it needs a stack of its own: it names a URN or a provider, or run reports an erasure.
	alone bool
	// The build with the table, if not muxed.
	build build
	// A build of a single kind that must behave as the muxed one does.
	also          build
	without, with outcome
}

type outcome struct {
	steps string
	// The paths that the preview names as the causes of replacement.
	blamed string
	// Part of the error, when up fails.
	fails string
	// See expectCloud.
	cloud []string
}

func holds(patterns ...string) []string { return patterns }

var edits = regexp.MustCompile(`«(.*?)\|(.*?)»`)

// A trial is a change on one build, and what should come of it.
type trial struct {
	change
	want outcome
	// Its place in a stack that several trials share, or "" in a stack of its own.
	slot slot
}

// The trials of a batch deploy together, as starting Pulumi costs far more than a resource does.
type batch struct {
	build  build
	trials []trial
}

func TestChanges(t *testing.T) {
	// A case that -run selects gets a stack of its own, and its own name.
	selects := strings.Contains(flag.Lookup("test.run").Value.String(), "/")
	batches := map[string]batch{}
	add := func(c change, side string, b build, want outcome) {
		if better, ok := betterUnderRun[c.name]; ok && isRelayed(b) {
			want = better
		}
		name, place := c.name+"/"+side, slot("")
		if !selects && !c.alone && c.args == nil && want.fails == "" {
			name = c.procedure(b) + "/" + side
			place = newSlot(len(batches[name].trials))
		}
		batches[name] = batch{b, append(batches[name].trials, trial{c, want, place})}
	}
	for _, c := range append(onBothFrameworks(twinChanges), changes...) {
		add(c, "without", plain, c.without)
		add(c, "with", cmp.Or(c.build, muxed), c.with)
		// Where run has the plain plugin, this would only repeat the trial above.
		if c.also != "" && relay != "plain" {
			add(c, string(c.also), c.also, c.with)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(batches)) {
		t.Run(name, batches[name].run)
	}
}

// procedure is the same for changes that take the same commands, and so can share them.
func (c change) procedure(b build) string {
	words := []string{"shared", string(b)}
	if c.steady && b != plain {
		words = append(words, "steady")
	}
	if c.refresh {
		words = append(words, "refresh")
	}
	return strings.Join(append(words, strings.Fields(c.env)...), "-")
}

func (b batch) run(t *testing.T) {
	t.Parallel()
	first := b.trials[0]
	s := newStack(t, b.build, b.program(t, "$1"))
	s.env = strings.Fields(edits.ReplaceAllString(first.env, "$1"))
	if len(b.trials) == 1 {
		s.deploy()
	} else {
		s.must("up", "--yes", "--skip-preview") // So that overbridge run sees the creates too.
	}
	if first.steady && b.build != plain {
		s.expectRun(nothing, "up")
	}
	for _, c := range b.trials {
		if c.drift != nil {
			c.slot.in(s, t).drift(c.drift[0], c.drift[1])
		}
	}
	if first.refresh {
		s.must("refresh", "--yes", "--skip-preview")
	}
	s.program(b.program(t, "$2"))
	s.env = strings.Fields(edits.ReplaceAllString(first.env, "$2"))

	previewed, output := s.preview(first.args...)
	b.save(s, output)
	done, err := s.run("up", first.args...)
	if first.want.fails == "" {
		check(t, err)
	} else if err == nil || !strings.Contains(err.Error(), first.want.fails) {
		t.Errorf("up should fail with %q, and gave: %v", first.want.fails, err)
	}
	for _, c := range b.trials {
		t.Run(c.name, func(t *testing.T) { c.expect(c.slot.in(s, t), c.slot.steps(previewed), c.slot.steps(done)) })
	}
}

// program takes "$1" for the program before the edit, and "$2" for the one after.
func (b batch) program(t *testing.T, side string) string {
	var parts []string
	for _, c := range b.trials {
		parts = append(parts, c.slot.resources(t, edits.ReplaceAllString(c.program, side)))
	}
	return strings.Join(parts, ",\n  ")
}

func (c trial) expect(s *stack, previewed, done steps) {
	expect(s.t, "preview", previewed.String(), c.want.steps)
	expect(s.t, "blamed", previewed.blamed(), c.want.blamed)
	begun := c.want.steps
	if c.want.fails != "" {
		begun, _, _ = strings.Cut(begun, ",") // The first step is the one that fails.
	}
	expect(s.t, "up", done.String(), begun)
	s.expectCloud(c.want.cloud...)
}
