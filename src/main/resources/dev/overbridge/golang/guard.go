package main

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc/metadata"
	"google.golang.org/protobuf/types/known/emptypb"
)

// WithOverrides returns a provider that obeys the table, and that guards the deletes of every resource:
// it skips one that would erase an object which stays, and mends what any other harms.
func WithOverrides(server pulumirpc.ResourceProviderServer) pulumirpc.ResourceProviderServer {
	guard := &overbridgeGuard{ResourceProviderServer: overbridgeWithRows(server)}
	guard.begin(false)
	return guard
}

// overbridgeGuard makes no call of its own until a Delete comes. The engine starts a process for each run
// and provider instance, so all that it hears of is in one account.
type overbridgeGuard struct {
	pulumirpc.ResourceProviderServer
	run atomic.Pointer[overbridgeRun]
}

// overbridgeRun is what one deployment has shown.
type overbridgeRun struct {
	provider pulumirpc.ResourceProviderServer
	// Under overbridge run, whose own guard sees more.
	guardedOutside bool
	// The last read ran out of time, so the next deletes wait less.
	stalled atomic.Bool
	// Two deletes that harm one survivor must not both mend it.
	mending sync.Mutex

	lock      sync.Mutex
	survivors overbridgeSurvivors
	// For each resource that the program has, whether its next Diff tells that it stays.
	awaitsDiff map[string]bool
	// While a resource is yet to be created, a delete is a replacement's, and comes first.
	awaitsCreate map[string]bool
	inFlight     []*overbridgeCall
	postponed    []overbridgeHarm
}

func (g *overbridgeGuard) begin(guardedOutside bool) {
	g.run.Store(&overbridgeRun{
		provider: g.ResourceProviderServer, guardedOutside: guardedOutside,
		survivors: overbridgeNoSurvivors(), awaitsDiff: map[string]bool{}, awaitsCreate: map[string]bool{},
	})
}

func (run *overbridgeRun) locked(work func()) {
	run.lock.Lock()
	defer run.lock.Unlock()
	work()
}

// Configure begins a run. A provider that is attached to a debugger serves several.
func (g *overbridgeGuard) Configure(
	ctx context.Context, req *pulumirpc.ConfigureRequest,
) (*pulumirpc.ConfigureResponse, error) {
	headers, _ := metadata.FromIncomingContext(ctx)
	g.begin(len(headers.Get("overbridge-guarded")) > 0)
	return g.ResourceProviderServer.Configure(ctx, req)
}

// Check is the sign that the program still has a resource. Diff is none: a refresh calls it too. The
// engine checks a second time when it is going to replace.
func (g *overbridgeGuard) Check(ctx context.Context, req *pulumirpc.CheckRequest) (*pulumirpc.CheckResponse, error) {
	run, urn := g.run.Load(), req.GetUrn()
	run.locked(func() {
		_, again := run.awaitsDiff[urn]
		run.awaitsDiff[urn], run.awaitsCreate[urn] = !again, true
		run.survivors.register(urn)
	})
	return g.ResourceProviderServer.Check(ctx, req)
}

func (g *overbridgeGuard) Diff(ctx context.Context, req *pulumirpc.DiffRequest) (*pulumirpc.DiffResponse, error) {
	resp, err := g.ResourceProviderServer.Diff(ctx, req)
	run, urn := g.run.Load(), req.GetUrn()
	run.locked(func() {
		if err != nil || !run.awaitsDiff[urn] {
			return
		}
		run.awaitsDiff[urn] = false
		if !overbridgeReplaces(resp) {
			delete(run.awaitsCreate, urn)
			run.survivors.put(&overbridgeResource{urn, req.GetId(), req.GetOlds(), req.GetNews(), req.GetIgnoreChanges()}, false)
		}
	})
	return resp, err
}

func (g *overbridgeGuard) Create(
	ctx context.Context, req *pulumirpc.CreateRequest,
) (resp *pulumirpc.CreateResponse, err error) {
	if req.GetPreview() {
		return g.ResourceProviderServer.Create(ctx, req)
	}
	wanted := &overbridgeResource{urn: req.GetUrn(), inputs: req.GetProperties()}
	g.run.Load().write(ctx, wanted, true, func() *overbridgeResource {
		resp, err = g.ResourceProviderServer.Create(ctx, req)
		return wanted.asCreated(resp, err)
	})
	return resp, err
}

func (g *overbridgeGuard) Update(
	ctx context.Context, req *pulumirpc.UpdateRequest,
) (resp *pulumirpc.UpdateResponse, err error) {
	if req.GetPreview() {
		return g.ResourceProviderServer.Update(ctx, req)
	}
	wanted := &overbridgeResource{req.GetUrn(), req.GetId(), req.GetOlds(), req.GetNews(), req.GetIgnoreChanges()}
	g.run.Load().write(ctx, wanted, false, func() *overbridgeResource {
		if resp, err = g.ResourceProviderServer.Update(ctx, req); err != nil {
			return nil
		}
		return wanted.with(wanted.id, resp.GetProperties(), wanted.inputs)
	})
	return resp, err
}

// write runs the engine's Create or Update. call gives nil if it failed and made nothing.
func (run *overbridgeRun) write(ctx context.Context, wanted *overbridgeResource, creates bool, call func() *overbridgeResource) {
	end := run.enter(ctx, wanted, false)
	written := call()
	var due []overbridgeHarm
	run.locked(func() {
		if written != nil {
			run.survivors.put(written, creates)
		}
		if delete(run.awaitsCreate, wanted.urn); len(run.awaitsCreate) == 0 {
			due, run.postponed = run.postponed, nil
		}
	})
	end()
	slices.SortFunc(due, overbridgeInOrder)
	for _, harm := range due {
		run.mend(ctx, harm)
	}
}

func (g *overbridgeGuard) Delete(ctx context.Context, req *pulumirpc.DeleteRequest) (*emptypb.Empty, error) {
	run := g.run.Load()
	if run.guardedOutside {
		return g.ResourceProviderServer.Delete(ctx, req)
	}
	old := &overbridgeResource{urn: req.GetUrn(), id: req.GetId(), state: req.GetProperties(), inputs: req.GetOldInputs()}
	defer run.enter(ctx, old, true)()
	d := run.deletion(ctx, old)
	action, survivor := d.findSameObject()
	if action == overbridgeUpdateInstead {
		seen := d.readOld().object
		if d.watch(func() error { _, err := run.update(ctx, seen, survivor.overbridgeResource); return err }) == nil {
			d.reportSkip(survivor, overbridgeRepair{result: overbridgeUpdated, inputs: old.editsTo(survivor.overbridgeResource)})
			return &emptypb.Empty{}, nil
		}
		action = d.holdBackData()
	}
	// A delete that is held back succeeds. If it failed, the next run would find it pending.
	switch action {
	case overbridgeSkip:
		d.reportSkip(survivor, d.align(survivor))
	case overbridgeHoldBack:
		d.reportHeldBack(survivor)
	default:
		if err := d.watch(func() error { _, err := g.ResourceProviderServer.Delete(ctx, req); return err }); err != nil {
			return nil, err
		}
		if d.erased {
			return nil, errors.New("this delete has erased an object that stays: run pulumi refresh, and then pulumi up")
		}
	}
	return &emptypb.Empty{}, nil
}

// overbridgeCall is a delete or a write that has begun.
type overbridgeCall struct {
	*overbridgeResource
	isDelete bool
	ended    chan struct{}
}

// mayHit holds the other's inputs against those that make the deleted id, as a create has no id yet.
func (c *overbridgeCall) mayHit(other *overbridgeCall) bool {
	if !c.isDelete || c.token() != other.token() {
		return false
	}
	parts := c.inputsInID()
	same := len(parts) > 0
	for name, text := range parts {
		same = same && overbridgeTextAt(other.inputs, name) == text
	}
	return same || c.id == other.id
}

// enter keeps a delete from running beside another call on what may be the same object. A call waits only
// for earlier ones, so none is stuck.
func (run *overbridgeRun) enter(ctx context.Context, r *overbridgeResource, isDelete bool) (end func()) {
	call := &overbridgeCall{r, isDelete, make(chan struct{})}
	var earlier []*overbridgeCall
	run.locked(func() { earlier, run.inFlight = slices.Clone(run.inFlight), append(run.inFlight, call) })
	for _, other := range earlier {
		if call.mayHit(other) || other.mayHit(call) {
			shown := time.AfterFunc(overbridgeDeadline/8, func() {
				overbridgeLog(ctx, overbridgeNote, r.urn, "Overbridge is waiting for a step on "+other.urn+", which may have the same object.")
			})
			<-other.ended
			shown.Stop()
		}
	}
	return func() {
		run.locked(func() {
			run.inFlight = slices.DeleteFunc(run.inFlight, func(each *overbridgeCall) bool { return each == call })
		})
		close(call.ended)
	}
}
