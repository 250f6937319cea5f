package dev.overbridge.table;

import dev.overbridge.files.Content;
import dev.overbridge.files.IoErrors;
import dev.overbridge.schema.PulumiSchema;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the built-in table of a provider, and none for a provider that only has its name. A table
 * is read when it is first asked for. Safe for several threads.
 */
public final class BuiltInTables {
  /** Who publishes each Terraform provider that has a table. */
  static final Map<String, String> PUBLISHERS =
      Map.of(
          "aws", "hashicorp",
          "github", "integrations",
          "local", "hashicorp",
          "postgresql", "cyrilgdn",
          "vault", "hashicorp");

  /** Their first home, which the bridge also names when it knows no other, and their mirror. */
  private static final Set<String> OTHER_HOMES =
      Set.of("terraform-providers", "hashicorp", "opentofu");

  private static final Pattern REPOSITORY =
      Pattern.compile("/([^/]+)/terraform-provider-([^/)]+)\\)");

  /** The bridge repeats a resource's name in its module. Pulumi's own frameworks do not. */
  private static final Pattern BRIDGED_TOKEN = Pattern.compile("(?i)[^:]+:[^:/]+/([^:]+):\\1");

  private static final Map<String, BuiltInTable> READ = new HashMap<>();

  private BuiltInTables() {}

  /**
   * Returns the table for a Terraform provider.
   *
   * @param publisher its namespace in the registry, or null if that is not known
   */
  public static BuiltInTable of(@Nullable String publisher, String provider) {
    String expected = PUBLISHERS.get(provider);
    boolean isTheOne =
        expected != null
            && (publisher == null
                || publisher.equalsIgnoreCase(expected)
                || OTHER_HOMES.contains(publisher));
    return isTheOne ? read(provider) : BuiltInTable.NONE;
  }

  /**
   * Returns the table for the Terraform provider that a schema says it is based on.
   *
   * @param isConverted whether the schema was made from Terraform's, and so says nothing of that
   */
  public static BuiltInTable of(PulumiSchema schema, boolean isConverted) {
    Matcher repository =
        REPOSITORY.matcher(schema.document().root().get("attribution").stringOr(""));
    if (repository.find()) {
      return of(repository.group(1), repository.group(2));
    }
    return isConverted ? of(null, schema.name()) : BuiltInTable.NONE;
  }

  /** Returns the table for a token or a Terraform name, where nothing else is known of it. */
  public static BuiltInTable ofType(String type) {
    boolean isBridged = !type.contains(":") || BRIDGED_TOKEN.matcher(type).matches();
    return isBridged ? of(null, new ResourceName(type).provider()) : BuiltInTable.NONE;
  }

  /** Returns whether a provider of this name may have a table, without reading it. */
  public static boolean mayExistFor(String provider) {
    return PUBLISHERS.containsKey(provider);
  }

  private static synchronized BuiltInTable read(String provider) {
    BuiltInTable table = READ.get(provider);
    if (table == null) {
      String file = provider + ".yaml";
      try (InputStream in = BuiltInTables.class.getResourceAsStream(file)) {
        table =
            new BuiltInTable(Content.read("overrides/" + file, Objects.requireNonNull(in, file)));
      } catch (IOException e) {
        throw IoErrors.cannot("read", file, e);
      }
      READ.put(provider, table);
    }
    return table;
  }
}
