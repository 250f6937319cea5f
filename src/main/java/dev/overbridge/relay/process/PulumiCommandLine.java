package dev.overbridge.relay.process;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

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

  private static final String OPTION = "PULUMI_OPTION_";

  /** The commands that make no provider act on a resource. Any other may, also a future one. */
  private static final Set<String> HARMLESS =
      Set.of(
          "about",
          "api",
          "cancel",
          "completion",
          "config",
          "console",
          "convert",
          "deployment",
          "env",
          "gen-completion",
          "help",
          "insights",
          "install",
          "login",
          "logout",
          "logs",
          "new",
          "org",
          "package",
          "plugin",
          "policy",
          "project",
          "schema",
          "stack",
          "state",
          "template",
          "version",
          "whoami");

  /** Pulumi takes a flag such as --target from the variable PULUMI_OPTION_TARGET too. */
  static PulumiCommandLine of(List<String> arguments, Map<String, String> environment) {
    List<String> all = new ArrayList<>();
    environment.forEach(
        (name, values) -> {
          if (name.startsWith(OPTION) && !arguments.isEmpty()) {
            String flag =
                name.substring(OPTION.length()).toLowerCase(Locale.ROOT).replace('_', '-');
            Stream.of(values.split(",", -1)).forEach(value -> all.add("--" + flag + "=" + value));
          }
        });
    all.addAll(arguments);
    return new PulumiCommandLine(all);
  }

  /** Returns whether it runs another command, as {@code pulumi env run} does. */
  boolean runsACommand() {
    return subcommand().equals("env") && arguments.contains("run");
  }

  /** Returns whether it should have run the program, if it succeeded. */
  public boolean needsTheProgram() {
    return followsTheProgram() && !arguments.contains("--help") && !arguments.contains("-h");
  }

  /** Returns whether it may deploy. With no arguments to see, it may. */
  boolean mayDeploy() {
    return !HARMLESS.contains(subcommand());
  }

  /** Returns whether it starts a deployment on another machine, in Pulumi Deployments. */
  boolean isRemote() {
    return arguments.stream().anyMatch(word -> word.matches("(?i)--remote(=(true|1))?"))
        || (subcommand().equals("deployment") && arguments.contains("run"));
  }

  /** Returns whether it runs the program to see which resources there should be. */
  public boolean followsTheProgram() {
    return isPreview() || Set.of("up", "update", "watch").contains(subcommand());
  }

  /** Returns the folder that it was told to start in, or an empty text. */
  String directory() {
    return lastOf("--cwd", "-C");
  }

  /** Returns the address of the inline program that it was told to run, or an empty text. */
  String client() {
    List<String> addresses = valuesOf("--client");
    return addresses.isEmpty() ? "" : addresses.get(addresses.size() - 1);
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
    return lastOf("--stack", "-s");
  }

  private String lastOf(String flag, String letter) {
    List<String> named = valuesOf(flag, letter);
    arguments.stream()
        .filter(word -> word.matches(letter + "[^=].*"))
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
