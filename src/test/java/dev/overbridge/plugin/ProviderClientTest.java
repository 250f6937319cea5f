package dev.overbridge.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.overbridge.finding.BadInputException;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProviderClientTest {
  private static final Value NAMED = Value.of(Map.of("name", Value.of("a")));
  private static final String LOG_SELF = "echo \"pid $$\nhome $HOME\" >> \"${0%/*}/fake.log\"\n";

  @TempDir Path folder;

  @AfterEach
  void nothingIsLeftBehind() throws IOException {
    assertThat(FakeProvider.leftBehind(folder)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"5, tcp", "6, unix"})
  void readsTheSchemaAndPlans(int version, String network) throws Exception {
    try (var client = ProviderClient.start(FakeProvider.install(folder, version, network))) {
      assertThat(client.schema().resources().keySet())
          .isEqualTo(FakeResources.schemas(version).keySet());
      client
          .schema()
          .resources()
          .forEach(
              (name, resource) -> {
                assertThat(resource.version()).isEqualTo(3);
                assertThat(resource.block()).isEqualTo(FakeResources.schemas(version).get(name));
              });

      PlannedChange change =
          client.plan(
              "fake_plain", NAMED.with("id", Value.of("7")), NAMED.with("name", Value.UNKNOWN));

      assertThat(change.planned().get("id")).isEqualTo(Value.of("7"));
      assertThat(change.requiresReplace())
          .map(AttributePath::toString)
          .containsExactly("name", "zones", "rule[0].port", "rule[1].port");
      assertThat(change.replacingPaths()).map(AttributePath::toString).containsExactly("name");
      assertThat(FakeProvider.inUse(folder)).as("its process and its home").hasSize(2);
    }
  }

  @Test
  void startsAgainAfterAPanic() throws Exception {
    try (var client = ProviderClient.start(FakeProvider.install(folder, 5, "unix"))) {
      assertThatThrownBy(
              () -> client.plan("fake_fragile", NAMED, NAMED.with("boom", Value.of("x"))))
          .hasMessage("crashed: panic: no client, in service.(*Thing).diff");

      assertThat(client.plan("fake_fragile", NAMED, NAMED).errors()).isEmpty();
      assertThatThrownBy(() -> client.upgradeState("fake_fragile", 0, "{}"))
          .hasMessageStartingWith("failed the call: no method");
    }
    assertThat(FakeProvider.logged(folder, "pid")).hasSize(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
          echo hello; exec sleep 60                    ~ printed "hello" in place of a handshake
          printf 'a\\033[2Jb\\n'                       ~ printed "a [2Jb" in place
          exec tr '\\0' x < /dev/zero                  ~ xxx..." in place of a handshake
          echo 41234; exec sleep 60                    ~ as a Pulumi plugin does
          echo "1|4|unix|$HOME/s|netrpc"               ~ speaks plugin protocol 4, not 5 or 6
          echo "1|5|unix|$HOME/s|netrpc"               ~ does not speak gRPC
          echo "1|5|unix|$HOME/s|grpc"                 ~ crashed: exit status 0
          echo wrong platform >&2; exit 3              ~ exit status 3, after: wrong platform
          """)
  void explainsAProgramThatIsNoProvider(String body, String explanation) throws IOException {
    Path script = FakeProvider.script(folder, LOG_SELF + body);

    assertThatThrownBy(() -> ProviderClient.start(script))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith(script.toString())
        .hasMessageContaining(explanation);
    assertThat(FakeProvider.logged(folder, "pid")).hasSize(1);
  }

  @Test
  void endsASilentProgramAndItsChildren() throws IOException {
    Path script =
        FakeProvider.script(
            folder, LOG_SELF + "sleep 60 &\necho pid $! >> \"${0%/*}/fake.log\"\nwait");

    assertThatThrownBy(() -> ProviderClient.start(script, new Timeouts(Duration.ofMillis(1500))))
        .hasMessageContaining("The provider timed out: it printed no handshake within 4.5 s");
    assertThat(FakeProvider.logged(folder, "pid")).hasSize(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"sleep 60", "sleep 60 >/dev/null 2>&1"})
  @EnabledOnOs(OS.LINUX)
  void endsTheChildOfAProgramThatExitsEarly(String child) throws IOException {
    Path script =
        FakeProvider.script(
            folder,
            LOG_SELF + child + " &\necho pid $! >> \"${0%/*}/fake.log\"\nsleep 0.2; exit 3");

    assertThatThrownBy(() -> ProviderClient.start(script))
        .hasMessageContaining("printed no handshake: exit status 3");
    assertThat(FakeProvider.logged(folder, "pid")).hasSize(2);
  }

  @Test
  void stopsWhenTheThreadIsInterrupted() throws IOException {
    Path script = FakeProvider.script(folder, LOG_SELF + "exec sleep 60");

    Thread.currentThread().interrupt();
    assertThatThrownBy(() -> ProviderClient.start(script))
        .isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
  }

  @Test
  void runsNoFileThatIsNoProgram() throws IOException {
    Path marker = folder.resolve("ran");
    Path text = Files.writeString(folder.resolve("notes"), "touch " + marker + "\n");
    assertThat(text.toFile().setExecutable(true)).isTrue();
    Map<Path, String> explanations =
        Map.of(
            text,
            "is not a program",
            folder,
            "is a directory",
            folder.resolve("missing"),
            "does not exist",
            Files.writeString(folder.resolve("empty"), ""),
            "is not a program",
            Files.writeString(folder.resolve("zip"), "PK\3\4"),
            "is a zip file",
            Files.writeString(folder.resolve("plain"), "#!/bin/sh\n"),
            "is not executable");

    explanations.forEach(
        (file, explanation) ->
            assertThatThrownBy(() -> ProviderClient.start(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(explanation));
    assertThat(marker).doesNotExist();
  }

  @Test
  void acceptsNoAddressOffThisMachine() {
    for (String address : List.of("192.0.2.1:80", "a.invalid:80", "127.0.0.1:99999", "")) {
      assertThatThrownBy(() -> Handshake.parse("1|5|tcp|" + address + "|grpc"))
          .hasMessageContaining("neither a Unix socket nor a loopback port");
    }
  }

  @Test
  void keepsTheSocketPathShortEnoughForMacOs() {
    Path usual = Path.of("/var/folders/zz/zyxvpxvq6csfxvn_n0000000000000/T");

    assertThat(ScratchHome.parent(usual)).isEqualTo(usual);
    assertThat(ScratchHome.parent(usual.resolve("a-build-directory"))).isEqualTo(Path.of("/tmp"));
  }

  @Test
  void namesTheOptionalLibrariesThatAreMissing() throws Exception {
    URL ourClasses = ProviderClient.class.getProtectionDomain().getCodeSource().getLocation();
    try (var loader =
        new URLClassLoader(new URL[] {ourClasses}, ClassLoader.getPlatformClassLoader())) {
      var start = loader.loadClass(ProviderClient.class.getName()).getMethod("start", Path.class);

      assertThatThrownBy(() -> start.invoke(null, folder))
          .cause()
          .isInstanceOf(IllegalStateException.class)
          .hasMessageContainingAll("io.grpc:grpc-netty-shaded", "org.msgpack:msgpack-core");
    }
  }

  @Test
  void aProvidersWordsGiveNoSettingAway() {
    String token = "hunter2\"" + "x".repeat(300);
    ProviderSetup setup = new ProviderSetup(Value.NULL, Map.of(), Map.of(), List.of(token));

    assertThat(setup.conceal("bad token " + token + ".")).isEqualTo("bad token [secret].");
    assertThat(setup.conceal("bad token " + token.replace("\"", "%22"))).isEqualTo("[secret]");
    assertThat(setup.conceal(ProviderText.excerpt("panic: " + token))).isEqualTo("[secret]");
    assertThat(setup.conceal("no such region...")).isEqualTo("no such region...");
  }
}
