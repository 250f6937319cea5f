// A plugin that stands in for the dynamic bridge, and starts the real one, $TRIAL_BRIDGE, as its child.
// With $TRIAL_GO_FILE set it serves the bridge through the Go file, as a provider built with that would.
// With $TRIAL_CALLS set it appends to that file the name of each call that reaches the bridge.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"math"
	"net"
	"os"
	"os/exec"
	"os/signal"
	"path"
	"syscall"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"

	"example.com/pulumi-demo/provider/trial/overrides"
)

func main() {
	flag.Parse() // As a real provider does. The Go file finds the engine's address there.
	bridge := exec.Command(os.Getenv("TRIAL_BRIDGE"), os.Args[1:]...)
	bridge.Stderr = os.Stderr
	output := must(bridge.StdoutPipe())
	check(bridge.Start())
	var port int
	must(fmt.Fscanln(output, &port))
	conn := must(grpc.NewClient(fmt.Sprint("127.0.0.1:", port),
		grpc.WithTransportCredentials(insecure.NewCredentials()),
		grpc.WithDefaultCallOptions(grpc.MaxCallRecvMsgSize(math.MaxInt32)),
		grpc.WithUnaryInterceptor(count)))

	var provider pulumirpc.ResourceProviderServer = forwarder{to: pulumirpc.NewResourceProviderClient(conn)}
	if os.Getenv("TRIAL_GO_FILE") != "" {
		provider = overrides.WithOverrides(provider)
	}
	server := grpc.NewServer()
	pulumirpc.RegisterResourceProviderServer(server, provider)
	listener := must(net.Listen("tcp", "127.0.0.1:0"))

	ended := make(chan os.Signal, 1)
	signal.Notify(ended, syscall.SIGINT, syscall.SIGTERM)
	fmt.Println(listener.Addr().(*net.TCPAddr).Port)
	go func() { check(server.Serve(listener)) }()
	_ = bridge.Process.Signal(<-ended) // The engine may have ended it too.
	_ = bridge.Wait()
}

func count(
	ctx context.Context, method string, req, resp any, conn *grpc.ClientConn, invoke grpc.UnaryInvoker,
	options ...grpc.CallOption,
) error {
	if name := os.Getenv("TRIAL_CALLS"); name != "" {
		file := must(os.OpenFile(name, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600))
		must(fmt.Fprintln(file, path.Base(method)))
		check(file.Close())
	}
	return invoke(ctx, method, req, resp, conn, options...)
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
