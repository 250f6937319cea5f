// Package wrapper tests the generated Go file against a fake provider.
package wrapper

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/emptypb"
	"google.golang.org/protobuf/types/known/structpb"
)

type pathCase struct {
	urn                              string
	Name, Required                   string
	OldInputs, NewInputs, OldOutputs *structpb.Struct
	ReadInputs, FilledIn             *structpb.Struct
	IgnoreChanges                    []string
	Dependent                        bool
	Provider                         struct {
		Changed, Replaces   []string
		DetailedDiff        map[string]string
		DeleteBeforeReplace bool
	}
	Questions []struct {
		OldOutputs, NewInputs *structpb.Struct
		Changed, Replaces     []string
		Refused               bool
	}
	Expect struct {
		Action                  string
		Replaces, IgnoreChanges []string
		DeleteBeforeReplace     bool
		DetailedDiff            map[string]string
		NewInputs, OldOutputs   *structpb.Struct
	}
}

type caseFile struct{ Diff, Amend, Read, Check, State []*pathCase }

func readCases(t testing.TB) (file caseFile) {
	data, err := os.ReadFile("path-cases.json")
	if err == nil {
		err = json.Unmarshal(data, &file)
	}
	sections := [][]*pathCase{file.Diff, file.Amend, file.Read, file.Check, file.State}
	if err != nil || slices.ContainsFunc(sections, func(cases []*pathCase) bool { return len(cases) == 0 }) {
		t.Fatal("no cases: ", err)
	}
	for i, c := range slices.Concat(sections...) {
		c.urn = fmt.Sprintf("urn:pulumi:dev::project::cases:index:Case%d::name", i)
	}
	return file
}

func caseNamed(t *testing.T, name string) *pathCase {
	file := readCases(t)
	for _, c := range slices.Concat(file.Diff, file.Amend, file.Check, file.State) {
		if c.Name == name {
			return c
		}
	}
	t.Fatal("no case named ", name)
	return nil
}

func (c *pathCase) request() *pulumirpc.DiffRequest {
	return &pulumirpc.DiffRequest{
		Id: "id", Urn: c.urn, IgnoreChanges: c.IgnoreChanges,
		OldInputs: c.OldInputs, Olds: cmp.Or(c.OldOutputs, c.OldInputs), News: c.NewInputs,
	}
}

func (c *pathCase) provider() *fakeProvider {
	answer := &pulumirpc.DiffResponse{
		Changes:             pulumirpc.DiffResponse_DIFF_NONE,
		Diffs:               c.Provider.Changed,
		Replaces:            c.Provider.Replaces,
		DeleteBeforeReplace: c.Provider.DeleteBeforeReplace,
		DetailedDiff:        map[string]*pulumirpc.PropertyDiff{},
		HasDetailedDiff:     c.Provider.DetailedDiff != nil,
	}
	if len(answer.Diffs) > 0 {
		answer.Changes = pulumirpc.DiffResponse_DIFF_SOME
	}
	for path, kind := range c.Provider.DetailedDiff {
		value := pulumirpc.PropertyDiff_Kind_value[strings.ToUpper(strings.ReplaceAll(kind, "-", "_"))]
		answer.DetailedDiff[path] = &pulumirpc.PropertyDiff{Kind: pulumirpc.PropertyDiff_Kind(value)}
	}
	provider := &fakeProvider{answer: answer, filledIn: c.FilledIn, read: c.ReadInputs}
	for _, question := range c.Questions {
		var later *pulumirpc.DiffResponse
		if !question.Refused {
			later = &pulumirpc.DiffResponse{Diffs: question.Changed, Replaces: question.Replaces}
		}
		provider.laterAnswers = append(provider.laterAnswers, later)
	}
	return provider
}

func kinds(resp *pulumirpc.DiffResponse) map[string]string {
	kinds := map[string]string{}
	for path, diff := range resp.DetailedDiff {
		kinds[path] = strings.ToLower(strings.ReplaceAll(diff.Kind.String(), "_", "-"))
	}
	return kinds
}

// action reads an answer as the engine does.
func action(resp *pulumirpc.DiffResponse) string {
	switch {
	case resp.Changes != pulumirpc.DiffResponse_DIFF_SOME:
		return "same"
	case len(resp.Replaces) > 0 || strings.Contains(fmt.Sprint(kinds(resp)), "-replace"):
		return "replace"
	}
	return "update"
}

func expect(t *testing.T, what string, got, want any) {
	t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestDiffCases(t *testing.T) {
	for _, c := range readCases(t).Diff {
		t.Run(c.Name, func(t *testing.T) {
			provider := c.provider()
			var resp *pulumirpc.DiffResponse
			if c.Dependent {
				resp = diffAlone(t, WithOverrides(provider), c.request())
			} else {
				resp = diff(t, provider, c.request())
			}
			if c.Questions != nil && len(provider.laterDiffs) != len(c.Questions) {
				t.Fatalf("the wrapper should ask %d questions, and asked %v", len(c.Questions), provider.laterDiffs)
			}
			for i, question := range c.Questions {
				want := c.request()
				want.Olds, want.News = cmp.Or(question.OldOutputs, want.Olds), question.NewInputs
				expectEqual(t, fmt.Sprint("question ", i+1), provider.laterDiffs[i], want)
			}
			expect(t, "action", action(resp), c.Expect.Action)
			expect(t, "replaces", resp.Replaces, c.Expect.Replaces)
			expect(t, "deleteBeforeReplace", resp.DeleteBeforeReplace, c.Expect.DeleteBeforeReplace)
			expect(t, "changed keys", resp.Diffs, c.Provider.Changed)
			if c.Expect.DetailedDiff != nil {
				expect(t, "hasDetailedDiff", resp.HasDetailedDiff, true)
				expect(t, "detailed diff", kinds(resp), c.Expect.DetailedDiff)
			}
		})
	}
}

func TestAmendCases(t *testing.T) {
	for _, c := range readCases(t).Amend {
		t.Run(c.Name, func(t *testing.T) {
			req, provider := c.request(), c.provider()
			want := proto.CloneOf(req)
			want.News = cmp.Or(c.Expect.NewInputs, c.NewInputs)
			if c.Expect.IgnoreChanges != nil {
				want.IgnoreChanges = c.Expect.IgnoreChanges
			}
			diffAlone(t, WithOverrides(provider), req)
			expectEqual(t, "the provider's Diff request", provider.diff, want)

			if _, err := WithOverrides(provider).Update(t.Context(), asUpdate(req)); err != nil {
				t.Fatal(err)
			}
			expectEqual(t, "the provider's Update request", provider.update, asUpdate(want))
		})
	}
}

func TestReadCases(t *testing.T) {
	for _, c := range readCases(t).Read {
		t.Run(c.Name, func(t *testing.T) {
			req := &pulumirpc.ReadRequest{Id: "id", Urn: c.urn, Inputs: c.OldInputs}
			before := proto.Clone(req)
			resp, err := WithOverrides(c.provider()).Read(t.Context(), req)
			if err != nil {
				t.Fatal(err)
			}
			expectEqual(t, "the answer", resp, &pulumirpc.ReadResponse{Properties: c.ReadInputs, Inputs: c.Expect.NewInputs})
			expectEqual(t, "the caller's request", req, before)
		})
	}
}

func TestCheckCases(t *testing.T) {
	for _, c := range readCases(t).Check {
		t.Run(c.Name, func(t *testing.T) {
			req := &pulumirpc.CheckRequest{Urn: c.urn, Olds: c.OldInputs, News: c.NewInputs}
			before := proto.Clone(req)
			resp, err := WithOverrides(&fakeProvider{required: c.Required}).Check(t.Context(), req)
			if err != nil {
				t.Fatal(err)
			}
			expectEqual(t, "the answer", resp, &pulumirpc.CheckResponse{Inputs: c.Expect.NewInputs})
			expectEqual(t, "the caller's request", req, before)
		})
	}
}

func TestStateCases(t *testing.T) {
	for _, c := range readCases(t).State {
		t.Run(c.Name, func(t *testing.T) {
			provider := c.provider()
			provider.diff = c.request() // Every Diff is then a later one.
			for _, answer := range provider.laterAnswers {
				if len(answer.GetDiffs()) > 0 {
					answer.Changes = pulumirpc.DiffResponse_DIFF_SOME
				}
			}
			if _, err := WithOverrides(provider).Update(t.Context(), asUpdate(c.request())); err != nil {
				t.Fatal(err)
			}
			expect(t, "questions", len(provider.laterDiffs), len(c.Questions))
			expectEqual(t, "the state", provider.update.Olds, c.Expect.OldOutputs)
		})
	}
}

type deleteRecorder struct {
	fakeProvider
	state *structpb.Struct
}

func (p *deleteRecorder) Delete(_ context.Context, req *pulumirpc.DeleteRequest) (*emptypb.Empty, error) {
	p.state = req.Properties
	return &emptypb.Empty{}, nil
}

// A value such as force_destroy must not be switched on for an input that is really unset.
func TestADeleteGetsNoStateDefault(t *testing.T) {
	c, provider := caseNamed(t, "an input that is really unset is not"), &deleteRecorder{}
	if _, err := overbridgeWithRows(provider).Delete(t.Context(), &pulumirpc.DeleteRequest{Urn: c.urn, Properties: c.OldOutputs}); err != nil {
		t.Fatal(err)
	}
	expectEqual(t, "the state", provider.state, c.OldOutputs)
}

func TestASecretIsMarkedInTheStateOfACallThatFailsHalfWay(t *testing.T) {
	c := caseNamed(t, "secret: a value, a list and one key")
	failure, err := status.New(codes.Unknown, "half").WithDetails(&pulumirpc.ErrorResourceInitFailed{Id: "id", Properties: c.NewInputs})
	if err != nil {
		t.Fatal(err)
	}

	_, err = WithOverrides(&fakeProvider{err: failure.Err()}).Update(t.Context(), &pulumirpc.UpdateRequest{Urn: c.urn})

	told := status.Convert(err)
	expect(t, "the message", told.Message(), "half")
	expectEqual(t, "the details", told.Details()[0].(proto.Message),
		&pulumirpc.ErrorResourceInitFailed{Id: "id", Properties: c.Expect.NewInputs})
}

func asUpdate(req *pulumirpc.DiffRequest) *pulumirpc.UpdateRequest {
	return &pulumirpc.UpdateRequest{
		Id: req.Id, Urn: req.Urn, IgnoreChanges: req.IgnoreChanges, Timeout: 60, Preview: true,
		OldInputs: req.OldInputs, Olds: req.Olds, News: req.News,
	}
}
