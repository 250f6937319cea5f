package dev.overbridge.inference;

import dev.overbridge.identity.Claim;
import dev.overbridge.identity.Claim.Agreement;
import dev.overbridge.property.PropertyPath;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** A resource type that is searched for claims, with those found so far. */
final class ClaimClues {
  static final Set<String> NETWORKS = Set.of("network", "vcn", "vnet", "vpc");
  static final Set<String> SUBNETS = Set.of("subnet", "subnetwork", "vswitch");
  static final Set<String> MACHINES =
      Set.of(
          "compute",
          "droplet",
          "guest",
          "host",
          "instance",
          "machine",
          "node",
          "server",
          "vm",
          "workstation");

  final ResourceOutline subject;
  final Term noun;
  final List<Field> fields;
  private final List<Claim> claims = new ArrayList<>();

  private ClaimClues(ResourceOutline subject, List<Field> fields) {
    this.subject = subject;
    this.noun = subject.noun();
    this.fields = fields;
  }

  static List<Claim> claims(ResourceOutline subject, List<Field> fields) {
    ClaimClues claimant = new ClaimClues(subject, fields);
    HeldThings.find(claimant);
    LinkEnds.find(claimant);
    NetworkSlots.find(claimant);
    UniqueKeys.find(claimant);
    return List.copyOf(claimant.claims);
  }

  /** Returns the top-level fields that pass a test. */
  List<Field> top(Predicate<Field> test) {
    return fields.stream().filter(field -> field.path().isTopLevel() && test.test(field)).toList();
  }

  /** Returns the top-level fields that point to one object of any of some kinds. */
  List<Field> pointersTo(Set<String> kinds) {
    return top(field -> !field.many() && kinds.contains(field.thing().last()) && !isOwn(field));
  }

  boolean isRequired(Field field) {
    return is(field, InputOutline::required);
  }

  /** Returns whether a field names another object, which a program must give. */
  boolean isParent(Field field) {
    return is(field, input -> input.required() && input.role() == InputRole.REFERENCE);
  }

  /** Returns whether a field is a top-level input that passes a test. */
  boolean is(Field field, Predicate<InputOutline> test) {
    return field.path().isTopLevel()
        && subject.has(input -> input.name().equals(field.path().topLevel()) && test.test(input));
  }

  boolean isOwn(Field field) {
    return is(field, i -> i.role() == InputRole.OWN_NAME || i.role() == InputRole.OWN_ID);
  }

  /** Returns the inputs that say where the object lives, such as its region. */
  List<PropertyPath> scopes() {
    return Clues.paths(subject.where(input -> input.role() == InputRole.SCOPE));
  }

  /** Returns some fields' paths, after those of the scopes. */
  List<PropertyPath> scopesAnd(List<Field> parents) {
    List<PropertyPath> within = new ArrayList<>(scopes());
    parents.forEach(parent -> within.add(parent.path()));
    return within;
  }

  /** Adds a claim on one field, or on any element of it. */
  void claim(Field held, List<PropertyPath> within, boolean confident, String evidence) {
    claim(
        List.of(held),
        within,
        held.many() ? Agreement.SHARED : Agreement.EQUAL,
        confident,
        evidence);
  }

  /** Adds a claim, unless one that is as firm has the same fields already. */
  void claim(
      List<Field> held,
      List<PropertyPath> within,
      Agreement agreement,
      boolean confident,
      String evidence) {
    List<PropertyPath> paths = held.stream().map(Field::path).toList();
    claims.removeIf(claim -> confident && !claim.confident() && claim.held().equals(paths));
    if (claims.stream().noneMatch(claim -> claim.held().equals(paths))) {
      Set<PropertyPath> others = new LinkedHashSet<>(within);
      paths.forEach(others::remove);
      claims.add(new Claim(paths, List.copyOf(others), agreement, confident, evidence));
    }
  }
}
