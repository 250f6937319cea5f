package dev.overbridge.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.finding.Finding;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** Holds a command's advice to the rule that nothing in it, used as printed, deletes an object. */
public final class SafeAdvice {
  private static final Pattern DESTRUCTIVE =
      Pattern.compile("(deleteBeforeReplace|forceNew|replaceOnChanges):");

  private SafeAdvice() {}

  public static void check(List<Finding> findings) {
    for (Finding finding : findings) {
      checkText(Objects.requireNonNullElse(finding.remedy(), finding.rule().remedy()));
      checkText(finding.row());
    }
  }

  /** Takes a table or a fix, in which # starts a comment. */
  public static void checkText(String text) {
    assertThat(text.replaceAll("# .*", "")).doesNotContainPattern(DESTRUCTIVE);
  }
}
