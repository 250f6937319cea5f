package dev.overbridge.enforce;

/**
 * What a detailed diff says of one path.
 *
 * @param inputDiff whether it compares with the old inputs, and not with the state
 */
public record PropertyDiff(Operation operation, boolean replaces, boolean inputDiff) {
  /** What happens to the value. */
  public enum Operation {
    ADD,
    DELETE,
    UPDATE
  }

  /** Reads the engine's name for it, such as {@code add-replace}. Any other is an update. */
  public static PropertyDiff named(String kind) {
    Operation operation =
        kind.startsWith("add")
            ? Operation.ADD
            : kind.startsWith("delete") ? Operation.DELETE : Operation.UPDATE;
    return new PropertyDiff(operation, kind.endsWith("-replace"), false);
  }

  public PropertyDiff replacing() {
    return new PropertyDiff(operation, true, inputDiff);
  }
}
