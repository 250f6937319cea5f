package dev.overbridge.inference;

import dev.overbridge.property.PropertyPath;
import dev.overbridge.schema.Property;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An input, at the top or inside a block, as far as a schema or a sample of values shows it. */
final class Input {
  /** The kind of value. */
  enum Form {
    /** A string or a number. */
    SCALAR,
    FLAG,
    LIST,
    /** An object or a map. */
    STRUCTURE
  }

  /** What is known of an input. Only one at the top is required, fixed, replacing or filled in. */
  enum Trait {
    REQUIRED,
    /** It is required or it replaces. Without a schema, every input is taken to be fixed. */
    FIXED,
    /** A change to it is known to replace. */
    REPLACES,
    /** It is optional, and gets a value from elsewhere when it is left out. */
    FILLED_IN,
    SECRET,
    /** It is a number, or a collection of numbers. */
    NUMERIC,
    /** Its path leads to more than one value. */
    MANY
  }

  final PropertyPath path;
  final String name;
  final Term term;

  /** The name of the block that it is in, which is empty at the top. */
  final Term block;

  final Form form;
  final InputRole role;
  private final Set<Trait> traits;
  private final @Nullable Property property;

  /** {@code noun} is the resource's name, and {@code property} is null without a schema. */
  Input(
      Term noun,
      PropertyPath parent,
      Term block,
      String name,
      Form form,
      Set<Trait> traits,
      @Nullable Property property) {
    this.path = parent.key(name);
    this.name = name;
    this.term = Term.of(name);
    this.block = block;
    this.form = form;
    this.traits = traits;
    this.property = property;
    role =
        path.isTopLevel()
            ? InputRole.of(term, form, traits.contains(Trait.SECRET), noun)
            : InputRole.OTHER;
  }

  static List<PropertyPath> paths(List<Input> inputs) {
    List<PropertyPath> paths = new ArrayList<>();
    for (Input input : inputs) {
      paths.add(input.path);
    }
    return paths;
  }

  boolean required() {
    return traits.contains(Trait.REQUIRED);
  }

  boolean fixed() {
    return traits.contains(Trait.FIXED);
  }

  boolean replaces() {
    return traits.contains(Trait.REPLACES);
  }

  boolean filledIn() {
    return traits.contains(Trait.FILLED_IN);
  }

  boolean numeric() {
    return traits.contains(Trait.NUMERIC);
  }

  boolean many() {
    return traits.contains(Trait.MANY);
  }

  String description() {
    return property == null ? "" : property.description();
  }

  /** Returns whether it may well be part of the identity, for want of better evidence. */
  boolean mayIdentify() {
    return role != InputRole.CONTENT && (role != InputRole.OTHER || fixed());
  }

  /** Returns whether it is the object's own name or id. */
  boolean namesItself() {
    return role == InputRole.OWN_NAME || role == InputRole.OWN_ID;
  }

  /** Returns whether it names another object, which a program must give. */
  boolean isRequiredReference() {
    return role == InputRole.REFERENCE && required();
  }

  /** Returns whether it is a name that the server makes up if the program gives none. */
  boolean isGeneratedName() {
    // The bridge may auto-name a plain "name". The caller knows more of that than inference does.
    return role == InputRole.OWN_NAME && filledIn() && !name.equals("name");
  }

  /** Returns whether it points to an object by an id or a link. */
  boolean isPointer() {
    return term.isId() || isLinkToBlock();
  }

  /** Returns what it gives or points to: "disk" for diskId, and for the id inside a disk. */
  Term thing() {
    return isLinkToBlock() || (term.isId() && term.stem().isEmpty()) ? block : term.stem();
  }

  boolean isBeside(Input other) {
    return parent().equals(other.parent());
  }

  private boolean isLinkToBlock() {
    return term.is(Words.BLOCK_LINKS);
  }

  private PropertyPath parent() {
    return path.prefix(path.steps().size() - 1);
  }
}
