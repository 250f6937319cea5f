package dev.overbridge.relay.rpc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.overbridge.plugin.Transport;
import dev.overbridge.relay.wire.PulumiWire.Callback;
import dev.overbridge.relay.wire.PulumiWire.LogCall;
import io.grpc.Attributes;
import io.grpc.CallOptions;
import io.grpc.ClientCall;
import io.grpc.HandlerRegistry;
import io.grpc.Metadata;
import io.grpc.MethodDescriptor.MethodType;
import io.grpc.Server;
import io.grpc.ServerCall;
import io.grpc.ServerMethodDefinition;
import io.grpc.ServerTransportFilter;
import io.grpc.Status;
import io.grpc.netty.shaded.io.grpc.netty.NettyServerBuilder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A method's name says how the relay treats it, and then what the server behind it does. */
@Timeout(120)
class RelayServerTest {
  private static final Metadata.Key<byte[]> NOTE =
      Metadata.Key.of("note-bin", Metadata.BINARY_BYTE_MARSHALLER);

  private final CountDownLatch heard = new CountDownLatch(1);
  private final CountDownLatch cancelled = new CountDownLatch(1);
  private final CountDownLatch left = new CountDownLatch(1);
  private final Server backend;
  private final Peer behind;
  private final RelayServer relay;
  private final Peer front;

  RelayServerTest() throws IOException {
    backend =
        NettyServerBuilder.forAddress(Peer.address(0))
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
            if (method.startsWith("broken/")) {
              return exchange -> {
                throw new IllegalArgumentException("CANARY");
              };
            }
            if (method.startsWith("streamed/")) {
              return exchange ->
                  exchange.forwardStream(
                      LogCall.newBuilder().setMessage("abc").build(),
                      reply -> new byte[] {(byte) reply.length});
            }
            return method.startsWith("handled/") ? Exchange::forward : null;
          }
        };
    relay = new RelayServer(port -> route);
    front = new Peer(relay.port());
  }

  @AfterEach
  void stop() {
    front.close();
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
          call.sendHeaders(note(Objects.requireNonNull(headers.get(NOTE))));
          messages.forEach(call::sendMessage);
          call.close(Status.OK, note(new byte[] {2}));
        }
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
    final List<byte[]> messages = new CopyOnWriteArrayList<>();
    final CompletableFuture<Status> status = new CompletableFuture<>();
    Metadata headers = new Metadata();
    Metadata trailers = new Metadata();

    Call(String method, List<byte[]> requests) {
      call =
          front
              .channel()
              .newCall(Transport.method(MethodType.UNKNOWN, method), CallOptions.DEFAULT);
      call.start(this, note(new byte[] {1}));
      call.request(Integer.MAX_VALUE);
      requests.forEach(call::sendMessage);
      call.halfClose();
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
    while (call.messages.size() < 2) {
      Thread.sleep(10);
    }
    assertThat(call.messages).containsExactly(new byte[] {5}, new byte[] {7});

    call.call.cancel("enough", null);
    cancelled.await();
  }

  @Test
  void leavesTheServerWithItsLastClientAndReturnsForTheNext() throws InterruptedException {
    assertThat(new Call("passed/Echo", List.of(bytes(1))).status.join().isOk()).isTrue();

    front.hangUp();
    left.await();

    assertThat(new Call("passed/Echo", List.of(bytes(1))).status.join().isOk()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"passed", "handled"})
  void aLargeMessageKeepsItsBytesHeadersAndTrailers(String way) {
    byte[] message = bytes(9 << 20);
    Call call = new Call(way + "/Echo", List.of(message));

    assertThat(call.status.join().isOk()).isTrue();
    assertThat(call.messages.get(0)).isEqualTo(message);
    assertThat(call.headers.get(NOTE)).containsExactly(1);
    assertThat(call.trailers.get(NOTE)).containsExactly(2);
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
  @ValueSource(strings = {"passed", "handled"})
  void anErrorKeepsItsLargeTrailers(String way) {
    byte[] state = bytes(300_000);
    Call call = new Call(way + "/Fail", List.of(state));

    assertThat(call.status.join().getCode()).isEqualTo(Status.Code.UNKNOWN);
    assertThat(call.status.join().getDescription()).isEqualTo("half made: ü%");
    assertThat(call.trailers.get(NOTE)).isEqualTo(state);
  }

  @ParameterizedTest
  @ValueSource(strings = {"passed", "handled"})
  void aMethodThatThePluginLacksIsUnimplemented(String way) {
    assertThat(new Call(way + "/Absent", List.of(bytes(1))).status.join().getCode())
        .isEqualTo(Status.Code.UNIMPLEMENTED);
  }

  @ParameterizedTest
  @ValueSource(strings = {"passed", "handled"})
  void cancellingReachesThePlugin(String way) throws InterruptedException {
    Call call = new Call(way + "/Wait", List.of(bytes(1)));
    heard.await();
    assertThat(cancelled.getCount()).isOne();

    call.call.cancel("enough", null);

    cancelled.await();
  }

  @Test
  void aFaultIsAnsweredWithoutItsMessage() {
    assertThatThrownBy(() -> front.call("broken/Echo", Callback.getDefaultInstance()))
        .hasMessageContaining("IllegalArgumentException")
        .hasMessageNotContaining("CANARY");
  }
}
