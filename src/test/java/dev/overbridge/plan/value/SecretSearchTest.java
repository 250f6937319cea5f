package dev.overbridge.plan.value;

import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.property.PropertyPath;
import dev.overbridge.text.SecretTexts;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The quick searches for a secret find just what trying each secret in turn finds. */
class SecretSearchTest {
  private final Random random = new Random(1);

  private String text(int longest) {
    StringBuilder text = new StringBuilder();
    random.ints(1 + random.nextInt(longest), 0, 2).forEach(i -> text.append("a\uffee".charAt(i)));
    return text.toString();
  }

  private PropertyPath path() {
    PropertyPath path = PropertyPath.of(text(2));
    for (int steps = random.nextInt(4); steps > 0; steps--) {
      path =
          switch (random.nextInt(5)) {
            case 0 -> path.eachElement();
            case 1 -> path.eachKey();
            case 2 -> path.index(random.nextInt(2));
            case 3 -> path.where("name", text(1));
            default -> path.key(text(1));
          };
    }
    return path;
  }

  @Test
  void findsAText() {
    for (int round = 0; round < 1000; round++) {
      SecretTexts texts = new SecretTexts();
      List<String> all = new ArrayList<>();
      for (int i = 0; i < 10; i++) {
        all.add(text(8));
        texts.add(all.get(i));
        String text = text(12);
        assertThat(texts.areQuotedIn(text))
            .isEqualTo(
                all.stream().anyMatch(s -> s.length() < 4 ? text.equals(s) : text.contains(s)));
      }
    }
  }

  @Test
  void findsAPath() {
    for (int round = 0; round < 1000; round++) {
      PathSet paths = new PathSet();
      List<PropertyPath> all = new ArrayList<>();
      for (int i = 0; i < 10; i++) {
        all.add(path());
        paths.add(all.get(i));
        PropertyPath path = path();
        assertThat(paths.covers(path)).isEqualTo(all.stream().anyMatch(s -> s.contains(path)));
      }
    }
  }
}
