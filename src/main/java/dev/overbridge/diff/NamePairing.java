package dev.overbridge.diff;

import dev.overbridge.bridge.BridgeNaming;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Pairs the names that only the old side has with those that only the new side has. */
final class NamePairing {
  private final SortedSet<String> gone = new TreeSet<>();
  private final SortedSet<String> added = new TreeSet<>();
  private final Map<String, String> renamed = new HashMap<>();
  private Set<String> guessed = Set.of();

  NamePairing(Set<String> before, Set<String> after) {
    for (String name : before) {
      if (!after.contains(name)) {
        gone.add(name);
      }
    }
    for (String name : after) {
      if (!before.contains(name)) {
        added.add(name);
      }
    }
  }

  /** Returns the old names that have no partner yet. */
  SortedSet<String> gone() {
    return gone;
  }

  /** Returns the new names that have no partner yet. */
  SortedSet<String> added() {
    return added;
  }

  boolean hasCandidates() {
    return !gone.isEmpty() && !added.isEmpty();
  }

  /** Returns what an old name became: itself if it is on both sides, and null if it is gone. */
  @Nullable String successor(String name) {
    return gone.contains(name) ? null : renamed.getOrDefault(name, name);
  }

  /** Says that each pair made from now on is a guess. */
  void beginGuessing() {
    guessed = Set.copyOf(gone);
  }

  boolean isGuessed(String oldName) {
    return guessed.contains(oldName);
  }

  void pair(String oldName, String newName) {
    if (gone.remove(oldName)) {
      added.remove(newName);
      renamed.put(oldName, newName);
    }
  }

  /** Pairs each old and new name that alone share a key. An empty key matches nothing. */
  void pairBy(Function<String, String> oldKey, Function<String, String> newKey) {
    if (!hasCandidates()) {
      return;
    }
    Map<String, List<String>> candidates = group(added, newKey);
    for (Map.Entry<String, List<String>> old : group(gone, oldKey).entrySet()) {
      List<String> partners = candidates.getOrDefault(old.getKey(), List.of());
      if (!old.getKey().isEmpty() && old.getValue().size() == 1 && partners.size() == 1) {
        pair(old.getValue().get(0), partners.get(0));
      }
    }
  }

  void pairByFoldedName() {
    if (hasCandidates()) {
      pairBy(NamePairing::fold, NamePairing::fold);
    }
  }

  /** Gives {@code ingressRules} and upstream's name for it, {@code ingress_rule}, one spelling. */
  static String foldToSingular(String name) {
    return fold(BridgeNaming.singular(name));
  }

  static String fold(String name) {
    return name.toLowerCase(Locale.ROOT).replace("_", "");
  }

  private static Map<String, List<String>> group(Set<String> names, Function<String, String> key) {
    Map<String, List<String>> groups = new HashMap<>();
    for (String name : names) {
      groups.computeIfAbsent(key.apply(name), absent -> new ArrayList<>()).add(name);
    }
    return groups;
  }
}
