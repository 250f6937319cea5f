package engine

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// There is no such build, so the PATH has only Pulumi and its hosts. These stacks have the plain one in Pulumi's cache.
const cached build = "cached"

const (
	aSecret     = `it: {type: demo:Secret, properties: {secretName: KEY, plaintextValue: {fn::secret: CANARY}}`
	deleteRow   = "demo_secret: {deleteBeforeReplace: true}"
	identityRow = "demo_secret: {identity: [secret_name]}"
	up          = "pulumi up --yes --skip-preview"
)

func ownersStack(t *testing.T, resources string, rows ...string) *stack {
	t.Parallel()
	s := newStack(t, cached, resources)
	s.install("1.0.0", "")
	s.table(rows...)
	return s
}

func (s *stack) table(rows ...string) {
	if len(rows) > 0 {
		s.write("overrides.yaml", "version: 1\nresources:\n  "+strings.Join(rows, "\n  ")+"\n")
	}
}

func plugin(prelude string) string {
	return fmt.Sprintf("#!/bin/sh\n%s\nexec '%s/pulumi-resource-demo' \"$@\"\n", prelude, plain.bin())
}

// install puts a version in the cache: a script that runs prelude, and then the plain plugin.
func (s *stack) install(version, prelude string) {
	name := "home/plugins/resource-demo-v" + version + "/pulumi-resource-demo"
	s.write(name, plugin(prelude))
	check(s.t, os.Chmod(filepath.Join(s.dir, name), 0o700))
}

// underRun gives a script under overbridge run, which is yet to start.
func (s *stack) underRun(script string) (*exec.Cmd, *bytes.Buffer) {
	cmd := s.command(cached, "overbridge", "run", "--", "sh", "-c", script)
	var output bytes.Buffer
	cmd.Stdout, cmd.Stderr = &output, &output
	return cmd, &output
}

// expectStatus runs a script under overbridge run, and gives all that was printed.
func (s *stack) expectStatus(want int, script string, parts ...string) string {
	s.t.Helper()
	cmd, output := s.underRun(script)
	_ = cmd.Run()
	text := output.String()
	missing := func(part string) bool { return !strings.Contains(text, part) }
	if got := cmd.ProcessState.ExitCode(); got != want || slices.ContainsFunc(parts, missing) || !missing("CANARY") {
		s.t.Fatalf("%s should exit %d and print %q, and no secret. It exited %d:\n%s", script, want, parts, got, text)
	}
	return text
}

func TestRunDeletesFirstWhereNoProviderIsAsked(t *testing.T) {
	s := ownersStack(t, twoProviders+aSecret+`, options: {provider: "${a}"}}`, deleteRow)
	s.must("up", "--yes", "--skip-preview")
	s.expectStatus(0, up+" --replace "+secretURN+" && pulumi state taint --yes "+secretURN+" && "+up)
	s.expectCloud("secret/KEY")

	s.program(twoProviders + aSecret + `, options: {provider: "${b}"}}`)
	output, err := s.command(cached, "overbridge", "run", "pulumi", "preview", "--json", "--show-replacement-steps").Output()
	check(t, err)
	var preview struct {
		Steps       steps
		Diagnostics []any
	}
	check(t, json.Unmarshal(output, &preview))
	expect(t, "preview", preview.Steps.ofDemo().String(), deleteFirst)
	expect(t, "diagnostics", fmt.Sprint(preview.Diagnostics), "[]")
	s.expectStatus(0, up)
	s.expectCloud("secret/KEY")
}

func TestRunLeavesTheProgramsOptionAndStillKeepsTheObject(t *testing.T) {
	s := ownersStack(t, aSecret+`, options: {deleteBeforeReplace: false}}`, deleteRow)
	s.must("up", "--yes", "--skip-preview")
	s.expectStatus(0, up+" --replace "+secretURN, "created replacement", "[delete-skipped]")
	s.expectCloud("secret/KEY")
}

func TestRunAppliesTheOtherKeys(t *testing.T) {
	const program = `
		wall: {type: demo:Firewall, properties: {rules: [{port: «80|81»}]}},
		gate: {type: demo:Gateway, properties: {gatewayName: public, description: «a|b», listeners: [{port: 80}]}},
		week: {type: demo:Schedule, properties: {timeZone: «UTC|CET», shifts: [{user: kim}]}},
		web: {type: demo:Machine, properties: {machineName: web, image: stable}}`
	s := ownersStack(t, edits.ReplaceAllString(program, "$1"),
		"demo_firewall: {forceNew: [rule.port], identity: [name], deleteBeforeReplace: {when: clash}}",
		"demo_gateway: {forceNew: [listener.port, region]}",
		"demo_schedule: {ignoreWhenUnset: [teams, shift.color]}",
		"demo_machine: {ignoreDrift: [image]}")
	s.must("up", "--yes", "--skip-preview")
	s.program(edits.ReplaceAllString(program, "$2"))
	text := s.expectStatus(0, "pulumi refresh --yes --skip-preview && "+up, "~ 2 updated", "+-1 replaced", "2 unchanged")
	if strings.Index(text, "created replacement") > strings.Index(text, "deleted original") {
		t.Errorf("the firewall gets a new name, so it should be created first:\n%s", text)
	}
	s.expectCloud(`"port":81`, `"description":"b"`, `build-7`, `CET & "teams":["ops"] & color of kim`)
}

func TestRunGuardsAcrossEqualProvidersForOneDeployment(t *testing.T) {
	const providers = `a: {type: pulumi:providers:demo, properties: {directory: cloud}},
		b: {type: pulumi:providers:demo, properties: {directory: cloud}},
		c: {type: pulumi:providers:demo, properties: {directory: elsewhere}}, `
	s := ownersStack(t, providers+`old`+aSecret[2:]+`, options: {provider: "${a}"}}`)
	s.must("up", "--yes", "--skip-preview")
	s.program(providers + aSecret + `, options: {provider: "${b}"}}`)
	s.expectStatus(0, up, "[delete-skipped]")
	s.expectCloud("secret/KEY")

	s.program(providers + aSecret + `, options: {provider: "${c}"}}`)
	s.expectStatus(0, up+" && test -f elsewhere/secret/KEY.json && pulumi destroy --yes && test ! -e elsewhere/secret/KEY.json")
	s.expectCloud()
}

// The two providers differ in their settings, and reach one cloud. So the delete goes through.
func TestRunMendsAcrossConfigurations(t *testing.T) {
	const program = `a: {type: pulumi:providers:demo, properties: {directory: cloud}},
		b: {type: pulumi:providers:demo, properties: {directory: ./cloud}},
		«old|it»: {type: demo:Secret, properties: {secretName: KEY, plaintextValue: {fn::secret: CANARY}}, options: {provider: "${«a|b»}"}}`
	s := ownersStack(t, edits.ReplaceAllString(program, "$1"))
	s.must("up", "--yes", "--skip-preview")
	s.program(edits.ReplaceAllString(program, "$2"))
	s.expectStatus(1, up, "erased the object of "+secretURN, "[object-restored]")
	s.expectCloud("secret/KEY")
}

func TestRunStopsAtABadRowBeforeAnyStep(t *testing.T) {
	s := ownersStack(t, aSecret+"}", "demo_token: {forceNew: [valeu]}", "other_thing: {deleteBeforeReplace: true}")
	s.expectStatus(2, up, "overrides.yaml:3:", "Did you mean value?")
	s.expectCloud()

	s.table(deleteRow, "other_thing: {deleteBeforeReplace: true}")
	s.expectStatus(0, up, "other_thing fits none of the providers")
	s.table("dmeo_secret: {deleteBeforeReplace: true}")
	s.expectStatus(2, "pulumi destroy --yes --skip-preview", "Did you mean demo_secret?")
	s.expectCloud("secret/KEY")
}

func TestRunLeavesNoTrace(t *testing.T) {
	s := ownersStack(t, aSecret+"}", deleteRow)
	s.install("1.0.0", `echo "$PULUMI_HOME $PATH ${LC_ALL:-none} $version $LATE" >>"$DEMO_CLOUD.seen"`)
	s.env = []string{"LC_ALL=POSIX", "version=mine"} // The launcher sets both.
	s.expectStatus(0, "pulumi preview")              // Fills the cache of schemas.
	check(t, os.Remove(filepath.Join(s.dir, "cloud.seen")))

	text := s.expectStatus(7, "pulumi stack init other && LATE=set "+up+" && exit 7")
	if strings.Contains(text, "warning") {
		t.Errorf("there should be no warning:\n%s", text)
	}
	seen, err := os.ReadFile(filepath.Join(s.dir, "cloud.seen"))
	check(t, err)
	want := fmt.Sprintf("%s/home %s:%s POSIX mine set\n", s.dir, cached.bin(), os.Getenv("PATH"))
	expect(t, "the plugins' environment", strings.ReplaceAll(string(seen), want, ""), "")
	expect(t, "the selected stack", string(s.must("stack", "--show-name")), "other\n")
	s.expectRun(nothing, "up")
	check(t, filepath.WalkDir(s.dir, func(file string, entry fs.DirEntry, err error) error {
		content, _ := os.ReadFile(file)
		if entry != nil && entry.Type()&fs.ModeSymlink != 0 || bytes.Contains(content, []byte("/runs/overbridge-")) {
			t.Errorf("%s is a trace of the run", file)
		}
		return err
	}))
}

func TestRunWithAJavaProgram(t *testing.T) {
	s := ownersStack(t, "", deleteRow)
	check(t, os.CopyFS(s.dir, os.DirFS("java")))
	if output, err := s.command(cached, "mvn", "-B", "-q", "package").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	s.write("Pulumi.yaml", "name: rig\nruntime: {name: java, options: {binary: target/program-1.jar}}\n")
	const urn = "'urn:pulumi:dev::rig::rig:index:App$demo:index/secret:Secret::it'"
	const quick = "export JDK_JAVA_OPTIONS=-XX:TieredStopAtLevel=1 VALUE=v; "
	s.expectStatus(0, quick+up+" && "+up+" --replace "+urn, "created replacement")
	s.expectCloud("secret/KEY")

	// This host does not say which plugins the program needs, so Pulumi downloads one in mid-run.
	s.serveDownloads()
	s.emptyCache()
	s.expectStatus(0, quick+"pulumi stack init new && "+up+" && "+up+" --replace '**::it'", "deleted original")
}

// On some engines the retry deletes the old copy again, after it has created the new one.
func TestRunKeepsTheObjectOfARetryAfterDeletingFirst(t *testing.T) {
	const machines = `other: {type: demo:Machine, properties: {machineName: other, volumeIds: [held]}},
		it: {type: demo:Machine, properties: {machineName: web, bootScript: %s, volumeIds: [%s]}}`
	s := ownersStack(t, fmt.Sprintf(machines, "a", "own"),
		"demo_machine: {identity: [machine_name], deleteBeforeReplace: {when: clash}}")
	s.must("up", "--yes", "--skip-preview")
	s.program(fmt.Sprintf(machines, "b", "held"))
	s.expectStatus(0, "! "+up, "volume held is attached")
	s.expectCloud("machine/other")
	s.program(fmt.Sprintf(machines, "b", "own"))
	s.expectStatus(0, up)
	s.expectCloud("machine/other", `machine/web & "b"`)
}
