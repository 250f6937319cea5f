package dev.overbridge.relay.process;

import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.BiPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;

/**
 * Where Pulumi is sent for every plugin that it would download. The plugin is installed for real,
 * and gets its stand-in, before the answer. Pulumi then finds it installed, and unpacks nothing. So
 * there is no moment at which it could start a downloaded plugin itself.
 *
 * <p>It reads one line of HTTP. The JDK's server would add to the start of every run.
 */
final class DownloadServer implements AutoCloseable {
  private static final Pattern REQUEST =
      Pattern.compile(
          "GET /([^/]+)/([^/]+)/(\\S*)/pulumi-([a-z]+)-([^/]+?)-v(\\d+\\.\\d[^/]*)-\\w+-\\w+\\.tar\\.gz HTTP/.*");

  /** Two blocks of zeros are a tar file with nothing in it. */
  private static final int EMPTY_TAR = 1024;

  private final ServerSocket socket = Sockets.listen();

  /** Keeps the machine's other users from having plugins installed. */
  private final String secret = UUID.randomUUID().toString();

  DownloadServer() throws IOException {}

  /** Returns how a rule begins that sends every download here. An id and the URL follow. */
  String rule() {
    return "^(.*)$=http://127.0.0.1:" + socket.getLocalPort() + "/" + secret + "/";
  }

  /** {@code install} is given a rule's id, and returns whether the plugin is now installed. */
  void start(BiPredicate<String, WantedPlugin> install) {
    Sockets.serve(socket, client -> answer(client, install));
  }

  private void answer(Socket client, BiPredicate<String, WantedPlugin> install) throws IOException {
    BufferedReader in =
        new BufferedReader(new InputStreamReader(client.getInputStream(), StandardCharsets.UTF_8));
    List<String> head = in.lines().takeWhile(line -> !line.isEmpty()).limit(100).toList();
    Matcher request = REQUEST.matcher(head.isEmpty() ? "" : head.get(0));
    boolean installed =
        request.matches()
            && request.group(1).equals(secret)
            && install.test(
                request.group(2),
                new WantedPlugin(
                    request.group(4),
                    URLDecoder.decode(request.group(5), StandardCharsets.UTF_8),
                    URLDecoder.decode(request.group(6), StandardCharsets.UTF_8),
                    request.group(3),
                    Map.of()));
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    try (GZIPOutputStream archive = new GZIPOutputStream(body)) {
      archive.write(new byte[EMPTY_TAR]);
    }
    String answer =
        (installed ? "HTTP/1.1 200 OK" : "HTTP/1.1 404 Not Found")
            + "\r\nConnection: close\r\nContent-Length: "
            + body.size()
            + "\r\n\r\n";
    client.getOutputStream().write(answer.getBytes(StandardCharsets.UTF_8));
    body.writeTo(client.getOutputStream());
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }
}
