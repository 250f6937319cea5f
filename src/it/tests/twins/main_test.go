package twins

import (
	"context"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge"
)

// MainWithOverrides exits, so each case runs in a copy of this process.
func TestMainRefusesWhatTheNewestBridgeRefuses(t *testing.T) {
	cases := map[string]struct {
		info tfbridge.ProviderInfo
		want string
	}{
		"none":   {tfbridge.ProviderInfo{}, `Version, and this one has ""`},
		"words":  {tfbridge.ProviderInfo{Version: "dev"}, `Version, and this one has "dev"`},
		"mixins": {tfbridge.ProviderInfo{Version: "1.0.0", MuxWith: []tfbridge.MuxProvider{nil}}, "MuxWith"},
		// A loose version passes, and the bridge goes on to miss the provider itself.
		"loose": {tfbridge.ProviderInfo{Version: "v1.2"}, "must have a ProviderInfo.P"},
	}
	if name := os.Getenv("MAIN_CASE"); name != "" {
		MainWithOverrides(context.Background(), "demo", cases[name].info, nil)
		return
	}
	for name, c := range cases {
		child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		child.Env = append(os.Environ(), "MAIN_CASE="+name)
		if output, err := child.CombinedOutput(); err == nil || !strings.Contains(string(output), c.want) {
			t.Errorf("%s: want a failure with %q, got %v: %s", name, c.want, err, output)
		}
	}
}
