package main

import (
	"context"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/types/known/structpb"
)

// withSecrets gives inputs or outputs in which each value at one of the row's secret paths is a secret.
func (row *overbridgeRow) withSecrets(values *structpb.Struct) *structpb.Struct {
	for _, path := range row.secret {
		values = path.withoutTrailingElements().rewrite(values, nil, func(v, _ *structpb.Value) *structpb.Value {
			return overbridgeSecret(v)
		})
	}
	return values
}

// withSecretsInError does the same for a call that failed half way, whose error brings a state to be stored.
func (row *overbridgeRow) withSecretsInError(err error) error {
	if err == nil || len(row.secret) == 0 {
		return err
	}
	failure := status.Convert(err).Proto()
	for _, detail := range failure.GetDetails() {
		var partly pulumirpc.ErrorResourceInitFailed
		if detail.UnmarshalTo(&partly) == nil {
			partly.Properties, partly.Inputs = row.withSecrets(partly.Properties), row.withSecrets(partly.Inputs)
			if detail.MarshalFrom(&partly) == nil {
				return status.ErrorProto(failure)
			}
		}
	}
	return err
}

func (s *overbridgeServer) Create(
	ctx context.Context, req *pulumirpc.CreateRequest,
) (*pulumirpc.CreateResponse, error) {
	resp, err := s.ResourceProviderServer.Create(ctx, req)
	row := overbridgeRowOf(req.GetUrn())
	if row == nil {
		return resp, err
	}
	if resp != nil {
		resp.Properties = row.withSecrets(resp.Properties)
	}
	return resp, row.withSecretsInError(err)
}
