package dev.overbridge.relay;

import com.google.protobuf.MessageLite;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import dev.overbridge.relay.rpc.Messages;
import dev.overbridge.relay.rpc.Peer;
import dev.overbridge.relay.rpc.RelayServer;
import dev.overbridge.relay.rpc.Service;
import dev.overbridge.relay.wire.PulumiWire.MappingCall;
import dev.overbridge.relay.wire.PulumiWire.MappingReply;
import dev.overbridge.relay.wire.PulumiWire.Parameterization;
import dev.overbridge.relay.wire.PulumiWire.ParameterizeCall;
import dev.overbridge.relay.wire.PulumiWire.SchemaCall;
import dev.overbridge.relay.wire.PulumiWire.SchemaReply;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A copy of a plugin, started to ask what it serves. It is never configured, and what it logs is
 * discarded.
 */
final class PluginInterview implements AutoCloseable {
  private final PluginPackage plugin;
  private final ProcessBuilder builder;
  private final RelayServer engine = Service.serve(exchange -> new byte[0]);
  private @Nullable Process process;
  private @Nullable Peer peer;

  PluginInterview(PluginPackage plugin, ProcessBuilder builder) {
    this.plugin = plugin;
    this.builder = builder;
  }

  /** Returns the bridge's account of its Terraform names, or nothing for any other plugin. */
  byte[] mapping() {
    Peer started = peer();
    try {
      MappingCall call = MappingCall.newBuilder().setKey("terraform").build();
      byte[] reply = started.call(ProviderRelay.SERVICE + "GetMapping", call);
      return Messages.parse(MappingReply.parser(), reply).getData().toByteArray();
    } catch (StatusRuntimeException e) {
      Status.Code code = e.getStatus().getCode();
      if (code == Status.Code.UNAVAILABLE || code == Status.Code.CANCELLED) {
        throw failure("it closed the connection");
      }
      return new byte[0];
    }
  }

  byte[] schema() {
    SchemaCall.Builder call = SchemaCall.newBuilder();
    Parameterization parameters = plugin.parameters();
    if (parameters != null) {
      call.setSubpackageName(parameters.getName()).setSubpackageVersion(parameters.getVersion());
    }
    byte[] reply = ask(peer(), "GetSchema", call.build());
    return Messages.parse(SchemaReply.parser(), reply).getSchema().toByteArray();
  }

  private Peer peer() {
    if (peer == null) {
      peer = new Peer(start());
      Parameterization parameters = plugin.parameters();
      if (parameters != null) {
        ask(peer, "Parameterize", ParameterizeCall.newBuilder().setValue(parameters).build());
      }
    }
    return peer;
  }

  private int start() {
    try {
      builder.command(plugin.binary().toString(), engine.address()).redirectError(Redirect.DISCARD);
      process = builder.start();
      BufferedReader output = process.inputReader(StandardCharsets.UTF_8);
      String port = String.valueOf(output.readLine()).strip();
      if (!port.matches("\\d{1,5}")) {
        throw failure("it printed no port");
      }
      Thread reader = new Thread(() -> discard(output), "plugin-output");
      reader.setDaemon(true);
      reader.start();
      return Integer.parseInt(port);
    } catch (IOException e) {
      throw failure("it did not start");
    }
  }

  private static void discard(BufferedReader output) {
    try {
      output.transferTo(Writer.nullWriter());
    } catch (IOException expected) {
      // It has ended.
    }
  }

  private byte[] ask(Peer started, String method, MessageLite call) {
    try {
      return started.call(ProviderRelay.SERVICE + method, call);
    } catch (StatusRuntimeException e) {
      throw failure(method + " failed: " + e.getMessage());
    }
  }

  private BadInputException failure(String reason) {
    return new BadInputException(
        Location.of(plugin.binary().toString()),
        "The table needs the schema of " + plugin + ", but " + reason + ".");
  }

  @Override
  public void close() {
    if (process != null) {
      // The dynamic bridge has started a Terraform provider.
      List<ProcessHandle> children = process.descendants().toList();
      process.destroyForcibly();
      children.forEach(ProcessHandle::destroyForcibly);
    }
    if (peer != null) {
      peer.close();
    }
    engine.close();
  }
}
