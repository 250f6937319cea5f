package engine

import (
	"os"
	"path/filepath"
	"slices"
)

// With RIG_RELAY set, each case that has a table runs under overbridge run with that table. "plain" uses
// the plugin that was built without Overbridge, and "built" the one that has the Go file as well.
var relay = os.Getenv("RIG_RELAY")

func isRelayed(b build) bool { return relay != "" && b != plain && b != cached }

// launcher gives the plugin to use, and the words that come before a command of Pulumi's.
func (s *stack) launcher(command string) (build, []string) {
	if !isRelayed(s.build) || !slices.Contains([]string{"up", "preview", "refresh", "destroy"}, command) {
		return s.build, []string{"pulumi"}
	}
	b, table := s.build, s.build.table()
	if relay == "plain" {
		b = plain
	}
	// The Go file does not stop for data, and some cases replace a repository or a zone.
	return b, []string{"overbridge", "run", "--allow", "*", "--table", table, "--", "pulumi"}
}

func (b build) table() string { return filepath.Join(b.bin(), "..", "provider", "overrides.yaml") }

// The cases in which run does not give what the Go file gives.
var betterUnderRun = map[string]outcome{
	"replace-flag":    {steps: deleteFirst, blamed: "id", cloud: holds(`secret/KEY`)},
	"provider-switch": {steps: deleteFirst, blamed: "provider", cloud: holds(`secret/KEY`)},
}

func init() {
	// Only a patched schema has the mark that the provider's noise sets off.
	if relay == "plain" {
		betterUnderRun["pf-mark-on-computed-input"] = outcome{steps: update, cloud: holds(`"new"`)}
	}
}
