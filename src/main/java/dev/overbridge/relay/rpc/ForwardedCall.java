package dev.overbridge.relay.rpc;

import io.grpc.CallOptions;
import io.grpc.ClientCall;
import io.grpc.Metadata;
import io.grpc.ServerCall;
import io.grpc.Status;

/**
 * One call, passed on as it comes: headers, any number of messages each way, status and trailers. A
 * side is read only as fast as the other takes it. Every callback is on the transport's one thread.
 */
final class ForwardedCall extends ServerCall.Listener<byte[]> {
  private final ServerCall<byte[], byte[]> caller;
  private final ClientCall<byte[], byte[]> callee;
  private boolean callerWaits;
  private boolean calleeWaits;

  private ForwardedCall(ServerCall<byte[], byte[]> caller, Peer peer) {
    this.caller = caller;
    // The caller's deadline, and its cancelling, come along in the current context.
    this.callee = peer.channel().newCall(caller.getMethodDescriptor(), CallOptions.DEFAULT);
  }

  static ForwardedCall open(ServerCall<byte[], byte[]> caller, Metadata headers, Peer peer) {
    ForwardedCall passage = new ForwardedCall(caller, peer);
    passage.callee.start(passage.new Answers(), headers);
    passage.callee.request(1);
    caller.request(1);
    return passage;
  }

  @Override
  public void onMessage(byte[] message) {
    callee.sendMessage(message);
    callerWaits = true;
    readCaller();
  }

  @Override
  public void onHalfClose() {
    callee.halfClose();
  }

  @Override
  public void onCancel() {
    callee.cancel("The caller cancelled.", null);
  }

  @Override
  public void onReady() {
    readCallee();
  }

  private void readCaller() {
    if (callerWaits && callee.isReady()) {
      callerWaits = false;
      caller.request(1);
    }
  }

  private void readCallee() {
    if (calleeWaits && caller.isReady()) {
      calleeWaits = false;
      callee.request(1);
    }
  }

  private final class Answers extends ClientCall.Listener<byte[]> {
    @Override
    public void onHeaders(Metadata headers) {
      caller.sendHeaders(headers);
    }

    @Override
    public void onMessage(byte[] message) {
      caller.sendMessage(message);
      calleeWaits = true;
      readCallee();
    }

    @Override
    public void onReady() {
      readCaller();
    }

    @Override
    public void onClose(Status status, Metadata trailers) {
      caller.close(status, trailers);
    }
  }
}
