package dev.overbridge.relay;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.behaviour.Answer;
import dev.overbridge.behaviour.Behaviour;
import dev.overbridge.behaviour.ObjectFacts;
import dev.overbridge.behaviour.ResourceBehaviour;
import dev.overbridge.behaviour.SampledType;
import dev.overbridge.bridge.TerraformNames;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.inference.Contents;
import dev.overbridge.relay.wire.PulumiWire.Parameterization;
import dev.overbridge.table.BuiltInRow;
import dev.overbridge.table.BuiltInTable;
import dev.overbridge.table.ResolvedTable;
import dev.overbridge.table.Row;
import dev.overbridge.table.Table;
import dev.overbridge.table.TableFitter;
import dev.overbridge.table.Waivers;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What is known of one plugin's package: the table's rows for it, and the model. Its schema is
 * loaded only when a row or a question needs it. Safe for several threads.
 */
final class ProviderModel implements TableFitter.Provider {
  private final PluginPackage plugin;
  private final Table table;
  private final PackageSource source;
  private final Analyses analyses;
  private final BuiltInSource builtIn;
  private volatile ResolvedTable rows = ResolvedTable.EMPTY;
  private volatile @Nullable Set<String> words;
  private @Nullable TerraformNames names;
  private @Nullable Behaviour behaviour;
  private boolean hasNoSchema;

  ProviderModel(PluginPackage plugin, Table table, PackageSource source, Analyses analyses) {
    this.table = table;
    this.plugin = plugin;
    this.source = source;
    this.analyses = analyses;
    this.builtIn = BuiltInSource.of(plugin);
  }

  /** Returns the table's row for a type. This never waits for a schema. */
  Row row(String token) {
    return row(token, Set.of());
  }

  /** A dynamic provider has no schema, so its rows are fitted to the inputs that it is given. */
  Row row(String token, Set<String> inputs) {
    return plugin.isDynamic() ? table.ofDynamic(token, inputs) : rows.of(token);
  }

  boolean isDynamic() {
    return plugin.isDynamic();
  }

  /**
   * Asks the model about a type. The model is not safe for several threads, so the question must
   * not keep it.
   *
   * @param guess answers if the plugin gives no schema, or its schema lacks the type
   */
  synchronized <T> T ask(String token, Function<ResourceBehaviour, T> question, Supplier<T> guess) {
    Behaviour model = behaviour();
    return model != null && model.schema().resources().containsKey(token)
        ? question.apply(model.of(token))
        : guess.get();
  }

  /** Returns what a resource's remote object holds. {@code values} are its inputs or its state. */
  Answer<Contents> contents(String token, Supplier<JsonNode> values) {
    return askAboutObject(token, ObjectFacts::contents, () -> List.of(values.get()));
  }

  /** Returns the row that the guard goes by. {@code values} are an object's state and inputs. */
  Row rowWithBuiltInFacts(String token, Supplier<List<JsonNode>> values) {
    return builtIn.mayHaveTable()
        ? askAboutObject(token, ObjectFacts::rowWithBuiltInFacts, values)
        : row(token);
  }

  /** Returns a type's built-in row, as far as its values show that it fits. */
  BuiltInRow builtInWithoutSchema(String token, Supplier<JsonNode> values) {
    BuiltInTable known = builtIn.tableFor(token);
    return known.has(token) ? known.rowOf(token, List.of(values.get())) : BuiltInRow.NONE;
  }

  /** Asks the model, or goes by a resource's values where there is no schema to ask. */
  private <T> T askAboutObject(
      String token, Function<ObjectFacts, T> question, Supplier<List<JsonNode>> values) {
    Supplier<T> sampled =
        () ->
            question.apply(
                new SampledType(token, row(token), values.get(), builtIn.tableFor(token)));
    // The dynamic bridge takes over a minute to make a large schema, which has no record of rows.
    // Nor does that schema name its upstream, if the user has given the package another name.
    boolean skipsSchema =
        plugin.parameters() != null && (rows.all().isEmpty() || builtIn.tableFor(token).has(token));
    return skipsSchema ? sampled.get() : ask(token, question::apply, sampled);
  }

  /** Returns what is wrong with the table's rows, though they fit. */
  synchronized List<Finding> rowFindings() {
    List<Finding> findings = new ArrayList<>(rows.findings());
    Behaviour model = rows.all().isEmpty() ? null : behaviour();
    for (Finding harm : model == null ? List.<Finding>of() : analyses.harmfulRows(model)) {
      // The rows that a plugin was built with are its maintainers' concern.
      if (!row(String.valueOf(harm.resource())).isEmpty()) {
        findings.add(harm);
      }
    }
    return unwaived(findings).stream()
        .filter(finding -> finding.level().isAtLeast(Level.WARNING))
        .toList();
  }

  synchronized @Nullable Behaviour behaviour() {
    if (behaviour == null && !hasNoSchema) {
      Parameterization parameters = plugin.parameters();
      byte[] value = parameters == null ? new byte[0] : parameters.getValue().toByteArray();
      try {
        behaviour = analyses.model(names(), rows, plugin.plugin(), value);
      } catch (BadInputException e) {
        // A plugin need not serve a schema. If a row had needed one, the run would have stopped.
        if (!rows.all().isEmpty()) {
          throw e;
        }
        hasNoSchema = true;
      }
    }
    return behaviour;
  }

  synchronized void fit(TableFitter fitter) {
    if (plugin.isDynamic()) {
      fitter.takeAsWritten(plugin.name());
      hasNoSchema = true;
      return;
    }
    rows = fitter.fit(this).rows();
    behaviour = null;
  }

  /** Drops a schema that came from the cache, and returns whether there was one. */
  synchronized boolean forgetCachedSchema() {
    boolean wasCached = source.forget(plugin);
    names = wasCached ? null : names;
    return wasCached;
  }

  @Override
  public Set<String> words() {
    Set<String> known = words;
    if (known == null) {
      known = source.prefixes(plugin);
      words = known;
    }
    return known;
  }

  @Override
  public synchronized TerraformNames names() {
    if (names == null) {
      names = source.names(plugin);
    }
    return names;
  }

  /** Returns findings about its resources at the table's levels, less those that it waives. */
  synchronized List<Finding> unwaived(List<Finding> findings) {
    Waivers.Scope scope = new Waivers.Scope(List.of(), List.of(), true);
    List<TerraformNames> schemas = names == null ? List.of() : List.of(names);
    List<Finding> kept = new ArrayList<>();
    for (Finding finding : Waivers.apply(table, findings, scope, schemas).kept()) {
      // The findings about the table's own entries come once, at the end of the run.
      if (findings.stream().anyMatch(given -> given.rule().equals(finding.rule()))) {
        kept.add(finding);
      }
    }
    return kept;
  }

  @Override
  public String toString() {
    return plugin.toString();
  }
}
