package main

import (
	"context"

	pftfbridge "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/pf/tfbridge"
	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge"
)

// MainWithOverrides stands in for the bridge's MainWithMuxer, and serves the provider through WithOverrides.
func MainWithOverrides(ctx context.Context, pkg string, info tfbridge.ProviderInfo, pulumiSchema []byte) {
	if overbridgeOnlyPrints() {
		pftfbridge.MainWithMuxer(ctx, pkg, info, pulumiSchema)
		return
	}
	if len(info.MuxWith) > 0 {
		panic("MainWithMuxer cannot serve the providers in ProviderInfo.MuxWith, and neither can MainWithOverrides")
	}
	overbridgeRequireVersion(info.Version)
	overbridgeServe(pkg, pftfbridge.MakeMuxedServer(ctx, pkg, info, pulumiSchema))
}
