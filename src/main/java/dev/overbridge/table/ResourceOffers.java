package dev.overbridge.table;

import dev.overbridge.text.NearNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The resources to offer for a name that matches none. One serves all the misses of a table. */
final class ResourceOffers {
  private static final int MOST_NAMESAKES = 3;

  private final Map<String, String> tokenByTerraformName = new HashMap<>();
  private final Map<String, List<String>> tokensByMember = new HashMap<>();
  private final NearNames tokens;
  private final NearNames terraformNames;
  private final NearNames members;

  ResourceOffers(Map<String, String> terraformNameByToken) {
    terraformNameByToken.forEach(
        (token, name) -> {
          tokenByTerraformName.put(name, token);
          tokensByMember.computeIfAbsent(member(token), absent -> new ArrayList<>()).add(token);
        });
    tokens = new NearNames(terraformNameByToken.keySet());
    terraformNames = new NearNames(terraformNameByToken.values());
    members = new NearNames(tokensByMember.keySet());
  }

  /** Returns near Terraform names, each with its token. */
  List<String> terraformNamesNear(String name) {
    return terraformNames.of(name).stream()
        .map(near -> near + " (" + tokenByTerraformName.get(near) + ")")
        .toList();
  }

  /** Returns the tokens whose last part is near. If those are many, the whole token decides. */
  List<String> tokensNear(String token) {
    List<String> namesakes = new ArrayList<>();
    for (String near : members.of(member(token))) {
      List<String> all = tokensByMember.getOrDefault(near, List.of());
      namesakes.addAll(all.subList(0, Math.min(all.size(), MOST_NAMESAKES + 1)));
    }
    if (!namesakes.isEmpty() && namesakes.size() <= MOST_NAMESAKES) {
      return namesakes;
    }
    List<String> whole = tokens.of(token);
    return whole.isEmpty() ? namesakes.stream().limit(MOST_NAMESAKES).toList() : whole;
  }

  private static String member(String token) {
    return token.substring(token.lastIndexOf(':') + 1);
  }
}
