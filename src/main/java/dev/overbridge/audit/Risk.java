package dev.overbridge.audit;

import dev.overbridge.behaviour.Basis;
import dev.overbridge.behaviour.DeleteFirst;
import dev.overbridge.behaviour.ResourceBehaviour;
import dev.overbridge.behaviour.Trigger;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Level;
import dev.overbridge.finding.Rule;
import dev.overbridge.inference.Claim;
import dev.overbridge.inference.Contents;
import dev.overbridge.inference.Identity;
import dev.overbridge.inference.Outcome;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.schema.Property;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A resource that can be replaced, creating first, while the old object is in the new one's way.
 *
 * @param hazards never empty; the first is the one that the finding explains
 */
record Risk(ResourceBehaviour resource, List<Hazard> hazards) {

  /** Worst first: what is certain, then what is silent, then what is rotated as a routine. */
  static Comparator<Risk> byRank() {
    return Comparator.comparing(Risk::level)
        .thenComparing(risk -> !risk.overwrites())
        .thenComparing(risk -> risk.main().identity() == null)
        .thenComparing(risk -> !risk.hasSecretTrigger())
        .thenComparing(risk -> risk.main().autoName() != null)
        .thenComparing(risk -> -risk.main().triggers().size())
        .thenComparing(risk -> risk.resource.token());
  }

  Hazard main() {
    return hazards.get(0);
  }

  Level level() {
    return main().confident()
        ? rule().level()
        : main().bypassesTheBridge() ? Level.WARNING : Level.NOTE;
  }

  /**
   * Returns what must be settled before the resource deletes first. That is nothing only where
   * creating first loses the object anyway, and its inputs make all of it again.
   */
  @Nullable String question() {
    Contents contents = resource.contents().value();
    return switch (contents.holds()) {
      case DATA ->
          "It seems to hold data, going by " + contents.evidence() + ". Can all of that be lost?";
      case UNKNOWN -> "Does it hold anything that its inputs cannot make again?";
      case ONLY_INPUTS -> {
        if (!main().confident()) {
          yield "Can the old and the new one really not both exist?";
        }
        if (!resource.createOverwrites() || hazards.stream().anyMatch(h -> h.claim() != null)) {
          yield "The create may only be refused, which is harmless. Is a gap in service better?";
        }
        yield ProposedRow.of(this).isOnClash()
            ? null
            : "This also deletes first when the new one is another object. Is a gap in service acceptable then?";
      }
    };
  }

  /** Returns what goes wrong and why. */
  String explanation() {
    return new RiskWording(resource, main()).explanation();
  }

  /** {@code rowName} is how a table would name the resource. */
  Finding finding(String rowName) {
    List<Trigger> triggers = new ArrayList<>();
    List<List<String>> claims = new ArrayList<>();
    StringBuilder message = new StringBuilder(explanation());
    for (Hazard hazard : hazards) {
      triggers.addAll(hazard.triggers());
      if (hazard.claim() != null) {
        claims.add(hazard.keys().stream().map(PropertyPath::toString).toList());
      }
    }
    List<String> paths = Hazard.outermost(triggers);
    boolean observed =
        main().triggers().stream()
            .anyMatch(t -> t.cause() == Trigger.Cause.UPSTREAM && isProbed(t.path()));
    message.append(RiskWording.others(hazards.subList(1, hazards.size())));
    message.append(new RiskWording(resource, main()).grounds(observed));
    Identity identity = main().identity();
    Claim claim = main().claim();
    return rule()
        .finding(message.toString())
        .withLevel(level())
        .on(resource.token(), paths.size() == 1 ? paths.get(0) : null)
        .at(resource.schema().json().location())
        .withRemedy(remedy(rowName))
        .withDetail("identity", identity == null ? List.of() : identity.keys())
        .withDetail("exclusive", claims)
        .withDetail("triggers", paths)
        .withDetail(
            "evidence",
            identity != null ? identity.evidence() : claim != null ? claim.evidence() : "")
        .withDetail("basis", main().isDeclared() ? "declaration" : "guess")
        .withDetail("triggerBasis", observed ? "observation" : "declaration");
  }

  /** Where a mark says the same, the schema has declared it. */
  private boolean isProbed(PropertyPath path) {
    return resource.upstream(path).basis() == Basis.PROBE && !resource.isMarked(path);
  }

  private String remedy(String rowName) {
    return (main().bypassesTheBridge()
            ? "The bridge does not delete first for what a row adds. "
            : "")
        + DeleteFirst.advice(
            resource.contents().value(),
            DeleteFirst.how(resource.provider(), rowName, ProposedRow.of(this).inASentence()),
            DeleteFirst.readerHasTable(resource.provider())
                ? "Accept the finding, and tell users to set the resource option protect."
                : "Set the resource option protect: true, which stops a replacement.");
  }

  private boolean overwrites() {
    Identity identity = main().identity();
    return identity != null && identity.outcome() == Outcome.LOSS;
  }

  /** With an identity in its row, the erase guard skips the delete that would lose the object. */
  private Rule rule() {
    return overwrites() && resource.row().identity() == null
        ? AuditRules.SILENT_LOSS
        : AuditRules.DUPLICATE_CREATE;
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
