package dev.overbridge.behaviour;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.identity.Claim;
import dev.overbridge.identity.Identity;
import dev.overbridge.inference.Contents;
import dev.overbridge.inference.Holds;
import dev.overbridge.inference.Inference;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.table.BuiltInRow;
import dev.overbridge.table.Row;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is known of one resource type's remote objects, with its provider's schema or without. */
public interface ObjectFacts {
  String token();

  /** Returns the name under which a new row for the type goes into the table. */
  String rowName();

  /** Returns the user's row, or the one that the schema records. Only this one is enforced. */
  Row row();

  /** Returns what a built-in table says of the type. */
  BuiltInRow builtIn();

  /** Returns the row that the guard goes by under {@code run}: built-in facts beneath its own. */
  default Row rowWithBuiltInFacts() {
    return builtIn().beneath(row());
  }

  /** Returns whether the reader maintains the provider, and so can build it with the Go file. */
  boolean isInItsRepository();

  /** Returns whether the provider is built with the Go file, whose guard may read this type. */
  default boolean hasGuardBuiltIn() {
    return false;
  }

  /** Returns whether that guard can make an erased object again, with nothing lost. */
  default boolean isRestorable() {
    return hasGuardBuiltIn() && contents().value().holds() == Holds.ONLY_INPUTS;
  }

  /** Returns whether the reader is in the provider's repository, or has named a table. */
  boolean readerHasTable();

  /** Returns the inputs that name the object, or null if nothing suggests that two would clash. */
  Answer<@Nullable Identity> identity();

  /** Returns what only one object can hold at a time. */
  Answer<List<Claim>> exclusive();

  /** Returns what the object holds, and so what deleting it destroys. */
  Answer<Contents> contents();

  /** Returns what names and descriptions alone suggest, even where better evidence exists. */
  Inference inference();

  /**
   * Returns all the inputs that say which object it is, and none that is only a setting of it. Null
   * if that is not known.
   */
  @Nullable List<PropertyPath> completeIdentity();

  /** Returns the same, going also by the id that the provider gave an object with these inputs. */
  default @Nullable List<PropertyPath> completeIdentity(String id, JsonNode inputs) {
    List<PropertyPath> known = completeIdentity();
    return known != null ? known : inference().completeIdentity(id, inputs);
  }

  /** Returns whether an input is known to have a value in every resource of the type. */
  boolean alwaysSets(String input);
}
