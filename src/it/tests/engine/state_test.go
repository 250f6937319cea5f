package engine

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Refresh asks Diff too, with the old and the new changing places. It must only record the drift.
func TestRefreshThenUp(t *testing.T) {
	const drifted = `{"gateway_name":"public","id":"public","listener":[{"port":81}],"region":"eu"}`
	for b, repair := range map[build]string{plain: update, muxed: deleteFirst} {
		t.Run(string(b), func(t *testing.T) {
			t.Parallel()
			s := newStack(t, b, `it: {type: demo:Gateway, properties: {gatewayName: public, listeners: [{port: 80}]}}`)
			s.expectRun("create", "up")
			s.write("cloud/gateway/public.json", drifted)
			s.expectRun("refresh", "refresh")
			s.expectCloud(drifted)
			s.expectRun(repair, "up")
			s.expectCloud(`"port":80`)
		})
	}
}

func TestImport(t *testing.T) {
	const (
		firewall = `{"name":"edge","rule":[{"note":"web","port":80}],"tags":{"env":"dev"}}`
		gateway  = `{"gateway_name":"public","id":"public","listener":[{"port":80}],"region":"eu"}`
	)
	for _, b := range []build{plain, muxed} {
		t.Run(string(b), func(t *testing.T) {
			t.Parallel()
			s := newStack(t, b, `
				wall: {type: demo:Firewall, options: {import: edge},
					properties: {name: edge, rules: [{port: 80, note: web}], tags: {env: dev}}},
				gate: {type: demo:Gateway, options: {import: public, dependsOn: ["${wall}"]},
					properties: {gatewayName: public, listeners: [{port: 80}]}}`)
			s.write("cloud/firewall/edge.json", firewall)
			s.write("cloud/gateway/public.json", gateway)
			s.expectRun("import wall, import gate", "up")
			s.expectRun(nothing, "up")
			s.expectCloud(firewall, gateway)
		})
	}
}

// An import copies the server's values into the inputs, so a program without them removes them.
func TestImportCountsAsSetting(t *testing.T) {
	t.Parallel()
	s := newStack(t, muxed, `it: {type: demo:Schedule, properties: {name: week}, options: {import: week}}`)
	s.write("cloud/schedule/week.json", `{"name":"week","teams":["ops"]}`)
	s.expectRun("import, update", "up")
	s.expectCloud(`"teams":[]`)
}

func TestAdoptingChangesNoLiveResource(t *testing.T) {
	t.Parallel()
	s := newStack(t, plain, `
		a: {type: demo:Firewall, properties: {rules: [{port: 80}], peers: [{address: a}], tags: {env: dev}}},
		b: {type: demo:Gateway, properties: {gatewayName: public, listeners: [{port: 80}]}},
		c: {type: demo:Variable, properties: {variableName: V, value: v}},
		d: {type: demo:Schedule, properties: {shifts: [{user: kim}]}}`)
	s.deploy()
	s.build = muxed
	s.expectRun(nothing, "up")
}

func TestMainKeepsTheBridgesFlags(t *testing.T) {
	for b, resource := range map[build]string{muxed: "demo_token", sdkv2: "demo_secret", pf: "demo_token"} {
		t.Run(string(b), func(t *testing.T) {
			binary := filepath.Join(b.bin(), "pulumi-resource-demo")
			version, err := exec.Command(binary, "-version").Output()
			check(t, err)
			expect(t, "-version", string(version), "1.0.0\n")

			output, err := exec.Command(binary, "-get-provider-info").Output()
			check(t, err)
			var info struct {
				Resources map[string]struct{ Tok string }
			}
			check(t, json.Unmarshal(output, &info))
			if !strings.HasPrefix(info.Resources[resource].Tok, "demo:index/") {
				t.Errorf("-get-provider-info lacks %s: %s", resource, output)
			}

			help, _ := exec.Command(binary, "-help").CombinedOutput()
			if !strings.Contains(string(help), "dump provider info") {
				t.Errorf("-help printed: %s", help)
			}
		})
	}
}

func TestATaintedResourceStillCreatesFirst(t *testing.T) {
	t.Parallel()
	s := newStack(t, muxed, `it: {type: demo:Secret, properties: {secretName: KEY, plaintextValue: v}}`)
	s.expectRun("create", "up")
	s.must("state", "taint", secretURN, "--yes")
	if isRelayed(muxed) {
		s.expectRun(deleteFirst, "up")
	} else {
		s.expectRun(createFirst, "up")
	}
	s.expectCloud("secret/KEY")
}

// What diff advises after an upgrade: only a refresh that runs the program uses the new provider.
func TestRefreshAfterAnUpgrade(t *testing.T) {
	const gateway = `it: {type: demo:Gateway, properties: {gatewayName: public}, options: {version: %s}}`
	for flag, then := range map[string]string{"--run-program=false": update, "--run-program": nothing} {
		t.Run(flag, func(t *testing.T) {
			t.Parallel()
			s := newStack(t, cached, fmt.Sprintf(gateway, "1.0.0"))
			s.install("1.0.0", "")
			s.install("2.0.0", "export DEMO_ADDS=tier")
			s.expectRun("create", "up")
			// The server had this value before the provider had an input for it.
			s.drift(`"region"`, `"tier":"basic","region"`)
			s.program(fmt.Sprintf(gateway, "2.0.0"))
			s.must("refresh", "--yes", "--skip-preview", flag)
			s.expectRun(then, "up")
			s.expectCloud(`"tier":"basic"`)
		})
	}
}
