package dev.overbridge.relay.rpc;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.primitives.Bytes;
import com.google.protobuf.ByteString;
import dev.overbridge.plugin.Transport;
import dev.overbridge.relay.rpc.http2.Deadline;
import dev.overbridge.relay.rpc.http2.Headers;
import dev.overbridge.relay.rpc.http2.Threads;
import dev.overbridge.relay.wire.PulumiWire.Callback;
import dev.overbridge.relay.wire.PulumiWire.CheckCall;
import dev.overbridge.relay.wire.PulumiWire.LogCall;
import io.grpc.Attributes;
import io.grpc.CallOptions;
import io.grpc.ClientCall;
import io.grpc.HandlerRegistry;
import io.grpc.ManagedChannel;
import io.grpc.Metadata;
import io.grpc.MethodDescriptor.MethodType;
import io.grpc.Server;
import io.grpc.ServerCall;
import io.grpc.ServerMethodDefinition;
import io.grpc.ServerTransportFilter;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import io.grpc.netty.shaded.io.grpc.netty.NettyChannelBuilder;
import io.grpc.netty.shaded.io.grpc.netty.NettyServerBuilder;
import java.io.IOException;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A method's name says how the relay treats it, and then what the server behind it does. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class RelayServerTest {
  private static final Metadata.Key<byte[]> NOTE =
      Metadata.Key.of("note-bin", Metadata.BINARY_BYTE_MARSHALLER);

  private static final Callback ADDED = Callback.newBuilder().setToken("a").build();

  /** As much as Go's gRPC takes. */
  private static final int LARGEST_METADATA = 16 << 20;

  /** gRPC's server logs a stack trace for each answer that is cancelled half-way. */
  private static final Logger LOG = Logger.getLogger("io.grpc");

  static {
    LOG.setLevel(Level.OFF);
  }

  private final CountDownLatch heard = new CountDownLatch(1);
  private final CountDownLatch cancelled = new CountDownLatch(1);
  private final CountDownLatch left = new CountDownLatch(1);
  private final BlockingQueue<Runnable> heldAnswers = new LinkedBlockingQueue<>();
  private Server backend;
  private Peer behind;
  private RelayServer relay;
  private ManagedChannel front;

  @BeforeEach
  void start() throws IOException {
    start(NettyServerBuilder.DEFAULT_FLOW_CONTROL_WINDOW, Integer.MAX_VALUE);
  }

  private void start(int window, int mostCalls) throws IOException {
    backend =
        NettyServerBuilder.forAddress(Peer.address(0))
            .flowControlWindow(window)
            .maxConcurrentCallsPerConnection(mostCalls)
            .maxInboundMetadataSize(LARGEST_METADATA)
            .maxInboundMessageSize(Integer.MAX_VALUE)
            .addTransportFilter(
                new ServerTransportFilter() {
                  @Override
                  public void transportTerminated(Attributes transport) {
                    left.countDown();
                  }
                })
            .fallbackHandlerRegistry(
                new HandlerRegistry() {
                  @Override
                  public @Nullable ServerMethodDefinition<?, ?> lookupMethod(
                      String method, @Nullable String authority) {
                    return method.endsWith("/Absent")
                        ? null
                        : ServerMethodDefinition.create(
                            Transport.method(MethodType.UNKNOWN, method),
                            RelayServerTest.this::serve);
                  }
                })
            .build()
            .start();
    behind = new Peer(backend.getPort());
    Route route =
        new Route() {
          @Override
          public Peer peer() {
            return behind;
          }

          @Override
          public @Nullable Handler handler(String method) {
            return switch (method.split("/", 2)[0]) {
              case "handled" -> Exchange::forward;
              case "added" -> exchange -> exchange.passOnLater(null, ADDED, () -> {});
              case "later" ->
                  exchange -> exchange.passOnLater(ADDED, Callback.getDefaultInstance(), () -> {});
              case "unread" -> Exchange::passOn;
              case "streamed" ->
                  exchange ->
                      exchange.forwardStream(
                          LogCall.newBuilder().setMessage("abc").build(),
                          reply -> new byte[] {(byte) reply.length});
              case "amended" -> exchange -> exchange.forward(exchange.request(CheckCall.parser()));
              case "asking" -> exchange -> behind.call("any/Wait", Callback.getDefaultInstance());
              case "broken" -> throwing(new IllegalArgumentException("CANARY"));
              case "refused" ->
                  throwing(
                      Status.FAILED_PRECONDITION
                          .withDescription("no: ü%\nand why")
                          .asRuntimeException(note(bytes(200))));
              case "greedy" -> exchange -> new byte[Integer.MAX_VALUE];
              default -> null;
            };
          }
        };
    relay = new RelayServer(port -> route, "later/Hold");
    front = connect(window);
  }

  private ManagedChannel connect(int window) {
    return NettyChannelBuilder.forAddress(Peer.address(relay.port()))
        .usePlaintext()
        .flowControlWindow(window)
        .maxInboundMessageSize(Integer.MAX_VALUE)
        .maxInboundMetadataSize(LARGEST_METADATA)
        .build();
  }

  private static Route.Handler throwing(RuntimeException failure) {
    return exchange -> {
      throw failure;
    };
  }

  @AfterEach
  void stop() {
    front.shutdownNow();
    relay.close();
    behind.close();
    backend.shutdownNow();
  }

  private ServerCall.Listener<byte[]> serve(ServerCall<byte[], byte[]> call, Metadata headers) {
    String method = call.getMethodDescriptor().getFullMethodName();
    call.request(Integer.MAX_VALUE);
    return new ServerCall.Listener<>() {
      private final List<byte[]> messages = new ArrayList<>();

      @Override
      public void onMessage(byte[] message) {
        messages.add(message);
        if (method.endsWith("/Chat")) {
          if (messages.size() == 1) {
            call.sendHeaders(new Metadata());
          }
          call.sendMessage(message);
        }
      }

      @Override
      public void onHalfClose() {
        heard.countDown();
        if (method.endsWith("/Fail")) {
          call.close(Status.UNKNOWN.withDescription("half made: ü%"), note(messages.get(0)));
        } else if (method.endsWith("/Drip")) {
          call.sendHeaders(new Metadata());
          call.sendMessage(messages.get(0));
          call.sendMessage(bytes(7));
        } else if (method.endsWith("/Echo")) {
          echo();
        } else if (method.endsWith("/Hold")) {
          heldAnswers.add(this::echo);
        } else if (method.endsWith("/Chat")) {
          call.close(Status.OK, new Metadata());
        }
      }

      private void echo() {
        call.sendHeaders(note(Objects.requireNonNullElse(headers.get(NOTE), new byte[0])));
        messages.forEach(call::sendMessage);
        call.close(Status.OK, note(new byte[] {2}));
      }

      @Override
      public void onCancel() {
        cancelled.countDown();
      }
    };
  }

  private static Metadata note(byte[] value) {
    Metadata metadata = new Metadata();
    metadata.put(NOTE, value);
    return metadata;
  }

  private static byte[] bytes(int size) {
    byte[] bytes = new byte[size];
    new Random(size).nextBytes(bytes);
    return bytes;
  }

  private final class Call extends ClientCall.Listener<byte[]> {
    final ClientCall<byte[], byte[]> call;
    final BlockingQueue<byte[]> messages = new LinkedBlockingQueue<>();
    final CompletableFuture<Status> status = new CompletableFuture<>();
    Metadata headers = new Metadata();
    Metadata trailers = new Metadata();

    Call(String method, byte[] note) {
      call = front.newCall(Transport.method(MethodType.UNKNOWN, method), CallOptions.DEFAULT);
      call.start(this, note(note));
      call.request(Integer.MAX_VALUE);
    }

    Call(String method, List<byte[]> requests) {
      this(method, new byte[] {1});
      finish(requests);
    }

    void finish(List<byte[]> requests) {
      requests.forEach(call::sendMessage);
      call.halfClose();
    }

    Status.Code code() {
      return status.join().getCode();
    }

    @Override
    public void onHeaders(Metadata sent) {
      headers = sent;
    }

    @Override
    public void onMessage(byte[] message) {
      messages.add(message);
    }

    @Override
    public void onClose(Status end, Metadata sent) {
      trailers = sent;
      status.complete(end);
    }
  }

  @Test
  void aStreamsAnswersAreEditedAsTheyComeUntilTheCallerCancels() throws InterruptedException {
    Call call = new Call("streamed/Drip", List.of(bytes(1)));
    assertThat(call.messages.take()).containsExactly(5);
    assertThat(call.messages.take()).containsExactly(7);

    call.call.cancel("enough", null);
    cancelled.await();
  }

  @Test
  void leavesTheServerWithItsLastClientAndReturnsForTheNext() throws InterruptedException {
    assertThat(new Call("passed/Echo", List.of(bytes(1))).status.join().isOk()).isTrue();

    front.shutdownNow();
    left.await();
    front = connect(NettyChannelBuilder.DEFAULT_FLOW_CONTROL_WINDOW);

    assertThat(new Call("passed/Echo", List.of(bytes(1))).status.join().isOk()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"passed", "handled", "unread"})
  void aLargeMessageKeepsItsBytesHeadersAndTrailers(String way) {
    byte[] message = bytes(9 << 20);
    Call call = new Call(way + "/Echo", List.of(message));

    assertThat(call.status.join().isOk()).isTrue();
    assertThat(call.messages.peek()).isEqualTo(message);
    assertThat(call.headers.get(NOTE)).containsExactly(1);
    assertThat(call.trailers.get(NOTE)).containsExactly(2);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 16_381, 16_382, 2 << 20})
  void addedFieldsComeAfterTheRequestsOwn(int size) {
    Call call = new Call("added/Echo", List.of(bytes(size)));

    assertThat(call.code()).isEqualTo(Status.Code.OK);
    assertThat(call.messages).containsExactly(Bytes.concat(bytes(size), ADDED.toByteArray()));
  }

  @Test
  void aStreamKeepsItsOrderPastTheWindow() {
    List<byte[]> messages = new ArrayList<>();
    for (int i = 0; i < 200; i++) {
      messages.add(bytes(i * 500));
    }
    Call call = new Call("passed/Echo", messages);

    assertThat(call.status.join().isOk()).isTrue();
    assertThat(call.messages).containsExactlyElementsOf(messages);
  }

  /** That is where a half-made resource's id and state are. */
  @ParameterizedTest
  @ValueSource(strings = {"passed", "handled", "unread"})
  void anErrorKeepsItsLargeTrailers(String way) {
    byte[] state = bytes(11 << 20);
    Call call = new Call(way + "/Fail", List.of(state));

    assertThat(call.status.join().getCode()).isEqualTo(Status.Code.UNKNOWN);
    assertThat(call.status.join().getDescription()).isEqualTo("half made: ü%");
    assertThat(call.trailers.get(NOTE)).isEqualTo(state);
  }

  @ParameterizedTest
  @ValueSource(strings = {"passed", "handled", "unread"})
  void aMethodThatThePluginLacksIsUnimplemented(String way) {
    assertThat(new Call(way + "/Absent", List.of(bytes(1))).status.join().getCode())
        .isEqualTo(Status.Code.UNIMPLEMENTED);
  }

  @ParameterizedTest
  @ValueSource(strings = {"passed", "handled", "unread", "asking"})
  void cancellingReachesThePlugin(String way) throws InterruptedException {
    Call call = new Call(way + "/Wait", List.of(bytes(1)));
    heard.await();
    assertThat(cancelled.getCount()).isOne();

    call.call.cancel("enough", null);

    cancelled.await();
  }

  @ParameterizedTest
  @ValueSource(strings = {"passed", "handled", "unread"})
  void aCallerThatGoesAwayCancelsItsCalls(String way) throws Exception {
    try (Peer caller = new Peer(relay.port())) {
      Threads.start(
          () ->
              assertThatThrownBy(() -> caller.call(way + "/Wait", Callback.getDefaultInstance()))
                  .isNotNull());
      // Another client stays, so it is not the hanging up that cancels.
      assertThat(new Call("passed/Absent", List.of()).code()).isEqualTo(Status.Code.UNIMPLEMENTED);
      heard.await();
    }
    cancelled.await();
  }

  @Test
  void aFaultIsAnsweredWithoutItsMessageAndSparesOtherCalls() throws InterruptedException {
    Call inFlight = new Call("handled/Hold", List.of(bytes(1)));
    Runnable answer = heldAnswers.take();

    Status broken = new Call("broken/Echo", List.of(bytes(1))).status.join();
    Status greedy = new Call("greedy/Echo", List.of(bytes(1))).status.join();
    answer.run();

    assertThat(broken.getDescription())
        .contains("IllegalArgumentException")
        .doesNotContain("CANARY");
    assertThat(greedy.getCode()).isEqualTo(Status.Code.RESOURCE_EXHAUSTED);
    assertThat(greedy.getDescription()).contains("ran out of memory", "-Xmx");
    assertThat(inFlight.code()).isEqualTo(Status.Code.OK);
  }

  @Test
  void aHandlersRefusalKeepsItsCodeTextAndTrailers() {
    Call call = new Call("refused/Echo", List.of(bytes(1)));

    assertThat(call.code()).isEqualTo(Status.Code.FAILED_PRECONDITION);
    assertThat(call.status.join().getDescription()).isEqualTo("no: ü%\nand why");
    assertThat(call.trailers.get(NOTE)).isEqualTo(bytes(200));
  }

  @Test
  void aCallOfItsOwnThrowsThePeersError() {
    Callback request = Callback.newBuilder().setToken("a").build();

    assertThatThrownBy(() -> behind.call("any/Fail", request))
        .isInstanceOfSatisfying(
            StatusRuntimeException.class,
            error -> {
              assertThat(error.getStatus().getCode()).isEqualTo(Status.Code.UNKNOWN);
              assertThat(error.getStatus().getDescription()).isEqualTo("half made: ü%");
              assertThat(error.getTrailers().get(NOTE)).isEqualTo(request.toByteArray());
            });
  }

  @Test
  void aCallOfItsOwnIsCancelledAtItsLimit() throws InterruptedException {
    behind.call("any/Echo", Callback.getDefaultInstance());

    assertThatThrownBy(
            () -> behind.call("any/Wait", Callback.getDefaultInstance(), Duration.ofMillis(200)))
        .hasMessageStartingWith("DEADLINE_EXCEEDED");
    cancelled.await();
  }

  @Test
  void eachMessageOfAStreamIsPassedOnBeforeTheNextIsSent() throws InterruptedException {
    Call call = new Call("passed/Chat", new byte[0]);
    for (int size : new int[] {0, 10, 3 << 20, 1}) {
      call.call.sendMessage(bytes(size));
      assertThat(call.messages.take()).isEqualTo(bytes(size));
    }
    call.finish(List.of());

    assertThat(call.code()).isEqualTo(Status.Code.OK);
  }

  @Test
  void manyBlockedCallsHoldUpNoOther() throws InterruptedException {
    List<Call> calls = new ArrayList<>();
    List<Runnable> answers = new ArrayList<>();
    for (int i = 0; i < 600; i++) {
      calls.add(new Call(i % 3 == 0 ? "passed/Hold" : "handled/Hold", List.of(bytes(i))));
      answers.add(heldAnswers.take());
    }

    assertThat(new Call("handled/Echo", List.of(bytes(1))).code()).isEqualTo(Status.Code.OK);
    Collections.shuffle(answers, new Random(1));
    answers.forEach(Runnable::run);

    for (int i = 0; i < calls.size(); i++) {
      assertThat(calls.get(i).code()).isEqualTo(Status.Code.OK);
      assertThat(calls.get(i).messages).containsExactly(bytes(i));
    }
  }

  @Test
  void aCallerThatDoesNotReadHoldsUpNoOther() throws InterruptedException {
    ClientCall<byte[], byte[]> deaf =
        front.newCall(Transport.method(MethodType.UNKNOWN, "passed/Echo"), CallOptions.DEFAULT);
    deaf.start(new ClientCall.Listener<>() {}, new Metadata());
    deaf.sendMessage(bytes(8 << 20));
    deaf.halfClose();
    heard.await();

    assertThat(new Call("handled/Echo", List.of(bytes(3 << 20))).code()).isEqualTo(Status.Code.OK);
  }

  @ParameterizedTest
  @ValueSource(strings = {"passed", "handled", "unread"})
  void aPluginThatStopsGentlyStillAnswers(String way) throws InterruptedException {
    Call inFlight = new Call(way + "/Hold", List.of(bytes(1)));
    Runnable answer = heldAnswers.take();

    backend.shutdown();
    Status.Code later;
    do {
      later = new Call(way + "/Echo", List.of(bytes(1))).code();
    } while (later == Status.Code.OK);
    answer.run();

    assertThat(later).isEqualTo(Status.Code.UNAVAILABLE);
    assertThat(inFlight.code()).isEqualTo(Status.Code.OK);
    backend.awaitTermination();
  }

  @ParameterizedTest
  @ValueSource(strings = {"passed", "handled", "unread"})
  void aPluginThatDiesFailsItsCalls(String way) throws InterruptedException {
    Call call = new Call(way + "/Wait", List.of(bytes(1)));
    heard.await();

    backend.shutdownNow().awaitTermination();

    assertThat(call.code()).isIn(Status.Code.UNAVAILABLE, Status.Code.CANCELLED);
    assertThat(new Call(way + "/Echo", List.of(bytes(1))).code())
        .isEqualTo(Status.Code.UNAVAILABLE);
  }

  @Test
  void aMessageOverTheLimitIsRefusedBeforeItIsRead() throws InterruptedException {
    Call inFlight = new Call("handled/Hold", List.of(bytes(1)));
    Runnable answer = heldAnswers.take();
    Headers headers = Headers.NONE.with(":path", "/handled/Echo");
    byte[] start = ByteBuffer.allocate(1 << 20).put((byte) 0).putInt((400 << 20) + 1).array();

    try (Peer caller = new Peer(relay.port())) {
      Peer.Reply reply =
          caller.ask(headers, Deadline.NONE, to -> to.write(start, 0, start.length, false));
      assertThatThrownBy(reply::messageOrThrow)
          .hasMessageStartingWith("RESOURCE_EXHAUSTED")
          .hasMessageContainingAll("419430401 bytes", "none over 400 MB");
    }
    answer.run();
    assertThat(inFlight.code()).isEqualTo(Status.Code.OK);
  }

  @Test
  void callsThatWaitLongNeedNoThreadEach() throws InterruptedException {
    List<Call> calls = new ArrayList<>();
    List<Runnable> answers = new ArrayList<>();
    for (int i = 0; i < 1000; i++) {
      calls.add(new Call("later/Hold", List.of(bytes(1))));
    }
    while (answers.size() < calls.size()) {
      answers.add(heldAnswers.take());
    }

    assertThat(Thread.getAllStackTraces().values())
        .filteredOn(stack -> Arrays.toString(stack).contains(Exchange.class.getName()))
        .hasSizeLessThan(10);
    answers.forEach(Runnable::run);
    assertThat(calls).extracting(Call::code).containsOnly(Status.Code.OK);
  }

  @Test
  void aCallThatNoThreadWaitsForStillEndsWithEitherSide() throws InterruptedException {
    Call left = new Call("later/Hold", List.of(bytes(1)));
    Call cut = new Call("later/Hold", List.of(bytes(1)));
    heldAnswers.take();
    heldAnswers.take();

    left.call.cancel("enough", null);
    cancelled.await();
    backend.shutdownNow().awaitTermination();

    assertThat(cut.code()).isIn(Status.Code.UNAVAILABLE, Status.Code.CANCELLED);
  }

  /** On UNAVAILABLE, Pulumi would try again for ten seconds. */
  @Test
  void aCallWithAnEmptyPathGetsTheServersOwnAnswer() {
    try (Peer caller = new Peer(relay.port())) {
      Headers headers =
          Headers.NONE
              .with(":method", "POST")
              .with(":path", "")
              .with("content-type", "application/grpc");
      Peer.Reply reply =
          caller.ask(headers, Deadline.NONE, to -> to.write(new byte[5], 0, 5, true));

      assertThatThrownBy(reply::messageOrThrow)
          .message()
          .doesNotStartWith("UNAVAILABLE")
          .doesNotContain("Overbridge");
    }
  }

  @Test
  void aHandledCallNeedsExactlyOneMessage() {
    assertThat(new Call("handled/Echo", List.of()).status.join().getDescription())
        .contains("no whole message");
    assertThat(new Call("handled/Echo", List.of(bytes(1), bytes(1))).status.join().getDescription())
        .contains("expected one message");
  }

  @Test
  void aClientThatSpeaksSomethingElseIsDroppedAlone() throws Exception {
    Call inFlight = new Call("handled/Hold", List.of(bytes(1)));
    Runnable answer = heldAnswers.take();

    try (Socket stranger = new Socket()) {
      stranger.connect(Peer.address(relay.port()));
      stranger.getOutputStream().write("GET / HTTP/1.1\r\nHost: a\r\n\r\n".getBytes(US_ASCII));
      stranger.getInputStream().readAllBytes();
    }
    answer.run();

    assertThat(inFlight.code()).isEqualTo(Status.Code.OK);
  }

  /** Sizes gather round the edges of frames and windows. {@code -Dseeds} sets how many are run. */
  @ParameterizedTest
  @MethodSource("seeds")
  void anyMixOfCallsArrivesWhole(int seed) throws IOException {
    Random random = new Random(seed);
    stop();
    start(
        new int[] {1000, 65_535, 4 << 20}[seed % 3],
        random.nextBoolean() ? 1 + random.nextInt(5) : Integer.MAX_VALUE);
    List<Runnable> checks = new ArrayList<>();
    for (int i = 0; i < 60; i++) {
      String way = List.of("passed", "handled", "unread", "amended").get(random.nextInt(4));
      List<byte[]> messages = new ArrayList<>();
      for (int count = way.equals("passed") ? random.nextInt(4) : 1; count > 0; count--) {
        ByteString content = ByteString.copyFrom(bytes(size(random)));
        messages.add(CheckCall.newBuilder().setNews(content).build().toByteArray());
      }
      byte[] note = bytes(size(random) % 50_000);
      Call call = new Call(way + "/Echo", note);
      call.finish(messages);
      if (random.nextInt(6) == 0) {
        checks.add(0, () -> call.call.cancel("enough", null));
        continue;
      }
      checks.add(
          () -> {
            assertThat(call.status.join()).matches(Status::isOk);
            assertThat(call.messages).containsExactlyElementsOf(messages);
            assertThat(call.headers.get(NOTE)).isEqualTo(note);
          });
    }
    checks.forEach(Runnable::run);
  }

  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("seeds", 6));
  }

  private static int size(Random random) {
    int[] edges = {0, 0, 96, 127, 16_384, 16_384, 32_768, 65_535, 1 << 18, 1 << 19, 1 << 20};
    return Math.max(0, edges[random.nextInt(edges.length)] + random.nextInt(20) - 14);
  }
}
