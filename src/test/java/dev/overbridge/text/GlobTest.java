package dev.overbridge.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GlobTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a_*_secret      | a_org_env_secret | true
          a_*_secret      | a_secret         | false
          a_*_secret      | a_org_secrets    | false
          *:Secret        | a:index/s:Secret | true
          a?c             | abc              | true
          a.c             | abc              | false
          a_{b,c{d,e}}_f  | a_ce_f           | true
          a_{b,c}_f       | a_bc_f           | false
          a_{b            | a_{b             | true
          *a*a*a*a*a*a*b  | aaaaaaaaaaaaaaaa | false
          """)
  void matchesWholeNames(String pattern, String name, boolean matches) {
    assertThat(new Glob(pattern).matches(name)).isEqualTo(matches);
  }
}
