package dev.overbridge.report;

import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Format;
import dev.overbridge.finding.Level;
import dev.overbridge.finding.Location;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a command has to say, ready for any format. */
public final class Report {
  final String command;
  final List<String> opening = new ArrayList<>();
  final List<String> summary = new ArrayList<>();
  final Map<String, @Nullable Object> json = new LinkedHashMap<>();
  Location input = Location.NONE;
  private final List<Finding> findings;
  private @Nullable Function<Terminal, String> text;
  private @Nullable Supplier<String> markdown;

  /** Sorts the findings worst first, and keeps their order within a level. */
  public Report(String command, List<Finding> findings) {
    this.command = command;
    List<Finding> sorted = new ArrayList<>();
    for (Level level : Level.values()) {
      for (Finding finding : findings) {
        if (finding.level() == level) {
          sorted.add(finding);
        }
      }
    }
    this.findings = List.copyOf(sorted);
  }

  /** Adds a line of plain text, shown after the findings as text and before them in Markdown. */
  public Report summary(String line) {
    summary.add(line);
    return this;
  }

  /** Adds a line that text shows before the findings, as it bears on them all. */
  public Report opening(String line) {
    opening.add(line);
    return this;
  }

  /** Names the command's main input, where SARIF puts the findings that have no place. */
  public Report about(String file) {
    input = Location.of(file);
    return this;
  }

  /** Adds a key to the JSON object, with any value that {@code JsonText} writes. */
  public Report json(String key, @Nullable Object value) {
    json.put(key, value);
    return this;
  }

  /** Replaces the whole text format. {@link TextFormat#findings} renders the usual part. */
  public Report text(Function<Terminal, String> text) {
    this.text = text;
    return this;
  }

  /** Replaces the whole Markdown format. {@link Markdown} has the parts. */
  public Report markdown(Supplier<String> markdown) {
    this.markdown = markdown;
    return this;
  }

  /** Returns a copy with other findings. */
  public Report withFindings(List<Finding> others) {
    Report copy = new Report(command, others);
    copy.opening.addAll(opening);
    copy.summary.addAll(summary);
    copy.json.putAll(json);
    copy.input = input;
    copy.text = text;
    copy.markdown = markdown;
    return copy;
  }

  public List<Finding> findings() {
    return findings;
  }

  public String render(Format format, Terminal terminal) {
    return switch (format) {
      case TEXT ->
          withoutCommands(text != null ? text.apply(terminal) : TextFormat.render(this, terminal));
      case JSON -> ControlCharacters.escapedInJson(JsonFormat.render(this));
      case MARKDOWN -> markdown != null ? markdown.get() : Markdown.render(this);
      case GITHUB -> GithubFormat.render(this);
      case SARIF -> ControlCharacters.escapedInJson(SarifFormat.render(this));
    };
  }

  /** GitHub's runner obeys a line that starts with two colons, however far it is indented. */
  private static String withoutCommands(String text) {
    StringBuilder out = new StringBuilder(text);
    for (int at = text.lastIndexOf("::"); at >= 0; at = text.lastIndexOf("::", at - 1)) {
      int before = at - 1;
      while (before >= 0 && Character.isSpaceChar(text.charAt(before))) {
        before--;
      }
      if (before < 0 || text.charAt(before) == '\n') {
        out.insert(at + 1, ' ');
      }
    }
    return out.toString();
  }

  /** Returns "token path", or whichever of the two a finding has. */
  static String subject(Finding finding) {
    String resource = finding.resource();
    String path = finding.path();
    return resource == null ? "" : path == null ? resource : resource + " " + path;
  }

  /** Returns a finding's subject, message and remedy as one text. */
  static String fullMessage(Finding finding) {
    String subject = subject(finding);
    String remedy = finding.remedy();
    return (subject.isEmpty() ? "" : subject + ": ")
        + finding.message()
        + (remedy == null ? "" : "\n" + remedy);
  }
}
