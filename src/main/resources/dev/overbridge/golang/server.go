package main

import (
	"context"
	"sync"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/reflect/protoreflect"
)

// overbridgeRow is what the table says about one resource type.
type overbridgeRow struct {
	deleteBeforeReplace    bool
	deleteBeforeReplaceFor []overbridgePath
	forceNew               []overbridgePath
	replaceOnChanges       []overbridgePath
	ignoreWhenUnset        []overbridgePath

	deleteBeforeReplaceWhenClash bool
	// Nil if the row has none. Empty for a singleton, such as an account's password policy.
	identity  []overbridgePath
	exclusive [][]overbridgePath

	holdsData, holdsDataFalse bool
	readBack, readBackFalse   bool

	forceNewWhenAdded, forceNewWhenRemoved      []overbridgePath
	compareIgnoreCase, compareIgnoreTrailingDot []overbridgePath
	compareJSON, compareUnordered               []overbridgePath
	ignoreDrift, createOnly                     []overbridgePath
	compareDuration, secret                     []overbridgePath

	defaults, stateDefault []overbridgeDefault
}

// overbridgeWithRows applies the table to the answers of server. A row can turn an update into a replacement,
// or have it delete first. It never adds a change that the provider did not report, and never cancels a
// replacement. Resources without a row pass through untouched.
func overbridgeWithRows(server pulumirpc.ResourceProviderServer) pulumirpc.ResourceProviderServer {
	return &overbridgeServer{ResourceProviderServer: server}
}

type overbridgeServer struct {
	pulumirpc.ResourceProviderServer
	// The URNs with a row that have been through Check, each with its *overbridgeCheck, which may be nil.
	checked sync.Map
}

func (s *overbridgeServer) Check(ctx context.Context, req *pulumirpc.CheckRequest) (*pulumirpc.CheckResponse, error) {
	row := overbridgeRowOf(req.GetUrn())
	if row == nil {
		return s.ResourceProviderServer.Check(ctx, req)
	}
	asked, resp, err := row.checkWithDefaults(ctx, s.ResourceProviderServer, req)
	s.checked.Store(req.GetUrn(), row.filledIn(asked, resp))
	if resp != nil {
		resp.Inputs = row.withSecrets(resp.Inputs)
	}
	return resp, err
}

func (s *overbridgeServer) Diff(ctx context.Context, req *pulumirpc.DiffRequest) (*pulumirpc.DiffResponse, error) {
	row := overbridgeRowOf(req.GetUrn())
	if row == nil {
		return s.ResourceProviderServer.Diff(ctx, req)
	}
	if state := s.stateToPlanFrom(ctx, req.GetUrn(), req.GetId(), overbridgeEditOf(req)); state != req.GetOlds() {
		req = overbridgeShallowCopy(req)
		req.Olds = state
	}
	asked, edit := req, overbridgeEditOf(req)
	hidden := row.hideIgnored(edit)
	if kept := hidden.keep(overbridgeUnset, row.ignoreWhenUnset); kept.amends(req) {
		asked = overbridgeShallowCopy(req)
		asked.News, asked.IgnoreChanges = kept.news, kept.ignoreChanges
	}
	resp, err := s.ResourceProviderServer.Diff(ctx, asked)
	if err != nil || resp == nil {
		return resp, err
	}
	if resp.Changes == pulumirpc.DiffResponse_DIFF_SOME {
		stored, checked := s.checked.Load(req.GetUrn())
		check, _ := stored.(*overbridgeCheck)
		row.enforce(edit, hidden, resp, checked, overbridgeFollowUps{ctx, s.ResourceProviderServer, asked, resp.Diffs})
		if row.deleteBeforeReplaceWhenClash && !resp.DeleteBeforeReplace {
			resp.DeleteBeforeReplace = row.clashes(edit, resp.Diffs, func() []string {
				return check.autoNamed(ctx, s.ResourceProviderServer)
			})
		}
	}
	// Set even if nothing replaces so far, as the engine may still replace for the option replaceOnChanges.
	resp.DeleteBeforeReplace = resp.DeleteBeforeReplace || row.deleteBeforeReplace
	return resp, nil
}

// Update hides the same differences as Diff. The provider plans again from this request, and would otherwise
// overwrite the values that Diff kept.
func (s *overbridgeServer) Update(
	ctx context.Context, req *pulumirpc.UpdateRequest,
) (*pulumirpc.UpdateResponse, error) {
	row := overbridgeRowOf(req.GetUrn())
	if row == nil {
		return s.ResourceProviderServer.Update(ctx, req)
	}
	edit := overbridgeEditOf(req)
	edit.state = s.stateToPlanFrom(ctx, req.GetUrn(), req.GetId(), edit)
	if kept := row.hideIgnored(edit).keep(overbridgeUnset, row.ignoreWhenUnset); kept.amends(req) {
		req = overbridgeShallowCopy(req)
		req.Olds, req.News, req.IgnoreChanges = kept.state, kept.news, kept.ignoreChanges
	}
	resp, err := s.ResourceProviderServer.Update(ctx, req)
	if resp != nil {
		resp.Properties = row.withSecrets(resp.Properties)
	}
	return resp, row.withSecretsInError(err)
}

// overbridgeRowOf gives nil for a resource without a row.
func overbridgeRowOf(urn string) *overbridgeRow {
	return overbridgeRows[overbridgeTypeOf(urn)]
}

// overbridgeShallowCopy goes by reflection so that it keeps the fields of later protocol versions.
func overbridgeShallowCopy[M protoreflect.ProtoMessage](message M) M {
	from := message.ProtoReflect()
	to := from.New()
	from.Range(func(field protoreflect.FieldDescriptor, value protoreflect.Value) bool {
		to.Set(field, value)
		return true
	})
	to.SetUnknown(from.GetUnknown())
	return to.Interface().(M)
}
