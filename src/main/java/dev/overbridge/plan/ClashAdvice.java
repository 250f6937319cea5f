package dev.overbridge.plan;

import dev.overbridge.behaviour.DeleteFirst;
import dev.overbridge.json.JsonText;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.text.Words;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** What to do about a replacement that creates first and names the old object again. */
public final class ClashAdvice {
  public static final String BY_OPTION = DeleteFirst.BY_OPTION;
  public static final String BY_OPTION_ALONE =
      BY_OPTION + ". No row can help, as the engine does not ask the provider";

  private ClashAdvice() {}

  /**
   * Returns the remedy.
   *
   * @param unexplained keys that the provider blames, and that no change bears out
   * @param retained whether the engine leaves the old object in place
   * @param how how to delete first, as an order in lower case with no full stop
   */
  public static String of(
      Clash clash,
      List<Change> changes,
      Collection<String> unexplained,
      boolean retained,
      String how) {
    List<Change> causes = changes.stream().filter(Change::replaces).toList();
    if (causes.stream().noneMatch(Change::byProgram)) {
      Set<String> paths = new TreeSet<>(unexplained);
      causes.forEach(cause -> paths.add(upToAnIndex(cause.path()).toString()));
      return findTheCause(paths);
    }
    if (retained) {
      return "The old object is retained, so no order makes room for the new one. Avoid the replacement, or give the new object another name.";
    }
    return DeleteFirst.advice(
        clash.contents(),
        how,
        "Avoid the replacement, or add a second resource under another name and move the data to it. The resource option protect: true stops the replacement meanwhile.");
  }

  /** Whatever replaces it unasked would do so on every run, so no order is a remedy. */
  private static String findTheCause(Set<String> paths) {
    return paths.isEmpty()
        ? "Nothing shows that the program changed an input that replaces it, so find the cause before going on. Run pulumi refresh, and preview again. The resource option protect: true stops the replacement meanwhile."
        : "The program did not change "
            + Words.list(paths, "or")
            + ", so find out what did: the server, an edit by hand or a new release of the provider. Run pulumi refresh, and make the program agree with the state. Or, to keep what is there, set the resource option ignoreChanges: "
            + JsonText.compact(paths)
            + ".";
  }

  /** An index in the state need not be the program's, as a set has no order. */
  private static PropertyPath upToAnIndex(PropertyPath path) {
    for (int i = 1; i < path.steps().size(); i++) {
      if (path.steps().get(i).kind() == PropertyPath.Kind.INDEX) {
        return path.prefix(i);
      }
    }
    return path;
  }
}
