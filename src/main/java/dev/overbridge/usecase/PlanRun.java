package dev.overbridge.usecase;

import dev.overbridge.behaviour.Behaviour;
import dev.overbridge.bridge.TerraformNames;
import dev.overbridge.files.Content;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Location;
import dev.overbridge.json.DocumentKind;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.plan.Catalog;
import dev.overbridge.plan.PlanReport;
import dev.overbridge.plan.PlanRules;
import dev.overbridge.plan.ResourcePlan;
import dev.overbridge.plan.preview.Gate;
import dev.overbridge.plan.resource.ResourcePlanner;
import dev.overbridge.plan.resource.TerraformPlan;
import dev.overbridge.plugin.ProviderClient;
import dev.overbridge.report.Report;
import dev.overbridge.table.ResourceName;
import dev.overbridge.table.Table;
import dev.overbridge.table.Waivers;
import dev.overbridge.text.Words;
import dev.overbridge.workspace.Binaries;
import dev.overbridge.workspace.InputSource;
import dev.overbridge.workspace.LoadedSchema;
import dev.overbridge.workspace.ProbedLoader;
import dev.overbridge.workspace.SchemaLoader;
import dev.overbridge.workspace.Settings;
import dev.overbridge.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One run of {@code plan}. */
public final class PlanRun {

  /** What the public request sets beside the inputs. */
  public record Options(
      @Nullable String resource,
      @Nullable String urn,
      @Nullable InputSource oldState,
      @Nullable InputSource newInputs,
      @Nullable Path provider,
      @Nullable InputSource preview,
      @Nullable InputSource stack,
      @Nullable InputSource terraformPlan,
      List<String> allowed,
      boolean guarded) {

    /** Returns whether they name no input, which leaves the stack of the project. */
    public boolean isOfProject() {
      return Stream.of(resource, urn, oldState, newInputs, provider, preview, stack, terraformPlan)
          .allMatch(Objects::isNull);
    }
  }

  /** The report, and the plans in it. */
  public record Done(Report report, List<ResourcePlan> plans) {}

  private final Options request;
  private final Workspace workspace;
  private final List<Finding> findings = new ArrayList<>();
  private final List<TerraformNames> schemas = new ArrayList<>();

  public PlanRun(Settings settings, Options request) {
    this.request = request;
    this.workspace = new Workspace(settings, AllRules::ids).orProjectTable();
    if (request.preview() != null && settings.table() != null) {
      workspace.spanProviders();
    }
  }

  public Done run() {
    JsonDocument document = parse(workspace.read(input()));
    JsonDocument old =
        request.oldState() == null
            ? null
            : DocumentKind.STATE.parse(workspace.read(request.oldState()));
    Path binary = request.provider();
    if (binary == null) {
      return plan(document, old, null);
    }
    try (ProviderClient client =
        ProviderClient.start(Binaries.locate(workspace.directory(), binary))) {
      return plan(document, old, client);
    }
  }

  private InputSource input() {
    List<InputSource> inputs =
        Stream.of(request.newInputs(), request.preview(), request.terraformPlan())
            .filter(Objects::nonNull)
            .toList();
    boolean aboutOne =
        request.resource() != null || request.urn() != null || request.oldState() != null;
    if (inputs.isEmpty() && aboutOne) {
      throw new BadInputException(Location.NONE, "Pass --new, with the resource's new inputs.");
    }
    if (inputs.isEmpty() && request.stack() != null) {
      throw new BadInputException(
          Location.NONE,
          "--stack is an export that goes with --preview. To choose the stack to plan, end the command with: -- --stack NAME");
    }
    if (inputs.size() != 1 || (aboutOne && request.newInputs() == null)) {
      throw new BadInputException(
          Location.NONE,
          "Pass one of three things: --resource with --old and --new, --preview, or --terraform-plan.");
    }
    if (request.stack() != null && request.preview() == null) {
      throw new BadInputException(
          Location.NONE,
          "--stack goes with --preview. For one resource, pass the export as --old.");
    }
    return inputs.get(0);
  }

  private JsonDocument parse(Content input) {
    if (request.newInputs() != null) {
      return JsonDocument.parse(input);
    }
    return (request.preview() != null ? DocumentKind.PREVIEW : DocumentKind.TERRAFORM_PLAN)
        .parse(input);
  }

  private Done plan(
      JsonDocument document, @Nullable JsonDocument old, @Nullable ProviderClient client) {
    Catalog catalog = catalog(client);
    if (request.preview() == null && workspace.hasProjectTable()) {
      findings.add(
          PlanRules.CANNOT_TELL
              .finding("The plan assumes that this table's rows are enforced.")
              .withRemedy("Deploy with overbridge run -- pulumi up. Plain pulumi up ignores them.")
              .at(Location.of(workspace.tableSource().toString())));
    }
    if (request.newInputs() != null) {
      ResourcePlan plan =
          new ResourcePlanner(catalog, client)
              .plan(request.resource(), request.urn(), old, document);
      return new Done(
          PlanReport.ofOne(plan, kept(List.of(plan))).about(document.name()), List.of(plan));
    }

    if (request.preview() != null) {
      Gate gate =
          Gate.ofFile(
              document, workspace.stackIfNamed(request.stack()), catalog, request.guarded());
      findings.addAll(gate.doubts());
      noteRowsWithoutSchema();
      Report report = PlanReport.ofMany(gate.plans(), gate.byComponent(kept(gate.plans())));
      return new Done(report.about(document.name()), gate.plans());
    }
    List<ResourcePlan> plans = TerraformPlan.read(document, catalog);
    findings.addAll(TerraformPlan.doubts(document));
    noteRowsWithoutSchema();
    return new Done(PlanReport.ofMany(plans, kept(plans)).about(document.name()), plans);
  }

  private void noteRowsWithoutSchema() {
    Table table = workspace.table();
    List<String> rows = new ArrayList<>(table.rowNames().keySet());
    for (TerraformNames names : schemas) {
      Set<String> words = ResourceName.providerWords(names);
      rows.removeIf(row -> new ResourceName(row).isFor(words));
    }
    if (rows.isEmpty()) {
      return;
    }
    findings.add(
        PlanRules.CANNOT_TELL
            .finding(
                "No schema was given for the row "
                    + rows.get(0)
                    + (rows.size() > 1 ? " and " + Words.count(rows.size() - 1, "other") : "")
                    + (request.preview() == null
                        ? ", so only holdsData was used there."
                        : ". Without one, a key of a row counts only if all of its paths are top-level inputs that the preview shows."))
            .withRemedy(request.preview() == null ? "Pass --schema." : PlanRules.FOR_SCHEMAS)
            .at(Location.of(workspace.tableSource().toString())));
  }

  private Catalog catalog(@Nullable ProviderClient client) {
    Path binary = request.provider();
    LoadedSchema loaded;
    if (client != null && binary != null && takesSchemaFrom(binary)) {
      loaded = SchemaLoader.ofBinary(workspace, InputSource.exec(binary), client.schema());
    } else if (workspace.hasSchema() || request.newInputs() != null) {
      loaded = SchemaLoader.load(workspace, workspace.schemaSource());
    } else {
      return new Catalog(null, workspace.table());
    }
    schemas.add(loaded.names());
    Behaviour behaviour = workspace.behaviour(loaded, client == null ? null : client.schema());
    findings.addAll(ProbedLoader.staleness(behaviour.probed()));
    return new Catalog(behaviour, workspace.table());
  }

  private boolean takesSchemaFrom(Path binary) {
    InputSource schema = workspace.settings().schema();
    return schema == null
        ? !workspace.hasSchema()
        : schema.kind() == InputSource.Kind.EXEC && schema.path().equals(binary);
  }

  private List<Finding> kept(List<ResourcePlan> plans) {
    List<Finding> all = new ArrayList<>();
    plans.forEach(plan -> all.addAll(plan.findings()));
    all.addAll(findings);
    Waivers.Scope scope = new Waivers.Scope(PlanRules.ALL, List.of(), true);
    return Waivers.apply(workspace.table().allowing(request.allowed()), all, scope, schemas).kept();
  }
}
