package dev.overbridge.relay.rpc;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.UnsafeByteOperations;
import dev.overbridge.relay.wire.PulumiWire.CheckCall;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Sends 50 MB there and back through a relay whose heap has no room for a needless copy. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LargeMessageTest {
  /** The relay, in a process of its own. It ends with its standard input. */
  public static void main(String[] args) throws IOException {
    Peer behind = Peer.at(args[0]);
    Route route =
        new Route() {
          @Override
          public Peer peer() {
            return behind;
          }

          @Override
          public @Nullable Handler handler(String method) {
            return switch (method) {
              case "any/Unread" -> Exchange::passOn;
              case "any/Amended" -> LargeMessageTest::amend;
              default -> null;
            };
          }
        };
    System.out.println(new RelayServer(port -> route).address());
    System.in.readAllBytes();
  }

  private static byte[] amend(Exchange exchange) {
    CheckCall call = exchange.request(CheckCall.parser());
    // These bytes are no Struct, so this would fail if it decoded them.
    Messages.values(call.getNews());
    return exchange.forward(call.toBuilder().setUrn("amended").build());
  }

  /** A call that is amended holds both the request and the answer. */
  @ParameterizedTest
  @CsvSource({"Passed, 16, own", "Unread, 70, own", "Amended, 125, amended"})
  void itIsInMemoryAtMostOnce(String way, int heapMegabytes, String urn) throws IOException {
    byte[] content = new byte[50 << 20];
    new Random(1).nextBytes(content);
    CheckCall call =
        CheckCall.newBuilder()
            .setUrn("own")
            .setNews(UnsafeByteOperations.unsafeWrap(content))
            .build();

    try (RelayServer echo = Service.serve(each -> each.request(CheckCall.parser()).toByteArray())) {
      Process relay =
          new ProcessBuilder(
                  Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                  "-XX:TieredStopAtLevel=1",
                  "-XX:+UseSerialGC",
                  "-Xmn4m",
                  "-Xmx" + heapMegabytes + "m",
                  "-cp",
                  System.getProperty("java.class.path"),
                  LargeMessageTest.class.getName(),
                  echo.address())
              .start();
      try (Peer peer = Peer.at(relay.inputReader().readLine())) {
        CheckCall back = Messages.parse(CheckCall.parser(), peer.call("any/" + way, call));

        assertThat(back.getUrn()).isEqualTo(urn);
        assertThat(back.getNews().equals(call.getNews())).isTrue();
      } finally {
        relay.destroy();
      }
    }
  }
}
