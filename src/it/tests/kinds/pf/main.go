//go:generate go run ./generate.go

// The demo's main.go, were it a provider with only its Plugin Framework resources.
package main

import (
	"context"

	_ "embed"

	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/pf/tfbridge"

	demo "example.com/pulumi-demo/provider"
	upstream "example.com/terraform-provider-demo/demo"
)

//go:embed schema-embed.json
var pulumiSchema []byte

func main() {
	info := demo.Provider()
	info.P = tfbridge.ShimProvider(upstream.Framework())
	info.DataSources = nil
	for name := range upstream.SDKv2().ResourcesMap {
		delete(info.Resources, name)
	}
	tfbridge.Main(context.Background(), "demo", info, tfbridge.ProviderMetadata{PackageSchema: pulumiSchema})
}
