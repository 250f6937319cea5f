package dev.overbridge.bridge;

import dev.overbridge.terraform.Attribute;
import dev.overbridge.terraform.Block;
import dev.overbridge.terraform.CtyType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What the bridge does to a resource that nobody has configured: it auto-names {@code name}, and
 * renames the fields whose names Pulumi reserves.
 */
final class DefaultInfo {

  private DefaultInfo() {}

  static Map<String, FieldInfo> addTo(
      Map<String, FieldInfo> known, String provider, String resource, Block block) {
    Map<String, FieldInfo> infos = new HashMap<>(known);
    Attribute name = block.attributes().get("name");
    if (name != null && name.configurable() && name.type() == CtyType.Primitive.STRING) {
      infos.put("name", FieldInfo.NONE.named("name", FieldInfo.Default.AUTONAME));
    }
    String prefix = provider.replace('-', '_');
    rename(infos, block, "urn", List.of(prefix + "_urn"));
    Attribute id = block.attributes().get("id");
    if (id != null && !standsForPulumisId(id)) {
      String unprefixed = resource.substring(resource.indexOf('_') + 1);
      rename(infos, block, "id", BridgeNaming.namesForId(provider, unprefixed));
    }
    return infos;
  }

  /**
   * SDKv2 adds an optional, computed and undescribed {@code id} to every resource. Released
   * providers do not have it as a property, though the dynamic bridge makes one of it.
   */
  private static boolean standsForPulumisId(Attribute id) {
    return id.type() == CtyType.Primitive.STRING
        && id.computed()
        && (!id.configurable() || id.description().isEmpty());
  }

  private static void rename(
      Map<String, FieldInfo> infos, Block block, String field, List<String> candidates) {
    if (!has(block, field)) {
      return;
    }
    String free =
        candidates.stream().filter(name -> !has(block, name)).findFirst().orElse(field + "_");
    infos.put(
        field, infos.getOrDefault(field, FieldInfo.NONE).named(BridgeNaming.camelCase(free), null));
  }

  private static boolean has(Block block, String field) {
    return block.attributes().containsKey(field) || block.blocks().containsKey(field);
  }
}
