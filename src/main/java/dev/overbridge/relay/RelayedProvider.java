package dev.overbridge.relay;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.protobuf.ByteString;
import com.google.protobuf.MessageLite;
import dev.overbridge.behaviour.Answer;
import dev.overbridge.behaviour.Basis;
import dev.overbridge.enforce.DiffAnswer;
import dev.overbridge.enforce.DiffRequest;
import dev.overbridge.enforce.Enforcement;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.guard.GuardedProvider;
import dev.overbridge.guard.ManagedObject;
import dev.overbridge.inference.Contents;
import dev.overbridge.inference.Holds;
import dev.overbridge.property.Values;
import dev.overbridge.relay.rpc.Messages;
import dev.overbridge.relay.rpc.Peer;
import dev.overbridge.relay.wire.PulumiWire.CreateCall;
import dev.overbridge.relay.wire.PulumiWire.CreateReply;
import dev.overbridge.relay.wire.PulumiWire.DeleteCall;
import dev.overbridge.relay.wire.PulumiWire.DiffCall;
import dev.overbridge.relay.wire.PulumiWire.DiffReply;
import dev.overbridge.relay.wire.PulumiWire.ErrorDetails;
import dev.overbridge.relay.wire.PulumiWire.InitFailure;
import dev.overbridge.relay.wire.PulumiWire.ReadCall;
import dev.overbridge.relay.wire.PulumiWire.ReadReply;
import dev.overbridge.relay.wire.PulumiWire.UpdateCall;
import dev.overbridge.relay.wire.PulumiWire.UpdateReply;
import dev.overbridge.stack.Urns;
import dev.overbridge.table.DataRule;
import dev.overbridge.table.Row;
import io.grpc.Metadata;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One configured instance of a provider, as the guard calls it: with the table's rows applied. */
final class RelayedProvider implements GuardedProvider {
  static final String INIT_FAILED = "pulumirpc.ErrorResourceInitFailed";
  static final Metadata.Key<byte[]> ERROR_DETAILS =
      Metadata.Key.of("grpc-status-details-bin", Metadata.BINARY_BYTE_MARSHALLER);

  private final Peer peer;
  private final ProviderModel model;
  private final String configuration;
  private final Map<String, RelayedProvider> byCode = new ConcurrentHashMap<>();
  private final Map<String, RelayedProvider> byUrn = new ConcurrentHashMap<>();
  private final Set<String> inputNames = ConcurrentHashMap.newKeySet();

  RelayedProvider(Peer peer, ProviderModel model, String configuration) {
    this.peer = peer;
    this.model = model;
    this.configuration = configuration;
  }

  ProviderModel model() {
    return model;
  }

  @Override
  public String configuration() {
    return configuration;
  }

  private Row row(String type) {
    return model.row(type, inputNames);
  }

  /**
   * Returns the provider of a resource, which as a rule is this one. But one plugin hosts all the
   * dynamic providers of a program, and their resources may share a type and ids. Each has its
   * provider's code among its values, and other code counts as another configuration.
   */
  RelayedProvider serving(String urn, Supplier<JsonNode> inputs) {
    if (!model.isDynamic()) {
      return this;
    }
    JsonNode values = inputs.get();
    Set<String> names = Values.keys(values);
    // A row's identity says what is one object, whatever the code.
    boolean hasIdentity = model.row(Urns.type(urn), names).identity() != null;
    String code = hasIdentity ? "named" : Values.canonical(values.path("__provider"), null);
    RelayedProvider own =
        byUrn.computeIfAbsent(
            urn,
            first ->
                byCode.computeIfAbsent(
                    code, key -> new RelayedProvider(peer, model, configuration + key)));
    own.inputNames.addAll(names);
    return own;
  }

  /** Returns the row of a resource that {@link #serving} has been told of. */
  Row rowOf(String urn) {
    return byUrn.getOrDefault(urn, this).row(Urns.type(urn));
  }

  RowCalls rowCalls(String urn) {
    return new RowCalls(peer, row(Urns.type(urn)));
  }

  @Override
  public Row factsOf(ManagedObject object) {
    return model.isDynamic()
        ? row(object.type())
        : model.rowWithBuiltInFacts(
            object.type(), () -> List.of(object.state().get(), object.inputs().get()));
  }

  @Override
  public Stake stake(ManagedObject object) {
    Answer<Contents> contents = model.contents(object.type(), object.inputs());
    if (contents.value().holds() == Holds.DATA) {
      Finding loss = DataRule.DESTROYS_DATA.finding("").on(object.type(), null).named(object.urn());
      boolean isGivenUp =
          model.unwaived(List.of(loss)).stream().noneMatch(f -> f.level() == Level.ERROR);
      return isGivenUp ? Stake.UNKNOWN : Stake.DATA;
    }
    boolean isKnown = contents.basis() != Basis.INFERENCE;
    return isKnown && contents.value().holds() == Holds.ONLY_INPUTS ? Stake.NOTHING : Stake.UNKNOWN;
  }

  @Override
  public Set<String> onlyWhenNew(ManagedObject object) {
    return model.builtInWithoutSchema(object.type(), object.inputs()).onlyWhenNew();
  }

  ManagedObject object(
      String urn, String id, ByteString state, ByteString inputs, List<String> ignored) {
    RelayedProvider own = serving(urn, decoding(inputs.isEmpty() ? state : inputs));
    return new ManagedObject(urn, own, id, decoding(state), decoding(inputs), ignored);
  }

  private static Supplier<JsonNode> decoding(ByteString values) {
    return () -> Messages.values(values);
  }

  /** Returns an object as a Create made it. */
  static ManagedObject created(ManagedObject wanted, CreateReply reply) {
    return wanted.with(reply.getId(), decoding(reply.getState()), wanted.inputs());
  }

  /** Returns what a Create made before it failed, or null. */
  static @Nullable ManagedObject partlyCreated(
      ManagedObject wanted, StatusRuntimeException failure) {
    byte[] details =
        failure.getTrailers() == null ? null : failure.getTrailers().get(ERROR_DETAILS);
    for (ErrorDetails.Detail detail :
        Messages.parse(ErrorDetails.parser(), details == null ? new byte[0] : details)
            .getDetailsList()) {
      if (detail.getTypeUrl().endsWith(INIT_FAILED)) {
        InitFailure made = Messages.parse(InitFailure.parser(), detail.getValue());
        return made.getId().isEmpty()
            ? null
            : wanted.with(made.getId(), decoding(made.getState()), wanted.inputs());
      }
    }
    return null;
  }

  static ManagedObject updated(ManagedObject wanted, byte[] reply) {
    ByteString state = Messages.parse(UpdateReply.parser(), reply).getState();
    return wanted.with(wanted.id(), decoding(state), wanted.inputs());
  }

  @Override
  public @Nullable ManagedObject read(ManagedObject object, Duration limit) {
    ReadCall.Builder call = ReadCall.newBuilder().setId(object.id()).setUrn(object.urn());
    call.setName(Urns.name(object.urn())).setType(object.type());
    call.setState(encode(object.state())).setInputs(encode(object.inputs()));
    ReadReply reply =
        Messages.parse(
            ReadReply.parser(),
            call("Read", rowCalls(object.urn()).withState(call.build()), limit));
    if (reply.getId().isEmpty()) {
      return null;
    }
    JsonNode inputs =
        reply.hasInputs()
            ? Enforcement.afterRead(
                row(object.type()), object.inputs().get(), Messages.values(reply.getInputs()))
            : object.inputs().get();
    return object.with(object.id(), decoding(reply.getState()), () -> inputs);
  }

  @Override
  public Verdict diff(ManagedObject object, ManagedObject wanted, Duration limit) {
    DiffCall call =
        DiffCall.newBuilder()
            .setId(object.id())
            .setUrn(object.urn())
            .setName(Urns.name(object.urn()))
            .setType(object.type())
            .setState(encode(object.state()))
            .setOldInputs(encode(object.inputs()))
            .setNews(encode(wanted.inputs()))
            .addAllIgnoreChanges(wanted.ignoreChanges())
            .build();
    Row row = row(object.type());
    call = rowCalls(object.urn()).withState(call);
    DiffRequest own = DiffCodec.read(call);
    DiffCall asked = DiffCodec.write(call, own, Enforcement.amend(row, own));
    DiffReply reply = Messages.parse(DiffReply.parser(), call("Diff", asked, limit));
    if (reply.getChanges() == DiffReply.Changes.UNKNOWN) {
      // The engine then goes by the inputs.
      Set<String> edited = object.editsTo(wanted);
      return new Verdict(!edited.isEmpty(), reply.getReplacesCount() > 0, edited);
    }
    DiffAnswer answer =
        Enforcement.of(
                row, own, DiffCodec.read(reply), true, new FollowUpCalls(peer, call, own, null))
            .answer();
    return new Verdict(
        answer.hasChanges(), !DiffCodec.replacing(answer).isEmpty(), Set.copyOf(answer.changed()));
  }

  @Override
  public ManagedObject update(ManagedObject object, ManagedObject wanted) {
    UpdateCall call =
        UpdateCall.newBuilder()
            .setId(object.id())
            .setUrn(object.urn())
            .setName(Urns.name(object.urn()))
            .setType(object.type())
            .setState(encode(object.state()))
            .setOldInputs(encode(object.inputs()))
            .setNews(encode(wanted.inputs()))
            .addAllIgnoreChanges(wanted.ignoreChanges())
            .build();
    return updated(wanted, call("Update", amended(call), null));
  }

  /** Returns an Update as the table has it passed on. */
  UpdateCall amended(UpdateCall call) {
    Row row = rowOf(call.getUrn());
    if (row.isEmpty()) {
      return call;
    }
    UpdateCall filled = rowCalls(call.getUrn()).withState(call);
    DiffRequest own = DiffCodec.read(filled);
    return DiffCodec.write(filled, own, Enforcement.amend(row, own));
  }

  @Override
  public ManagedObject create(ManagedObject wanted) {
    CreateCall.Builder call = CreateCall.newBuilder().setUrn(wanted.urn());
    call.setName(Urns.name(wanted.urn())).setType(wanted.type()).setInputs(encode(wanted.inputs()));
    try {
      byte[] reply = peer.call(ProviderRelay.SERVICE + "Create", call.build());
      return created(wanted, Messages.parse(CreateReply.parser(), reply));
    } catch (StatusRuntimeException e) {
      ManagedObject part = partlyCreated(wanted, e);
      if (part == null) {
        throw new Failure(false);
      }
      return part;
    }
  }

  @Override
  public void delete(ManagedObject object) {
    DeleteCall.Builder call = DeleteCall.newBuilder().setId(object.id()).setUrn(object.urn());
    call.setName(Urns.name(object.urn())).setType(object.type());
    call.setState(encode(object.state())).setOldInputs(encode(object.inputs()));
    call("Delete", call.build(), null);
  }

  /**
   * An export may have secrets that could not be decrypted, and those must not reach a provider.
   */
  private static ByteString encode(Supplier<JsonNode> values) {
    JsonNode decoded = values.get();
    if (Values.holds(decoded, value -> Values.isSecret(value) && value.has("ciphertext"))) {
      throw new Failure(false);
    }
    return Messages.struct(decoded);
  }

  private byte[] call(String method, MessageLite request, @Nullable Duration limit) {
    try {
      String name = ProviderRelay.SERVICE + method;
      return limit == null ? peer.call(name, request) : peer.call(name, request, limit);
    } catch (StatusRuntimeException e) {
      throw new Failure(e.getStatus().getCode() == Status.Code.UNIMPLEMENTED);
    }
  }
}
