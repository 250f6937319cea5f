// Package provider bridges the demo Terraform provider to Pulumi.
package provider

import (
	"context"

	_ "embed"

	pftfbridge "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/pf/tfbridge"
	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge"
	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge/tokens"
	shimv2 "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfshim/sdk-v2"

	"example.com/pulumi-demo/provider/pkg/version"
	"example.com/terraform-provider-demo/demo"
)

//go:embed cmd/pulumi-resource-demo/bridge-metadata.json
var metadata []byte

// Provider describes the bridged provider.
func Provider() tfbridge.ProviderInfo {
	info := tfbridge.ProviderInfo{
		P:                pftfbridge.MuxShimWithPF(context.Background(), shimv2.NewProvider(demo.SDKv2()), demo.Framework()),
		Name:             "demo",
		Version:          version.Version,
		Description:      "A provider whose cloud is a directory, for trying Overbridge.",
		License:          "Apache-2.0",
		Repository:       "https://example.com/pulumi-demo",
		UpstreamRepoPath: "./upstream",
		MetadataInfo:     tfbridge.NewProviderMetadata(metadata),
		// Another directory is another cloud.
		Config: map[string]*tfbridge.SchemaInfo{"directory": {ForcesProviderReplace: tfbridge.True()}},
		Golang: &tfbridge.GolangInfo{ImportBasePath: "example.com/pulumi-demo/sdk/go/demo"},
	}
	info.MustComputeTokens(tokens.SingleModule("demo_", "index", tokens.MakeStandard("demo")))
	info.MustApplyAutoAliases()
	info.SetAutonaming(255, "-")
	return info
}
