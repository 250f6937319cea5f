// Package sdk checks the patched schema with Pulumi's own validator and SDK generators.
package sdk

import (
	"encoding/json"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"testing"

	gogen "github.com/pulumi/pulumi/pkg/v3/codegen/go"
	"github.com/pulumi/pulumi/pkg/v3/codegen/nodejs"
	"github.com/pulumi/pulumi/pkg/v3/codegen/python"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
)

func schemaOf(build string) string {
	return filepath.Join(os.Getenv("RIG_WORK"), build, "provider/cmd/pulumi-resource-demo/schema.json")
}

func TestPulumiAcceptsThePatchedSchema(t *testing.T) {
	cmd := exec.Command("pulumi", "schema", "check", schemaOf("muxed"))
	cmd.Env = append(os.Environ(), "PULUMI_HOME="+t.TempDir(), "PULUMI_SKIP_UPDATE_CHECK=true")
	if output, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
}

func TestSDKsCarryTheReplaceOnChangesPaths(t *testing.T) {
	for _, language := range []struct {
		extension string
		generate  func(*schema.Package) (map[string][]byte, error)
		option    string
	}{
		{".go", func(p *schema.Package) (map[string][]byte, error) {
			return gogen.GeneratePackage("rig", p, nil)
		}, `ReplaceOnChanges\(\[\]string\{\s*([^}]*?),\s*\}`},
		{".py", func(p *schema.Package) (map[string][]byte, error) {
			return python.GeneratePackage("rig", p, nil, nil)
		}, `replace_on_changes=\[(.*)\]`},
		{".ts", func(p *schema.Package) (map[string][]byte, error) {
			return nodejs.GeneratePackage("rig", p, nil, nil, false, nil)
		}, `replaceOnChanges: \[(.*)\]`},
	} {
		for build, want := range map[string]map[string]string{
			"plain": {},
			"muxed": {
				"variable" + language.extension:   `"value"`,
				"repository" + language.extension: `"pages.source.branch"`,
			},
		} {
			t.Run(build+language.extension, func(t *testing.T) {
				files, err := language.generate(load(t, schemaOf(build)))
				if err != nil {
					t.Fatal(err)
				}
				got, option := map[string]string{}, regexp.MustCompile(language.option)
				for name, content := range files {
					if match := option.FindSubmatch(content); match != nil {
						got[path.Base(name)] = string(match[1])
					}
				}
				if !maps.Equal(got, want) {
					t.Errorf("got %v, want %v", got, want)
				}
			})
		}
	}
}

func load(t *testing.T, file string) *schema.Package {
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	var spec schema.PackageSpec
	if err := json.Unmarshal(data, &spec); err != nil {
		t.Fatal(err)
	}
	pkg, err := schema.ImportSpec(spec, nil, schema.ValidationOptions{})
	if err != nil {
		t.Fatal(err)
	}
	return pkg
}
