// Package version holds the provider's version.
package version

// Version is set by the linker.
var Version = "1.0.0"
