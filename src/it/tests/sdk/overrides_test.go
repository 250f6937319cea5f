package sdk

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge"
	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfgen"
	"github.com/pulumi/pulumi/pkg/v3/codegen/nodejs"
	"github.com/pulumi/pulumi/pkg/v3/codegen/python"
	"github.com/pulumi/pulumi/sdk/v3/go/common/diag"
	"github.com/pulumi/pulumi/sdk/v3/go/common/diag/colors"
	"github.com/spf13/afero"

	demo "example.com/pulumi-demo/provider"
	"example.com/pulumi-demo/provider/pkg/version"
)

type fields = map[string]*tfbridge.SchemaInfo

// inGo says in the bridge's own terms what keyed.yaml says.
func inGo(resources map[string]*tfbridge.ResourceInfo) {
	value := func(v any) *tfbridge.SchemaInfo {
		return &tfbridge.SchemaInfo{Default: &tfbridge.DefaultInfo{Value: v}}
	}
	block := func(f fields) *tfbridge.SchemaInfo {
		return &tfbridge.SchemaInfo{Elem: &tfbridge.SchemaInfo{Fields: f}}
	}
	alias := func(token string) []tfbridge.AliasInfo { return []tfbridge.AliasInfo{{Type: &token}} }
	secret := &tfbridge.SchemaInfo{Secret: tfbridge.True()}
	for _, prefix := range []string{"demo_", "demo_edge_"} {
		resources[prefix+"machine"].Fields = fields{
			"boot_script": value("hello"), "setting": block(fields{"value": value("low")}),
			"description": secret, "groups": secret,
		}
		resources[prefix+"zone"].Fields = fields{"record": block(fields{"target": secret})}
	}
	resources["demo_collaborator"].Fields = fields{"permission": value("pull")}
	resources["demo_gateway"].Fields = fields{"region": value("us")}
	resources["demo_webhook"].Fields = fields{"repository": value("a<b"), "url": value("")}
	resources["demo_user"].Aliases = alias("demo:index/login:Login")
	resources["demo_user"].Fields = fields{"full_name": {DeprecationMessage: "Use email."}, "login": {CSharpName: "LoginName"}}
	resources["demo_token"].Aliases, resources["demo_token"].DeprecationMessage = alias("demo:index/pass:Pass"), "Use Secret."

	// And what moreRows says.
	resources["demo_bucket"].Fields = fields{"versioning": value(false), "bucket_name": value("b")}
	resources["demo_firewall"].Fields["rule"] = block(fields{"port": value(80), "note": {CSharpName: "Remark", DeprecationMessage: "No."}})
	resources["demo_firewall"].Fields["peer"] = block(fields{"address": value("any")})
}

// Values of other types, and required inputs in a block.
const moreRows = `
  demo_bucket: {default: {versioning: false, bucket_name: b}}
  demo_firewall: {default: {rule.port: 80, peer.address: any}, csharpName: {rule.note: Remark}, deprecated: {rule.note: No.}}
`

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// generated gives the file that tfgen writes for the demo provider with some overrides.
func generated(t *testing.T, override func(map[string]*tfbridge.ResourceInfo)) string {
	version.Version = "1.0.0"
	info, folder := demo.Provider(), t.TempDir()
	info.UpstreamRepoPath = filepath.Join(os.Getenv("RIG_WORK"), "plain/upstream")
	override(info.Resources)
	generator, err := tfgen.NewGenerator(tfgen.GeneratorOptions{
		Package: "demo", Version: info.Version, Language: tfgen.Schema, ProviderInfo: info, SkipExamples: true,
		Root: afero.NewBasePathFs(afero.NewOsFs(), folder),
		Sink: diag.DefaultSink(io.Discard, io.Discard, diag.FormatOptions{Color: colors.Never}),
	})
	check(t, err)
	_, err = generator.Generate()
	check(t, err)
	return filepath.Join(folder, "schema.json")
}

func patched(t *testing.T, schema, table string, flags ...string) string {
	out := filepath.Join(t.TempDir(), "schema.json")
	cmd := exec.Command("overbridge", append([]string{"apply", "--schema", schema, "--table", "-", "--out", out}, flags...)...)
	cmd.Dir, cmd.Stdin = filepath.Dir(out), strings.NewReader(table)
	if output, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return out
}

func expectSameFile(t *testing.T, what, got, want string) {
	if output, err := exec.Command("diff", "-u", want, got).CombinedOutput(); err != nil {
		t.Errorf("%s:\n%s", what, output)
	}
}

func keyedTable(t *testing.T) string {
	table, err := os.ReadFile("keyed.yaml")
	check(t, err)
	return string(table) + moreRows
}

func TestThePatchIsWhatTfgenWritesForTheSameOverrides(t *testing.T) {
	t.Setenv("PULUMI_HOME", t.TempDir())
	t.Setenv("PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION", "true")
	bare := generated(t, func(map[string]*tfbridge.ResourceInfo) {})

	expectSameFile(t, "the patch", patched(t, bare, keyedTable(t), "--marks-only"), generated(t, inGo))
	expectSameFile(t, "undone", patched(t, patched(t, bare, keyedTable(t)), "version: 1"), bare)
}

func TestSDKsHaveTheOverrides(t *testing.T) {
	for schema, has := range map[string]bool{schemaOf("plain"): false, patched(t, schemaOf("plain"), keyedTable(t)): true} {
		files, err := nodejs.GeneratePackage("rig", load(t, schema), nil, nil, false, nil)
		check(t, err)
		inPython, err := python.GeneratePackage("rig", load(t, schema), nil, nil)
		check(t, err)
		for name, content := range inPython {
			files[filepath.Base(name)] = content
		}
		for _, effect := range [][2]string{
			{"machine.ts", `\(args\?\.bootScript\) \?\? "hello"`},
			{"machine.ts", `additionalSecretOutputs: \["description", "groups"\]`},
			{"user.ts", `aliases: \[\{ type: "demo:index/login:Login" \}\]`},
			{"user.ts", `@deprecated Use email\.`},
			{"token.ts", `Token is deprecated: Use Secret\.`},
			{"machine.py", `if boot_script is None:\s+boot_script = 'hello'`},
			{"machine.py", `additional_secret_outputs=\["description", "groups"\]`},
			{"user.py", `Alias\(type_="demo:index/login:Login"\)`},
		} {
			if regexp.MustCompile(effect[1]).Match(files[effect[0]]) != has {
				t.Errorf("patched: %v, but not so for %s in %s", has, effect[1], effect[0])
			}
		}
	}
}
