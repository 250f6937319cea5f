package dev.overbridge.table;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.bridge.BridgeNaming;
import dev.overbridge.bridge.TerraformNames;
import dev.overbridge.files.Content;
import dev.overbridge.property.PathException;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import dev.overbridge.table.TableNodes.Member;
import dev.overbridge.text.Glob;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.nodes.Node;

/**
 * One provider's table from {@code overrides/}, asked for one type at a time. Only rows with an
 * exact name count. The key {@code x-built-in} has what an ordinary table cannot say:
 *
 * <ul>
 *   <li>{@code optional}: the inputs of identities that an object may leave unset
 *   <li>{@code overwrites}: the types whose second create is known to succeed
 *   <li>{@code onlyWhenNew}: the inputs that such a create does not apply, and Read only echoes
 *   <li>{@code tokens}: the released provider's tokens that do not spell their Terraform names
 * </ul>
 */
public final class BuiltInTable {
  public static final BuiltInTable NONE = new BuiltInTable();

  /** By Terraform name, and by the letters that a token spells. */
  private final Map<String, WrittenRow> rows = new HashMap<>();

  private final Map<String, String> namesByToken = new HashMap<>();
  private final Set<String> optional = new HashSet<>();
  private final Set<String> overwriting = new HashSet<>();
  private final Set<String> onlyWhenNew = new HashSet<>();

  private BuiltInTable() {}

  BuiltInTable(Content content) {
    TableNodes nodes = new TableNodes(content.name());
    Map<String, Member> table = nodes.members(YamlNodes.read(content), "A table");
    for (Member member : nodes.members(TableNodes.value(table, "resources"), "rows").values()) {
      WrittenRow row = RowReader.read(nodes, member.key(), member.value());
      if (!Glob.isPattern(row.name())) {
        rows.put(row.name(), row);
        rows.put(row.name().substring(row.name().indexOf('_')).replace("_", ""), row);
      }
    }
    Map<String, Member> extra = nodes.members(TableNodes.value(table, "x-built-in"), "x-built-in");
    for (Node input : TableNodes.items(TableNodes.value(extra, "optional"))) {
      optional.add(YamlNodes.text(input));
    }
    for (Node type : TableNodes.items(TableNodes.value(extra, "overwrites"))) {
      overwriting.add(YamlNodes.text(type));
    }
    for (Node input : TableNodes.items(TableNodes.value(extra, "onlyWhenNew"))) {
      onlyWhenNew.add(BridgeNaming.camelCase(YamlNodes.text(input)));
    }
    for (Member token : nodes.members(TableNodes.value(extra, "tokens"), "tokens").values()) {
      namesByToken.put(letters(YamlNodes.text(token.key())), YamlNodes.text(token.value()));
    }
  }

  /** Returns a type's row, less each entry with a path that this version of the schema lacks. */
  public BuiltInRow rowOf(TerraformNames names, String token) {
    if (rows.isEmpty()) {
      return BuiltInRow.NONE;
    }
    String current = names.currentOf(token);
    String declared = names.declaredName(current);
    return fit(
        find(declared == null ? current : declared.replaceFirst("_legacy$", "")),
        path -> {
          try {
            return names.resolve(token, path);
          } catch (PathException e) {
            return null;
          }
        });
  }

  /**
   * Returns a type's row where there is no schema. An entry is left out unless the values show each
   * of its inputs that cannot be unset: under another name, it would look equal in all objects.
   *
   * @param type a token or a Terraform name
   * @param samples inputs or states of the type
   */
  public BuiltInRow rowOf(String type, List<JsonNode> samples) {
    return fit(
        find(type),
        path -> {
          String written = path.topLevel();
          String name = type.contains(":") ? BridgeNaming.camelCase(written) : written;
          boolean fits =
              optional.contains(written)
                  || samples.stream().anyMatch(each -> !Values.isEmpty(Values.field(each, name)));
          return fits && path.isTopLevel() ? PropertyPath.of(name) : null;
        });
  }

  /** Returns whether a token or a Terraform name has a row, whatever fits of it. */
  public boolean has(String type) {
    return find(type) != null;
  }

  private @Nullable WrittenRow find(String type) {
    if (!type.contains(":")) {
      return rows.get(type);
    }
    String letters = letters(type);
    return rows.get(namesByToken.getOrDefault(letters, letters));
  }

  /**
   * Both aws:s3/bucket:Bucket and the dynamic bridge's aws:index/s3Bucket:S3Bucket are s3bucket.
   */
  private static String letters(String token) {
    String module = token.split("[:/]", 3)[1];
    String member = token.substring(token.lastIndexOf(':') + 1);
    return (module.equals("index") ? member : module + member).toLowerCase(Locale.ROOT);
  }

  private BuiltInRow fit(
      @Nullable WrittenRow written, Function<PropertyPath, @Nullable PropertyPath> resolve) {
    if (written == null) {
      return BuiltInRow.NONE;
    }
    List<Directive> fitting = new ArrayList<>();
    for (Directive directive : written.directives()) {
      List<PropertyPath> paths = new ArrayList<>();
      for (PropertyPath path : directive.paths()) {
        PropertyPath resolved = resolve.apply(path);
        if (resolved != null) {
          paths.add(resolved);
        }
      }
      if (paths.size() == directive.paths().size()) {
        fitting.add(directive.at(paths));
      }
    }
    return new BuiltInRow(
        written.name(),
        new Row(fitting),
        overwriting.contains(written.name()),
        Set.copyOf(onlyWhenNew));
  }
}
