package dev.overbridge.trial;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One family's objects on a server, as facts that can be compared between two prefixes. */
record Site(Family family, Server server) {
  private static final AtomicInteger PREFIXES = new AtomicInteger();

  static Site open(String familyName, Path folder) throws IOException {
    Site site =
        new Site(
            Family.named(familyName), Server.start(familyName, Files.createDirectories(folder)));
    site.server.change(site.family.setup());
    return site;
  }

  /** Returns an unused prefix, whose scaffold is ready. No prefix is the start of another. */
  String newPrefix() throws IOException {
    String prefix = "t%05dx".formatted(PREFIXES.incrementAndGet());
    server.change(
        family.scaffold().stream().map(each -> Data.fill(each, Map.of("p", prefix))).toList());
    return prefix;
  }

  /** Returns what the server says of each object: nothing, if it is absent. */
  Map<RemoteObject, Set<String>> look(String prefix, Set<RemoteObject> objects) throws IOException {
    return ask(prefix, objects, Kind::look, Kind::compared);
  }

  /** Returns what each object holds, of those that can hold something. */
  Map<RemoteObject, Set<String>> holdings(String prefix, Set<RemoteObject> objects)
      throws IOException {
    return ask(prefix, objects, Kind::holds, Kind::held);
  }

  /** Puts data into each object that can hold some, and returns what they hold. */
  Map<RemoteObject, Set<String>> plant(String prefix, Set<RemoteObject> objects)
      throws IOException {
    server.change(List.copyOf(requests(prefix, objects, Kind::plant).values()));
    Map<RemoteObject, Set<String>> holdings = holdings(prefix, objects);
    holdings.forEach((object, facts) -> assertThat(facts).as("data in %s", object).isNotEmpty());
    return holdings;
  }

  private Map<RemoteObject, Set<String>> ask(
      String prefix,
      Set<RemoteObject> objects,
      Function<Kind, @Nullable Object> request,
      Function<Kind, @Nullable Object> pattern)
      throws IOException {
    Map<RemoteObject, Object> requests = requests(prefix, objects, request);
    Map<RemoteObject, Object> patterns = requests(prefix, objects, pattern);
    Iterator<JsonNode> answers = server.look(List.copyOf(requests.values())).iterator();
    Map<RemoteObject, Set<String>> facts = new LinkedHashMap<>();
    for (RemoteObject object : requests.keySet()) {
      facts.put(
          object,
          facts("", answers.next())
              .filter(Pattern.compile(patterns.getOrDefault(object, "").toString()).asPredicate())
              .map(fact -> fact.replace(prefix, ""))
              .collect(Collectors.toCollection(TreeSet::new)));
    }
    return facts;
  }

  private Map<RemoteObject, Object> requests(
      String prefix, Set<RemoteObject> objects, Function<Kind, @Nullable Object> templates) {
    Map<RemoteObject, Object> requests = new LinkedHashMap<>();
    for (RemoteObject object : objects) {
      Object template = templates.apply(family.kind(object.kind()));
      if (template != null) {
        Map<String, Object> variables = Data.merged(server.variables(), object.identity());
        variables.put("p", prefix);
        requests.put(object, Data.fill(template, variables));
      }
    }
    return requests;
  }

  /** Returns a line for each value, such as {@code /policies=read}. A list counts as a set. */
  static Stream<String> facts(String path, JsonNode node) {
    if (node.isObject()) {
      return node.properties().stream()
          .flatMap(key -> facts(path + "/" + key.getKey(), key.getValue()));
    }
    if (node.isArray()) {
      return IntStream.range(0, node.size()).boxed().flatMap(i -> facts(path, node.get(i)));
    }
    return node.isNull() || node.asText().isEmpty()
        ? Stream.empty()
        : Stream.of(path + "=" + node.asText());
  }
}
