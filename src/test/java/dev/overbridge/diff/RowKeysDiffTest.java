package dev.overbridge.diff;

import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.Overbridge;
import dev.overbridge.Source;
import dev.overbridge.testing.Acme;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What {@code diff} says when a row gains or loses a key between two releases. */
class RowKeysDiffTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      reason: none                              | identity: tags                           | NOTE row-key-added         | ERROR identity-lost
      identity: []                              | identity: tags                           | WARNING row-key-added      | WARNING row-key-added
      reason: none                              | exclusive: [[tags, rules]]               | NOTE row-key-added         | WARNING row-key-lost
      reason: none                              | holdsData: true                          | NOTE row-key-added         | WARNING row-key-lost
      reason: none                              | readBack: false                          | NOTE row-key-added         | WARNING row-key-lost
      compare: {tags: json}                     | compare: {tags: [json, ignoreCase]}      | NOTE row-key-added         | WARNING row-key-lost
      reason: none                              | ignoreDrift: tags.env                    | NOTE row-key-added         | WARNING row-key-lost
      reason: none                              | createOnly: pages                        | WARNING row-key-added      | WARNING row-key-lost
      identity: tags                            | identity: tags, deleteBeforeReplace: {when: clash} | WARNING delete-first-added | ERROR delete-first-lost
      identity: tags, deleteBeforeReplace: true | identity: tags, deleteBeforeReplace: {when: clash} | NOTE row-key-added | WARNING delete-first-added
      reason: none                              | forceNew: "rules[note=a].port"           | ERROR input-now-replaces   | NOTE input-no-longer-replaces
      reason: none                              | forceNew: {path: rules, when: removed}   | ERROR input-now-replaces   | NOTE input-no-longer-replaces
      forceNew: tags.env                        | forceNew: {path: tags.env, when: added}  | NOTE row-key-added         | ERROR input-now-replaces
      """)
  void reportsAKeyGainedAndTheSameKeyLost(String before, String after, String gained, String lost) {
    assertThat(findings(before, after)).containsExactly(gained);
    assertThat(findings(after, before)).containsExactly(lost);
    assertThat(findings(after, after)).isEmpty();
  }

  @Test
  void aRowThatTradesDeletingFirstForAnIdentityIsNoFault() {
    assertThat(findings("deleteBeforeReplace: true", "identity: [pages]"))
        .contains("NOTE delete-first-lost")
        .noneMatch(finding -> finding.startsWith("ERROR"));
  }

  private static List<String> findings(String before, String after) {
    return Overbridge.diff(release(before), release(after)).run().findings().stream()
        .map(finding -> finding.level().name() + " " + finding.rule().id())
        .toList();
  }

  private static Source release(String row) {
    return Source.of("schema.json", Acme.apply("resources: {acme_site: {" + row + "}}").text());
  }
}
