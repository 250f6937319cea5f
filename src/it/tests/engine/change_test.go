package engine

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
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

func TestChanges(t *testing.T) {
	for _, c := range append(onBothFrameworks(twinChanges), changes...) {
		t.Run(c.name+"/without", func(t *testing.T) { c.run(t, plain, c.without) })
		t.Run(c.name+"/with", func(t *testing.T) { c.run(t, cmp.Or(c.build, muxed), c.with) })
		if c.also != "" {
			t.Run(c.name+"/"+string(c.also), func(t *testing.T) { c.run(t, c.also, c.with) })
		}
	}
}

func (c change) run(t *testing.T, b build, want outcome) {
	t.Parallel()
	if better, ok := betterUnderRun[c.name]; ok && isRelayed(b) {
		want = better
	}
	s := newStack(t, b, edits.ReplaceAllString(c.program, "$1"))
	s.env = strings.Fields(edits.ReplaceAllString(c.env, "$1"))
	s.must("up", "--yes", "--skip-preview")
	if c.steady && b != plain {
		s.expectRun(nothing, "up")
	}
	if c.drift != nil {
		s.drift(c.drift[0], c.drift[1])
	}
	if c.refresh {
		s.must("refresh", "--yes", "--skip-preview")
	}
	s.program(edits.ReplaceAllString(c.program, "$2"))
	s.env = strings.Fields(edits.ReplaceAllString(c.env, "$2"))

	previewed, output := s.preview(c.args...)
	c.save(s, output)
	expect(t, "preview", previewed.String(), want.steps)
	expect(t, "blamed", previewed.blamed(), want.blamed)

	done, err := s.run("up", c.args...)
	if want.fails == "" {
		check(t, err)
	} else if err == nil || !strings.Contains(err.Error(), want.fails) {
		t.Errorf("up should fail with %q, and gave: %v", want.fails, err)
	}
	if want.fails != "" {
		want.steps, _, _ = strings.Cut(want.steps, ",") // The first step is the one that fails.
	}
	expect(t, "up", done.String(), want.steps)
	s.expectCloud(want.cloud...)
}

// save keeps what the engine wrote under $RIG_SAVE/CASE/{without,with}, when that is set.
func (c change) save(s *stack, preview []byte) {
	side := map[build]string{plain: "without", muxed: "with", noisy: "with"}[s.build]
	if os.Getenv("RIG_SAVE") == "" || side == "" {
		return
	}
	program, err := os.ReadFile(filepath.Join(s.dir, "Pulumi.yaml"))
	check(s.t, err)
	table, err := os.ReadFile(filepath.Join(os.Getenv("RIG_WORK"), string(cmp.Or(c.build, muxed)), "provider", "overrides.yaml"))
	check(s.t, err)
	dir := filepath.Join(os.Getenv("RIG_SAVE"), c.name, side)
	check(s.t, os.MkdirAll(dir, 0o755))
	for name, content := range map[string][]byte{
		"Pulumi.yaml":        program,
		"overrides.yaml":     table,
		"environment":        []byte(strings.Join(s.env, "\n")),
		"stack.json":         s.must("stack", "export"),
		"preview.json":       s.must(append([]string{"preview", "--json"}, c.args...)...),
		"preview-steps.json": preview,
	} {
		check(s.t, os.WriteFile(filepath.Join(dir, name), content, 0o644))
	}
}
