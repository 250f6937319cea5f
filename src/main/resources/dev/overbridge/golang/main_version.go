package main

import (
	"fmt"

	"github.com/blang/semver"
	"github.com/pulumi/pulumi/sdk/v3/go/common/util/cmdutil"
)

// overbridgeRequireVersion stops before serving, as the newest bridge's Main does. The bridge's own check
// is internal to it. An older bridge refuses the same versions, but only once the engine has connected.
func overbridgeRequireVersion(version string) {
	if _, err := semver.ParseTolerant(version); err != nil {
		cmdutil.ExitError(fmt.Sprintf(
			"a Plugin Framework provider needs a semver-compatible ProviderInfo.Version, and this one has %q", version))
	}
}
