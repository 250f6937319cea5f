package twins

import (
	"context"
	"fmt"
	"io"
	"log"
	"strings"

	pftfbridge "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/pf/tfbridge"
	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge"
	shimv2 "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfshim/sdk-v2"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/types/known/structpb"
)

type framework string

const (
	sdkv2 framework = "sdkv2"
	pf    framework = "pf"
)

// A bridge is the real bridge, in this process, round each version of the upstream provider.
type bridge map[upgrade]pulumirpc.ResourceProviderServer

func token(resource string) string { return "twins:index:" + resource }

func newBridge(fw framework, s subject, accurate bool) bridge {
	overbridgeRows[token(s.resource(false))] = &overbridgeRow{forceNew: []overbridgePath{s.path()}}
	log.SetOutput(io.Discard)
	ctx, b := context.Background(), bridge{}
	for _, version := range upgrades {
		upstream := map[string][]field{}
		info := tfbridge.ProviderInfo{
			Name: "twins", Version: "1.0.0", MetadataInfo: tfbridge.NewProviderMetadata(nil),
			Resources:                   map[string]*tfbridge.ResourceInfo{},
			EnableAccurateBridgePreview: accurate, EnableAccuratePFBridgePreview: accurate,
		}
		for _, twin := range []bool{false, true} {
			name := s.resource(twin)
			upstream["twins_"+name] = s.fields(twin, version)
			info.Resources["twins_"+name] = &tfbridge.ResourceInfo{Tok: tokens.Type(token(name))}
		}
		var server pulumirpc.ResourceProviderServer
		if fw == pf {
			info.P = pftfbridge.ShimProvider(pfProvider(upstream))
			server = must(pftfbridge.NewProviderServer(ctx, nil, info, pftfbridge.ProviderMetadata{PackageSchema: []byte("{}")}))
		} else {
			info.P = shimv2.NewProvider(sdkProvider(upstream))
			server = tfbridge.NewProvider(ctx, nil, "twins", info.Version, info.P, info, nil)
		}
		must(server.Configure(ctx, &pulumirpc.ConfigureRequest{Args: &structpb.Struct{}}))
		b[version] = server
	}
	return b
}

// A verdict is the answer to a Diff, and the state that it was about.
type verdict struct {
	*pulumirpc.DiffResponse
	state object
}

// replaces reads the answer as the engine does.
func (v verdict) replaces() bool {
	replaces := len(v.Replaces) > 0
	for _, diff := range v.DetailedDiff {
		replaces = replaces || strings.HasSuffix(diff.Kind.String(), "_REPLACE")
	}
	return replaces && v.Changes == pulumirpc.DiffResponse_DIFF_SOME
}

// preview makes the engine's calls for an up, maybe a refresh, and the preview of the edit.
func (b bridge) preview(t trial, twin bool) verdict {
	ctx, urn := context.Background(), "urn:pulumi:dev::twins::"+token(t.subject.resource(twin))+"::it"
	first, second := WithOverrides(b[noUpgrade]), WithOverrides(b[t.upgrade])
	check := func(server pulumirpc.ResourceProviderServer, olds *structpb.Struct, program object) *structpb.Struct {
		resp := must(server.Check(ctx, &pulumirpc.CheckRequest{Urn: urn, Olds: olds, News: must(structpb.NewStruct(program))}))
		if len(resp.Failures) > 0 {
			panic(fmt.Sprint(t, resp.Failures))
		}
		return resp.Inputs
	}
	inputs := check(first, nil, t.before)
	made := inputs
	if t.drifted != nil {
		made = check(first, nil, t.drifted)
	}
	created := must(first.Create(ctx, &pulumirpc.CreateRequest{Urn: urn, Properties: made}))
	state := created.Properties
	if t.refresh {
		read := must(first.Read(ctx, &pulumirpc.ReadRequest{Urn: urn, Id: created.Id, Inputs: inputs, Properties: state}))
		inputs, state = read.Inputs, read.Properties
	}
	req := &pulumirpc.DiffRequest{Urn: urn, Id: created.Id, OldInputs: inputs, Olds: state, News: inputs}
	if t.dependent {
		req.News = overbridgeWith(inputs, "items", structpb.NewStringValue(overbridgeUnknown))
	} else {
		req.News = check(second, inputs, t.after)
	}
	return verdict{must(second.Diff(ctx, req)), state.AsMap()}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
