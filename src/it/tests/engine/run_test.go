package engine

import (
	"archive/tar"
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

// There is no such build, so the PATH has no plugin. These stacks have the plain one in Pulumi's cache.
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

func TestRunStopsWhereAProviderGoesRoundIt(t *testing.T) {
	s := ownersStack(t, aSecret+"}", deleteRow)
	s.expectStatus(2, "PATH='"+plain.bin()+"':$PATH "+up, "the command itself put", "[plugin-not-relayed]")

	program, err := os.ReadFile(filepath.Join(s.dir, "Pulumi.yaml"))
	check(t, err)
	s.write("Pulumi.yaml", string(program)+"plugins: {providers: [{name: demo, path: '"+plain.bin()+"'}]}\n")
	s.expectStatus(2, up, "It has a row", "under plugins.providers")
	s.expectCloud()

	s.table("demo_token: {deleteBeforeReplace: true}")
	s.expectStatus(0, up, "would go unnoticed")
	s.expectCloud("secret/KEY")
}

func TestRunGivesEachVersionItsPluginAndKeepsADownload(t *testing.T) {
	var archive bytes.Buffer
	zipped := gzip.NewWriter(&archive)
	files := tar.NewWriter(zipped)
	script := plugin("export DEMO_CLOUD=$DEMO_CLOUD-2")
	check(t, files.WriteHeader(&tar.Header{Name: "pulumi-resource-demo", Mode: 0o755, Size: int64(len(script))}))
	_, err := files.Write([]byte(script))
	check(t, errors.Join(err, files.Close(), zipped.Close()))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(archive.Bytes()) }))
	t.Cleanup(server.Close)

	s := ownersStack(t, "", deleteRow)
	s.env = []string{"PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION=false"}
	source := "pluginDownloadURL: '" + server.URL + "'"
	s.program(aSecret + ", options: {version: 2.0.0, " + source + "}}")
	s.expectStatus(0, up+" && "+up+" --replace "+secretURN+" && test -f cloud-2/secret/KEY.json", "created replacement")
	s.expectCloud()
	kept, err := os.ReadFile(filepath.Join(s.dir, "home/plugins/resource-demo-v2.0.0/pulumi-resource-demo"))
	check(t, err)
	expect(t, "the cached plugin", string(kept), script)

	// Each version acts on a cloud of its own. The old object goes through the old plugin.
	s.table(identityRow)
	s.program(`new` + aSecret[2:] + ", options: {version: 1.0.0}}")
	s.expectStatus(0, up+" && test -f cloud/secret/KEY.json")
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

// blocked starts an update whose Create waits at a named pipe. It gives the plugins' process ids, and a
// function that lets the Create go on.
func (s *stack) blocked() (cmd *exec.Cmd, output *bytes.Buffer, pids []string, release func()) {
	s.install("1.0.0", `echo $$ >>"$DEMO_CLOUD.pids"`)
	pipe := filepath.Join(s.dir, "cloud/secret/KEY.json")
	check(s.t, os.MkdirAll(filepath.Dir(pipe), 0o755))
	check(s.t, syscall.Mkfifo(pipe, 0o600))
	cmd, output = s.underRun("exec " + up + " --event-log events")
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	check(s.t, cmd.Start())
	s.t.Cleanup(func() { _ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) })
	s.await("the create begins", func() bool { return s.holds("events", `"op":"create","urn":"`+secretURN) })
	time.Sleep(time.Second)
	text, err := os.ReadFile(filepath.Join(s.dir, "cloud.pids"))
	check(s.t, err)
	return cmd, output, strings.Fields(string(text)), func() {
		content, err := os.ReadFile(pipe)
		check(s.t, err)
		// The plugin may be about to read the object, or already waiting to.
		late, err := os.OpenFile(pipe, os.O_RDWR, 0)
		check(s.t, err)
		s.write("object", string(content))
		check(s.t, os.Rename(filepath.Join(s.dir, "object"), pipe))
		time.Sleep(time.Second)
		_, err = late.Write(content)
		check(s.t, errors.Join(err, late.Close()))
	}
}

func (s *stack) holds(file, part string) bool {
	content, _ := os.ReadFile(filepath.Join(s.dir, file))
	return bytes.Contains(content, []byte(part))
}

func (s *stack) await(what string, happened func() bool) {
	s.t.Helper()
	for deadline := time.Now().Add(3 * time.Minute); !happened(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			s.t.Fatal("waited in vain until " + what)
		}
	}
}

// A second interrupt would make Pulumi quit at once, and lose the step.
func TestRunPassesOnOneInterrupt(t *testing.T) {
	// A background job ignores SIGINT, and would hand that down.
	heard := make(chan os.Signal, 1)
	signal.Notify(heard, os.Interrupt)
	t.Cleanup(func() { signal.Stop(heard) })
	for name, sign := range map[string]int{"from the terminal": -1, "to Overbridge alone": 1} {
		t.Run(name, func(t *testing.T) {
			s := ownersStack(t, aSecret+`}, next: {type: demo:User, properties: {login: kim}, options: {dependsOn: ["${it}"]}}`, deleteRow)
			cmd, output, _, release := s.blocked()
			check(t, syscall.Kill(sign*cmd.Process.Pid, syscall.SIGINT))
			s.await("Pulumi cancels", func() bool { return s.holds("events", "^C received; cancelling") })
			time.Sleep(time.Second)
			release()
			if err := cmd.Wait(); err == nil || s.holds("events", "^C received; terminating") {
				t.Errorf("it should be cancelled, gently:\n%s", output)
			}
			s.expectRun("create next", "up")
		})
	}
}

func TestRunLeavesNoPluginWhenKilled(t *testing.T) {
	s := ownersStack(t, aSecret+"}", deleteRow)
	cmd, _, pids, _ := s.blocked()
	run := fmt.Sprintf("overbridge-%d-*", cmd.Process.Pid)
	folders := func() []string {
		cache, err := os.UserCacheDir()
		check(t, err)
		found, err := filepath.Glob(filepath.Join(cmp.Or(os.Getenv("OVERBRIDGE_CACHE"), cache+"/overbridge"), "runs", run))
		check(t, err)
		return found
	}
	expect(t, "the run's folders", fmt.Sprint(len(folders())), "1")
	check(t, cmd.Process.Kill())
	_ = cmd.Wait() // It ends when Pulumi has closed the streams.
	s.await("the plugins have ended, and the run's folder is gone", func() bool {
		return len(folders()) == 0 && !slices.ContainsFunc(pids, func(pid string) bool {
			_, err := os.Readlink("/proc/" + pid + "/exe")
			return err == nil
		})
	})
	check(t, os.Remove(filepath.Join(s.dir, "cloud/secret/KEY.json")))
	s.expectRun("create", "up")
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

	// This host does not say which plugins the program needs, so Pulumi would download one in mid-run.
	check(t, os.RemoveAll(filepath.Join(s.dir, "home/plugins")))
	s.expectStatus(2, quick+"pulumi stack init new && "+up, "download it in mid-run", "pulumi plugin install resource demo")
}
