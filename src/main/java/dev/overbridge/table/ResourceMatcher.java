package dev.overbridge.table;

import dev.overbridge.bridge.BridgeNaming;
import dev.overbridge.bridge.TerraformNames;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.schema.Resource;
import dev.overbridge.text.Glob;
import dev.overbridge.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the resources that a name stands for, in a table or on the command line. */
public final class ResourceMatcher {
  private final TerraformNames names;
  private final Set<String> tokens;
  private final Map<String, String> terraformNames = new LinkedHashMap<>();

  public ResourceMatcher(TerraformNames names) {
    this.names = names;
    this.tokens = names.schema().resources().keySet();
  }

  /** Returns the tokens, each followed by its legacy copies. An ambiguous name has none. */
  Set<String> match(String name) {
    if (!Glob.isPattern(name)) {
      return names.withLegacyCopies(name);
    }
    Set<String> matched = new LinkedHashSet<>();
    for (String token : byGlob(new Glob(name))) {
      matched.add(token);
      matched.addAll(names.legacyCopies(token));
    }
    return matched;
  }

  /** Returns the one token that a name stands for, or throws. */
  public String one(String name) {
    List<String> fits = names.named(name);
    if (fits.size() != 1) {
      throw new BadInputException(Location.of(names.schema().document().name()), explainMiss(name));
    }
    return fits.get(0);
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
    List<String> fits = names.named(name);
    if (fits.size() > 1) {
      return name + " is ambiguous. Write the token: " + Words.list(fits, "or") + ".";
    }
    if (name.contains(":")) {
      return problem + Words.didYouMean(name, namesakes(name));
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

  /** Returns the tokens that end as a short one does, or else all. */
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
