package dev.overbridge.gosource;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.finding.Finding;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each line of the fixture that should give a result says so in a comment: {@code // => ...}. */
class GoOverridesTest {
  private static final Path FIXTURE = Path.of("src/test/resources/adopt/overrides.go.txt");
  private static final String EXPECT = "// => ";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n"})
  void findsWhatTheFixtureSays(String ending) throws IOException {
    List<String> lines = Files.readAllLines(FIXTURE);
    List<String> expected = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      int mark = lines.get(i).indexOf(EXPECT);
      if (mark >= 0) {
        for (String each : lines.get(i).substring(mark + EXPECT.length()).split(", ", -1)) {
          expected.add(i + 1 + " " + each);
        }
      }
    }
    write("names.go", "package provider\n\nconst inOtherFile = `x_other_file`\n");

    GoOverrides found = scan("\ufeff" + String.join(ending, lines));

    assertThat(describe(found))
        .hasSizeGreaterThan(30)
        .containsExactlyInAnyOrderElementsOf(expected);
  }

  @Test
  void leavesOutFilesThatTheBuildDoes() throws IOException {
    String code = "package provider\nfunc f() { p.Resources[\"x\"].DeleteBeforeReplace = true }\n";
    write("resources_test.go", code);
    write("_draft.go", code);
    write("generate.go", "//go:build ignore\n\n" + code);
    write("notes.txt", code);

    assertThat(describe(scan("package provider\n"))).isEmpty();
    assertThat(describe(scan(code))).containsExactly("2 x");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"var a = \"open", "var a = `open", "/* open", "func f() {", ")", "\"\\q\""})
  void namesAFileThatIsNotGoAndReadsTheRest(String broken) throws IOException {
    write("a.go", "package provider\n" + broken + "\n");

    GoOverrides found = scan("func f() { p.Resources[\"x\"].DeleteBeforeReplace = true }");

    assertThat(found.deleteFirst()).hasSize(1);
    assertThat(found.unresolved())
        .singleElement()
        .satisfies(finding -> assertThat(finding.location().toString()).startsWith("a.go:2:"));
  }

  @Test
  void survivesDeepAndCircularCode() throws IOException {
    assertThat(scan("var a = " + "(".repeat(100_000)).unresolved()).hasSize(1);

    StringBuilder doubling = new StringBuilder("const a0 = \"x\"\n");
    for (int i = 1; i < 60; i++) {
      doubling.append("const a" + i + " = a" + (i - 1) + " + a" + (i - 1) + "\n");
    }
    String uses =
        """
        const loop = loop
        var r = r.Elem
        func f() {
          p.Resources[a18].DeleteBeforeReplace = true
          p.Resources[a59].DeleteBeforeReplace = true
          p.Resources[loop].DeleteBeforeReplace = true
          r.DeleteBeforeReplace = true
        }
        """;
    assertThat(scan(doubling + uses).unresolved()).hasSize(4);
  }

  @Test
  void commentsAndSpacesBetweenTokensChangeNothing() throws IOException {
    String code = Files.readString(FIXTURE).replaceAll("// => .*", "");
    List<String> clean = describe(scan(code));
    List<String> noise = List.of("  ", "\t", " /* DeleteBeforeReplace: true, { ( ' */ ", " /**/ ");
    Random random = new Random(1);
    for (int round = 0; round < 30; round++) {
      StringBuilder noisy = new StringBuilder(code);
      List<Integer> starts = tokenStarts(GoCode.parse("", code).root()).sorted().toList();
      for (int i = starts.size() - 1; i >= 0; i -= 1 + random.nextInt(4)) {
        noisy.insert(starts.get(i).intValue(), noise.get(random.nextInt(noise.size())));
      }
      assertThat(describe(scan(noisy.toString()))).as("round %d", round).isEqualTo(clean);
    }
  }

  @Test
  void damagedCodeNeverThrows() throws IOException {
    String code = Files.readString(FIXTURE);
    List<String> pieces =
        List.of(
            "\"",
            "`",
            "'",
            "\\",
            "/*",
            "//",
            "{}",
            "[]",
            "()",
            ",",
            ":",
            ";",
            ".",
            "=",
            ":=",
            "\n",
            "&",
            " range ",
            " func ",
            " if ",
            " const ",
            " var ",
            " map",
            "ForceNew",
            "\ud83d\ude00",
            ".DeleteBeforeReplace",
            "Resources",
            ".Elem",
            "+");
    Random random = new Random(2);
    int parsed = 0;
    for (int round = 0; round < 1000; round++) {
      StringBuilder damaged = new StringBuilder(code);
      for (int edits = 1 + random.nextInt(6); edits > 0; edits--) {
        int at = random.nextInt(damaged.length());
        int end = Math.min(damaged.length(), at + random.nextInt(3) * random.nextInt(4));
        damaged.replace(at, end, pieces.get(random.nextInt(pieces.size())));
      }
      Files.write(folder.resolve("resources.go"), damaged.toString().getBytes(UTF_8));
      GoOverrides found = GoOverrides.in(GoPackage.read(folder, Path.of("")));
      assertThat(found.unresolved()).allMatch(finding -> finding.location().line() > 0);
      parsed += found.deleteFirst().isEmpty() ? 0 : 1;
    }
    assertThat(parsed).as("rounds that got past the tokenizer").isGreaterThan(200);
  }

  private static Stream<Integer> tokenStarts(GoNode group) {
    return group.children.stream()
        .filter(node -> node.kind != GoNode.Kind.BREAK)
        .flatMap(node -> Stream.concat(Stream.of(node.start), tokenStarts(node)));
  }

  private GoOverrides scan(String code) throws IOException {
    write("resources.go", code);
    return GoOverrides.in(GoPackage.read(folder, Path.of("")));
  }

  private void write(String name, String text) throws IOException {
    Files.writeString(folder.resolve(name), text);
  }

  private static List<String> describe(GoOverrides found) {
    List<String> all = new ArrayList<>();
    for (GoOverrides.Entry entry : found.deleteFirst()) {
      all.add(entry.location().line() + " " + entry.resource());
    }
    for (GoOverrides.Entry entry : found.forceNew()) {
      all.add(entry.location().line() + " " + entry.resource() + " " + entry.path());
    }
    for (Finding finding : found.unresolved()) {
      all.add(finding.location().line() + " unresolved");
    }
    return all;
  }
}
