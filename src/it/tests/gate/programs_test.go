package gate

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
)

type object = map[string]any

// A kind is a type of the demo provider. Its input key tells one object from another, and value does not.
type kind struct {
	token, folder, key, value string
	fixed                     object
	// What stands before the key in an id. Only kinds whose id is known ahead are imported or read.
	idPrefix   string
	importable bool
}

var kinds = []kind{
	{token: "Secret", folder: "secret", key: "secretName", value: "plaintextValue"},
	{token: "Collaborator", folder: "collaborator", key: "username", value: "permission",
		fixed: object{"repository": "web"}, idPrefix: "web:", importable: true},
	{token: "Variable", folder: "variable", key: "variableName", value: "value", importable: true},
	{token: "Token", folder: "token", key: "tokenName", value: "value"},
	{token: "User", folder: "user", key: "login", value: "fullName", importable: true},
	{token: "Gateway", folder: "gateway", key: "gatewayName", value: "description"},
	{token: "Repository", folder: "repository", key: "name", value: "template", importable: true},
	{token: "Webhook", folder: "webhook", key: "url", value: "repository"},
	{token: "OrganizationSecret", folder: "organization_secret", key: "secretName", value: "visibility", importable: true},
}

type resource struct {
	kind             *kind
	name, key, value string
	options          object
	// Whether the program only reads the object.
	read bool
}

func (r resource) urn() string {
	token := r.kind.token
	return fmt.Sprintf("urn:pulumi:dev::rig::demo:index/%s:%s::%s", strings.ToLower(token[:1])+token[1:], token, r.name)
}

func (r resource) id() string { return r.kind.idPrefix + r.key }

// A list is what a loop in a program makes: resources of one kind, named by their index.
type list struct {
	items []resource
	// Whether each waits for the one before it.
	chained bool
}

type program struct {
	lists []list
	// More flags for preview and up, and the resource to taint first.
	flags []string
	taint string
}

func newProgram(random *rand.Rand) program {
	var p program
	for _, k := range random.Perm(len(kinds))[:2] {
		l := list{chained: random.IntN(2) == 0}
		deletesFirst := random.IntN(4) == 0
		for i := range 3 {
			r := resource{kind: &kinds[k], name: fmt.Sprint(kinds[k].folder, i), key: fmt.Sprint("key", i), value: "old",
				options: object{"replacementTrigger": "one"}}
			if deletesFirst {
				r.options["deleteBeforeReplace"] = true
			}
			if random.IntN(10) == 0 {
				r.options["retainOnDelete"] = true
			}
			l.items = append(l.items, r)
		}
		if random.IntN(4) == 0 {
			l.items[2].key = l.items[0].key // Two resources declare one object.
		}
		p.lists = append(p.lists, l)
	}
	return p
}

func (p program) clone() program {
	p.lists = slices.Clone(p.lists)
	for i := range p.lists {
		p.lists[i].items = slices.Clone(p.lists[i].items)
		for j := range p.lists[i].items {
			p.lists[i].items[j].options = maps.Clone(p.lists[i].items[j].options)
		}
	}
	return p
}

func (p program) yaml() []byte {
	resources := object{}
	for _, l := range p.lists {
		for i, r := range l.items {
			options := maps.Clone(r.options)
			if l.chained && i > 0 {
				options["dependsOn"] = []string{"${" + l.items[i-1].name + "}"}
			}
			entry := object{"type": "demo:" + r.kind.token, "options": options}
			if r.read {
				entry["get"] = object{"id": r.id()}
			} else {
				properties := object{r.kind.key: r.key, r.kind.value: r.value}
				maps.Copy(properties, r.kind.fixed)
				entry["properties"] = properties
			}
			resources[r.name] = entry
		}
	}
	text, _ := json.MarshalIndent(object{"name": "rig", "runtime": "yaml", "resources": resources}, "", "  ")
	return text
}

// An edit changes a list, mostly at the item that it is given.
type edit struct {
	name  string
	apply func(p *program, l *list, at int, random *rand.Rand)
}

var edits = []edit{
	{"rename", func(_ *program, l *list, at int, random *rand.Rand) {
		r := &l.items[at]
		if random.IntN(3) == 0 {
			r.options["aliases"] = []string{r.urn()}
		}
		r.name += "Renamed"
	}},
	{"shift", func(_ *program, l *list, at int, random *rand.Rand) {
		last := len(l.items) - 1
		if random.IntN(2) == 0 {
			for i := at; i < last; i++ {
				l.items[i].key = l.items[i+1].key
			}
			l.items = l.items[:last]
			return
		}
		l.add(l.items[last].key)
		for i := last; i > at; i-- {
			l.items[i].key = l.items[i-1].key
		}
		l.items[at].key = "inserted"
	}},
	{"swap", func(_ *program, l *list, at int, _ *rand.Rand) {
		a, b := &l.items[at], &l.items[(at+1)%len(l.items)]
		a.key, b.key = b.key, a.key
	}},
	{"drop", func(_ *program, l *list, at int, _ *rand.Rand) { l.items = slices.Delete(l.items, at, at+1) }},
	{"duplicate", func(_ *program, l *list, at int, _ *rand.Rand) { l.add(l.items[at].key) }},
	{"force", func(p *program, l *list, at int, random *rand.Rand) {
		switch r := l.items[at]; random.IntN(3) {
		case 0:
			p.flags = append(p.flags, "--replace", r.urn())
		case 1:
			p.taint = r.urn()
		default:
			r.options["replacementTrigger"] = "two"
		}
	}},
	{"edit-value", func(_ *program, l *list, at int, _ *rand.Rand) { l.items[at].value = "new" }},
	{"edit-key", func(_ *program, l *list, at int, _ *rand.Rand) { l.items[at].key = "moved" }},
	{"reuse", func(_ *program, l *list, at int, _ *rand.Rand) {
		l.add(l.items[at].key)
		l.items[at].key = "moved"
	}},
	{"replace-by-other", func(_ *program, l *list, at int, _ *rand.Rand) {
		l.add("other")
		l.items = slices.Delete(l.items, at, at+1)
	}},
	{"adopt", func(_ *program, l *list, at int, random *rand.Rand) {
		r := &l.items[at]
		r.name += "Adopted"
		if r.kind.importable {
			r.options = object{}
			if r.read = random.IntN(2) == 0; !r.read {
				r.options["import"] = r.id()
			}
		}
	}},
}

func (l *list) add(key string) {
	first := l.items[0]
	l.items = append(l.items, resource{kind: first.kind, name: first.kind.folder + "Added", key: key, value: "old", options: object{}})
}

// edited makes the nth edit in turn, and in one case of four another, of the other list.
func (p program) edited(n int, random *rand.Rand) (program, string) {
	p = p.clone()
	chosen := []edit{edits[n%len(edits)]}
	if random.IntN(4) == 0 {
		chosen = append(chosen, edits[random.IntN(len(edits))])
	}
	var names []string
	first := random.IntN(len(p.lists))
	for i, e := range chosen {
		l := &p.lists[(first+i)%len(p.lists)]
		e.apply(&p, l, random.IntN(len(l.items)), random)
		names = append(names, e.name)
	}
	return p, strings.Join(names, "+")
}
