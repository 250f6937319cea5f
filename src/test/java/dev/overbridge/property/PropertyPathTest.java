package dev.overbridge.property;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.overbridge.testing.Mutations;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PropertyPathTest {
  @Test
  void readsTheEnginesSyntax() throws PathException {
    assertThat(PropertyPath.parse("a[*].b[2].*[\"x.\\\"y\"][\"plain\"]").steps())
        .isEqualTo(
            PropertyPath.of("a")
                .eachElement()
                .key("b")
                .index(2)
                .eachKey()
                .key("x.\"y")
                .key("plain")
                .steps());
    assertThat(PropertyPath.of("tags").key("*")).hasToString("tags[\"*\"]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", ".", "a.", "a..b", "a[", "a[x]", "a[\"b]", "a]", "a[0]b", "a[-1]"})
  void refusesMalformedText(String text) {
    assertThatThrownBy(() -> PropertyPath.parse(text)).hasMessageContaining("is not a path");
  }

  @ParameterizedTest
  @CsvSource({
    "a, a.b, true",
    "a.b, a, false",
    "a[*].b, a[3].b.c, true",
    "a[0], a[1], false",
    "a.*, a.b, true",
    "a.b, a.*, false",
    "a, ab, false"
  })
  void containsWhatLiesUnderIt(String pattern, String path, boolean expected) throws PathException {
    assertThat(PropertyPath.parse(pattern).contains(PropertyPath.parse(path))).isEqualTo(expected);
  }

  @Test
  void whateverParsesIsSpelledSoThatItParsesTheSame() throws PathException {
    Random random = new Random(2);
    int parsed = 0;
    for (int i = 0; i < 10_000; i++) {
      String text = Mutations.mutate("ab[*].c[10][\"d.\\\"e\"].*.f", ".[]*\"\\0a é", random);
      PropertyPath path;
      try {
        path = PropertyPath.parse(text);
      } catch (PathException e) {
        assertThat(e.reason()).contains("at character");
        continue;
      }
      assertThat(PropertyPath.parse(path.toString()).steps()).as(text).isEqualTo(path.steps());
      parsed++;
    }
    assertThat(parsed).isGreaterThan(1000);
  }
}
