package dev.overbridge.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.testing.Cli;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whatever a file is instead, the error names the command that writes the right one. */
class WrongKindOfFileTest {
  private static final List<String> WRONG =
      List.of(
          "",
          "warning: CANARY\n{\"steps\": []}",
          "{\"sequence\": 0}\n{\"sequence\": 1}\n",
          "PK\3\4\u00ff\0CANARY",
          "\u00ff\u00fe{",
          "\0{\0}",
          "[]",
          "{\"name\": \"app\", \"scripts\": {}}");

  @ParameterizedTest
  @CsvSource({
    "audit --schema -, pulumi package get-schema",
    "audit --schema DEMO --probed -, that overbridge probe writes",
    "diff DEMO DEMO --stack -, pulumi stack export",
    "plan --preview -, pulumi preview --json",
    "plan --terraform-plan -, tofu show -json"
  })
  void namesTheCommand(String line, String command) {
    Object[] arguments = line.replace("DEMO", "schemas/demo.schema.json").split(" ", -1);
    for (String text : WRONG) {
      Cli run =
          Cli.runWithInput(Path.of("").toAbsolutePath(), text.getBytes(ISO_8859_1), arguments);

      assertThat(run.status()).as(text).isEqualTo(2);
      assertThat(run.err())
          .startsWith("<stdin>")
          .contains(command)
          .doesNotContain("CANARY")
          .hasLineCount(1);
    }
  }
}
