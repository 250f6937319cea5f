package dev.overbridge.relay;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.protobuf.ByteString;
import dev.overbridge.enforce.DiffRequest;
import dev.overbridge.enforce.Enforcement;
import dev.overbridge.enforce.InputDefaults;
import dev.overbridge.enforce.SecretMarks;
import dev.overbridge.enforce.StateDefaults;
import dev.overbridge.relay.rpc.Exchange;
import dev.overbridge.relay.rpc.Messages;
import dev.overbridge.relay.rpc.Peer;
import dev.overbridge.relay.rpc.Statuses;
import dev.overbridge.relay.wire.PulumiWire.CheckCall;
import dev.overbridge.relay.wire.PulumiWire.CheckReply;
import dev.overbridge.relay.wire.PulumiWire.CreateReply;
import dev.overbridge.relay.wire.PulumiWire.DiffCall;
import dev.overbridge.relay.wire.PulumiWire.ErrorDetails;
import dev.overbridge.relay.wire.PulumiWire.InitFailure;
import dev.overbridge.relay.wire.PulumiWire.ReadCall;
import dev.overbridge.relay.wire.PulumiWire.ReadReply;
import dev.overbridge.relay.wire.PulumiWire.UpdateCall;
import dev.overbridge.relay.wire.PulumiWire.UpdateReply;
import dev.overbridge.stack.Urns;
import dev.overbridge.table.Row;
import dev.overbridge.table.RowKey;
import io.grpc.Metadata;
import io.grpc.StatusRuntimeException;

/**
 * Applies one row's {@code default}, {@code stateDefault} and {@code secret} to the protocol's
 * messages.
 */
record RowCalls(Peer provider, Row row) {
  /** A Check as the provider was asked it, and the answer for the engine. */
  record Checked(CheckCall asked, CheckReply reply) {}

  /** Returns false if the answers to Check and Create can go back unread. */
  boolean editsAnswers() {
    return hasSecrets() || !row.of(RowKey.DEFAULT).isEmpty();
  }

  /** {@code sdkSendsDefaults} is as for {@link InputDefaults}. */
  Checked check(Exchange exchange, CheckCall call, boolean sdkSendsDefaults) {
    if (row.of(RowKey.DEFAULT).isEmpty()) {
      return new Checked(
          call, withSecrets(Messages.parse(CheckReply.parser(), exchange.forward())));
    }
    InputDefaults defaults =
        new InputDefaults(
            row,
            Messages.values(call.getOlds()),
            Messages.values(call.getNews()),
            sdkSendsDefaults);
    Checked checked = ask(exchange, call, defaults.filledIn());
    if (checked.reply().getFailuresCount() > 0) {
      JsonNode accepted =
          defaults.withRequired(
              inputs -> ask(exchange, call, inputs).reply().getFailuresCount() == 0);
      checked = accepted == null ? checked : ask(exchange, call, accepted);
    }
    ByteString listed =
        Messages.struct(defaults.listedIn(Messages.values(checked.reply().getInputs())));
    return new Checked(
        checked.asked(), withSecrets(checked.reply().toBuilder().setInputs(listed).build()));
  }

  private static Checked ask(Exchange exchange, CheckCall call, JsonNode inputs) {
    CheckCall asked = call.toBuilder().setNews(Messages.struct(inputs)).build();
    return new Checked(asked, Messages.parse(CheckReply.parser(), exchange.forward(asked)));
  }

  DiffCall withState(DiffCall call) {
    return fillsState() ? call.toBuilder().setState(toPlanFrom(call)).build() : call;
  }

  UpdateCall withState(UpdateCall call) {
    if (!fillsState()) {
      return call;
    }
    DiffCall.Builder question =
        about(call.getId(), call.getUrn()).setState(call.getState()).setNews(call.getNews());
    if (call.hasOldInputs()) {
      question.setOldInputs(call.getOldInputs());
    }
    question.addAllIgnoreChanges(call.getIgnoreChangesList());
    return call.toBuilder().setState(toPlanFrom(question.build())).build();
  }

  /** Only a refresh has a state: an import has none, and a get sends its arguments as one. */
  ReadCall withState(ReadCall call) {
    if (!fillsState()
        || call.getState().isEmpty()
        || !call.hasInputs()
        || Messages.values(call.getState()).equals(Messages.values(call.getInputs()))) {
      return call;
    }
    DiffCall.Builder question = about(call.getId(), call.getUrn()).setState(call.getState());
    question.setOldInputs(call.getInputs()).setNews(call.getInputs());
    return call.toBuilder().setState(toPlanFrom(question.build())).build();
  }

  private boolean fillsState() {
    return !row.of(RowKey.STATE_DEFAULT).isEmpty();
  }

  private static DiffCall.Builder about(String id, String urn) {
    return DiffCall.newBuilder()
        .setId(id)
        .setUrn(urn)
        .setName(Urns.name(urn))
        .setType(Urns.type(urn));
  }

  private ByteString toPlanFrom(DiffCall call) {
    DiffRequest own = DiffCodec.read(call);
    JsonNode state =
        StateDefaults.toPlanFrom(row, own, new FollowUpCalls(provider, call, own, null));
    return state.equals(own.state()) ? call.getState() : Messages.struct(state);
  }

  /** Takes the answer to a Create. */
  byte[] created(byte[] answer) {
    if (!hasSecrets()) {
      return answer;
    }
    CreateReply reply = Messages.parse(CreateReply.parser(), answer);
    return reply.hasState()
        ? reply.toBuilder().setState(withSecrets(reply.getState())).build().toByteArray()
        : answer;
  }

  /** Takes the answer to an Update. */
  byte[] updated(byte[] answer) {
    if (!hasSecrets()) {
      return answer;
    }
    UpdateReply reply = Messages.parse(UpdateReply.parser(), answer);
    return reply.hasState()
        ? reply.toBuilder().setState(withSecrets(reply.getState())).build().toByteArray()
        : answer;
  }

  /** Returns the answer to a Read, with all that the row says of one applied. */
  ReadReply read(ReadCall call, ReadReply reply) {
    ReadReply.Builder told = reply.toBuilder();
    JsonNode read = Messages.values(reply.hasInputs(), reply.getInputs());
    JsonNode recorded = Messages.values(call.hasInputs(), call.getInputs());
    JsonNode inputs = SecretMarks.on(row, Enforcement.afterRead(row, recorded, read));
    if (!inputs.equals(read)) {
      told.setInputs(Messages.struct(inputs));
    }
    if (hasSecrets() && reply.hasState()) {
      told.setState(withSecrets(reply.getState()));
    }
    return told.build();
  }

  /** Takes the error of a call. One that failed half way brings a state to be stored. */
  StatusRuntimeException failed(StatusRuntimeException failure) {
    Metadata trailers = failure.getTrailers();
    byte[] sent = trailers == null ? null : trailers.get(RelayedProvider.ERROR_DETAILS);
    if (!hasSecrets() || sent == null) {
      return failure;
    }
    ErrorDetails.Builder details = Messages.parse(ErrorDetails.parser(), sent).toBuilder();
    for (int i = 0; i < details.getDetailsCount(); i++) {
      ErrorDetails.Detail detail = details.getDetails(i);
      if (detail.getTypeUrl().endsWith(RelayedProvider.INIT_FAILED)) {
        InitFailure.Builder partly =
            Messages.parse(InitFailure.parser(), detail.getValue()).toBuilder();
        if (partly.hasState()) {
          partly.setState(withSecrets(partly.getState()));
        }
        if (partly.hasInputs()) {
          partly.setInputs(withSecrets(partly.getInputs()));
        }
        details.setDetails(i, detail.toBuilder().setValue(partly.build().toByteString()));
      }
    }
    return Statuses.withTrailer(
        failure, RelayedProvider.ERROR_DETAILS, details.build().toByteArray());
  }

  private CheckReply withSecrets(CheckReply reply) {
    return hasSecrets() && reply.hasInputs()
        ? reply.toBuilder().setInputs(withSecrets(reply.getInputs())).build()
        : reply;
  }

  private boolean hasSecrets() {
    return !row.of(RowKey.SECRET).isEmpty();
  }

  private ByteString withSecrets(ByteString values) {
    return Messages.struct(SecretMarks.on(row, Messages.values(values)));
  }
}
