package main

import (
	"cmp"
	"context"
	"slices"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/types/known/structpb"
)

type overbridgeResult int

const (
	overbridgeWhole overbridgeResult = iota
	overbridgeUpdated
	overbridgeCreated
	// A read failed, so whether anything is wrong is not known.
	overbridgeUnconfirmed
	overbridgeFailed
)

// overbridgeRepair is what was done to a survivor's object.
type overbridgeRepair struct {
	result overbridgeResult
	// Those that were wrong, and none if the object was gone.
	inputs []string
	// The object now differs from what the stack's state has for it.
	stale bool
}

// overbridgeHarm is a survivor that a delete may have harmed, and what it read back as before.
type overbridgeHarm struct {
	deleted, before *overbridgeResource
	survivor        *overbridgeSurvivor
}

func overbridgeInOrder(a, b overbridgeHarm) int {
	return cmp.Compare(a.survivor.order, b.survivor.order)
}

// align takes out of a shared object what only the old resource gave it. A create may add to the object
// that it finds, or leave it as it is.
func (d *overbridgeDeletion) align(survivor *overbridgeSurvivor) overbridgeRepair {
	edited := d.old.editsTo(survivor.overbridgeResource)
	if len(edited) == 0 || survivor.facts().unreadable {
		return overbridgeRepair{}
	}
	d.mending.Lock()
	defer d.mending.Unlock()
	d.releaseSecondHalf()
	reading := d.readingBefore(survivor)
	for attempt := 0; ; attempt++ {
		var resp *pulumirpc.DiffResponse
		if reading.object != nil {
			resp = d.diff(reading.object, survivor.overbridgeResource)
		} else if !reading.failed && !reading.gone {
			return overbridgeRepair{}
		}
		if resp != nil && !overbridgeConcerns(resp, edited) && d.hidesWrite(survivor, reading.object, edited) {
			reading = d.readOld()
			resp = d.diff(reading.object, survivor.overbridgeResource)
		}
		if resp == nil {
			return overbridgeRepair{result: overbridgeUnconfirmed}
		} else if !overbridgeConcerns(resp, edited) {
			return overbridgeRepair{}
		}
		edited = slices.DeleteFunc(edited, func(name string) bool { return !overbridgeConcerns(resp, []string{name}) })
		switch {
		case !overbridgeReplaces(resp):
			return d.updateTo(survivor, reading.object, edited)
		case !survivor.made && !survivor.mayHoldData():
			// The old resource wrote last. The create that overwrote the object then can do so again.
			return d.createAgain(survivor, edited)
		case !survivor.made || !d.pause(attempt): // The server may not show the create's values yet.
			return overbridgeRepair{result: overbridgeFailed, inputs: edited}
		}
		reading = d.read(survivor.overbridgeResource)
	}
}

// hidesWrite tells whether the old resource may have written last, as before a revert, and Read does not
// show it. One that echoes an input gives the survivor's value, whoever wrote.
func (d *overbridgeDeletion) hidesWrite(survivor *overbridgeSurvivor, seen *overbridgeResource, edited []string) bool {
	if survivor.made {
		return false
	}
	oldSeen := d.readOld().object
	return oldSeen != nil && overbridgeShare(edited, overbridgeDifferences(oldSeen.state, seen.state)) &&
		!overbridgeHasMovedTo(d.old, oldSeen, survivor.overbridgeResource, seen)
}

// watch makes a call that takes the old object away, between two reads of each survivor near it.
func (d *overbridgeDeletion) watch(call func() error) error {
	var near []*overbridgeSurvivor
	d.locked(func() { near = d.survivors.near(d.old) })
	for _, each := range near {
		if _, read := d.before[each]; !read && each.lastSeen.Load() != nil {
			d.before[each] = overbridgeReading{object: each.lastSeen.Load()}
		}
	}
	d.readBefore(near...)
	near = slices.DeleteFunc(near, func(each *overbridgeSurvivor) bool { return d.before[each].object == nil && !d.before[each].failed })

	err := call() // One that fails may have done a part of its work.

	d.releaseSecondHalf()
	for i, after := range d.readAll(overbridgeResourcesOf(near)) {
		survivor := near[i]
		harm := overbridgeHarm{d.old, d.before[survivor].object, survivor}
		switch {
		// What was not seen before the delete is never created again, lest there be two.
		case harm.before != nil && (harm.isGone(after) || len(harm.lostInputs(after)) > 0):
			d.erased = d.mend(d.ctx, harm) == overbridgeFailed || d.erased
		case after.object != nil:
			survivor.lastSeen.Store(after.object)
		default:
			hasItsID := survivor.id == d.old.id && survivor.token() == d.old.token() && d.old.hasID()
			likelyHit := hasItsID || slices.Contains(d.doubted, survivor) || after.gone && !survivor.neverShowed.Load()
			d.reportMend(survivor, overbridgeRepair{result: overbridgeUnconfirmed}, likelyHit)
		}
	}
	return err
}

func (h overbridgeHarm) isGone(now overbridgeReading) bool {
	return now.gone || now.object != nil &&
		overbridgeHasTombstone(now.object.state.GetFields()) && !overbridgeHasTombstone(h.before.state.GetFields())
}

// lostInputs counts only what the program sets. An output may rightly change, as a role's members do.
func (h overbridgeHarm) lostInputs(now overbridgeReading) []string {
	if now.object == nil {
		return nil
	}
	inputs := structpb.NewStructValue(h.survivor.inputs)
	return slices.DeleteFunc(overbridgeDifferences(h.before.state, now.object.state), func(name string) bool {
		return overbridgeIsNull(overbridgeFields(inputs)[name]) || overbridgeDefaulted(inputs, name)
	})
}

// mend gives a survivor back what it has lost. If that fails while a create is still to come, which may
// bring back the parent that it needs, it is tried again then.
func (run *overbridgeRun) mend(ctx context.Context, harm overbridgeHarm) overbridgeResult {
	run.mending.Lock()
	defer run.mending.Unlock()
	id := harm.survivor.id
	run.locked(func() { harm.survivor = run.survivors.byURN[harm.survivor.urn] })
	if harm.survivor == nil || harm.survivor.id != id {
		return overbridgeWhole
	}
	d := run.deletion(ctx, harm.deleted)
	repair := d.repair(harm)
	run.locked(func() {
		if repair.result == overbridgeFailed && len(run.awaitsCreate) > 0 {
			run.postponed, repair = append(run.postponed, harm), overbridgeRepair{}
		}
	})
	d.reportMend(harm.survivor, repair, true)
	return repair.result
}

func (d *overbridgeDeletion) repair(harm overbridgeHarm) overbridgeRepair {
	wanted := harm.survivor.overbridgeResource
	reading := d.read(wanted)
	if harm.isGone(reading) && d.pause(0) {
		reading = d.read(wanted)
	}
	lost := harm.lostInputs(reading)
	switch {
	case harm.isGone(reading):
		return d.createAgain(harm.survivor, nil)
	case reading.object == nil:
		return overbridgeRepair{result: overbridgeUnconfirmed}
	case len(lost) == 0:
		return overbridgeRepair{}
	}
	switch resp := d.diff(reading.object, wanted); {
	case resp == nil:
		return overbridgeRepair{result: overbridgeUnconfirmed}
	case !overbridgeConcerns(resp, lost):
		return overbridgeRepair{}
	case !overbridgeReplaces(resp):
		return d.updateTo(harm.survivor, reading.object, lost)
	case len(wanted.inputsInID()) == 0: // Only a create that comes to the same id can add to what is left.
		return overbridgeRepair{result: overbridgeFailed, inputs: lost}
	}
	return d.createAgain(harm.survivor, lost)
}

func (d *overbridgeDeletion) updateTo(survivor *overbridgeSurvivor, seen *overbridgeResource, inputs []string) overbridgeRepair {
	state, err := d.update(d.ctx, seen, survivor.overbridgeResource)
	if err != nil {
		return overbridgeRepair{result: overbridgeFailed, inputs: inputs}
	}
	return survivor.repaired(inputs, state)
}

// createAgain takes the inputs that the object lacks, or none if it is gone.
func (d *overbridgeDeletion) createAgain(survivor *overbridgeSurvivor, inputs []string) overbridgeRepair {
	wanted, failed := survivor.overbridgeResource, overbridgeRepair{result: overbridgeFailed, inputs: inputs}
	made := wanted.asCreated(d.provider.Create(d.ctx, overbridgeAbout(wanted, &pulumirpc.CreateRequest{Properties: wanted.inputs})))
	if made == nil {
		return failed
	}
	seen := d.awaitRepair(wanted, inputs)
	if seen == nil && len(inputs) > 0 {
		return failed // It was still there, and may be the very one that was made.
	}
	// Some ids are mere labels, so that the old one finds the new object too. An output may repeat the id.
	if made.id != wanted.id && (seen == nil || slices.ContainsFunc(overbridgeDifferences(made.state, seen.state), func(name string) bool {
		return overbridgeTextAt(made.state, name) != made.id
	})) {
		// No delete can put another id into the state, and no object may stay outside it.
		_, _ = d.provider.Delete(d.ctx, overbridgeAbout(made, &pulumirpc.DeleteRequest{Id: made.id, Properties: made.state, OldInputs: made.inputs}))
		return failed
	} else if seen == nil {
		return failed
	}
	return survivor.repaired(inputs, seen.state)
}

// awaitRepair gives the object once it reads back with these inputs as the program has them, or nil.
func (d *overbridgeDeletion) awaitRepair(wanted *overbridgeResource, inputs []string) *overbridgeResource {
	for attempt := 0; ; attempt++ {
		if seen := d.read(wanted).object; seen != nil && !overbridgeHasTombstone(seen.state.GetFields()) {
			if len(inputs) == 0 {
				return seen
			} else if resp := d.diff(seen, wanted); resp != nil && !overbridgeConcerns(resp, inputs) {
				return seen
			}
		}
		if !d.pause(attempt) {
			return nil
		}
	}
}

func (s *overbridgeSurvivor) repaired(inputs []string, state *structpb.Struct) overbridgeRepair {
	s.lastSeen.Store(nil)
	repair := overbridgeRepair{overbridgeUpdated, inputs, len(overbridgeDifferences(state, s.state)) > 0}
	if len(inputs) == 0 {
		repair.result = overbridgeCreated
	}
	return repair
}
