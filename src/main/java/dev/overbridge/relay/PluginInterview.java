package dev.overbridge.relay;

import com.google.protobuf.MessageLite;
import dev.overbridge.files.Leftovers;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import dev.overbridge.relay.process.PluginProcess;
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
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Asks a plugin what it serves. As a rule that is a copy, which is never configured, and whose logs
 * are discarded.
 */
final class PluginInterview implements AutoCloseable {
  private final PluginPackage plugin;
  private final ProcessBuilder builder;
  private @Nullable Peer peer;
  private @Nullable RelayServer engine;
  private @Nullable PluginProcess process;
  private @Nullable Path temporary;

  /** {@code running} is the engine's own instance, for a plugin that only the engine can start. */
  PluginInterview(PluginPackage plugin, ProcessBuilder builder, @Nullable Peer running) {
    this.plugin = plugin;
    this.builder = builder;
    this.peer = running;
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
      peer = start();
      Parameterization parameters = plugin.parameters();
      if (parameters != null) {
        ask(peer, "Parameterize", ParameterizeCall.newBuilder().setValue(parameters).build());
      }
    }
    return peer;
  }

  private Peer start() {
    try {
      engine = Service.serve(exchange -> new byte[0]);
      // A Terraform provider that is killed leaves its socket behind.
      temporary = Files.createTempDirectory("overbridge-");
      builder.environment().put("TMPDIR", temporary.toString());
      process = new PluginProcess(builder, plugin.binary(), engine.address(), line -> {});
      return process.peer();
    } catch (IOException e) {
      throw failure("it did not start: " + e.getMessage());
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
      process.kill();
      process.peer().close();
    }
    if (engine != null) {
      engine.close();
    }
    if (temporary != null) {
      Leftovers.delete(temporary);
    }
  }
}
