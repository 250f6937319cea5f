package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
)

const (
	overbridgeNote    = pulumirpc.LogSeverity_INFO
	overbridgeWarning = pulumirpc.LogSeverity_WARNING
	overbridgeError   = pulumirpc.LogSeverity_ERROR
)

// overbridgeLog goes through the engine, whose address is the plugin's argument. A plugin that was
// started by hand has none, and prints to its own terminal.
var overbridgeLog = func(ctx context.Context, level pulumirpc.LogSeverity, urn, message string) {
	if address := flag.Arg(0); address != "" {
		// Dial, as the gRPC of older providers has no NewClient.
		if conn, err := grpc.Dial(address, grpc.WithTransportCredentials(insecure.NewCredentials())); err == nil {
			defer conn.Close()
			entry := &pulumirpc.LogRequest{Severity: level, Urn: urn, Message: message}
			if _, err := pulumirpc.NewEngineClient(conn).Log(ctx, entry); err == nil {
				return
			}
		}
	}
	fmt.Fprintf(os.Stderr, "%s: %s\n", urn, message)
}

// report names resources and inputs, and never a value or an id.
func (d *overbridgeDeletion) report(level pulumirpc.LogSeverity, rule string, s *overbridgeSurvivor, text string, stale bool) {
	old := d.old.urn
	if old == s.urn {
		old = "the replaced resource"
	}
	if stale {
		text += " Run pulumi refresh, as the stack's state still has the object's earlier outputs."
	}
	overbridgeLog(d.ctx, level, s.urn, "The delete of "+old+" "+text+" ["+rule+"]")
}

func (d *overbridgeDeletion) reportSkip(s *overbridgeSurvivor, repair overbridgeRepair) {
	text, inputs := "was skipped, as "+s.urn+" has the same remote object.", strings.Join(repair.inputs, ", ")
	switch repair.result {
	case overbridgeWhole:
		d.report(overbridgeNote, "delete-skipped", s, text, false)
	case overbridgeFailed:
		d.report(overbridgeError, "change-not-applied", s, text+" That object does not have the "+inputs+
			" that the program gives it, and could not be updated. Undo the edit."+
			" If you need a new object, add a second resource under another name, and keep this one.", false)
	case overbridgeUnconfirmed:
		level := overbridgeError
		if s.neverShowed.Load() {
			level = overbridgeWarning
		}
		d.report(level, "object-unconfirmed", s, text+
			" That object could not be read back, so the old resource's settings may still be in force. Run pulumi up --refresh.", false)
	default:
		d.report(overbridgeNote, "delete-skipped", s, text+" That object was updated to the program's "+inputs+".", repair.stale)
	}
}

func (d *overbridgeDeletion) reportHeldBack(s *overbridgeSurvivor) {
	d.report(overbridgeError, "object-left-behind", s, "was held back, as it might have erased the object of "+
		s.urn+". Reading from the provider did not show whether the two can be deleted separately."+
		" The stack's state no longer lists the old resource."+
		" Look on the server. If there are two objects, delete the old one by hand. If there is only one, keep it.", false)
}

func (d *overbridgeDeletion) reportMend(s *overbridgeSurvivor, repair overbridgeRepair, likelyHit bool) {
	harm, level := "erased the object of "+s.urn, overbridgeWarning
	if len(repair.inputs) > 0 {
		harm = "changed the " + strings.Join(repair.inputs, ", ") + " of " + s.urn
	}
	switch repair.result {
	case overbridgeUnconfirmed:
		if likelyHit {
			level = overbridgeError
		}
		d.report(level, "object-unconfirmed", s, "may have erased or changed the object of "+s.urn+
			", which could not be read back. Run pulumi refresh --preview-only to see whether it is still as the program says.", false)
	case overbridgeFailed:
		d.report(overbridgeError, "object-erased", s, harm+", and Overbridge could not restore it. Run pulumi refresh and then pulumi up."+
			" That restores what the program says, but not any data that the object held.", false)
	case overbridgeUpdated:
		d.report(level, "object-restored", s, harm+", and that was put right.", repair.stale)
	case overbridgeCreated:
		harm += ", which was then created again from the program's inputs."
		if !s.facts().holdsNothing {
			harm, level = harm+" Restore any data that it held from a backup.", overbridgeError
		}
		d.report(level, "object-restored", s, harm+" Run pulumi refresh, which shows any other loss and updates the state's outputs.", false)
	}
}

func (d *overbridgeDeletion) reportIncompleteIdentity(omitted []string) {
	slices.Sort(omitted)
	overbridgeLog(d.ctx, overbridgeWarning, d.old.urn, "The row's identity takes two objects for one, so it was ignored for this delete. The server has both, and they differ only in "+
		strings.Join(omitted, ", ")+". Ask the provider's maintainers to add that to the identity. [identity-incomplete]")
}
