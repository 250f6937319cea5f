// A language host whose programs are JSON files. It registers their resources straight with the
// engine, so that a run loads no schema and no interpreter.
package main

import (
	"context"
	"fmt"
	"log"
	"net"
	"os"
	"os/signal"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/protobuf/types/known/emptypb"
)

const bridge, bridgeVersion, localVersion = "terraform-provider", "1.0.0", "0.0.0"

type host struct {
	pulumirpc.UnimplementedLanguageRuntimeServer
}

func (host) GetPluginInfo(context.Context, *emptypb.Empty) (*pulumirpc.PluginInfo, error) {
	return &pulumirpc.PluginInfo{Version: "1.0.0"}, nil
}

func (host) GetRequiredPackages(
	_ context.Context, req *pulumirpc.GetRequiredPackagesRequest,
) (*pulumirpc.GetRequiredPackagesResponse, error) {
	program, err := readProgram(req.Info.ProgramDirectory)
	if err != nil {
		return nil, err
	}
	resp := &pulumirpc.GetRequiredPackagesResponse{}
	for name, parameter := range program.Packages {
		resp.Packages = append(resp.Packages, &pulumirpc.PackageDependency{
			Name: bridge, Kind: "resource", Version: bridgeVersion,
			Parameterization: &pulumirpc.PackageParameterization{Name: name, Version: localVersion, Value: parameter},
		})
	}
	return resp, nil
}

func (host) Run(ctx context.Context, req *pulumirpc.RunRequest) (*pulumirpc.RunResponse, error) {
	program, err := readProgram(req.Info.ProgramDirectory)
	if err != nil {
		return nil, err
	}
	conn, err := grpc.NewClient(req.MonitorAddress, grpc.WithTransportCredentials(insecure.NewCredentials()))
	if err != nil {
		return nil, err
	}
	defer conn.Close()
	if err := program.run(ctx, pulumirpc.NewResourceMonitorClient(conn), req); err != nil {
		return &pulumirpc.RunResponse{Error: err.Error()}, nil
	}
	return &pulumirpc.RunResponse{}, nil
}

func main() {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		log.Fatal(err)
	}
	server := grpc.NewServer()
	pulumirpc.RegisterLanguageRuntimeServer(server, host{})
	// A background job inherits an ignored SIGINT, and the engine would then wait five seconds.
	ended, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	context.AfterFunc(ended, server.Stop)
	fmt.Println(listener.Addr().(*net.TCPAddr).Port)
	if err := server.Serve(listener); err != nil {
		log.Print(err)
	}
}
