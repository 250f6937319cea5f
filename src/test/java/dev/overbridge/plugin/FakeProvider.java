package dev.overbridge.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.overbridge.plugin.FakeResources.Outcome;
import dev.overbridge.terraform.Attribute;
import dev.overbridge.terraform.Block;
import dev.overbridge.terraform.CtyTypes;
import dev.overbridge.terraform.NestedBlock;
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

  private FakeProvider(int version, Path log) {
    this.version = version;
    this.log = log;
  }

  /** Writes a program that is the fake provider, on a {@code unix} socket or a {@code tcp} port. */
  public static Path install(Path folder, int version, String network) throws IOException {
    return script(
        folder,
        // As a real plugin does, it ignores Ctrl-C.
        "trap '' INT\nexec '%s' -XX:TieredStopAtLevel=1 -XX:-UsePerfData -cp '%s' %s %d %s '%s'"
            .formatted(
                java(),
                classPath(),
                FakeProvider.class.getName(),
                version,
                network,
                folder.resolve("fake.log")));
  }

  /** Writes a shell script where a provider would be. */
  public static Path script(Path folder, String body) throws IOException {
    Path script = folder.resolve("terraform-provider-fake");
    Files.writeString(script, "#!/bin/sh\n" + body + "\n");
    return Files.setPosixFilePermissions(script, PosixFilePermissions.fromString("rwx------"));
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
      reply.onNext(answer(method, new Message(request)).build());
      reply.onCompleted();
    } catch (IOException | InterruptedException | RuntimeException e) {
      reply.onError(Status.UNKNOWN.withDescription(e.getMessage()).asException());
    }
  }

  private Message.Builder answer(String method, Message request) throws IOException {
    String name = method.replace("tfplugin" + version + ".Provider/", "");
    if (name.equals(version == 5 ? "GetSchema" : "GetProviderSchema")) {
      schemaWasSent = true;
      return schemas();
    } else if (!schemaWasSent) {
      throw new IOException("the schema call must come first");
    } else if (name.equals(
        version == 5 ? "ValidateResourceTypeConfig" : "ValidateResourceConfig")) {
      Message.Builder response = new Message.Builder();
      FakeResources.validate(request.string(1), value(request, 2))
          .forEach(error -> response.message(1, error(error)));
      return response;
    } else if (name.equals("PlanResourceChange")) {
      return plan(request);
    }
    throw new IOException("no method " + method);
  }

  private Value value(Message request, int field) throws IOException {
    return ValueReader.read(
        FakeResources.schemas(version).get(request.string(1)), request.message(field).bytes(1));
  }

  private Message.Builder plan(Message request) throws IOException {
    String resource = request.string(1);
    Outcome outcome =
        FakeResources.plan(resource, value(request, 2), value(request, 3), value(request, 4));
    byte[] planned =
        ValueWriter.write(FakeResources.schemas(version).get(resource), outcome.planned);
    Message.Builder response =
        new Message.Builder().message(1, new Message.Builder().bytes(1, planned));
    for (String dotted : outcome.replacing) {
      Message.Builder path = new Message.Builder();
      for (String step : dotted.split("\\.", -1)) {
        Message.Builder part = new Message.Builder();
        path.message(
            1, step.matches("\\d+") ? part.integer(3, Long.parseLong(step)) : part.string(1, step));
      }
      response.message(2, path);
    }
    outcome.errors.forEach(error -> response.message(4, error(error)));
    return response.integer(5, resource.equals("fake_legacy") ? 1 : 0);
  }

  private static Message.Builder error(String summary) {
    return new Message.Builder().integer(1, 1).string(2, summary);
  }

  private Message.Builder schemas() {
    Message.Builder response = new Message.Builder();
    FakeResources.schemas(version)
        .forEach(
            (name, block) -> {
              Message.Builder schema = new Message.Builder().integer(1, 3).message(2, block(block));
              response.message(2, new Message.Builder().string(1, name).message(2, schema));
            });
    return response;
  }

  private Message.Builder block(Block block) {
    Message.Builder message = attributes(2, block);
    block
        .blocks()
        .forEach(
            (name, nested) ->
                message.message(
                    3,
                    nesting(new Message.Builder().string(1, name), nested)
                        .message(2, block(nested.block()))));
    return message;
  }

  private static Message.Builder nesting(Message.Builder message, NestedBlock nested) {
    int mode = List.of("SINGLE", "LIST", "SET", "MAP", "GROUP").indexOf(nested.nesting().name());
    return message.integer(3, mode + 1).integer(4, nested.minItems()).integer(5, nested.maxItems());
  }

  private Message.Builder attributes(int field, Block block) {
    Message.Builder message = new Message.Builder();
    for (Map.Entry<String, Attribute> entry : block.attributes().entrySet()) {
      Attribute attribute = entry.getValue();
      Message.Builder encoded =
          new Message.Builder()
              .string(1, entry.getKey())
              .bytes(3, attribute.description().getBytes(UTF_8))
              .integer(4, attribute.required() ? 1 : 0)
              .integer(5, attribute.optional() ? 1 : 0)
              .integer(6, attribute.computed() ? 1 : 0)
              .integer(7, attribute.sensitive() ? 1 : 0)
              .integer(version == 5 ? 10 : 11, attribute.writeOnly() ? 1 : 0);
      NestedBlock nested = attribute.nested();
      message.message(
          field,
          nested == null
              ? encoded.bytes(2, CtyTypes.toJson(attribute.type()))
              : encoded.message(10, nesting(attributes(1, nested.block()), nested)));
    }
    return message;
  }
}
