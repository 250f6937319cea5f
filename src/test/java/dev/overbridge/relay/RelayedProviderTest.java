package dev.overbridge.relay;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.bridge.BridgeMetadata;
import dev.overbridge.bridge.TerraformNames;
import dev.overbridge.files.Content;
import dev.overbridge.guard.ManagedObject;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.property.Values;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.table.Row;
import dev.overbridge.table.Table;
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
  void theStateOfACallThatFailsHalfwayHasItsSecretsMarked() {
    String schema =
        "{\"name\": \"a\", \"resources\": {\"a:b:C\": {\"inputProperties\": {\"version\": {\"type\": \"integer\"}}}}}";
    TerraformNames names =
        new TerraformNames(
            new PulumiSchema(JsonDocument.parse(Content.of("s", schema))), BridgeMetadata.NONE);
    Content table = Content.of("t", "resources: {'a:b:C': {secret: [version]}}");
    Row row = Table.read(table, List::of).resolve(names).of("a:b:C");

    StatusRuntimeException told = new RowCalls(null, row).failed(failure(INIT_FAILED));

    JsonNode version = RelayedProvider.partlyCreated(WANTED, told).state().get().path("version");
    assertThat(Values.isSecret(version)).isTrue();
    assertThat(Values.revealed(version).asInt()).isEqualTo(2);
    // The status's message and the detail's reason.
    assertThat(new String(told.getTrailers().get(RelayedProvider.ERROR_DETAILS), ISO_8859_1))
        .containsSubsequence("late", "late");
  }

  @Test
  void anyOtherFailureHasMadeNone() {
    assertThat(RelayedProvider.partlyCreated(WANTED, failure(""))).isNull();
    assertThat(RelayedProvider.partlyCreated(WANTED, Status.UNKNOWN.asRuntimeException())).isNull();
  }
}
