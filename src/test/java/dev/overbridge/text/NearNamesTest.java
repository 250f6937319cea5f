package dev.overbridge.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NearNamesTest {
  private static final NearNames NAMES =
      new NearNames(
          List.of(
              "acme_team", "acme_user", "acme_org_secret", "acme_repository", "acme_teams_map"));

  @ParameterizedTest
  @CsvSource({
    "acme_taem, acme_team",
    "AcmeUser, acme_user",
    "acme_repositry, acme_repository",
    "acme_repo, acme_repository",
    "acme_repository_name, acme_repository",
    "acme_secrets, acme_org_secret",
    "user, acme_user",
    "other_user, acme_user",
    "acme_zone, ''",
    "acme_x, ''",
    "acme_, ''",
    "'', ''",
    "banana, ''"
  })
  void offersOnlyWhatIsNear(String wrong, String offered) {
    assertThat(String.join(" ", NAMES.of(wrong))).isEqualTo(offered);
  }

  @Test
  void findsWhatComparingWithEveryNameFinds() {
    Random random = new Random(1);
    int compared = 0;
    for (int i = 0; i < 500; i++) {
      List<String> names = Stream.generate(() -> word(random)).limit(30).distinct().toList();
      String wrong = word(random);
      int least = names.stream().mapToInt(name -> distance(wrong, name)).min().orElseThrow();
      if (least <= (wrong.length() + 1) / 3) {
        compared++;
        assertThat(new NearNames(names).of(wrong))
            .as("%s in %s", wrong, names)
            .isEqualTo(
                names.stream().filter(n -> distance(wrong, n) == least).sorted().limit(3).toList());
      }
    }
    assertThat(compared).isGreaterThan(200);
  }

  private static String word(Random random) {
    int[] letters = random.ints(3 + random.nextInt(6), 'a', 'e').toArray();
    return new String(letters, 0, letters.length);
  }

  private static int distance(String a, String b) {
    int[][] d = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          d[i][j] = i + j;
          continue;
        }
        int substitute = d[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        d[i][j] = Math.min(substitute, Math.min(d[i - 1][j], d[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          d[i][j] = Math.min(d[i][j], d[i - 2][j - 2] + 1);
        }
      }
    }
    return d[a.length()][b.length()];
  }
}
