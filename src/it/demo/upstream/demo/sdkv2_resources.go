package demo

import (
	"context"
	"fmt"
	"strings"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)

func sdkResources() []sdkResource {
	return []sdkResource{
		{kind: "secret", identity: []string{"secret_name"}, fields: fields{
			"secret_name":     fixedString(),
			"plaintext_value": {Type: schema.TypeString, Required: true, ForceNew: true, Sensitive: true},
		}},
		{kind: "collaborator", identity: []string{"repository", "username"}, fields: fields{
			"repository": fixedString(),
			"username":   fixedString(),
			"permission": {Type: schema.TypeString, Optional: true, ForceNew: true, Default: "push"},
		}},
		{kind: "organization_secret", identity: []string{"secret_name"}, frozen: "selected_repository_ids", fields: fields{
			"secret_name":             fixedString(),
			"visibility":              optional(schema.TypeString),
			"selected_repository_ids": collection(schema.TypeSet, schema.TypeInt),
		}},
		{kind: "variable", identity: []string{"variable_name"}, fields: fields{
			"variable_name": fixedString(),
			"value":         optional(schema.TypeString),
			"description":   optional(schema.TypeString),
		}},
		{kind: "schedule", identity: []string{"name"}, fillIn: fillInSchedule, fields: fields{
			"name":      fixedString(),
			"time_zone": optional(schema.TypeString),
			"teams":     collection(schema.TypeList, schema.TypeString),
			"layer":     blocks(schema.TypeList, fields{"user": requiredString(), "color": optional(schema.TypeString)}),
			"shift":     blocks(schema.TypeSet, fields{"user": requiredString(), "color": optional(schema.TypeString)}),
			"labels":    collection(schema.TypeMap, schema.TypeString),
		}},
		{kind: "firewall", identity: []string{"name"}, fields: fields{
			"name": fixedString(),
			"rule": blocks(schema.TypeList, fields{"port": optional(schema.TypeInt), "note": optional(schema.TypeString)}),
			"peer": blocks(schema.TypeSet, fields{"address": requiredString(), "note": optional(schema.TypeString)}),
			"tags": collection(schema.TypeMap, schema.TypeString),
		}},
		{kind: "repository", identity: []string{"name"}, fields: fields{
			"name":        fixedString(),
			"description": optional(schema.TypeString),
			"template":    {Type: schema.TypeString, Optional: true, ForceNew: true},
			"pages": block(fields{
				"cname":  optional(schema.TypeString),
				"source": block(fields{"branch": requiredString(), "path": optional(schema.TypeString)}),
			}),
		}},
		{kind: "webhook", fields: fields{
			"repository": requiredString(),
			"url":        requiredString(),
		}},
		{kind: "bucket", identity: []string{"bucket_name"}, customizeDiff: injectTag, fields: fields{
			"bucket_name": fixedString(),
			"versioning":  optional(schema.TypeBool),
			"tags": {
				Type: schema.TypeMap, Optional: true, Computed: true, Elem: &schema.Schema{Type: schema.TypeString},
			},
		}},
		{kind: "zone", identity: []string{"zone_name"}, accept: respellZone, fields: fields{
			"zone_name":   fixedString(),
			"domain":      fixedString(),
			"description": optional(schema.TypeString),
			"policy":      optional(schema.TypeString),
			"hosts":       collection(schema.TypeList, schema.TypeString),
			"record":      blocks(schema.TypeSet, fields{"host": requiredString(), "target": optional(schema.TypeString)}),
		}},
		{kind: "machine", identity: []string{"machine_name"}, accept: startMachine, fields: fields{
			"machine_name": fixedString(),
			"description":  optional(schema.TypeString),
			"image":        {Type: schema.TypeString, Optional: true, ForceNew: true},
			"boot_script":  {Type: schema.TypeString, Optional: true, ForceNew: true},
			"volume_ids":   collection(schema.TypeList, schema.TypeString),
			"groups":       collection(schema.TypeList, schema.TypeString),
			"setting":      blocks(schema.TypeList, fields{"key": requiredString(), "value": optional(schema.TypeString)}),
		}},
		{kind: "user", identity: []string{"login"}, fields: fields{
			"login":     fixedString(),
			"full_name": optional(schema.TypeString),
			"email": {
				Type: schema.TypeString, Optional: true,
				DiffSuppressFunc: func(_, before, after string, _ *schema.ResourceData) bool {
					return strings.EqualFold(before, after)
				},
			},
		}},
	}
}

func fillInSchedule(o object) {
	if len(o["teams"].([]any)) == 0 {
		o["teams"] = []string{"ops"}
	}
	o["labels"].(object)["origin"] = "api"
	for _, name := range []string{"layer", "shift"} {
		for _, element := range o[name].([]any) {
			if element := element.(object); element["color"] == "" {
				element["color"] = fmt.Sprint("color of ", element["user"])
			}
		}
	}
}

// injectTag plans a tag n, the number of the other tags, which neither the state nor the inputs need have.
func injectTag(_ context.Context, d *schema.ResourceDiff, _ any) error {
	if config := d.GetRawConfig(); config.IsNull() || !config.GetAttr("tags").IsWhollyKnown() {
		return nil
	}
	tags := d.Get("tags").(object)
	delete(tags, "n")
	tags["n"] = fmt.Sprint(len(tags))
	return d.SetNew("tags", tags)
}

func fixedString() *schema.Schema {
	return &schema.Schema{Type: schema.TypeString, Required: true, ForceNew: true}
}

func requiredString() *schema.Schema {
	return &schema.Schema{Type: schema.TypeString, Required: true}
}

func optional(t schema.ValueType) *schema.Schema {
	return &schema.Schema{Type: t, Optional: true}
}

func collection(t, element schema.ValueType) *schema.Schema {
	return &schema.Schema{Type: t, Optional: true, Elem: &schema.Schema{Type: element}}
}

func blocks(t schema.ValueType, f fields) *schema.Schema {
	return &schema.Schema{Type: t, Optional: true, Elem: &schema.Resource{Schema: f}}
}

func block(f fields) *schema.Schema {
	return &schema.Schema{Type: schema.TypeList, Optional: true, MaxItems: 1, Elem: &schema.Resource{Schema: f}}
}
