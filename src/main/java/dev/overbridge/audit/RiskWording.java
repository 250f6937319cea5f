package dev.overbridge.audit;

import dev.overbridge.behaviour.Basis;
import dev.overbridge.behaviour.Framework;
import dev.overbridge.behaviour.ResourceBehaviour;
import dev.overbridge.identity.Claim;
import dev.overbridge.identity.Identity;
import dev.overbridge.identity.Outcome;
import dev.overbridge.inference.Holds;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.schema.Property;
import dev.overbridge.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A hazard in sentences: what will happen, then why, then what that rests on. */
record RiskWording(ResourceBehaviour resource, Hazard hazard) {
  private static final int MOST_LISTED = 5;
  private static final int LONGEST_PATH = 80;

  String explanation() {
    Identity identity = hazard.identity();
    return identity != null
        ? ofIdentity(identity)
        : ofClaim(Objects.requireNonNull(hazard.claim()));
  }

  private String ofIdentity(Identity identity) {
    String sameObject =
        identity.keys().isEmpty() && identity.sets().isEmpty()
            ? " An account has only one"
            : " The replacement has "
                + (identity.keys().isEmpty()
                    ? ""
                    : "the same " + few(texts(identity.keys()), "and"))
                + (identity.keys().isEmpty() || identity.sets().isEmpty() ? "" : ", and ")
                + (identity.sets().isEmpty()
                    ? ""
                    : "overlapping " + few(texts(identity.sets()), "or"));
    String autoName = hazard.autoName();
    List<String> ifSet = autoName == null ? List.of() : List.of(autoName);
    if (resource.row().identity() != null) {
      return change(ifSet, "fails, or reuses the old object.", "may fail, or reuse the old object.")
          + sameObject
          + ", so the create is refused or takes the object over. The guard skips the delete that follows.";
    }
    if (resource.isRestorable()) {
      return change(ifSet, "fails, or reuses the old object.", "may fail, or reuse the old object.")
          + sameObject
          + ", so the create is refused, which the guard cannot prevent, or takes the object over.";
    }
    if (resource.hasGuardBuiltIn()) {
      return change(
              ifSet,
              "can fail, or lose what the object holds.",
              "may fail, or lose what the object holds.")
          + sameObject
          + ", so the create is refused or takes the object over. Unless the provider's Read shows that, the guard can only hold the delete back, or create the object again without its data, and pulumi up still exits 0.";
    }
    if (identity.outcome() == Outcome.LOSS
        && resource.contents().value().holds() == Holds.ONLY_INPUTS) {
      return change(ifSet, "erases the object.", "may erase the object.")
          + sameObject
          + ", so the create overwrites the object, and Pulumi then deletes it.";
    }
    return change(ifSet, "fails, or erases the object.", "may fail, or erase the object.")
        + sameObject
        + ", so the create is refused, or it takes over the object that Pulumi then deletes.";
  }

  private String ofClaim(Claim claim) {
    List<PropertyPath> held = claim.held();
    List<String> ifSet = held.stream().anyMatch(this::isRequired) ? List.of() : texts(held);
    String wanted =
        switch (claim.agreement()) {
          case EQUAL -> "the same " + few(texts(held), "and");
          case SHARED -> "the same " + few(texts(held), "and") + ", or a part of it,";
          case OVERLAPPING -> "the same or an overlapping " + few(texts(held), "and");
        };
    return change(ifSet, "fails.", "may fail.")
        + " The replacement asks for "
        + wanted
        + " while the old object exists, but "
        + claim.evidence()
        + ". If the create is not refused, the delete that follows can undo it.";
  }

  private boolean isRequired(PropertyPath path) {
    Property input = resource.schema().inputs().get(path.topLevel());
    return path.isTopLevel() && input != null && input.isRequired();
  }

  private String change(List<String> ifSet, String surely, String perhaps) {
    return (ifSet.isEmpty()
            ? "Changing "
            : "If the program sets " + few(ifSet, "and") + ", changing ")
        + few(Hazard.outermost(hazard.triggers()), "or")
        + " "
        + (hazard.confident() ? surely : perhaps);
  }

  /** Returns a sentence on further claims, after a space, or nothing. */
  static String others(List<Hazard> hazards) {
    List<String> names = new ArrayList<>();
    for (Hazard hazard : hazards) {
      Claim claim = hazard.claim();
      if (claim != null) {
        names.addAll(texts(claim.held()));
      }
    }
    return names.isEmpty()
        ? ""
        : " The old and the new object can also collide on " + few(names, "or") + ".";
  }

  /** Returns what the finding rests on, after a space. */
  String grounds(boolean observed) {
    Identity identity = hazard.identity();
    String source =
        identity != null
            ? identity.evidence()
            : hazard.basis() == Basis.BUILT_IN
                ? resource.builtIn().source()
                : hazard.isDeclared() ? "its row" : "its names and descriptions";
    boolean weak = identity != null ? !identity.confident() : !hazard.confident();
    boolean bridgeMayHelp =
        hazard.autoName() != null
            && !hazard.isWorthAWarning()
            && resource.framework().value() != Framework.PLUGIN_FRAMEWORK;
    return (bridgeMayHelp
            ? " That may not happen: on SDKv2 the bridge deletes first if it auto-names "
                + hazard.autoName()
                + ", which the schema suggests but does not show."
            : "")
        + (hazard.isDeclared()
            ? " This is declared by "
            : weak ? " This is a weak guess from " : " This is a guess from ")
        + source
        + (observed ? ". A probe observed the replacement." : ".");
  }

  static List<String> texts(List<PropertyPath> paths) {
    return paths.stream().map(PropertyPath::toString).toList();
  }

  static String few(List<String> names, String conjunction) {
    List<String> listed = new ArrayList<>(names);
    if (names.size() > MOST_LISTED) {
      listed.subList(MOST_LISTED - 1, names.size()).clear();
      listed.add(names.size() - listed.size() + " more");
    }
    listed.replaceAll(RiskWording::shortened);
    return Words.list(listed, conjunction);
  }

  private static String shortened(String path) {
    int half = LONGEST_PATH / 2;
    return path.length() <= LONGEST_PATH
        ? path
        : path.substring(0, half) + "..." + path.substring(path.length() - half);
  }
}
