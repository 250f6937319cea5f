package main

import (
	"math/big"
	"regexp"
	"strings"
)

const (
	overbridgeDecimal = `(?:\d+(?:\.\d+)?|\.\d+)`
	overbridgeUnit    = `ns|us|µs|ms|s|m|h|d`
)

var (
	overbridgeDurationPart = regexp.MustCompile(`(` + overbridgeDecimal + `)(` + overbridgeUnit + `|)`)
	overbridgeDurationText = regexp.MustCompile(
		`^-?(?:` + overbridgeDecimal + `|(?:` + overbridgeDecimal + `(?:` + overbridgeUnit + `))+)$`)
	overbridgeSecondsIn = map[string]string{
		"ns": "1e-9", "us": "1e-6", "µs": "1e-6", "ms": "1e-3", "s": "1", "": "1", "m": "60", "h": "3600", "d": "86400",
	}
)

// overbridgeCanonicalDuration gives one text for 24h, 1440m and 86400. What is no duration stays as it is.
func overbridgeCanonicalDuration(text string) string {
	const longest, decimals = 64, 80
	if len([]rune(text)) > longest || !overbridgeDurationText.MatchString(text) {
		return text
	}
	seconds := new(big.Rat)
	for _, part := range overbridgeDurationPart.FindAllStringSubmatch(text, -1) {
		count, _ := new(big.Rat).SetString(part[1])
		unit, _ := new(big.Rat).SetString(overbridgeSecondsIn[part[2]])
		seconds.Add(seconds, count.Mul(count, unit))
	}
	if text[0] == '-' {
		seconds.Neg(seconds)
	}
	return strings.TrimSuffix(strings.TrimRight(seconds.FloatString(decimals), "0"), ".") + "s"
}
