package dev.overbridge.inference;

import dev.overbridge.property.PropertyPath;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What the rules know of one resource type, from its schema or from samples of its values. */
abstract class ResourceOutline {
  /** What a resource holds is named near its top, and types may be recursive or huge. */
  static final int DEEPEST_BLOCK = 2;

  /** The resource's name. */
  final Term noun;

  private @Nullable ImportSection importSection;
  private @Nullable ImportId importId;

  ResourceOutline(String token) {
    noun = Term.of(token.substring(token.lastIndexOf(':') + 1));
  }

  /** Returns the top-level inputs. */
  abstract List<Input> inputs();

  /** Returns the inputs that are strings, numbers or collections of those, also inside blocks. */
  abstract List<Input> leaves();

  /** Returns the names of the properties that are no inputs. */
  abstract List<Term> outputs();

  /** Returns the resource's documentation, which is empty without a schema. */
  abstract String description();

  static boolean hasWildcard(PropertyPath path) {
    for (PropertyPath.Step step : path.steps()) {
      if (step.isWildcard()) {
        return true;
      }
    }
    return false;
  }

  ImportSection importSection() {
    if (importSection == null) {
      importSection = new ImportSection(description());
    }
    return importSection;
  }

  ImportId importId() {
    if (importId == null) {
      importId = ImportId.of(this);
    }
    return importId;
  }

  /** Returns the top-level inputs that pass a test. */
  List<Input> where(Predicate<Input> test) {
    return topLevel(inputs(), test);
  }

  List<Input> withRole(InputRole role) {
    return where(input -> input.role == role);
  }

  boolean has(Predicate<Input> test) {
    return !where(test).isEmpty();
  }

  boolean hasOwnName() {
    return !withRole(InputRole.OWN_NAME).isEmpty();
  }

  /** Returns the top-level leaves that pass a test. */
  List<Input> leavesWhere(Predicate<Input> test) {
    return topLevel(leaves(), test);
  }

  /** Returns the top-level inputs that name one other object, of a kind that passes a test. */
  List<Input> pointersTo(Predicate<String> kind) {
    return leavesWhere(i -> !i.many() && kind.test(i.thing().last()) && !i.namesItself());
  }

  /** Returns the inputs that say where the object lives, such as its region, and then some more. */
  List<Input> scopesAnd(List<Input> more) {
    List<Input> inputs = withRole(InputRole.SCOPE);
    inputs.addAll(more);
    return inputs;
  }

  List<Input> scopes() {
    return withRole(InputRole.SCOPE);
  }

  /** A loop, as streams are slow until the JIT has compiled them, and one audit is over by then. */
  private static List<Input> topLevel(List<Input> inputs, Predicate<Input> test) {
    List<Input> found = new ArrayList<>();
    for (Input input : inputs) {
      if (input.path.isTopLevel() && test.test(input)) {
        found.add(input);
      }
    }
    return found;
  }
}
