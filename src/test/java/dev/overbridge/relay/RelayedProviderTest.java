package dev.overbridge.relay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.guard.ManagedObject;
import dev.overbridge.property.Values;
import io.grpc.Metadata;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.Test;

class RelayedProviderTest {
  // As Pulumi's Go SDK writes a Create that made the object "K", with version 2, and then failed.
  private static final String INIT_FAILED =
      "CAISBGxhdGUaWgo1dHlwZS5nb29nbGVhcGlzLmNvbS9wdWx1bWlycGMuRXJyb3JSZXNvdXJjZUluaXRGYWlsZWQSIQoBSxIWChQKB3ZlcnNpb24SCREAAAAAAAAAQBoEbGF0ZQ==";

  private static final ManagedObject WANTED =
      new ManagedObject(
          "urn:pulumi:s::p::a:b:C::it", null, "", Values::object, Values::object, List.of());

  private static StatusRuntimeException failure(String details) {
    Metadata trailers = new Metadata();
    trailers.put(
        Metadata.Key.of("grpc-status-details-bin", Metadata.BINARY_BYTE_MARSHALLER),
        Base64.getDecoder().decode(details));
    return Status.UNKNOWN.asRuntimeException(trailers);
  }

  @Test
  void aCreateThatFailsHalfwayHasMadeAnObject() {
    ManagedObject made = RelayedProvider.partlyCreated(WANTED, failure(INIT_FAILED));

    assertThat(made.id()).isEqualTo("K");
    assertThat(made.state().get().path("version").asInt()).isEqualTo(2);
  }

  @Test
  void anyOtherFailureHasMadeNone() {
    assertThat(RelayedProvider.partlyCreated(WANTED, failure(""))).isNull();
    assertThat(RelayedProvider.partlyCreated(WANTED, Status.UNKNOWN.asRuntimeException())).isNull();
  }
}
