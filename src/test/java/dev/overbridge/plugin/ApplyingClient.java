package dev.overbridge.plugin;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.protobuf.ByteString;
import com.google.protobuf.CodedInputStream;
import com.google.protobuf.CodedOutputStream;
import com.google.protobuf.WireFormat;
import dev.overbridge.plugin.wire.TerraformWire.DynamicValue;
import dev.overbridge.plugin.wire.TerraformWire.IdentitiesResponse;
import dev.overbridge.plugin.wire.TerraformWire.Problem;
import dev.overbridge.plugin.wire.TerraformWire.SchemaResponse;
import dev.overbridge.terraform.Block;
import dev.overbridge.terraform.ProviderSchema;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Has a Terraform provider create, read, update and delete objects, which the product never does.
 * It shares the caller's network. Safe for several threads.
 */
public final class ApplyingClient implements AutoCloseable {
  private static final Duration LIMIT = Duration.ofMinutes(3);

  /** The provider has answered with an error. */
  public static final class Refusal extends IOException {
    Refusal(String message) {
      super(message);
    }
  }

  private final Connection connection;
  private final ProviderSchema schema;

  public ApplyingClient(Path binary, Map<String, String> environment, Value settings)
      throws IOException, ProviderFailure {
    ProviderProcess process = ProviderProcess.start(List.of(binary.toString()), environment);
    connection = Connection.to(process, new Timeouts(LIMIT), handshake -> {});
    Protocol protocol = connection.protocol();
    schema =
        new SchemaDecoder(protocol)
            .decode(
                SchemaResponse.parseFrom(connection.call(protocol.getSchema, new byte[0], LIMIT)),
                IdentitiesResponse.getDefaultInstance());
    call(protocol.configure, 1, "1.11.0", schema.provider(), settings);
  }

  public Block block(String type) {
    return Objects.requireNonNull(schema.resources().get(type), type).block();
  }

  /** Returns the new state. A null prior state creates, and a null configuration deletes. */
  public Value apply(String type, Value prior, Value config) throws IOException {
    Value planned = config.isNull() ? config : state(type, plan(type, prior, config));
    return state(
        type, call(method("ApplyResourceChange"), 3, type, block(type), prior, planned, config));
  }

  public boolean replaces(String type, Value prior, Value config) throws IOException {
    return plan(type, prior, config).containsKey(2);
  }

  /** Returns a null value for an object that is gone. */
  public Value read(String type, Value state) throws IOException {
    return state(type, call(method("ReadResource"), 2, type, block(type), state));
  }

  private ListMultimap<Integer, ByteString> plan(String type, Value prior, Value config)
      throws IOException {
    Value proposed = ProposedState.of(block(type), prior, config);
    return call(connection.protocol().plan, 4, type, block(type), prior, proposed, config);
  }

  private String method(String name) {
    return connection.protocol().plan.replace("PlanResourceChange", name);
  }

  private Value state(String type, ListMultimap<Integer, ByteString> answer) throws IOException {
    return answer.containsKey(1)
        ? ValueReader.read(
            block(type), DynamicValue.parseFrom(answer.get(1).get(0)).getMsgpack().toByteArray())
        : Value.NULL;
  }

  /**
   * Each of these requests is a text and then some values. Returns the answer's fields by number.
   */
  private ListMultimap<Integer, ByteString> call(
      String method, int diagnosticsField, String text, Block block, Value... values)
      throws IOException {
    ByteString.Output request = ByteString.newOutput();
    CodedOutputStream out = CodedOutputStream.newInstance(request);
    out.writeString(1, text);
    for (int i = 0; i < values.length; i++) {
      ByteString packed = ByteString.copyFrom(ValueWriter.write(block, values[i]));
      out.writeMessage(i + 2, DynamicValue.newBuilder().setMsgpack(packed).build());
    }
    out.flush();
    ListMultimap<Integer, ByteString> answer;
    try {
      answer = fields(connection.call(method, request.toByteString().toByteArray(), LIMIT));
    } catch (ProviderFailure e) {
      throw new IOException(text + ": the provider " + e.getMessage(), e);
    }
    for (ByteString diagnostic : answer.get(diagnosticsField)) {
      Problem problem = Problem.parseFrom(diagnostic);
      if (problem.getSeverity() == Problem.Severity.ERROR) {
        throw new Refusal(text + ": " + problem.getSummary() + " " + problem.getDetail());
      }
    }
    return answer;
  }

  private static ListMultimap<Integer, ByteString> fields(byte[] message) throws IOException {
    ListMultimap<Integer, ByteString> fields = ArrayListMultimap.create();
    CodedInputStream in = CodedInputStream.newInstance(message);
    for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
      if (WireFormat.getTagWireType(tag) == WireFormat.WIRETYPE_LENGTH_DELIMITED) {
        fields.put(WireFormat.getTagFieldNumber(tag), in.readBytes());
      } else {
        in.skipField(tag);
      }
    }
    return fields;
  }

  @Override
  public void close() {
    connection.close();
  }
}
