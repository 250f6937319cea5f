package dev.overbridge.probe;

import dev.overbridge.behaviour.Effect;
import dev.overbridge.files.Content;
import dev.overbridge.json.DocumentKind;
import dev.overbridge.json.JsonValue;
import dev.overbridge.report.Report;
import dev.overbridge.terraform.DeclaredIdentity;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A probe's JSON. Repositories keep it, so every later release must go on reading it.
 *
 * @param verdicts by Terraform name and dotted path
 * @param identities by Terraform name
 */
public record ProbeFile(
    Map<String, SortedMap<String, Effect>> verdicts,
    Map<String, DeclaredIdentity> identities,
    UpstreamStamp upstream) {
  private static final int VERSION = 1;

  /** Returns what reading the file of these answers would give. */
  public static ProbeFile of(
      SortedMap<String, SortedMap<String, ProbeAnswer>> answers,
      Map<String, DeclaredIdentity> identities,
      UpstreamStamp upstream) {
    Map<String, SortedMap<String, Effect>> verdicts = new LinkedHashMap<>();
    answers.forEach(
        (resource, byPath) -> {
          SortedMap<String, Effect> effects = new TreeMap<>();
          byPath.forEach((path, answer) -> effects.put(path, answer.effect()));
          verdicts.put(resource, effects);
        });
    return new ProbeFile(verdicts, identities, upstream);
  }

  static void write(
      SortedMap<String, SortedMap<String, ProbeAnswer>> answers,
      Map<String, DeclaredIdentity> identities,
      UpstreamStamp upstream,
      Report report) {
    Map<String, Object> resources = new LinkedHashMap<>();
    Map<String, Object> reasons = new LinkedHashMap<>();
    Map<String, Object> declared = new LinkedHashMap<>();
    answers.forEach(
        (resource, byPath) -> {
          DeclaredIdentity identity = identities.get(resource);
          if (identity != null) {
            declared.put(resource, parts(identity));
          }
          Map<String, Object> verdicts = new LinkedHashMap<>();
          Map<String, Object> unknown = new LinkedHashMap<>();
          byPath.forEach(
              (path, answer) -> {
                verdicts.put(path, answer.verdict());
                if (!answer.isKnown()) {
                  unknown.put(path, reason(answer));
                }
              });
          resources.put(resource, verdicts);
          if (!unknown.isEmpty()) {
            reasons.put(resource, unknown);
          }
        });
    report.json("version", VERSION).json("upstream", upstream.toJson());
    report.json("resources", resources).json("reasons", reasons).json("identities", declared);
  }

  private static Map<String, List<String>> parts(DeclaredIdentity identity) {
    Map<String, List<String>> parts = new LinkedHashMap<>();
    parts.put("required", identity.required());
    parts.put("optional", identity.optional());
    return parts;
  }

  private static Map<String, String> reason(ProbeAnswer answer) {
    Map<String, String> reason = new LinkedHashMap<>();
    reason.put("reason", answer.kind().label());
    reason.put("detail", answer.detail());
    return reason;
  }

  /** Reads one. Only {@code resources} is needed. */
  public static ProbeFile read(Content content) {
    JsonValue root = DocumentKind.PROBE.parse(content).root();
    if (!root.isObject() || !root.get("resources").isObject() || root.get("name").isPresent()) {
      throw DocumentKind.PROBE.refusal(root);
    }
    JsonValue version = root.get("version");
    if (version.isPresent() && !version.raw().equals(String.valueOf(VERSION))) {
      throw version.error(
          "This release of Overbridge reads version " + VERSION + " of a probe's output.");
    }
    Map<String, JsonValue> reasons = root.get("reasons").members();
    Map<String, SortedMap<String, Effect>> resources = new LinkedHashMap<>();
    root.get("resources")
        .members()
        .forEach(
            (name, paths) -> {
              JsonValue why = reasons.get(name);
              resources.put(name, verdicts(paths, why == null ? Map.of() : why.members()));
            });
    Map<String, DeclaredIdentity> identities = new LinkedHashMap<>();
    for (JsonValue parts : root.get("identities").entries()) {
      identities.put(
          parts.key(),
          new DeclaredIdentity(parts.get("required").strings(), parts.get("optional").strings()));
    }
    return new ProbeFile(resources, identities, UpstreamStamp.read(root.get("upstream")));
  }

  private static SortedMap<String, Effect> verdicts(
      JsonValue paths, Map<String, JsonValue> reasons) {
    SortedMap<String, Effect> verdicts = new TreeMap<>();
    paths.members().forEach((path, value) -> verdicts.put(path, verdict(value, reasons.get(path))));
    return verdicts;
  }

  private static Effect verdict(JsonValue value, @Nullable JsonValue reason) {
    return switch (value.stringOr("")) {
      case "replace" -> Effect.REPLACE;
      case "update" -> Effect.UPDATE;
      case "unknown" ->
          reason != null
                  && ProbeAnswer.Kind.DEPENDS_ON_VALUE
                      .label()
                      .equals(reason.get("reason").stringOrNull())
              ? Effect.DEPENDS_ON_VALUE
              : Effect.UNKNOWN;
      default -> throw value.error("A verdict is replace, update or unknown.");
    };
  }
}
