package dev.overbridge.relay.rpc;

import dev.overbridge.relay.rpc.http2.BrokenStreamException;
import dev.overbridge.relay.rpc.http2.Headers;
import io.grpc.InternalMetadata;
import io.grpc.InternalStatus;
import io.grpc.Metadata;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;

/** Turns the trailers of a failed call into an exception, and any exception into trailers. */
public final class Statuses {
  private static final String STATUS = "grpc-status";

  static final Headers OK = Headers.NONE.with(STATUS, "0");

  /** An error that a peer sent. If it is passed on, the caller gets the very same trailers. */
  private static final class PeerError extends StatusRuntimeException {
    private final transient Headers sent;

    PeerError(Status status, Metadata metadata, Headers sent) {
      super(status, metadata);
      this.sent = sent;
    }
  }

  private Statuses() {}

  /** Returns trailers as they are, or throws if they do not say how the call ended. */
  static Headers requireStatus(Headers trailers) {
    if (trailers.get(STATUS) == null) {
      throw Status.INTERNAL.withDescription("The answer has no gRPC status.").asRuntimeException();
    }
    return trailers;
  }

  static void throwIfFailed(Headers trailers) {
    if ("0".equals(requireStatus(trailers).get(STATUS))) {
      return;
    }
    List<byte[]> namesAndValues = new ArrayList<>();
    for (Headers.Field field : trailers.fields()) {
      byte[] value = field.value().getBytes(StandardCharsets.ISO_8859_1);
      namesAndValues.add(field.name().getBytes(StandardCharsets.ISO_8859_1));
      namesAndValues.add(isBinary(field.name()) ? Base64.getMimeDecoder().decode(value) : value);
    }
    Metadata metadata = InternalMetadata.newMetadata(namesAndValues.toArray(new byte[0][]));
    Status code = metadata.get(InternalStatus.CODE_KEY);
    String message = metadata.get(InternalStatus.MESSAGE_KEY);
    throw new PeerError(
        (code == null ? Status.UNKNOWN : code).withDescription(message), metadata, trailers);
  }

  /** Returns the same error with another value in one binary trailer. */
  public static StatusRuntimeException withTrailer(
      StatusRuntimeException failure, Metadata.Key<byte[]> key, byte[] value) {
    Metadata metadata = new Metadata();
    if (failure.getTrailers() != null) {
      metadata.merge(failure.getTrailers());
    }
    metadata.discardAll(key);
    metadata.put(key, value);
    String encoded = Base64.getEncoder().withoutPadding().encodeToString(value);
    return new PeerError(
        failure.getStatus(),
        metadata,
        trailers(failure).without(key.name()).with(key.name(), encoded));
  }

  static StatusRuntimeException of(BrokenStreamException broken) {
    Status status =
        switch (broken.reason()) {
          case CANCELLED -> Status.CANCELLED;
          case TIMED_OUT -> Status.DEADLINE_EXCEEDED;
          case UNAVAILABLE -> Status.UNAVAILABLE;
          case RESET -> Status.INTERNAL;
        };
    return status.withDescription(broken.getMessage()).asRuntimeException();
  }

  /** Returns the trailers with which to end a call that met this. */
  static Headers trailers(Throwable failure) {
    if (failure instanceof PeerError error) {
      return error.sent;
    }
    StatusRuntimeException error = describe(failure);
    Metadata metadata = new Metadata();
    if (error.getTrailers() != null) {
      metadata.merge(error.getTrailers());
      metadata.discardAll(InternalStatus.CODE_KEY);
      metadata.discardAll(InternalStatus.MESSAGE_KEY);
    }
    metadata.put(InternalStatus.CODE_KEY, error.getStatus());
    if (error.getStatus().getDescription() != null) {
      metadata.put(InternalStatus.MESSAGE_KEY, error.getStatus().getDescription());
    }
    byte[][] namesAndValues = InternalMetadata.serialize(metadata);
    Headers trailers = Headers.NONE;
    for (int i = 0; i < namesAndValues.length; i += 2) {
      String name = new String(namesAndValues[i], StandardCharsets.ISO_8859_1);
      byte[] value = namesAndValues[i + 1];
      byte[] encoded = isBinary(name) ? Base64.getEncoder().withoutPadding().encode(value) : value;
      trailers = trailers.with(name, new String(encoded, StandardCharsets.ISO_8859_1));
    }
    return trailers;
  }

  private static StatusRuntimeException describe(Throwable failure) {
    if (failure instanceof StatusRuntimeException error) {
      return error;
    }
    if (failure instanceof BrokenStreamException broken) {
      return of(broken);
    }
    if (failure instanceof OutOfMemoryError) {
      return Status.RESOURCE_EXHAUSTED
          .withDescription(
              "Overbridge ran out of memory or threads for this call. It may use "
                  + (Runtime.getRuntime().maxMemory() >> 20)
                  + " MB. Lower Pulumi's --parallel, or allow more, as with OVERBRIDGE_OPTS=-Xmx8g.")
          .asRuntimeException();
    }
    // Its message may hold a secret.
    StackTraceElement[] trace = failure.getStackTrace();
    return Status.INTERNAL
        .withDescription(
            "Overbridge failed with "
                + failure.getClass().getSimpleName()
                + " at "
                + (trace.length == 0 ? "an unknown place" : trace[0])
                + ". That is a fault of its own: please report it.")
        .asRuntimeException();
  }

  private static boolean isBinary(String name) {
    return name.endsWith(Metadata.BINARY_HEADER_SUFFIX);
  }
}
