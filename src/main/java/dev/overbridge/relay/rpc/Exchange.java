package dev.overbridge.relay.rpc;

import com.google.protobuf.MessageLite;
import com.google.protobuf.Parser;
import dev.overbridge.plugin.Transport;
import io.grpc.CallOptions;
import io.grpc.Channel;
import io.grpc.ClientInterceptors;
import io.grpc.Metadata;
import io.grpc.MethodDescriptor;
import io.grpc.MethodDescriptor.MethodType;
import io.grpc.ServerCall;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import io.grpc.stub.ClientCalls;
import io.grpc.stub.MetadataUtils;
import java.util.Iterator;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.UnaryOperator;

/** A call that a handler answers, as a rule by passing it on. */
public final class Exchange {
  private static final byte[] STREAMED = new byte[0];

  private final ServerCall<byte[], byte[]> caller;
  private final Metadata headers;
  private final byte[] request;
  private final Route route;
  private final AtomicReference<Metadata> replyHeaders = new AtomicReference<>();
  private final AtomicReference<Metadata> trailers = new AtomicReference<>();
  private boolean hasAnswered;

  Exchange(ServerCall<byte[], byte[]> caller, Metadata headers, byte[] request, Route route) {
    this.caller = caller;
    this.headers = headers;
    this.request = request;
    this.route = route;
  }

  public <T> T request(Parser<T> parser) {
    return Messages.parse(parser, request);
  }

  /** Adds a header to those with which the call is passed on. */
  public void addHeader(String name, String value) {
    headers.put(Metadata.Key.of(name, Metadata.ASCII_STRING_MARSHALLER), value);
  }

  /** Passes the call on. If the peer fails, this throws, and the caller gets the peer's error. */
  public byte[] forward() {
    return forward(request);
  }

  /** Passes another request on in its place. */
  public byte[] forward(MessageLite amended) {
    return forward(amended.toByteArray());
  }

  /**
   * Passes on a call that is answered with a stream, and hands each answer back as {@code edit}
   * makes it. It ends with the stream, or when the caller cancels. The handler returns its result.
   */
  public byte[] forwardStream(MessageLite amended, UnaryOperator<byte[]> edit) {
    Iterator<byte[]> replies =
        ClientCalls.blockingServerStreamingCall(
            channel(),
            method(MethodType.SERVER_STREAMING),
            CallOptions.DEFAULT,
            amended.toByteArray());
    while (replies.hasNext()) {
      send(edit.apply(replies.next()));
    }
    return STREAMED;
  }

  private byte[] forward(byte[] message) {
    return ClientCalls.blockingUnaryCall(
        channel(), method(MethodType.UNARY), CallOptions.DEFAULT, message);
  }

  private Channel channel() {
    return ClientInterceptors.intercept(
        route.peer().channel(),
        MetadataUtils.newAttachHeadersInterceptor(headers),
        MetadataUtils.newCaptureMetadataInterceptor(replyHeaders, trailers));
  }

  private MethodDescriptor<byte[], byte[]> method(MethodType type) {
    return Transport.method(type, caller.getMethodDescriptor().getFullMethodName());
  }

  private void send(byte[] reply) {
    if (!hasAnswered) {
      hasAnswered = true;
      caller.sendHeaders(Objects.requireNonNullElseGet(replyHeaders.get(), Metadata::new));
    }
    caller.sendMessage(reply);
  }

  void answerBy(Route.Handler handler) {
    try {
      byte[] reply = handler.answer(this);
      if (reply != STREAMED) {
        send(reply);
      }
      caller.close(Status.OK, Objects.requireNonNullElseGet(trailers.get(), Metadata::new));
    } catch (StatusRuntimeException e) {
      Metadata sent = replyHeaders.get();
      if (sent != null && !hasAnswered) {
        caller.sendHeaders(sent);
      }
      caller.close(e.getStatus(), Objects.requireNonNullElseGet(e.getTrailers(), Metadata::new));
    } catch (RuntimeException | Error e) {
      // Its message may hold a secret. Unanswered, the engine would wait for ever.
      String fault =
          "Overbridge failed with "
              + e.getClass().getSimpleName()
              + " at "
              + (e.getStackTrace().length == 0 ? "an unknown place" : e.getStackTrace()[0])
              + ". That is a fault of its own: please report it.";
      caller.close(Status.INTERNAL.withDescription(fault), new Metadata());
    }
  }
}
