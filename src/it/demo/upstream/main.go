// Command terraform-provider-demo serves the demo provider over Terraform's plugin protocol 5.
package main

import (
	"context"
	"log"

	"github.com/hashicorp/terraform-plugin-framework/providerserver"
	"github.com/hashicorp/terraform-plugin-go/tfprotov5/tf5server"
	"github.com/hashicorp/terraform-plugin-mux/tf5muxserver"

	"example.com/terraform-provider-demo/demo"
)

func main() {
	mux, err := tf5muxserver.NewMuxServer(context.Background(),
		demo.SDKv2().GRPCProvider, providerserver.NewProtocol5(demo.Framework()))
	if err == nil {
		err = tf5server.Serve("example.com/overbridge/demo", mux.ProviderServer)
	}
	if err != nil {
		log.Fatal(err)
	}
}
