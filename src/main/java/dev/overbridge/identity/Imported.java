package dev.overbridge.identity;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An object whose import id is made of its inputs. */
final class Imported implements Clue {
  static final String EVIDENCE = "its Import section";

  @Override
  public @Nullable Identity read(Subject subject, ImportId id) {
    if (!id.isNatural()) {
      return null;
    }
    List<Input> keys = keys(subject, id);
    boolean onePerParent =
        id.complete()
            && id.inputs().size() == 1
            && keys.stream()
                .allMatch(key -> key.role() == Role.REFERENCE || key.role() == Role.SCOPE);
    boolean hasOtherEnd =
        subject.has(i -> i.role() == Role.REFERENCE && i.required() && !keys.contains(i));
    boolean overwrites =
        StoredValue.isOne(subject) || Setting.isOne(subject) || (onePerParent && !hasOtherEnd);
    return Inference.identity(keys, overwrites ? Outcome.LOSS : Outcome.DUPLICATE, true, EVIDENCE);
  }

  /** Returns the inputs in the id, with those that its unexplained parts may stand for. */
  static List<Input> keys(Subject subject, ImportId id) {
    return subject.where(
        input ->
            id.inputs().contains(input)
                || (input.role() == Role.SCOPE && input.fixed())
                || (!id.complete() && input.mayIdentify() && input.fixed()));
  }
}
