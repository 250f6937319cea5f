package demo

import (
	"context"
	"crypto/rand"
	"strings"

	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)

// SDKv2 is the half of the provider that is written with the Plugin SDK.
func SDKv2() *schema.Provider {
	resources := map[string]*schema.Resource{}
	for _, r := range sdkResources() {
		resources["demo_"+r.kind] = r.resource()
	}
	return &schema.Provider{
		Schema:       fields{"directory": {Type: schema.TypeString, Optional: true, Description: directoryDescription}},
		ResourcesMap: resources,
		ConfigureContextFunc: func(_ context.Context, d *schema.ResourceData) (any, diag.Diagnostics) {
			return newCloud(d.Get("directory").(string)), nil
		},
	}
}

type fields = map[string]*schema.Schema

// sdkResource stores its fields in the cloud as they are.
type sdkResource struct {
	kind   string
	fields fields
	// The fields that make up the id. Without any, the server chooses one.
	identity []string
	// What the server adds to a new object. An update overwrites the whole object.
	fillIn func(object)
	// What the server does to every object that it is sent.
	accept acceptFunc
	// A field that the server refuses to update, although the schema allows it.
	frozen        string
	customizeDiff schema.CustomizeDiffFunc
}

func (r sdkResource) resource() *schema.Resource {
	resource := &schema.Resource{
		Schema:        r.fields,
		CreateContext: r.create,
		ReadContext:   r.read,
		DeleteContext: r.delete,
		CustomizeDiff: r.customizeDiff,
		Importer:      &schema.ResourceImporter{StateContext: schema.ImportStatePassthroughContext},
	}
	for _, field := range r.fields {
		if !field.ForceNew {
			resource.UpdateContext = r.update
		}
	}
	return resource
}

func (r sdkResource) create(ctx context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
	id := rand.Text()
	if r.identity != nil {
		var parts []string
		for _, name := range r.identity {
			parts = append(parts, d.Get(name).(string))
		}
		id = strings.Join(parts, ":")
	}
	o := r.object(d)
	if r.fillIn != nil {
		r.fillIn(o)
	}
	if err := meta.(cloud).put(r.kind, id, o, r.accept); err != nil {
		return diag.FromErr(err)
	}
	d.SetId(id)
	return r.read(ctx, d, meta)
}

func (r sdkResource) read(_ context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
	o, err := meta.(cloud).get(r.kind, d.Id())
	if err != nil {
		return diag.FromErr(err)
	}
	if o == nil {
		d.SetId("")
	}
	for name, value := range o {
		if err := d.Set(name, value); err != nil {
			return diag.FromErr(err)
		}
	}
	return nil
}

func (r sdkResource) update(ctx context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
	if r.frozen != "" && d.HasChange(r.frozen) {
		d.Partial(true)
		return diag.Errorf("the server cannot update %s", r.frozen)
	}
	if err := meta.(cloud).put(r.kind, d.Id(), r.object(d), r.accept); err != nil {
		return diag.FromErr(err)
	}
	return r.read(ctx, d, meta)
}

func (r sdkResource) delete(_ context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
	return diag.FromErr(meta.(cloud).remove(r.kind, d.Id()))
}

func (r sdkResource) object(d *schema.ResourceData) object {
	o := object{}
	for name := range r.fields {
		if set, ok := d.Get(name).(*schema.Set); ok {
			o[name] = set.List()
		} else {
			o[name] = d.Get(name)
		}
	}
	return o
}
