// A small language host that starts real Node.js and Python programs, by the name that it is given.
// Pulumi's own hosts for those are not published as Go modules.
package main

import (
	"context"
	_ "embed"
	"fmt"
	"log"
	"net"
	"os"
	"os/exec"
	"os/signal"
	"strings"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/types/known/emptypb"
)

//go:embed run.py
var pythonRunner string

type host struct {
	pulumirpc.UnimplementedLanguageRuntimeServer
	engine string
}

func (host) GetPluginInfo(context.Context, *emptypb.Empty) (*pulumirpc.PluginInfo, error) {
	return &pulumirpc.PluginInfo{Version: "1.0.0"}, nil
}

// It lists nothing, as a real host does not list what only a component uses.
func (host) GetRequiredPackages(
	context.Context, *pulumirpc.GetRequiredPackagesRequest,
) (*pulumirpc.GetRequiredPackagesResponse, error) {
	return &pulumirpc.GetRequiredPackagesResponse{}, nil
}

func (h host) Run(ctx context.Context, req *pulumirpc.RunRequest) (*pulumirpc.RunResponse, error) {
	if strings.HasSuffix(os.Args[0], "go") {
		return &pulumirpc.RunResponse{}, h.runByteString(ctx, req)
	}
	words := []string{"node", os.Getenv("NODE_PATH") + "/@pulumi/pulumi/cmd/run", "--pwd", req.Pwd}
	if strings.HasSuffix(os.Args[0], "python") {
		words = []string{os.Getenv("PULUMI_PYTHON_CMD"), "-c", pythonRunner}
	}
	words = append(words, "--monitor", req.MonitorAddress, "--engine", h.engine, "--project", req.Project,
		"--stack", req.Stack, "--organization", req.Organization, "--parallel", fmt.Sprint(req.Parallel))
	if req.DryRun {
		words = append(words, "--dry-run")
	}
	cmd := exec.CommandContext(ctx, words[0], append(words[1:], ".")...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = req.Pwd, os.Stdout, os.Stderr
	if err := cmd.Run(); err != nil {
		return &pulumirpc.RunResponse{Error: err.Error()}, nil
	}
	return &pulumirpc.RunResponse{}, nil
}

// bytewise sends what a plugin prints one byte at a time, since a stream may be cut anywhere.
type bytewise struct {
	stream pulumirpc.LanguageRuntime_RunPluginServer
}

func (w bytewise) Write(output []byte) (int, error) {
	for i := range output {
		piece := &pulumirpc.RunPluginResponse_Stdout{Stdout: output[i : i+1]}
		if err := w.stream.Send(&pulumirpc.RunPluginResponse{Output: piece}); err != nil {
			return i, err
		}
	}
	return len(output), nil
}

func (host) RunPlugin(req *pulumirpc.RunPluginRequest, stream pulumirpc.LanguageRuntime_RunPluginServer) error {
	cmd := exec.CommandContext(stream.Context(), "node", append([]string{req.Info.ProgramDirectory}, req.Args...)...)
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr = req.Pwd, req.Env, bytewise{stream}, os.Stderr
	return cmd.Run()
}

func main() {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		log.Fatal(err)
	}
	server := grpc.NewServer()
	pulumirpc.RegisterLanguageRuntimeServer(server, host{engine: os.Args[len(os.Args)-1]})
	ended, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	context.AfterFunc(ended, server.Stop)
	fmt.Println(listener.Addr().(*net.TCPAddr).Port)
	if err := server.Serve(listener); err != nil {
		log.Print(err)
	}
}
