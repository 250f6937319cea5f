package main

import (
	"slices"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/types/known/structpb"
)

type overbridgeAction int

const (
	overbridgeGoAhead overbridgeAction = iota
	// The old resource and a survivor are one object.
	overbridgeSkip
	// They may be one object, and the old one can be updated to the survivor's inputs.
	overbridgeUpdateInstead
	// They may be one object, which holds data.
	overbridgeHoldBack
)

// findSameObject finds out whether the old resource's object is a survivor's, and what to do if so.
func (d *overbridgeDeletion) findSameObject() (action overbridgeAction, survivor *overbridgeSurvivor) {
	var named, withID []*overbridgeSurvivor
	d.locked(func() {
		if key := d.old.nameKey(); key != "" {
			named = d.survivors.closest(d.old, "name", key)
		}
		withID = d.survivors.closest(d.old, "id", d.old.id)
	})
	for _, each := range named {
		if action := d.byIdentity(each); action != overbridgeGoAhead {
			return action, each
		}
	}
	constantID := !d.old.hasID() || len(withID) > overbridgeFew
	if len(withID) > overbridgeFew {
		withID = withID[:2]
	}
	for _, each := range withID {
		// The identity decides, unless the server has just contradicted it.
		if len(named) == 0 && d.old.hasAnotherName(each.overbridgeResource) {
			continue
		}
		if found := d.byReading(each, constantID); found == overbridgeSkip {
			return found, each
		} else if action == overbridgeGoAhead {
			action, survivor = found, each
		}
	}
	if action != overbridgeGoAhead {
		return action, survivor
	}
	return d.displaced()
}

// byIdentity follows a row's identity, unless the server shows two objects.
func (d *overbridgeDeletion) byIdentity(survivor *overbridgeSurvivor) overbridgeAction {
	ours, theirs := d.old.inputsInID(), survivor.inputsInID()
	var omitted []string
	for name, text := range ours {
		if theirs[name] != "" && theirs[name] != text && !slices.Contains(d.old.facts().identity, name) {
			omitted = append(omitted, name)
		}
	}
	if len(omitted) == 0 || d.old.id == survivor.id {
		return overbridgeSkip
	}
	one, other := d.readOld(), d.readingBefore(survivor)
	if one.failed || other.failed {
		return overbridgeHoldBack
	}
	omitted = slices.DeleteFunc(omitted, func(name string) bool {
		return one.object == nil || overbridgeTextAt(one.object.state, name) != ours[name] ||
			other.object == nil || overbridgeTextAt(other.object.state, name) != theirs[name]
	})
	if len(omitted) == 0 {
		return overbridgeSkip
	}
	d.reportIncompleteIdentity(omitted)
	return overbridgeGoAhead
}

// byReading compares the read-backs of the old object and a survivor with its id.
func (d *overbridgeDeletion) byReading(survivor *overbridgeSurvivor, constantID bool) overbridgeAction {
	one, other := d.readOld(), d.readingBefore(survivor)
	ours, theirs := one.object, other.object
	if constantID {
		// Such an id says nothing, so only two that read alike in everything are one object.
		if ours != nil && theirs != nil && len(overbridgeDifferences(ours.state, nil)) > 0 && len(overbridgeDifferences(ours.state, theirs.state)) == 0 {
			return overbridgeSkip
		}
		return overbridgeGoAhead
	} else if one.failed || other.failed {
		d.doubted = append(d.doubted, survivor)
		return d.holdBackData()
	} else if ours == nil && !one.gone {
		return d.holdBackData()
	} else if ours == nil || theirs == nil {
		return overbridgeGoAhead
	} else if len(overbridgeDifferences(ours.state, nil)) == 0 && len(d.old.editsTo(survivor.overbridgeResource)) > 0 {
		return d.holdBackData() // Two reads that show nothing are equal, and prove nothing.
	}
	isOutput := func(name string) bool {
		return d.old.inputs.GetFields()[name] == nil && survivor.inputs.GetFields()[name] == nil
	}
	differences := overbridgeDifferences(ours.state, theirs.state)
	if slices.ContainsFunc(differences, isOutput) {
		// An output such as a clock differs even between two reads of one object.
		if again := d.read(d.old).object; again != nil {
			changing := overbridgeDifferences(ours.state, again.state)
			differences = slices.DeleteFunc(differences, func(name string) bool { return slices.Contains(changing, name) })
		}
	}
	switch {
	case slices.ContainsFunc(differences, isOutput):
		return overbridgeGoAhead
	case len(differences) == 0, overbridgeHasMovedTo(d.old, ours, survivor.overbridgeResource, theirs),
		overbridgeHasMovedTo(survivor.overbridgeResource, theirs, d.old, ours):
		if d.ownsAPartOfItsOwn(survivor, theirs) {
			return d.holdBackData()
		}
		return overbridgeSkip
	}
	// A Read may merely echo an input, so these may still be one object.
	switch resp := d.diff(ours, survivor.overbridgeResource); {
	case resp == nil || overbridgeReplaces(resp):
		return d.holdBackData()
	case resp.GetChanges() == pulumirpc.DiffResponse_DIFF_NONE:
		return overbridgeSkip
	}
	return overbridgeUpdateInstead
}

// overbridgeHasMovedTo tells whether an object no longer is as its state says, but as another resource wrote it.
func overbridgeHasMovedTo(recorded, seen, writer, writerSeen *overbridgeResource) bool {
	moved := overbridgeDifferences(recorded.state, seen.state)
	unwritten := overbridgeDifferences(seen.state, writer.state)
	return !overbridgeShare(moved, overbridgeDifferences(seen.state, writerSeen.state)) &&
		slices.ContainsFunc(moved, func(name string) bool {
			// It takes an output, such as a version, that the writer's own answer had too. Someone may have
			// set an input by hand, and two objects may both have reached a status since.
			return recorded.inputs.GetFields()[name] == nil && writer.inputs.GetFields()[name] == nil &&
				!slices.Contains(unwritten, name) && overbridgeMeaning(recorded.state.GetFields()[name]) != ""
		})
}

// ownsAPartOfItsOwn is for two resources that each own a part of one object, as two patches do. The object
// then has values that only the old one gave it, and the survivor, which has lived beside them, does not mind.
func (d *overbridgeDeletion) ownsAPartOfItsOwn(survivor *overbridgeSurvivor, seen *overbridgeResource) bool {
	leaves := func(values *structpb.Struct) []string { return overbridgeLeaves(structpb.NewStructValue(values)) }
	theirs := leaves(survivor.inputs)
	own := slices.DeleteFunc(leaves(d.old.inputs), func(leaf string) bool { return slices.Contains(theirs, leaf) })
	if survivor.made || !overbridgeShare(own, leaves(seen.state)) {
		return false
	}
	resp := d.diff(seen, survivor.overbridgeResource)
	return resp != nil && !overbridgeConcerns(resp, d.old.editsTo(survivor.overbridgeResource))
}

func (d *overbridgeDeletion) holdBackData() overbridgeAction {
	if d.old.mayHoldData() {
		return overbridgeHoldBack
	}
	return overbridgeGoAhead
}

// displaced finds a new object that has taken the old one's place under another id, as a file does whose id
// is a hash of its content. Only one input differs, the old one is gone, and all that its delete can hit is the new.
func (d *overbridgeDeletion) displaced() (overbridgeAction, *overbridgeSurvivor) {
	var sharers []*overbridgeSurvivor
	d.locked(func() { sharers = d.survivors.sharingMostWith(d.old) })
	i := slices.IndexFunc(sharers, func(each *overbridgeSurvivor) bool {
		return each.made && each.token() == d.old.token() && each.id != d.old.id && len(d.old.editsTo(each.overbridgeResource)) <= 1
	})
	if i >= 0 && d.old.facts().identity == nil && len(d.old.inputsInID()) == 0 &&
		d.readOld().gone && d.readingBefore(sharers[i]).object != nil {
		return overbridgeSkip, sharers[i]
	}
	return overbridgeGoAhead, nil
}
