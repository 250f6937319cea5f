package dev.overbridge.patch;

import dev.overbridge.json.JsonText;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.schema.Property;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.schema.Referrers;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** Types are shared, so an edit of a nested property shows wherever its type is used. */
final class SharedTypes {
  private final PulumiSchema schema;
  private final Map<Boolean, TypeReach> reach = new HashMap<>();
  private final Map<String, Optional<TypeReach.Use>> answers = new HashMap<>();
  private @Nullable Referrers referrers;

  SharedTypes(PulumiSchema schema) {
    this.schema = schema;
  }

  /**
   * Returns a use of a property's type of which a setting would not be true, or null.
   *
   * @param throughOutputs whether uses in outputs count, beside those in inputs
   * @param wants whether the setting is true of a resource's token and a path
   */
  TypeReach.@Nullable Use otherUse(
      Property property,
      Setting setting,
      boolean throughOutputs,
      BiPredicate<String, PropertyPath> wants) {
    String type = property.ownerType();
    if (type == null) {
      return null;
    }
    // The answer is the same for every resource that shares the type.
    String question = setting.slot().id() + JsonText.compact(setting.value());
    Optional<TypeReach.Use> answer = answers.get(question);
    if (answer == null) {
      answer = Optional.ofNullable(reach(throughOutputs).uncovered(type, property.name(), wants));
      answers.put(question, answer);
    }
    return answer.orElse(null);
  }

  private TypeReach reach(boolean throughOutputs) {
    if (referrers == null) {
      referrers = new Referrers(schema);
    }
    TypeReach paths = reach.get(throughOutputs);
    if (paths == null) {
      paths = new TypeReach(schema, referrers, throughOutputs);
      reach.put(throughOutputs, paths);
    }
    return paths;
  }

  /** Returns the sentence that says why a property is left as it is. */
  static String refusal(Property property, TypeReach.Use other) {
    return "The schema cannot show this row, as the type "
        + property.ownerType()
        + " is also used by "
        + other.resource()
        + " "
        + other.path()
        + ", which has no such row.";
  }
}
