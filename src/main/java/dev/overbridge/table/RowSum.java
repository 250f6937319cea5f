package dev.overbridge.table;

import dev.overbridge.finding.Finding;
import dev.overbridge.json.JsonText;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.schema.Property;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.schema.Resource;
import dev.overbridge.schema.TypeRef;
import dev.overbridge.text.Glob;
import dev.overbridge.text.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes one row of all that a table says of a resource, and refuses what cannot hold together. */
final class RowSum {
  private final PulumiSchema schema;
  private final List<Finding> faults;
  private final List<Finding> warnings;

  /** As with a path, a glob's directive need not fit every resource, but it must fit one. */
  private final Map<String, Finding> misfits = new LinkedHashMap<>();

  private final Set<String> fitting = new HashSet<>();

  RowSum(PulumiSchema schema, List<Finding> faults, List<Finding> warnings) {
    this.schema = schema;
    this.faults = faults;
    this.warnings = warnings;
  }

  Row of(String token, List<Directive> directives) {
    Row all = new Row(directives);
    List<Directive> kept = new ArrayList<>();
    for (int i = 0; i < directives.size(); i++) {
      Directive directive = directives.get(i);
      if (isOverruled(token, directives, i)) {
        continue;
      }
      String misfit = misfit(token, directive, all);
      if (misfit == null) {
        fitting.add(directive.location().toString());
        kept.add(directive);
        checkNeverUnset(token, directive);
      } else if (isGlob(directive)) {
        misfits.putIfAbsent(directive.location().toString(), invalid(token, directive, misfit));
      } else {
        faults.add(invalid(token, directive, misfit));
      }
    }
    Row row = new Row(kept);
    checkCreateOnly(token, row);
    return row;
  }

  void finish() {
    misfits.keySet().removeAll(fitting);
    faults.addAll(misfits.values());
  }

  /** An exact name overrules a glob. Two exact names, or two globs, must agree. */
  private boolean isOverruled(String token, List<Directive> all, int position) {
    Directive directive = all.get(position);
    if (!directive.key().isSingle() && !directive.key().isSingleByPath()) {
      return false;
    }
    for (Directive other : all) {
      if (other.competesWith(directive) && isGlob(directive) && !isGlob(other)) {
        return true;
      }
    }
    for (Directive earlier : all.subList(0, position)) {
      if (earlier.competesWith(directive)
          && isGlob(earlier) == isGlob(directive)
          && !earlier.saysTheSameAs(directive)) {
        faults.add(
            invalid(
                token,
                directive,
                "Line "
                    + earlier.location().line()
                    + " gives it another "
                    + directive.key().key()
                    + (directive.key().isSingle() || directive.paths().isEmpty()
                        ? ""
                        : " for " + directive.path())
                    + "."));
        return true;
      }
    }
    return false;
  }

  private @Nullable String misfit(String token, Directive directive, Row all) {
    if (directive.condition() == Condition.CLASH
        && all.identity() == null
        && all.exclusive().isEmpty()) {
      return "{when: clash} needs identity or exclusive beside it, to tell when the old object and the new one cannot both exist.";
    }
    if (directive.key().isSingleByPath() && !directive.paths().isEmpty()) {
      return valueMisfit(schema.resource(token), directive);
    }
    TypeRef type =
        directive.key() == RowKey.COMPARE
            ? schema.typeAt(schema.resource(token).inputs(), directive.path())
            : null;
    if (type == null
        || type.innermost().kind() == TypeRef.Kind.ANY
        || type.innermost().kind() == TypeRef.Kind.UNION) {
      return null;
    }
    boolean forLists = directive.condition() == Condition.UNORDERED;
    boolean fits = forLists ? type.kind() == TypeRef.Kind.ARRAY : isText(type.innermost());
    return fits
        ? null
        : directive.condition().word()
            + " compares "
            + (forLists ? "lists" : "texts")
            + ", and "
            + directive.path()
            + " has the type "
            + type
            + ".";
  }

  private @Nullable String valueMisfit(Resource resource, Directive directive) {
    PropertyPath path = directive.path();
    String key = directive.key().key();
    Property property = schema.propertyAt(schema.sideOf(resource, path), path);
    if (property == null || path.hasSelector() || !path.equals(path.withoutTrailingWildcards())) {
      return key + " is for a whole property, and " + path + " names only a part of one.";
    }
    TypeRef type = property.type();
    boolean isTyped = directive.key() == RowKey.DEFAULT || directive.key() == RowKey.STATE_DEFAULT;
    if (!isTyped || Scalars.fits(schema, type, directive.givenValue())) {
      return null;
    }
    List<String> choices = Scalars.choices(schema, type).stream().map(JsonText::compact).toList();
    if (!choices.isEmpty()) {
      return "The " + key + " of " + path + " should be " + Words.list(choices, "or") + ".";
    }
    return path
        + " has the type "
        + type
        + switch (type.name()) {
          case "string" -> ", so put its " + key + " in quotes.";
          case "boolean" -> ", so its " + key + " should be true or false, without quotes.";
          case "number" -> ", so its " + key + " should be a number, without quotes.";
          case "integer" ->
              ", so its " + key + " should be a whole number of 32 bits, without quotes.";
          default -> ", and only a text, a number or a switch can have a " + key + ".";
        };
  }

  private boolean isText(TypeRef type) {
    boolean isEnum = type.kind() == TypeRef.Kind.NAMED && schema.objectType(type) == null;
    return isEnum || type.name().equals("string");
  }

  private void checkCreateOnly(String token, Row row) {
    for (Directive directive : row.directives()) {
      boolean needsChanges =
          switch (directive.key()) {
            case FORCE_NEW, REPLACE_ON_CHANGES, DELETE_BEFORE_REPLACE, COMPARE, IGNORE_DRIFT ->
                true;
            default -> false;
          };
      Directive ignoring = needsChanges ? row.covering(RowKey.CREATE_ONLY, directive.path()) : null;
      if (ignoring != null) {
        faults.add(
            invalid(
                token,
                directive,
                directive.key().key()
                    + " acts on a change to "
                    + directive.path()
                    + ", but createOnly on line "
                    + ignoring.location().line()
                    + " ignores every change there. Keep one of them."));
      }
    }
  }

  private void checkNeverUnset(String token, Directive directive) {
    PropertyPath path = directive.path();
    Property input =
        directive.key() == RowKey.IGNORE_WHEN_UNSET && path.isTopLevel()
            ? schema.resource(token).inputs().get(path.topLevel())
            : null;
    if (input != null && input.isRequired()) {
      warnings.add(
          TableRules.NEVER_UNSET
              .finding("This input is required, so ignoreWhenUnset never applies to it.")
              .on(token, path.toString())
              .at(directive.location()));
    }
  }

  private static boolean isGlob(Directive directive) {
    return Glob.isPattern(directive.origin().row());
  }

  private static Finding invalid(String token, Directive directive, String message) {
    return TableRules.INVALID.finding(message).on(token, null).at(directive.location());
  }
}
