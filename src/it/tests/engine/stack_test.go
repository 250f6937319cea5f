// Package engine runs programs through the real Pulumi CLI against builds of the demo provider.
package engine

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// A build is a folder under $RIG_WORK whose bin holds pulumi-resource-demo.
type build string

const (
	plain   build = "plain" // Without Overbridge.
	muxed   build = "muxed"
	sdkv2   build = "sdkv2"   // Only the SDKv2 resources, served through that kind's MainWithOverrides.
	pf      build = "pf"      // Likewise for the Plugin Framework.
	noisy   build = "noisy"   // As muxed, with the table noisy.yaml.
	guarded build = "guarded" // Likewise with guarded.yaml.
)

func (b build) bin() string {
	if b == cached {
		return os.Getenv("RIG_PULUMI")
	}
	return filepath.Join(os.Getenv("RIG_WORK"), string(b), "bin")
}

// A stack has a project, a file backend and a cloud of its own.
type stack struct {
	t     *testing.T
	dir   string
	build build
	// What copyEmptyStack adds to the environment.
	backendEnv []string
	// More of the environment, as NAME=VALUE.
	env []string
	// Whether blocked gives an argument that only the launcher can pass on.
	handsOver bool
}

func newStack(t *testing.T, b build, resources string) *stack {
	s := &stack{t: t, dir: t.TempDir(), build: b}
	s.program(resources)
	if b == cached {
		// The tests of overbridge run begin as an owner does: with a passphrase, and a selected stack.
		s.must("stack", "init", "dev")
	} else {
		s.copyEmptyStack()
	}
	return s
}

func (s *stack) program(resources string) {
	s.write("Pulumi.yaml", "name: rig\nruntime: yaml\nresources: {"+strings.ReplaceAll(resources, "\t", "  ")+"}\n")
}

func (s *stack) write(name, content string) {
	s.t.Helper()
	file := filepath.Join(s.dir, name)
	check(s.t, os.MkdirAll(filepath.Dir(file), 0o755))
	check(s.t, os.WriteFile(file, []byte(content), 0o600))
}

// drift rewrites a text in the cloud's objects.
func (s *stack) drift(from, to string) {
	s.t.Helper()
	files, err := filepath.Glob(filepath.Join(s.dir, "cloud", "*", "*.json"))
	check(s.t, err)
	for _, file := range files {
		content, err := os.ReadFile(file)
		check(s.t, err)
		if !bytes.Contains(content, []byte(from)) {
			s.t.Fatalf("%s is not in %s", from, content)
		}
		check(s.t, os.WriteFile(file, bytes.ReplaceAll(content, []byte(from), []byte(to)), 0o600))
	}
}

// command has the stack's folder and environment, and the plugin of a build on its PATH.
func (s *stack) command(b build, words ...string) *exec.Cmd {
	if b == cached && words[0] == "pulumi" {
		words[0] = filepath.Join(b.bin(), "pulumi")
	}
	cmd := exec.Command(words[0], words[1:]...)
	cmd.Dir = s.dir
	cmd.Env = append(slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "PULUMI_") }),
		"PATH="+b.bin()+string(os.PathListSeparator)+os.Getenv("PATH"),
		"DEMO_CLOUD="+filepath.Join(s.dir, "cloud"),
		"PULUMI_BACKEND_URL=file://"+s.dir,
		"PULUMI_HOME="+filepath.Join(s.dir, "home"),
		"PULUMI_CONFIG_PASSPHRASE=rig",
		"PULUMI_DEBUG_COMMANDS=true", // For --event-log.
		"PULUMI_SKIP_UPDATE_CHECK=true",
		"PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION=true",
		"GOGC=off", "GOMEMLIMIT=512MiB", // Saves a sixth of a short command's time.
	)
	cmd.Env = slices.Concat(cmd.Env, s.backendEnv, s.env)
	return cmd
}

// pulumi gives the standard output, and on failure an error with all that was printed.
func (s *stack) pulumi(args ...string) ([]byte, error) {
	b, words := s.launcher(args[0])
	cmd := s.command(b, slices.Concat(words, args, []string{"--non-interactive", "--color=never"})...)
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	if err != nil {
		err = errors.New(cmd.String() + ": " + err.Error() + "\n" + string(stdout) + stderr.String())
	}
	return stdout, err
}

func (s *stack) must(args ...string) []byte {
	s.t.Helper()
	stdout, err := s.pulumi(args...)
	check(s.t, err)
	return stdout
}

// deploy sets a case up. It never uses overbridge run, whose start costs more than the deployment.
func (s *stack) deploy() {
	s.t.Helper()
	b, _ := s.launcher("up")
	if output, err := s.command(b, "pulumi", "up", "--yes", "--skip-preview", "--non-interactive").CombinedOutput(); err != nil {
		s.t.Fatalf("%v\n%s", err, output)
	}
}

type step struct {
	Op, URN, Type  string
	ReplaceReasons []string
	DetailedDiff   map[string]struct{ Kind string }
}

type steps []step

func (all steps) ofDemo() steps {
	return slices.DeleteFunc(all, func(s step) bool { return !strings.Contains(s.URN, "::demo:") || s.Op == "same" })
}

// String gives "op name, op name", without the name when the resource is called "it".
func (all steps) String() string {
	var texts []string
	for _, s := range all {
		name := s.URN[strings.LastIndex(s.URN, "::")+2:]
		texts = append(texts, strings.TrimSuffix(s.Op+" "+name, " it"))
	}
	return strings.Join(texts, ", ")
}

// blamed gives the paths that the preview names as the causes of its replacements.
func (all steps) blamed() string {
	var paths []string
	for _, s := range all {
		if s.Op != "replace" {
			continue
		}
		if len(s.DetailedDiff) == 0 {
			paths = append(paths, s.ReplaceReasons...)
		}
		for path, diff := range s.DetailedDiff {
			if strings.HasSuffix(diff.Kind, "-replace") {
				paths = append(paths, path)
			}
		}
	}
	slices.Sort(paths)
	return strings.Join(paths, ", ")
}

func (s *stack) preview(args ...string) (steps, []byte) {
	s.t.Helper()
	output := s.must(append([]string{"preview", "--json", "--show-replacement-steps"}, args...)...)
	var preview struct{ Steps steps }
	check(s.t, json.Unmarshal(output, &preview))
	return preview.Steps.ofDemo(), output
}

// run gives the steps that `up` or `refresh` began, in order.
func (s *stack) run(command string, args ...string) (steps, error) {
	s.t.Helper()
	log := filepath.Join(s.dir, "events.json")
	_, failure := s.pulumi(append([]string{command, "--yes", "--skip-preview", "--event-log", log}, args...)...)
	return s.stepsIn(log, failure), failure
}

// stepsIn takes the event log of a command, and its failure if any.
func (s *stack) stepsIn(log string, failure error) steps {
	s.t.Helper()
	data, err := os.ReadFile(log)
	if err != nil {
		s.t.Fatal(err, failure)
	}
	check(s.t, os.Remove(log))
	var begun steps
	for decoder := json.NewDecoder(bytes.NewReader(data)); ; {
		var event struct{ ResourcePreEvent *struct{ Metadata step } }
		if err := decoder.Decode(&event); err == io.EOF {
			return begun.ofDemo()
		} else if err != nil {
			s.t.Fatal(err)
		}
		if event.ResourcePreEvent != nil {
			begun = append(begun, event.ResourcePreEvent.Metadata)
		}
	}
}

func (s *stack) expectRun(want, command string, args ...string) {
	s.t.Helper()
	got, err := s.run(command, args...)
	check(s.t, err)
	expect(s.t, command, got.String(), want)
}

// expectCloud takes one pattern for each object, in the order of their files. Each part of a pattern,
// between " & ", must occur in the object's "KIND/ID.json CONTENT".
func (s *stack) expectCloud(patterns ...string) {
	s.t.Helper()
	root := filepath.Join(s.dir, "cloud")
	files, err := filepath.Glob(filepath.Join(root, "*", "*.json"))
	check(s.t, err)
	var objects []string
	for _, file := range files {
		content, err := os.ReadFile(file)
		check(s.t, err)
		objects = append(objects, file[len(root)+1:]+" "+string(content))
	}
	matches := func(object, pattern string) bool {
		return !slices.ContainsFunc(strings.Split(pattern, " & "), func(part string) bool {
			return !strings.Contains(object, part)
		})
	}
	if !slices.EqualFunc(objects, patterns, matches) {
		s.t.Errorf("the cloud holds\n\t%s\nand should hold\n\t%s",
			strings.Join(objects, "\n\t"), strings.Join(patterns, "\n\t"))
	}
}

func expect(t *testing.T, what, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("%s:\n got: %s\nwant: %s", what, got, want)
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
