package dev.overbridge.bridge;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the bridge knows of a field beyond Terraform's schema. Null leaves a matter to its rules.
 *
 * @param name the Pulumi name
 * @param scalar the Pulumi type of the field, or of the innermost items of a collection
 * @param forceNew upstream's own flag. Plugin Framework resources never show it
 * @param forceNewOverride the provider's override, which changes the documentation alone
 * @param fields those of the object that the field holds, under however many collections
 */
public record FieldInfo(
    @Nullable String name,
    @Nullable String csharpName,
    @Nullable Boolean maxItemsOne,
    PulumiType.@Nullable Scalar scalar,
    boolean forceNew,
    @Nullable Boolean forceNewOverride,
    @Nullable Boolean secret,
    @Nullable String deprecation,
    @Nullable Default defaults,
    Map<String, FieldInfo> fields) {

  static final FieldInfo NONE = of(null, Map.of());

  /**
   * How the bridge fills in an input that a program leaves out.
   *
   * @param autonamed whether it makes up a name with a random suffix
   * @param environment the variables that it reads
   */
  public record Default(boolean autonamed, @Nullable JsonNode value, List<String> environment) {
    static final Default AUTONAME = new Default(true, null, List.of());
  }

  static FieldInfo of(@Nullable Boolean maxItemsOne, Map<String, FieldInfo> fields) {
    return new FieldInfo(null, null, maxItemsOne, null, false, null, null, null, null, fields);
  }

  public boolean autonamed() {
    return defaults != null && defaults.autonamed();
  }

  FieldInfo named(String newName, @Nullable Default newDefaults) {
    return new FieldInfo(
        newName,
        csharpName,
        maxItemsOne,
        scalar,
        forceNew,
        forceNewOverride,
        secret,
        deprecation,
        newDefaults,
        fields);
  }
}
