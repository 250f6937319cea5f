package dev.overbridge.plugin;

import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import dev.overbridge.plugin.ProviderFailure.Kind;
import dev.overbridge.terraform.Block;
import dev.overbridge.terraform.ProviderSchema;
import dev.overbridge.terraform.ResourceSchema;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Asks a Terraform provider binary questions. The provider is never configured. After a crash or a
 * hang the next question starts it afresh. For one thread at a time.
 */
public final class ProviderClient implements AutoCloseable {
  private static final byte[] EMPTY = new byte[0];

  /** A class from each optional dependency. */
  private static final Map<String, String> LIBRARIES =
      Map.of(
          "io.grpc:grpc-netty-shaded", "io.grpc.netty.shaded.io.grpc.netty.NettyChannelBuilder",
          "io.grpc:grpc-stub", "io.grpc.stub.ClientCalls",
          "com.google.protobuf:protobuf-javalite", "com.google.protobuf.CodedInputStream",
          "org.msgpack:msgpack-core", "org.msgpack.core.MessagePack");

  /**
   * What the first schema call brought.
   *
   * @param mustRepeat whether the provider works only after that call
   */
  private record Introduction(
      Protocol protocol, ProviderSchema schema, boolean mustRepeat, Duration took) {}

  private final Path binary;
  private final Timeouts timeouts;
  private final Introduction introduction;
  private @Nullable Connection connection;

  private ProviderClient(
      Path binary, Timeouts timeouts, Introduction introduction, @Nullable Connection connection) {
    this.binary = binary;
    this.timeouts = timeouts;
    this.introduction = introduction;
    this.connection = connection;
  }

  /** Starts a provider with the default timeouts. */
  public static ProviderClient start(Path binary) {
    return start(binary, Timeouts.DEFAULT);
  }

  /** Starts a provider and reads its schema. A file that is no working provider is bad input. */
  public static ProviderClient start(Path binary, Timeouts timeouts) {
    requireLibraries();
    try {
      Connection first = Connection.open(binary, timeouts);
      try {
        return new ProviderClient(binary, timeouts, introduce(first, timeouts), first);
      } catch (ProviderFailure | RuntimeException e) {
        first.close();
        throw e;
      }
    } catch (ProviderFailure e) {
      throw new BadInputException(
          Location.of(binary.toString()),
          "Expected a Terraform provider binary, but this " + e.getMessage() + ".");
    }
  }

  private static void requireLibraries() {
    List<String> missing = new ArrayList<>();
    LIBRARIES.forEach(
        (artifact, member) -> {
          try {
            Class.forName(member, false, ProviderClient.class.getClassLoader());
          } catch (ClassNotFoundException | NoClassDefFoundError e) {
            missing.add(artifact);
          }
        });
    if (!missing.isEmpty()) {
      throw new IllegalStateException(
          "Running a provider binary needs optional dependencies that are not on the class path: "
              + String.join(", ", missing.stream().sorted().toList()));
    }
  }

  private static Introduction introduce(Connection to, Timeouts timeouts) throws ProviderFailure {
    try {
      long start = System.nanoTime();
      Message response = new Message(to.call(to.protocol().getSchema, EMPTY, timeouts.schema()));
      for (Diagnostic diagnostic : diagnostics(response.messages(4))) {
        if (diagnostic.isError()) {
          throw new ProviderFailure(
              Kind.BAD_ANSWER, "has no valid schema: " + ProviderText.excerpt(diagnostic.text()));
        }
      }
      ProviderSchema schema = new SchemaDecoder(to.protocol()).decode(response);
      Duration took = Duration.ofNanos(System.nanoTime() - start);
      return new Introduction(to.protocol(), schema, !response.message(6).bool(2), took);
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  /** A client with a process of its own, which starts at the first question. */
  public ProviderClient another() {
    return new ProviderClient(binary, timeouts, introduction, null);
  }

  public ProviderSchema schema() {
    return introduction.schema();
  }

  /** Plans a change as Terraform would. The prior state is null for a new resource. */
  public PlannedChange plan(String resource, Value prior, Value config) throws ProviderFailure {
    return plan(resource, prior, ProposedState.of(block(resource), prior, config), config);
  }

  /** Plans a change from a proposed state of the caller's own. */
  public PlannedChange plan(String resource, Value prior, Value proposed, Value config)
      throws ProviderFailure {
    Block block = block(resource);
    byte[] priorBytes = ValueWriter.write(block, prior);
    Message.Builder request =
        new Message.Builder()
            .string(1, resource)
            .message(2, new Message.Builder().bytes(1, priorBytes))
            .message(3, encode(block, proposed))
            .message(4, encode(block, config));
    try {
      Message response = call(introduction.protocol().plan, request);
      List<AttributePath> paths = new ArrayList<>();
      for (Message path : response.messages(2)) {
        paths.add(path(path));
      }
      return new PlannedChange(
          // Read back, so that it has the same attributes and empty blocks as the planned state.
          ValueReader.read(block, priorBytes),
          decode(block, response.message(1)),
          paths,
          diagnostics(response.messages(4)),
          response.bool(5));
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  /** What the provider's validators say about a configuration. */
  public List<Diagnostic> validate(String resource, Value config) throws ProviderFailure {
    Message.Builder allowWriteOnly = new Message.Builder().integer(2, 1);
    Message.Builder request =
        new Message.Builder()
            .string(1, resource)
            .message(2, encode(block(resource), config))
            .message(3, allowWriteOnly);
    try {
      return diagnostics(call(introduction.protocol().validate, request).messages(1));
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  /** A stored state, given as Terraform's JSON, in the layout of the provider's current schema. */
  public Value upgradeState(String resource, long version, String json) throws ProviderFailure {
    Message.Builder request =
        new Message.Builder()
            .string(1, resource)
            .integer(2, version)
            .message(3, new Message.Builder().string(1, json));
    try {
      Message response = call(introduction.protocol().upgrade, request);
      for (Diagnostic diagnostic : diagnostics(response.messages(2))) {
        if (diagnostic.isError()) {
          // The detail may quote the state, and so a secret.
          throw new ProviderFailure(
              Kind.BAD_ANSWER, "refused the state: " + ProviderText.excerpt(diagnostic.summary()));
        }
      }
      return decode(block(resource), response.message(1));
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  private Block block(String resource) {
    ResourceSchema found = schema().resources().get(resource);
    if (found == null) {
      throw new IllegalArgumentException("the provider has no resource " + resource);
    }
    return found.block();
  }

  private Message call(String method, Message.Builder request) throws ProviderFailure, IOException {
    try {
      Duration limit = timeouts.call();
      if (connection == null) {
        connection = Connection.open(binary, timeouts);
        // A provider of several servers must gather their schemas: when asked, or at its first
        // call.
        if (introduction.mustRepeat()) {
          connection.call(introduction.protocol().getSchema, EMPTY, timeouts.schema());
        } else {
          limit = limit.plus(introduction.took());
        }
      }
      return new Message(connection.call(method, request.build(), limit));
    } catch (ProviderFailure e) {
      if (e.kind() != Kind.BAD_ANSWER) {
        close();
      }
      throw e;
    }
  }

  private static Message.Builder encode(Block block, Value value) {
    return new Message.Builder().bytes(1, ValueWriter.write(block, value));
  }

  private static Value decode(Block block, Message dynamicValue) throws IOException {
    if (!dynamicValue.has(1) && dynamicValue.has(2)) {
      throw new IOException("a value is in JSON, where MessagePack is expected");
    }
    return ValueReader.read(block, dynamicValue.bytes(1));
  }

  private static List<Diagnostic> diagnostics(List<Message> messages) throws IOException {
    List<Diagnostic> diagnostics = new ArrayList<>();
    for (Message message : messages) {
      boolean isWarning = message.integer(1) == 2;
      diagnostics.add(
          new Diagnostic(
              !isWarning, message.string(2), message.string(3), path(message.message(4))));
    }
    return diagnostics;
  }

  private static AttributePath path(Message path) throws IOException {
    List<AttributePath.Step> steps = new ArrayList<>();
    for (Message step : path.messages(1)) {
      if (step.has(1)) {
        steps.add(new AttributePath.Name(step.string(1)));
      } else if (step.has(2)) {
        steps.add(new AttributePath.Key(step.string(2)));
      } else {
        steps.add(new AttributePath.Index(step.integer(3)));
      }
    }
    return new AttributePath(steps);
  }

  private static ProviderFailure unreadable(IOException cause) {
    return new ProviderFailure(
        Kind.BAD_ANSWER,
        "sent an unreadable answer: " + ProviderText.excerpt(String.valueOf(cause.getMessage())));
  }

  /** Ends the provider's process. */
  @Override
  public void close() {
    if (connection != null) {
      connection.close();
      connection = null;
    }
  }
}
