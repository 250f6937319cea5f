package main

import (
	"context"
	"regexp"
	"slices"
	"strconv"
	"strings"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/known/structpb"
)

// overbridgeResource is a resource and its remote object, as the state or a provider's answer has them.
type overbridgeResource struct {
	urn, id       string
	state, inputs *structpb.Struct
	ignoreChanges []string
}

// overbridgeFacts is what a row tells the guard.
type overbridgeFacts struct {
	holdsData, holdsNothing, unreadable bool
	// The inputs in which the identity's paths begin, or nil if there is no identity.
	identity []string
}

// overbridgeTypeOf takes urn:pulumi:STACK::PROJECT::PARENT_TYPE$TYPE::NAME.
func overbridgeTypeOf(urn string) string {
	_, rest, _ := strings.Cut(urn, "::")
	_, rest, _ = strings.Cut(rest, "::")
	types, _, _ := strings.Cut(rest, "::")
	return types[strings.LastIndexByte(types, '$')+1:]
}

func (r *overbridgeResource) token() string { return overbridgeTypeOf(r.urn) }

func (r *overbridgeResource) with(id string, state, inputs *structpb.Struct) *overbridgeResource {
	return &overbridgeResource{r.urn, id, state, inputs, r.ignoreChanges}
}

// asCreated gives what a Create made, even in part, or nil.
func (r *overbridgeResource) asCreated(resp *pulumirpc.CreateResponse, err error) *overbridgeResource {
	if err == nil {
		return r.with(resp.GetId(), resp.GetProperties(), r.inputs)
	}
	for _, detail := range status.Convert(err).Details() {
		if partly, is := detail.(*pulumirpc.ErrorResourceInitFailed); is && partly.GetId() != "" {
			return r.with(partly.GetId(), partly.GetProperties(), r.inputs)
		}
	}
	return nil
}

func overbridgeTextAt(values *structpb.Struct, name string) string {
	return overbridgeReveal(values.GetFields()[name]).GetStringValue()
}

// inputsInID gives the inputs whose text is a part of the id.
func (r *overbridgeResource) inputsInID() map[string]string {
	parts := map[string]string{}
	for name := range r.inputs.GetFields() {
		if text := overbridgeTextAt(r.inputs, name); text != "" && strings.Contains(r.id, text) {
			parts[name] = text
		}
	}
	return parts
}

func (r *overbridgeResource) editsTo(other *overbridgeResource) []string {
	return overbridgeDifferences(r.inputs, other.inputs)
}

var overbridgeDeletionGuard = regexp.MustCompile(`(?i)force(destroy|delete)|(deletion|termination)protection|dropcascade|final(snapshot|backup)`)

// mayHoldData goes by the row, or else guesses from the type's name and from inputs that guard deletion.
func (r *overbridgeResource) mayHoldData() bool {
	if facts := r.facts(); facts.holdsData || facts.holdsNothing {
		return facts.holdsData
	}
	token := strings.ToLower(r.token())
	for name := range r.inputs.GetFields() {
		if overbridgeDeletionGuard.MatchString(name) {
			return true
		}
	}
	return slices.ContainsFunc(overbridgeStores, func(store string) bool {
		// A TeamRepository with a repository only names one.
		namesOne := overbridgeTextAt(r.inputs, store) != "" || overbridgeTextAt(r.inputs, store+"Id") != ""
		return strings.HasSuffix(token, ":"+store) || strings.HasSuffix(token, store) && !namesOne
	})
}

// overbridgeMeaning gives a text that two values share when they mean the same. A Read may turn null into
// an empty list, or reorder a set, so null, empty and zero are one, and order does not count.
func overbridgeMeaning(written *structpb.Value) string {
	v := overbridgeReveal(written)
	if hash := overbridgeFields(v)["hash"].GetStringValue(); hash != "" && overbridgeSignature(v) != "" {
		return "asset " + hash
	}
	var parts []string
	for _, element := range overbridgeElements(v) {
		parts = append(parts, overbridgeMeaning(element))
	}
	for name, field := range overbridgeFields(v) {
		if text := overbridgeMeaning(field); text != "" && name != overbridgeDefaultsKey {
			parts = append(parts, strconv.Quote(name)+text)
		}
	}
	slices.Sort(parts)
	switch {
	case len(parts) > 0:
		return "[" + strings.Join(parts, ",") + "]"
	case v.GetStringValue() != "":
		return strconv.Quote(v.GetStringValue())
	case v.GetNumberValue() != 0:
		return strconv.FormatFloat(v.GetNumberValue(), 'g', -1, 64)
	case v.GetBoolValue():
		return "true"
	}
	return ""
}

// overbridgeDifferences gives the top-level names whose values mean something else, in order.
func overbridgeDifferences(one, other *structpb.Struct) (names []string) {
	for _, values := range []*structpb.Struct{one, other} {
		for name := range values.GetFields() {
			if name != "id" && !strings.HasPrefix(name, "__") &&
				overbridgeMeaning(one.GetFields()[name]) != overbridgeMeaning(other.GetFields()[name]) {
				names = append(names, name)
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// overbridgeLeaves gives each text, number and switch that is set and is no default, after the keys on the way.
func overbridgeLeaves(v *structpb.Value) (leaves []string) {
	for _, element := range overbridgeElements(v) {
		leaves = append(leaves, overbridgeLeaves(element)...)
	}
	for name, field := range overbridgeFields(v) {
		for _, leaf := range overbridgeLeaves(field) {
			if name != overbridgeDefaultsKey && !overbridgeDefaulted(v, name) {
				leaves = append(leaves, strconv.Quote(name)+leaf)
			}
		}
	}
	if text := overbridgeMeaning(v); text != "" && text[0] != '[' {
		leaves = append(leaves, text)
	}
	return leaves
}

func overbridgeShare(some, others []string) bool {
	return slices.ContainsFunc(some, func(name string) bool { return slices.Contains(others, name) })
}

var overbridgeTombstone = regexp.MustCompile(`(?i)^(deleted|deletion|destroyed)_?(at|date|time|timestamp)?$`)

// overbridgeHasTombstone tells whether a state has a mark such as a deletion_time, as a soft delete leaves.
func overbridgeHasTombstone(fields map[string]*structpb.Value) bool {
	for name, field := range fields {
		isSet := !slices.Contains([]string{"", `"false"`}, overbridgeMeaning(field))
		if isSet && overbridgeTombstone.MatchString(name) ||
			!strings.HasPrefix(name, "__") && overbridgeHasTombstone(overbridgeFields(field)) {
			return true
		}
	}
	return false
}

// overbridgeAbout fills in a request's name and type. It goes by reflection, as older protocols lack both.
func overbridgeAbout[M protoreflect.ProtoMessage](r *overbridgeResource, req M) M {
	message, parts := req.ProtoReflect(), strings.SplitN(r.urn, "::", 4)
	for name, value := range map[protoreflect.Name]string{"urn": r.urn, "type": r.token(), "name": parts[len(parts)-1]} {
		if field := message.Descriptor().Fields().ByName(name); field != nil {
			message.Set(field, protoreflect.ValueOfString(value))
		}
	}
	return req
}

func (run *overbridgeRun) update(ctx context.Context, r, wanted *overbridgeResource) (*structpb.Struct, error) {
	resp, err := run.provider.Update(ctx, overbridgeAbout(r, &pulumirpc.UpdateRequest{
		Id: r.id, Olds: r.state, OldInputs: r.inputs, News: wanted.inputs, IgnoreChanges: wanted.ignoreChanges,
	}))
	return resp.GetProperties(), err
}

// overbridgeReplaces reads an answer as the engine does. The odd kinds of a detailed diff replace.
func overbridgeReplaces(resp *pulumirpc.DiffResponse) bool {
	for _, diff := range resp.GetDetailedDiff() {
		if diff.GetKind()%2 == 1 {
			return true
		}
	}
	return len(resp.GetReplaces()) > 0
}
