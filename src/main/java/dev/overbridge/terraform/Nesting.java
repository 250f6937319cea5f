package dev.overbridge.terraform;

/** How many objects a nested block or a nested attribute holds, and in what. */
public enum Nesting {
  /** One object, or null. */
  SINGLE,
  /** One object that is never null: when the block is absent, its attributes are. */
  GROUP,
  LIST,
  SET,
  MAP;

  /** The type of a value that holds objects of the given type in this way. */
  public CtyType around(CtyType object) {
    return switch (this) {
      case SINGLE, GROUP -> object;
      case LIST -> new CtyType.ListOf(object);
      case SET -> new CtyType.SetOf(object);
      case MAP -> new CtyType.MapOf(object);
    };
  }
}
