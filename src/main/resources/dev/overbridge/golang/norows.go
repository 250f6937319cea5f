package main

import (
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
)

// The table has no rows, so the code that applies them is left out.

func overbridgeWithRows(server pulumirpc.ResourceProviderServer) pulumirpc.ResourceProviderServer {
	return server
}

func (*overbridgeResource) facts() overbridgeFacts { return overbridgeFacts{} }

func (*overbridgeResource) nameKey() string { return "" }

func (*overbridgeResource) hasAnotherName(*overbridgeResource) bool { return false }
