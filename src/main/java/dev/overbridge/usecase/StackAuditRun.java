package dev.overbridge.usecase;

import dev.overbridge.advice.NewRows;
import dev.overbridge.advice.SuggestedRow;
import dev.overbridge.audit.AuditRules;
import dev.overbridge.audit.Auditor;
import dev.overbridge.audit.StackAudit;
import dev.overbridge.behaviour.Behaviour;
import dev.overbridge.behaviour.ProbedPaths;
import dev.overbridge.bridge.TerraformNames;
import dev.overbridge.files.Content;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.finding.Location;
import dev.overbridge.report.Report;
import dev.overbridge.stack.Projects;
import dev.overbridge.stack.StackExport;
import dev.overbridge.stack.StackPackage;
import dev.overbridge.table.Table;
import dev.overbridge.table.TableFitter;
import dev.overbridge.table.TableRules;
import dev.overbridge.table.Waivers;
import dev.overbridge.workspace.DynamicPackage;
import dev.overbridge.workspace.InputSource;
import dev.overbridge.workspace.LoadedSchema;
import dev.overbridge.workspace.ProbedLoader;
import dev.overbridge.workspace.ProjectTable;
import dev.overbridge.workspace.PulumiPlugin;
import dev.overbridge.workspace.SchemaLoader;
import dev.overbridge.workspace.Settings;
import dev.overbridge.workspace.Workspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The audit of a stack: audits each of its providers, for the resources that it has. */
public final class StackAuditRun {
  /** The language hosts serve dynamic providers, whose code is the program's own. */
  private static final Set<String> WITHOUT_SCHEMA = Set.of("pulumi-nodejs", "pulumi-python");

  private final Settings settings;

  private final Workspace workspace;
  private final @Nullable InputSource tableSource;
  private final Table table;
  private final TableFitter fitter;
  private final ProjectStack project;
  private final @Nullable InputSource export;
  private final StackAudit audit;
  private final List<TerraformNames> schemas = new ArrayList<>();
  private final List<Finding> unread = new ArrayList<>();
  private final @Nullable Content probe;
  private @Nullable BadInputException probeMisfit;
  private boolean probeFits;

  /** With no {@code export}, the project's stack is exported. */
  public StackAuditRun(Settings settings, ProjectStack project, @Nullable InputSource export) {
    this.project = project;
    this.export = export;
    audit =
        new StackAudit(
            export == null ? project::sourceOf : resource -> resource.json().get("urn").location());
    this.settings = settings;
    workspace = new Workspace(settings, AllRules::ids);
    Path found = ProjectTable.around(project.start());
    tableSource =
        settings.table() != null || found == null
            ? settings.table()
            : InputSource.of(workspace.relative(found));
    table =
        tableSource == null ? Table.EMPTY : Table.read(workspace.read(tableSource), AllRules::ids);
    fitter = new TableFitter(table, true);
    probe = settings.probed() == null ? null : workspace.read(settings.probed());
  }

  public AuditRun.Done run(boolean writes) {
    TableWrite write = writes ? new TableWrite(workspace, tableToWrite()) : null;
    List<StackPackage> providers =
        StackPackage.of(export == null ? project.export() : read(export));
    LoadedSchema given = givenSchema(providers);
    for (StackPackage provider : providers) {
      if (WITHOUT_SCHEMA.contains(provider.name())) {
        audit.addUnread(provider, "A dynamic provider has no schema.", Level.NOTE);
        continue;
      }
      boolean isGiven = given != null && given.schema().name().equals(provider.name());
      LoadedSchema loaded = isGiven ? given : schemaOf(provider);
      if (loaded != null) {
        add(provider, loaded);
      }
    }
    if (schemas.isEmpty() && !unread.isEmpty()) {
      throw new BadInputException(unread);
    }
    if (probeMisfit != null && !probeFits) {
      throw probeMisfit;
    }
    List<Finding> findings = new ArrayList<>(audit.findings());
    findings.addAll(rowsLeftOut());
    // An accept entry that waives nothing here may be meant for another stack of the project.
    Waivers waivers =
        Waivers.apply(table, findings, new Waivers.Scope(AuditRules.ALL, List.of(), true), schemas);
    List<SuggestedRow> rows = audit.suggestions(waivers.kept());
    Report report =
        write == null ? audit.report(waivers) : write.add(NewRows.of(rows), audit.report(waivers));
    if (tableSource != null || (writes && !NewRows.of(rows).isEmpty())) {
      report.summary(
          "The rows of "
              + tableToWrite()
              + " hold only when you deploy with overbridge run -- pulumi up.");
    }
    return new AuditRun.Done(report, audit.unknown(), () -> SuggestedRow.table(rows));
  }

  private StackExport read(InputSource source) {
    if (source.kind() == InputSource.Kind.FILE
        && source.name().matches("[\\w/-]+")
        && !Files.exists(workspace.directory().resolve(source.path()))) {
      throw new BadInputException(
          Location.of(source.name()),
          "There is no such file. --stack takes an export. To choose a stack by name, end the command with: -- --stack "
              + source.name());
    }
    return workspace.stack(source);
  }

  private InputSource tableToWrite() {
    if (tableSource != null) {
      return tableSource;
    }
    if (!project.exists()) {
      throw new BadInputException(
          Location.NONE, "--write needs a table. Run this beside Pulumi.yaml, or pass --table.");
    }
    return InputSource.of(
        workspace.relative(ProjectTable.placeFor(Projects.root(project.start()))));
  }

  /** A row that names no resource is only a warning here, so that the audit is still given. */
  private List<Finding> rowsLeftOut() {
    List<Finding> faults = new ArrayList<>();
    List<Finding> warnings = new ArrayList<>(fitter.leftOut(TableRules.UNKNOWN_RESOURCE));
    for (Finding fault : fitter.faults()) {
      if (fault.rule().equals(TableRules.UNKNOWN_RESOURCE)) {
        warnings.add(fault.withLevel(Level.WARNING));
      } else {
        faults.add(fault);
      }
    }
    if (!faults.isEmpty()) {
      throw new BadInputException(faults);
    }
    return warnings;
  }

  private @Nullable LoadedSchema givenSchema(List<StackPackage> providers) {
    InputSource source = settings.schema();
    if (source == null) {
      if (settings.metadata() != null) {
        throw new BadInputException(
            Location.NONE, "With --stack, --metadata needs the --schema that it belongs to.");
      }
      return null;
    }
    LoadedSchema loaded = SchemaLoader.load(workspace, source);
    String name = loaded.schema().name();
    if (providers.stream().noneMatch(provider -> provider.name().equals(name))) {
      throw new BadInputException(
          Location.of(source.name()),
          "This is the schema of " + name + ", and the stack has no resource of that provider.");
    }
    return loaded;
  }

  /** One plugin that is missing leaves the others to be audited. */
  private @Nullable LoadedSchema schemaOf(StackPackage provider) {
    try {
      InputSource source = InputSource.plugin(provider.label(), plugin(provider));
      return SchemaLoader.load(new Workspace(Settings.in(project.start()), AllRules::ids), source);
    } catch (BadInputException e) {
      unread.addAll(e.findings());
      audit.addUnread(provider, e.findings().get(0).message(), Level.WARNING);
      return null;
    }
  }

  private static PulumiPlugin plugin(StackPackage provider) {
    DynamicPackage dynamic = dynamic(provider);
    if (dynamic != null) {
      return new PulumiPlugin(provider.plugin(), provider.pluginVersion(), dynamic.parameters());
    }
    // Only its own plugin can read any other parameterization, so Pulumi.yaml has to declare it.
    return new PulumiPlugin(provider.name(), provider.version(), List.of());
  }

  private static @Nullable DynamicPackage dynamic(StackPackage provider) {
    return provider.plugin().equals(DynamicPackage.PLUGIN) && !provider.parameterization().isEmpty()
        ? DynamicPackage.recorded(provider.label(), provider.parameterization())
        : null;
  }

  private void add(StackPackage provider, LoadedSchema loaded) {
    schemas.add(loaded.names());
    ProbedPaths probed = givenProbe(loaded);
    if (probed == null) {
      probed = ownProbe(provider, loaded);
    }
    Behaviour behaviour =
        loaded.behaviour(
            tableSource == null
                ? null
                : fitter.fit(loaded.names()).rows().onTopOf(loaded.records().rows()),
            null,
            probed,
            null);
    audit.add(
        provider,
        new Auditor(behaviour),
        (probed == null
                ? "If it bridges a Terraform provider, run overbridge probe BINARY --out probed.json, and pass that with --probed. "
                : "")
            + "To judge a change before you deploy it, run overbridge plan.");
  }

  /** The probe is of one provider, so it is a fault only if it fits none of the stack's. */
  private @Nullable ProbedPaths givenProbe(LoadedSchema loaded) {
    try {
      ProbedPaths probed = probe == null ? null : ProbedLoader.load(probe, loaded);
      probeFits = true;
      return probed;
    } catch (BadInputException e) {
      probeMisfit = e;
      return null;
    }
  }

  /** The dynamic bridge marks nothing in its schemas, but the binary that it runs can be asked. */
  private @Nullable ProbedPaths ownProbe(StackPackage provider, LoadedSchema loaded) {
    try {
      DynamicPackage dynamic = dynamic(provider);
      Path binary = dynamic == null ? null : dynamic.binary(Projects.root(project.start()));
      return binary == null ? null : StackProbe.of(binary, provider, loaded);
    } catch (BadInputException e) {
      audit.addFailedProbe(provider, e.findings().get(0).message());
      return null;
    }
  }
}
