package dev.overbridge;

import dev.overbridge.workspace.Settings;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The settings that every command on a schema and a table has. What is left unset is looked for in
 * the provider's repository around the schema, or around the {@linkplain #directory directory}.
 *
 * <p>A request is not safe for use by several threads at once. Separate requests are.
 *
 * @param <R> the request's own class, so that calls chain
 */
public abstract class Request<R extends Request<R>> {
  private Path directory = Path.of("");
  private @Nullable Source table;
  private @Nullable Source metadata;
  private @Nullable Source probed;
  private @Nullable String providerName;

  Request() {}

  Settings settings(@Nullable Source schema) {
    return new Settings(
        directory,
        Source.inside(schema),
        Source.inside(table),
        Source.inside(metadata),
        Source.inside(probed),
        providerName);
  }

  @SuppressWarnings("unchecked") // Only this package has subclasses, and each names itself.
  private R self() {
    return (R) this;
  }

  /** Sets the folder where relative paths start. The default is the working directory. */
  public R directory(Path directory) {
    this.directory = directory;
    return self();
  }

  /** Sets the table, in YAML or JSON. The default is {@code provider/overrides.yaml}. */
  public R table(Source table) {
    this.table = table;
    return self();
  }

  /** Sets a table that was built or read in code. */
  public R table(Table table) {
    return table(table.asSource());
  }

  /**
   * Sets the provider's own account of its names: bridge-metadata.json, or the output of {@code
   * -get-provider-info}. The default is the bridge-metadata.json beside the schema.
   */
  public R metadata(Source metadata) {
    this.metadata = metadata;
    return self();
  }

  /** Sets the JSON output of a probe. The default is {@code provider/probed.json}. */
  public R probed(Source probed) {
    this.probed = probed;
    return self();
  }

  /** Chooses among the providers of a Terraform schema that has several. */
  public R providerName(String providerName) {
    this.providerName = providerName;
    return self();
  }
}
