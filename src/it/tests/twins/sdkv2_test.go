package twins

import (
	"context"

	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)

// sdkProvider has no cloud: an object is its state.
func sdkProvider(resources map[string][]field) *schema.Provider {
	keep := func(context.Context, *schema.ResourceData, any) diag.Diagnostics { return nil }
	provider := &schema.Provider{ResourcesMap: map[string]*schema.Resource{}}
	for name, fields := range resources {
		provider.ResourcesMap[name] = &schema.Resource{
			Schema: sdkFields(fields),
			CreateContext: func(_ context.Context, d *schema.ResourceData, _ any) diag.Diagnostics {
				d.SetId("id")
				for _, f := range fields {
					value := d.Get(f.name)
					if f.serverFills() && d.GetRawConfig().GetAttr(f.name).IsNull() || f.mode == computed && sdkEmpty(value) {
						if value = f.usual(); f.kind == single {
							value = []any{value}
						}
					} else if f.fields == nil {
						continue
					}
					if err := d.Set(f.name, sdkFill(f, value)); err != nil {
						return diag.FromErr(err)
					}
				}
				return nil
			},
			ReadContext: keep, UpdateContext: keep, DeleteContext: keep,
		}
	}
	return provider
}

func sdkElements(value any) ([]any, bool) {
	if set, ok := value.(*schema.Set); ok {
		return set.List(), true
	}
	elements, ok := value.([]any)
	return elements, ok
}

func sdkEmpty(value any) bool {
	elements, ok := sdkElements(value)
	return ok && len(elements) == 0
}

// sdkFill gives each of a block's objects its computed fields.
func sdkFill(f field, value any) any {
	if f.fields == nil {
		return value
	}
	elements, _ := sdkElements(value)
	for _, element := range elements {
		fields, _ := element.(object)
		for _, inner := range f.fields {
			absent, blank := fields[inner.name] == nil, fields[inner.name] == ""
			if fields != nil && (inner.serverFills() && (absent || blank) || inner.mode == defaulted && absent) {
				fields[inner.name] = inner.usual()
			}
		}
	}
	return elements
}

func sdkFields(fields []field) map[string]*schema.Schema {
	types := map[kind]schema.ValueType{
		text: schema.TypeString, number: schema.TypeInt, boolean: schema.TypeBool,
		list: schema.TypeList, set: schema.TypeSet, dict: schema.TypeMap, single: schema.TypeList,
	}
	schemas := map[string]*schema.Schema{}
	for _, f := range fields {
		s := &schema.Schema{
			Type: types[f.kind], Optional: f.mode != output, Computed: f.serverFills(), Sensitive: f.mode == sensitive,
			ForceNew: f.fixed && f.mode != output,
		}
		switch {
		case f.fields != nil:
			s.Elem = &schema.Resource{Schema: sdkFields(f.fields)}
		case f.kind == list || f.kind == set || f.kind == dict:
			s.Elem = &schema.Schema{Type: schema.TypeString}
		case f.mode == defaulted && f.kind == number:
			s.Default = int(f.usual().(float64))
		case f.mode == defaulted:
			s.Default = f.usual()
		}
		if f.kind == single {
			s.MaxItems = 1
		}
		schemas[f.name] = s
	}
	return schemas
}
