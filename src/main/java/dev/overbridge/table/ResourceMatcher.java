package dev.overbridge.table;

import dev.overbridge.io.Glob;
import dev.overbridge.io.Words;
import dev.overbridge.schema.BridgeNaming;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.schema.Resource;
import dev.overbridge.schema.TerraformNames;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the resources that a name in a table stands for. */
final class ResourceMatcher {
  private final TerraformNames names;
  private final Set<String> tokens;
  private final Map<String, String> terraformNames = new LinkedHashMap<>();

  ResourceMatcher(TerraformNames names) {
    this.names = names;
    this.tokens = names.schema().resources().keySet();
  }

  /** Returns the tokens, each followed by its legacy copies. An ambiguous name has none. */
  Set<String> match(String name) {
    Set<String> matched = new LinkedHashSet<>();
    for (String token : Glob.isPattern(name) ? byGlob(new Glob(name)) : exactly(name)) {
      matched.add(token);
      matched.addAll(names.legacyCopies(token));
    }
    return matched;
  }

  private List<String> exactly(String name) {
    List<String> found = tokens.contains(name) ? List.of(name) : names.tokens(name);
    return found.size() == 1 ? found : List.of();
  }

  private List<String> byGlob(Glob glob) {
    List<String> found = new ArrayList<>();
    for (Map.Entry<String, String> resource : terraformNames().entrySet()) {
      if (glob.matches(resource.getKey()) || glob.matches(resource.getValue())) {
        found.add(resource.getKey());
      }
    }
    return found;
  }

  /** Says why a name matches nothing, and what might be meant. */
  String explainMiss(String name) {
    String file = names.schema().document().name();
    String problem =
        "No resource of "
            + file
            + " matches "
            + name
            + "."
            + (isDataSource(name) ? " It is a data source, which is never replaced." : "");
    if (name.contains(":")) {
      return problem + Words.didYouMean(name, namesakes(name));
    }
    List<String> fits = names.tokens(name);
    if (fits.size() > 1) {
      return name + " is ambiguous. Write the token: " + Words.list(fits, "or") + ".";
    }
    String declared = names.metadata().tokens().get(name);
    if (declared != null) {
      return "The metadata says that "
          + name
          + " is "
          + declared
          + ", which is not in "
          + file
          + "."
          + Words.didYouMean(declared, tokens);
    }
    Map<String, String> offers = new LinkedHashMap<>();
    for (Map.Entry<String, String> resource : terraformNames().entrySet()) {
      offers.put(resource.getValue(), resource.getValue() + " (" + resource.getKey() + ")");
    }
    List<String> nearest = new ArrayList<>();
    for (String near : Words.nearest(name, offers.keySet())) {
      nearest.add(offers.getOrDefault(near, near));
    }
    return problem
        + (nearest.isEmpty() ? "" : " Did you mean " + Words.list(nearest, "or") + "?")
        + (names.metadata().tokens().isEmpty()
            ? " A token that does not follow its Terraform name needs --metadata, or write the token."
            : "");
  }

  private boolean isDataSource(String name) {
    PulumiSchema schema = names.schema();
    String token = name.contains(":") ? name : BridgeNaming.functionToken(schema.name(), name);
    return schema.functions().containsKey(token);
  }

  /** Returns the tokens that end as a short one does, such as a YAML program's, or else all. */
  private Set<String> namesakes(String token) {
    String member = token.substring(token.lastIndexOf(':') + 1);
    Set<String> found = new LinkedHashSet<>();
    for (Resource resource : names.schema().resources().values()) {
      if (resource.name().equalsIgnoreCase(member)) {
        found.add(resource.token());
      }
    }
    return found.isEmpty() ? tokens : found;
  }

  private Map<String, String> terraformNames() {
    if (terraformNames.isEmpty()) {
      for (String token : tokens) {
        terraformNames.put(token, names.likelyName(token));
      }
    }
    return terraformNames;
  }
}
