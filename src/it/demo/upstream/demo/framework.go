package demo

import (
	"context"
	"encoding/json"
	"fmt"
	"math/big"
	"reflect"

	"github.com/hashicorp/terraform-plugin-framework/datasource"
	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/provider"
	providerschema "github.com/hashicorp/terraform-plugin-framework/provider/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/tfsdk"
	"github.com/hashicorp/terraform-plugin-framework/types"
	"github.com/hashicorp/terraform-plugin-go/tfprotov5"
	"github.com/hashicorp/terraform-plugin-go/tftypes"
)

// Framework is the half of the provider that is written with the Plugin Framework.
func Framework() provider.Provider { return frameworkProvider{} }

type frameworkProvider struct{}

func (frameworkProvider) Metadata(_ context.Context, _ provider.MetadataRequest, resp *provider.MetadataResponse) {
	resp.TypeName = "demo"
}

func (frameworkProvider) Schema(_ context.Context, _ provider.SchemaRequest, resp *provider.SchemaResponse) {
	resp.Schema.Attributes = map[string]providerschema.Attribute{
		"directory": providerschema.StringAttribute{Optional: true, Description: directoryDescription},
	}
}

func (frameworkProvider) Configure(ctx context.Context, req provider.ConfigureRequest, resp *provider.ConfigureResponse) {
	var directory types.String
	resp.Diagnostics.Append(req.Config.GetAttribute(ctx, path.Root("directory"), &directory)...)
	resp.ResourceData = newCloud(directory.ValueString())
}

func (frameworkProvider) DataSources(context.Context) []func() datasource.DataSource { return nil }

func (frameworkProvider) Resources(context.Context) (constructors []func() resource.Resource) {
	for _, r := range frameworkResources() {
		constructors = append(constructors, func() resource.Resource {
			fresh := r
			return &fresh
		})
	}
	return constructors
}

// frameworkResource stores its attributes in the cloud as they are.
type frameworkResource struct {
	kind   string
	schema schema.Schema
	// The attribute that is the id.
	identity string
	// Values for computed attributes that the plan leaves unknown.
	computed object
	// What the server adds to a new object a moment later, so that only the next read sees it.
	fillIn object
	// What the server does to every object that it is sent. Only the next read sees that, too.
	accept acceptFunc
	// An attribute that the server refuses to update, although the schema allows it.
	frozen string
	cloud  cloud
}

func (r *frameworkResource) Metadata(_ context.Context, _ resource.MetadataRequest, resp *resource.MetadataResponse) {
	resp.TypeName = "demo_" + r.kind
}

func (r *frameworkResource) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema = r.schema
}

func (r *frameworkResource) Configure(_ context.Context, req resource.ConfigureRequest, _ *resource.ConfigureResponse) {
	r.cloud, _ = req.ProviderData.(cloud)
}

func (r *frameworkResource) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	o := r.object(req.Plan.Raw)
	report(&resp.Diagnostics, setState(ctx, &resp.State, o))
	setMissing(o, r.fillIn)
	if err := r.cloud.put(r.kind, o["id"].(string), o, r.accept); err != nil {
		report(&resp.Diagnostics, err)
		resp.State.RemoveResource(ctx)
	}
}

func (r *frameworkResource) Read(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	o, err := r.cloud.get(r.kind, plain(req.State.Raw).(object)["id"].(string))
	switch {
	case err != nil:
		report(&resp.Diagnostics, err)
	case o == nil:
		resp.State.RemoveResource(ctx)
	default:
		report(&resp.Diagnostics, setState(ctx, &resp.State, o))
	}
}

func (r *frameworkResource) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	o := r.object(req.Plan.Raw)
	if !reflect.DeepEqual(o[r.frozen], r.object(req.State.Raw)[r.frozen]) {
		report(&resp.Diagnostics, fmt.Errorf("the server cannot update %s", r.frozen))
		return
	}
	report(&resp.Diagnostics, setState(ctx, &resp.State, o))
	report(&resp.Diagnostics, r.cloud.put(r.kind, o["id"].(string), o, r.accept))
}

func (r *frameworkResource) Delete(_ context.Context, req resource.DeleteRequest, resp *resource.DeleteResponse) {
	report(&resp.Diagnostics, r.cloud.remove(r.kind, r.object(req.State.Raw)["id"].(string)))
}

func (r *frameworkResource) ImportState(
	ctx context.Context, req resource.ImportStateRequest, resp *resource.ImportStateResponse,
) {
	resource.ImportStatePassthroughID(ctx, path.Root("id"), req, resp)
}

func (r *frameworkResource) object(value tftypes.Value) object {
	o := plain(value).(object)
	o["id"] = o[r.identity]
	setMissing(o, r.computed)
	return o
}

func setMissing(o, values object) {
	for name, value := range values {
		if o[name] == nil {
			o[name] = value
		}
	}
}

func setState(ctx context.Context, state *tfsdk.State, o object) error {
	data, err := json.Marshal(o)
	if err == nil {
		// Like a real API's client, it passes over the fields that it does not know.
		lenient := tfprotov5.UnmarshalOpts{ValueFromJSONOpts: tftypes.ValueFromJSONOpts{IgnoreUndefinedAttributes: true}}
		state.Raw, err = tfprotov5.RawState{JSON: data}.UnmarshalWithOpts(state.Schema.Type().TerraformType(ctx), lenient)
	}
	return err
}

// plain gives a value as encoding/json would hold it, with nil for what is unknown.
func plain(value tftypes.Value) any {
	var (
		text       string
		number     big.Float
		elements   []tftypes.Value
		attributes map[string]tftypes.Value
	)
	switch {
	case !value.IsKnown() || value.IsNull():
		return nil
	case value.As(&text) == nil:
		return text
	case value.As(&number) == nil:
		return json.Number(number.Text('f', -1))
	case value.As(&elements) == nil:
		list := []any{}
		for _, element := range elements {
			list = append(list, plain(element))
		}
		return list
	case value.As(&attributes) == nil:
		o := object{}
		for name, attribute := range attributes {
			o[name] = plain(attribute)
		}
		return o
	}
	panic(fmt.Sprintf("no resource has an attribute of type %s", value.Type()))
}

func report(diagnostics *diag.Diagnostics, err error) {
	if err != nil {
		diagnostics.AddError(err.Error(), "")
	}
}
