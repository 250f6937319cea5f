package dev.overbridge.relay.process;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * The arguments of a running {@code pulumi}. They are the only sign of a destroy: the engine tells
 * no plugin which operation it runs, and a Delete gives no reason.
 */
public record PulumiCommandLine(List<String> arguments) {
  /** The global flags that take no value. Any other may take the next word, as Pulumi reads it. */
  private static final Set<String> SWITCHES =
      Set.of(
          "-e",
          "--emoji",
          "-Q",
          "--fully-qualify-stack-names",
          "--disable-integrity-checking",
          "--logflow",
          "--logtostderr",
          "--non-interactive");

  /** Returns no arguments if the system does not show them, which counts as an update. */
  public static PulumiCommandLine of(long pid) {
    return new PulumiCommandLine(
        ProcessHandle.of(pid).map(process -> arguments(process.info())).orElse(List.of()));
  }

  private static List<String> arguments(ProcessHandle.Info process) {
    if (process.arguments().isPresent()) {
      return List.of(process.arguments().get());
    }
    // Of a command line longer than a page, Java gives only the start, joined by spaces.
    List<String> words = List.of(process.commandLine().orElse("").split(" ", -1));
    return words.subList(1, words.size());
  }

  public boolean isDestroy() {
    return Set.of("destroy", "down", "dn").contains(subcommand());
  }

  public boolean isPreview() {
    return Set.of("preview", "pre").contains(subcommand());
  }

  private String subcommand() {
    for (int i = 0; i < arguments.size(); i++) {
      String word = arguments.get(i);
      if (!word.startsWith("-")) {
        return word;
      }
      boolean hasItsValue = word.startsWith("--") ? word.contains("=") : word.length() > 2;
      if (!hasItsValue && !SWITCHES.contains(word)) {
        i++;
      }
    }
    return "";
  }

  /** Returns the values of {@code --replace} and {@code --target-replace}. */
  public Set<String> replaced() {
    return Set.copyOf(valuesOf("--replace", "--target-replace"));
  }

  /** Returns the stack that it names, or an empty text if it works on the selected one. */
  public String stack() {
    List<String> named = valuesOf("--stack", "-s");
    arguments.stream()
        .filter(word -> word.matches("-s[^=].*"))
        .forEach(word -> named.add(word.substring(2)));
    return named.isEmpty() ? "" : named.get(named.size() - 1);
  }

  /** Returns whether it may leave some resources of the stack alone, unseen by any provider. */
  public boolean mayLeaveResourcesOut() {
    return arguments.isEmpty()
        || arguments.stream().anyMatch(word -> word.matches("--(target|exclude).*|-[a-zA-Z]*t.*"));
  }

  private List<String> valuesOf(String... flags) {
    List<String> values = new ArrayList<>();
    for (int i = 0; i < arguments.size(); i++) {
      String[] flag = arguments.get(i).split("=", 2);
      if (List.of(flags).contains(flag[0])) {
        values.add(
            flag.length == 2 ? flag[1] : arguments.get(Math.min(i + 1, arguments.size() - 1)));
      }
    }
    return values;
  }
}
