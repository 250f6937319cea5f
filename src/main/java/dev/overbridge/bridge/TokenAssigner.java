package dev.overbridge.bridge;

import dev.overbridge.finding.BadInputException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Gives each resource and data source a token that no other has, in any case of letters. */
final class TokenAssigner {

  private static final Set<String> RESERVED = Set.of("input", "pulumi");

  private final Upstream upstream;
  private final String packageName;

  /** The Terraform name of each token's holder, by the token in lower case. */
  private final Map<String, String> holders = new HashMap<>();

  TokenAssigner(Upstream upstream) {
    this.upstream = upstream;
    this.packageName = packageName(upstream);
    if (!packageName.matches("[a-zA-Z][-a-zA-Z0-9_]*") || RESERVED.contains(packageName)) {
      throw new BadInputException(
          upstream.source(), "A Pulumi package cannot be called \"%s\".".formatted(packageName));
    }
  }

  /** A package need not have its upstream's name: gcp bridges google. */
  private static String packageName(Upstream upstream) {
    ProviderInfo info = upstream.info();
    for (ProviderInfo.Member member :
        (info.resources().isEmpty() ? info.dataSources() : info.resources()).values()) {
      return member.token().substring(0, member.token().indexOf(':'));
    }
    return upstream.name();
  }

  String packageName() {
    return packageName;
  }

  Map<String, String> ofResources() {
    return assign(upstream.schema().resources().keySet(), upstream.info().resources(), false);
  }

  Map<String, String> ofDataSources() {
    return assign(upstream.schema().dataSources().keySet(), upstream.info().dataSources(), true);
  }

  private Map<String, String> assign(
      Set<String> names, Map<String, ProviderInfo.Member> known, boolean functions) {
    Map<String, String> tokens = new TreeMap<>();
    for (String name : names) {
      ProviderInfo.Member member = known.get(name);
      if (member != null) {
        String holder = holders.put(member.token().toLowerCase(Locale.ROOT), name);
        if (holder != null) {
          throw new BadInputException(
              upstream.source(),
              "Both %s and %s are mapped to %s.".formatted(holder, name, member.token()));
        }
        tokens.put(name, member.token());
      }
    }
    for (String name : new TreeSet<>(names)) {
      if (!tokens.containsKey(name)) {
        tokens.put(name, unique(name, functions ? functionToken(name) : resourceToken(name)));
      }
    }
    return tokens;
  }

  private String functionToken(String name) {
    return BridgeNaming.functionToken(packageName, name);
  }

  private String resourceToken(String name) {
    String token = BridgeNaming.token(packageName, name);
    if (token.endsWith(":")) {
      throw new BadInputException(upstream.source(), "\"" + name + "\" is no resource name.");
    }
    // Every SDK already has a class called Provider.
    return token.endsWith(":Provider")
        ? BridgeNaming.token(packageName, packageName + "_" + upstream.name() + "_provider")
        : token;
  }

  private String unique(String name, String token) {
    String member = token.substring(token.lastIndexOf(':') + 1);
    String candidate = token;
    for (int n = 2; holders.putIfAbsent(candidate.toLowerCase(Locale.ROOT), name) != null; n++) {
      candidate = BridgeNaming.indexToken(packageName, member + "V" + n);
    }
    return candidate;
  }
}
