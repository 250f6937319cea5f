package wrapper

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/emptypb"
	"google.golang.org/protobuf/types/known/structpb"
	"gopkg.in/yaml.v3"
)

type scriptedResource struct {
	Name, Type, How, ID   string
	Copies                int
	Inputs, State         *structpb.Struct
	Before, After, Mended *structpb.Value
	urn                   string
}

// guardCase is a case of guard-cases.yaml, and the provider that answers as it says.
type guardCase struct {
	pulumirpc.UnimplementedResourceProviderServer
	Name, Type, Creates, Says string
	Row                       struct {
		Identity            []string
		HoldsData, ReadBack *bool
	}
	ForceNew, Fails, Writes, Findings []string
	Calls                             *int
	Old                               *scriptedResource
	Survivors                         []json.RawMessage

	lock      sync.Mutex
	resources []*scriptedResource
	// The resource that the engine is creating, before the delete.
	deploying     *scriptedResource
	oldIsGone     bool
	written, said []string
	questions     int
	readCounts    map[string]int
	mended        map[string]bool
}

func readGuardCases(t *testing.T) (cases []*guardCase) {
	var plain any
	data, err := os.ReadFile("guard-cases.yaml")
	if err == nil {
		err = yaml.Unmarshal(data, &plain)
	}
	if err == nil {
		data, err = json.Marshal(plain)
	}
	if err = cmp.Or(err, json.Unmarshal(data, &cases)); err != nil || len(cases) < 40 {
		t.Fatal("no cases: ", err)
	}
	return cases
}

func (c *guardCase) add(r *scriptedResource) *scriptedResource {
	r.urn = "urn:pulumi:s::p::guard:index:" + cmp.Or(r.Type, c.Type, "Secret") + "::" + r.Name
	r.State = cmp.Or(r.State, r.Inputs)
	c.resources = append(c.resources, r)
	return r
}

func (c *guardCase) Check(_ context.Context, req *pulumirpc.CheckRequest) (*pulumirpc.CheckResponse, error) {
	return &pulumirpc.CheckResponse{Inputs: req.News}, nil
}

func (c *guardCase) Configure(context.Context, *pulumirpc.ConfigureRequest) (*pulumirpc.ConfigureResponse, error) {
	return &pulumirpc.ConfigureResponse{}, nil
}

func (c *guardCase) find(urn, id string, inputs *structpb.Struct) (found *scriptedResource) {
	for _, r := range c.resources {
		if r.urn == urn && cmp.Or(id, r.ID) == r.ID && proto.Equal(r.Inputs, inputs) {
			found = r
		}
	}
	return found
}

func (c *guardCase) Read(_ context.Context, req *pulumirpc.ReadRequest) (*pulumirpc.ReadResponse, error) {
	c.lock.Lock()
	c.questions++
	r := c.find(req.Urn, req.Id, req.Inputs)
	phase, answer := "before", r.Before
	if c.mended[r.urn] {
		phase, answer = "mended", r.Mended
	} else if c.oldIsGone && r.After != nil {
		phase, answer = "after", r.After
	}
	if answers := answer.GetListValue().GetValues(); answers != nil {
		key := fmt.Sprintf("%p %s", r, phase)
		answer = answers[min(c.readCounts[key], len(answers)-1)]
		c.readCounts[key]++
	}
	c.lock.Unlock()
	switch answer.GetStringValue() {
	case "gone":
		return &pulumirpc.ReadResponse{}, nil
	case "fail":
		return nil, errors.New("hunter2 is wrong")
	case "unimplemented":
		return nil, status.Error(codes.Unimplemented, "no Read")
	case "hang":
		select {}
	}
	return &pulumirpc.ReadResponse{Id: req.Id, Properties: cmp.Or(answer.GetStructValue(), r.State)}, nil
}

func (c *guardCase) Diff(_ context.Context, req *pulumirpc.DiffRequest) (*pulumirpc.DiffResponse, error) {
	resp := &pulumirpc.DiffResponse{Changes: pulumirpc.DiffResponse_DIFF_NONE}
	if c.deploying != nil {
		return resp, nil
	}
	c.lock.Lock()
	defer c.lock.Unlock()
	c.questions++
	for name, value := range req.News.GetFields() {
		if !overbridgeSame(value, req.Olds.GetFields()[name]) {
			resp.Changes, resp.Diffs = pulumirpc.DiffResponse_DIFF_SOME, append(resp.Diffs, name)
			if slices.Contains(c.ForceNew, name) {
				resp.Replaces = append(resp.Replaces, name)
			}
		}
	}
	return resp, nil
}

func (c *guardCase) write(verb, urn string) error {
	c.lock.Lock()
	defer c.lock.Unlock()
	c.written = append(c.written, verb+" "+urn[strings.LastIndex(urn, ":")+1:])
	c.oldIsGone = c.oldIsGone || verb == "delete"
	if slices.Contains(c.Fails, verb) {
		return errors.New("refused")
	}
	c.mended[urn] = c.mended[urn] || verb != "delete"
	return nil
}

func (c *guardCase) Create(_ context.Context, req *pulumirpc.CreateRequest) (*pulumirpc.CreateResponse, error) {
	if r := c.deploying; r != nil && r.How == "partly" {
		failure, err := status.New(codes.Unknown, "halfway").WithDetails(&pulumirpc.ErrorResourceInitFailed{Id: r.ID, Properties: r.State})
		return nil, cmp.Or(err, failure.Err())
	} else if r != nil {
		return &pulumirpc.CreateResponse{Id: r.ID, Properties: r.State}, nil
	}
	r := c.find(req.Urn, "", req.Properties)
	return &pulumirpc.CreateResponse{Id: cmp.Or(c.Creates, r.ID), Properties: r.State}, c.write("create", req.Urn)
}

func (c *guardCase) Update(_ context.Context, req *pulumirpc.UpdateRequest) (*pulumirpc.UpdateResponse, error) {
	return &pulumirpc.UpdateResponse{Properties: req.News}, c.write("update", req.Urn)
}

func (c *guardCase) Delete(_ context.Context, req *pulumirpc.DeleteRequest) (*emptypb.Empty, error) {
	return &emptypb.Empty{}, c.write("delete", req.Urn)
}

// run makes the engine's calls for the survivors, and then its Delete.
func (c *guardCase) run(t *testing.T, headers metadata.MD) error {
	c.readCounts, c.mended = map[string]int{}, map[string]bool{}
	old := c.add(c.Old)
	row := &overbridgeRow{
		holdsData: c.Row.HoldsData != nil && *c.Row.HoldsData, holdsDataFalse: c.Row.HoldsData != nil && !*c.Row.HoldsData,
		readBackFalse: c.Row.ReadBack != nil && !*c.Row.ReadBack,
	}
	for _, input := range c.Row.Identity {
		row.identity = append(row.identity, overbridgePath{input})
	}
	overbridgeRows[overbridgeTypeOf(old.urn)] = row
	log, deadline := overbridgeLog, overbridgeDeadline
	t.Cleanup(func() {
		overbridgeLog, overbridgeDeadline = log, deadline
		delete(overbridgeRows, overbridgeTypeOf(old.urn))
	})
	overbridgeDeadline = 2 * time.Second
	overbridgeLog = func(_ context.Context, level pulumirpc.LogSeverity, _, message string) {
		c.lock.Lock()
		defer c.lock.Unlock()
		c.said = append(c.said, strings.Replace(strings.ToLower(level.String()), "info", "note", 1)+" "+message)
	}

	server, ctx := WithOverrides(c), t.Context()
	_, _ = server.Configure(metadata.NewIncomingContext(ctx, headers), &pulumirpc.ConfigureRequest{})
	for _, text := range c.Survivors {
		for i, copies := 0, 1; i < copies; i++ {
			r := &scriptedResource{}
			if err := json.Unmarshal([]byte(strings.ReplaceAll(string(text), "$", fmt.Sprint(i))), r); err != nil {
				t.Fatal(err)
			}
			copies, c.deploying = r.Copies, c.add(r)
			check := &pulumirpc.CheckRequest{Urn: r.urn, News: r.Inputs}
			if r.How != "refreshed" {
				_, _ = server.Check(ctx, check)
			}
			if r.How == "made" || r.How == "partly" {
				_, _ = server.Create(ctx, &pulumirpc.CreateRequest{Urn: r.urn, Properties: r.Inputs})
			} else {
				_, _ = server.Diff(ctx, &pulumirpc.DiffRequest{Urn: r.urn, Id: r.ID, Olds: r.State, OldInputs: r.Inputs, News: r.Inputs})
			}
			if r.How == "checkedAgain" {
				_, _ = server.Check(ctx, check)
			}
		}
	}
	c.deploying = nil
	expect(t, "calls before any delete", c.questions, 0)
	_, err := server.Delete(ctx, &pulumirpc.DeleteRequest{Urn: old.urn, Id: old.ID, Properties: old.State, OldInputs: old.Inputs})
	return err
}

func TestGuardCases(t *testing.T) {
	finding := regexp.MustCompile(`^(\w+) .*\[([a-z-]+)]$`)
	for _, c := range readGuardCases(t) {
		t.Run(c.Name, func(t *testing.T) {
			err := c.run(t, nil)

			c.lock.Lock()
			defer c.lock.Unlock()
			var findings []string
			for _, message := range c.said {
				if parts := finding.FindStringSubmatch(message); parts != nil {
					findings = append(findings, parts[1]+" "+parts[2])
				}
			}
			expect(t, "writes", c.written, c.Writes)
			expect(t, "findings", findings, c.Findings)
			expect(t, "the Delete fails", err != nil, slices.Contains(c.Fails, "delete") || slices.Contains(c.Findings, "error object-erased"))
			if c.Calls != nil && c.questions > *c.Calls {
				t.Errorf("%d Reads and Diffs, and not at most %d", c.questions, *c.Calls)
			}
			if said := fmt.Sprint(c.said, err); !strings.Contains(said, c.Says) || strings.Contains(said, "hunter") {
				t.Errorf("it should say %q and no secret: %s", c.Says, said)
			}
		})
	}
}

func TestTheGuardStandsDownUnderRun(t *testing.T) {
	c := readGuardCases(t)[0]

	err := c.run(t, metadata.Pairs("overbridge-guarded", "true"))

	expect(t, "the calls", fmt.Sprint(c.written, c.questions, err), "[delete a] 0 <nil>")
}
