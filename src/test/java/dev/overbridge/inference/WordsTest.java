package dev.overbridge.inference;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

/** Catches the slips that an edit of words.properties can make. */
class WordsTest {
  @Test
  void theFileHasEachListOnceUnderAComment() throws IOException {
    String text =
        Files.readString(Path.of("src/main/resources/dev/overbridge/inference/words.properties"));
    List<String> keys =
        Arrays.stream(Words.values()).map(list -> list.name().toLowerCase(Locale.ROOT)).toList();

    assertThat(
            text.lines()
                .filter(line -> line.matches("\\w.*"))
                .map(line -> line.replaceAll(" =.*", "")))
        .containsExactlyInAnyOrderElementsOf(keys);
    assertThat(keys)
        .allSatisfy(key -> assertThat(text).containsPattern("(?m)^# .*\\R" + key + " ="));
  }

  @Test
  void noTwoListsAreTheSame() {
    assertThat(Arrays.stream(Words.values()).map(Words::entries)).doesNotHaveDuplicates();
  }

  @Test
  void everyEntryIsSpelledAsATermIs() {
    for (Words list : Words.values()) {
      assertThat(list.entries())
          .allSatisfy(
              entry ->
                  assertThat(entry)
                      .isNotEmpty()
                      .isEqualTo(String.join(" ", Term.of(entry).words())));
    }
  }
}
