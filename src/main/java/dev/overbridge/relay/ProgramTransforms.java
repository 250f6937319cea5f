package dev.overbridge.relay;

import dev.overbridge.relay.rpc.Exchange;
import dev.overbridge.relay.rpc.Messages;
import dev.overbridge.relay.rpc.Peer;
import dev.overbridge.relay.rpc.RelayServer;
import dev.overbridge.relay.rpc.Service;
import dev.overbridge.relay.wire.PulumiWire.Callback;
import dev.overbridge.relay.wire.PulumiWire.CallbackCall;
import dev.overbridge.relay.wire.PulumiWire.CallbackReply;
import dev.overbridge.relay.wire.PulumiWire.RegisterCall;
import dev.overbridge.relay.wire.PulumiWire.ResourceOptions;
import dev.overbridge.relay.wire.PulumiWire.TransformCall;
import dev.overbridge.relay.wire.PulumiWire.TransformReply;
import dev.overbridge.stack.Urns;
import dev.overbridge.table.Row;
import io.grpc.StatusRuntimeException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Stands between the engine and a program's own transforms, whose SDKs change the option {@code
 * deleteBeforeReplace} in passing: Node.js turns an unset one into false, and Python drops a false.
 * For a resource whose row deletes first, this undoes that.
 */
final class ProgramTransforms implements AutoCloseable {
  private static final String INVOKE = "pulumirpc.Callbacks/Invoke";
  private static final String MARK = "__overbridge";

  /** A resource whose row deletes first, and whether its program gave the option itself. */
  private record Ordered(Row row, boolean hasOption) {}

  private final DataGuard data;
  private final Map<String, Ordered> ordered = new ConcurrentHashMap<>();
  private final Map<String, Peer> programs = new ConcurrentHashMap<>();
  private @Nullable RelayServer server;

  ProgramTransforms(DataGuard data) {
    this.data = data;
  }

  /** Returns what to give the engine in place of a transform. */
  synchronized Callback relayed(Callback transform) {
    if (server == null) {
      server = Service.serve(this::invoke);
    }
    return transform.toBuilder()
        .setTarget(server.address())
        .setToken(transform.getTarget() + " " + transform.getToken())
        .build();
  }

  void registered(RegisterCall call, Row row, boolean hasOption) {
    if (row.deletesFirst() || row.deletesFirstOnClash()) {
      String key = Urns.withinProject(call.getParent(), call.getType(), call.getName());
      ordered.put(key, new Ordered(row, hasOption));
    }
  }

  private byte[] invoke(Exchange exchange) {
    CallbackCall callback = exchange.request(CallbackCall.parser());
    String[] own = callback.getToken().split(" ", 2);
    Peer program = programs.computeIfAbsent(own[0], Peer::at);
    CallbackCall.Builder passed = callback.toBuilder().setToken(own[1]);
    TransformCall call = Messages.parse(TransformCall.parser(), callback.getRequest());
    byte[] bytes = program.call(INVOKE, passed.build());
    TransformReply reply = replyIn(bytes);
    if (!reply.hasOptions()) {
      return bytes;
    }
    ResourceOptions.Builder options = reply.getOptions().toBuilder();
    Ordered resource =
        ordered.get(Urns.withinProject(call.getParent(), call.getType(), call.getName()));
    if (resource != null) {
      Boolean meant =
          meant(
              order(call.getOptions()),
              order(reply.getOptions()),
              resource.row(),
              () -> askAgain(program, passed, call));
      options.clearDeleteBeforeReplace();
      if (meant != null) {
        options.setDeleteBeforeReplace(meant);
      }
    }
    ResourceOptions.Builder noted = options.clone();
    if (resource != null
        && !resource.hasOption()
        && resource.row().deletesFirst()
        && options.getDeleteBeforeReplace()) {
      // That is the row's doing, and not the program's.
      noted.clearDeleteBeforeReplace();
    }
    data.transformed(call.getParent(), call.getType(), call.getName(), noted.build());
    return resource == null
        ? bytes
        : CallbackReply.newBuilder()
            .setResponse(reply.toBuilder().setOptions(options).build().toByteString())
            .build()
            .toByteArray();
  }

  /**
   * Returns the option as the transform's author meant it, or null for unset.
   *
   * @param marked gives what the transform makes of options that have true and a mark
   */
  static @Nullable Boolean meant(
      @Nullable Boolean given,
      @Nullable Boolean returned,
      Row row,
      Supplier<ResourceOptions> marked) {
    if (Boolean.TRUE.equals(returned) || (given != null && returned != null)) {
      return returned;
    }
    if (Boolean.FALSE.equals(given)) {
      return false;
    }
    // A false that the author wrote looks like one that the SDK made up, or dropped.
    ResourceOptions answer = marked.get();
    if (answer.hasDeleteBeforeReplace()) {
      return answer.getDeleteBeforeReplace() ? given : Boolean.FALSE;
    }
    boolean keepsOtherOptions = answer.getAdditionalSecretOutputsList().contains(MARK);
    if (keepsOtherOptions) {
      return false;
    }
    return row.deletesFirst() ? Boolean.TRUE : null;
  }

  /** The answer is only looked at. A transform is a pure function, which a preview also calls. */
  private static ResourceOptions askAgain(
      Peer program, CallbackCall.Builder callback, TransformCall call) {
    ResourceOptions.Builder marked = call.getOptions().toBuilder();
    marked.setDeleteBeforeReplace(true).addAdditionalSecretOutputs(MARK);
    callback.setRequest(call.toBuilder().setOptions(marked).build().toByteString());
    try {
      TransformReply reply = replyIn(program.call(INVOKE, callback.build()));
      return reply.hasOptions() ? reply.getOptions() : marked.build();
    } catch (StatusRuntimeException e) {
      // It objects to deleting first.
      return marked.setDeleteBeforeReplace(false).build();
    }
  }

  private static TransformReply replyIn(byte[] bytes) {
    return Messages.parse(
        TransformReply.parser(), Messages.parse(CallbackReply.parser(), bytes).getResponse());
  }

  private static @Nullable Boolean order(ResourceOptions options) {
    return options.hasDeleteBeforeReplace() ? options.getDeleteBeforeReplace() : null;
  }

  @Override
  public synchronized void close() {
    if (server != null) {
      server.close();
    }
    programs.values().forEach(Peer::close);
  }
}
