package dev.overbridge.relay.rpc.http2;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.HexFormat;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Plays a server by hand, with the frames that the protocol allows and grpc-java never sends. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ConnectionTest {
  private record Frame(int type, int flags, int stream, String hex) {}

  private Socket server;
  private Connection client;

  @BeforeEach
  void connect() throws IOException {
    try (ServerSocket listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      client = Connection.client(new Socket(listener.getInetAddress(), listener.getLocalPort()));
      server = listener.accept();
    }
    server.setTcpNoDelay(true);
    Threads.start(client::run);
    assertThat(server.getInputStream().readNBytes(24)).isEqualTo(Frames.PREFACE);
    send(Frames.SETTINGS, 0, 0, "");
  }

  @AfterEach
  void close() throws IOException {
    client.close();
    server.close();
  }

  /** It goes a byte at a time, so that the reader meets frames cut at any place. */
  private void send(int type, int flags, int stream, String payload) throws IOException {
    String hex = payload.replace(" ", "");
    String frame = "%06x%02x%02x%08x".formatted(hex.length() / 2, type, flags, stream) + hex;
    for (byte each : HexFormat.of().parseHex(frame)) {
      server.getOutputStream().write(each);
    }
  }

  private Frame next(int type) throws IOException {
    DataInputStream in = new DataInputStream(server.getInputStream());
    while (true) {
      int lengthAndType = in.readInt();
      int flags = in.readByte();
      int stream = in.readInt();
      byte[] payload = in.readNBytes(lengthAndType >>> 8);
      if ((lengthAndType & 0xff) == type) {
        return new Frame(type, flags, stream, HexFormat.of().formatHex(payload));
      }
    }
  }

  /** Returns once the client has read all that was sent. */
  private void ping() throws IOException {
    send(Frames.PING, 0, 0, "01020304f5060708");
    assertThat(next(Frames.PING))
        .isEqualTo(new Frame(Frames.PING, Frames.ACK, 0, "01020304f5060708"));
  }

  private Stream open() {
    Stream stream = client.open(Headers.NONE.with("a", "b"), Deadline.NONE);
    stream.flush();
    return stream;
  }

  @Test
  void paddingPrioritiesAndUnknownFramesAreSkipped() throws IOException {
    Stream stream = open();

    send(Frames.HEADERS, Frames.PADDED | Frames.PRIORITY, 1, "02 0000000010 880001 0000");
    send(Frames.CONTINUATION, Frames.END_HEADERS, 1, "78 0179");
    send(0x7f, 0xff, 1, "abcd");
    send(Frames.DATA, Frames.PADDED, 1, "03 6869 000000");
    send(Frames.DATA, Frames.END_STREAM, 1, "");

    assertThat(stream.headers()).isEqualTo(Headers.NONE.with(":status", "200").with("x", "y"));
    assertThat(stream.read()).isEqualTo("hi".getBytes(ISO_8859_1));
    assertThat(stream.read()).isNull();
  }

  @Test
  void headersOfACancelledStreamStillEnterTheTable() throws IOException {
    open().close();
    Stream other = open();

    send(Frames.HEADERS, Frames.END_HEADERS, 1, "40 0178 0179");
    send(Frames.DATA, 0, 1, "00");
    send(Frames.HEADERS, Frames.END_HEADERS, 3, "be");

    assertThat(other.headers()).isEqualTo(Headers.NONE.with("x", "y"));
  }

  @Test
  void aWindowThatSettingsHaveMadeNegativeIsKept() throws IOException {
    Stream stream = open();
    stream.write(new byte[5], 0, 5, false);
    stream.flush();
    send(Frames.SETTINGS, 0, 0, "0004 00000002");
    ping();

    Threads.start(
        () -> {
          stream.write(new byte[] {1, 2, 3}, 0, 3, true);
          stream.flush();
        });

    send(Frames.WINDOW_UPDATE, 0, 1, "00000004");
    assertThat(next(Frames.DATA)).isEqualTo(new Frame(Frames.DATA, 0, 1, "01"));
    send(Frames.SETTINGS, 0, 0, "0004 00000004");
    assertThat(next(Frames.DATA)).isEqualTo(new Frame(Frames.DATA, Frames.END_STREAM, 1, "0203"));
  }

  @Test
  void anAnswerThatEndsBeforeItsRequestSurvivesTheResetAndTheClose() throws IOException {
    Stream stream = open();

    send(Frames.HEADERS, Frames.END_HEADERS, 1, "88");
    send(Frames.DATA, 0, 1, "07");
    send(Frames.HEADERS, Frames.END_HEADERS | Frames.END_STREAM, 1, "00 0178 0179");
    send(Frames.RST_STREAM, 0, 1, "00000000");
    server.shutdownOutput();
    server.getInputStream().readAllBytes();

    assertThat(stream.read()).containsExactly(7);
    assertThat(stream.read()).isNull();
    assertThat(stream.trailers().get("x")).isEqualTo("y");
  }

  @Test
  void aGoodbyeBreaksOnlyTheStreamsThatItLeavesOut() throws IOException {
    Stream taken = open();
    Stream leftOut = open();

    send(Frames.GOAWAY, 0, 0, "00000001 00000000");
    assertThatThrownBy(leftOut::read).hasMessage("The server takes no more calls.");
    send(Frames.DATA, Frames.END_STREAM, 1, "07");

    assertThat(taken.read()).containsExactly(7);
    assertThat(client.isUsable()).isFalse();
  }

  @Test
  void aDeadlineEndsTheWaitForAFreeStream() throws IOException {
    send(Frames.SETTINGS, 0, 0, "0003 00000000");
    ping();

    assertThatThrownBy(() -> client.open(Headers.NONE, Deadline.after(Duration.ofMillis(20))))
        .hasMessage("No answer came in time.");
  }

  @Test
  void anInterruptEndsOneWaitAndLeavesTheConnection() throws IOException {
    Stream stream = open();

    Thread.currentThread().interrupt();
    stream.write(new byte[1], 0, 1, true);
    stream.flush();
    assertThatThrownBy(stream::read).hasMessage("The call was cancelled.");

    assertThat(Thread.interrupted()).isTrue();
    ping();
  }

  @ParameterizedTest
  @CsvSource({
    "0, 8, 0500, a frame is malformed",
    "9, 4, 88, a header block is broken up",
    "3, 0, 00, a RST_STREAM has the wrong size",
    "1, 4, ff01, illegal index"
  })
  void aMalformedFrameEndsEveryWaitWithItsCause(int type, int flags, String payload, String cause)
      throws IOException {
    Stream stream = open();

    send(type, flags, 1, payload);

    assertThatThrownBy(stream::read)
        .isInstanceOf(BrokenStreamException.class)
        .hasMessageContaining(cause);
  }
}
