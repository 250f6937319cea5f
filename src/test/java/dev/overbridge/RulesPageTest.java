package dev.overbridge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.finding.Rule;
import dev.overbridge.usecase.AllRules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Writes docs/rules.md from the rules themselves, and checks that the page is current. */
class RulesPageTest {
  @Test
  void thePageIsCurrent() throws IOException {
    StringBuilder page =
        new StringBuilder(
            """
            # Rules

            Every finding has one of these ids, which an [`accept` entry](table.md#levels-and-accepted-findings) can name. The level
            is the usual one: a finding with more or less evidence may have another. `overbridge explain RULE` prints one of them.
            """);
    for (Map.Entry<String, List<Rule>> group : AllRules.byTopic().entrySet()) {
      page.append("\n## ").append(group.getKey()).append("\n\n");
      page.append("| Rule | Level | Finds | Example | Remedy |\n|---|---|---|---|---|\n");
      for (Rule rule : group.getValue()) {
        page.append(
            "| `%s` | %s | %s | %s | %s |\n"
                .formatted(
                    rule.id(),
                    rule.level().label(),
                    cell(rule.purpose()),
                    Overbridge.example(rule).replace("|", "\\|"),
                    cell(rule.remedy())));
      }
    }
    Path written = Files.createDirectories(Path.of("target")).resolve("rules.md");
    Files.writeString(written, page);

    assertThat(Path.of("docs/rules.md"))
        .as("copy %s over it", written)
        .usingCharset("UTF-8")
        .hasContent(page.toString());
  }

  private static String cell(String text) {
    return text.replaceAll("[|*<]", "\\\\$0");
  }

  @Test
  void everyRuleHasAnExample() {
    assertThat(AllRules.list())
        .filteredOn(rule -> !Overbridge.example(rule).endsWith("."))
        .extracting(Rule::id)
        .as("rules with no sentence in usecase/rule-examples.properties")
        .isEmpty();
  }

  @Test
  void idsAreUnique() {
    assertThat(AllRules.ids()).doesNotHaveDuplicates();
  }
}
