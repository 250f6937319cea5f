package dev.overbridge.diff;

import dev.overbridge.json.JsonValue;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.schema.Shape;
import java.util.List;
import java.util.Map;

/** Compares the functions. */
final class FunctionDiff {
  private final Upgrade upgrade;

  FunctionDiff(Upgrade upgrade) {
    this.upgrade = upgrade;
  }

  void run() {
    Map<String, JsonValue> before = functions(upgrade.before());
    Map<String, JsonValue> after = functions(upgrade.after());
    NamePairing pairing = Renames.ofFunctions(upgrade.before(), upgrade.after(), before, after);
    for (Map.Entry<String, JsonValue> entry : before.entrySet()) {
      JsonValue old = entry.getValue();
      String token = pairing.successor(entry.getKey());
      JsonValue now = token == null ? null : after.get(token);
      if (token == null || now == null) {
        dropTypes(old);
        Member member = Member.of(Member.Kind.FUNCTION, entry.getKey());
        upgrade.report(DiffRule.FUNCTION_REMOVED, member, null, "The function was removed.");
        continue;
      }
      Member member = new Member(Member.Kind.FUNCTION, entry.getKey(), token);
      if (member.isRenamed()) {
        report(DiffRule.FUNCTION_RENAMED, member, now, Renames.sentence("function", member))
            .detail("renamedTo", token);
      }
      if (member.isRenamed() && before.containsKey(token)) {
        dropTypes(old);
      } else {
        compare(member, old, now);
      }
    }
    for (String token : pairing.added()) {
      upgrade.changes().added(Addition.Kind.FUNCTION, token, "");
    }
  }

  /** The bridge adds terraformConfig itself, so it is not compared with a Terraform schema. */
  private Map<String, JsonValue> functions(Release release) {
    Map<String, JsonValue> functions = release.schema().functions();
    if (upgrade.isOneSideBare()) {
      functions.remove(release.schema().provider().token() + "/terraformConfig");
    }
    return functions;
  }

  private void compare(Member member, JsonValue old, JsonValue now) {
    UpstreamChanges.check(upgrade, member);
    if (old.sameBytes(now) && !upgrade.types().leadsToChange(now)) {
      return;
    }
    Shape oldArguments = arguments(old);
    Shape arguments = arguments(now);
    Shape oldResults = results(old);
    Shape results = results(now);
    PropertyWalk.run(
        upgrade,
        member,
        Role.INPUT,
        ObjectScope.of(old, oldArguments, null),
        ObjectScope.of(now, arguments, null));
    PropertyWalk.run(
        upgrade,
        member,
        Role.OUTPUT,
        ObjectScope.of(old, oldResults, oldResults),
        ObjectScope.of(now, results, results));
    boolean tookNone = oldArguments.properties().isEmpty();
    if (tookNone != arguments.properties().isEmpty() && !upgrade.isOneSideBare()) {
      signature(
          member,
          now,
          tookNone
              ? "The function gained its first argument, which moves its options to second place."
              : "The function lost its last argument, which moves its options to first place.");
    }
    List<String> oldOrder = old.get("multiArgumentInputs").strings();
    List<String> order = now.get("multiArgumentInputs").strings();
    if (!oldOrder.equals(order)) {
      signature(member, now, "The function's positional arguments changed.");
    }
    String oldReturn = returnType(old);
    if (!oldReturn.equals(returnType(now))) {
      signature(
          member, now, "The function returned " + oldReturn + ", and now " + returnType(now) + ".");
    }
    if (Deprecation.begins(old, now)) {
      report(DiffRule.NEWLY_DEPRECATED, member, now, "The function is now deprecated.");
    }
  }

  private void signature(Member member, JsonValue now, String message) {
    report(DiffRule.FUNCTION_SIGNATURE_CHANGED, member, now, message);
  }

  private SchemaChange report(DiffRule rule, Member member, JsonValue now, String message) {
    return upgrade.report(rule, member, null, message).at(upgrade.after().locate(now));
  }

  private void dropTypes(JsonValue function) {
    upgrade.types().dropped(arguments(function));
    upgrade.types().dropped(results(function));
  }

  static Shape arguments(JsonValue function) {
    return PulumiSchema.shapeOf(function.get("inputs"));
  }

  static Shape results(JsonValue function) {
    return PulumiSchema.shapeOf(returned(function));
  }

  private static JsonValue returned(JsonValue function) {
    JsonValue outputs = function.get("outputs");
    return outputs.isPresent() ? outputs : function.get("returnType");
  }

  /** Returning nothing counts as an object with no properties, to which some may be added. */
  private static String returnType(JsonValue function) {
    JsonValue returned = returned(function);
    boolean isObject =
        returned.get("type").stringOr("object").equals("object")
            && !returned.get("$ref").isPresent()
            && !returned.get("oneOf").isPresent()
            && !returned.get("additionalProperties").isPresent();
    return isObject ? "an object" : PulumiSchema.typeOf(returned).toString();
  }
}
