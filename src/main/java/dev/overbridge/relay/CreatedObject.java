package dev.overbridge.relay;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.property.Values;
import dev.overbridge.relay.rpc.Messages;
import dev.overbridge.relay.rpc.Peer;
import dev.overbridge.relay.wire.PulumiWire.CreateCall;
import dev.overbridge.relay.wire.PulumiWire.CreateReply;
import dev.overbridge.relay.wire.PulumiWire.ReadCall;
import dev.overbridge.relay.wire.PulumiWire.ReadReply;
import io.grpc.StatusRuntimeException;
import java.time.Duration;

/** A new object, read as a refresh would read it, through the provider that created it. */
record CreatedObject(Peer provider, CreateCall call, CreateReply reply) implements NewObject {
  private static final Duration LONGEST_READ = Duration.ofMinutes(1);

  @Override
  public String urn() {
    return call.getUrn();
  }

  @Override
  public String id() {
    return reply.getId();
  }

  @Override
  public JsonNode inputs() {
    return Messages.values(call.getInputs());
  }

  @Override
  public Sight read() {
    ReadCall read =
        ReadCall.newBuilder()
            .setId(id())
            .setUrn(urn())
            .setName(call.getName())
            .setType(call.getType())
            .setInputs(call.getInputs())
            .setState(reply.getState())
            .build();
    try {
      byte[] bytes = provider.call(ProviderRelay.SERVICE + "Read", read, LONGEST_READ);
      ReadReply seen = Messages.parse(ReadReply.parser(), bytes);
      Sight.Kind kind = seen.getId().isEmpty() ? Sight.Kind.GONE : Sight.Kind.THERE;
      return new Sight(kind, Messages.values(seen.getState()));
    } catch (StatusRuntimeException e) {
      return new Sight(Sight.Kind.FAILED, Values.NULL);
    }
  }

  @Override
  public String toString() {
    return urn(); // Its values may be secret.
  }
}
