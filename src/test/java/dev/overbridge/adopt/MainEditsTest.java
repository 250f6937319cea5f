package dev.overbridge.adopt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.finding.BadInputException;
import dev.overbridge.gosource.EntryPoint;
import dev.overbridge.gosource.GoPackage;
import dev.overbridge.gosource.ProviderKind;
import dev.overbridge.testing.DemoRepository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In these tables, ~ ends a line, and SDK and PF stand for the bridge's import paths. */
class MainEditsTest {
  private static final String BRIDGE = "\"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "import SDK~                           | ''",
        "import (~\"a\"~SDK~\"z\"~)~           | import (~\"a\"~\"z\"~)~",
        "import (~\"a\"~~SDK // why~~\"z\"~)~  | import (~\"a\"~~\"z\"~)~",
        "import (~\"a\"~~SDK~)~                | import (~\"a\"~)~",
        "import (~SDK~~\"z\"~)~                | import (~\"z\"~)~",
        "import (\"a\"; SDK)~                  | import (\"a\"; _ SDK)~",
        "import (\"a\"; tfbridge SDK)~         | import (\"a\"; _ SDK)~",
        "import SDK~var i tfbridge.Info~       | import SDK~var i tfbridge.Info~",
        "import SDK~// tfbridge.Info~          | // tfbridge.Info~",
        "import SDK~var i = a.tfbridge.Info~   | var i = a.tfbridge.Info~"
      })
  void dropsTheImportOnceItIsUnused(String before, String after) throws IOException {
    String head = "//go:generate overbridge apply~package main~";
    write(head + before + "func main() { tfbridge.Main(\"x\", v, p, s) }");

    assertThat(edits())
        .singleElement()
        .extracting(MainEdits.Edited::text)
        .isEqualTo(code(head + after + "func main() { MainWithOverrides(\"x\", v, p, s) }"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "SDK_V2           | import SDK             | tfbridge.Main(\"x\", v, p, s)",
        "SDK_V2           | import b SDK           | ctx := f(); b.Main(x.Name, v, x.P(ctx), s)",
        "PLUGIN_FRAMEWORK | import PF              | tfbridge.Main(c, n, p, tfbridge.ProviderMetadata{})",
        "PLUGIN_FRAMEWORK | import (SDK; pf PF)    | pf.Main(ctx, n, tfbridge.X(), x.Metadata())",
        "MUXED            | import PF~var s []byte | tfbridge.MainWithMuxer(context.TODO(), n, p, s)",
        "MUXED            | import PF              | tfbridge.MainWithMuxer(~c,~\"x\",~p,~x.S,~)"
      })
  void theKindOutlivesTheSwitch(ProviderKind kind, String head, String body) throws IOException {
    write("package main~" + head + "~func main() {~" + body + "~}~");
    assertThat(entry().kind(ProviderKind.UNKNOWN)).isEqualTo(kind);
    assertThat(entry().ignoresGoFile()).isTrue();

    write(edits().get(0).text());

    assertThat(entry().kind(kind)).isEqualTo(kind);
    assertThat(entry().ignoresGoFile()).isFalse();
    assertThat(edits()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "SDK_V2           | MainWithOverrides(\"x\", v, p, s)",
        "MUXED            | c := context.Background()~MainWithOverrides(c, \"x\", p, s)",
        "PLUGIN_FRAMEWORK | m := pf.ProviderMetadata{}~MainWithOverrides(ctx, \"x\", p, m)",
        "UNKNOWN          | serve(WithOverrides(server))",
        "UNKNOWN          | other.Main(\"x\", v, p, s) // MainWithOverrides(\"x\", v, p, s)"
      })
  void followsAProviderThatChangesItsKind(ProviderKind kind, String body) throws IOException {
    write("package main~var s []byte~func main() {~" + body + "~}~");

    for (ProviderKind earlier : ProviderKind.values()) {
      assertThat(entry().kind(earlier)).as("after %s", earlier).isEqualTo(kind);
    }
  }

  @Test
  void aDamagedMainIsRefusedOrEditedOnce() throws IOException {
    String main = Files.readString(Path.of("src/it/demo", DemoRepository.MAIN));
    List<String> pieces = List.of("", "\n", ";", "\"", "()", ".", ",", "//", "/*\n*/", " import ");
    Random random = new Random(3);
    int edited = 0;
    for (int round = 0; round < 500; round++) {
      StringBuilder damaged = new StringBuilder(main);
      for (int i = random.nextInt(3); i >= 0; i--) {
        int at = random.nextInt(damaged.length());
        damaged.replace(at, at + random.nextInt(4), pieces.get(random.nextInt(pieces.size())));
      }
      write(damaged.toString());
      List<MainEdits.Edited> first;
      try {
        first = edits();
      } catch (BadInputException refused) {
        continue;
      }
      write(first.get(0).text());
      assertThat(edits()).as("a second run on %s", damaged).isEmpty();
      edited++;
    }
    assertThat(edited).isGreaterThan(200);
  }

  private static String code(String text) {
    return text.replace("~", "\n")
        .replace("SDK", BRIDGE + "tfbridge\"")
        .replace("PF", BRIDGE + "pf/tfbridge\"");
  }

  private void write(String text) throws IOException {
    Files.writeString(folder.resolve("main.go"), code(text));
  }

  private EntryPoint entry() {
    return new EntryPoint(GoPackage.read(folder, Path.of("")));
  }

  private List<MainEdits.Edited> edits() {
    return MainEdits.of(GoPackage.read(folder, Path.of("")), Path.of("main.go"), null);
  }
}
