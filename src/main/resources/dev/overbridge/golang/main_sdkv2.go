package main

import (
	"context"

	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge"
	rprovider "github.com/pulumi/pulumi/pkg/v3/resource/provider"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
)

// MainWithOverrides stands in for tfbridge.Main, and serves the provider through WithOverrides.
func MainWithOverrides(pkg string, version string, info tfbridge.ProviderInfo, pulumiSchema []byte) {
	if overbridgeOnlyPrints() {
		tfbridge.Main(pkg, version, info, pulumiSchema)
		return
	}
	ctx := context.Background()
	info.P.InitLogging(ctx)
	overbridgeServe(pkg, func(host *rprovider.HostClient) (pulumirpc.ResourceProviderServer, error) {
		return tfbridge.NewProvider(ctx, host, pkg, version, info.P, info, pulumiSchema), nil
	})
}
