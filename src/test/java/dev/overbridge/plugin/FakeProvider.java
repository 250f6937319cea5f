package dev.overbridge.plugin;

import com.google.protobuf.ByteString;
import com.google.protobuf.MessageLite;
import dev.overbridge.plugin.FakeResources.Outcome;
import dev.overbridge.plugin.wire.TerraformWire.ConfigureRequest;
import dev.overbridge.plugin.wire.TerraformWire.ConfigureResponse;
import dev.overbridge.plugin.wire.TerraformWire.DynamicValue;
import dev.overbridge.plugin.wire.TerraformWire.IdentitiesResponse;
import dev.overbridge.plugin.wire.TerraformWire.NestingMode;
import dev.overbridge.plugin.wire.TerraformWire.PlanRequest;
import dev.overbridge.plugin.wire.TerraformWire.PlanResponse;
import dev.overbridge.plugin.wire.TerraformWire.Problem;
import dev.overbridge.plugin.wire.TerraformWire.Schema;
import dev.overbridge.plugin.wire.TerraformWire.SchemaAttribute;
import dev.overbridge.plugin.wire.TerraformWire.SchemaBlock;
import dev.overbridge.plugin.wire.TerraformWire.SchemaResponse;
import dev.overbridge.plugin.wire.TerraformWire.ValidateRequest;
import dev.overbridge.plugin.wire.TerraformWire.ValidateResponse;
import dev.overbridge.plugin.wire.TerraformWire.ValuePath;
import dev.overbridge.plugin.wire.TerraformWire.Version5Attribute;
import dev.overbridge.terraform.Attribute;
import dev.overbridge.terraform.Block;
import dev.overbridge.terraform.CtyTypes;
import dev.overbridge.terraform.NestedBlock;
import dev.overbridge.terraform.Nesting;
import io.grpc.HandlerRegistry;
import io.grpc.MethodDescriptor;
import io.grpc.Server;
import io.grpc.ServerMethodDefinition;
import io.grpc.Status;
import io.grpc.netty.shaded.io.grpc.netty.NettyServerBuilder;
import io.grpc.netty.shaded.io.netty.channel.ChannelOption;
import io.grpc.netty.shaded.io.netty.channel.MultiThreadIoEventLoopGroup;
import io.grpc.netty.shaded.io.netty.channel.nio.NioIoHandler;
import io.grpc.netty.shaded.io.netty.channel.socket.nio.NioServerDomainSocketChannel;
import io.grpc.stub.ServerCalls;
import io.grpc.stub.StreamObserver;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnixDomainSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * A Terraform provider for tests, run as a process of its own. It serves {@link FakeResources}, and
 * logs its process, its environment and every call.
 */
public final class FakeProvider extends HandlerRegistry {
  private static final MethodDescriptor.Marshaller<byte[]> BYTES =
      new MethodDescriptor.Marshaller<>() {
        @Override
        public InputStream stream(byte[] value) {
          return new ByteArrayInputStream(value);
        }

        @Override
        public byte[] parse(InputStream stream) {
          try {
            return stream.readAllBytes();
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        }
      };

  private final int version;
  private final Path log;
  private final CountDownLatch ready = new CountDownLatch(1);
  private volatile boolean schemaWasSent;

  private @Nullable FakeCloud cloud;

  private FakeProvider(int version, Path log) {
    this.version = version;
    this.log = log;
  }

  /** Writes a program that is the fake provider, on a {@code unix} socket or a {@code tcp} port. */
  public static Path install(Path folder, int version, String network) throws IOException {
    return install(folder, version, network, "");
  }

  /** Writes a program that serves {@link FakeCloud}. The port is the test's own, or 0 for none. */
  public static Path installCloud(Path folder, int port) throws IOException {
    return install(folder, 6, "unix", String.valueOf(port));
  }

  private static Path install(Path folder, int version, String network, String port)
      throws IOException {
    return script(
        folder,
        // As a real plugin does, it ignores Ctrl-C.
        "trap '' INT\nexec '%s' -XX:TieredStopAtLevel=1 -XX:-UsePerfData -cp '%s' %s %d %s '%s' %s"
            .formatted(
                java(),
                classPath(),
                FakeProvider.class.getName(),
                version,
                network,
                folder.resolve("fake.log"),
                port));
  }

  /** Writes a shell script where a provider would be. */
  public static Path script(Path folder, String body) throws IOException {
    Path script = folder.resolve("terraform-provider-fake");
    Files.writeString(script, "#!/bin/sh\n" + body + "\n");
    return Files.setPosixFilePermissions(script, PosixFilePermissions.fromString("rwx------"));
  }

  /** Overbridge's command, for a shell. */
  public static String overbridge() {
    return "'%s' -XX:TieredStopAtLevel=1 -cp '%s' dev.overbridge.cli.Main"
        .formatted(java(), classPath());
  }

  public static String java() {
    return Path.of(System.getProperty("java.home"), "bin", "java").toString();
  }

  /** This JVM's class path, made to work from any directory. */
  public static String classPath() {
    List<String> entries = List.of(System.getProperty("java.class.path").split(":", -1));
    return String.join(
        ":", entries.stream().map(entry -> Path.of(entry).toAbsolutePath().toString()).toList());
  }

  /**
   * What the provider in a folder has logged as {@code pid}, {@code home}, {@code env} or {@code
   * call}.
   */
  public static List<String> logged(Path folder, String key) throws IOException {
    Path log = folder.resolve("fake.log");
    return (Files.exists(log) ? Files.readAllLines(log) : List.<String>of())
        .stream()
            .filter(line -> line.startsWith(key + " "))
            .map(line -> line.substring(key.length() + 1))
            .toList();
  }

  /** What is still {@link #inUse} once killed processes have had time to die. */
  public static List<String> leftBehind(Path folder) throws IOException {
    long start = System.nanoTime();
    // Well short of the minute for which the tests' scripts sleep.
    while (!inUse(folder).isEmpty() && System.nanoTime() - start < TimeUnit.SECONDS.toNanos(20)) {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(50));
    }
    return inUse(folder);
  }

  /** The provider's processes that still run, and its scratch directories that still exist. */
  public static List<String> inUse(Path folder) throws IOException {
    List<String> left = new ArrayList<>(logged(folder, "pid"));
    left.removeIf(pid -> !isRunning(Long.parseLong(pid)));
    logged(folder, "home").stream().filter(h -> Files.exists(Path.of(h))).forEach(left::add);
    return left;
  }

  /** A killed process that nobody has reaped yet still exists, but has no command. */
  private static boolean isRunning(long pid) {
    return ProcessHandle.of(pid).flatMap(process -> process.info().command()).isPresent();
  }

  public static void main(String[] args) throws Exception {
    FakeProvider provider = new FakeProvider(Integer.parseInt(args[0]), Path.of(args[2]));
    provider.log("pid", String.valueOf(ProcessHandle.current().pid()));
    provider.log("home", System.getenv("HOME"));
    System.getenv().forEach((name, value) -> provider.log("env", name + "=" + value));
    if (args.length > 3) {
      provider.cloud = new FakeCloud(Integer.parseInt(args[3]), provider::log);
    }
    Path socket = Path.of(System.getenv("PLUGIN_UNIX_SOCKET_DIR"), "plugin4294967295");
    boolean unix = args[1].equals("unix");
    var events = new MultiThreadIoEventLoopGroup(1, NioIoHandler.newFactory());
    NettyServerBuilder builder =
        unix
            ? NettyServerBuilder.forAddress(UnixDomainSocketAddress.of(socket))
                .channelType(NioServerDomainSocketChannel.class)
                .bossEventLoopGroup(events)
                .workerEventLoopGroup(events)
                .withChildOption(ChannelOption.SO_KEEPALIVE, null)
            : NettyServerBuilder.forAddress(
                new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
    Server server = builder.fallbackHandlerRegistry(provider).build().start();
    Object address = unix ? socket : "127.0.0.1:" + server.getPort();
    System.out.println("1|" + args[0] + "|" + args[1] + "|" + address + "|grpc||extra");
    // More than a pipe holds, so a host that does not read these never gets an answer.
    System.out.println("chatter\n".repeat(20_000));
    System.err.println("chatter\n".repeat(20_000));
    provider.ready.countDown();
    server.awaitTermination();
  }

  private synchronized void log(String key, String value) {
    try {
      Files.writeString(
          log, key + " " + value + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public ServerMethodDefinition<?, ?> lookupMethod(String name, String authority) {
    log("call", name);
    return ServerMethodDefinition.create(
        MethodDescriptor.newBuilder(BYTES, BYTES)
            .setType(MethodDescriptor.MethodType.UNARY)
            .setFullMethodName(name)
            .build(),
        ServerCalls.asyncUnaryCall((request, reply) -> serve(name, request, reply)));
  }

  private void serve(String method, byte[] request, StreamObserver<byte[]> reply) {
    try {
      ready.await();
      reply.onNext(answer(method, request).toByteArray());
      reply.onCompleted();
    } catch (IOException | InterruptedException | RuntimeException e) {
      reply.onError(Status.UNKNOWN.withDescription(e.getMessage()).asException());
    }
  }

  private MessageLite answer(String method, byte[] request) throws IOException {
    String name = method.replace("tfplugin" + version + ".Provider/", "");
    if (name.equals(version == 5 ? "GetSchema" : "GetProviderSchema")) {
      schemaWasSent = true;
      return schemas();
    } else if (!schemaWasSent) {
      throw new IOException("the schema call must come first");
    } else if (name.equals(
        version == 5 ? "ValidateResourceTypeConfig" : "ValidateResourceConfig")) {
      ValidateRequest asked = ValidateRequest.parseFrom(request);
      ValidateResponse.Builder response = ValidateResponse.newBuilder();
      FakeResources.validate(asked.getResource(), value(asked.getResource(), asked.getConfig()))
          .forEach(error -> response.addDiagnostics(error(error)));
      return response.build();
    } else if (cloud != null && name.equals("ConfigureProvider")) {
      byte[] sent = ConfigureRequest.parseFrom(request).getConfig().getMsgpack().toByteArray();
      List<String> errors = cloud.configure(ValueReader.read(FakeCloud.SETTINGS, sent));
      return ConfigureResponse.newBuilder()
          .addAllDiagnostics(errors.stream().map(FakeProvider::error).toList())
          .build();
    } else if (cloud != null && name.equals("GetResourceIdentitySchemas")) {
      IdentitiesResponse.Identity.Builder identity =
          IdentitiesResponse.Identity.newBuilder()
              .addParts(IdentitiesResponse.Part.newBuilder().setName("account"))
              .addParts(IdentitiesResponse.Part.newBuilder().setName("name").setRequired(true));
      return IdentitiesResponse.newBuilder().putResources("cloud_server", identity.build()).build();
    } else if (name.equals("PlanResourceChange")) {
      return plan(PlanRequest.parseFrom(request));
    }
    throw new IOException("no method " + method);
  }

  private Map<String, Block> resources() {
    return cloud == null ? FakeResources.schemas(version) : FakeCloud.RESOURCES;
  }

  private Value value(String resource, DynamicValue sent) throws IOException {
    return ValueReader.read(resources().get(resource), sent.getMsgpack().toByteArray());
  }

  private PlanResponse plan(PlanRequest request) throws IOException {
    String resource = request.getResource();
    Value prior = value(resource, request.getPriorState());
    Value proposed = value(resource, request.getProposedState());
    Outcome outcome =
        cloud != null
            ? cloud.plan(resource, prior, proposed)
            : FakeResources.plan(resource, prior, proposed, value(resource, request.getConfig()));
    byte[] planned = ValueWriter.write(resources().get(resource), outcome.planned);
    PlanResponse.Builder response =
        PlanResponse.newBuilder()
            .setPlannedState(DynamicValue.newBuilder().setMsgpack(ByteString.copyFrom(planned)));
    for (String dotted : outcome.replacing) {
      ValuePath.Builder path = ValuePath.newBuilder();
      for (String step : dotted.split("\\.", -1)) {
        ValuePath.Step.Builder part = ValuePath.Step.newBuilder();
        path.addSteps(
            step.matches("\\d+") ? part.setIndex(Long.parseLong(step)) : part.setName(step));
      }
      response.addRequiresReplace(path);
    }
    outcome.errors.forEach(error -> response.addDiagnostics(error(error)));
    return response.setLegacyTypeSystem(resource.equals("fake_legacy")).build();
  }

  private static Problem error(String summary) {
    return Problem.newBuilder().setSeverity(Problem.Severity.ERROR).setSummary(summary).build();
  }

  private SchemaResponse schemas() {
    SchemaResponse.Builder response = SchemaResponse.newBuilder();
    if (cloud != null) {
      response.setProvider(Schema.newBuilder().setBlock(block(FakeCloud.SETTINGS)));
    }
    resources()
        .forEach(
            (name, block) ->
                response.putResources(
                    name, Schema.newBuilder().setVersion(3).setBlock(block(block)).build()));
    return response.build();
  }

  private SchemaBlock.Builder block(Block block) {
    SchemaBlock.Builder message = SchemaBlock.newBuilder().addAllAttributes(attributes(block));
    block
        .blocks()
        .forEach(
            (name, nested) ->
                message.addBlocks(
                    SchemaBlock.Child.newBuilder()
                        .setName(name)
                        .setBlock(block(nested.block()))
                        .setNesting(mode(nested.nesting()))
                        .setMinItems(nested.minItems())
                        .setMaxItems(nested.maxItems())));
    return message;
  }

  private List<ByteString> attributes(Block block) {
    List<ByteString> attributes = new ArrayList<>();
    for (Map.Entry<String, Attribute> entry : block.attributes().entrySet()) {
      Attribute attribute = entry.getValue();
      SchemaAttribute.Builder encoded =
          SchemaAttribute.newBuilder()
              .setName(entry.getKey())
              .setDescription(ByteString.copyFromUtf8(attribute.description()))
              .setRequired(attribute.required())
              .setOptional(attribute.optional())
              .setComputed(attribute.computed())
              .setSensitive(attribute.flags().contains(Attribute.Flag.SENSITIVE))
              .setWriteOnly(version == 6 && attribute.writeOnly());
      NestedBlock nested = attribute.nested();
      if (nested == null) {
        encoded.setType(ByteString.copyFrom(CtyTypes.toJson(attribute.type())));
      } else {
        encoded.setNestedType(
            SchemaAttribute.NestedType.newBuilder()
                .addAllAttributes(attributes(nested.block()))
                .setNesting(mode(nested.nesting()))
                .setMinItems(nested.minItems())
                .setMaxItems(nested.maxItems()));
      }
      Version5Attribute older =
          Version5Attribute.newBuilder()
              .setWriteOnly(version == 5 && attribute.writeOnly())
              .build();
      attributes.add(encoded.build().toByteString().concat(older.toByteString()));
    }
    return attributes;
  }

  private static NestingMode mode(Nesting nesting) {
    return switch (nesting) {
      case SINGLE -> NestingMode.SINGLE;
      case LIST -> NestingMode.LIST;
      case SET -> NestingMode.SET;
      case MAP -> NestingMode.MAP;
      case GROUP -> NestingMode.GROUP;
    };
  }
}
