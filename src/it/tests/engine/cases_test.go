package engine

const (
	secretURN = "urn:pulumi:dev::rig::demo:index/secret:Secret::it"
	// The provider takes these for two clouds, but they are one.
	twoProviders = `a: {type: pulumi:providers:demo, properties: {directory: cloud}},
		b: {type: pulumi:providers:demo, properties: {directory: ./cloud}}, `
)

var changes = []change{
	// Create-first erases an object that keeps its identity.
	{
		name:    "rotate-secret",
		program: `it: {type: demo:Secret, properties: {secretName: KEY, plaintextValue: {fn::secret: «old|new»}}}`,
		also:    sdkv2,
		without: outcome{steps: createFirst, blamed: "plaintextValue"},
		with:    outcome{steps: deleteFirst, blamed: "plaintextValue", cloud: holds(`secret/KEY & "new"`)},
	},
	{
		name:    "change-permission",
		program: `it: {type: demo:Collaborator, properties: {repository: web, username: kim, permission: «pull|admin»}}`,
		without: outcome{steps: createFirst, blamed: "permission"},
		with:    outcome{steps: deleteFirst, blamed: "permission", cloud: holds(`collaborator/web:kim & "admin"`)},
	},
	{
		name:    "pf-rotate-token",
		program: `it: {type: demo:Token, properties: {tokenName: ci, value: «old|new»}}`,
		also:    pf,
		without: outcome{steps: createFirst, blamed: "value"},
		with:    outcome{steps: deleteFirst, blamed: "value", cloud: holds(`token/ci & "new"`)},
	},

	// forceNew.
	{
		name:    "repository-ids",
		program: `it: {type: demo:OrganizationSecret, properties: {secretName: NPM, selectedRepositoryIds: [«1|2»]}}`,
		without: outcome{steps: update, fails: "cannot update selected_repository_ids", cloud: holds(`[1]`)},
		with:    outcome{steps: deleteFirst, blamed: "selectedRepositoryIds[0]", cloud: holds(`NPM & [2]`)},
	},
	{
		name:    "pf-repository-ids",
		program: `it: {type: demo:RunnerGroup, properties: {groupName: linux«|, repositoryIds: [1, 2]»}}`,
		without: outcome{steps: update, fails: "cannot update repository_ids", cloud: holds(`"repository_ids":null`)},
		with:    outcome{steps: deleteFirst, blamed: "repositoryIds", cloud: holds(`linux & [1,2]`)},
	},
	{
		name:    "nested-list",
		program: `it: {type: demo:Firewall, properties: {rules: [{port: 22}, {port: «80|81», note: «a|b»}]}}`,
		without: outcome{steps: update, cloud: holds(`"port":81`)},
		with:    outcome{steps: createFirst, blamed: "rules[1].port", cloud: holds(`"port":81`)},
	},
	{
		name: "nested-set-and-map",
		program: `it: {type: demo:Firewall, properties: {
			peers: [{address: a}«|, {address: b}»], tags: {env: «dev|prod», team: «x|y»}}}`,
		without: outcome{steps: update, cloud: holds(`"address":"b" & prod`)},
		with:    outcome{steps: createFirst, blamed: "peers, tags.env", cloud: holds(`"address":"b" & prod`)},
	},
	{
		name: "nested-siblings",
		program: `it: {type: demo:Firewall, properties: {
			rules: [«{port: 22}, {port: 80}|{note: first}, {port: 80}, {port: 22}»],
			peers: [{address: a, note: «old|new»}, {address: b}], tags: {env: dev, team: «x|y»}}}`,
		without: outcome{steps: update, cloud: holds(`first & new & "team":"y"`)},
		with:    outcome{steps: update, cloud: holds(`first & new & "team":"y"`)},
	},
	{
		name: "pf-nested-list",
		program: `it: {type: demo:Gateway, properties: {
			gatewayName: public, description: «a|b», listeners: [{port: 22}, {port: «80|81»}]}}`,
		also:    pf,
		without: outcome{steps: update, cloud: holds(`"port":81`)},
		with:    outcome{steps: deleteFirst, blamed: "listeners[1].port", cloud: holds(`"port":81`)},
	},
	{
		// The provider also reports the unset, computed region as changed, and region is in forceNew.
		name:    "pf-nested-sibling",
		program: `it: {type: demo:Gateway, properties: {gatewayName: public, listeners: [{port: 80, note: «old|new»}]}}`,
		without: outcome{steps: update, cloud: holds(`"new"`)},
		with:    outcome{steps: update, cloud: holds(`"new"`)},
	},
	{
		// The bridge deletes first when the program sets name, but only for upstream's replacements.
		name:    "force-new-without-delete-first",
		alone:   true,
		program: `it: {type: demo:Firewall, properties: {name: edge, rules: [{port: «80|81»}]}}`,
		without: outcome{steps: update, cloud: holds(`"port":81`)},
		with:    outcome{steps: createFirst, blamed: "rules[0].port", cloud: holds(`"port":81`)},
	},
	{
		// The new firewall gets a new name, so the two do not clash.
		name:    "clash-auto-named",
		program: `it: {type: demo:Firewall, properties: {rules: [{port: «80|81»}]}}`,
		build:   noisy,
		without: outcome{steps: update, cloud: holds(`"port":81`)},
		with:    outcome{steps: createFirst, blamed: "rules[0].port", cloud: holds(`"port":81`)},
	},
	{
		name: "user-ignores-changes",
		program: `it: {type: demo:Firewall, properties: {rules: [{port: «80|81», note: «old|new»}]},
			options: {ignoreChanges: ["rules[*].port"]}}`,
		without: outcome{steps: update, cloud: holds(`"note":"new","port":80`)},
		with:    outcome{steps: update, cloud: holds(`"note":"new","port":80`)},
	},

	// The Plugin Framework's noise is no change.
	{
		name:    "pf-block-with-computed-field",
		program: `it: {type: demo:Gateway, properties: {gatewayName: public, region: eu, description: «old|new», listeners: [{port: 80}]}}`,
		env:     "DEMO_ADDS=address",
		build:   noisy,
		without: outcome{steps: update, cloud: holds(`"new" & "address"`)},
		with:    outcome{steps: update, cloud: holds(`"new" & "address"`)},
	},
	{
		name:    "pf-block-with-computed-field-edited",
		program: `it: {type: demo:Gateway, properties: {gatewayName: public, region: eu, listeners: [{port: 80«, note: web|»}]}}`,
		env:     "DEMO_ADDS=address",
		build:   noisy,
		without: outcome{steps: update, cloud: holds(`"note":null`)},
		with:    outcome{steps: deleteFirst, blamed: "listeners", cloud: holds(`"note":null`)},
	},
	{
		name:    "pf-accurate-preview",
		program: `it: {type: demo:Gateway, properties: {gatewayName: public, description: «old|new»}}`,
		env:     "PULUMI_TF_BRIDGE_ACCURATE_PF_BRIDGE_PREVIEW=true",
		also:    pf,
		without: outcome{steps: update, cloud: holds(`"new"`)},
		with:    outcome{steps: update, cloud: holds(`"new"`)},
	},
	{
		name:    "pf-upgrade-adds-default",
		program: `it: {type: demo:Gateway, properties: {gatewayName: public}}`,
		env:     "«|DEMO_ADDS=tier»",
		without: outcome{steps: update, cloud: holds(`"tier":"basic"`)},
		with:    outcome{steps: update, cloud: holds(`"tier":"basic"`)},
	},
	{
		name:    "pf-computed-input-left-to-the-server",
		program: `it: {type: demo:Gateway, properties: {gatewayName: public, «region: eu, description: old|description: new»}}`,
		without: outcome{steps: update, cloud: holds(`"new" & "region":"eu"`)},
		with:    outcome{steps: update, cloud: holds(`"new" & "region":"eu"`)},
	},

	// replaceOnChanges.
	{
		// The provider reports the unset region as changed, and a mark in the schema would match that.
		name:    "pf-mark-on-computed-input",
		program: `it: {type: demo:Gateway, properties: {gatewayName: public, description: «old|new»}}`,
		build:   noisy,
		without: outcome{steps: update, cloud: holds(`"new"`)},
		with:    outcome{steps: update, cloud: holds(`"new"`)},
	},
	{
		name:    "pf-mark-on-computed-input-edited",
		program: `it: {type: demo:Gateway, properties: {gatewayName: public, region: «eu|us»}}`,
		build:   noisy,
		without: outcome{steps: update, cloud: holds(`"region":"us"`)},
		with:    outcome{steps: deleteFirst, blamed: "region", cloud: holds(`"region":"us"`)},
	},
	{
		name:    "table-replace-on-changes",
		program: `it: {type: demo:Variable, properties: {variableName: V, value: «old|new»}}`,
		without: outcome{steps: update, cloud: holds(`"new"`)},
		with:    outcome{steps: deleteFirst, blamed: "value", cloud: holds(`variable/V & "new"`)},
	},
	{
		name: "user-replace-on-changes",
		program: `it: {type: demo:Variable, properties: {variableName: V, description: «old|new»},
			options: {replaceOnChanges: [description]}}`,
		without: outcome{steps: createFirst, blamed: "description"},
		with:    outcome{steps: deleteFirst, blamed: "description", cloud: holds(`variable/V & "new"`)},
	},

	// ignoreWhenUnset.
	{
		name: "server-fills-in",
		program: `it: {type: demo:Schedule, properties: {
			layers: [{user: kim}], shifts: [{user: kim}, {user: lee, color: red}]}}`,
		refresh: true,
		also:    sdkv2,
		without: outcome{steps: update, cloud: holds(`"labels":{} & "teams":[] & "color":""`)},
		with:    outcome{steps: nothing, cloud: holds(`"origin":"api" & "teams":["ops"] & color of kim`)},
	},
	{
		name: "server-fills-in-and-update",
		program: `it: {type: demo:Schedule, properties: {timeZone: «UTC|CET», labels: {tier: «a|b»},
			layers: [«|{user: ann}, »{user: kim}], shifts: [{user: «lee|lea»}, {user: max}, {user: zoe}]}}`,
		refresh: true,
		without: outcome{steps: update, cloud: holds(`CET & "labels":{"tier":"b"} & "teams":[] & "color":"","user":"max"`)},
		with: outcome{steps: update, cloud: holds(`CET & "labels":{"origin":"api","tier":"b"} & "teams":["ops"]` +
			` & "layer":[{"color":"","user":"ann"},{"color":"color of kim","user":"kim"}]` +
			` & {"color":"color of lee","user":"lea"} & {"color":"color of max","user":"max"}` +
			` & {"color":"color of zoe","user":"zoe"}`)},
	},
	{
		name:    "program-removes-value",
		program: `it: {type: demo:Schedule, properties: {«teams: [dev], |»layers: [{user: kim«, color: red|»}]}}`,
		without: outcome{steps: update, cloud: holds(`"teams":[] & "color":""`)},
		with:    outcome{steps: update, cloud: holds(`"teams":[] & "color":"" & "origin":"api"`)},
	},
	{
		name:    "pf-permanent-diff",
		program: `it: {type: demo:RunnerGroup, properties: {groupName: linux}}`,
		refresh: true,
		without: outcome{steps: update, cloud: holds(`"owners":null`)},
		with:    outcome{steps: nothing, cloud: holds(`"owners":["ops"]`)},
	},
	{
		name:    "pf-server-fills-in-and-update",
		program: `it: {type: demo:RunnerGroup, properties: {groupName: linux, description: «old|new»}}`,
		refresh: true,
		without: outcome{steps: update, cloud: holds(`"new" & "owners":null`)},
		with:    outcome{steps: update, cloud: holds(`"new" & "owners":["ops"]`)},
	},

	// Delete-first for some fields only, dependents and unknowns.
	{
		name:    "listed-cause",
		program: `it: {type: demo:Repository, properties: {«|pages: {source: {branch: docs}}»}}`,
		without: outcome{steps: update, cloud: holds(`docs`)},
		with:    outcome{steps: deleteFirst, blamed: "pages", cloud: holds(`docs`)},
	},
	{
		name:    "unlisted-cause",
		program: `it: {type: demo:Repository, properties: {template: «a|b», pages: {cname: «old|new»}}}`,
		without: outcome{steps: createFirst, blamed: "template", cloud: holds(`"new"`)},
		with:    outcome{steps: createFirst, blamed: "template", cloud: holds(`"new"`)},
	},
	{
		name: "dependent",
		program: `site: {type: demo:Repository, properties: {pages: {source: {branch: «main|docs»}}}},
			hook: {type: demo:Webhook, properties: {repository: "${site.id}", url: u}}`,
		without: outcome{steps: "update site", cloud: holds(`docs`, `webhook/`)},
		with: outcome{
			steps: "delete-replaced hook, delete-replaced site, replace site, create-replacement site, " +
				"replace hook, create-replacement hook",
			blamed: "pages.source.branch",
			cloud:  holds(`docs`, `webhook/`),
		},
	},
	{
		// The engine makes all of rules unknown to ask about the dependent, though only the note depends.
		name: "dependent-nested",
		program: `site: {type: demo:Repository, properties: {pages: {source: {branch: «main|docs»}}}},
			wall: {type: demo:Firewall, properties: {rules: [{port: 80, note: "${site.id}"}]}}`,
		without: outcome{steps: "update site", cloud: holds(`firewall/`, `docs`)},
		with: outcome{
			steps:  "delete-replaced site, replace site, create-replacement site, update wall",
			blamed: "pages.source.branch",
			cloud:  holds(`firewall/`, `docs`),
		},
	},
	{
		name: "unknown-input",
		program: `«|hook: {type: demo:Webhook, properties: {repository: r, url: u}},»
			it: {type: demo:Firewall, properties: {tags: {env: «dev|"${hook.id}"»}}}`,
		without: outcome{steps: "create hook, update", cloud: holds(`firewall/`, `webhook/`)},
		with:    outcome{steps: "create hook, " + createFirst, blamed: "tags", cloud: holds(`firewall/`, `webhook/`)},
	},

	// What no row can fix: the engine does not ask, or the user overrules the answer. The guard saves the
	// object, unless its survivor is in another provider process.
	{
		name:    "replace-flag",
		program: `it: {type: demo:Secret, properties: {secretName: KEY, plaintextValue: v}}`,
		args:    []string{"--replace", secretURN},
		without: outcome{steps: createFirst, blamed: "id"},
		with:    outcome{steps: createFirst, blamed: "id", cloud: holds(`secret/KEY`)},
	},
	{
		name:    "rename",
		alone:   true,
		program: `«old|new»: {type: demo:Secret, properties: {secretName: KEY, plaintextValue: v}}`,
		without: outcome{steps: "create new, delete old"},
		with:    outcome{steps: "create new, delete old", cloud: holds(`secret/KEY`)},
	},
	{
		name:    "provider-switch",
		alone:   true,
		program: twoProviders + `it: {type: demo:Secret, properties: {secretName: KEY, plaintextValue: v}, options: {provider: "${«a|b»}"}}`,
		without: outcome{steps: createFirst, blamed: "provider"},
		with:    outcome{steps: createFirst, blamed: "provider"},
	},

	// The remedies for those lie in the program.
	{
		name: "replace-flag-with-option",
		program: `it: {type: demo:Secret, properties: {secretName: KEY, plaintextValue: v},
			options: {deleteBeforeReplace: true}}`,
		args:    []string{"--replace", secretURN},
		without: outcome{steps: deleteFirst, blamed: "id", cloud: holds(`secret/KEY`)},
		with:    outcome{steps: deleteFirst, blamed: "id", cloud: holds(`secret/KEY`)},
	},
	{
		name:  "rename-with-alias",
		alone: true,
		program: `«it|new»: {type: demo:Secret, properties: {secretName: KEY, plaintextValue: v},
			options: {«|aliases: ["` + secretURN + `"]»}}`,
		without: outcome{steps: nothing, cloud: holds(`secret/KEY`)},
		with:    outcome{steps: nothing, cloud: holds(`secret/KEY`)},
	},
	{
		name:  "provider-switch-with-option",
		alone: true,
		program: twoProviders + `it: {type: demo:Secret, properties: {secretName: KEY, plaintextValue: v},
			options: {provider: "${«a|b»}", deleteBeforeReplace: true}}`,
		without: outcome{steps: deleteFirst, blamed: "provider", cloud: holds(`secret/KEY`)},
		with:    outcome{steps: deleteFirst, blamed: "provider", cloud: holds(`secret/KEY`)},
	},

	// Resources without a row.
	{
		name:    "injected-tag",
		program: `it: {type: demo:Bucket, properties: {bucketName: assets, tags: {a: x«|, b: y»}}}`,
		without: outcome{steps: update, cloud: holds(`"n":"2"`)},
		with:    outcome{steps: update, cloud: holds(`"n":"2"`)},
	},
	{
		name:    "suppressed-case",
		program: `it: {type: demo:User, properties: {login: kim, email: «kim|KIM»@example.com}}`,
		without: outcome{steps: nothing, cloud: holds(`kim@example.com`)},
		with:    outcome{steps: nothing, cloud: holds(`kim@example.com`)},
	},
}
