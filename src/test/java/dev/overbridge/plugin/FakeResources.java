package dev.overbridge.plugin;

import static dev.overbridge.terraform.Attribute.Flag.COMPUTED;
import static dev.overbridge.terraform.Attribute.Flag.OPTIONAL;
import static dev.overbridge.terraform.Attribute.Flag.REQUIRED;
import static dev.overbridge.terraform.Attribute.Flag.SENSITIVE;
import static dev.overbridge.terraform.Attribute.Flag.WRITE_ONLY;
import static dev.overbridge.terraform.CtyType.Primitive.BOOL;
import static dev.overbridge.terraform.CtyType.Primitive.DYNAMIC;
import static dev.overbridge.terraform.CtyType.Primitive.NUMBER;
import static dev.overbridge.terraform.CtyType.Primitive.STRING;

import dev.overbridge.terraform.Attribute;
import dev.overbridge.terraform.Block;
import dev.overbridge.terraform.CtyType;
import dev.overbridge.terraform.NestedBlock;
import dev.overbridge.terraform.Nesting;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.locks.LockSupport;

/** The fake provider's resources: each shows some ways in which a real one plans, or fails to. */
public final class FakeResources {
  private static final Attribute NEEDED = Attribute.of(STRING, REQUIRED);
  private static final Attribute TEXT = Attribute.of(STRING, OPTIONAL);
  private static final Attribute OUTPUT = Attribute.of(STRING, COMPUTED);
  private static final Block PORTS = attributes(Map.of("port", NEEDED, "label", TEXT));

  private FakeResources() {}

  /** One plan in the making. */
  static final class Outcome {
    final Value prior;
    final List<String> replacing = new ArrayList<>();
    final List<String> errors = new ArrayList<>();
    Value planned;

    Outcome(Value prior, Value proposed) {
      this.prior = prior;
      this.planned = proposed;
    }

    boolean changes(String name) {
      return !prior.get(name).equals(planned.get(name));
    }

    void replaceIf(String name, boolean condition) {
      if (changes(name) && condition) {
        replacing.add(name);
      }
    }

    void keep(String name) {
      planned = planned.with(name, prior.get(name));
    }
  }

  public static Map<String, Block> schemas(int version) {
    Map<String, Block> schemas = new TreeMap<>();
    schemas.put(
        "fake_plain",
        new Block(
            Map.of(
                "id", OUTPUT,
                "name", NEEDED,
                "note", Attribute.of(STRING, OPTIONAL, SENSITIVE),
                "tags", Attribute.of(new CtyType.MapOf(STRING), OPTIONAL),
                "zones", Attribute.of(new CtyType.SetOf(NUMBER), OPTIONAL),
                "anything", Attribute.of(DYNAMIC, OPTIONAL),
                "ignored", TEXT,
                "password", Attribute.of(STRING, OPTIONAL, WRITE_ONLY)),
            Map.of("rule", new NestedBlock(Nesting.LIST, PORTS, 0, 0))));
    schemas.put(
        "fake_conditional",
        new Block(
            Map.of(
                "size", Attribute.of(NUMBER, REQUIRED),
                "tier", NEEDED,
                "encrypted", Attribute.of(BOOL, OPTIONAL),
                "owner", TEXT,
                "members", Attribute.of(new CtyType.ListOf(STRING), OPTIONAL),
                "image", TEXT,
                "pinned", Attribute.of(BOOL, OPTIONAL),
                "authority", Attribute.of(STRING, Set.of(OPTIONAL), "In PEM format.")),
            Map.of(
                "cold_config",
                new NestedBlock(Nesting.LIST, attributes(Map.of("vault", TEXT)), 0, 1))));
    schemas.put(
        "fake_picky",
        attributes(Map.of("token", TEXT, "body", TEXT, "sealed", TEXT, "serial", OUTPUT)));
    schemas.put(
        "fake_legacy",
        new Block(
            Map.of(
                "id", Attribute.of(STRING, OPTIONAL, COMPUTED),
                "note", TEXT,
                "force", Attribute.of(BOOL, OPTIONAL)),
            Map.of(
                "disk",
                new NestedBlock(Nesting.SET, attributes(Map.of("kind", TEXT, "label", TEXT)), 0, 0),
                "timeouts",
                new NestedBlock(Nesting.SINGLE, attributes(Map.of("create", TEXT)), 0, 0))));
    schemas.put("fake_restless", attributes(Map.of("note", TEXT, "stamp", OUTPUT)));
    schemas.put("fake_fragile", attributes(Map.of("boom", TEXT, "name", NEEDED, "note", TEXT)));
    schemas.put(
        "fake_regional",
        attributes(Map.of("note", TEXT, "region", Attribute.of(STRING, OPTIONAL, COMPUTED))));
    Attribute filledIn = Attribute.of(STRING, OPTIONAL, COMPUTED);
    Block listener = attributes(Map.of("port", TEXT, "label", TEXT, "address", OUTPUT));
    schemas.put(
        "fake_noisy",
        new Block(
            Map.of("note", TEXT, "zone", TEXT, "region", filledIn, "tier", filledIn),
            Map.of("listener", new NestedBlock(Nesting.LIST, listener, 0, 0))));
    schemas.put("fake_slow", attributes(Map.of("hang", TEXT, "name", NEEDED)));
    if (version == 6) {
      NestedBlock routes = new NestedBlock(Nesting.MAP, PORTS, 0, 0);
      schemas.put(
          "fake_nested", attributes(Map.of("routes", Attribute.of(routes, Set.of(OPTIONAL), ""))));
    }
    return schemas;
  }

  private static Block attributes(Map<String, Attribute> attributes) {
    return new Block(attributes, Map.of());
  }

  static List<String> validate(String resource, Value config) {
    boolean wrongTier =
        resource.equals("fake_conditional")
            && config.get("tier") instanceof Value.Text tier
            && !List.of("hot", "warm", "cold").contains(tier.value());
    return wrongTier ? List.of("expected tier to be one of [hot warm cold], got that") : List.of();
  }

  static Outcome plan(String resource, Value prior, Value proposed, Value config) {
    Outcome plan = new Outcome(prior, proposed);
    plan.replaceIf("name", true);
    switch (resource) {
      case "fake_plain" -> plain(plan);
      case "fake_conditional" -> conditional(plan);
      case "fake_picky" -> picky(plan);
      case "fake_legacy" -> legacy(plan);
      case "fake_noisy" -> noisy(plan, config);
      case "fake_nested" -> plan.replaceIf("routes", true);
      case "fake_restless" -> {
        plan.planned = proposed.with("stamp", Value.UNKNOWN);
        plan.replacing.add("stamp");
      }
      case "fake_regional" -> {
        if (config.get("region").isNull()) {
          panic();
        }
      }
      default -> misbehave(plan);
    }
    return plan;
  }

  private static void plain(Outcome plan) {
    plan.keep("ignored");
    // Listed whether or not they change, which leaves it to the host to check.
    plan.replacing.addAll(List.of("zones", "rule.0.port", "rule.1.port"));
  }

  private static void conditional(Outcome plan) {
    Value old = plan.prior;
    Value next = plan.planned;
    plan.replaceIf(
        "size",
        old.get("size") instanceof Value.Decimal from
            && next.get("size") instanceof Value.Decimal to
            && to.value().compareTo(from.value()) < 0);
    plan.replaceIf(
        "tier",
        old.get("tier").equals(Value.of("cold")) && next.get("tier").equals(Value.of("warm")));
    plan.replaceIf("encrypted", next.get("encrypted").equals(Value.of(false)));
    plan.replaceIf("owner", !next.get("owner").isNull());
    plan.replaceIf(
        "members", next.get("members").children().size() < old.get("members").children().size());
    plan.replaceIf("image", next.get("pinned").equals(Value.of(true)));
    plan.replaceIf("authority", startsWith(old.get("authority"), "-----BEGIN"));
    if (!next.get("tier").equals(Value.of("cold"))) {
      plan.keep("cold_config");
    }
    plan.replacing.add("cold_config.0.vault");
  }

  private static void picky(Outcome plan) {
    if (!plan.prior.get("serial").isNull()) {
      plan.errors.add("cannot parse the stored serial");
    }
    if (plan.changes("token") && !plan.planned.get("token").isUnknown()) {
      plan.errors.add("not a real token");
    }
    if (plan.changes("sealed")) {
      plan.errors.add("sealed cannot\nchange");
    }
    if (!startsWith(plan.planned.get("body"), "{")) {
      plan.keep("body");
    }
    plan.replaceIf("token", true);
  }

  /** As the Plugin Framework does, it forgets every unset computed value at any change. */
  private static void noisy(Outcome plan, Value config) {
    if (config.get("tier").isNull()) {
      plan.planned = plan.planned.with("tier", Value.of("basic"));
    }
    if (plan.planned.equals(plan.prior)) {
      return;
    }
    if (config.get("region").isNull()) {
      plan.planned = plan.planned.with("region", Value.UNKNOWN);
    }
    List<Value> listeners = new ArrayList<>();
    plan.planned
        .get("listener")
        .children()
        .forEach(one -> listeners.add(one.with("address", Value.UNKNOWN)));
    plan.planned = plan.planned.with("listener", new Value.ListOf(listeners));
  }

  private static void legacy(Outcome plan) {
    plan.keep("timeouts");
    if (plan.planned.equals(plan.prior)) {
      return;
    }
    if (plan.planned.get("force").isNull()) {
      plan.planned = plan.planned.with("force", Value.of(false));
    }
    plan.replaceIf("force", true);
    plan.replaceIf("disk", hasKind(plan.prior) || hasKind(plan.planned));
    if (!plan.replacing.isEmpty()) {
      plan.replacing.add("id");
    }
  }

  private static boolean hasKind(Value resource) {
    return resource.get("disk").children().stream().anyMatch(disk -> !disk.get("kind").isNull());
  }

  private static void misbehave(Outcome plan) {
    if (plan.changes("boom")) {
      panic();
    }
    while (plan.changes("hang")) {
      System.err.println("hanging");
      LockSupport.park();
    }
  }

  private static void panic() {
    System.err.print(
        """
          panic: no client

          goroutine 7 [running]:
          panic({0x1, 0x2})
          example.com/fake/internal/service.(*Thing).diff({0x1, 0x2})
          \t/src/thing.go:10 +0x1
          """);
    Runtime.getRuntime().halt(2);
  }

  private static boolean startsWith(Value value, String prefix) {
    return value instanceof Value.Text text && text.value().startsWith(prefix);
  }
}
