package dev.overbridge.trial;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;

/** A step in the making: a program, and the random edits that are made to it. */
final class Draft {
  enum Edit {
    ADD,
    REMOVE,
    RENAME,
    RENAME_WITH_ALIAS,
    MOVE_INTO_COMPONENT,
    SHIFT_LIST,
    DUPLICATE,
    MERGE_DUPLICATES,
    CHANGE_VALUE,
    CHANGE_FORM,
    CHANGE_IDENTITY,
    CHANGE_IDENTITY_DELETING_FIRST,
    REPLACE,
    CHANGE_PROVIDER;

    String word() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  private final Family family;
  private final SplittableRandom random;
  private final List<String> kinds;
  private final AtomicInteger names;
  private final List<Resource> program;
  private final List<String> edits = new ArrayList<>();
  private final List<String> replace = new ArrayList<>();
  private final List<String> deleteFirst = new ArrayList<>();
  private final Map<String, String> aliases = new TreeMap<>();

  /** New resources are of the given kinds, and are numbered by {@code names}. */
  Draft(
      Family family,
      SplittableRandom random,
      List<String> kinds,
      AtomicInteger names,
      List<Resource> program) {
    this.family = family;
    this.random = random;
    this.kinds = kinds;
    this.names = names;
    this.program = new ArrayList<>(program);
  }

  Step step() {
    return new Step(edits, List.of(), replace, List.of(), deleteFirst, aliases, null, 0, program);
  }

  /** Makes an edit, which may leave a program that cannot be deployed. */
  void make(Edit edit) {
    if (edit == Edit.ADD || program.isEmpty()) {
      edits.add("add " + add(pick(kinds), Map.of()));
      return;
    }
    Resource one = pick(program);
    Kind kind = family.kindOf(one);
    edits.add(edit.word() + " " + one.name());
    switch (edit) {
      case ADD -> throw new AssertionError();
      case REMOVE -> remove(one);
      case RENAME -> swap(one, renamed(one));
      case RENAME_WITH_ALIAS -> {
        Resource renamed = renamed(one).choosing(another(one, kind.forms()));
        aliases.put(renamed.name(), one.name());
        swap(one, renamed);
      }
      case MOVE_INTO_COMPONENT -> swap(one, one.moved());
      case SHIFT_LIST -> shift(one);
      case DUPLICATE -> program.add(renamed(one).choosing(any(kind.forms())));
      case MERGE_DUPLICATES -> {
        program.removeAll(twins(one));
        program.add(renamed(one).choosing(any(kind.forms())));
      }
      case CHANGE_VALUE -> {
        Map<String, Object> change = another(one, kind.values());
        twins(one).forEach(twin -> swap(twin, twin.choosing(change)));
      }
      case CHANGE_FORM -> swap(one, one.choosing(another(one, kind.forms())));
      case CHANGE_IDENTITY -> changeIdentity(one, another(one, kind.identity()));
      case CHANGE_IDENTITY_DELETING_FIRST -> {
        deleteFirst.add(one.name());
        changeIdentity(one, another(one, kind.identity()));
      }
      case REPLACE -> replace.add(one.name());
      case CHANGE_PROVIDER -> {
        int provider = (one.provider() + 1 + random.nextInt(2)) % 3;
        program.replaceAll(each -> each.kind().equals(one.kind()) ? each.under(provider) : each);
        // The engine replaces nothing for such a change alone.
        if (random.nextBoolean()) {
          swap(one.under(provider), renamed(one.under(provider)));
        }
      }
    }
  }

  private String add(String kindName, Map<String, Object> identity) {
    Kind kind = family.kind(kindName);
    Resource added =
        new Resource(kindName + names.incrementAndGet(), kindName, any(kind.identity()), false, 0)
            .choosing(any(kind.forms()))
            .choosing(any(kind.values()))
            .choosing(identity);
    family
        .containerOf(added)
        .filter(container -> family.declarers(container, program).isEmpty())
        .ifPresent(container -> add(container.kind(), container.identity()));
    program.add(agreeing(added));
    return added.name();
  }

  private void remove(Resource one) {
    program.remove(one);
    if (twins(one).isEmpty()) {
      program.removeAll(contents(one));
    }
  }

  /** Drops an element of a list whose resources are named by position, so later ones move up. */
  private void shift(Resource one) {
    List<Resource> list = program.stream().filter(each -> each.kind().equals(one.kind())).toList();
    for (int i = list.indexOf(one); i < list.size() - 1; i++) {
      swap(list.get(i), list.get(i).choosing(list.get(i + 1).choices()));
    }
    program.remove(list.get(list.size() - 1));
  }

  /** What lies in the old object follows it. */
  private void changeIdentity(Resource one, Map<String, Object> change) {
    List<Resource> moving = new ArrayList<>(List.of(one));
    moving.addAll(contents(one));
    for (Resource each : moving) {
      Resource changed = agreeing(each.choosing(change));
      swap(each, family.kindOf(each).keepsIdentity() ? renamed(changed) : changed);
    }
  }

  private Resource agreeing(Resource one) {
    return twins(one).stream()
        .findFirst()
        .map(twin -> one.choosing(family.valuesOf(twin)))
        .orElse(one);
  }

  private List<Resource> twins(Resource one) {
    return family.declarers(family.objectOf(one), program);
  }

  private List<Resource> contents(Resource one) {
    Optional<RemoteObject> object = Optional.of(family.objectOf(one));
    return program.stream().filter(each -> family.containerOf(each).equals(object)).toList();
  }

  private Resource renamed(Resource one) {
    return one.named(one.kind() + names.incrementAndGet());
  }

  private void swap(Resource old, Resource changed) {
    program.set(program.indexOf(old), changed);
  }

  private Map<String, Object> any(Map<String, List<Object>> variables) {
    Map<String, Object> choices = new TreeMap<>();
    variables.forEach((name, options) -> choices.put(name, pick(options)));
    return choices;
  }

  /** Returns a new choice for one of the variables, or nothing if there is none. */
  private Map<String, Object> another(Resource one, Map<String, List<Object>> variables) {
    List<Map<String, Object>> changes = new ArrayList<>();
    variables.forEach(
        (name, options) ->
            options.stream()
                .filter(option -> !option.equals(one.choices().get(name)))
                .forEach(option -> changes.add(Map.of(name, option))));
    return changes.isEmpty() ? Map.of() : pick(changes);
  }

  private <T> T pick(List<T> options) {
    return options.get(random.nextInt(options.size()));
  }
}
