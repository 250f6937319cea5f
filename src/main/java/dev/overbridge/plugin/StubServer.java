package dev.overbridge.plugin;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.GeneralSecurityException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Stands in for every API, inside an {@link Enclosure}. It is a program of its own, and needs only
 * the JDK. It speaks HTTP with or without TLS, also as a proxy, and forwards nothing.
 */
final class StubServer {
  /** The file that grows by a byte for each connection. */
  static final String TALLY = "calls";

  private static final int TLS_HANDSHAKE = 0x16;
  private static final int LONGEST_HEAD = 64 * 1024;
  private static final int PATIENCE_MILLIS = 3000;

  private final Map<String, String> answers;
  private final StubCertificates certificates;

  private StubServer(Map<String, String> answers, StubCertificates certificates) {
    this.answers = answers;
    this.certificates = certificates;
  }

  /** The arguments are pairs: a part of a path, and the JSON for the requests that have it. */
  public static void main(String[] args) throws IOException, GeneralSecurityException {
    ProcessHandle parent = ProcessHandle.current().parent().orElseThrow();
    Map<String, String> answers = new LinkedHashMap<>();
    for (int at = 0; at + 1 < args.length; at += 2) {
      answers.put(args[at], args[at + 1]);
    }
    StubServer server = new StubServer(answers, new StubCertificates());
    for (int port : List.of(80, 443)) {
      ServerSocket socket = new ServerSocket(port, 0, InetAddress.getLoopbackAddress());
      inBackground(() -> server.listen(socket));
    }
    System.out.println("listening");
    parent.onExit().join();
  }

  private static void inBackground(Runnable work) {
    Thread thread = new Thread(work);
    thread.setDaemon(true);
    thread.start();
  }

  private void listen(ServerSocket listener) {
    try (listener) {
      while (true) {
        Socket client = listener.accept();
        Files.write(
            Path.of(TALLY), new byte[1], StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        inBackground(() -> serve(client, ProviderSetup.STUB_HOST));
      }
    } catch (IOException e) {
      // The provider then finds the port closed, and says so.
    }
  }

  private void serve(Socket client, String host) {
    try (client) {
      client.setSoTimeout(PATIENCE_MILLIS);
      client.setTcpNoDelay(true);
      int first = client.getInputStream().read();
      if (first == TLS_HANDSHAKE) {
        InputStream taken = new ByteArrayInputStream(new byte[] {TLS_HANDSHAKE});
        serve(certificates.of(host).getSocketFactory().createSocket(client, taken, true), host);
      } else if (first >= 'A' && first <= 'Z') {
        respond(client, (char) first + restOfHead(client.getInputStream()));
      }
    } catch (IOException | GeneralSecurityException e) {
      // A client that speaks another protocol, or has gone, is hung up on.
    }
  }

  private static String restOfHead(InputStream in) throws IOException {
    StringBuilder head = new StringBuilder();
    while (head.indexOf("\r\n\r\n", Math.max(0, head.length() - 4)) < 0) {
      int next = in.read();
      if (next < 0 || head.length() > LONGEST_HEAD) {
        throw new IOException("not HTTP");
      }
      head.append((char) next);
    }
    return head.toString();
  }

  private void respond(Socket client, String head) throws IOException {
    String[] words = head.split(" ", 3);
    String target = words.length < 3 ? "" : words[1].toLowerCase(Locale.ROOT);
    OutputStream out = client.getOutputStream();
    if (words[0].equals("CONNECT")) {
      if (target.matches("[a-z0-9][a-z0-9.-]*:[0-9]+")) {
        out.write("HTTP/1.1 200 OK\r\n\r\n".getBytes(ISO_8859_1));
        serve(client, target.substring(0, target.indexOf(':')));
      }
      return;
    }
    byte[] body = answer(target).getBytes(UTF_8);
    String response =
        "HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nConnection: close\r\nContent-Length: ";
    out.write((response + body.length + "\r\n\r\n").getBytes(ISO_8859_1));
    out.write(body);
    // Closing with the request's body unread would reset the connection.
    client.getInputStream().transferTo(OutputStream.nullOutputStream());
  }

  private String answer(String target) {
    for (Map.Entry<String, String> answer : answers.entrySet()) {
      if (target.contains(answer.getKey())) {
        return answer.getValue();
      }
    }
    return "{}";
  }
}
