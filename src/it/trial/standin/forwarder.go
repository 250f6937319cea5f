package main

import (
	"context"

	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/types/known/emptypb"
)

// forwarder is a provider that passes each call to another process.
type forwarder struct {
	rpc.UnimplementedResourceProviderServer
	to rpc.ResourceProviderClient
}

func (f forwarder) Handshake(ctx context.Context, req *rpc.ProviderHandshakeRequest) (*rpc.ProviderHandshakeResponse, error) {
	return f.to.Handshake(ctx, req)
}

func (f forwarder) Parameterize(ctx context.Context, req *rpc.ParameterizeRequest) (*rpc.ParameterizeResponse, error) {
	return f.to.Parameterize(ctx, req)
}

func (f forwarder) GetSchema(ctx context.Context, req *rpc.GetSchemaRequest) (*rpc.GetSchemaResponse, error) {
	return f.to.GetSchema(ctx, req)
}

func (f forwarder) GetMapping(ctx context.Context, req *rpc.GetMappingRequest) (*rpc.GetMappingResponse, error) {
	return f.to.GetMapping(ctx, req)
}

func (f forwarder) GetMappings(ctx context.Context, req *rpc.GetMappingsRequest) (*rpc.GetMappingsResponse, error) {
	return f.to.GetMappings(ctx, req)
}

func (f forwarder) GetPluginInfo(ctx context.Context, req *emptypb.Empty) (*rpc.PluginInfo, error) {
	return f.to.GetPluginInfo(ctx, req)
}

func (f forwarder) CheckConfig(ctx context.Context, req *rpc.CheckRequest) (*rpc.CheckResponse, error) {
	return f.to.CheckConfig(ctx, req)
}

func (f forwarder) DiffConfig(ctx context.Context, req *rpc.DiffRequest) (*rpc.DiffResponse, error) {
	return f.to.DiffConfig(ctx, req)
}

func (f forwarder) Configure(ctx context.Context, req *rpc.ConfigureRequest) (*rpc.ConfigureResponse, error) {
	return f.to.Configure(ctx, req)
}

func (f forwarder) Check(ctx context.Context, req *rpc.CheckRequest) (*rpc.CheckResponse, error) {
	return f.to.Check(ctx, req)
}

func (f forwarder) Diff(ctx context.Context, req *rpc.DiffRequest) (*rpc.DiffResponse, error) {
	return f.to.Diff(ctx, req)
}

func (f forwarder) Create(ctx context.Context, req *rpc.CreateRequest) (*rpc.CreateResponse, error) {
	return f.to.Create(ctx, req)
}

func (f forwarder) Read(ctx context.Context, req *rpc.ReadRequest) (*rpc.ReadResponse, error) {
	return f.to.Read(ctx, req)
}

func (f forwarder) Update(ctx context.Context, req *rpc.UpdateRequest) (*rpc.UpdateResponse, error) {
	return f.to.Update(ctx, req)
}

func (f forwarder) Delete(ctx context.Context, req *rpc.DeleteRequest) (*emptypb.Empty, error) {
	return f.to.Delete(ctx, req)
}

func (f forwarder) Cancel(ctx context.Context, req *emptypb.Empty) (*emptypb.Empty, error) {
	return f.to.Cancel(ctx, req)
}
