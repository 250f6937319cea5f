package dev.overbridge.relay;

import dev.overbridge.enforce.EraseGuard;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.relay.process.Launch;
import dev.overbridge.relay.rpc.Peer;
import dev.overbridge.relay.wire.PulumiWire.LogCall;
import dev.overbridge.relay.wire.PulumiWire.PackagesReply.Needed;
import dev.overbridge.relay.wire.PulumiWire.ResourceOptions;
import dev.overbridge.table.ResolvedTable;
import dev.overbridge.table.Row;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import java.nio.file.Path;
import java.time.Duration;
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
  private static final Duration FIRST_PAUSE = Duration.ofMillis(250);

  /** A project's table, and where its plugins are. */
  @FunctionalInterface
  interface Project {
    Coverage coverage(Path root, List<Needed> required);
  }

  private final Launch first;
  private final Project project;
  private final EraseGuard guard = new EraseGuard();
  private final ReadBack readBack = new ReadBack(FIRST_PAUSE);
  private final List<Finding> stops = new CopyOnWriteArrayList<>();
  private final List<Finding> warnings = new CopyOnWriteArrayList<>();
  private final List<Needed> required = new ArrayList<>();
  private Path root;
  private @Nullable Coverage coverage;
  private volatile boolean hasProgram;

  Deployment(Launch first, Project project) {
    this.first = first;
    this.project = project;
    this.root = first.directory();
  }

  EraseGuard guard() {
    return guard;
  }

  ReadBack readBack() {
    return readBack;
  }

  /** The first program to be asked about is the stack's. Any later one is a plugin's source. */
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

  ResolvedTable rowsOf(PluginPackage plugin) {
    return orStop(coverage -> coverage.relays("", plugin));
  }

  /** Returns whether the table has any row. */
  boolean beginProgram() {
    hasProgram = true;
    return orStop(Coverage::hasRows);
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

  /** The first to ask has the table vetted, and the others wait. Once stopped, all fail. */
  private synchronized <T> T orStop(Function<Coverage, T> use) {
    if (!stops.isEmpty()) {
      throw refusal();
    }
    try {
      if (coverage == null) {
        coverage = project.coverage(root, required);
        coverage.vet();
      }
      return use.apply(coverage);
    } catch (BadInputException e) {
      stops.addAll(e.findings());
      throw refusal();
    }
  }

  /** Returns the error with which to answer the engine. */
  StatusRuntimeException stop(Finding reason) {
    stops.add(reason);
    return refusal();
  }

  private StatusRuntimeException refusal() {
    return Status.FAILED_PRECONDITION
        .withDescription("overbridge run stopped this: " + stops.get(0))
        .asRuntimeException();
  }

  /** Has the engine show a warning among its own. */
  void warn(String urn, String message) {
    LogCall.Builder warning = LogCall.newBuilder().setSeverity(LogCall.Severity.WARNING);
    try (Peer engine = Peer.at(first.engine())) {
      engine.call("pulumirpc.Engine/Log", warning.setUrn(urn).setMessage(message).build());
    } catch (StatusRuntimeException expected) {
      // The engine is on its way out. To fail the call would leave a delete pending.
    }
  }

  List<Finding> stops() {
    return stops;
  }

  synchronized List<Finding> findings() {
    List<Finding> findings = new ArrayList<>(readBack.findings());
    findings.addAll(warnings);
    findings.addAll(coverage == null ? List.of() : coverage.warnings());
    return findings;
  }
}
