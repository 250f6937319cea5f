package dev.overbridge.relay;

import com.google.common.primitives.Bytes;
import dev.overbridge.enforce.DiffAnswer;
import dev.overbridge.enforce.DiffRequest;
import dev.overbridge.enforce.PropertyDiff;
import dev.overbridge.enforce.PropertyDiff.Operation;
import dev.overbridge.relay.rpc.Messages;
import dev.overbridge.relay.wire.PulumiWire.DiffCall;
import dev.overbridge.relay.wire.PulumiWire.DiffReply;
import dev.overbridge.relay.wire.PulumiWire.UpdateCall;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Converts the protocol's messages to {@code enforce}'s and back. Unchanged parts keep their bytes.
 */
final class DiffCodec {
  /** In the protocol's order. */
  private static final List<Operation> OPERATIONS =
      List.of(Operation.ADD, Operation.DELETE, Operation.UPDATE);

  private static final byte[] DELETES_FIRST =
      DiffReply.newBuilder().setDeleteBeforeReplace(true).build().toByteArray();

  private DiffCodec() {}

  static DiffRequest read(DiffCall call) {
    return new DiffRequest(
        Messages.values(call.hasOldInputs(), call.getOldInputs()),
        Messages.values(call.getState()),
        Messages.values(call.getNews()),
        call.getIgnoreChangesList());
  }

  static DiffRequest read(UpdateCall call) {
    return new DiffRequest(
        Messages.values(call.hasOldInputs(), call.getOldInputs()),
        Messages.values(call.getState()),
        Messages.values(call.getNews()),
        call.getIgnoreChangesList());
  }

  /** Returns a call with the values of {@code asked}. {@code own} is the call decoded. */
  static DiffCall write(DiffCall call, DiffRequest own, DiffRequest asked) {
    if (asked.state().equals(own.state())
        && asked.newInputs().equals(own.newInputs())
        && asked.oldInputs().equals(own.oldInputs())
        && asked.ignoreChanges().equals(own.ignoreChanges())) {
      return call;
    }
    DiffCall.Builder amended = call.toBuilder();
    if (!asked.state().equals(own.state())) {
      amended.setState(Messages.struct(asked.state()));
    }
    if (!asked.newInputs().equals(own.newInputs())) {
      amended.setNews(Messages.struct(asked.newInputs()));
    }
    if (!asked.oldInputs().equals(own.oldInputs())) {
      amended.setOldInputs(Messages.struct(asked.oldInputs()));
    }
    return amended.clearIgnoreChanges().addAllIgnoreChanges(asked.ignoreChanges()).build();
  }

  static UpdateCall write(UpdateCall call, DiffRequest own, DiffRequest asked) {
    UpdateCall.Builder amended = call.toBuilder();
    if (!asked.newInputs().equals(own.newInputs())) {
      amended.setNews(Messages.struct(asked.newInputs()));
    }
    return amended.clearIgnoreChanges().addAllIgnoreChanges(asked.ignoreChanges()).build();
  }

  static DiffAnswer read(DiffReply reply) {
    Map<String, PropertyDiff> detail = new TreeMap<>();
    reply.getDetailedDiffMap().forEach((path, entry) -> detail.put(path, read(entry)));
    return new DiffAnswer(
        reply.getChanges() == DiffReply.Changes.SOME,
        reply.getDiffsList(),
        reply.getReplacesList(),
        reply.getStablesList(),
        detail,
        reply.getDeleteBeforeReplace());
  }

  private static PropertyDiff read(DiffReply.Entry entry) {
    int operation = Math.min(entry.getKind() / 2, OPERATIONS.size() - 1);
    return new PropertyDiff(
        OPERATIONS.get(operation), entry.getKind() % 2 == 1, entry.getInputDiff());
  }

  /** Returns the top-level inputs that replace. A path below one may have a secret map's key. */
  static List<String> replacing(DiffAnswer answer) {
    Set<String> inputs = new TreeSet<>();
    for (String path : answer.replaces()) {
      inputs.add(topLevel(path));
    }
    for (Map.Entry<String, PropertyDiff> entry : answer.detail().entrySet()) {
      if (entry.getValue().replaces()) {
        inputs.add(topLevel(entry.getKey()));
      }
    }
    return List.copyOf(inputs);
  }

  private static String topLevel(String path) {
    int end = path.replace('[', '.').indexOf('.');
    return end < 0 ? path : path.substring(0, end);
  }

  /** Returns an encoded reply with what a row has added to it. {@code own} is the reply decoded. */
  static byte[] write(byte[] reply, DiffAnswer own, DiffAnswer answer) {
    boolean atMostAddsTheOrder =
        answer.replaces().equals(own.replaces())
            && answer.stables().equals(own.stables())
            && answer.detail().equals(own.detail())
            && (answer.deleteBeforeReplace() || !own.deleteBeforeReplace());
    if (!atMostAddsTheOrder) {
      return write(Messages.parse(DiffReply.parser(), reply), answer).toByteArray();
    }
    // In protobuf, two messages that are joined read as one.
    return answer.deleteBeforeReplace() ? Bytes.concat(reply, DELETES_FIRST) : reply;
  }

  /** Returns a reply with what a row has added to it. */
  static DiffReply write(DiffReply reply, DiffAnswer answer) {
    DiffReply.Builder amended =
        reply.toBuilder()
            .clearReplaces()
            .addAllReplaces(answer.replaces())
            .clearStables()
            .addAllStables(answer.stables())
            .setDeleteBeforeReplace(answer.deleteBeforeReplace());
    for (Map.Entry<String, PropertyDiff> entry : answer.detail().entrySet()) {
      PropertyDiff diff = entry.getValue();
      DiffReply.Entry own = reply.getDetailedDiffMap().get(entry.getKey());
      if (own == null || !read(own).equals(diff)) {
        DiffReply.Entry.Builder written =
            own == null ? DiffReply.Entry.newBuilder() : own.toBuilder();
        written.setKind(2 * OPERATIONS.indexOf(diff.operation()) + (diff.replaces() ? 1 : 0));
        amended.putDetailedDiff(entry.getKey(), written.setInputDiff(diff.inputDiff()).build());
        amended.setHasDetailedDiff(own == null || amended.getHasDetailedDiff());
      }
    }
    return amended.build();
  }
}
