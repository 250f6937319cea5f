package dev.overbridge.workspace;

import dev.overbridge.behaviour.ProbedPaths;
import dev.overbridge.files.Content;
import dev.overbridge.files.GitFiles;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.gosource.GoPackage;
import dev.overbridge.gosource.ProviderCode;
import dev.overbridge.table.Acceptance;
import dev.overbridge.table.Table;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What stood round a provider's schema in a commit. A file that is damaged there counts as absent,
 * or the change that mends it could never pass.
 */
public final class Commit {
  private final GitFiles files;
  private final Path provider;
  private final Path command;
  private final Supplier<Collection<String>> ruleIds;

  Commit(GitFiles files, Path provider, Path command, Supplier<Collection<String>> ruleIds) {
    this.files = files;
    this.provider = provider;
    this.command = command;
    this.ruleIds = ruleIds;
  }

  /** Returns the Go code, or null if the commit has none. */
  public @Nullable ProviderCode code() {
    GoPackage main = goPackage(command);
    return main.files.isEmpty() ? null : new ProviderCode(() -> goPackage(provider), () -> main);
  }

  private GoPackage goPackage(Path folder) {
    return GoPackage.of(
        files.list(folder.toString()), name -> files.read(folder.resolve(name).toString()));
  }

  /** Returns the probe's results, laid over the commit's schema, or null. */
  public @Nullable ProbedPaths probed(LoadedSchema schema) {
    try {
      Content content = files.find(provider.resolve(Repository.PROBED).toString());
      return content == null ? null : ProbedLoader.load(content, schema);
    } catch (BadInputException damaged) {
      return null;
    }
  }

  /** Returns the table's {@code accept} entries. */
  public List<Acceptance> acceptances() {
    try {
      for (String name : Repository.TABLES) {
        Content content = files.find(provider.resolve(name).toString());
        if (content != null) {
          return Table.read(content, ruleIds).allAcceptances();
        }
      }
      return List.of();
    } catch (BadInputException damaged) {
      return List.of();
    }
  }
}
