package demo

import (
	"os"

	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/planmodifier"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/stringdefault"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/stringplanmodifier"
	"github.com/hashicorp/terraform-plugin-framework/types"
)

func frameworkResources() []frameworkResource {
	replaces := []planmodifier.String{stringplanmodifier.RequiresReplace()}
	fixed := schema.StringAttribute{Required: true, PlanModifiers: replaces}
	text := schema.StringAttribute{Optional: true}
	fixedText := schema.StringAttribute{Optional: true, PlanModifiers: replaces}
	texts := schema.ListAttribute{Optional: true, ElementType: types.StringType}
	required := schema.StringAttribute{Required: true}
	id := schema.StringAttribute{
		Computed: true, PlanModifiers: []planmodifier.String{stringplanmodifier.UseStateForUnknown()},
	}
	gateway := map[string]schema.Attribute{
		"id":           id,
		"gateway_name": fixed,
		"description":  text,
		// Without UseStateForUnknown, every update plans an unset region as unknown.
		"region": schema.StringAttribute{Optional: true, Computed: true},
	}
	listener := map[string]schema.Attribute{"port": schema.Int64Attribute{Optional: true}, "note": text}
	// Stands for a later release of the provider.
	switch os.Getenv("DEMO_ADDS") {
	case "tier":
		gateway["tier"] = schema.StringAttribute{Optional: true, Computed: true, Default: stringdefault.StaticString("basic")}
	case "address":
		listener["address"] = schema.StringAttribute{Computed: true}
	}
	return []frameworkResource{
		{kind: "token", identity: "token_name", schema: schema.Schema{Attributes: map[string]schema.Attribute{
			"id":         id,
			"token_name": fixed,
			"value":      schema.StringAttribute{Required: true, Sensitive: true, PlanModifiers: replaces},
		}}},
		{
			kind: "runner_group", identity: "group_name", frozen: "repository_ids",
			fillIn: object{"owners": []string{"ops"}},
			schema: schema.Schema{Attributes: map[string]schema.Attribute{
				"id":             id,
				"group_name":     fixed,
				"description":    text,
				"repository_ids": schema.ListAttribute{Optional: true, ElementType: types.Int64Type},
				"owners":         texts,
			}},
		},
		{kind: "gateway", identity: "gateway_name", computed: object{"region": "eu"}, schema: schema.Schema{
			Attributes: gateway,
			Blocks: map[string]schema.Block{
				"listener": schema.ListNestedBlock{NestedObject: schema.NestedBlockObject{Attributes: listener}},
			},
		}},
		// These two have the inputs of SDKv2's zone and machine, so that one program runs on either framework.
		{kind: "edge_zone", identity: "zone_name", accept: respellZone, schema: schema.Schema{
			Attributes: map[string]schema.Attribute{
				"id": id, "zone_name": fixed, "domain": fixed, "description": text, "policy": text, "hosts": texts,
			},
			Blocks: map[string]schema.Block{"record": schema.SetNestedBlock{NestedObject: schema.NestedBlockObject{
				Attributes: map[string]schema.Attribute{"host": required, "target": text},
			}}},
		}},
		{kind: "edge_machine", identity: "machine_name", accept: startMachine, schema: schema.Schema{
			Attributes: map[string]schema.Attribute{
				"id": id, "machine_name": fixed, "description": text, "image": fixedText, "boot_script": fixedText,
				"volume_ids": texts, "groups": texts,
			},
			Blocks: map[string]schema.Block{"setting": schema.ListNestedBlock{NestedObject: schema.NestedBlockObject{
				Attributes: map[string]schema.Attribute{"key": required, "value": text},
			}}},
		}},
	}
}
