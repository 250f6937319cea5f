package dev.overbridge.trial;

import com.sun.net.httpserver.HttpServer;
import dev.overbridge.testing.Shell;
import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;

/** Serves the dynamic bridge for download, as a script that runs the rig's build of it. */
final class PluginServer implements Closeable {
  private final HttpServer server;
  private final AtomicInteger downloads = new AtomicInteger();

  PluginServer(Path folder, Path bridge) throws IOException {
    Path script = Files.createDirectory(folder.resolve("download")).resolve(bridge.getFileName());
    Files.writeString(script, "#!/bin/sh\nexec \"$TRIAL_BRIDGE\" \"$@\"\n");
    new Shell(folder).ok("chmod +x download/* && tar -czf bridge.tgz -C download .");
    byte[] archive = Files.readAllBytes(folder.resolve("bridge.tgz"));
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          downloads.incrementAndGet();
          exchange.sendResponseHeaders(200, archive.length);
          exchange.getResponseBody().write(archive);
          exchange.close();
        });
    server.start();
  }

  /** Returns the variables that have Pulumi download from here. */
  Map<String, String> variables() {
    return Map.of(
        "PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION",
        "false",
        "PULUMI_PLUGIN_DOWNLOAD_URL_OVERRIDES",
        ".*=http://127.0.0.1:" + server.getAddress().getPort());
  }

  int downloads() {
    return downloads.get();
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
