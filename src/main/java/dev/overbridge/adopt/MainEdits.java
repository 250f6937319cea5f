package dev.overbridge.adopt;

import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import dev.overbridge.gosource.EntryPoint;
import dev.overbridge.gosource.EntryPoint.BridgeCall;
import dev.overbridge.gosource.GoCode;
import dev.overbridge.gosource.GoNode;
import dev.overbridge.gosource.GoPackage;
import dev.overbridge.gosource.SourceText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Adds the {@code go:generate} line to main.go, and switches the bridge's call to the drop-in. */
public final class MainEdits {
  /** The package, under the provider's module, that holds the Go file if tests must import it. */
  public static final String PACKAGE = "overrides";

  private static final String GENERATE = "//go:generate ";
  private static final String DIRECTIVE = GENERATE + "overbridge apply";

  /** A file's new text, and what changed in it. */
  public record Edited(String text, FileChange change) {}

  private final Map<String, TextEdits> edits = new LinkedHashMap<>();

  private MainEdits() {}

  /**
   * Returns the files that change, which are none the second time.
   *
   * @param module if the Go file is to have {@linkplain #PACKAGE a package of its own} and {@link
   *     #canImport} agrees, the import path of the provider's module; else null
   */
  public static List<Edited> of(GoPackage command, Path mainFile, @Nullable String module) {
    if (!command.faults.isEmpty()) {
      throw new BadInputException(command.faults);
    }
    MainEdits main = new MainEdits();
    main.addDirective(find(command, mainFile.toString()));
    EntryPoint entry = new EntryPoint(command);
    BridgeCall call = entry.bridgeCall();
    if (call != null && !entry.usesGoFile()) {
      main.switchCall(call, module);
    }
    List<Edited> edited = new ArrayList<>();
    for (TextEdits file : main.edits.values()) {
      edited.add(new Edited(file.text(), file.change()));
    }
    return edited;
  }

  private static GoCode find(GoPackage command, String name) {
    for (GoCode file : command.files) {
      if (file.source().name().equals(name)) {
        return file;
      }
    }
    throw new BadInputException(
        Location.of(name), "This file is missing, so the folder does not hold a bridged provider.");
  }

  private TextEdits edits(GoCode file) {
    return edits.computeIfAbsent(file.source().name(), name -> new TextEdits(file.source()));
  }

  private void addDirective(GoCode main) {
    List<GoNode> directives = new ArrayList<>();
    for (GoNode comment : main.lineComments()) {
      if (comment.text.startsWith(GENERATE)) {
        if (comment.text.contains("overbridge") && comment.text.contains(" apply")) {
          return;
        }
        directives.add(comment);
      }
    }
    GoNode packageName = main.packageName();
    if (packageName == null) {
      throw new BadInputException(Location.of(main.source().name()), "It has no package clause.");
    }
    SourceText source = main.source();
    TextEdits file = edits(main).because("go generate runs overbridge apply");
    if (directives.isEmpty()) {
      int after = source.startOf(main.location(packageName).line() + 1);
      file.replace(after, after, source.withEndings(List.of("", DIRECTIVE)));
    } else {
      // Directives run in order, and the one that is there embeds the schema.
      int before = directives.get(0).start;
      file.replace(before, before, source.withEndings(List.of(DIRECTIVE)));
    }
  }

  /** Returns whether the command is yet to be switched, and has room for the package's import. */
  public static boolean canImport(GoPackage command, String module) {
    EntryPoint entry = new EntryPoint(command);
    BridgeCall call = entry.bridgeCall();
    return call != null
        && !entry.usesGoFile()
        && importBefore(call.file(), module) != null
        && command.files.stream().allMatch(file -> file.root().find(PACKAGE).isEmpty());
  }

  /** Returns the import after which gofmt would put that of the package, or null. */
  private static @Nullable GoNode importBefore(GoCode file, String module) {
    GoNode last = null;
    for (GoCode.Import each : file.imports()) {
      GoNode path = each.path();
      List<GoNode> before = path.preceding();
      boolean inList = before.stream().noneMatch(node -> node.is("import"));
      if (inList
          && path.next().start == file.source().startOf(file.location(path).line() + 1) - 1
          && (path.text + "/").startsWith(module + "/")
          && path.text.compareTo(module + "/" + PACKAGE) < 0) {
        last = path;
      }
    }
    return last;
  }

  private void switchCall(BridgeCall call, @Nullable String module) {
    GoNode before = module == null ? null : importBefore(call.file(), module);
    if (before != null) {
      SourceText source = call.file().source();
      int at = source.startOf(call.file().location(before).line() + 1);
      edits(call.file())
          .replace(at, at, source.withEndings(List.of("\t\"" + module + "/" + PACKAGE + "\"")));
    }
    GoNode function = call.function();
    edits(call.file())
        .because("the provider is served through the Go file")
        .replace(
            function.previous().previous().start,
            function.start + function.text.length(),
            (before == null ? "" : PACKAGE + ".") + EntryPoint.DROP_IN);
    int uses = 0;
    for (GoNode use : call.file().root().find(call.bridge().name())) {
      uses += use.next().is(".") && !use.previous().is(".") ? 1 : 0;
    }
    if (uses == 1) {
      dropImport(call.file(), call.bridge().path());
    }
  }

  /** Go refuses an import that is not used. */
  private void dropImport(GoCode file, GoNode path) {
    SourceText source = file.source();
    List<GoNode> before = path.preceding();
    GoNode first = before.isEmpty() ? path : before.get(0);
    int line = file.location(path).line();
    boolean ownsLine =
        file.location(first).line() == line
            && source.text().substring(source.startOf(line), first.start).isBlank()
            && path.next().start == source.startOf(line + 1) - 1
            && path.next().kind == GoNode.Kind.BREAK;
    if (!ownsLine) {
      GoNode alias =
          path.previous().isName() && !path.previous().is("import") ? path.previous() : path;
      edits(file).replace(alias.start, path.start, "_ ");
      return;
    }
    // gofmt wants no blank line twice, and none just inside the brackets.
    String above = source.lines(line - 1, line - 1).strip();
    String below = source.lines(line + 1, line + 1).strip();
    int from = above.isEmpty() && below.equals(")") ? line - 1 : line;
    int to = below.isEmpty() && (above.isEmpty() || above.endsWith("(")) ? line + 1 : line;
    edits(file).replace(source.startOf(from), source.startOf(to + 1), "");
  }
}
