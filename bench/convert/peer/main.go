// Command peer asks the dynamic bridge for the schema of a Terraform provider binary, and prints it.
// It speaks to the plugin directly, so that none of the Pulumi CLI's own work is counted.
package main

import (
	"bufio"
	"context"
	"fmt"
	"log"
	"math"
	"os"
	"os/exec"
	"strings"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/protobuf/types/known/emptypb"
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: peer DYNAMIC_BRIDGE PROVIDER_BINARY")
	}
	if err := run(os.Args[1], os.Args[2]); err != nil {
		log.Fatal(err)
	}
}

func run(bridge, provider string) error {
	plugin := exec.Command(bridge)
	plugin.Stderr = os.Stderr
	stdout, err := plugin.StdoutPipe()
	if err != nil {
		return err
	}
	if err := plugin.Start(); err != nil {
		return err
	}
	defer plugin.Process.Kill()
	port, err := bufio.NewReader(stdout).ReadString('\n')
	if err != nil {
		return fmt.Errorf("reading the plugin's port: %w", err)
	}
	conn, err := grpc.NewClient("127.0.0.1:"+strings.TrimSpace(port),
		grpc.WithTransportCredentials(insecure.NewCredentials()),
		grpc.WithDefaultCallOptions(grpc.MaxCallRecvMsgSize(math.MaxInt32)))
	if err != nil {
		return err
	}
	defer conn.Close()

	ctx := context.Background()
	client := pulumirpc.NewResourceProviderClient(conn)
	defer client.Cancel(ctx, &emptypb.Empty{})
	pkg, err := client.Parameterize(ctx, &pulumirpc.ParameterizeRequest{
		Parameters: &pulumirpc.ParameterizeRequest_Args{
			Args: &pulumirpc.ParameterizeRequest_ParametersArgs{Args: []string{provider}},
		},
	})
	if err != nil {
		return err
	}
	response, err := client.GetSchema(ctx, &pulumirpc.GetSchemaRequest{
		SubpackageName:    pkg.Name,
		SubpackageVersion: pkg.Version,
	})
	if err != nil {
		return err
	}
	_, err = os.Stdout.WriteString(response.Schema)
	return err
}
