package dev.overbridge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.testing.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Types with more paths, or longer ones, than could be listed. */
class EndlessTypesTest {
  private static final String FIXED = "'v': {'type': 'string', 'willReplaceOnChanges': true}";

  @TempDir Path folder;

  private static String join(int count, IntFunction<String> part) {
    return IntStream.range(0, count).mapToObj(part).collect(Collectors.joining(","));
  }

  private static String field(String name, int type) {
    return "'" + name + "': {'$ref': '#/types/p:index/T:T" + type + "'}";
  }

  private void write(String name, String json) throws IOException {
    Files.writeString(folder.resolve(name), json.replace('\'', '"'));
  }

  private void writeSchema(String inputs, int types, IntFunction<String> fields)
      throws IOException {
    write(
        "s.json",
        "{'name': 'p', 'resources': {'p:index/res:Res': {'inputProperties': {%s}, 'properties': {%1$s}}}, 'types': {%s}}"
            .formatted(
                inputs,
                join(
                    types,
                    i ->
                        "'p:index/T:T"
                            + i
                            + "': {'type': 'object', 'properties': {"
                            + fields.apply(i)
                            + "}}")));
  }

  private void assertReplaces() throws IOException {
    write("old.json", "{'root': {'f1': {'f2': {'v': 'a'}}}}");
    write("new.json", "{'root': {'f1': {'f2': {'v': 'b'}}}}");
    String command = "plan --schema s.json --resource p_res --old old.json --new new.json";
    Cli run = Cli.runIn(folder, (Object[]) command.split(" "));
    assertThat(run.out()).as(run.err()).contains("root.f1.f2.v", "as the schema marks it");
  }

  @Test
  void plansTypesThatAllHoldOneAnother() throws IOException {
    writeSchema(field("root", 0), 40, i -> join(40, j -> field("f" + j, j)) + "," + FIXED);
    assertReplaces();
  }

  @Test
  void plansALongChain() throws IOException {
    writeSchema(
        field("root", 0), 10_000, i -> field("f" + (i + 1), (i + 1) % 10_000) + "," + FIXED);
    assertReplaces();
  }

  @Test
  void leavesUnmarkedATypeThatALongChainAlsoUses() throws IOException {
    writeSchema(
        field("root", 0) + "," + field("near", 9_999),
        10_000,
        i -> i < 9_999 ? field("a", i + 1) : "'v': {'type': 'string'}");
    write("t.json", "{'resources': {'p_res': {'forceNew': ['near.v']}}}");

    Cli run = Cli.runIn(folder, "apply", "--schema=s.json", "--table=t.json");

    assertThat(run.out())
        .as(run.err())
        .contains("[shared-type]", " root" + ".a".repeat(9_999) + ".v,");
    assertThat(folder.resolve("s.json")).content().doesNotContain("willReplaceOnChanges");
  }
}
