package engine

import (
	"slices"
	"strings"
	"testing"
)

const (
	zone    = `it: {type: demo:Zone, properties: {zoneName: shop, domain: Shop.Example.org., `
	machine = `it: {type: demo:Machine, properties: {`
)

// The zone and the machine exist on both frameworks, and each of these runs on both.
var twinChanges = []change{
	// compare.
	{
		name: "respelled",
		program: zone + `policy: '{"y": 1.0, "x": [2]}', hosts: [b., A],
			records: [{host: WWW, target: x}, {host: mail., target: z}]}}`,
		refresh: true,
		steady:  true,
		also:    sdkv2,
		without: outcome{steps: createFirst, blamed: "domain"},
		with:    outcome{steps: nothing, cloud: holds(`"shop.example.org" & ["a","b"] & {\"x\":[2],\"y\":1}`)},
	},
	{
		name: "respelled-edited-and-drifted",
		program: zone + `policy: '{"y": 1, "x": 2}', hosts: [b., A«|, C»],
			records: [{host: WWW, target: «x|new»}, {host: mail., target: z}]}}`,
		drift:   []string{`\"y\":1`, `\"y\":5`},
		refresh: true,
		without: outcome{steps: createFirst, blamed: "domain"},
		with:    outcome{steps: update, cloud: holds(`["a","b","c"] & \"y\":1 & "host":"www","target":"new"`)},
	},

	// ignoreDrift and createOnly.
	{
		name:    "alias",
		program: machine + `machineName: web, image: stable, settings: [{key: kernel, value: {fn::secret: beta}}]}}`,
		refresh: true,
		steady:  true,
		also:    sdkv2,
		without: outcome{steps: createFirst, blamed: "image"},
		with:    outcome{steps: nothing, cloud: holds(`build-7 & build-8`)},
	},
	{
		name:    "create-only",
		program: machine + `machineName: web, bootScript: first, settings: [{key: seed, value: «old|new»}]}}`,
		drift:   []string{"first", "drifted"},
		refresh: true,
		without: outcome{steps: createFirst, blamed: "bootScript"},
		with:    outcome{steps: nothing, cloud: holds(`drifted & "old"`)},
	},
	{
		// The identity stays, so it deletes first. The replacement gets the program's script and seed.
		name: "alias-edited",
		program: machine + `machineName: web, image: «stable|beta», bootScript: «first|second»,
			settings: [{key: seed, value: «old|new»}]}}`,
		refresh: true,
		without: outcome{steps: createFirst, blamed: "bootScript, image"},
		with:    outcome{steps: deleteFirst, blamed: "image", cloud: holds(`build-8 & second & "new"`)},
	},

	// {when: clash}.
	{
		name:    "volume-shared",
		program: machine + `machineName: «blue|green», volumeIds: [«v1|v3», v2]}}`,
		without: outcome{steps: createFirst, blamed: "machineName", fails: "volume v2 is attached to blue", cloud: holds(`blue`)},
		with:    outcome{steps: deleteFirst, blamed: "machineName", cloud: holds(`green & ["v3","v2"]`)},
	},
	{
		name:    "nothing-shared",
		program: machine + `machineName: «blue|green», volumeIds: [«v1|v2»]}}`,
		without: outcome{steps: createFirst, blamed: "machineName", cloud: holds(`green`)},
		with:    outcome{steps: createFirst, blamed: "machineName", cloud: holds(`green`)},
	},
	{
		// The row has exclusive: [[boot_script, description]], and an unset path agrees with nothing.
		name:    "exclusive-half-unset",
		program: machine + `machineName: «blue|green», bootScript: first}}`,
		build:   noisy,
		without: outcome{steps: createFirst, blamed: "machineName", cloud: holds(`green`)},
		with:    outcome{steps: createFirst, blamed: "machineName", cloud: holds(`green`)},
	},
	{
		name:    "exclusive-both-set",
		program: machine + `machineName: «blue|green», bootScript: first, description: web}}`,
		build:   noisy,
		without: outcome{steps: createFirst, blamed: "machineName", cloud: holds(`green`)},
		with:    outcome{steps: deleteFirst, blamed: "machineName", cloud: holds(`green`)},
	},

	// Selectors and when.
	{
		name:    "selected-setting",
		program: machine + `machineName: web, settings: [{key: workers, value: «few|many»}, {key: network, value: «n1|n2»}]}}`,
		without: outcome{steps: update, cloud: holds(`n2`)},
		with:    outcome{steps: deleteFirst, blamed: "settings[1].value", cloud: holds(`n2 & many`)},
	},
	{
		name:    "list-shrinks",
		program: machine + `machineName: web, groups: [a«, b|»]}}`,
		without: outcome{steps: update, cloud: holds(`["a"]`)},
		with:    outcome{steps: deleteFirst, blamed: "groups[1]", cloud: holds(`["a"]`)},
	},
	{
		// The update leaves the script as it was made, and the build as it drifted.
		name: "other-setting-and-list-grows",
		program: machine + `machineName: web, image: stable, bootScript: «first|second», groups: [a«|, b»],
			settings: [{key: workers, value: «few|many»}, {key: network, value: n1}]}}`,
		drift:   []string{"build-7", "build-9"},
		refresh: true,
		without: outcome{steps: createFirst, blamed: "bootScript, image"},
		with:    outcome{steps: update, cloud: holds(`first & ["a","b"] & build-9 & many`)},
	},
}

// onBothFrameworks adds a twin of each change for the Plugin Framework, which blames top-level inputs only.
func onBothFrameworks(changes []change) []change {
	both := slices.Clone(changes)
	for _, c := range changes {
		c.name, c.program = "pf-"+c.name, strings.ReplaceAll(c.program, "demo:", "demo:Edge")
		c.with.blamed = strings.ReplaceAll(c.with.blamed, "groups[1]", "groups")
		if c.also != "" {
			c.also = pf
		}
		both = append(both, c)
	}
	return both
}

func TestAValueThatAnImportCannotRead(t *testing.T) {
	for token, kind := range map[string]string{"Machine": "machine", "EdgeMachine": "edge_machine"} {
		for b, want := range map[build]string{plain: createFirst, muxed: nothing} {
			t.Run(token+"/"+string(b), func(t *testing.T) {
				t.Parallel()
				it := `it: {type: demo:` + token + `, properties: {machineName: web`
				s := newStack(t, b, it+`}, options: {import: web}}`)
				s.write("cloud/"+kind+"/web.json", `{`+map[string]string{"edge_machine": `"id":"web","setting":[],`}[kind]+`"machine_name":"web"}`)
				s.expectRun("import", "up")
				s.program(it + `, bootScript: first}}`)
				s.expectRun(want, "up")
			})
		}
	}
}
