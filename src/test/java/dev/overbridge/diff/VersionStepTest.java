package dev.overbridge.diff;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.overbridge.finding.BadInputException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VersionStepTest {
  @ParameterizedTest
  @CsvSource({
    "1.10.0, 1.10.0, NONE",
    "1.10.0, 1.10.1, PATCH",
    "v1.9.3, v1.10.0+build.5, MINOR",
    "1.10.3, 2.0.0, MAJOR",
    "1.10.3, 2.0.0-alpha.1, MAJOR",
    "0.4.1, 0.4.2, MINOR",
    "0.4.1, 0.5.0, MAJOR",
    "0.4.1, 1.0.0, MAJOR",
    "0.0.4, 0.0.5, MAJOR",
    "2.0.0-alpha.1, 2.0.0-alpha.2, MAJOR",
    "2.0.0-alpha.1, 2.0.0-alpha.1, NONE",
    "2.0.0-rc.9, 2.0.0-rc.10, MAJOR",
    "2.1.0-rc.1, 2.1.0, MINOR",
    "2.1.1-rc.1, 2.1.1, PATCH"
  })
  void allowsChangesUpToASize(String from, String to, VersionBump largest) {
    for (VersionBump bump : VersionBump.values()) {
      assertThat(VersionStep.parse(from, to).allows(bump))
          .as("%s", bump)
          .isEqualTo(largest.covers(bump));
      String least = VersionStep.parse(from, to).least(bump).toString();
      assertThat(VersionStep.parse(from, least).allows(bump)).as(least).isTrue();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "1.2, 1.3.0, --from",
    "1.2.0, latest, --to",
    "1.10.0, 1.9.0, comes before",
    "2.0.0-beta.1, 2.0.0-alpha.2, comes before",
    "2.0.0-rc.10, 2.0.0-rc.9, comes before",
    "2.0.0-rc.1, 2.0.0-rc, comes before",
    "2.0.0, 2.0.0-rc.1, comes before"
  })
  void refusesWhatIsNoStep(String from, String to, String message) {
    assertThatThrownBy(() -> VersionStep.parse(from, to))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }
}
