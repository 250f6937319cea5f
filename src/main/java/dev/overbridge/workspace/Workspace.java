package dev.overbridge.workspace;

import dev.overbridge.behaviour.Behaviour;
import dev.overbridge.behaviour.ProbedPaths;
import dev.overbridge.bridge.TerraformNames;
import dev.overbridge.files.Content;
import dev.overbridge.files.GitFiles;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import dev.overbridge.gosource.GoPackage;
import dev.overbridge.gosource.ProviderCode;
import dev.overbridge.json.DocumentKind;
import dev.overbridge.probe.ProbeFile;
import dev.overbridge.stack.StackExport;
import dev.overbridge.table.ResolvedTable;
import dev.overbridge.table.Table;
import dev.overbridge.table.TableFitter;
import dev.overbridge.terraform.ProviderSchema;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One run's inputs: those that the request names, and the rest from the provider's repository. */
public final class Workspace {
  private final Settings settings;
  private final Supplier<Collection<String>> ruleIds;
  private final Path directory;
  private final @Nullable InputSource schema;
  private @Nullable Repository repository;
  private boolean searched;
  private @Nullable Table table;
  private @Nullable Path projectTable;
  private boolean ofStack;

  /** {@code ruleIds} gives all that a table may name. */
  public Workspace(Settings settings, Supplier<Collection<String>> ruleIds) {
    this.settings = settings;
    this.ruleIds = ruleIds;
    this.directory = settings.directory().toAbsolutePath();
    this.schema = settings.schema();
  }

  /** Has the table of the Pulumi project around the directory serve, if none is named. */
  public Workspace orProjectTable() {
    projectTable = settings.table() == null ? ProjectTable.around(directory) : null;
    return this;
  }

  /** Says that the run is about a whole stack, whose table may name several providers. */
  public void spanProviders() {
    ofStack = true;
  }

  public Settings settings() {
    return settings;
  }

  /** Returns the absolute folder where relative paths start. */
  public Path directory() {
    return directory;
  }

  /** Returns the repository around the schema, or else around the directory, or null. */
  public @Nullable Repository repository() {
    if (!searched) {
      if (schema != null && schema.kind() == InputSource.Kind.FILE) {
        repository = Repository.around(directory.resolve(schema.path()));
      }
      if (repository == null) {
        repository = Repository.around(directory);
      }
      searched = true;
    }
    return repository;
  }

  /** Returns a file's path from the directory, which is how messages and annotations name it. */
  public Path relative(Path file) {
    return directory.normalize().relativize(directory.resolve(file).normalize());
  }

  public Content read(InputSource source) {
    return source.read(directory);
  }

  /** Reads the output of {@code pulumi stack export}. */
  public StackExport stack(InputSource source) {
    return StackExport.read(DocumentKind.STACK_EXPORT.parse(read(source)));
  }

  public @Nullable StackExport stackIfNamed(@Nullable InputSource source) {
    return source == null ? null : stack(source);
  }

  /** Returns whether there is a schema, named or found. */
  public boolean hasSchema() {
    return schema != null || repository() != null;
  }

  public InputSource schemaSource() {
    if (schema != null) {
      return schema;
    }
    Path file = relative(repositoryFor("--schema").schema());
    if (!Files.exists(directory.resolve(file))) {
      throw new BadInputException(
          Location.of(file.toString()), "There is no schema yet. make tfgen writes one.");
    }
    return InputSource.of(file);
  }

  /** Returns whether there is a table, named or found. */
  public boolean hasTable() {
    if (settings.table() != null || projectTable != null) {
      return true;
    }
    Repository found = repository();
    return found != null && Files.exists(found.table());
  }

  /** Returns the table, which is empty if there is none. */
  public Table table() {
    if (table == null) {
      table = hasTable() ? Table.read(read(tableSource()), ruleIds) : Table.EMPTY;
    }
    return table;
  }

  public InputSource tableSource() {
    return settings.table() != null
        ? settings.table()
        : InputSource.of(
            relative(projectTable != null ? projectTable : repositoryFor("--table").table()));
  }

  /** Returns whether the table is a Pulumi project's, whose rows hold only under run. */
  public boolean hasProjectTable() {
    InputSource named = settings.table();
    return named == null
        ? projectTable != null
        : named.kind() == InputSource.Kind.FILE
            && ProjectTable.isOne(directory.resolve(named.path()));
  }

  /** Returns whether the table is a stack's, which may have rows for several providers. */
  public boolean hasSharedTable() {
    return ofStack || hasProjectTable();
  }

  private ResolvedTable rows(TerraformNames names) {
    if (!hasSharedTable()) {
      return table().resolve(names);
    }
    TableFitter fitter = new TableFitter(table(), true);
    ResolvedTable rows = fitter.fit(names).rows();
    fitter.throwFaults();
    return rows;
  }

  public void requireTable() {
    if (!hasTable()) {
      throw new BadInputException(
          Location.of(tableSource().toString()),
          "There is no table yet. overbridge init writes one.");
    }
  }

  /**
   * Returns the model of a schema. Its rows are the table's and its probe the file's, or else those
   * that it records.
   *
   * @param served Terraform's schema, if a running provider has sent it
   */
  public Behaviour behaviour(LoadedSchema loaded, @Nullable ProviderSchema served) {
    ResolvedTable rows = hasTable() ? rows(loaded.names()) : null;
    return loaded.behaviour(
        rows != null && hasProjectTable() ? rows.onTopOf(loaded.records().rows()) : rows,
        code(loaded),
        probedSource() == null ? null : probed(loaded),
        served);
  }

  /** Returns the model for patching, which ignores the record of an earlier patch. */
  public Behaviour behaviourToPatch(LoadedSchema loaded, Table rows) {
    return loaded.behaviour(rows.resolve(loaded.names()), code(loaded), probed(loaded), null);
  }

  /** Returns what a probe found, laid over a schema. */
  public ProbedPaths probed(LoadedSchema loaded) {
    InputSource source = probedSource();
    return source == null
        ? ProbedPaths.none()
        : ProbedLoader.load(
            source.name(),
            ProbeFile.read(read(source)),
            loaded,
            code(loaded) == null ? null : repository());
  }

  /**
   * Returns the repository's Go code, unless the schema is another provider's, another commit's or
   * a release's.
   */
  public @Nullable ProviderCode code(LoadedSchema loaded) {
    Repository found = repository();
    boolean own =
        found != null
            && (schema == null
                || (schema.kind() != InputSource.Kind.GIT
                    && schema.kind() != InputSource.Kind.PLUGIN
                    && found.isOf(loaded.schema().name())));
    return found != null && own
        ? new ProviderCode(
            () -> GoPackage.read(directory, relative(found.provider())),
            () -> GoPackage.read(directory, relative(found.command())))
        : null;
  }

  /** Returns the commit that a provider's schema is read from, or null for any other source. */
  public @Nullable Commit commitOf(InputSource source) {
    Repository found =
        source.kind() == InputSource.Kind.GIT
            ? Repository.ofSchema(directory.resolve(source.path()).normalize())
            : null;
    return found == null
        ? null
        : new Commit(
            new GitFiles(directory, source.revision()),
            relative(found.provider()),
            relative(found.command()),
            ruleIds);
  }

  public @Nullable InputSource probedSource() {
    if (settings.probed() != null) {
      return settings.probed();
    }
    Repository found = repository();
    return found != null && Files.exists(found.probed())
        ? InputSource.of(relative(found.probed()))
        : null;
  }

  private Repository repositoryFor(String flag) {
    Repository found = repository();
    if (found == null) {
      throw new BadInputException(
          Location.NONE,
          "Pass "
              + flag
              + ", or run this inside a provider's repository: one that has"
              + " provider/cmd/pulumi-resource-NAME."
              + (flag.equals("--schema")
                  ? " --schema plugin:NAME reads an installed plugin's."
                  : ""));
    }
    return found;
  }
}
