package dev.overbridge.relay;

import dev.overbridge.files.Content;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.json.JsonValue;
import dev.overbridge.relay.wire.PulumiWire.Parameterization;
import dev.overbridge.table.BuiltInTable;
import dev.overbridge.table.BuiltInTables;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The provider whose built-in table a package may have, as far as that shows without a schema.
 *
 * @param publisher its namespace in the registry, or null if that is not known
 * @param isDynamic whether the dynamic bridge names it, whatever the package is called
 */
record BuiltInSource(@Nullable String publisher, String provider, boolean isDynamic) {
  private static final Pattern ADDRESS = Pattern.compile("([^/]+)/([^/]+)$");
  private static final Pattern BINARY = Pattern.compile("terraform-provider-([^/_]+)[^/]*$");

  static BuiltInSource of(PluginPackage plugin) {
    Parameterization parameters = plugin.parameters();
    if (parameters == null || !plugin.plugin().equals("terraform-provider")) {
      return new BuiltInSource(null, plugin.plugin(), false);
    }
    JsonValue value =
        JsonDocument.parse(new Content(plugin.name(), parameters.getValue().toByteArray())).root();
    Matcher address = ADDRESS.matcher(value.get("remote").get("url").stringOr(""));
    if (address.find()) {
      return new BuiltInSource(address.group(1), address.group(2), true);
    }
    Matcher binary = BINARY.matcher(value.get("local").get("path").stringOr(""));
    return new BuiltInSource(null, binary.find() ? binary.group(1) : "", true);
  }

  /** Returns false if there is surely none. This reads no table. */
  boolean mayHaveTable() {
    return BuiltInTables.mayExistFor(provider);
  }

  BuiltInTable tableFor(String token) {
    return isDynamic ? BuiltInTables.of(publisher, provider) : BuiltInTables.ofType(token);
  }
}
