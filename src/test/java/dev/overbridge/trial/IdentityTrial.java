package dev.overbridge.trial;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ImmutableList;
import dev.overbridge.files.Leftovers;
import dev.overbridge.plugin.ApplyingClient;
import dev.overbridge.plugin.ProviderFailure;
import dev.overbridge.plugin.Value;
import dev.overbridge.testing.RealProviders;
import dev.overbridge.trial.IdentityCheck.Claimed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;

/**
 * Checks the identities of built-in tables against real servers, with one process of each provider.
 * An argument is a table's path, and may end in {@code =PATTERN} to pick some of its types.
 */
final class IdentityTrial {
  /** Most of the time goes in the AWS provider's waits. */
  private static final int AT_ONCE = 24;

  private IdentityTrial() {}

  public static void main(String[] arguments) throws IOException, ProviderFailure {
    boolean failed = false;
    for (String argument : arguments) {
      String[] parts = (argument + "=.*").split("=", -1);
      Map<String, List<String>> faults = check(Path.of(parts[0]), parts[1]);
      long right = faults.values().stream().filter(List::isEmpty).count();
      System.out.printf("%s: %d of %d rows hold%n", parts[0], right, faults.size());
      failed |= right < faults.size();
    }
    System.exit(failed ? 1 : 0);
  }

  private static Map<String, List<String>> check(Path table, String pattern)
      throws IOException, ProviderFailure {
    String name = table.getFileName().toString().replace(".yaml", "");
    JsonNode file = examplesOf(name);
    Path folder = Files.createTempDirectory("identities");
    ExecutorService threads = Executors.newFixedThreadPool(file.path("atOnce").asInt(AT_ONCE));
    try (Server server = Server.start(file.path("server").asText(), folder);
        ApplyingClient provider = start(name, file, server)) {
      Map<String, CompletableFuture<List<String>>> checks = new TreeMap<>();
      for (Claimed claimed : claimsOf(table)) {
        JsonNode example = file.path("types").path(claimed.type());
        Set<String> unchecked = texts(file.path("unchecked"));
        unchecked.addAll(texts(example.path("unchecked")));
        IdentityExamples examples =
            new IdentityExamples(provider, file, server.variables(), "t" + checks.size());
        IdentityCheck check = new IdentityCheck(provider, examples, claimed, example, unchecked);
        if (claimed.type().matches(pattern)) {
          checks.put(
              claimed.type(),
              CompletableFuture.supplyAsync(() -> shown(claimed.type(), check.run()), threads));
        }
      }
      Map<String, List<String>> faults = new TreeMap<>();
      checks.forEach((type, check) -> faults.put(type, check.join()));
      return faults;
    } finally {
      threads.shutdownNow();
      Leftovers.delete(folder);
    }
  }

  private static List<String> shown(String type, List<String> faults) {
    faults.forEach(fault -> System.out.println(type + ": " + fault));
    System.err.println("checked " + type);
    return faults;
  }

  private static ApplyingClient start(String name, JsonNode file, Server server)
      throws IOException, ProviderFailure {
    String port = String.valueOf(server.variables().get("port"));
    Value settings =
        IdentityExamples.toValue(file.path("settings"), text -> text.replace("<port>", port));
    Path binary = RealProviders.tools().resolve("terraform/bin/terraform-provider-" + name);
    return new ApplyingClient(binary, server.environment(), settings);
  }

  static JsonNode examplesOf(String provider) throws IOException {
    return yaml(Path.of("src/test/resources/identities", provider + ".yaml"));
  }

  /** Returns the rows that say something which a server can show. */
  static List<Claimed> claimsOf(Path file) throws IOException {
    JsonNode table = yaml(file);
    Set<String> overwriting = texts(table.at("/x-built-in/overwrites"));
    Set<String> scopes = texts(table.at("/x-built-in/optional"));
    List<Claimed> claims = new ArrayList<>();
    for (Map.Entry<String, JsonNode> entry : table.path("resources").properties()) {
      String type = entry.getKey();
      JsonNode row = entry.getValue();
      if (row.has("identity") || row.has("forceNew")) {
        List<String> identity =
            row.has("identity") ? List.copyOf(texts(row.get("identity"))) : null;
        claims.add(
            new Claimed(
                type,
                identity,
                texts(row.path("forceNew")),
                Set.copyOf(ImmutableList.copyOf(row.path("compare").fieldNames())),
                overwriting.contains(type),
                scopes));
      }
    }
    return claims;
  }

  static JsonNode yaml(Path file) throws IOException {
    LoaderOptions options = new LoaderOptions();
    options.setMaxAliasesForCollections(Integer.MAX_VALUE);
    return Data.JSON.valueToTree(new Yaml(options).load(Files.readString(file)));
  }

  private static Set<String> texts(JsonNode list) {
    Set<String> texts = new TreeSet<>();
    list.forEach(element -> texts.add(element.asText()));
    return texts;
  }
}
