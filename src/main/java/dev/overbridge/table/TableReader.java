package dev.overbridge.table;

import static dev.overbridge.table.TableNodes.value;
import static dev.overbridge.table.YamlNodes.text;

import dev.overbridge.finding.BadInputException;
import dev.overbridge.table.TableNodes.Member;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.nodes.Node;

/** Checks the form of a table, and collects every fault in it. */
final class TableReader {
  static final List<String> TABLE_KEYS =
      List.of("version", "resources", "rules", "accept", "$schema");

  /** Top-level keys with this prefix are free, to give anchors a home. */
  private static final String EXTENSION_PREFIX = "x-";

  private final TableNodes nodes;
  private final Supplier<Collection<String>> ruleIds;

  TableReader(String file, Supplier<Collection<String>> ruleIds) {
    this.nodes = new TableNodes(file);
    this.ruleIds = ruleIds;
  }

  Table read(@Nullable Node root) {
    Map<String, Member> table = nodes.members(root, "A table");
    checkVersion(value(table, "version"));
    for (Member member : table.values()) {
      if (!text(member.key()).startsWith(EXTENSION_PREFIX)) {
        nodes.checkKey(member.key(), TABLE_KEYS);
      }
    }
    List<WrittenRow> rows = new ArrayList<>();
    for (Member row : nodes.members(value(table, "resources"), "resources").values()) {
      rows.add(RowReader.read(nodes, row.key(), row.value()));
    }
    Policy policy =
        new PolicyReader(nodes, ruleIds).read(value(table, "rules"), value(table, "accept"));
    return new Table(rows, policy, nodes.faults, nodes.warnings);
  }

  private void checkVersion(@Nullable Node version) {
    if (version != null && !List.of("1", "1.0").contains(text(version))) {
      // The other keys of a later version would only give misleading faults.
      nodes.fault(
          version, "This release reads tables of version 1 only. Upgrade it for a later one.");
      throw new BadInputException(nodes.faults);
    }
  }
}
