//go:generate go run ./generate.go

package main

import (
	"context"

	_ "embed"

	pftfbridge "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/pf/tfbridge"

	demo "example.com/pulumi-demo/provider"
)

//go:embed schema-embed.json
var pulumiSchema []byte

func main() {
	pftfbridge.MainWithMuxer(context.Background(), "demo", demo.Provider(), pulumiSchema)
}
