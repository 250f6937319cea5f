package main

import (
	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/pf/tfgen"

	demo "example.com/pulumi-demo/provider"
)

func main() {
	tfgen.MainWithMuxer("demo", demo.Provider())
}
