package wrapper

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"slices"
	"testing"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/types/known/structpb"
)

// TestIdentityCases holds the Go file to the verdicts that every command gives on the same pairs.
func TestIdentityCases(t *testing.T) {
	var file struct {
		Cases []struct {
			Sameness             string
			OldInputs, NewInputs *structpb.Struct
		}
	}
	data, err := os.ReadFile("identity-cases.json")
	if err == nil {
		err = json.Unmarshal(data, &file)
	}
	if err != nil || len(file.Cases) == 0 {
		t.Fatal("no cases: ", err)
	}
	for i, c := range file.Cases {
		urn := fmt.Sprintf("urn:pulumi:dev::project::cases:index:Pair%d::name", i)
		row := overbridgeRowOf(urn)
		olds, news := row.nameOf(c.OldInputs, c.OldInputs), row.nameOf(c.NewInputs, c.NewInputs)
		expect(t, urn, []string{"SAME", "PERHAPS", "DIFFERENT"}[olds.compare(news)], c.Sameness)
		expect(t, urn+" has one key", olds.exactKey() == news.exactKey(), c.Sameness == "SAME")

		provider := &fakeProvider{answer: &pulumirpc.DiffResponse{
			Changes:  pulumirpc.DiffResponse_DIFF_SOME,
			Diffs:    slices.Collect(maps.Keys(c.NewInputs.GetFields())),
			Replaces: []string{"value"},
		}}
		resp := diff(t, provider, &pulumirpc.DiffRequest{Urn: urn, OldInputs: c.OldInputs, Olds: c.OldInputs, News: c.NewInputs})
		expect(t, urn+" deletes first", resp.DeleteBeforeReplace, c.Sameness != "DIFFERENT")
	}
}
