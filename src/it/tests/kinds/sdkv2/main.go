//go:generate go run ./generate.go

// The demo's main.go, were it a provider with only its SDKv2 resources.
package main

import (
	"maps"

	_ "embed"

	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge"
	shimv2 "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfshim/sdk-v2"

	demo "example.com/pulumi-demo/provider"
	"example.com/pulumi-demo/provider/pkg/version"
	upstream "example.com/terraform-provider-demo/demo"
)

//go:embed schema-embed.json
var pulumiSchema []byte

func main() {
	info, half := demo.Provider(), upstream.SDKv2()
	info.P = shimv2.NewProvider(half)
	maps.DeleteFunc(info.Resources, func(name string, _ *tfbridge.ResourceInfo) bool {
		return half.ResourcesMap[name] == nil
	})
	tfbridge.Main("demo", version.Version, info, pulumiSchema)
}
