package engine

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"encoding/pem"
	"errors"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func archive(t *testing.T, name, script string) []byte {
	var packed bytes.Buffer
	zipped := gzip.NewWriter(&packed)
	files := tar.NewWriter(zipped)
	check(t, files.WriteHeader(&tar.Header{Name: name, Mode: 0o755, Size: int64(len(script))}))
	_, err := files.Write([]byte(script))
	check(t, errors.Join(err, files.Close(), zipped.Close()))
	return packed.Bytes()
}

// serveDownloads sends every download to a server that answers as GitLab does, with 1.0.0 as the newest
// version. Each plugin is a script. Version 2.0.0 of demo acts on a cloud of its own, and hcl is the YAML host.
func (s *stack) serveDownloads() {
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var body []byte
		switch file := path.Base(r.URL.Path); {
		case file == "latest":
			body = []byte(`{"tag_name": "v1.0.0"}`)
		case strings.HasPrefix(file, "pulumi-resource-demo-v1.0.0-"):
			body = archive(s.t, "pulumi-resource-demo", plugin(""))
		case strings.HasPrefix(file, "pulumi-resource-demo-v2.0.0-"):
			body = archive(s.t, "pulumi-resource-demo", plugin("export DEMO_CLOUD=$DEMO_CLOUD-2"))
		case strings.HasPrefix(file, "pulumi-language-hcl-"):
			body = archive(s.t, "pulumi-language-hcl", yamlHost)
		default:
			http.NotFound(w, r)
			return
		}
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(body))
	}))
	// Over HTTP/1, Pulumi 3.246 leaves a download's last bytes out of its checksum.
	server.EnableHTTP2 = true
	server.StartTLS()
	s.t.Cleanup(server.Close)
	s.write("server.pem", string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw})))
	s.env = append(s.env, "PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION=false", "PULUMI_DISABLE_REGISTRY_RESOLVE=true",
		"SSL_CERT_FILE="+filepath.Join(s.dir, "server.pem"),
		"PULUMI_PLUGIN_DOWNLOAD_URL_OVERRIDES=.*=gitlab://"+server.Listener.Addr().String()+"/1")
}

var yamlHost = "#!/bin/sh\nexec '" + cached.bin() + "/pulumi-language-yaml' \"$@\"\n"

func (s *stack) emptyCache() {
	check(s.t, errors.Join(os.RemoveAll(filepath.Join(s.dir, "home/plugins")), os.RemoveAll(filepath.Join(s.dir, "home/schemas"))))
}

func (s *stack) executable(name, script string) {
	s.write(name, script)
	check(s.t, os.Chmod(filepath.Join(s.dir, name), 0o700))
}

// edit replaces a text of Pulumi.yaml.
func (s *stack) edit(from, to string) {
	program, err := os.ReadFile(filepath.Join(s.dir, "Pulumi.yaml"))
	check(s.t, err)
	s.write("Pulumi.yaml", strings.Replace(string(program), from, to, 1))
}

func TestRunFromAnEmptyCache(t *testing.T) {
	for name, options := range map[string]string{"with a version": "{version: 1.0.0}", "with none": "{}"} {
		t.Run(name, func(t *testing.T) {
			s := ownersStack(t, `a`+aSecret[2:]+`, options: `+options+`},
				web: {type: demo:Machine, properties: {machineName: web, image: stable}, options: `+options+`}`,
				"demo_machine: {ignoreDrift: [image]}")
			s.serveDownloads()
			fresh := func(script string, parts ...string) {
				t.Helper()
				s.emptyCache()
				s.expectStatus(0, script, parts...)
			}
			fresh("pulumi up --yes", "3 created")
			s.edit("{a:", "{b:")
			fresh(up, "[delete-skipped]")
			// Without its row, the machine's image would be read back as a build, and then replaced.
			fresh("pulumi refresh --yes --skip-preview")
			s.edit("{b:", "{c:")
			fresh(up+" --refresh", "[delete-skipped]", "2 unchanged")
			s.expectCloud("machine/web", "secret/KEY")

			// Now only the state names the provider.
			s.program("")
			fresh("pulumi destroy --yes --skip-preview")
			s.expectCloud()
			kept, err := os.ReadFile(filepath.Join(s.dir, "home/plugins/resource-demo-v1.0.0/pulumi-resource-demo"))
			check(t, err)
			expect(t, "the cached plugin", string(kept), plugin(""))
		})
	}
}

func TestRunInstallsForTheNextRunWhatOnlyTheStateNeeds(t *testing.T) {
	s := ownersStack(t, aSecret+"}")
	s.serveDownloads()
	s.must("up", "--yes", "--skip-preview")
	s.emptyCache()
	s.executable("home/plugins/resource-other-v1.0.0/pulumi-resource-other", plugin(""))
	s.program("")
	s.expectStatus(3, up+" || exit 3", "It is installed now, so run the command again")
	s.expectCloud("secret/KEY")
	s.expectStatus(0, up)
	s.expectCloud()
}

func TestRunWithADownloadedLanguageHost(t *testing.T) {
	s := ownersStack(t, aSecret+"}", deleteRow)
	s.must("up", "--yes", "--skip-preview")
	s.serveDownloads()
	s.emptyCache()
	s.edit("runtime: yaml", "runtime: hcl")
	text := s.expectStatus(0, up+" --replace "+secretURN)
	expectOrder(t, text, "deleted original", "created replacement")
	s.expectCloud("secret/KEY")
}

func expectOrder(t *testing.T, text, first, second string) {
	t.Helper()
	contains(t, text, first, second)
	if strings.Index(text, first) > strings.Index(text, second) {
		t.Fatalf("%q should come before %q:\n%s", first, second, text)
	}
}

func TestRunGivesEachVersionItsPluginAndSaysWhyADownloadFailed(t *testing.T) {
	s := ownersStack(t, aSecret+", options: {version: 2.0.0}}", identityRow)
	s.serveDownloads()
	s.expectStatus(0, up+" && test -f cloud-2/secret/KEY.json")
	s.expectCloud()

	// Each version acts on a cloud of its own. The old object goes through the old plugin.
	s.program(`new` + aSecret[2:] + ", options: {version: 1.0.0}}")
	s.expectStatus(0, up+" && test -f cloud/secret/KEY.json")

	s.program("it: {type: demo:User, options: {version: 3.0.0}}")
	s.expectStatus(3, up+" || exit 3", "The plugin demo could not be installed", "404", "pulumi plugin install resource demo 3.0.0")
}

func TestRunRelaysPluginsThatTheProjectGivesByPath(t *testing.T) {
	for name, key := range map[string]string{
		"providers": "plugins: {providers: [{name: demo, path: local}]}",
		"packages":  "packages: {demo: ./local}",
		"languages": "plugins: {providers: [{name: demo, path: local}], languages: [{name: yaml, path: local}]}",
	} {
		t.Run(name, func(t *testing.T) {
			s := ownersStack(t, `other: {type: pulumi:providers:demo, properties: {directory: elsewhere}},
				far`+aSecret[2:]+`, options: {provider: "${other}"}}, old`+aSecret[2:]+"}", "demo_token: {deleteBeforeReplace: true}")
			s.emptyCache()
			s.executable("local/pulumi-resource-demo", plugin(`echo $$ >>"$DEMO_CLOUD.pids"`))
			s.executable("local/pulumi-language-yaml", yamlHost)
			s.edit("runtime: yaml", "runtime: yaml\n"+key)
			s.expectStatus(0, "pulumi up --yes && test -f elsewhere/secret/KEY.json")
			s.edit("old:", "new:")
			s.expectStatus(0, up, "[delete-skipped]")
			s.expectCloud("secret/KEY")
			pids, err := os.ReadFile(filepath.Join(s.dir, "cloud.pids"))
			check(t, err)
			for _, pid := range strings.Fields(string(pids)) {
				if _, err := os.Readlink("/proc/" + pid + "/exe"); err == nil {
					t.Errorf("the plugin %s still runs", pid)
				}
			}
		})
	}
}

func TestRunFollowsWhatTheCommandSets(t *testing.T) {
	s := ownersStack(t, aSecret+"}")
	s.must("up", "--yes", "--skip-preview")
	replace := up + " --replace " + secretURN
	s.expectStatus(0, `PULUMI_HOME=$PWD/other PATH='`+plain.bin()+`':$PATH `+replace+" --stack dev", "[delete-skipped]")
	s.expectStatus(0, `cd /; `+replace+" --cwd '"+s.dir+"'", "[delete-skipped]")
	s.expectStatus(0, cached.bin()+"/"+replace, "[delete-skipped]")
	s.expectStatus(0, "overbridge run -- "+replace)
	s.executable("build", plugin("touch built"))
	s.expectStatus(0, `cp build "$PULUMI_HOME"/plugins/resource-demo-v1.0.0/pulumi-resource-demo; `+replace+" && test -e built",
		"[delete-skipped]")
	s.expectCloud("secret/KEY")
}

// The host's wrapper plays a Pulumi that has found some new way to a provider.
func TestRunNoticesAProviderThatItDoesNotKnowTheWayTo(t *testing.T) {
	s := ownersStack(t, aSecret+`}, next: {type: demo:User, properties: {login: kim}, options: {dependsOn: ["${it}"]}}`)
	s.executable("hosts/pulumi-language-yaml", strings.Replace(yamlHost, "exec", `cp build "$SHADOW"; exec`, 1))
	s.executable("build", plugin(""))
	s.expectStatus(2, `SHADOW=$PULUMI_HOME/plugins/resource-demo-v1.0.0/pulumi-resource-demo PATH=${PATH%%:*}:$PWD/hosts:$PATH pulumi up --yes`,
		"in a way that Overbridge does not know")
	s.expectCloud()
}

func TestRunRefusesWhatItCannotRelay(t *testing.T) {
	s := ownersStack(t, aSecret+"}")
	s.executable("old/pulumi", "#!/bin/sh\necho v3.179.0\n")
	s.executable("wrapped/pulumi", "#!/bin/sh\nexec '"+cached.bin()+"/pulumi' \"$@\"\n")
	own := cached.bin() + "/" + up
	for script, cause := range map[string]string{
		"PULUMI_DEBUG_PROVIDERS=demo:1 " + up:               "Unset PULUMI_DEBUG_PROVIDERS",
		`PATH=${PATH%%:*}:$PWD/old:$PATH ` + up:             "Use Pulumi 3.180.0 or later",
		`PATH=${PATH%%:*}:$PWD/wrapped:/usr/bin:/bin ` + up: "started by a wrapper",
		up + " --remote": "Pulumi Deployments",
		"PATH='" + plain.bin() + "':$PATH " + own:              "would start " + plain.bin() + "/pulumi-resource-demo itself",
		"PULUMI_HOME=$PWD/home " + own:                         "has its own PULUMI_HOME",
		"PULUMI_PLUGIN_DOWNLOAD_URL_OVERRIDES=x=y " + own:      "has its own PULUMI_PLUGIN_DOWNLOAD_URL_OVERRIDES",
		"PATH='" + cached.bin() + "':$PATH " + up + " || true": "put Pulumi's folder on the PATH before",
	} {
		s.expectStatus(2, script, cause, "[plugin-not-relayed]")
		s.expectCloud()
	}

	s.edit("runtime: yaml", "runtime: yaml\nplugins: {providers: [{name: demo, version: 2.0.0, path: '"+plain.bin()+"'}]}")
	s.edit("CANARY}}", "CANARY}}, options: {version: 1.0.0}")
	s.expectStatus(2, up, "beside version 1.0.0", "pulumi plugin install resource demo VERSION --file")
	s.expectCloud()

	s.edit("1.0.0", "2.0.0")
	s.write("Pulumi.other.yaml", "environment: [shared]\n")
	s.expectStatus(0, up) // The host has shown the engine's variables by the time the provider starts.
	s.executable("local/pulumi-language-yaml", yamlHost)
	s.edit("plugins: {", "plugins: {languages: [{name: yaml, path: local}], ")
	s.expectStatus(2, up, "an ESC environment")

	// As in a container, nothing of Overbridge's reaches this Pulumi.
	s.program(aSecret + "}")
	s.expectStatus(2, "pulumi version; unset PULUMI_PLUGIN_DOWNLOAD_URL_OVERRIDES; PULUMI_HOME=$PWD/home PATH=/usr/bin:/bin "+own, "[nothing-guarded]")
}
