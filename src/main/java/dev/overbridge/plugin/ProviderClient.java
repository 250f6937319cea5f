package dev.overbridge.plugin;

import com.google.protobuf.ByteString;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import dev.overbridge.plugin.ProviderFailure.Kind;
import dev.overbridge.plugin.wire.TerraformWire.ConfigureRequest;
import dev.overbridge.plugin.wire.TerraformWire.ConfigureResponse;
import dev.overbridge.plugin.wire.TerraformWire.DynamicValue;
import dev.overbridge.plugin.wire.TerraformWire.IdentitiesResponse;
import dev.overbridge.plugin.wire.TerraformWire.PlanRequest;
import dev.overbridge.plugin.wire.TerraformWire.PlanResponse;
import dev.overbridge.plugin.wire.TerraformWire.Problem;
import dev.overbridge.plugin.wire.TerraformWire.SchemaResponse;
import dev.overbridge.plugin.wire.TerraformWire.UpgradeRequest;
import dev.overbridge.plugin.wire.TerraformWire.UpgradeResponse;
import dev.overbridge.plugin.wire.TerraformWire.ValidateRequest;
import dev.overbridge.plugin.wire.TerraformWire.ValidateResponse;
import dev.overbridge.plugin.wire.TerraformWire.ValuePath;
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
 * Asks a Terraform provider binary questions. It is never asked to apply anything, and is
 * {@linkplain #configured configured} only where it is cut off from the network. After a crash or a
 * hang the next question starts it afresh. For one thread at a time.
 */
public final class ProviderClient implements AutoCloseable {
  private static final byte[] EMPTY = new byte[0];

  /** Providers put it in their user agent, and some refuse one that is old or missing. */
  private static final String TERRAFORM_VERSION = "1.12.0";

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
  private final @Nullable ProviderSetup configuration;
  private @Nullable Enclosure enclosure;
  private @Nullable Connection connection;
  private boolean fresh;

  private ProviderClient(
      Path binary,
      Timeouts timeouts,
      Introduction introduction,
      @Nullable ProviderSetup configuration,
      @Nullable Connection connection) {
    this.configuration = configuration;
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
        return new ProviderClient(binary, timeouts, introduce(first, timeouts), null, first);
      } catch (ProviderFailure | RuntimeException e) {
        first.close();
        throw e;
      }
    } catch (ProviderFailure e) {
      throw new BadInputException(
          Location.of(binary.toString()),
          (e.kind() == Kind.TIMED_OUT
                  ? "The provider timed out: it "
                  : "Expected a Terraform provider binary, but this ")
              + e.getMessage()
              + ".");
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
      SchemaResponse response =
          SchemaResponse.parseFrom(to.call(to.protocol().getSchema, EMPTY, timeouts.schema()));
      for (Diagnostic diagnostic : diagnostics(response.getDiagnosticsList())) {
        if (diagnostic.isError()) {
          throw new ProviderFailure(
              Kind.BAD_ANSWER, "has no valid schema: " + ProviderText.excerpt(diagnostic.text()));
        }
      }
      ProviderSchema schema =
          new SchemaDecoder(to.protocol()).decode(response, identities(to, timeouts));
      Duration took = Duration.ofNanos(System.nanoTime() - start);
      return new Introduction(
          to.protocol(), schema, !response.getCapabilities().getSchemaCallOptional(), took);
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  private static IdentitiesResponse identities(Connection to, Timeouts timeouts)
      throws ProviderFailure, IOException {
    try {
      return IdentitiesResponse.parseFrom(
          to.call(to.protocol().getIdentities, EMPTY, timeouts.schema()));
    } catch (ProviderFailure e) {
      if (e.kind() != Kind.BAD_ANSWER) {
        throw e;
      }
      // The call came with Terraform 1.12, and an older provider does not know it.
      return IdentitiesResponse.getDefaultInstance();
    }
  }

  /** A client with a process of its own, which starts at the first question. */
  public ProviderClient another() {
    return new ProviderClient(binary, timeouts, introduction, configuration, null);
  }

  /**
   * A client of the same binary that is configured, in a network namespace of its own.
   *
   * @throws ProviderFailure if there is no such namespace to be had, or the settings do not work
   */
  public ProviderClient configured(ProviderSetup with) throws ProviderFailure {
    ProviderClient client = new ProviderClient(binary, timeouts, introduction, with, null);
    try {
      client.connect();
      return client;
    } catch (ProviderFailure | RuntimeException e) {
      client.close();
      throw e;
    }
  }

  /** How often the provider has reached for its API, and met the stub. */
  public long apiCalls() {
    return enclosure == null ? 0 : enclosure.calls();
  }

  /** What the provider said, without the secrets that it was configured with. */
  public String conceal(String text) {
    return configuration == null ? text : configuration.conceal(text);
  }

  /** Starts the provider unless it runs, so that the start does not count towards a timeout. */
  public void ensureRunning() throws ProviderFailure {
    if (connection == null) {
      connect();
    }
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
    PlanRequest request =
        PlanRequest.newBuilder()
            .setResource(resource)
            .setPriorState(encode(block, prior))
            .setProposedState(encode(block, proposed))
            .setConfig(encode(block, config))
            .build();
    try {
      PlanResponse response =
          PlanResponse.parseFrom(call(introduction.protocol().plan, request.toByteArray()));
      return new PlannedChange(
          // Read back, so that it has the same attributes and empty blocks as the planned state.
          decode(block, request.getPriorState()),
          decode(block, response.getPlannedState()),
          response.getRequiresReplaceList().stream().map(ProviderClient::path).toList(),
          diagnostics(response.getDiagnosticsList()),
          response.getLegacyTypeSystem());
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  /** What the provider's validators say about a configuration. */
  public List<Diagnostic> validate(String resource, Value config) throws ProviderFailure {
    ValidateRequest request =
        ValidateRequest.newBuilder()
            .setResource(resource)
            .setConfig(encode(block(resource), config))
            .setCapabilities(ValidateRequest.Capabilities.newBuilder().setWriteOnlyAllowed(true))
            .build();
    try {
      byte[] response = call(introduction.protocol().validate, request.toByteArray());
      return diagnostics(ValidateResponse.parseFrom(response).getDiagnosticsList());
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  /** A stored state, given as Terraform's JSON, in the layout of the provider's current schema. */
  public Value upgradeState(String resource, long version, String json) throws ProviderFailure {
    UpgradeRequest request =
        UpgradeRequest.newBuilder()
            .setResource(resource)
            .setVersion(version)
            .setState(UpgradeRequest.RawState.newBuilder().setJson(json))
            .build();
    try {
      UpgradeResponse response =
          UpgradeResponse.parseFrom(call(introduction.protocol().upgrade, request.toByteArray()));
      for (Diagnostic diagnostic : diagnostics(response.getDiagnosticsList())) {
        if (diagnostic.isError()) {
          // The detail may quote the state, and so a secret.
          throw new ProviderFailure(
              Kind.BAD_ANSWER, "refused the state: " + ProviderText.excerpt(diagnostic.summary()));
        }
      }
      return decode(block(resource), response.getState());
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

  private byte[] call(String method, byte[] request) throws ProviderFailure {
    Connection running = connection == null ? connect() : connection;
    // A muxed provider loads its schemas at its first call, so that call gets extra time.
    Duration limit = fresh ? timeouts.call().plus(introduction.took()) : timeouts.call();
    fresh = false;
    try {
      return running.call(method, request, limit);
    } catch (ProviderFailure e) {
      if (e.kind() != Kind.BAD_ANSWER) {
        disconnect();
      }
      throw e;
    }
  }

  private Connection connect() throws ProviderFailure {
    if (configuration != null && enclosure == null) {
      enclosure = Enclosure.open(configuration);
    }
    Connection opened =
        enclosure == null ? Connection.open(binary, timeouts) : enclosure.connect(binary, timeouts);
    connection = opened;
    fresh = !introduction.mustRepeat();
    try {
      if (introduction.mustRepeat()) {
        opened.call(introduction.protocol().getSchema, EMPTY, timeouts.schema());
      }
      if (configuration != null) {
        configure(opened, configuration.settings());
      }
      return opened;
    } catch (ProviderFailure | RuntimeException e) {
      disconnect();
      throw e;
    }
  }

  private void configure(Connection to, Value settings) throws ProviderFailure {
    ConfigureRequest request =
        ConfigureRequest.newBuilder()
            .setTerraformVersion(TERRAFORM_VERSION)
            .setConfig(encode(schema().provider(), settings))
            .build();
    Duration limit = timeouts.start().plus(introduction.took());
    try {
      byte[] response = to.call(introduction.protocol().configure, request.toByteArray(), limit);
      for (Diagnostic said :
          diagnostics(ConfigureResponse.parseFrom(response).getDiagnosticsList())) {
        if (said.isError()) {
          throw new ProviderFailure(
              Kind.BAD_ANSWER,
              "refused its settings: " + ProviderText.excerpt(conceal(said.text())));
        }
      }
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  private static DynamicValue encode(Block block, Value value) {
    return DynamicValue.newBuilder()
        .setMsgpack(ByteString.copyFrom(ValueWriter.write(block, value)))
        .build();
  }

  private static Value decode(Block block, DynamicValue value) throws IOException {
    if (value.getMsgpack().isEmpty() && !value.getJson().isEmpty()) {
      throw new IOException("a value is in JSON, where MessagePack is expected");
    }
    return ValueReader.read(block, value.getMsgpack().toByteArray());
  }

  private static List<Diagnostic> diagnostics(List<Problem> problems) {
    return problems.stream()
        .map(
            problem ->
                new Diagnostic(
                    problem.getSeverity() != Problem.Severity.WARNING,
                    problem.getSummary(),
                    problem.getDetail(),
                    path(problem.getAttribute())))
        .toList();
  }

  private static AttributePath path(ValuePath path) {
    return new AttributePath(path.getStepsList().stream().map(ProviderClient::step).toList());
  }

  private static AttributePath.Segment step(ValuePath.Step step) {
    return switch (step.getSelectorCase()) {
      case NAME -> new AttributePath.Name(step.getName());
      case KEY -> new AttributePath.Key(step.getKey());
      case INDEX, SELECTOR_NOT_SET -> new AttributePath.Index(step.getIndex());
    };
  }

  private static ProviderFailure unreadable(IOException cause) {
    return new ProviderFailure(
        Kind.BAD_ANSWER,
        "sent an unreadable answer: " + ProviderText.excerpt(String.valueOf(cause.getMessage())));
  }

  /** Ends the provider's process. */
  @Override
  public void close() {
    disconnect();
    if (enclosure != null) {
      enclosure.close();
      enclosure = null;
    }
  }

  private void disconnect() {
    if (connection != null) {
      connection.close();
      connection = null;
    }
  }
}
