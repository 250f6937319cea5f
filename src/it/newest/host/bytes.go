package main

import (
	"context"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
)

// runByteString is the one Go program, since only the Go SDK can send an input that is not UTF-8.
func (h host) runByteString(ctx context.Context, req *pulumirpc.RunRequest) error {
	program, err := pulumi.NewContext(ctx, pulumi.RunInfo{
		Project: req.Project, Stack: req.Stack, Organization: req.Organization, DryRun: req.DryRun,
		MonitorAddr: req.MonitorAddress, EngineAddr: h.engine,
	})
	if err != nil {
		return err
	}
	defer program.Close()
	return pulumi.RunWithContext(program, func(program *pulumi.Context) error {
		var holder pulumi.ResourceState
		err := program.RegisterComponentResourceV2("rig:index:Holder", "holder", pulumi.Map{"raw": pulumi.String("\xff\xfe")}, &holder)
		if err != nil {
			return err
		}
		inputs := pulumi.Map{"secretName": pulumi.String("KEY"), "plaintextValue": pulumi.String("v")}
		return program.RegisterResource("demo:index/secret:Secret", "it", inputs, &pulumi.CustomResourceState{})
	})
}
