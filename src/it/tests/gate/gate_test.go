// Package gate previews and runs seeded edits with the real engine, and saves what each did to the
// cloud under $RIG_SAVE/gate. GateEngineIT holds `plan --preview` to that.
package gate

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const editsPerProgram = 11

func TestEdits(t *testing.T) {
	programs, err := strconv.Atoi(cmp.Or(os.Getenv("GATE_PROGRAMS"), "1"))
	check(t, err)
	saved := filepath.Join(cmp.Or(os.Getenv("RIG_SAVE"), t.TempDir()), "gate")
	check(t, os.RemoveAll(saved))
	for seed := range programs {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(uint64(seed), 0))
			before := newProgram(random)
			base := stack{t, t.TempDir()}
			write(t, base.dir, "Pulumi.yaml", before.yaml())
			base.pulumi("stack", "init", "dev")
			base.pulumi("up", "--yes", "--skip-preview")
			if lost := base.lost(); len(lost) > 0 {
				t.Fatal("the cloud lacks ", lost, " before any edit")
			}
			for n := range editsPerProgram {
				after, name := before.edited(n, random)
				t.Run(name, func(t *testing.T) {
					t.Parallel()
					s := stack{t, t.TempDir()}
					check(t, os.CopyFS(s.dir, os.DirFS(base.dir)))
					s.try(after, filepath.Join(saved, fmt.Sprintf("%02d-%02d-%s", seed, n, name)))
				})
			}
		})
	}
}

// A stack has a project, a file backend and a cloud of its own. Its provider has no table.
type stack struct {
	t   *testing.T
	dir string
}

func (s stack) try(p program, saved string) {
	if p.taint != "" {
		s.pulumi("state", "taint", "--yes", p.taint)
	}
	write(s.t, s.dir, "Pulumi.yaml", p.yaml())
	write(s.t, saved, "Pulumi.yaml", p.yaml())
	write(s.t, saved, "stack.json", s.checkpoint())
	run := func(args ...string) []byte { return s.pulumi(append(args, p.flags...)...) }
	write(s.t, saved, "short.json", run("preview", "--json"))
	write(s.t, saved, "full.json", run("preview", "--json", "--show-sames", "--show-replacement-steps"))
	run("up", "--yes", "--skip-preview")
	write(s.t, saved, "lost.txt", []byte(strings.Join(s.lost(), "\n")))
}

// lost gives the resources of the state whose object is not in the cloud.
func (s stack) lost() []string {
	var file struct {
		Checkpoint struct {
			Latest struct {
				Resources []struct{ URN, Type, ID string }
			}
		}
	}
	check(s.t, json.Unmarshal(s.checkpoint(), &file))
	var urns []string
	for _, r := range file.Checkpoint.Latest.Resources {
		for _, k := range kinds {
			if strings.HasSuffix(r.Type, ":"+k.token) {
				if _, err := os.Stat(filepath.Join(s.dir, "cloud", k.folder, url.PathEscape(r.ID)+".json")); err != nil {
					urns = append(urns, r.URN)
				}
			}
		}
	}
	return urns
}

func (s stack) checkpoint() []byte {
	data, err := os.ReadFile(filepath.Join(s.dir, ".pulumi", "stacks", "rig", "dev.json"))
	check(s.t, err)
	return data
}

func (s stack) pulumi(args ...string) []byte {
	s.t.Helper()
	cmd := exec.Command("pulumi", append(args, "--non-interactive", "--color=never")...)
	cmd.Dir = s.dir
	cmd.Env = append(slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "PULUMI_") }),
		"PATH="+filepath.Join(os.Getenv("RIG_WORK"), "plain", "bin")+string(os.PathListSeparator)+os.Getenv("PATH"),
		"DEMO_CLOUD="+filepath.Join(s.dir, "cloud"),
		"PULUMI_BACKEND_URL=file://"+s.dir,
		"PULUMI_HOME="+filepath.Join(s.dir, "home"),
		"PULUMI_STACK=dev",
		"PULUMI_CONFIG_PASSPHRASE=rig",
		"PULUMI_SKIP_UPDATE_CHECK=true",
		"PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION=true",
		"GOGC=off", "GOMEMLIMIT=512MiB", // Saves a sixth of a short command's time.
	)
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	if err != nil {
		s.t.Fatal(cmd, ": ", err, "\n", string(stdout), stderr.String())
	}
	return stdout
}

func write(t *testing.T, dir, name string, content []byte) {
	t.Helper()
	check(t, os.MkdirAll(dir, 0o755))
	check(t, os.WriteFile(filepath.Join(dir, name), content, 0o600))
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
