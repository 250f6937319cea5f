package main

import (
	"context"

	pftfbridge "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/pf/tfbridge"
	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge"
	rprovider "github.com/pulumi/pulumi/pkg/v3/resource/provider"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
)

// MainWithOverrides stands in for the Plugin Framework bridge's Main, and serves the provider through
// WithOverrides.
func MainWithOverrides(ctx context.Context, pkg string, info tfbridge.ProviderInfo, meta pftfbridge.ProviderMetadata) {
	if overbridgeOnlyPrints() {
		pftfbridge.Main(ctx, pkg, info, meta)
		return
	}
	overbridgeRequireVersion(info.Version)
	overbridgeServe(pkg, func(host *rprovider.HostClient) (pulumirpc.ResourceProviderServer, error) {
		return pftfbridge.NewProviderServer(ctx, host, info, meta)
	})
}
