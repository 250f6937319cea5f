package dev.overbridge.relay;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.enforce.DiffAnswer;
import dev.overbridge.enforce.DiffRequest;
import dev.overbridge.enforce.ProviderDiff;
import dev.overbridge.property.Values;
import dev.overbridge.relay.rpc.Messages;
import dev.overbridge.relay.rpc.Peer;
import dev.overbridge.relay.wire.PulumiWire.CheckCall;
import dev.overbridge.relay.wire.PulumiWire.CheckReply;
import dev.overbridge.relay.wire.PulumiWire.DiffCall;
import dev.overbridge.relay.wire.PulumiWire.DiffReply;
import io.grpc.StatusRuntimeException;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The further calls to a provider that a row needs in order to judge one Diff. */
final class FollowUpCalls implements ProviderDiff {
  private final Peer provider;
  private final DiffCall call;
  private final DiffRequest own;
  private final @Nullable CheckCall check;

  /** {@code own} is {@code call} decoded, and {@code check} is the engine's call before it. */
  FollowUpCalls(Peer provider, DiffCall call, DiffRequest own, @Nullable CheckCall check) {
    this.provider = provider;
    this.call = call;
    this.own = own;
    this.check = check;
  }

  @Override
  public @Nullable DiffAnswer diff(DiffRequest request) {
    try {
      byte[] reply =
          provider.call(ProviderRelay.SERVICE + "Diff", DiffCodec.write(call, own, request));
      return DiffCodec.read(Messages.parse(DiffReply.parser(), reply));
    } catch (StatusRuntimeException e) {
      return null;
    }
  }

  /** If this Check fails, so will the engine's own, before anything is deleted. */
  @Override
  public Set<String> autoNamed() {
    Set<String> inputs = new HashSet<>();
    if (check == null) {
      return inputs;
    }
    CheckReply afresh;
    try {
      byte[] reply =
          provider.call(ProviderRelay.SERVICE + "Check", check.toBuilder().clearOlds().build());
      afresh = Messages.parse(CheckReply.parser(), reply);
    } catch (StatusRuntimeException e) {
      return inputs;
    }
    JsonNode program = Messages.values(check.getNews());
    JsonNode renamed = Messages.values(afresh.getInputs());
    for (String input : Values.keys(own.newInputs())) {
      JsonNode filled = own.newInputs().path(input);
      if (afresh.getFailuresCount() == 0
          && Values.isNull(program.path(input))
          && !Values.isNull(filled)
          && !Values.alike(filled, renamed.path(input))) {
        inputs.add(input);
      }
    }
    return inputs;
  }
}
