package main

import (
	"context"
	"slices"
	"time"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
)

// overbridgeDeadline is for all the reads of one delete, of which those before it may use half. The time
// that the delete itself and any mending take does not count.
var overbridgeDeadline = 16 * time.Second

// overbridgeReading is what one Read showed. With no field set, the type cannot be read at all.
type overbridgeReading struct {
	object *overbridgeResource
	gone   bool
	// The Read failed, or took too long, or does not show an object that was just made.
	failed bool
}

// overbridgeDeletion is the guard's work on one Delete.
type overbridgeDeletion struct {
	*overbridgeRun
	ctx                    context.Context
	old                    *overbridgeResource
	left, heldBack, waited time.Duration
	oldReading             *overbridgeReading
	before                 map[*overbridgeSurvivor]overbridgeReading
	// Those with the old id that the reads could not tell from it.
	doubted []*overbridgeSurvivor
	erased  bool
}

func (run *overbridgeRun) deletion(ctx context.Context, old *overbridgeResource) *overbridgeDeletion {
	half := overbridgeDeadline / 2
	if run.stalled.Load() {
		half /= 8
	}
	return &overbridgeDeletion{
		overbridgeRun: run, ctx: ctx, old: old, left: half, heldBack: half, before: map[*overbridgeSurvivor]overbridgeReading{},
	}
}

func (d *overbridgeDeletion) releaseSecondHalf() { d.left, d.heldBack = d.left+d.heldBack, 0 }

// overbridgeAwait gives the zero value after limit, even if a provider does not heed its context.
func overbridgeAwait[T any](d *overbridgeDeletion, answer <-chan T, limit time.Duration) (value T, came bool) {
	start := time.Now()
	if patience := overbridgeDeadline/8 - d.waited; patience > 0 {
		defer time.AfterFunc(patience, func() {
			overbridgeLog(d.ctx, overbridgeNote, d.old.urn, "Overbridge is waiting for the provider to read objects back.")
		}).Stop()
	}
	if len(answer) > 0 {
		return <-answer, true
	}
	select {
	case value = <-answer:
		came = true
	case <-time.After(limit):
	}
	d.left, d.waited = d.left-time.Since(start), d.waited+time.Since(start)
	return value, came
}

// pause gives a lagging server time, longer at each attempt. It gives false if there is none left.
func (d *overbridgeDeletion) pause(attempt int) bool {
	length := overbridgeDeadline / 64 << attempt
	if attempt >= 4 || length >= d.left {
		return false
	}
	overbridgeAwait[any](d, nil, length)
	return true
}

func (d *overbridgeDeletion) read(r *overbridgeResource) overbridgeReading {
	return d.readAll([]*overbridgeResource{r})[0]
}

func (d *overbridgeDeletion) readAll(resources []*overbridgeResource) (readings []overbridgeReading) {
	const atOnce = 16
	for from := 0; from < len(resources); from += atOnce {
		var answers []chan overbridgeReading
		for _, r := range resources[from:min(from+atOnce, len(resources))] {
			answers = append(answers, d.start(r))
		}
		for _, answer := range answers {
			reading, came := overbridgeAwait(d, answer, d.left)
			if !came {
				d.stalled.Store(true)
				reading.failed = true
			}
			readings = append(readings, reading)
		}
	}
	return readings
}

func (d *overbridgeDeletion) start(r *overbridgeResource) chan overbridgeReading {
	answer, deadline := make(chan overbridgeReading, 1), overbridgeDeadline
	if unreadable := r.facts().unreadable; unreadable || d.left <= 0 {
		answer <- overbridgeReading{failed: !unreadable}
		return answer
	}
	go func() {
		// It may outlast the Delete. If it succeeds late, the provider was only slow.
		ctx, cancel := context.WithTimeout(context.WithoutCancel(d.ctx), deadline)
		defer cancel()
		req := overbridgeAbout(r, &pulumirpc.ReadRequest{Id: r.id, Properties: r.state, Inputs: r.inputs})
		resp, err := d.provider.Read(ctx, req)
		if err != nil && ctx.Err() == nil && status.Code(err) != codes.Unimplemented {
			resp, err = d.provider.Read(ctx, req)
		}
		reading := overbridgeReading{failed: err != nil && status.Code(err) != codes.Unimplemented}
		if err == nil {
			d.stalled.Store(false)
			if reading.gone = resp.GetId() == ""; !reading.gone {
				reading.object = r.with(r.id, resp.GetProperties(), r.inputs)
				if resp.GetInputs() != nil {
					reading.object.inputs = resp.GetInputs()
				}
			}
		}
		answer <- reading
	}()
	return answer
}

func overbridgeResourcesOf(survivors []*overbridgeSurvivor) (resources []*overbridgeResource) {
	for _, each := range survivors {
		resources = append(resources, each.overbridgeResource)
	}
	return resources
}

// readBefore fills in d.before for survivors that it lacks. It waits for a new object to show.
func (d *overbridgeDeletion) readBefore(survivors ...*overbridgeSurvivor) {
	open := slices.DeleteFunc(slices.Clone(survivors), func(each *overbridgeSurvivor) bool {
		_, read := d.before[each]
		return read
	})
	for attempt := 0; len(open) > 0; attempt++ {
		var lagging []*overbridgeSurvivor
		for i, reading := range d.readAll(overbridgeResourcesOf(open)) {
			if reading.gone && open[i].made {
				if reading = (overbridgeReading{failed: true}); !open[i].neverShowed.Load() {
					lagging = append(lagging, open[i])
				}
			}
			d.before[open[i]] = reading
		}
		if open = lagging; len(open) > 0 && !d.pause(attempt) {
			for _, each := range open {
				each.neverShowed.Store(true)
			}
			return
		}
	}
}

func (d *overbridgeDeletion) readingBefore(survivor *overbridgeSurvivor) overbridgeReading {
	d.readBefore(survivor)
	return d.before[survivor]
}

// readOld asks again for an old object that reads as gone, in case the server lags.
func (d *overbridgeDeletion) readOld() overbridgeReading {
	if d.oldReading == nil {
		reading := d.read(d.old)
		for attempt := 0; attempt < 2 && reading.gone && d.pause(attempt); attempt++ {
			reading = d.read(d.old)
		}
		d.oldReading = &reading
	}
	return *d.oldReading
}

// diff asks what it takes to give an object the inputs of wanted. It gives nil if no answer comes in time.
func (d *overbridgeDeletion) diff(r, wanted *overbridgeResource) *pulumirpc.DiffResponse {
	answer := make(chan *pulumirpc.DiffResponse, 1)
	go func() {
		resp, err := d.provider.Diff(d.ctx, overbridgeAbout(r, &pulumirpc.DiffRequest{
			Id: r.id, Olds: r.state, OldInputs: r.inputs, News: wanted.inputs, IgnoreChanges: wanted.ignoreChanges,
		}))
		if err != nil {
			resp = nil
		} else if resp.GetChanges() == pulumirpc.DiffResponse_DIFF_UNKNOWN { // The engine then goes by the inputs.
			resp = &pulumirpc.DiffResponse{Changes: pulumirpc.DiffResponse_DIFF_SOME, Replaces: resp.GetReplaces(), Diffs: r.editsTo(wanted)}
			if len(resp.Diffs) == 0 {
				resp.Changes = pulumirpc.DiffResponse_DIFF_NONE
			}
		}
		answer <- resp
	}()
	resp, _ := overbridgeAwait(d, answer, d.left)
	return resp
}

// overbridgeConcerns tells whether an answer has a change in one of some inputs, or in inputs it does not name.
func overbridgeConcerns(resp *pulumirpc.DiffResponse, inputs []string) bool {
	return resp.GetChanges() == pulumirpc.DiffResponse_DIFF_SOME &&
		(len(resp.GetDiffs()) == 0 || overbridgeShare(resp.GetDiffs(), inputs))
}
