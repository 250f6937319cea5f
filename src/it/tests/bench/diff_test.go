// Package bench times the wrapper beside the real bridged Diff that it wraps, with no gRPC in between.
package bench

import (
	"context"
	"fmt"
	"io"
	"log"
	"strings"
	"testing"
	"time"

	pftfbridge "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/pf/tfbridge"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/types/known/structpb"

	demo "example.com/pulumi-demo/provider"
)

// rules gives n elements, the last of them with the given port.
func rules(n, port int) string {
	var elements strings.Builder
	for i := range n - 1 {
		fmt.Fprintf(&elements, `{"port":%d,"note":"rule %[1]d"},`, 1000+i)
	}
	return fmt.Sprintf(`[%s{"port":%d}]`, &elements, port)
}

// zone has n hosts, records and statements, all of which the server respells.
func zone(n int, description string) string {
	var hosts, records, statements []string
	for i := n; i > 0; i-- {
		hosts = append(hosts, fmt.Sprintf(`"Host-%03d.example.org."`, i))
		records = append(records, fmt.Sprintf(`{"host":"WWW-%d","target":"t%[1]d"}`, i))
		statements = append(statements, fmt.Sprintf(`{"who": "user-%d", "allow": ["read", "write"]}`, i))
	}
	return fmt.Sprintf(`{"zoneName":"z","domain":"Shop.org.","description":%q,"hosts":[%s],"records":[%s],"policy":%q}`,
		description, strings.Join(hosts, ","), strings.Join(records, ","), "["+strings.Join(statements, ", ")+"]")
}

func machine(name, moreGroups string) string {
	return fmt.Sprintf(`{"machineName":%q,"image":"stable","bootScript":"s","volumeIds":["of %[1]s"],"groups":["a"%s],
		"settings":[{"key":"kernel","value":"beta"},{"key":"seed","value":"1"},{"key":"network","value":"n"}]}`, name, moreGroups)
}

var calls = []struct {
	name, token, before, after string
	replaces                   bool
}{
	{"no-row", "user:User", `{"login":"kim"}`, `{"login":"kim","fullName":"Kim"}`, false},
	{"no-change", "secret:Secret", `{"secretName":"K","plaintextValue":"a"}`, `{"secretName":"K","plaintextValue":"a"}`, false},
	{"top-level", "variable:Variable", `{"variableName":"V","value":"a"}`, `{"variableName":"V","value":"b"}`, true},
	{"nested-3", "firewall:Firewall", `{"name":"f","rules":` + rules(3, 80) + `}`, `{"name":"f","rules":` + rules(3, 81) + `}`, true},
	{"nested-100", "firewall:Firewall", `{"name":"f","rules":` + rules(100, 80) + `}`, `{"name":"f","rules":` + rules(100, 81) + `}`, true},
	{
		"unset", "schedule:Schedule",
		`{"name":"s","layers":[{"user":"kim"}],"shifts":[{"user":"kim"},{"user":"lee"}]}`,
		`{"name":"s","layers":[{"user":"kim"}],"shifts":[{"user":"kim"},{"user":"lee"}],"timeZone":"UTC"}`, false,
	},
	{"compare-same", "zone:Zone", zone(3, ""), zone(3, ""), false},
	{"compare-3", "zone:Zone", zone(3, ""), zone(3, "new"), false},
	{"compare-100", "zone:Zone", zone(100, ""), zone(100, "new"), false},
	{"keep-same", "machine:Machine", machine("web", ""), machine("web", ""), false},
	{"keep-and-grow", "machine:Machine", machine("web", ""), machine("web", `,"b"`), false},
	{"clash", "machine:Machine", machine("blue", ""), machine("green", ""), true},
	{"pf-keep-and-grow", "edgeMachine:EdgeMachine", machine("web", ""), machine("web", `,"b"`), false},
	{"pf-top-level", "runnerGroup:RunnerGroup", `{"groupName":"g"}`, `{"groupName":"g","repositoryIds":[1]}`, true},
	{"pf-nested-3", "gateway:Gateway", `{"gatewayName":"g","listeners":` + rules(3, 80) + `}`, `{"gatewayName":"g","listeners":` + rules(3, 81) + `}`, true},
}

// stopwatch adds up the time that the provider spends on the engine's Diff. Later questions are the wrapper's cost.
type stopwatch struct {
	pulumirpc.ResourceProviderServer
	spent time.Duration
	asked bool
}

func (s *stopwatch) Diff(ctx context.Context, req *pulumirpc.DiffRequest) (*pulumirpc.DiffResponse, error) {
	if !s.asked {
		start := time.Now()
		defer func() { s.spent, s.asked = s.spent+time.Since(start), true }()
	}
	return s.ResourceProviderServer.Diff(ctx, req)
}

// The wrapper's share is far below the noise between two runs, so "wrapped" measures it within one:
// wrapper-ns/op is the time outside the provider's Diff, and overhead-% compares it with the time inside.
func BenchmarkDiff(b *testing.B) {
	log.SetOutput(io.Discard)
	ctx := b.Context()
	provider := must(pftfbridge.MakeMuxedServer(ctx, "demo", demo.Provider(), []byte("{}"))(nil))
	must(provider.Configure(ctx, &pulumirpc.ConfigureRequest{
		Args: parse(fmt.Sprintf(`{"directory":%q}`, b.TempDir())),
	}))
	for _, call := range calls {
		urn := "urn:pulumi:dev::bench::demo:index/" + call.token + "::it"
		olds := must(provider.Check(ctx, &pulumirpc.CheckRequest{Urn: urn, News: parse(call.before)})).Inputs
		news := must(provider.Check(ctx, &pulumirpc.CheckRequest{Urn: urn, Olds: olds, News: parse(call.after)})).Inputs
		created := must(provider.Create(ctx, &pulumirpc.CreateRequest{Urn: urn, Properties: olds}))
		req := &pulumirpc.DiffRequest{Id: created.Id, Urn: urn, OldInputs: olds, Olds: created.Properties, News: news}
		if resp := must(WithOverrides(provider).Diff(ctx, req)); len(resp.Replaces) > 0 != call.replaces {
			b.Fatalf("%s does not take the path that it is meant to time: %v", call.name, resp)
		}
		b.Run(call.name+"/unwrapped", func(b *testing.B) {
			for b.Loop() {
				must(provider.Diff(ctx, req))
			}
		})
		b.Run(call.name+"/wrapped", func(b *testing.B) {
			inner := &stopwatch{ResourceProviderServer: provider}
			wrapped := WithOverrides(inner)
			for b.Loop() {
				inner.asked = false
				must(wrapped.Diff(ctx, req))
			}
			own := float64(b.Elapsed() - inner.spent)
			b.ReportMetric(own/float64(b.N), "wrapper-ns/op")
			b.ReportMetric(100*own/float64(inner.spent), "overhead-%")
		})
	}
}

func parse(text string) *structpb.Struct {
	values := &structpb.Struct{}
	return must(values, values.UnmarshalJSON([]byte(text)))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
