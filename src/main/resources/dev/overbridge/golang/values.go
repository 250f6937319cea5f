package main

import (
	"slices"
	"strconv"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"google.golang.org/protobuf/types/known/structpb"
)

// The bridge lists here the inputs that it gave a default.
const overbridgeDefaultsKey = "__defaults"

// overbridgeSignature is what marks an object as a secret, an asset or the like, or "".
func overbridgeSignature(v *structpb.Value) string {
	return v.GetStructValue().GetFields()[resource.SigKey].GetStringValue()
}

// overbridgeReveal gives the value inside a secret, and any other value as it is.
func overbridgeReveal(v *structpb.Value) *structpb.Value {
	for overbridgeSignature(v) == resource.SecretSig {
		v = v.GetStructValue().GetFields()["value"]
	}
	return v
}

func overbridgeFields(v *structpb.Value) map[string]*structpb.Value {
	return overbridgeReveal(v).GetStructValue().GetFields()
}

func overbridgeElements(v *structpb.Value) []*structpb.Value {
	return overbridgeReveal(v).GetListValue().GetValues()
}

func overbridgeIsNull(v *structpb.Value) bool {
	switch overbridgeReveal(v).GetKind().(type) {
	case nil, *structpb.Value_NullValue:
		return true
	}
	return false
}

// overbridgeIsUnknown spells out the protocol's sentinels, as Pulumi moves its constants between packages.
func overbridgeIsUnknown(v *structpb.Value) bool {
	switch overbridgeReveal(v).GetStringValue() {
	case "04da6b54-80e4-46f7-96ec-b56ff0331ba9", // string
		"3eeb2bf0-c639-47a8-9e75-3b44932eb421", // number
		"1c4a061d-8072-4f0a-a4cb-0ff528b18fe7", // bool
		"6a19a0b0-7e62-4c92-b797-7f8e31da9cc2", // array
		"dd056dcd-154b-4c76-9bd3-c8f88648b5ff", // object
		"030794c1-ac77-496b-92df-f27374a8bd58", // asset
		"e48ece36-62e2-4504-bad9-02848725956a": // archive
		return true
	}
	return false
}

// overbridgeFound is the values at a path, as texts that are equal when the values are.
type overbridgeFound struct {
	texts   []string
	unknown bool
}

func overbridgeFind(inputs *structpb.Struct, path overbridgePath, ignores overbridgeIgnores) overbridgeFound {
	var found overbridgeFound
	found.collect(inputs.GetFields()[path.input()], path[1:], "", ignores.below(path[0]))
	slices.Sort(found.texts)
	return found
}

// collect labels each value with the map keys on the way to it, and not with the list indexes:
// a key says which entry it is, while an index only says in what order they came.
func (f *overbridgeFound) collect(v *structpb.Value, path overbridgePath, keys string, ignores overbridgeIgnores) {
	switch {
	case v == nil || ignores.cover(path):
	case overbridgeIsUnknown(v):
		f.unknown = true
	case len(path) == 0:
		if text := f.text(v, ignores); text != "" {
			f.texts = append(f.texts, keys+text)
		}
	case path[0] == overbridgeEachElement:
		for i, element := range overbridgeElements(v) {
			f.collect(element, path[1:], keys, ignores.below(i))
		}
	case path[0] == overbridgeEachKey:
		for key, entry := range overbridgeFields(v) {
			if key != overbridgeDefaultsKey {
				f.collect(entry, path[1:], keys+strconv.Quote(key), ignores.below(key))
			}
		}
	default:
		name, _ := overbridgeSpell(path[0]).(string)
		f.collect(overbridgeFields(v)[name], path[1:], keys, ignores.below(path[0]))
	}
}

// text writes a value without regard to order or secrecy. Null and an empty list give "".
func (f *overbridgeFound) text(v *structpb.Value, ignores overbridgeIgnores) string {
	if ignores.cover(nil) {
		return ""
	}
	v = overbridgeReveal(v)
	var parts []string
	switch kind := v.GetKind().(type) {
	case *structpb.Value_BoolValue:
		return strconv.FormatBool(kind.BoolValue)
	case *structpb.Value_NumberValue:
		return strconv.FormatFloat(kind.NumberValue, 'g', -1, 64)
	case *structpb.Value_StringValue:
		f.unknown = f.unknown || overbridgeIsUnknown(v)
		return strconv.Itoa(len(kind.StringValue)) + `"` + kind.StringValue
	case *structpb.Value_ListValue:
		for i, element := range kind.ListValue.GetValues() {
			if text := f.text(element, ignores.below(i)); text != "" {
				parts = append(parts, text)
			}
		}
		if len(parts) == 0 {
			return ""
		}
		slices.Sort(parts)
		return "[" + strings.Join(parts, ",") + "]"
	case *structpb.Value_StructValue:
		fields := kind.StructValue.GetFields()
		if hash := fields["hash"].GetStringValue(); hash != "" && overbridgeSignature(v) != "" {
			return "#" + hash // An asset or an archive is its contents.
		}
		for name, field := range fields {
			if name == overbridgeDefaultsKey {
				continue
			}
			if text := f.text(field, ignores.below(name)); text != "" {
				parts = append(parts, strconv.Quote(name)+text)
			}
		}
		slices.Sort(parts)
		return "{" + strings.Join(parts, ",") + "}"
	}
	return ""
}

func overbridgeText(v *structpb.Value) string {
	return new(overbridgeFound).text(v, nil)
}
