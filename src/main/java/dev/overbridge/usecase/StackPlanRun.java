package dev.overbridge.usecase;

import dev.overbridge.behaviour.Behaviour;
import dev.overbridge.bridge.TerraformNames;
import dev.overbridge.files.Content;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.finding.Location;
import dev.overbridge.guard.GuardRules;
import dev.overbridge.json.DocumentKind;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.plan.Catalog;
import dev.overbridge.plan.PlanReport;
import dev.overbridge.plan.PlanRules;
import dev.overbridge.plan.preview.Gate;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.relay.Analyses;
import dev.overbridge.relay.RelayedRun;
import dev.overbridge.stack.Projects;
import dev.overbridge.stack.StackExport;
import dev.overbridge.table.DataRule;
import dev.overbridge.table.ResolvedTable;
import dev.overbridge.table.ResourceName;
import dev.overbridge.table.Table;
import dev.overbridge.table.Waivers;
import dev.overbridge.workspace.InputSource;
import dev.overbridge.workspace.Settings;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * {@code overbridge plan} beside Pulumi.yaml: previews the stack under the relay, and gates the
 * preview.
 */
public final class StackPlanRun implements Analyses {
  private final Settings settings;
  private final ProjectStack stack;
  private final List<String> allowed;
  private final Consumer<String> progress;

  private final RunAnalyses analyses;

  /** By package name. A stack has two releases of one while it is upgraded. */
  private final Map<String, List<Supplier<@Nullable Behaviour>>> packages =
      new ConcurrentHashMap<>();

  private final Set<TerraformNames> schemas = new LinkedHashSet<>();
  private final Set<String> announced = new HashSet<>();

  /** {@code progress} hears of each stage, as a phrase. */
  public StackPlanRun(
      Settings settings, ProjectStack stack, List<String> allowed, Consumer<String> progress) {
    this.settings = settings;
    this.stack = stack;
    this.allowed = allowed;
    this.progress = progress;
    this.analyses = new RunAnalyses(Projects.root(stack.start()));
  }

  public PlanRun.Done run() {
    if (!stack.exists()) {
      throw new BadInputException(
          Location.NONE,
          "There is no Pulumi.yaml here or above. Run this in a Pulumi project, or pass one of three things: --resource with --old and --new, --preview, or --terraform-plan.");
    }
    if (settings.schema() != null || settings.metadata() != null || settings.probed() != null) {
      throw new BadInputException(
          Location.NONE,
          "--schema, --metadata and --probed need --preview, --new or --terraform-plan. Leave them out to plan a stack, which asks each provider for its schema.");
    }
    ProjectStack.Output output = new ProjectStack.Output();
    InputSource named = settings.table();
    CommandRun preview =
        new CommandRun(stack.preview(output), named == null ? List.of() : List.of(named), allowed);
    Table table = preview.table();
    stack.program();
    progress.accept("Previewing the stack");
    Background<StackExport> exporting = Background.start(stack::export);
    CommandRun.Done done = preview.run(this);
    if (done.stop() == RelayedRun.Stop.TABLE) {
      throw new BadInputException(done.report().findings());
    }
    StackExport export = exporting.get();
    if (output.bytes().length == 0) {
      throw new BadInputException(
          Location.NONE, "Pulumi cannot preview the stack: " + output.complaint());
    }
    progress.accept("Checking the preview");
    JsonDocument document =
        DocumentKind.PREVIEW.parse(new Content("pulumi preview", output.bytes()));
    Gate gate =
        Gate.ofOwnPreview(
            document,
            done.status() == 0,
            export,
            Catalog.ofStack(this::modelOf, table),
            stack::sourceOf);
    List<Finding> findings = gate.byComponent(kept(gate, done.report().findings(), table));
    return new PlanRun.Done(PlanReport.ofStack(gate.plans(), findings), gate.plans());
  }

  /** Returns the gate's findings and the relay's, less those that the table waives. */
  private List<Finding> kept(Gate gate, List<Finding> ofRelay, Table table) {
    List<Finding> all = new ArrayList<>();
    gate.plans().forEach(plan -> all.addAll(plan.findings()));
    all.addAll(gate.doubts());
    Set<String> losses = new HashSet<>();
    all.stream().filter(StackPlanRun::isLoss).forEach(loss -> losses.add(loss.name()));
    List<Finding> others = new ArrayList<>();
    for (Finding finding : ofRelay) {
      boolean gateHasIt = isLoss(finding) && losses.contains(finding.name());
      if (finding.name().isEmpty() || finding.rule().level() != Level.ERROR) {
        others.add(finding);
      } else if (!gateHasIt && !goesAway(finding, gate)) {
        // In a preview the relay only warns of a step for which it fails a deployment.
        all.add(finding.withLevel(Level.ERROR));
      }
    }
    Waivers.Scope scope = new Waivers.Scope(PlanRules.ALL, List.of(), true);
    Set<Finding> kept =
        new LinkedHashSet<>(Waivers.apply(table, all, scope, List.copyOf(schemas)).kept());
    kept.addAll(others);
    return List.copyOf(kept);
  }

  /** The relay hears of no delete in a preview, so it cannot tell that an old owner goes too. */
  private static boolean goesAway(Finding finding, Gate gate) {
    String input = finding.path();
    return finding.rule().equals(GuardRules.ABANDONED)
        && input != null
        && gate.deletesOwner(finding.name(), PropertyPath.of(input));
  }

  private static boolean isLoss(Finding finding) {
    return finding.rule().equals(DataRule.DESTROYS_DATA);
  }

  private @Nullable Behaviour modelOf(String token) {
    String name = new ResourceName(token).provider();
    for (Supplier<@Nullable Behaviour> release : packages.getOrDefault(name, List.of())) {
      if (announced.add(name)) {
        progress.accept("Reading the schema of " + name);
      }
      Behaviour model = release.get();
      if (model != null && model.schema().resources().containsKey(token)) {
        schemas.add(model.names());
        return model;
      }
    }
    return null;
  }

  @Override
  public void meets(String packageName, Supplier<@Nullable Behaviour> model) {
    packages.computeIfAbsent(packageName, absent -> new CopyOnWriteArrayList<>()).add(model);
  }

  @Override
  public Behaviour model(
      TerraformNames names, ResolvedTable rows, String plugin, byte[] parameters) {
    return analyses.model(names, rows, plugin, parameters);
  }

  @Override
  public List<Finding> harmfulRows(Behaviour model) {
    return analyses.harmfulRows(model);
  }
}
