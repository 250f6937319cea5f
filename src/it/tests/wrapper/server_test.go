package wrapper

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/plugin"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/types/known/structpb"
)

func TestTheRowIsThatOfTheResourcesOwnType(t *testing.T) {
	c := caseNamed(t, "top level: edited")
	token := strings.Split(c.urn, "::")[2]
	for urn, want := range map[string]string{
		"urn:pulumi:dev::project::my:app:Site$" + token + "::name":       "replace",
		"urn:pulumi:dev::project::" + token + "::a::name$with::marks":    "replace",
		"urn:pulumi:dev::project::" + token + "$cases:index:Other::name": "update",
		"urn:pulumi:dev::project::cases:index:Other::" + token:           "update",
		"": "update",
	} {
		req := c.request()
		req.Urn = urn
		expect(t, urn, action(diff(t, c.provider(), req)), want)
	}
}

func TestAResourceWithoutARowPassesThrough(t *testing.T) {
	c := caseNamed(t, "top level: edited")
	req, provider := c.request(), c.provider()
	req.Urn = "urn:pulumi:dev::project::cases:index:Other::name"
	expectEqual(t, "the answer", diff(t, provider, req), provider.answer)
	expect(t, "the very same request", provider.diff == req, true)
}

func TestErrorsPassThrough(t *testing.T) {
	c, failure := caseNamed(t, "delete first: the table replaces"), errors.New("failure")
	server := WithOverrides(&fakeProvider{err: failure})
	resp, err := server.Diff(t.Context(), c.request())
	expect(t, "Diff", resp == nil && err == failure, true)
	_, err = server.Update(t.Context(), asUpdate(c.request()))
	expect(t, "Update", err, failure)
	_, err = server.Read(t.Context(), &pulumirpc.ReadRequest{Urn: c.urn})
	expect(t, "Read", err, failure)
}

func TestAReplacingInputIsNotStable(t *testing.T) {
	c := caseNamed(t, "top level: edited")
	provider := c.provider()
	provider.answer.Stables = []string{"name", "value"}
	expect(t, "stables", diff(t, provider, c.request()).Stables, []string{"name"})
}

func TestEveryKindOfUnknownMayChange(t *testing.T) {
	c := caseNamed(t, "list: an unknown list where there was none")
	for _, unknown := range []string{
		plugin.UnknownStringValue, plugin.UnknownNumberValue, plugin.UnknownBoolValue, plugin.UnknownArrayValue,
		plugin.UnknownObjectValue, plugin.UnknownAssetValue, plugin.UnknownArchiveValue,
	} {
		c.NewInputs.Fields["rules"] = structpb.NewStringValue(unknown)
		expect(t, unknown, action(diff(t, c.provider(), c.request())), "replace")
	}
}

func TestAnEngineThatSendsNoOldInputs(t *testing.T) {
	for name, want := range map[string]string{"list: a port is edited": "replace", "list: reordered": "update"} {
		c := caseNamed(t, name)
		req := c.request()
		req.OldInputs = nil
		expect(t, name, action(diff(t, c.provider(), req)), want)
	}

	// Nothing tells a value that the program removed from one that the server filled in.
	c := caseNamed(t, "top level: never set")
	req, provider := c.request(), c.provider()
	req.OldInputs = nil
	diff(t, provider, req)
	expectEqual(t, "the provider's request", provider.diff, req)
}

// Whatever the values, and whether or not they fit the schema, the wrapper keeps its promises.
func TestPromisesHoldForAnyValues(t *testing.T) {
	file := readCases(t)
	random := rand.New(rand.NewPCG(1, 2))
	for _, c := range slices.Concat(file.Diff, file.Amend, file.Read, file.Check) {
		for range 100 {
			req, provider := c.request(), c.provider()
			for _, values := range []**structpb.Struct{&req.OldInputs, &req.Olds, &req.News} {
				*values = damage(random, structpb.NewStructValue(*values)).GetStructValue()
			}
			provider.read = req.Olds
			if _, err := WithOverrides(provider).Read(t.Context(), &pulumirpc.ReadRequest{Urn: c.urn, Inputs: req.OldInputs}); err != nil {
				t.Fatal(err)
			}
			provider.filledIn = nil
			server := WithOverrides(provider)
			if _, err := server.Check(t.Context(), &pulumirpc.CheckRequest{Urn: c.urn, Olds: req.OldInputs, News: req.News}); err != nil {
				t.Fatal(err)
			}
			resp, verdict := diffAlone(t, server, req), provider.answer
			withdrawn := slices.ContainsFunc(verdict.Replaces, func(key string) bool {
				return !slices.Contains(resp.Replaces, key)
			})
			invented := slices.ContainsFunc(resp.Replaces, func(key string) bool {
				return !slices.Contains(verdict.Diffs, key)
			})
			if withdrawn || invented || resp.Changes != verdict.Changes ||
				verdict.DeleteBeforeReplace && !resp.DeleteBeforeReplace {
				t.Fatalf("%s: %v\nturned %v\ninto %v", c.Name, req, verdict, resp)
			}
		}
	}
}

// damage copies a value, with some of its parts swapped for values of other shapes.
func damage(random *rand.Rand, v *structpb.Value) *structpb.Value {
	if random.IntN(6) == 0 {
		others := []any{
			nil, true, 1, "", plugin.UnknownStringValue, []any{}, []any{nil, []any{1}}, map[string]any{},
			map[string]any{"__defaults": 1}, map[string]any{resource.SigKey: resource.SecretSig},
			map[string]any{resource.SigKey: resource.SecretSig, "value": v.AsInterface()},
		}
		other, _ := structpb.NewValue(others[random.IntN(len(others))])
		return other
	}
	if list := v.GetListValue(); list != nil {
		damaged := &structpb.ListValue{}
		for _, element := range list.Values {
			damaged.Values = append(damaged.Values, damage(random, element))
		}
		return structpb.NewListValue(damaged)
	}
	if object := v.GetStructValue(); object != nil {
		damaged := &structpb.Struct{Fields: map[string]*structpb.Value{}}
		for _, name := range slices.Sorted(maps.Keys(object.Fields)) {
			damaged.Fields[name] = damage(random, object.Fields[name])
		}
		return structpb.NewStructValue(damaged)
	}
	return v
}
