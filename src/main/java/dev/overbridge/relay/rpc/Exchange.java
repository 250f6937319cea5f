package dev.overbridge.relay.rpc;

import com.google.protobuf.MessageLite;
import com.google.protobuf.Parser;
import dev.overbridge.relay.rpc.http2.BrokenStreamException;
import dev.overbridge.relay.rpc.http2.Deadline;
import dev.overbridge.relay.rpc.http2.Headers;
import dev.overbridge.relay.rpc.http2.Stream;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A call that a handler answers, as a rule by passing it on. */
public final class Exchange {
  /** The end of a call, which {@code handler} makes once {@code callee} has answered. */
  record Rest(Stream callee, Route.Handler handler) {}

  private final Caller caller;
  private final Route route;
  private final byte[] request;
  private Headers headers;
  private @Nullable Headers replyHeaders;
  private Headers trailers = Statuses.OK;
  private @Nullable Object parsed;
  private boolean isAnswered;
  private @Nullable Rest rest;

  /** Waits for the request. */
  Exchange(Caller caller, Route route) {
    this.caller = caller;
    this.route = route;
    this.request = MessageReader.require(MessageReader.only(caller.stream()));
    // The handler could not read a compressed answer.
    this.headers = caller.headers().without("grpc-accept-encoding");
  }

  /** Returns the method, as {@code package.Service/Method}. */
  public String method() {
    return caller.method();
  }

  public <T> T request(Parser<T> parser) {
    T message = Messages.parse(parser, request);
    parsed = message;
    return message;
  }

  /** Adds a header to those with which the call is passed on. */
  public void addHeader(String name, String value) {
    headers = headers.with(name.toLowerCase(Locale.ROOT), value);
  }

  /** Passes the call on. If the peer fails, this throws, and the caller gets the peer's error. */
  public byte[] forward() {
    return take(
        route.peer().ask(headers, Deadline.NONE, to -> MessageWriter.write(to, request, true)));
  }

  /** Passes another request on in its place. */
  public byte[] forward(MessageLite amended) {
    return take(route.peer().ask(headers, Deadline.NONE, to -> write(to, amended)));
  }

  @SuppressWarnings("ReferenceEquality") // To compare the two would cost more than to encode one.
  private void write(Stream callee, MessageLite amended) {
    if (amended == parsed) {
      MessageWriter.write(callee, request, true);
    } else {
      MessageWriter.write(callee, amended);
    }
  }

  private byte[] take(Peer.Reply reply) {
    replyHeaders = reply.headers();
    byte[] message = reply.messageOrThrow();
    trailers = reply.trailers();
    return message;
  }

  /**
   * Passes the call on, and its answer back unread, so that a large one is never whole in memory.
   * The handler returns the result, which is empty. It throws as {@link #forward()} does.
   */
  public byte[] passOn() {
    return relay(to -> MessageWriter.write(to, request, true), this::copyAnswer, true);
  }

  /**
   * Does the same, but returns at once, so that no thread waits for the answer.
   *
   * @param amended null for the request as it came
   * @param added more fields. In protobuf, two messages that are joined read as one: lists are
   *     joined, and of a plain value the second counts. So the request is not encoded again.
   * @param check runs once the peer has succeeded, and may still fail the call
   */
  public byte[] passOnLater(@Nullable MessageLite amended, MessageLite added, Runnable check) {
    byte[] first = amended == null ? request : amended.toByteArray();
    Stream callee = send(to -> MessageWriter.write(to, first, added.toByteArray(), true));
    rest =
        new Rest(
            callee,
            exchange -> {
              byte[] reply = receive(callee, this::copyAnswer, true);
              check.run();
              return reply;
            });
    return new byte[0];
  }

  private void copyAnswer(Stream callee) {
    ForwardedCall.copy(callee, caller.stream());
  }

  /**
   * Passes on a call that is answered with a stream, and hands each answer back as {@code edit}
   * makes it. It ends with the stream, or when the caller cancels. The handler returns its result.
   */
  public byte[] forwardStream(MessageLite amended, UnaryOperator<byte[]> edit) {
    return relay(to -> MessageWriter.write(to, amended), from -> editAnswers(from, edit), false);
  }

  private void editAnswers(Stream callee, UnaryOperator<byte[]> edit) {
    MessageReader answers = new MessageReader(callee);
    for (byte[] answer = answers.next(); answer != null; answer = answers.next()) {
      MessageWriter.write(caller.stream(), edit.apply(answer), false);
      caller.stream().flush();
    }
  }

  private byte[] relay(
      Consumer<Stream> writeRequest, Consumer<Stream> passAnswers, boolean hasOneAnswer) {
    Stream callee = send(writeRequest);
    return receive(callee, passAnswers, hasOneAnswer);
  }

  private Stream send(Consumer<Stream> writeRequest) {
    Stream callee = null;
    try {
      callee = route.peer().open(headers, Deadline.NONE);
      writeRequest.accept(callee);
      callee.flush();
      return callee;
    } catch (RuntimeException e) {
      if (callee != null) {
        callee.close();
      }
      throw e instanceof BrokenStreamException broken ? Statuses.of(broken) : e;
    }
  }

  private byte[] receive(Stream callee, Consumer<Stream> passAnswers, boolean hasOneAnswer) {
    try (callee) {
      if (hasOneAnswer) {
        callee.awaitBulk();
      }
      replyHeaders = callee.headers();
      if (replyHeaders != null) {
        caller.begin(replyHeaders);
        passAnswers.accept(callee);
      }
      Statuses.throwIfFailed(callee.trailers());
      trailers = callee.trailers();
      isAnswered = true;
      return new byte[0];
    } catch (BrokenStreamException e) {
      throw Statuses.of(e);
    }
  }

  /** Returns what is left to do, if the handler has not waited for the peer. */
  @Nullable Rest rest() {
    return rest;
  }

  void answerBy(Route.Handler handler) {
    byte[] reply;
    rest = null;
    try {
      reply = handler.answer(this);
    } catch (RuntimeException e) {
      if (replyHeaders != null) {
        caller.begin(replyHeaders);
      }
      throw e;
    }
    if (rest != null) {
      return;
    }
    if (!isAnswered) {
      caller.begin(replyHeaders);
      MessageWriter.write(caller.stream(), reply, false);
    }
    caller.end(trailers);
  }
}
