package engine

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// sdkStack has the programs of the folder programs/RUNTIME. The variable CASE chooses among them.
func sdkStack(t *testing.T, runtime string, rows ...string) *stack {
	s := ownersStack(t, "", rows...)
	if runtime != "go" {
		check(t, os.CopyFS(s.dir, os.DirFS("programs/"+runtime)))
	}
	s.write("Pulumi.yaml", "name: rig\nruntime: "+runtime+"\n")
	sdks := os.Getenv("RIG_SDKS")
	s.env = []string{"NODE_PATH=" + sdks + "/node_modules", "PULUMI_PYTHON_CMD=" + sdks + "/python/bin/python"}
	return s
}

func eachSDK(t *testing.T, test func(t *testing.T, runtime string)) {
	t.Parallel()
	for _, runtime := range []string{"nodejs", "python"} {
		t.Run(runtime, func(t *testing.T) { test(t, runtime) })
	}
}

// The program has a secret for each way to mix an option and a transform, and changes all their values.
func TestRunKeepsRowsAndOptionsThroughTransforms(t *testing.T) {
	for name, row := range map[string]string{
		"always":     deleteRow,
		"on a clash": "demo_secret: {identity: [secret_name], deleteBeforeReplace: {when: clash}}",
	} {
		t.Run(name, func(t *testing.T) {
			eachSDK(t, func(t *testing.T, runtime string) {
				s := sdkStack(t, runtime, row)
				text := s.expectStatus(0, "export CASE=transforms; VALUE=a "+up+" >/dev/null && VALUE=b "+up)
				for resource, deletesFirst := range map[string]bool{
					"plain": true, "transformed": true, "new-options": true, "true-in-transform": true,
					"option-false": false, "false-in-transform": false,
				} {
					deleted, created := " "+resource+" deleted original", " "+resource+" created replacement"
					if deletesFirst {
						expectOrder(t, text, deleted, created)
					} else {
						expectOrder(t, text, created, deleted)
					}
					if !s.holds("cloud/secret/"+resource+".json", `"b"`) {
						t.Errorf("%s has lost its object", resource)
					}
				}
			})
		})
	}
}

func TestRunGuardsDynamicProviders(t *testing.T) {
	eachSDK(t, func(t *testing.T, runtime string) {
		s := sdkStack(t, runtime)
		deploy := func(variables string) string { return "CASE=dynamic " + variables + " " + up }
		s.expectStatus(0, deploy("VALUE=a OTHER=1")+" && test -e other && "+deploy("VALUE=b"), "[delete-skipped]")
		if !s.holds("file", "b") {
			t.Error("the file is lost")
		}
		// That one has the same type, id and values, and another provider.
		if _, err := os.Stat(filepath.Join(s.dir, "other")); err == nil {
			t.Error("the other provider's object is left behind")
		}

		s.table(`"pulumi-` + runtime + `:dynamic:Resource": {identity: [path], deleteBeforeReplace: {when: clash}}`)
		text := s.expectStatus(0, deploy("VALUE=c"))
		expectOrder(t, text, "deleted original", "created replacement")
		if !s.holds("file", "c") || strings.Contains(text, "row-not-applied") {
			t.Errorf("the row should hold:\n%s", text)
		}
	})
}

// The engine goes on to delete the old copy, although the new one is only partly made.
func TestRunKeepsAnObjectWhoseCreatePartlyFailed(t *testing.T) {
	s := sdkStack(t, "nodejs", `"pulumi-nodejs:dynamic:Resource": {identity: [path]}`)
	s.expectStatus(3, "export CASE=dynamic; VALUE=a "+up+" && VALUE=half "+up+" --continue-on-error || exit 3",
		"half made", "[delete-skipped]")
	if !s.holds("file", "half") {
		t.Error("the file is lost")
	}

	// The identity also holds through a rename, and a change in the provider's code.
	s.expectStatus(0, "CASE=dynamic VALUE=b NAME=renamed "+up, "[delete-skipped]")
	if !s.holds("file", "b") {
		t.Error("the file is lost")
	}
}

func TestRunWithAnInlineProgram(t *testing.T) {
	eachSDK(t, func(t *testing.T, runtime string) {
		s := sdkStack(t, runtime, deleteRow)
		script := map[string]string{"nodejs": "node inline.js", "python": `"$PULUMI_PYTHON_CMD" inline.py`}[runtime]
		text := s.expectStatus(0, "export PULUMI_AUTOMATION_API_SKIP_VERSION_CHECK=true; "+script, "[delete-skipped]")
		expectOrder(t, text, "it deleted original", "it created replacement")
		s.expectCloud("secret/KEY", "token/T")
	})
}

func TestRunRelaysAComponentFromSourceAndWhatOnlyItUses(t *testing.T) {
	for name, folder := range map[string]string{"local": "component", "cached": "home/plugins/resource-parts-v1.0.0"} {
		t.Run(name, func(t *testing.T) {
			s := sdkStack(t, "nodejs", deleteRow)
			s.serveDownloads()
			s.emptyCache()
			if name == "local" {
				s.edit("runtime:", "packages: {parts: ./component}\nruntime:")
			} else {
				check(t, os.CopyFS(filepath.Join(s.dir, folder), os.DirFS("programs/nodejs/component")))
			}
			text := s.expectStatus(0, "export CASE=component; "+up+" >/dev/null && "+up+" --replace '**::inner' --replace '**::note'",
				"[delete-skipped]")
			expectOrder(t, text, "inner deleted original", "inner created replacement")
			s.expectCloud("secret/KEY")
			if !s.holds("note", "kept") {
				t.Error("the object of the plugin's own resource is lost")
			}
		})
	}
}

func TestRunChecksADownloadAgainstItsChecksum(t *testing.T) {
	s := sdkStack(t, "nodejs")
	s.serveDownloads()
	s.emptyCache()
	sum := sha256.Sum256(archive(t, "pulumi-resource-demo", plugin("")))
	s.expectStatus(3, "CASE=package CHECKSUM=00 "+up+" || exit 3", "could not be installed", "checksum")
	s.expectCloud()
	s.expectStatus(0, "CASE=package CHECKSUM="+hex.EncodeToString(sum[:])+" "+up)
	s.expectCloud("secret/KEY")
}

func TestRunWithTheDynamicBridge(t *testing.T) {
	s := sdkStack(t, "nodejs", deleteRow)
	s.emptyCache()
	s.executable("home/plugins/resource-terraform-provider-v1.0.0/pulumi-resource-terraform-provider",
		fmt.Sprintf("#!/bin/sh\nexec '%s' \"$@\"\n", os.Getenv("RIG_BRIDGE")))
	temporary, err := os.MkdirTemp("", "rig")
	check(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(temporary) })
	provider := filepath.Join(filepath.Dir(os.Getenv("RIG_BRIDGE")), "../bin/terraform-provider-demo")
	s.env = append(s.env, "TMPDIR="+temporary, "PROVIDER="+provider, "PULUMI_DISABLE_REGISTRY_RESOLVE=true")

	// The host lists no package, so only the program says which plugin serves demo.
	text := s.expectStatus(0, "export CASE=package; "+up+" >/dev/null && "+up+" --replace "+secretURN)
	expectOrder(t, text, "deleted original", "created replacement")
	left, err := filepath.Glob(temporary + "/plugin*")
	check(t, err)
	expect(t, "the sockets that are left", fmt.Sprint(left), "[]")

	s.program(aSecret + "}")
	s.must("package", "add", "terraform-provider@1.0.0", provider)
	s.must("preview")
	schemas, err := filepath.Glob(filepath.Join(s.dir, "home/schemas/terraform-provider-*.json"))
	check(t, err)
	expect(t, "the cached schemas", fmt.Sprint(len(schemas)), "1")
	cachedSchema, err := os.ReadFile(schemas[0])
	check(t, err)
	check(t, os.WriteFile(schemas[0], append(cachedSchema, "\t\t\t"...), 0o600))
	s.expectStatus(0, "pulumi preview")
	if !s.holds(schemas[0][len(s.dir):], "\t\t\t") {
		t.Error("Pulumi has made its cached schema again")
	}
}

func TestRunWithAnInputThatIsNoText(t *testing.T) {
	s := sdkStack(t, "go", deleteRow)
	if !strings.HasSuffix(cached.bin(), "newest") {
		// Before 3.255 the SDK refuses it, as the engine could not take it.
		s.expectStatus(3, up+" || exit 3", "UTF")
		return
	}
	expectOrder(t, s.expectStatus(0, up+" && "+up+" --replace "+secretURN), "deleted original", "created replacement")
}
