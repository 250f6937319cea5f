package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"sync"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/protobuf/types/known/emptypb"
	"google.golang.org/protobuf/types/known/structpb"
)

// overbridgeGuard skips the Delete of an object that this run has made or kept for some resource. The
// engine starts a process for each run and provider, so all that it remembers has one configuration.
type overbridgeGuard struct {
	pulumirpc.ResourceProviderServer
	lock sync.Mutex
	// By URN, for resources with an identity row.
	claims map[string]overbridgeClaim
	// How many resources hold each object.
	holders map[overbridgeObject]int
}

// overbridgeObject stands for one remote object.
type overbridgeObject string

// overbridgeNoObject is for an identity that is unknown or cannot be read.
const overbridgeNoObject overbridgeObject = ""

func overbridgeIdentify(urn string, state, inputs *structpb.Struct) overbridgeObject {
	key := overbridgeRowOf(urn).nameOf(state, inputs).exactKey()
	if key == "" {
		return overbridgeNoObject
	}
	return overbridgeObject(overbridgeTypeOf(urn) + " " + key)
}

// overbridgeClaim is what the run has shown of one resource of the program.
type overbridgeClaim struct {
	// It was checked against its old self, and the next Diff tells whether that stays.
	awaitsDiff bool
	// The object that it holds, if any.
	object overbridgeObject
}

// Configure begins a run. A provider that is attached to a debugger serves several.
func (g *overbridgeGuard) Configure(
	ctx context.Context, req *pulumirpc.ConfigureRequest,
) (*pulumirpc.ConfigureResponse, error) {
	g.lock.Lock()
	g.claims, g.holders = nil, nil
	g.lock.Unlock()
	return g.ResourceProviderServer.Configure(ctx, req)
}

// Check is the sign that the program still has a resource. Diff is none: a refresh calls it too. The
// engine checks a second time, without the old inputs, when it replaces in spite of what Diff said.
func (g *overbridgeGuard) Check(ctx context.Context, req *pulumirpc.CheckRequest) (*pulumirpc.CheckResponse, error) {
	if overbridgeIsGuarded(req.GetUrn()) {
		g.lock.Lock()
		_, again := g.claims[req.GetUrn()]
		g.claim(req.GetUrn(), overbridgeClaim{awaitsDiff: !again})
		g.lock.Unlock()
	}
	return g.ResourceProviderServer.Check(ctx, req)
}

func (g *overbridgeGuard) Diff(ctx context.Context, req *pulumirpc.DiffRequest) (*pulumirpc.DiffResponse, error) {
	resp, err := g.ResourceProviderServer.Diff(ctx, req)
	if err == nil && overbridgeIsGuarded(req.GetUrn()) && !overbridgeReplaces(resp) {
		object := overbridgeIdentify(req.GetUrn(), req.GetOlds(), overbridgeOldInputs(req))
		g.lock.Lock()
		if g.claims[req.GetUrn()].awaitsDiff {
			g.claim(req.GetUrn(), overbridgeClaim{object: object})
		}
		g.lock.Unlock()
	}
	return resp, err
}

func (g *overbridgeGuard) Create(ctx context.Context, req *pulumirpc.CreateRequest) (*pulumirpc.CreateResponse, error) {
	resp, err := g.ResourceProviderServer.Create(ctx, req)
	if err == nil && !req.GetPreview() {
		g.made(req.GetUrn(), resp.GetProperties(), req.GetProperties())
	}
	return resp, err
}

func (g *overbridgeGuard) Update(ctx context.Context, req *pulumirpc.UpdateRequest) (*pulumirpc.UpdateResponse, error) {
	resp, err := g.ResourceProviderServer.Update(ctx, req)
	if err == nil && !req.GetPreview() {
		g.made(req.GetUrn(), resp.GetProperties(), req.GetNews())
	}
	return resp, err
}

// Delete never refuses: the state would keep a pending delete, and the next run would carry it out.
func (g *overbridgeGuard) Delete(ctx context.Context, req *pulumirpc.DeleteRequest) (*emptypb.Empty, error) {
	if overbridgeIsGuarded(req.GetUrn()) {
		object := overbridgeIdentify(req.GetUrn(), req.GetProperties(), req.GetOldInputs())
		g.lock.Lock()
		held := g.holders[object] > 0
		g.lock.Unlock()
		if held {
			overbridgeWarn(ctx, req.GetUrn(), "The remote object was not deleted, because this run made or kept "+
				"a resource with the same identity. Only the old entry leaves the stack's state.")
			return &emptypb.Empty{}, nil
		}
	}
	return g.ResourceProviderServer.Delete(ctx, req)
}

func (g *overbridgeGuard) made(urn string, state, inputs *structpb.Struct) {
	if overbridgeIsGuarded(urn) {
		object := overbridgeIdentify(urn, state, inputs)
		g.lock.Lock()
		g.claim(urn, overbridgeClaim{object: object})
		g.lock.Unlock()
	}
}

// claim needs the lock.
func (g *overbridgeGuard) claim(urn string, claim overbridgeClaim) {
	if g.claims == nil {
		g.claims, g.holders = map[string]overbridgeClaim{}, map[overbridgeObject]int{}
	}
	if old := g.claims[urn].object; old != overbridgeNoObject {
		g.holders[old]--
	}
	if claim.object != overbridgeNoObject {
		g.holders[claim.object]++
	}
	g.claims[urn] = claim
}

func overbridgeIsGuarded(urn string) bool {
	row := overbridgeRowOf(urn)
	return row != nil && row.identity != nil
}

func overbridgeReplaces(resp *pulumirpc.DiffResponse) bool {
	for _, diff := range resp.GetDetailedDiff() {
		if overbridgeReplacing(diff.GetKind()) == diff.GetKind() {
			return true
		}
	}
	return len(resp.GetReplaces()) > 0
}

// overbridgeWarn goes through the engine, whose address is the plugin's argument. A plugin that was
// started by hand has none, and prints to its own terminal.
func overbridgeWarn(ctx context.Context, urn, message string) {
	if address := flag.Arg(0); address != "" {
		// Dial, as the gRPC of older providers has no NewClient.
		if conn, err := grpc.Dial(address, grpc.WithTransportCredentials(insecure.NewCredentials())); err == nil {
			defer conn.Close()
			warning := &pulumirpc.LogRequest{Severity: pulumirpc.LogSeverity_WARNING, Urn: urn, Message: message}
			if _, err := pulumirpc.NewEngineClient(conn).Log(ctx, warning); err == nil {
				return
			}
		}
	}
	fmt.Fprintf(os.Stderr, "warning: %s: %s\n", urn, message)
}
