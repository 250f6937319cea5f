package dev.overbridge.trial;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One {@code pulumi up}.
 *
 * @param edits what was done to the program, for the reader
 * @param flags those that name no resource
 * @param replace the names of the resources for {@code --replace}
 * @param target those for {@code --target}
 * @param deleteFirst those that have the option {@code deleteBeforeReplace}
 * @param aliases the former name of each resource that has an alias
 * @param after how many resources are registered before a crash or an interrupt
 */
record Step(
    List<String> edits,
    List<String> flags,
    List<String> replace,
    List<String> target,
    List<String> deleteFirst,
    Map<String, String> aliases,
    @Nullable Fault fault,
    int after,
    List<Resource> program) {

  /** What is done to make the run fail. */
  enum Fault {
    CRASH,
    REFUSED_CREATE,
    INTERRUPT
  }

  static Step of(List<Resource> program, String... flags) {
    return new Step(
        List.of(), List.of(flags), List.of(), List.of(), List.of(), Map.of(), null, 0, program);
  }

  /** Returns the program that this step should leave deployed, which differs under --target. */
  List<Resource> result(List<Resource> before) {
    if (target.isEmpty()) {
      return program;
    }
    return Stream.concat(
            before.stream().filter(resource -> !target.contains(resource.name())),
            program.stream().filter(resource -> target.contains(resource.name())))
        .toList();
  }

  Step withFlags(List<String> others) {
    return new Step(edits, others, replace, target, deleteFirst, aliases, fault, after, program);
  }

  Step withFault(@Nullable Fault other, int registered) {
    return new Step(
        edits, flags, replace, target, deleteFirst, aliases, other, registered, program);
  }

  Step withTarget(List<String> names) {
    return new Step(edits, flags, replace, names, deleteFirst, aliases, fault, after, program);
  }

  Step withEdits(List<String> others) {
    return new Step(others, flags, replace, target, deleteFirst, aliases, fault, after, program);
  }

  Step withProgram(List<Resource> other) {
    return new Step(edits, flags, replace, target, deleteFirst, aliases, fault, after, other);
  }
}
