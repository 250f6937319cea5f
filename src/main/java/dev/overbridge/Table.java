package dev.overbridge;

import dev.overbridge.advice.NewRow;
import dev.overbridge.advice.RowYaml;
import dev.overbridge.advice.TableEditor;
import dev.overbridge.files.Content;
import dev.overbridge.files.FileBatch;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.table.WrittenRow;
import dev.overbridge.usecase.AllRules;
import dev.overbridge.workspace.InputSource;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A table of {@linkplain Row rows}, for any request's {@code table}. It is immutable.
 *
 * <p>One that was read keeps its text. Adding rows only inserts lines, so its comments, {@code
 * rules} and {@code accept} stay, and findings name its lines.
 */
public final class Table {
  private static final String NAME = "<table>";

  /** What it was read from, or null if it was built. */
  private final @Nullable InputSource source;

  private final Map<String, Row> rows;

  private Table(@Nullable InputSource source, Map<String, Row> rows) {
    this.source = source;
    this.rows = rows;
  }

  /** Returns a table of these rows, as {@link #with(Row...)} adds them to an empty one. */
  public static Table of(Row... rows) {
    return new Table(null, Map.of()).with(rows);
  }

  /**
   * Reads YAML or JSON, now. A relative path starts at the working directory.
   *
   * @throws BadInputException with every fault of its form
   */
  public static Table read(Source source) {
    return parse(source.input.holding(source.input.read(Path.of("").toAbsolutePath())));
  }

  private static Table parse(InputSource source) {
    Map<String, Row> rows = new LinkedHashMap<>();
    for (WrittenRow row :
        dev.overbridge.table.Table.read(source.read(Path.of("")), AllRules::ids).rows()) {
      rows.merge(row.name(), new Row(row), Table::sum);
    }
    return new Table(source, rows);
  }

  private static Row sum(Row earlier, Row later) {
    return new Row(earlier.written.and(later.written));
  }

  /** Returns its rows, in order. */
  public List<Row> rows() {
    return List.copyOf(rows.values());
  }

  /** Returns the row that is written under exactly this name, or null. */
  public @Nullable Row row(String name) {
    return rows.get(name);
  }

  /** Like {@link #with(List)}. */
  public Table with(Row... added) {
    return with(List.of(added));
  }

  /**
   * Returns this table with more rows. One whose name is taken adds its keys to that row, as the
   * methods of {@link Row} do. A row that was read with a reason keeps it.
   *
   * @throws BadInputException if the table was read, and that would change a key that it has
   */
  public Table with(List<Row> added) {
    if (source == null) {
      Map<String, Row> all = new LinkedHashMap<>(rows);
      added.forEach(row -> all.merge(row.name(), row, Table::sum));
      return new Table(null, all);
    }
    TableEditor editor = new TableEditor(content());
    for (Row row : of().with(added).rows()) {
      Map<String, Object> keys = keysToInsert(row);
      if (!keys.isEmpty() || !rows.containsKey(row.name())) {
        editor.add(new NewRow(row.name(), List.of(row.name()), row.reason(), keys, false));
      }
    }
    return parse(source.holding(editor.result()));
  }

  private Map<String, Object> keysToInsert(Row row) {
    Row old = rows.get(row.name());
    if (old == null) {
      return row.written.keys();
    }
    Row sum = sum(old, row);
    Map<String, Object> keys = old.reason().isEmpty() ? sum.entries() : sum.written.keys();
    old.written
        .keys()
        .forEach(
            (key, value) -> {
              if (!keys.remove(key, value)) {
                throw new BadInputException(
                    old.written.location(),
                    "The row "
                        + row.name()
                        + " has another "
                        + key
                        + " already. A table that was read only gains keys, so edit it there.");
              }
            });
    return keys;
  }

  /** Returns the text that {@link #write} writes. */
  public String text() {
    return content().text();
  }

  /**
   * Writes the table, in the format and encoding in which it was read, or else as YAML in UTF-8.
   *
   * @throws BadInputException if it cannot be written, and then the file is as it was
   */
  public void write(Path file) {
    FileBatch batch = new FileBatch();
    batch.add(file.toString(), file.toAbsolutePath(), out -> out.write(content().bytes()));
    batch.commit(() -> {});
  }

  Source asSource() {
    return new Source(source != null ? source : InputSource.of(content()));
  }

  private Content content() {
    if (source != null) {
      return source.read(Path.of(""));
    }
    StringBuilder text = new StringBuilder("version: 1\nresources:\n");
    for (Row row : rows.values()) {
      text.append("  ").append(RowYaml.value(row.name())).append(":\n");
      row.entries()
          .forEach(
              (key, value) -> text.append("    ").append(RowYaml.entry(key, value)).append('\n'));
    }
    return Content.of(NAME, text.toString());
  }

  /** Two tables are equal if their texts are. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Table that && text().equals(that.text());
  }

  @Override
  public int hashCode() {
    return text().hashCode();
  }

  /** Returns its {@link #text}. */
  @Override
  public String toString() {
    return text();
  }
}
