package dev.overbridge.audit;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.advice.Advice;
import dev.overbridge.advice.Conflict;
import dev.overbridge.advice.Fix;
import dev.overbridge.advice.SuggestedRow;
import dev.overbridge.behaviour.Basis;
import dev.overbridge.behaviour.ResourceBehaviour;
import dev.overbridge.behaviour.Trigger;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.finding.Rule;
import dev.overbridge.identity.Claim;
import dev.overbridge.identity.Identity;
import dev.overbridge.identity.Outcome;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import dev.overbridge.schema.Property;
import dev.overbridge.stack.StackResource;
import dev.overbridge.table.Row;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A resource that can be replaced, creating first, while the old object is in the new one's way.
 *
 * @param hazards never empty; the first is the one that the finding explains
 * @param example a deployed resource of the type, whose id may show which inputs name it
 */
record Risk(ResourceBehaviour resource, List<Hazard> hazards, @Nullable StackResource example) {

  Risk of(StackResource deployed) {
    return new Risk(resource, hazards, deployed);
  }

  /**
   * Worst first: by level, then silent overwrites, and then those that a secret replaces, as
   * secrets are rotated often.
   */
  static Comparator<Risk> byRank() {
    // Java cannot share the lambdas inside Comparator.comparing, and making them slows the start.
    return (a, b) -> {
      int order = Arrays.compare(a.rank(), b.rank());
      return order != 0 ? order : a.resource.token().compareTo(b.resource.token());
    };
  }

  private int[] rank() {
    return new int[] {
      level().compareTo(Level.ERROR),
      overwrites() ? 0 : 1,
      main().identity() != null ? 0 : 1,
      hasSecretTrigger() ? 0 : 1,
      main().autoName() == null ? 0 : 1,
      -main().triggers().size()
    };
  }

  Hazard main() {
    return hazards.get(0);
  }

  /**
   * Returns what is left of it in a provider that has the Go file, or null for nothing. That guard
   * keeps an object that the create overwrites, or else makes it again, which is enough for one
   * that holds nothing. It cannot help a create that the server refuses.
   */
  @Nullable Risk beyondTheGuard() {
    if (!overwrites() || !resource.isRestorable()) {
      return this;
    }
    return hazards.size() == 1
        ? null
        : new Risk(resource, hazards.subList(1, hazards.size()), example);
  }

  /** Returns whether a row sees to it that no delete erases the object. */
  private boolean isKept() {
    Row row = resource.row();
    return row.identity() != null
        || (resource.hasGuardBuiltIn() && Boolean.TRUE.equals(row.holdsData()));
  }

  Level level() {
    if (main().identity() != null && isKept() && hazards.size() == 1) {
      // All that is left is an edit that is refused, or does not take effect.
      return Level.NOTE;
    }
    if (main().confident() && resource.hasGuardBuiltIn()) {
      return Level.WARNING;
    }
    return main().confident()
        ? rule().level()
        : main().bypassesTheBridge() ? Level.WARNING : Level.NOTE;
  }

  Conflict conflict() {
    List<Claim> claims = hazards.stream().map(Hazard::claim).filter(Objects::nonNull).toList();
    Identity identity = main().identity();
    String id = example == null ? "" : example.id();
    JsonNode inputs = example == null ? Values.object() : example.inputs();
    if (identity == null) {
      return new Conflict(Conflict.Kind.HOLDING, Outcome.DUPLICATE, List.of(), claims, id, inputs);
    }
    Conflict.Kind kind = identity.sets().isEmpty() ? Conflict.Kind.OBJECT : Conflict.Kind.OVERLAP;
    return new Conflict(kind, identity.outcome(), identity.paths(), claims, id, inputs);
  }

  SuggestedRow suggestion() {
    return new Advice(resource).suggest(conflict(), explanation());
  }

  /** Returns every path that replaces the resource while the old object is in the way. */
  List<Trigger> triggers() {
    return hazards.stream().flatMap(hazard -> hazard.triggers().stream()).toList();
  }

  /** Returns what goes wrong and why. */
  String explanation() {
    return new RiskWording(resource, main()).explanation();
  }

  Finding finding() {
    List<List<String>> claims = new ArrayList<>();
    StringBuilder message = new StringBuilder(explanation());
    for (Hazard hazard : hazards) {
      if (hazard.claim() != null) {
        claims.add(RiskWording.texts(hazard.keys()));
      }
    }
    List<String> paths = Hazard.outermost(triggers());
    boolean observed =
        main().triggers().stream()
            .anyMatch(t -> t.cause() == Trigger.Cause.UPSTREAM && isProbed(t.path()));
    message.append(RiskWording.others(hazards.subList(1, hazards.size())));
    message.append(new RiskWording(resource, main()).grounds(observed));
    Identity identity = main().identity();
    Claim claim = main().claim();
    return fix()
        .on(rule().finding(message.toString()))
        .withLevel(level())
        .on(resource.token(), paths.size() == 1 ? paths.get(0) : null)
        .at(resource.schema().json().location())
        .withDetail("identity", identity == null ? List.of() : RiskWording.texts(identity.keys()))
        .withDetail("exclusive", claims)
        .withDetail("triggers", paths)
        .withDetail(
            "evidence",
            identity != null ? identity.evidence() : claim != null ? claim.evidence() : "")
        .withDetail("basis", main().isDeclared() ? "declaration" : "guess")
        .withDetail("triggerBasis", observed ? "observation" : "declaration");
  }

  /** Returns whether only a probe shows that a path replaces, and no mark in the schema. */
  private boolean isProbed(PropertyPath path) {
    return resource.upstream(path).basis() == Basis.PROBE && !resource.isMarked(path);
  }

  private Fix fix() {
    return new Advice(resource)
        .forReplacement(conflict())
        .after(
            main().bypassesTheBridge()
                ? "The bridge does not delete first when a row causes the replacement."
                : "");
  }

  private boolean overwrites() {
    Identity identity = main().identity();
    return identity != null && identity.outcome() == Outcome.LOSS;
  }

  Rule rule() {
    return overwrites() ? AuditRules.SILENT_LOSS : AuditRules.DUPLICATE_CREATE;
  }

  private boolean hasSecretTrigger() {
    for (Trigger trigger : main().triggers()) {
      Property input = resource.schema().inputs().get(trigger.path().topLevel());
      if (input != null && input.isSecret()) {
        return true;
      }
    }
    return false;
  }
}
