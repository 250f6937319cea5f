package dev.overbridge.table;

import dev.overbridge.bridge.BridgeNaming;
import dev.overbridge.bridge.TerraformNames;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.text.Glob;
import dev.overbridge.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the resources that a name stands for, in a table or on the command line. */
public final class ResourceMatcher {
  private static final int MOST_LISTED = 5;

  private final TerraformNames names;
  private final Set<String> tokens;
  private final Map<String, String> terraformNames = new LinkedHashMap<>();
  private @Nullable ResourceOffers offers;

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

  /** Returns whether the schema is the one to ask about a token, even one that it lacks. */
  boolean speaksFor(String token) {
    return token.startsWith(names.schema().name() + ":") || tokens.contains(token);
  }

  /** Returns the one token that a name stands for, or throws. */
  public String one(String name) {
    List<String> fits = fits(name);
    if (fits.size() != 1) {
      throw new BadInputException(Location.of(names.schema().document().name()), explainMiss(name));
    }
    return fits.get(0);
  }

  private List<String> fits(String name) {
    return Glob.isPattern(name) ? byGlob(new Glob(name)) : names.named(name);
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
    List<String> fits = fits(name);
    if (fits.size() > MOST_LISTED) {
      return name + " fits " + fits.size() + " resources. Name one, such as " + fits.get(0) + ".";
    }
    if (fits.size() > 1) {
      return name + " is ambiguous. Write the token: " + Words.list(fits, "or") + ".";
    }
    if (name.contains(":")) {
      return problem + Words.offer(offers().tokensNear(name));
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
          + Words.offer(offers().tokensNear(declared));
    }
    return problem
        + Words.offer(offers().terraformNamesNear(name))
        + (names.metadata().tokens().isEmpty()
            ? " A token that does not follow its Terraform name needs --metadata, or write the token."
            : "");
  }

  private boolean isDataSource(String name) {
    PulumiSchema schema = names.schema();
    String token = name.contains(":") ? name : BridgeNaming.functionToken(schema.name(), name);
    return schema.functions().containsKey(token);
  }

  private ResourceOffers offers() {
    if (offers == null) {
      offers = new ResourceOffers(terraformNames());
    }
    return offers;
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
