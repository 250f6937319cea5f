package main

import (
	"maps"
	"slices"

	"google.golang.org/protobuf/types/known/structpb"
)

// overbridgeChange takes a value that is there, and its counterpart in some other values, which may be nil.
type overbridgeChange func(v, other *structpb.Value) *structpb.Value

// rewrite gives a copy of values in which change has replaced those at the path.
func (p overbridgePath) rewrite(values, others *structpb.Struct, change overbridgeChange) *structpb.Struct {
	if values == nil {
		return nil
	}
	var other *structpb.Value
	if others != nil {
		other = structpb.NewStructValue(others)
	}
	return p.rewriteValue(structpb.NewStructValue(values), other, change).GetStructValue()
}

// rewriteHolders does so for the objects that have the path's last step as a field. change is told its name.
func (p overbridgePath) rewriteHolders(
	values, others *structpb.Struct, change func(holder, other *structpb.Value, name string) *structpb.Struct,
) *structpb.Struct {
	name, _ := p[len(p)-1].(string)
	return p[:len(p)-1].rewrite(values, others, func(holder, other *structpb.Value) *structpb.Value {
		if !overbridgeIsObject(overbridgeReveal(holder)) {
			return holder
		}
		return overbridgeAsSecretAs(holder, structpb.NewStructValue(change(overbridgeReveal(holder), other, name)))
	})
}

func (p overbridgePath) rewriteValue(v, other *structpb.Value, change overbridgeChange) *structpb.Value {
	switch inside := overbridgeReveal(v); {
	case overbridgeIsNull(v):
		return v
	case len(p) == 0:
		return change(v, other)
	case overbridgeOverElements(p[0]) && inside.GetListValue() != nil:
		elements, others := slices.Clone(overbridgeElements(v)), overbridgeElements(other)
		for i, partner := range overbridgePairSelected(p[0], elements, others) {
			if overbridgeMayAdmit(p[0], elements[i]) {
				elements[i] = p[1:].rewriteValue(elements[i], overbridgeAt(others, partner), change)
			}
		}
		return overbridgeAsSecretAs(v, overbridgeList(elements))
	case overbridgeIsObject(inside):
		fields := maps.Clone(overbridgeFields(v))
		for _, name := range overbridgeNames(p[0], v, nil) {
			fields[name] = p[1:].rewriteValue(fields[name], overbridgeFields(other)[name], change)
		}
		return overbridgeAsSecretAs(v, structpb.NewStructValue(&structpb.Struct{Fields: fields}))
	}
	return v
}
