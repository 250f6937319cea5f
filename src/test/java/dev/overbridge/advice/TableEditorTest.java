package dev.overbridge.advice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.overbridge.files.Content;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class TableEditorTest {
  private static final NewRow ROW =
      new NewRow(
          "acme:index/key:Key",
          List.of("acme:index/key:Key", "acme_key"),
          "Why.",
          Map.of("identity", List.of("name")),
          false);
  private static final String YAML =
      "  \"acme:index/key:Key\":\n    reason: Why.\n    identity: [name]\n";

  static Stream<Arguments> tables() {
    return Stream.of(
        arguments("", "version: 1\nresources:\n" + YAML),
        arguments("# Ours.", "# Ours.\nversion: 1\nresources:\n" + YAML),
        arguments("version: 1", "version: 1\nresources:\n" + YAML),
        arguments(
            "resources: # None yet.\nrules: {}\n",
            "resources: # None yet.\n" + YAML + "rules: {}\n"),
        arguments("resources: {}\n", "resources: \n" + YAML),
        arguments(
            "resources:\n  # 🔑 First.\n  a: {holdsData: true} # Yes.\n  # b: {}\n\n# Reviewed.\naccept: []\n",
            "resources:\n  # 🔑 First.\n  a: {holdsData: true} # Yes.\n  # b: {}\n"
                + YAML
                + "\n# Reviewed.\naccept: []\n"),
        arguments(
            "---\nresources:\n  a:\n    reason: |\n      Text.\n      # More text.\n...\n",
            "---\nresources:\n  a:\n    reason: |\n      Text.\n      # More text.\n"
                + YAML
                + "...\n"),
        arguments(
            "resources:\r\n    acme_key:\r\n        holdsData: true\r\n    # Next.\r\n    b: {}",
            "resources:\r\n    acme_key:\r\n        holdsData: true\r\n        identity: [name]\r\n    # Next.\r\n    b: {}"),
        arguments(
            "resources:\n  acme_key: {holdsData: true}\n",
            "resources:\n  acme_key: {identity: [name], holdsData: true}\n"),
        arguments("resources:\n  acme_key:\n", "resources:\n  acme_key:\n    identity: [name]\n"),
        arguments(
            "resources:\n  acme_key: &data {holdsData: true}\n  b: *data\n",
            "resources:\n  acme_key: &data {holdsData: true}\n  b: *data\n" + YAML),
        arguments(
            "{version: 1, resources: {a: {}}}",
            "{version: 1, resources: {\"acme:index/key:Key\": {reason: Why., identity: [name]}, a: {}}}"),
        arguments(
            "{\"version\": 1, \"resources\": {\"acme_key\": {\"holdsData\": true}}}",
            "{\"version\": 1, \"resources\": {\"acme_key\": {\"holdsData\": true, \"identity\": [\"name\"]}}}"),
        arguments(
            "{\"version\":1}",
            "{\"version\":1,\"resources\":{\"acme:index/key:Key\":{\"reason\":\"Why.\",\"identity\":[\"name\"]}}}"));
  }

  @ParameterizedTest
  @MethodSource("tables")
  void addsARowAndKeepsAllElse(String before, String after) {
    assertThat(edited(Content.of("t.yaml", before), ROW).text()).isEqualTo(after);
  }

  @Test
  void keepsTheEncodingAndItsMark() {
    Content before =
        new Content("t.yaml", "\ufeffversion: 1\n".getBytes(StandardCharsets.UTF_16LE));

    assertThat(edited(before, ROW).bytes())
        .isEqualTo(("\ufeffversion: 1\nresources:\n" + YAML).getBytes(StandardCharsets.UTF_16LE));
  }

  @Test
  void offersARowThatReplacesOnceAndCommentedOut() {
    NewRow offer =
        new NewRow(
            "acme:index/key:Key",
            List.of("acme_key"),
            "Why.",
            Map.of("forceNew", List.of("name")),
            true);

    Content once = edited(Content.of("t.yaml", "version: 1\n"), offer);

    assertThat(once.text())
        .isEqualTo("version: 1\nresources:\n  # acme_key: {reason: Why., forceNew: [name]}\n");
    assertThat(edited(once, offer).text()).isEqualTo(once.text());
  }

  private static Content edited(Content table, NewRow row) {
    TableEditor editor = new TableEditor(table);
    editor.add(row);
    return editor.result();
  }
}
