package engine

import (
	"encoding/json"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// As muxed, with the table keyed.yaml.
const keyed build = "keyed"

// A keyedStack begins with no Overbridge, and then deploys with keyed.yaml in one of three ways.
type keyedStack struct {
	*stack
	way, project string
}

func eachWay(t *testing.T, test func(s *keyedStack)) {
	t.Parallel()
	for _, way := range []string{"go-file", "run", "dynamic-bridge"} {
		t.Run(way, func(t *testing.T) {
			t.Parallel()
			s := &keyedStack{newStack(t, plain, ""), way, "name: rig\nruntime: yaml\n"}
			if way == "dynamic-bridge" {
				s.addDynamicBridge()
			}
			test(s)
		})
	}
}

func (s *keyedStack) addDynamicBridge() {
	provider, err := exec.LookPath("terraform-provider-demo")
	check(s.t, err)
	const name = "pulumi-resource-terraform-provider"
	cache := filepath.Join(s.dir, "home/plugins/resource-terraform-provider-v1.0.0")
	check(s.t, os.MkdirAll(cache, 0o755))
	check(s.t, os.Symlink(filepath.Join(filepath.Dir(provider), "../plugins", name), filepath.Join(cache, name)))
	s.build, s.env = cached, []string{"PULUMI_DISABLE_REGISTRY_RESOLVE=true"}
	s.write("Pulumi.yaml", s.project)
	s.shell("pulumi package add terraform-provider@1.0.0 " + provider)
	project, err := os.ReadFile(filepath.Join(s.dir, "Pulumi.yaml"))
	check(s.t, err)
	s.project = string(project)
}

func (s *keyedStack) shell(script string) {
	s.t.Helper()
	if output, err := s.command(s.build, "sh", "-ec", script).CombinedOutput(); err != nil {
		s.t.Fatalf("%s: %v\n%s", script, err, output)
	}
}

// declare takes resources, and adds a twin on the Plugin Framework for each machine and zone.
func (s *keyedStack) declare(resources ...string) {
	program := s.project + "resources:\n"
	for _, resource := range resources {
		program += "  " + resource + "\n"
		if strings.Contains(resource, "demo:Machine") || strings.Contains(resource, "demo:Zone") {
			program += "  pf-" + strings.Replace(resource, "demo:", "demo:Edge", 1) + "\n"
		}
	}
	s.write("Pulumi.yaml", program)
}

// withTable runs a command of Pulumi's, and gives the steps that change something, sorted.
func (s *keyedStack) withTable(command string) string {
	s.t.Helper()
	b, words := keyed, []string{"pulumi"}
	if s.way != "go-file" {
		b, words = s.build, []string{"overbridge", "run", "--allow", "*", "--table", keyed.table(), "--", "pulumi"}
	}
	log := filepath.Join(s.t.TempDir(), "events.json")
	words = append(words, command, "--yes", "--skip-preview", "--non-interactive", "--event-log", log)
	if output, err := s.command(b, words...).CombinedOutput(); err != nil {
		s.t.Fatalf("%v\n%s", err, output)
	}
	begun := strings.Split(s.stepsIn(log, nil).String(), ", ")
	begun = slices.DeleteFunc(begun, func(step string) bool { return strings.Contains(step, "-replace") })
	slices.Sort(begun)
	return strings.Join(begun, ", ")
}

func (s *keyedStack) expectUp(want string) {
	s.t.Helper()
	expect(s.t, "up", s.withTable("up"), want)
}

func (s *keyedStack) editState(edit func(export string) string) {
	s.write("state.json", edit(string(s.must("stack", "export", "--show-secrets"))))
	s.must("stack", "import", "--file", "state.json")
}

// without takes a property out of an export, for the resources with these names.
func without(t *testing.T, export, property string, sides []string, names ...string) string {
	var state map[string]any
	check(t, json.Unmarshal([]byte(export), &state))
	for _, each := range state["deployment"].(map[string]any)["resources"].([]any) {
		resource := each.(map[string]any)
		for _, name := range names {
			for _, side := range sides {
				if strings.HasSuffix(resource["urn"].(string), "::"+name) {
					maps.DeleteFunc(resource[side].(map[string]any), func(key string, _ any) bool { return key == property })
				}
			}
		}
	}
	edited, err := json.Marshal(state)
	check(t, err)
	return string(edited)
}

func (s *keyedStack) expectObject(file string, parts ...string) {
	s.t.Helper()
	files := []string{file}
	if strings.HasPrefix(file, "machine/") || strings.HasPrefix(file, "zone/") {
		files = append(files, "edge_"+file)
	}
	for _, file := range files {
		content, err := os.ReadFile(filepath.Join(s.dir, "cloud", file+".json"))
		check(s.t, err)
		for _, part := range parts {
			if absent, negated := strings.CutPrefix(part, "not "); strings.Contains(string(content), absent) == negated {
				s.t.Errorf("%s should have %s: %s", file, part, content)
			}
		}
	}
}

func aMachine(name, more string) string {
	return name + ": {type: demo:Machine, properties: {machineName: " + name + ", " + more + "}}"
}

func aZone(description string) string {
	return "shop: {type: demo:Zone, properties: {zoneName: shop, domain: shop.org, description: " + description +
		", records: [{host: a, target: CANARY-1}, {host: b, target: CANARY-2}]}}"
}

func TestKeysLeaveExistingResourcesAsTheyAre(t *testing.T) {
	eachWay(t, func(s *keyedStack) {
		others := []string{
			// The row's defaults are not what upstream and the server gave these two.
			`member: {type: demo:Collaborator, properties: {repository: r, username: kim}}`,
			`gate: {type: demo:Gateway, properties: {gatewayName: public}}`,
			`older: {type: demo:Collaborator, properties: {repository: r, username: lee}}`,
		}
		// bare has no image, which stateDefault must not take for a value that the program removed.
		s.declare(append(others, aZone("24h"), aMachine("imaged", "image: v1"),
			aMachine("bare", "description: CANARY-3, groups: [CANARY-4], settings: [{key: a}, {key: b, value: high}]"))...)
		s.must("up", "--yes", "--skip-preview")
		s.editState(func(export string) string {
			export = without(s.t, export, "permission", []string{"inputs", "outputs"}, "older")
			return without(s.t, export, "image", []string{"outputs"}, "imaged", "pf-imaged")
		})
		control, _ := s.preview()
		if got := control.String(); strings.Count(got, "replace ") != 3 {
			s.t.Errorf("with no table, each state that lacks a value should replace: %s", got)
		}

		s.expectUp(nothing)
		expectNoCanary := func() {
			if export := string(s.must("stack", "export")); strings.Contains(export, "CANARY") {
				s.t.Errorf("the state has a secret in plain text:\n%s", export)
			}
		}
		if s.way != "go-file" {
			expectNoCanary()
		}
		s.withTable("refresh")
		expectNoCanary()

		// An update keeps what the objects have, and a new element or resource gets the defaults.
		s.declare(append(others, aZone("1440m"), aMachine("imaged", "image: v1, groups: [CANARY-5]"),
			aMachine("bare", "description: CANARY-6, groups: [CANARY-4], settings: [{key: c}, {key: a}, {key: b, value: high}]"),
			aMachine("fresh", "description: CANARY-7"), `novice: {type: demo:Collaborator, properties: {repository: r, username: sam}}`)...)
		s.expectUp("create fresh, create novice, create pf-fresh, update bare, update imaged, update pf-bare, update pf-imaged")
		expectNoCanary()
		s.expectObject("machine/bare", "CANARY-6", `{"key":"c","value":"low"}`, `not {"key":"a","value":"low"}`, "high", "not hello", "not v1")
		s.expectObject("machine/fresh", "hello", "not v1")
		s.expectObject("zone/shop", "24h")
		s.expectObject("collaborator/r:kim", "push")
		s.expectObject("collaborator/r:sam", "pull")
		s.expectObject("gateway/public", `"eu"`)
	})
}

func TestKeysLetRealEditsThrough(t *testing.T) {
	eachWay(t, func(s *keyedStack) {
		s.declare(aZone("24h"), aMachine("imaged", "image: v1"), aMachine("own", "bootScript: mine"), aMachine("bare", ""))
		s.expectUp("create bare, create imaged, create own, create pf-bare, create pf-imaged, create pf-own, create pf-shop, create shop")
		s.withTable("refresh")
		s.editState(func(export string) string {
			return without(s.t, export, "image", []string{"inputs", "outputs"}, "imaged", "pf-imaged")
		})

		s.declare(aZone("25h"), aMachine("imaged", "image: v2"), aMachine("own", ""), aMachine("bare", "bootScript: hello"))
		s.expectUp("replace imaged, replace own, replace pf-imaged, replace pf-own, update pf-shop, update shop")
		s.expectObject("machine/own", "hello")
		s.expectObject("machine/imaged", "v2")
		s.expectObject("zone/shop", "25h")
	})
}

func TestKeysLeaveAnImportAndANewlyRequiredInputAsTheyAre(t *testing.T) {
	eachWay(t, func(s *keyedStack) {
		s.declare(`hook: {type: demo:Webhook, properties: {repository: r, url: u}}`)
		s.must("up", "--yes", "--skip-preview")
		s.editState(func(export string) string { return without(s.t, export, "repository", []string{"inputs"}, "hook") })
		s.write("cloud/gateway/public.json", `{"gateway_name":"public","id":"public","listener":[],"region":"eu"}`)
		// The webhook stands for one made before upstream required its repository.
		s.declare(`hook: {type: demo:Webhook, properties: {repository: null, url: u}}`,
			`gate: {type: demo:Gateway, properties: {gatewayName: public}, options: {import: public}}`)

		s.expectUp("import gate")
		s.expectUp(nothing)

		s.expectCloud(`"region":"eu"`, `"repository":"r"`)
	})
}

// A YAML program that writes the defaults out stands in for an SDK, which sends them for every resource.
func TestKeysKeepAnSDKsDefaultFromExistingResources(t *testing.T) {
	t.Parallel()
	s := &keyedStack{newStack(t, plain, ""), "go-file", "name: rig\nruntime: yaml\n"}
	s.declare(aMachine("old", "settings: [{key: a}]"), `gate: {type: demo:Gateway, properties: {gatewayName: public}}`)
	s.must("up", "--yes", "--skip-preview")
	s.declare(aMachine("old", "bootScript: hello, settings: [{key: a, value: low}]"),
		`gate: {type: demo:Gateway, properties: {gatewayName: public, region: us}}`)
	s.expectUp(nothing)
	s.withTable("refresh")
	s.expectUp(nothing)
}

func TestKeysFollowAnAlias(t *testing.T) {
	eachWay(t, func(s *keyedStack) {
		s.declare(`kim: {type: demo:User, properties: {login: kim}}`, `ci: {type: demo:Token, properties: {tokenName: ci, value: v}}`)
		s.must("up", "--yes", "--skip-preview")
		s.editState(strings.NewReplacer("user:User", "login:Login", "token:Token", "pass:Pass").Replace)

		s.expectUp(nothing)

		if export := string(s.must("stack", "export")); !strings.Contains(export, "user:User::kim") || !strings.Contains(export, "token:Token::ci") {
			s.t.Errorf("the state should have the new tokens:\n%s", export)
		}
		s.expectCloud("token/ci", "user/kim")
	})
}

// The manual's recipe, with the demo's binary in place of a registry's provider. The SDK sends its default for
// the old machine too.
func TestKeysReachAnSDKOfTheDynamicBridge(t *testing.T) {
	t.Parallel()
	s := &keyedStack{newStack(t, plain, ""), "dynamic-bridge", "name: rig\nruntime: yaml\n"}
	s.addDynamicBridge()
	s.declare(`old: {type: demo:EdgeMachine, properties: {machineName: old}}`)
	s.must("up", "--yes", "--skip-preview")

	manual, err := os.ReadFile("table.md")
	check(t, err)
	_, recipe, _ := strings.Cut(string(manual), "## A patched SDK for the dynamic bridge")
	_, recipe, _ = strings.Cut(recipe, "```sh\n")
	recipe, _, _ = strings.Cut(recipe, "```")
	s.write("Pulumi.yaml", "name: rig\nruntime: {name: java, options: {binary: target/program-1.jar}}\n")
	check(t, os.CopyFS(s.dir, os.DirFS("java")))
	s.write("src/main/java/Program.java", `
		import com.pulumi.demo.*;
		public class Program {
			public static void main(String[] args) {
				com.pulumi.Pulumi.run(context -> {
					new EdgeMachine("old", EdgeMachineArgs.builder().machineName("old").build());
					var fresh = new EdgeMachine("fresh", EdgeMachineArgs.builder().machineName("fresh").build());
					context.export("script", fresh.bootScript());
				});
			}
		}`)
	s.env = append(s.env, "JDK_JAVA_OPTIONS=-XX:TieredStopAtLevel=1")
	s.shell("rm -r sdks; cp " + keyed.table() + " overrides.yaml\n" +
		strings.Replace(recipe, "terraform-provider hashicorp/random", `terraform-provider@1.0.0 "$(command -v terraform-provider-demo)"`, 1) +
		"cp -R sdks/demo/src . && mvn -B -q package")

	control, _ := s.preview()
	if !strings.Contains(control.String(), "replace old") {
		t.Errorf("without run, the SDK's default should replace the old machine: %s", control)
	}
	s.expectUp("create fresh")
	s.expectCloud("edge_machine/fresh & hello", `edge_machine/old & "boot_script":null`)
}

func TestKeysTakeAYAMLProgramAtItsWordUnderRun(t *testing.T) {
	t.Parallel()
	s := &keyedStack{newStack(t, plain, ""), "run", "name: rig\nruntime: yaml\n"}
	s.declare(aMachine("old", "settings: [{key: a}]"))
	s.must("up", "--yes", "--skip-preview")
	s.declare(aMachine("old", "bootScript: hello, settings: [{key: a}]"))
	s.expectUp("replace old, replace pf-old")
	s.expectObject("machine/old", "hello")
}
