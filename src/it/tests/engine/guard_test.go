package engine

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// A guardCase deploys a program, edits it, and runs a command. {{NAME VALUE OPTIONS}} is a resource
// whose create overwrites the object of that name.
type guardCase struct {
	name, program string
	// What to do between the edit and the command.
	prepare func(s *stack, urn string)
	// If not up. URN is that of the resource "it".
	command string
	// The objects in the cloud afterwards, and how many deletes were skipped.
	cloud string
	skips int
	// Whether the cloud ends up empty without the guard.
	erases bool
	// Whether to try it on the Plugin Framework too.
	both bool
}

var overwriting = regexp.MustCompile(`\{\{(\S+) (\w+)((?:[^{}]|\{\w+\})*)\}\}`)

func taint(s *stack, urn string) { s.must("state", "taint", urn, "--yes") }

var guardCases = []guardCase{
	// It saves the object.
	{name: "edit", program: `it: {{KEY «a|b»}}`, cloud: "KEY", erases: true, skips: 1, both: true},
	{name: "replace", program: `it: {{KEY a}}`, command: "up --replace URN", cloud: "KEY", erases: true, skips: 1, both: true},
	{name: "taint", program: `it: {{KEY a}}`, prepare: taint, cloud: "KEY", erases: true, skips: 1},
	{name: "trigger", program: `it: {{KEY a replacementTrigger: «1|2»}}`, cloud: "KEY", erases: true, skips: 1},
	{name: "rename", program: `«old|new»: {{KEY a}}`, cloud: "KEY", erases: true, skips: 1, both: true},
	{name: "shift", program: `a: {{«A|B» a}}, b: {{«B|C» a}}«, c: {{C a}}|»`, cloud: "B C", erases: true, skips: 2},
	{name: "option-false", program: `it: {{KEY «a|b» deleteBeforeReplace: false}}`, cloud: "KEY", erases: true, skips: 1},
	{name: "one-of-two", program: `it: {{KEY a}}«, twin: {{KEY a dependsOn: ["${it}"]}}|»`, cloud: "KEY", erases: true, skips: 1, both: true},
	{
		name: "pending-delete", program: `it: {{KEY «a|b»}}`, cloud: "KEY", erases: true, skips: 1,
		prepare: func(s *stack, _ string) {
			program, err := os.ReadFile(filepath.Join(s.dir, "Pulumi.yaml"))
			check(s.t, err)
			s.write("cloud/user", "A file in the way of a folder makes the create fail.")
			s.write("Pulumi.yaml", strings.Replace(string(program), "resources: {",
				`resources: {bad: {type: demo:User, properties: {login: kim}, options: {dependsOn: ["${it}"]}}, `, 1))
			if _, err := s.run("up"); err == nil || !strings.Contains(string(s.must("stack", "export")), `"delete": true`) {
				s.t.Fatal("the run should fail and leave a pending delete: ", err)
			}
			s.write("Pulumi.yaml", string(program))
		},
	},
	{
		name: "secret-identity", program: `«old|new»: {type: demo:Secret, properties: {secretName: {fn::secret: CANARY}, plaintextValue: a}}`,
		cloud: "CANARY", erases: true, skips: 1,
	},

	// It never keeps what should go.
	{name: "destroy", program: `it: {{KEY a}}, twin: {{KEY a dependsOn: ["${it}"]}}`, command: "destroy --parallel 1", both: true},
	{name: "destroy-refresh", program: `it: {{KEY a}}`, command: "destroy --refresh"},
	{name: "destroy-run-program", program: `it: {{KEY a}}`, command: "destroy --refresh --run-program"},
	{name: "removed-under-refresh", program: `«it: {{KEY a}}, |»other: {{B a}}`, command: "up --refresh", cloud: "B", both: true},
	{name: "removed-under-refresh-run-program", program: `«it: {{KEY a}}, |»other: {{B a}}`, command: "up --refresh --run-program", cloud: "B"},
	{name: "new-identity", program: `it: {{«A|B» a}}`, cloud: "B", both: true},
	{name: "delete-first", program: `it: {{KEY «a|b» deleteBeforeReplace: true}}`, cloud: "KEY", both: true},
	{name: "delete-first-replace", program: `it: {{KEY a deleteBeforeReplace: true}}`, command: "up --replace URN", cloud: "KEY"},
	{name: "delete-first-taint", program: `it: {{KEY a deleteBeforeReplace: true}}`, prepare: taint, cloud: "KEY"},
	{name: "delete-first-trigger", program: `it: {{KEY a deleteBeforeReplace: true, replacementTrigger: «1|2»}}`, cloud: "KEY"},
	{
		name: "delete-first-replace-with", cloud: "B KEY",
		program: `b: {{B «a|b»  deleteBeforeReplace: true}}, it: {{KEY a deleteBeforeReplace: true, replaceWith: ["${b}"]}}`,
	},
	{
		name: "delete-first-by-the-engine", cloud: "kim",
		program: `it: {type: demo:User, properties: {login: kim, fullName: «a|b»},
			options: {replaceOnChanges: [fullName], deleteBeforeReplace: true}}`,
	},
	{
		name: "another-account", cloud: "B",
		program: `a: {type: pulumi:providers:demo, properties: {directory: cloud}},
			b: {type: pulumi:providers:demo, properties: {directory: elsewhere}},
			other: {{B a provider: "${a}"}}, it: {{KEY a provider: "${«a|b»}"}}`,
	},
}

func TestEraseGuard(t *testing.T) {
	for _, c := range guardCases {
		if c.erases {
			t.Run(c.name+"/without", func(t *testing.T) { c.run(t, plain, "Secret", "", 0) })
		}
		t.Run(c.name+"/with", func(t *testing.T) { c.run(t, guarded, "Secret", c.cloud, c.skips) })
		if c.both {
			t.Run(c.name+"/pf", func(t *testing.T) { c.run(t, guarded, "Token", c.cloud, c.skips) })
		}
	}
}

func (c guardCase) run(t *testing.T, b build, kind, cloud string, skips int) {
	t.Parallel()
	inputs := map[string]string{"Secret": "secretName: $1, plaintextValue: $2", "Token": "tokenName: $1, value: $2"}[kind]
	program := func(side string) string {
		return overwriting.ReplaceAllString(edits.ReplaceAllString(c.program, side),
			"{type: demo:"+kind+", properties: {"+inputs+"}, options: {$3}}")
	}
	urn := "urn:pulumi:dev::rig::demo:index/" + strings.ToLower(kind) + ":" + kind + "::it"

	s := newStack(t, b, program("$1"))
	s.deploy()
	s.program(program("$2"))
	if c.prepare != nil {
		c.prepare(s, urn)
	}
	command := strings.Fields(strings.ReplaceAll(cmp.Or(c.command, "up"), "URN", urn))
	output := string(s.must(append(command, "--yes", "--skip-preview")...))

	var objects []string
	for _, name := range strings.Fields(cloud) {
		objects = append(objects, "/"+name+".json")
	}
	s.expectCloud(objects...)
	_, diagnostics, _ := strings.Cut(output, "Diagnostics:")
	if got := strings.Count(diagnostics, "[delete-skipped]"); got != skips || strings.Contains(output, "CANARY") {
		t.Errorf("%d deletes should be skipped, and no secret shown:\n%s", skips, output)
	}
	if strings.Contains(string(s.must("stack", "export")), `"delete": true`) {
		t.Error("a delete is still pending")
	}
}
