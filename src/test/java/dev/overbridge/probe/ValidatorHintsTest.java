package dev.overbridge.probe;

import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.plugin.Value;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ValidatorHintsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "expected tier to be one of [hot v1.2], got probea",
        "expected tier to be one of [\"hot\" \"v1.2\"], got probea",
        "Attribute tier value must be one of: [\"\\\"hot\\\"\" \"\\\"v1.2\\\"\"], got: \"probea\"",
        "The tier. Possible values are `hot` or `v1.2`. Defaults to `none`.",
        "Given Value: probea Valid Values: [hot v1.2]"
      })
  void findsTheChoicesThatATextLists(String text) {
    assertThat(ValidatorHints.choices(text)).containsExactly(Value.of("hot"), Value.of("v1.2"));
  }

  @Test
  void offersTheBoundsOfARangeFirstAndZeroLast() {
    assertThat(ValidatorHints.numbers("expected rule.0.ttl to be in the range (0 - 60), got 100"))
        .startsWith(Value.of(60))
        .endsWith(Value.of(0));
  }
}
