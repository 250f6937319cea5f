package main

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"syscall"
	"time"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/types/known/emptypb"
	"google.golang.org/protobuf/types/known/structpb"
)

// unknown is how the engine is told that a text is not known yet.
const unknown = "04da6b54-80e4-46f7-96ec-b56ff0331ba9"

// program is the content of program.json.
type program struct {
	// The dynamic bridge's parameter for each package.
	Packages map[string]json.RawMessage
	// Each comes after those that it names.
	Resources []*resource
	// "CRASH" or "INTERRUPT" cuts the update short, once After resources are registered.
	// An interrupt past the last resource comes during the deletes.
	Fault string
	After int
}

type resource struct {
	// A resource with no package is a component.
	Name, Type, Package     string
	Parent, Provider, Alias string
	DependsOn               []string
	DeleteFirst             bool
	// The text "@id" stands for the id of the first resource in DependsOn.
	Inputs map[string]any

	done    chan struct{}
	urn, id string
	err     error
}

func readProgram(folder string) (*program, error) {
	text, err := os.ReadFile(filepath.Join(folder, "program.json"))
	if err != nil {
		return nil, err
	}
	var p program
	return &p, json.Unmarshal(text, &p)
}

func (p *program) run(ctx context.Context, monitor pulumirpc.ResourceMonitorClient, req *pulumirpc.RunRequest) error {
	d, err := begin(ctx, monitor, req, p.Packages)
	if err != nil {
		return err
	}
	if p.Fault == "" || req.DryRun {
		// As in the SDKs, a failed resource lets --continue-on-error go on to the deletes.
		err := d.registerAll(ctx, p.Resources)
		d.finish(ctx)
		return err
	}
	if err := d.registerAll(ctx, p.Resources[:min(p.After, len(p.Resources))]); err != nil {
		return err
	}
	if p.Fault == "CRASH" {
		return errors.New("the program crashed")
	}
	engine, err := strconv.Atoi(os.Getenv("TRIAL_ENGINE"))
	if err != nil {
		return err
	}
	interrupt := func() { _ = syscall.Kill(engine, syscall.SIGINT) }
	if late := p.After - len(p.Resources); late >= 0 {
		defer time.AfterFunc(time.Duration(late)*10*time.Millisecond, interrupt).Stop()
		d.finish(ctx)
		return nil
	}
	interrupt()
	err = d.registerAll(ctx, p.Resources[p.After:])
	d.finish(ctx)
	return err
}

type deployment struct {
	monitor  pulumirpc.ResourceMonitorClient
	stack    string
	packages map[string]string
	named    map[string]*resource
}

func begin(
	ctx context.Context, monitor pulumirpc.ResourceMonitorClient, req *pulumirpc.RunRequest,
	packages map[string]json.RawMessage,
) (*deployment, error) {
	stack, err := monitor.RegisterResource(ctx, &pulumirpc.RegisterResourceRequest{
		Type: "pulumi:pulumi:Stack", Name: req.Project + "-" + req.Stack,
	})
	if err != nil {
		return nil, err
	}
	d := &deployment{monitor, stack.Urn, map[string]string{}, map[string]*resource{}}
	for name, parameter := range packages {
		registered, err := monitor.RegisterPackage(ctx, &pulumirpc.RegisterPackageRequest{
			Name: bridge, Version: bridgeVersion,
			Parameterization: &pulumirpc.Parameterization{Name: name, Version: localVersion, Value: parameter},
		})
		if err != nil {
			return nil, err
		}
		d.packages[name] = registered.Ref
	}
	return d, nil
}

// registerAll registers each resource as soon as those that it names are ready, as an SDK does.
func (d *deployment) registerAll(ctx context.Context, resources []*resource) error {
	for _, r := range resources {
		r.done = make(chan struct{})
		d.named[r.Name] = r
	}
	for _, r := range resources {
		go func() {
			defer close(r.done)
			r.err = d.register(ctx, r)
		}()
	}
	var failure error
	for _, r := range resources {
		if <-r.done; failure == nil {
			failure = r.err
		}
	}
	return failure
}

func (d *deployment) register(ctx context.Context, r *resource) error {
	for _, name := range append([]string{r.Parent, r.Provider}, r.DependsOn...) {
		if other := d.named[name]; other != nil {
			if <-other.done; other.err != nil {
				return other.err
			}
		}
	}
	req := &pulumirpc.RegisterResourceRequest{
		Type: r.Type, Name: r.Name, Parent: d.stack, Custom: r.Package != "", PackageRef: d.packages[r.Package],
		DeleteBeforeReplace: r.DeleteFirst, DeleteBeforeReplaceDefined: r.DeleteFirst,
		AcceptSecrets: true, AliasSpecs: true, SupportsResultReporting: true,
	}
	if parent := d.named[r.Parent]; parent != nil {
		req.Parent = parent.urn
	}
	if provider := d.named[r.Provider]; provider != nil {
		req.Provider = provider.urn + "::" + provider.id
	}
	for _, name := range r.DependsOn {
		req.Dependencies = append(req.Dependencies, d.named[name].urn)
	}
	if r.Alias != "" {
		req.Aliases = []*pulumirpc.Alias{{Alias: &pulumirpc.Alias_Spec_{Spec: &pulumirpc.Alias_Spec{Name: r.Alias}}}}
	}
	for key, value := range r.Inputs {
		if value == "@id" {
			r.Inputs[key] = d.named[r.DependsOn[0]].id
		}
	}
	var err error
	if req.Object, err = structpb.NewStruct(r.Inputs); err != nil {
		return err
	}
	resp, err := d.monitor.RegisterResource(ctx, req)
	if err != nil {
		return err
	}
	if resp.Result != pulumirpc.Result_SUCCESS {
		return errors.New(r.Name + " failed")
	}
	if r.urn, r.id = resp.Urn, resp.Id; r.id == "" {
		r.id = unknown
	}
	return nil
}

// finish waits for the deletes. An error means that the deployment has failed, which the engine reports.
func (d *deployment) finish(ctx context.Context) {
	_, _ = d.monitor.RegisterResourceOutputs(ctx, &pulumirpc.RegisterResourceOutputsRequest{Urn: d.stack})
	_, _ = d.monitor.SignalAndWaitForShutdown(ctx, &emptypb.Empty{})
}
