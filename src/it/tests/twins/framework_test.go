package twins

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/attr"
	"github.com/hashicorp/terraform-plugin-framework/datasource"
	"github.com/hashicorp/terraform-plugin-framework/provider"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/booldefault"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/boolplanmodifier"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/int64default"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/int64planmodifier"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/listdefault"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/listplanmodifier"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/mapdefault"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/mapplanmodifier"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/objectplanmodifier"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/setdefault"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/setplanmodifier"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/stringdefault"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/stringplanmodifier"
	"github.com/hashicorp/terraform-plugin-framework/types"
	"github.com/hashicorp/terraform-plugin-go/tftypes"
)

// pfProvider has no cloud: an object is its state.
type pfProvider map[string][]field

func (pfProvider) Metadata(_ context.Context, _ provider.MetadataRequest, resp *provider.MetadataResponse) {
	resp.TypeName = "twins"
}
func (pfProvider) Schema(context.Context, provider.SchemaRequest, *provider.SchemaResponse) {}
func (pfProvider) Configure(context.Context, provider.ConfigureRequest, *provider.ConfigureResponse) {
}
func (pfProvider) DataSources(context.Context) []func() datasource.DataSource { return nil }

func (p pfProvider) Resources(context.Context) (all []func() resource.Resource) {
	for name, fields := range p {
		all = append(all, func() resource.Resource { return pfResource{name, fields} })
	}
	return all
}

type pfResource struct {
	name   string
	fields []field
}

func (r pfResource) Metadata(_ context.Context, _ resource.MetadataRequest, resp *resource.MetadataResponse) {
	resp.TypeName = r.name
}

func (r pfResource) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = pfAttributes(append([]field{{name: "id", kind: text, mode: output}}, r.fields...))
	for _, f := range r.fields {
		if f.mode == block {
			resp.Schema.Blocks = map[string]schema.Block{f.name: pfBlock(f)}
		}
	}
}

func (pfResource) Create(_ context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	resp.State.Raw = must(tftypes.Transform(req.Plan.Raw, func(_ *tftypes.AttributePath, v tftypes.Value) (tftypes.Value, error) {
		if !v.IsKnown() {
			v = pfUsual(v.Type())
		}
		return v, nil
	}))
}
func (pfResource) Read(context.Context, resource.ReadRequest, *resource.ReadResponse)       {}
func (pfResource) Update(context.Context, resource.UpdateRequest, *resource.UpdateResponse) {}
func (pfResource) Delete(context.Context, resource.DeleteRequest, *resource.DeleteResponse) {}

// pfUsual is field.usual for a type, with every field of an object filled in.
func pfUsual(t tftypes.Type) tftypes.Value {
	switch typed := t.(type) {
	case tftypes.List:
		return tftypes.NewValue(t, []tftypes.Value{pfUsual(typed.ElementType)})
	case tftypes.Set:
		return tftypes.NewValue(t, []tftypes.Value{pfUsual(typed.ElementType)})
	case tftypes.Map:
		return tftypes.NewValue(t, map[string]tftypes.Value{"a": pfUsual(typed.ElementType)})
	case tftypes.Object:
		fields := map[string]tftypes.Value{}
		for name, inner := range typed.AttributeTypes {
			fields[name] = pfUsual(inner)
		}
		return tftypes.NewValue(t, fields)
	}
	return tftypes.NewValue(t, map[string]any{"tftypes.String": "a", "tftypes.Number": 1, "tftypes.Bool": true}[t.String()])
}

func modifiers[M any](f field, useStateForUnknown, requiresReplace func() M) (all []M) {
	if f.fixed && f.serverFills() {
		all = append(all, useStateForUnknown())
	}
	if f.fixed && f.mode != output {
		all = append(all, requiresReplace())
	}
	return all
}

func ifDefaulted[D any](f field, value D) (none D) {
	if f.mode == defaulted {
		return value
	}
	return none
}

func pfAttributes(fields []field) map[string]schema.Attribute {
	attributes := map[string]schema.Attribute{}
	for _, f := range fields {
		if f.fields == nil {
			attributes[f.name] = pfAttribute(f)
		} else if f.mode != block {
			attributes[f.name] = pfNestedAttribute(f)
		}
	}
	return attributes
}

func pfAttribute(f field) schema.Attribute {
	input, filled, hidden := f.mode != output, f.serverFills() || f.mode == defaulted, f.mode == sensitive
	a := types.StringValue("a")
	switch f.kind {
	case text:
		return schema.StringAttribute{
			Optional: input, Computed: filled, Sensitive: hidden,
			Default:       ifDefaulted(f, stringdefault.StaticString("a")),
			PlanModifiers: modifiers(f, stringplanmodifier.UseStateForUnknown, stringplanmodifier.RequiresReplace),
		}
	case number:
		return schema.Int64Attribute{
			Optional: input, Computed: filled, Sensitive: hidden,
			Default:       ifDefaulted(f, int64default.StaticInt64(1)),
			PlanModifiers: modifiers(f, int64planmodifier.UseStateForUnknown, int64planmodifier.RequiresReplace),
		}
	case boolean:
		return schema.BoolAttribute{
			Optional: input, Computed: filled, Sensitive: hidden,
			Default:       ifDefaulted(f, booldefault.StaticBool(true)),
			PlanModifiers: modifiers(f, boolplanmodifier.UseStateForUnknown, boolplanmodifier.RequiresReplace),
		}
	case list:
		return schema.ListAttribute{
			Optional: input, Computed: filled, Sensitive: hidden, ElementType: types.StringType,
			Default:       ifDefaulted(f, listdefault.StaticValue(types.ListValueMust(types.StringType, []attr.Value{a}))),
			PlanModifiers: modifiers(f, listplanmodifier.UseStateForUnknown, listplanmodifier.RequiresReplace),
		}
	case set:
		return schema.SetAttribute{
			Optional: input, Computed: filled, Sensitive: hidden, ElementType: types.StringType,
			Default:       ifDefaulted(f, setdefault.StaticValue(types.SetValueMust(types.StringType, []attr.Value{a}))),
			PlanModifiers: modifiers(f, setplanmodifier.UseStateForUnknown, setplanmodifier.RequiresReplace),
		}
	default:
		return schema.MapAttribute{
			Optional: input, Computed: filled, Sensitive: hidden, ElementType: types.StringType,
			Default:       ifDefaulted(f, mapdefault.StaticValue(types.MapValueMust(types.StringType, map[string]attr.Value{"a": a}))),
			PlanModifiers: modifiers(f, mapplanmodifier.UseStateForUnknown, mapplanmodifier.RequiresReplace),
		}
	}
}

func pfNestedAttribute(f field) schema.Attribute {
	element := schema.NestedAttributeObject{Attributes: pfAttributes(f.fields)}
	switch f.kind {
	case list:
		return schema.ListNestedAttribute{
			Optional: true, Computed: f.serverFills(), NestedObject: element,
			PlanModifiers: modifiers(f, listplanmodifier.UseStateForUnknown, listplanmodifier.RequiresReplace),
		}
	case set:
		return schema.SetNestedAttribute{
			Optional: true, Computed: f.serverFills(), NestedObject: element,
			PlanModifiers: modifiers(f, setplanmodifier.UseStateForUnknown, setplanmodifier.RequiresReplace),
		}
	case dict:
		return schema.MapNestedAttribute{
			Optional: true, Computed: f.serverFills(), NestedObject: element,
			PlanModifiers: modifiers(f, mapplanmodifier.UseStateForUnknown, mapplanmodifier.RequiresReplace),
		}
	default:
		return schema.SingleNestedAttribute{
			Optional: true, Computed: f.serverFills(), Attributes: element.Attributes,
			PlanModifiers: modifiers(f, objectplanmodifier.UseStateForUnknown, objectplanmodifier.RequiresReplace),
		}
	}
}

func pfBlock(f field) schema.Block {
	element := schema.NestedBlockObject{Attributes: pfAttributes(f.fields)}
	switch f.kind {
	case list:
		return schema.ListNestedBlock{
			NestedObject:  element,
			PlanModifiers: modifiers(f, listplanmodifier.UseStateForUnknown, listplanmodifier.RequiresReplace),
		}
	case set:
		return schema.SetNestedBlock{
			NestedObject:  element,
			PlanModifiers: modifiers(f, setplanmodifier.UseStateForUnknown, setplanmodifier.RequiresReplace),
		}
	default:
		return schema.SingleNestedBlock{
			Attributes:    element.Attributes,
			PlanModifiers: modifiers(f, objectplanmodifier.UseStateForUnknown, objectplanmodifier.RequiresReplace),
		}
	}
}
