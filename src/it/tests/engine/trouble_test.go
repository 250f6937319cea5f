package engine

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

// blocked starts an update whose Create waits at a named pipe. It gives the plugins' process ids, and a
// function that lets the Create go on.
func (s *stack) blocked() (cmd *exec.Cmd, output *bytes.Buffer, pids []string, release func()) {
	s.install("1.0.0", `echo $$ >>"$DEMO_CLOUD.pids"`)
	pipe := filepath.Join(s.dir, "cloud/secret/KEY.json")
	check(s.t, os.MkdirAll(filepath.Dir(pipe), 0o755))
	check(s.t, syscall.Mkfifo(pipe, 0o600))
	cmd, output = s.underRun("exec " + up + " --event-log events")
	if s.handsOver {
		cmd.Args = append(cmd.Args, "\xff")
	}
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
	for name, sign := range map[string]int{"from the terminal": -1, "to Overbridge alone": 1, "to a command handed over": -1} {
		t.Run(name, func(t *testing.T) {
			s := ownersStack(t, aSecret+`}, next: {type: demo:User, properties: {login: kim}, options: {dependsOn: ["${it}"]}}`, deleteRow)
			s.handsOver = strings.HasSuffix(name, "handed over")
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

func TestRunNamesItsStepsAndLeavesNoPluginWhenKilled(t *testing.T) {
	s := ownersStack(t, aSecret+"}", deleteRow)
	cmd, output, pids, _ := s.blocked()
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
	if !strings.Contains(output.String(), "the state lacks them:\n  create "+secretURN+"\n    fix:") {
		t.Errorf("the create should be named:\n%s", output)
	}
	check(t, os.Remove(filepath.Join(s.dir, "cloud/secret/KEY.json")))
	s.expectRun("create", "up")
}

func TestRunFinishesWhenItsCacheIsDeleted(t *testing.T) {
	s := ownersStack(t, aSecret+`}, late: {type: pulumi:providers:demo, options: {dependsOn: ["${it}"]}},
		next: {type: demo:User, properties: {login: kim}, options: {provider: "${late}"}}`, deleteRow)
	cache := filepath.Join(s.dir, "cache")
	s.env = []string{"OVERBRIDGE_CACHE=" + cache}
	cmd, output, _, release := s.blocked()
	check(t, os.Rename(cache, cache+".deleted"))
	release()
	if err := cmd.Wait(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	s.expectRun(nothing, "up")
	runs, err := os.ReadDir(filepath.Join(cache, "runs"))
	check(t, err)
	expect(t, "the run's folders", fmt.Sprint(len(runs)), "0")
}

// mounted runs a script with a small file system of its own at $DISK.
func (s *stack) mounted(options, script string) string {
	s.t.Helper()
	s.write("disk/.keep", "")
	cmd := s.command(cached, "unshare", "-rm", "sh", "-c",
		`export DISK=$PWD/disk; mount -t tmpfs -o `+options+` none disk && `+script)
	output, _ := cmd.CombinedOutput()
	return string(output)
}

func contains(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Fatalf("%q should be in:\n%s", part, text)
		}
	}
}

func TestRunFailsQuicklyOnAFullDisk(t *testing.T) {
	s := ownersStack(t, aSecret+"}")
	const fill = `cat /dev/zero >"$DISK/filler" 2>/dev/null`
	// It fills before Pulumi starts, and then between Pulumi's start and a provider's.
	s.write("deploy", fill+"; "+up+`; echo "first $?"; rm "$DISK/filler"; touch fills; `+up+"\n")
	s.install("1.0.0", "if [ -e fills ]; then "+fill+"; fi")
	text := s.mounted("size=400m", `OVERBRIDGE_CACHE=$DISK overbridge run -- sh deploy; echo "left: $(ls "$DISK/runs")."`)
	before, after, _ := strings.Cut(text, "first 2")
	contains(t, before, "cannot write to "+s.dir+"/disk/runs/")
	contains(t, after, "cannot write to "+s.dir+"/disk/runs/", "left: .")
	s.expectCloud()
}

func TestRunWorksOrRefusesWithAnAwkwardCache(t *testing.T) {
	s := ownersStack(t, aSecret+"}")
	s.must("up", "--yes", "--skip-preview")
	replace := "overbridge run -- " + up + " --replace " + secretURN + `; echo "status $?"`
	contains(t, s.mounted("noexec", "OVERBRIDGE_CACHE=$DISK "+replace), "[delete-skipped]", "status 0")
	contains(t, s.mounted("exec", "OVERBRIDGE_CACHE=$DISK/a:b "+replace), "[delete-skipped]", "status 0")
	contains(t, s.mounted("noexec", "TMPDIR=$DISK OVERBRIDGE_CACHE=$DISK "+replace),
		s.dir+"/disk: error: Cannot use it: its file system lets no program run", "status 2")
	s.expectCloud("secret/KEY")
}

// Each object but the one that goes is a named pipe, so that its Read never answers.
func TestRunWaitsOnceForAServerThatStopsAnsweringReads(t *testing.T) {
	secrets := func(prefix string) (program string) {
		for i := range 6 {
			program += fmt.Sprintf("%s%d: {type: demo:Secret, properties: {secretName: K%d, plaintextValue: v}}, ", prefix, i, i)
		}
		return program
	}
	s := ownersStack(t, secrets("a")+secrets("b"))
	s.must("up", "--yes", "--skip-preview", "--parallel", "1")
	for i := range 6 {
		object := filepath.Join(s.dir, fmt.Sprintf("cloud/secret/K%d.json", i))
		check(t, errors.Join(os.Remove(object), syscall.Mkfifo(object, 0o600)))
	}
	s.program(secrets("a"))
	text := s.expectStatus(1, up+" --parallel 1", "[object-unconfirmed]")
	// The steps are in turn, and Pulumi says how many seconds each took.
	if slow := regexp.MustCompile(`deleted \([1-9]\d+s\)`).FindAllString(text, -1); len(slow) != 1 {
		t.Errorf("only the first delete should wait for the deadline:\n%s", text)
	}
}

func TestRunGivesTheCommandWhatItWouldHaveAlone(t *testing.T) {
	s := ownersStack(t, aSecret+"}")
	s.must("up", "--yes", "--skip-preview")
	s.write("deploy", `set -e
		export JAVA_TOOL_OPTIONS=-XX:+UseG1GC
		overbridge run -- pulumi stack import --file <(pulumi stack export)
		echo typed | overbridge run -- sh -c 'read -r line; echo "$line $JAVA_TOOL_OPTIONS" >&7; printf %s "$1" >bytes
			env | grep -i "^overbridge_[kh]" >&7; `+up+` --replace "**::it"; exit 9' sh $'a\xffb' 7>seven || echo "status $?"
		OVERBRIDGE_OPTS=-XX:NoSuchOption overbridge run -- pulumi version || echo "no start $?"`)
	output, err := s.command(cached, "bash", "deploy").CombinedOutput()
	contains(t, string(output), "Import complete", "[delete-skipped]", "status 9", "no start 2")
	check(t, err)
	for file, want := range map[string]string{"seven": "typed -XX:+UseG1GC\n", "bytes": "a\xffb"} {
		got, err := os.ReadFile(filepath.Join(s.dir, file))
		check(t, err)
		expect(t, file, string(got), want)
	}
}
