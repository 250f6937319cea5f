package dev.overbridge.relay;

import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.relay.process.PluginLaunch;
import dev.overbridge.relay.process.StackExporter;
import dev.overbridge.relay.wire.PulumiWire.PackagesReply.Needed;
import dev.overbridge.relay.wire.PulumiWire.ResourceOptions;
import dev.overbridge.table.Row;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What the relays of one deployment share: one preview, update, refresh or destroy. Nothing that it
 * remembers outlives it.
 */
final class Deployment {

  /** A project's table, and where its plugins are. */
  @FunctionalInterface
  interface Project {
    RelayCoverage coverage(Path root, List<Needed> required);
  }

  private final EngineLog log;
  private final Project project;
  private final GuardedDeletes deletes;
  private final DataGuard data;
  private final List<Finding> stops = new CopyOnWriteArrayList<>();
  private final List<Finding> warnings = new CopyOnWriteArrayList<>();
  private final List<Needed> required = new ArrayList<>();
  private Path root;
  private @Nullable RelayCoverage coverage;
  private volatile boolean hasProgram;

  Deployment(StackExporter exporter, DataGuard data, Project project) {
    PluginLaunch first = exporter.launch();
    this.data = data;
    this.log = new EngineLog(first.engine());
    this.deletes =
        new GuardedDeletes(new StackState(exporter, data.command()), data.command(), log);
    this.project = project;
    this.root = first.directory();
  }

  GuardedDeletes deletes() {
    return deletes;
  }

  DataGuard data() {
    return data;
  }

  /** Notes the packages that the stack's program needs. Later calls are about plugins' own code. */
  synchronized void requires(String rootDirectory, List<Needed> packages) {
    if (required.isEmpty()) {
      root = rootDirectory.isEmpty() ? root : Path.of(rootDirectory);
      required.addAll(packages);
    }
  }

  /** Notes a provider whose configuration the engine has checked. */
  void relays(String urn, PluginPackage plugin) {
    orStop(coverage -> coverage.relays(urn, plugin));
  }

  /** Returns a package's model. Harmful rows are shown at once, so that a preview has them. */
  ProviderModel modelOf(PluginPackage plugin) {
    ProviderModel model = orStop(coverage -> coverage.relays("", plugin));
    orStop(coverage -> coverage.models().checkRows()).forEach(log::show);
    return model;
  }

  /** Returns whether the table has any row. */
  boolean beginProgram(boolean dryRun) {
    hasProgram = true;
    boolean hasRows = orStop(coverage -> coverage.models().hasRows());
    refuseFor(data.programStarts(dryRun));
    if (!dryRun
        && !data.command().isDestroy()
        && orStop(coverage -> coverage.models().hasDataRows())) {
      // No provider hears of a resource that goes with its deletedWith, and it soon leaves the
      // state.
      deletes.requireState();
    }
    return hasRows;
  }

  boolean hasProgram() {
    return hasProgram;
  }

  Row register(String type, ResourceOptions options) {
    return orStop(coverage -> coverage.register(type, options));
  }

  void endProgram() {
    orStop(
        coverage -> {
          coverage.confirm();
          return true;
        });
    if (data.isPreview()) {
      data.findings().forEach(log::show);
    }
  }

  /** Warns if a row needs the stack transform, and there was no language host to give it to. */
  synchronized void expectProgram() {
    if (!hasProgram) {
      hasProgram = true;
      warnings.add(
          RunRules.NOT_RELAYED
              .finding(
                  "The program's language host is not relayed, so deleteBeforeReplace did not cover --replace, a taint or a changed provider.")
              .withLevel(Level.WARNING)
              .withRemedy(
                  "Let Pulumi find the host beside its own binary. An inline program has none: set the resource option there."));
    }
  }

  /** The first call checks the table while the others wait. After a stop, every call fails. */
  private synchronized <T> T orStop(Function<RelayCoverage, T> use) {
    if (!stops.isEmpty()) {
      throw refusal(stops.get(0));
    }
    try {
      if (coverage == null) {
        coverage = project.coverage(root, required);
        coverage.vet();
      }
      return use.apply(coverage);
    } catch (BadInputException e) {
      stops.addAll(e.findings());
      throw refusal(stops.get(0));
    }
  }

  /** Returns the error with which to answer the engine. */
  StatusRuntimeException stop(Finding reason) {
    stops.add(reason);
    return refusal(stops.get(0));
  }

  /** Fails the engine's call if it would destroy data. */
  void refuseFor(List<Finding> losses) {
    if (!losses.isEmpty()) {
      throw refusal(losses.get(0));
    }
  }

  static StatusRuntimeException refusal(Finding reason) {
    return Status.FAILED_PRECONDITION
        .withDescription("overbridge run stopped this: " + reason)
        .asRuntimeException();
  }

  List<Finding> stops() {
    return stops;
  }

  synchronized List<Finding> findings() {
    List<Finding> findings = new ArrayList<>(deletes.findings());
    findings.addAll(warnings);
    findings.addAll(coverage == null ? List.of() : coverage.warnings());
    return findings;
  }
}
