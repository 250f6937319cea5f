package dev.overbridge;

import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import dev.overbridge.io.Content;
import dev.overbridge.schema.ProbedPaths;
import dev.overbridge.schema.TerraformNames;
import dev.overbridge.table.ResolvedTable;
import dev.overbridge.table.Table;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** One run's inputs: those that the request names, and the rest from the provider's repository. */
final class Workspace {
  private final Request<?> request;
  private final Path directory;
  private final @Nullable Source schema;
  private @Nullable Repository repository;
  private boolean searched;
  private @Nullable Table table;

  /** {@code schema} is the one that the request names, if it names one. */
  Workspace(Request<?> request, @Nullable Source schema) {
    this.request = request;
    this.directory = request.directory.toAbsolutePath();
    this.schema = schema;
  }

  Request<?> request() {
    return request;
  }

  /** Returns the absolute folder where relative paths start. */
  Path directory() {
    return directory;
  }

  /** Returns the repository around the schema, or else around the directory, or null. */
  @Nullable Repository repository() {
    if (!searched) {
      if (schema != null && schema.kind() == Source.Kind.FILE) {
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
  Path relative(Path file) {
    return directory.normalize().relativize(directory.resolve(file).normalize());
  }

  Content read(Source source) {
    return source.read(directory);
  }

  /** Returns whether there is a schema, named or found. */
  boolean hasSchema() {
    return schema != null || repository() != null;
  }

  Source schemaSource() {
    if (schema != null) {
      return schema;
    }
    Path file = relative(repositoryFor("--schema").schema());
    if (!Files.exists(directory.resolve(file))) {
      throw new BadInputException(
          Location.of(file.toString()), "There is no schema yet. make tfgen writes one.");
    }
    return Source.of(file);
  }

  /** Returns whether there is a table, named or found. */
  boolean hasTable() {
    if (request.table != null) {
      return true;
    }
    Repository found = repository();
    return found != null && Files.exists(found.table());
  }

  /** Returns the table, which is empty if there is none. */
  Table table() {
    if (table == null) {
      table = hasTable() ? Table.read(read(tableSource()), AllRules::ids) : Table.EMPTY;
    }
    return table;
  }

  Source tableSource() {
    return request.table != null
        ? request.table
        : Source.of(relative(repositoryFor("--table").table()));
  }

  void requireTable() {
    if (!hasTable()) {
      throw new BadInputException(
          Location.of(tableSource().toString()),
          "There is no table yet. overbridge init writes one.");
    }
  }

  /** Returns the rules that hold for a schema: the table's, or else those that it records. */
  ResolvedTable rows(TerraformNames names) {
    return hasTable() ? table().resolve(names) : ResolvedTable.recordedIn(names.schema());
  }

  /** Returns what a probe found, laid over a schema. */
  ProbedPaths probed(LoadedSchema loaded) {
    Source source = probedSource();
    return source == null ? ProbedPaths.NONE : ProbedLoader.load(read(source), loaded);
  }

  @Nullable Source probedSource() {
    if (request.probed != null) {
      return request.probed;
    }
    Repository found = repository();
    return found != null && Files.exists(found.probed())
        ? Source.of(relative(found.probed()))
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
              + " provider/cmd/pulumi-resource-NAME.");
    }
    return found;
  }
}
