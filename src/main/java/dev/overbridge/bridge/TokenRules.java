package dev.overbridge.bridge;

import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.text.Glob;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * The bridge's rules for tokens. {@code prefix_a_b} becomes {@code AB} in the index module, or
 * {@code B} in module {@code a}.
 */
public final class TokenRules {
  private static final String INDEX = "index";

  private final String packageName;

  /** Upstream's name first. It is the prefix of its resources, and may not be the package's. */
  private final Set<String> prefixes = new LinkedHashSet<>();

  private final Map<String, List<String>> byModuleAndName = new HashMap<>();

  TokenRules(PulumiSchema schema) {
    this(
        schema.name(),
        schema.document().root().get("attribution").stringOr(""),
        schema.resources().keySet());
  }

  private TokenRules(String packageName, String attribution, Set<String> all) {
    this.packageName = packageName;
    int open = attribution.indexOf("[`");
    int close = attribution.indexOf("` Terraform Provider]");
    if (open >= 0 && close > open + 2) {
      prefixes.add(attribution.substring(open + 2, close).replace("-beta", "") + "_");
    }
    prefixes.add(packageName + "_");
    for (String token : all) {
      String key = module(token).toLowerCase(Locale.ROOT) + "/" + member(token);
      List<String> tokens = new ArrayList<>(byModuleAndName.getOrDefault(key, List.of()));
      tokens.add(token);
      byModuleAndName.put(key, tokens);
    }
  }

  /**
   * Returns whether a Terraform name, a glob of them or a short token fits a token whose schema is
   * not at hand.
   */
  public static boolean fits(String name, String token) {
    if (!token.matches("[^:]+:[^:]+:[^:]+")) {
      return false;
    }
    TokenRules rules = new TokenRules(token.substring(0, token.indexOf(':')), "", Set.of(token));
    return !rules.tokens(name).isEmpty()
        || new Glob(name).matches(rules.name(token))
        || shortForms(token).contains(name);
  }

  /** Returns the ways in which a YAML program may write a token. */
  static Set<String> shortForms(String token) {
    String shorter = token.replaceFirst("/[^:]*:", ":");
    return new LinkedHashSet<>(List.of(shorter, shorter.replace(":index:", ":")));
  }

  Set<String> tokens(String terraformName) {
    Set<String> tokens = new LinkedHashSet<>();
    if (!terraformName.equals(terraformName.toLowerCase(Locale.ROOT))
        || terraformName.endsWith("_")
        || terraformName.contains("__")) {
      return tokens;
    }
    for (String prefix : prefixes) {
      if (terraformName.startsWith(prefix)) {
        String rest = terraformName.substring(prefix.length());
        tokens.addAll(in(INDEX, rest));
        for (int cut = rest.indexOf('_'); cut > 0; cut = rest.indexOf('_', cut + 1)) {
          tokens.addAll(in(rest.substring(0, cut).replace("_", ""), rest.substring(cut + 1)));
        }
        if (tokens.isEmpty()) {
          // Some providers keep the prefix: random_id is RandomId.
          tokens.addAll(in(INDEX, terraformName));
        }
      }
    }
    return tokens;
  }

  String name(String token) {
    StringBuilder name = new StringBuilder(prefixes.iterator().next());
    String module = module(token);
    if (!module.equals(INDEX)) {
      name.append(module.toLowerCase(Locale.ROOT)).append('_');
    }
    String member = member(token);
    String prefix = BridgeNaming.capitalized(BridgeNaming.camelCase(packageName));
    if (module.equals(INDEX)
        && member.startsWith(prefix)
        && member.length() > prefix.length()
        && Character.isUpperCase(member.charAt(prefix.length()))) {
      member = member.substring(prefix.length());
    }
    for (int i = 0; i < member.length(); i++) {
      char c = member.charAt(i);
      name.append(i > 0 && Character.isUpperCase(c) ? "_" : "").append(Character.toLowerCase(c));
    }
    return name.toString();
  }

  private List<String> in(String module, String words) {
    String member = member(BridgeNaming.token(packageName, packageName + "_" + words));
    return byModuleAndName.getOrDefault(module + "/" + member, List.of());
  }

  private static String module(String token) {
    int from = token.indexOf(':') + 1;
    int to = Math.max(from, token.lastIndexOf(':'));
    int slash = token.indexOf('/', from);
    return token.substring(from, slash >= 0 && slash < to ? slash : to);
  }

  private static String member(String token) {
    return token.substring(token.lastIndexOf(':') + 1);
  }
}
