package dev.overbridge.usecase;

import dev.overbridge.advice.NewRow;
import dev.overbridge.advice.TableEditor;
import dev.overbridge.files.Content;
import dev.overbridge.files.FileBatch;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Location;
import dev.overbridge.report.Report;
import dev.overbridge.table.Table;
import dev.overbridge.text.Words;
import dev.overbridge.workspace.InputSource;
import dev.overbridge.workspace.Workspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** {@code audit --write}: adds an audit's rows to a table, all or none. */
final class TableWrite {
  private final Path file;
  private final String name;

  /** The table need not exist yet. */
  TableWrite(Workspace workspace, InputSource table) {
    if (table.kind() != InputSource.Kind.FILE || table.content() != null) {
      throw new BadInputException(
          Location.of(table.name()), "--write needs a table that is a file.");
    }
    this.file = workspace.directory().resolve(table.path());
    this.name = table.name();
  }

  /** Returns the report on what was added, with the findings that no new row answers. */
  Report add(List<NewRow> rows, Report audit) {
    TableEditor editor =
        new TableEditor(Files.exists(file) ? Content.read(name, file) : Content.of(name, ""));
    rows.forEach(editor::add);
    List<NewRow> added = editor.added().stream().filter(row -> !row.isCommentedOut()).toList();
    int offered = editor.added().size() - added.size();
    if (!editor.added().isEmpty()) {
      save(editor.result());
    }
    Set<String> types = new LinkedHashSet<>();
    added.forEach(row -> types.add(row.token()));
    List<Finding> open = new ArrayList<>(audit.findings());
    open.removeIf(finding -> !finding.row().isEmpty() && types.contains(finding.resource()));
    Report report =
        new Report("audit", open)
            .about(name)
            .json("table", name)
            .json("written", List.copyOf(types));
    report.summary(
        types.isEmpty()
            ? "There is no row to add to " + name + "."
            : "Added to "
                + name
                + ": rows for "
                + Words.count(types.size(), "type")
                + ". None deletes or replaces anything. Check each against the provider's docs.");
    if (offered > 0) {
      report.summary(
          "Also added as comments, for you to review, since they would change deployments: "
              + Words.count(offered, "row")
              + ".");
    }
    return report;
  }

  private void save(Content table) {
    try {
      Table.read(table, AllRules::ids).policy();
    } catch (BadInputException e) {
      throw new BadInputException(
          Location.of(name),
          "Rows cannot be added to a table of this form, so it is unchanged. Paste those that --suggest prints.");
    }
    FileBatch batch = new FileBatch();
    batch.add(name, file, out -> out.write(table.bytes()));
    batch.commit(() -> {});
  }
}
