package dev.overbridge.usecase;

import dev.overbridge.files.Content;
import dev.overbridge.files.IoErrors;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import dev.overbridge.json.DocumentKind;
import dev.overbridge.relay.process.Command;
import dev.overbridge.stack.Projects;
import dev.overbridge.stack.StackExport;
import dev.overbridge.stack.StackResource;
import dev.overbridge.workspace.Repository;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The stack of the Pulumi project that a command runs in, as the Pulumi CLI shows it. */
public final class ProjectStack {
  private static final int LONGEST_COMPLAINT = 600;

  /** What the engine records of the line that declares a resource. */
  private static final Pattern SOURCE = Pattern.compile("project:///([^#]+)#(\\d{1,9})(,\\d+)?");

  /** The flags that choose a stack, which every Pulumi command takes. */
  private static final Pattern CHOICE = Pattern.compile("(?s)(--stack|--cwd)(=.*)?|(-s|-C)(.*)");

  /** What a Pulumi command prints, kept in memory alone, since it may hold secrets. */
  static final class Output implements Consumer<Process> {
    private final CompletableFuture<Background<byte[]>> out = new CompletableFuture<>();
    private final CompletableFuture<Background<byte[]>> err = new CompletableFuture<>();

    @Override
    public void accept(Process process) {
      out.complete(
          Background.start(
              () -> {
                process.getOutputStream().close();
                return process.getInputStream().readAllBytes();
              }));
      err.complete(Background.start(process.getErrorStream()::readAllBytes));
    }

    byte[] bytes() {
      return out.join().get();
    }

    /** Returns the CLI's own error, without what a plugin or the program logged before it. */
    String complaint() {
      String all = "\n" + new String(err.join().get(), StandardCharsets.UTF_8);
      int at = all.lastIndexOf("\nerror: ");
      String text =
          at < 0
              ? "it gave no reason"
              : all.substring(at + "\nerror: ".length()).replaceAll("\\s+", " ").strip();
      return text.length() <= LONGEST_COMPLAINT
          ? text
          : text.substring(0, LONGEST_COMPLAINT) + "...";
    }
  }

  private final Path directory;
  private final List<String> flags;
  private final Map<String, Optional<String>> variables;

  /**
   * Describes a stack, and runs nothing yet.
   *
   * @param flags the user's, for Pulumi
   * @param variables changes to this process's environment, where an empty one unsets
   */
  public ProjectStack(Path directory, List<String> flags, Map<String, Optional<String>> variables) {
    this.directory = directory;
    this.flags = List.copyOf(flags);
    this.variables = new HashMap<>(variables);
    // This would turn a preview's one document into a stream of events.
    this.variables.put("PULUMI_ENABLE_STREAMING_JSON_PREVIEW", Optional.empty());
    this.variables.put("PULUMI_SKIP_UPDATE_CHECK", Optional.of("true"));
  }

  /** Returns the folder where Pulumi starts to look for its project. */
  Path start() {
    return CommandRun.start(command(List.of("pulumi"), flags, null));
  }

  /** Returns whether Pulumi will find a project. */
  boolean exists() {
    return Projects.fileAround(start()) != null;
  }

  /** Returns where the program declares a resource, as far as its language tells the engine. */
  Location sourceOf(StackResource resource) {
    Matcher source = SOURCE.matcher(resource.json().get("sourcePosition").stringOr(""));
    Path file =
        source.matches()
            ? Projects.root(start()).resolve(source.group(1)).toAbsolutePath().normalize()
            : null;
    return file == null || !Files.isRegularFile(file)
        ? Location.NONE
        : new Location(
            directory.toAbsolutePath().normalize().relativize(file).toString(),
            Integer.parseInt(source.group(2)),
            0);
  }

  /**
   * Returns whether a command with no input is about this stack, and not about a provider around
   * it.
   */
  public boolean isNearerThanAProvider() {
    return Projects.fileIn(start()) != null
        || (exists() && Repository.around(directory.toAbsolutePath()) == null);
  }

  /** Returns the command that previews the stack in the form that the gate needs. */
  Command preview(Output output) {
    List<String> all = new ArrayList<>(flags);
    // The last of a flag counts, so these outrank the user's.
    all.addAll(
        List.of(
            "--json",
            "--show-sames",
            "--show-replacement-steps",
            "--show-secrets=false",
            "--non-interactive"));
    return command(List.of("pulumi", "preview"), all, output);
  }

  /** Returns the state, with its secrets encrypted. */
  StackExport export() {
    List<String> words =
        List.of(
            program().toString(), "stack", "export", "--show-secrets=false", "--non-interactive");
    Command command = command(words, choosingFlags(), null);
    Output output = new Output();
    try {
      Process pulumi = command.builder().command(command.words()).start();
      output.accept(pulumi);
      byte[] json = output.bytes();
      if (pulumi.onExit().join().exitValue() != 0) {
        throw new BadInputException(
            Location.NONE, withHint("Pulumi cannot export the stack: " + output.complaint()));
      }
      return StackExport.read(
          DocumentKind.STACK_EXPORT.parse(new Content("pulumi stack export", json)));
    } catch (IOException e) {
      throw IoErrors.cannot("run", "pulumi", e);
    }
  }

  private static String withHint(String message) {
    return message.contains("no stack selected")
        ? message + ". Or end this command with: -- --stack NAME"
        : message;
  }

  /** Returns the Pulumi CLI on the command's own PATH, or throws. */
  Path program() {
    String path =
        command(List.of(), List.of(), null).builder().environment().getOrDefault("PATH", "");
    for (String folder : path.split(File.pathSeparator, -1)) {
      for (String name : List.of("pulumi", "pulumi.exe")) {
        Path file = directory.resolve(folder).resolve(name).toAbsolutePath();
        if (Files.isRegularFile(file) && Files.isExecutable(file)) {
          return file;
        }
      }
    }
    throw new BadInputException(
        Location.NONE,
        "pulumi is not on the PATH. Install the Pulumi CLI, which this command runs.");
  }

  public boolean hasOnlyChoosingFlags() {
    return choosingFlags().equals(flags);
  }

  private List<String> choosingFlags() {
    List<String> chosen = new ArrayList<>();
    for (int i = 0; i < flags.size(); i++) {
      boolean isValue = i > 0 && flags.get(i - 1).matches("--stack|--cwd|-s|-C");
      if (isValue || CHOICE.matcher(flags.get(i)).matches()) {
        chosen.add(flags.get(i));
      }
    }
    return chosen;
  }

  private Command command(List<String> words, List<String> more, @Nullable Output output) {
    return new Command(
        Stream.concat(words.stream(), more.stream()).toList(), directory, variables, false, output);
  }
}
