package dev.overbridge.golang;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SortedSet;

/**
 * One of the {@code .go} resources beside this class. Each has one import block, as gofmt writes
 * it.
 */
record GoSource(List<Import> imports, String declarations) {
  private static final String OPEN = "import (\n";
  private static final String CLOSE = "\n)\n";

  /** One line of an import block. The standard library sorts first. */
  record Import(String line) implements Comparable<Import> {
    String path() {
      return line.substring(line.indexOf('"') + 1, line.lastIndexOf('"'));
    }

    boolean isStandard() {
      return !path().contains(".");
    }

    @Override
    public int compareTo(Import other) {
      return isStandard() == other.isStandard()
          ? path().compareTo(other.path())
          : Boolean.compare(other.isStandard(), isStandard());
    }
  }

  static GoSource load(String name) {
    String text;
    try (InputStream in = Objects.requireNonNull(GoSource.class.getResourceAsStream(name), name)) {
      text = new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    int start = text.indexOf(OPEN) + OPEN.length();
    int end = text.indexOf(CLOSE, start);
    List<Import> imports = new ArrayList<>();
    for (String line : text.substring(start, end).split("\n", -1)) {
      if (!line.isEmpty()) {
        imports.add(new Import(line));
      }
    }
    return new GoSource(imports, text.substring(end + CLOSE.length()));
  }

  static String importBlock(SortedSet<Import> imports) {
    StringBuilder block = new StringBuilder(OPEN);
    boolean standard = imports.first().isStandard();
    for (Import each : imports) {
      if (standard != each.isStandard()) {
        standard = false;
        block.append('\n');
      }
      block.append(each.line()).append('\n');
    }
    return block.append(")\n").toString();
  }
}
