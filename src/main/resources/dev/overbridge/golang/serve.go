package main

import (
	"errors"
	"flag"
	"io"
	"os"

	rprovider "github.com/pulumi/pulumi/pkg/v3/resource/provider"
	"github.com/pulumi/pulumi/sdk/v3/go/common/util/cmdutil"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
)

// overbridgeOnlyPrints tells whether the bridge's own Main would answer the flags and exit.
func overbridgeOnlyPrints() bool {
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	info, version := flags.Bool("get-provider-info", false, ""), flags.Bool("version", false, "")
	err := flags.Parse(os.Args[1:]) // Other flags, such as -tracing, are read when serving begins.
	return *info || *version || errors.Is(err, flag.ErrHelp)
}

func overbridgeServe(pkg string, newServer func(*rprovider.HostClient) (pulumirpc.ResourceProviderServer, error)) {
	err := rprovider.Main(pkg, func(host *rprovider.HostClient) (pulumirpc.ResourceProviderServer, error) {
		server, err := newServer(host)
		if err != nil {
			return nil, err
		}
		return WithOverrides(server), nil
	})
	if err != nil {
		cmdutil.ExitError(err.Error())
	}
}
