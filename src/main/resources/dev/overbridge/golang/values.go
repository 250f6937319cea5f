package main

import (
	"maps"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"google.golang.org/protobuf/types/known/structpb"
)

// The bridge lists here the inputs that it gave a default.
const overbridgeDefaultsKey = "__defaults"

// The engine sends this for an unknown of any type.
const overbridgeUnknown = "04da6b54-80e4-46f7-96ec-b56ff0331ba9"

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

// overbridgeAsSecretAs wraps a value as a secret if the original that it replaces was one.
func overbridgeAsSecretAs(original, v *structpb.Value) *structpb.Value {
	if overbridgeSignature(original) != resource.SecretSig {
		return v
	}
	return overbridgeSecret(v)
}

// overbridgeSecret wraps a value as a secret, unless it is one.
func overbridgeSecret(v *structpb.Value) *structpb.Value {
	if overbridgeSignature(v) == resource.SecretSig {
		return v
	}
	return structpb.NewStructValue(&structpb.Struct{Fields: map[string]*structpb.Value{
		resource.SigKey: structpb.NewStringValue(resource.SecretSig),
		"value":         v,
	}})
}

// overbridgeIsObject tells whether v is an object of properties, and no secret, asset or the like.
func overbridgeIsObject(v *structpb.Value) bool {
	return v.GetStructValue() != nil && overbridgeSignature(v) == ""
}

func overbridgeList(elements []*structpb.Value) *structpb.Value {
	return structpb.NewListValue(&structpb.ListValue{Values: elements})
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

func overbridgeIsBlank(v *structpb.Value) bool {
	text, isText := overbridgeReveal(v).GetKind().(*structpb.Value_StringValue)
	return isText && text.StringValue == ""
}

// overbridgeIsUnknown spells out the protocol's sentinels, as Pulumi moves its constants between packages.
func overbridgeIsUnknown(v *structpb.Value) bool {
	switch overbridgeReveal(v).GetStringValue() {
	case overbridgeUnknown, // string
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

// overbridgeDefaulted tells whether the bridge, and not the program, gave a field of an object its value.
func overbridgeDefaulted(object *structpb.Value, name string) bool {
	defaults := overbridgeElements(overbridgeFields(object)[overbridgeDefaultsKey])
	return slices.ContainsFunc(defaults, func(v *structpb.Value) bool { return v.GetStringValue() == name })
}

// overbridgeWith gives a copy of an object in which a field has the value, or is absent if that is null.
func overbridgeWith(object *structpb.Struct, name string, value *structpb.Value) *structpb.Struct {
	fields := map[string]*structpb.Value{}
	maps.Copy(fields, object.GetFields())
	fields[name] = value
	if overbridgeIsNull(value) {
		delete(fields, name)
	}
	return &structpb.Struct{Fields: fields}
}
