package dev.overbridge.adopt;

import dev.overbridge.bridge.TerraformNames;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Location;
import dev.overbridge.gosource.GoOverrides;
import dev.overbridge.gosource.GoOverrides.Entry;
import dev.overbridge.gosource.GoRules;
import dev.overbridge.json.JsonText;
import dev.overbridge.property.PathException;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.text.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A provider's first table. It lists the overrides in the Go code as rows, all commented out,
 * because each would change some deployment.
 */
public final class SeedTable {
  private static final String HEAD =
      """
      # How this provider's resources are replaced. After a change, run make tfgen.
      # overbridge audit --suggest prints rows to consider.
      #
      # A row is named by a Terraform name, a Pulumi token or a glob, and takes these keys:
      #   reason               why the row is there
      #   identity             all the inputs that name the remote object, so that no delete erases a live one
      #   exclusive            what only one object can hold at a time
      #   deleteBeforeReplace  a last resort, for a create that the server refuses while the old object exists:
      #                        it destroys that object and whatever it holds, and may take dependents along
      #   holdsData            true if a delete destroys what the inputs cannot make again
      #   forceNew             the paths at which a change replaces
      #   replaceOnChanges     much the same through the SDKs, but prefer forceNew
      #   compare              the spellings of a value that mean the same
      #   ignoreDrift          the paths that the server rewrites
      #   createOnly           the paths that count only when the object is created
      #   ignoreWhenUnset      the paths that the server fills in
      #   readBack             false if the resource's Read has side effects, so that the guard never calls it
      #   secret               the paths whose values are secret
      #   default              values for a new resource, where the program gives none
      #   stateDefault         values that an older state is taken to hold, where it has none
      #   aliases              the resource's earlier tokens
      #   deprecated           a deprecation message for the resource, or for some of its properties
      #   csharpName           the names of properties in C#
      version: 1
      resources:
      """;

  private static final String FORCE_NEW =
      """
      ##  The ForceNew override in Go replaces nothing today. This line would replace the object, and lose
      ##  whatever it holds. If you want that, run overbridge audit afterwards: the row may need an identity.
      #   forceNew: [%s]
      """;

  /** Commented out twice, so that it stays off when the rest of the row is uncommented. */
  private static final String DELETE_FIRST =
      """
      ##  DeleteBeforeReplace in Go stays in force. This line would also delete first for replaceOnChanges
      ##  and pulumi up --replace, which destroys the old object and whatever it holds. If a create overwrites
      ##  the old object, give the row an identity instead.
      ##  deleteBeforeReplace: true
      """;

  private static final class SeedRow {
    boolean deleteFirst;
    final List<String> forceNew = new ArrayList<>();
    String source = "";
  }

  private final @Nullable TerraformNames names;
  private final SortedMap<String, SeedRow> rows = new TreeMap<>();
  private final List<Finding> findings = new ArrayList<>();

  /** With no schema yet, {@code names} is null, and the first {@code apply} checks the rows. */
  public SeedTable(GoOverrides overrides, @Nullable TerraformNames names) {
    this.names = names;
    findings.addAll(overrides.unresolved());
    List<Entry> deletingFirst = new ArrayList<>();
    for (Entry entry : overrides.deleteFirst()) {
      if (isKnown(entry)) {
        row(entry).deleteFirst = true;
        deletingFirst.add(entry);
      }
    }
    if (!deletingFirst.isEmpty()) {
      findings.add(widerDeleteFirst(deletingFirst.size(), deletingFirst.get(0).location()));
    }
    for (Entry entry : overrides.forceNew()) {
      if (isKnown(entry)) {
        addForceNew(entry);
      }
    }
  }

  private SeedRow row(Entry entry) {
    SeedRow row = rows.computeIfAbsent(entry.resource(), name -> new SeedRow());
    if (row.source.isEmpty()) {
      row.source = "provider/" + Path.of(entry.location().file()).getFileName();
    }
    return row;
  }

  private boolean isKnown(Entry entry) {
    String name = entry.resource();
    boolean known = names == null ? name.matches("[\\w-]+") : names.tokens(name).size() == 1;
    if (!known) {
      unresolved(entry, name + " is not the name of exactly one resource in the schema.");
    }
    return known;
  }

  private void addForceNew(Entry entry) {
    try {
      String path = spelling(entry);
      row(entry).forceNew.add(scalar(path));
      findings.add(
          AdoptRules.INERT_FORCE_NEW
              .finding(
                  "ForceNew on "
                      + path
                      + " of "
                      + entry.resource()
                      + " replaces nothing today, so its row starts commented out.")
              .at(entry.location()));
    } catch (PathException e) {
      unresolved(entry, e.reason());
    }
  }

  /** Leaves out the wildcards, unless the path needs them to get through a map. */
  private String spelling(Entry entry) throws PathException {
    PropertyPath plain = PropertyPath.ROOT;
    for (PropertyPath.Step step : entry.path().steps()) {
      plain = step.isWildcard() ? plain : plain.then(step);
    }
    if (names == null) {
      return entry.path().toString();
    }
    String token = names.tokens(entry.resource()).get(0);
    PropertyPath meant = names.resolve(token, entry.path());
    boolean throughMap =
        meant.steps().stream().anyMatch(step -> step.kind() == PropertyPath.Kind.EACH_KEY);
    return (throughMap ? entry.path() : plain).toString();
  }

  private void unresolved(Entry entry, String why) {
    findings.add(
        GoRules.UNRESOLVED_OVERRIDE
            .finding("This override gets no row: " + why)
            .at(entry.location()));
  }

  private static Finding widerDeleteFirst(int count, Location first) {
    return AdoptRules.WIDER_DELETE_FIRST
        .finding(
            "DeleteBeforeReplace in Go stays in force for "
                + Words.count(count, "resource")
                + ". Its rows start commented out, because a row also deletes first for replaceOnChanges and pulumi up --replace, which create first today.")
        .at(first);
  }

  public List<Finding> findings() {
    return findings;
  }

  public String text() {
    List<String> blocks = new ArrayList<>();
    for (Map.Entry<String, SeedRow> row : rows.entrySet()) {
      blocks.add(block(scalar(row.getKey()), row.getValue()));
    }
    return HEAD + String.join("\n", blocks);
  }

  private static String block(String name, SeedRow row) {
    String block =
        "  # %s:\n  #   reason: %s\n"
            .formatted(name, scalar("Carried over from " + row.source + "."));
    if (!row.forceNew.isEmpty()) {
      block += FORCE_NEW.formatted(String.join(", ", row.forceNew)).indent(2);
    }
    return row.deleteFirst ? block + DELETE_FIRST.indent(2) : block;
  }

  /** Quotes whatever YAML might read as something other than this text. */
  private static String scalar(String text) {
    boolean plain =
        text.matches("[A-Za-z][\\w ./-]*[\\w.]") && !text.matches("(?i)true|false|null");
    return plain ? text : JsonText.compact(text);
  }
}
