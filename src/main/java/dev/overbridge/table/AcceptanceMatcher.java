package dev.overbridge.table;

import dev.overbridge.bridge.TerraformNames;
import dev.overbridge.finding.Finding;
import dev.overbridge.json.JsonText;
import dev.overbridge.property.PathException;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.schema.Resource;
import dev.overbridge.text.Glob;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One {@code accept} entry, set against the schemas of a run. */
final class AcceptanceMatcher {
  private static final String URN_START = "urn:pulumi:";

  /** This sums up other findings. They can be accepted, and it cannot. */
  private static final String VERSION_TOO_SMALL = "version-too-small";

  private final Acceptance entry;
  private final List<TerraformNames> schemas;
  private final Set<String> tokens = new HashSet<>();
  private final List<ResourceMatcher> matchers;
  private final @Nullable Glob urns;

  /** {@code matchers} has one for each of the schemas. */
  AcceptanceMatcher(
      Acceptance entry, List<TerraformNames> schemas, List<ResourceMatcher> matchers) {
    this.entry = entry;
    this.schemas = schemas;
    this.matchers = matchers;
    String resource = entry.resource();
    if (resource != null) {
      for (ResourceMatcher matcher : matchers) {
        tokens.addAll(matcher.match(resource));
      }
    }
    urns = entry.urn() == null ? null : new Glob(entry.urn());
  }

  /** Returns whether the rule, the resource and the path fit, whatever the URN. */
  boolean fits(Finding finding) {
    String token = finding.resource() == null ? "" : finding.resource();
    return finding.rule().id().equals(entry.rule())
        && !RuleLevels.FIXED.contains(entry.rule())
        && coversToken(token)
        && coversPath(finding, token);
  }

  /** A URN is also compared as plain text, since a name may have a character such as {. */
  boolean coversUrn(String urn) {
    return urns != null && (urn.equals(entry.urn()) || urns.matches(urn));
  }

  private boolean coversToken(String token) {
    String resource = entry.resource();
    if (resource == null || tokens.contains(token)) {
      return true;
    }
    // Functions, types and the provider have tokens too, but no Terraform resource name.
    return matchers.stream().anyMatch(matcher -> matcher.speaksFor(token))
        ? new Glob(resource).matches(token)
        : new ResourceName(resource).names(token);
  }

  private boolean coversPath(Finding finding, String token) {
    PropertyPath accepted = entry.path();
    if (accepted == null || finding.path() == null) {
      return accepted == null;
    }
    PropertyPath input = asInput(token, accepted);
    PropertyPath found = PropertyPath.parseOrNull(finding.path());
    return found != null && (input == null ? accepted : input).contains(found);
  }

  private @Nullable PropertyPath asInput(String token, PropertyPath path) {
    for (TerraformNames names : schemas) {
      if (names.schema().resources().containsKey(token)) {
        try {
          return names.resolve(token, path);
        } catch (PathException expected) {
          // It may be an input of the other schema, or an output in Pulumi's spelling.
        }
      }
    }
    return null;
  }

  /** Says why the entry can match nothing in any run, or returns null. */
  @Nullable String flawOfForm() {
    String resource = entry.resource();
    String urn = entry.urn();
    if (RuleLevels.FIXED.contains(entry.rule()) || entry.rule().equals(VERSION_TOO_SMALL)) {
      return "A finding of " + entry.rule() + " cannot be accepted.";
    }
    if (resource != null && (resource.startsWith(URN_START) || resource.contains("::"))) {
      return "Its resource should be a type, not a URN. Write urn: "
          + JsonText.compact(resource)
          + ".";
    }
    String flaw = urn == null ? null : flawOfUrn(urn, "urn: ");
    return flaw == null ? null : "Its urn " + flaw;
  }

  /** Says, after its subject, why a glob can match no URN. {@code key} is how it is given. */
  static @Nullable String flawOfUrn(String urn, String key) {
    if (canBeUrn(urn)) {
      return null;
    }
    return "must match a whole URN, which reads urn:pulumi:STACK::PROJECT::TYPE::NAME."
        + (urn.startsWith(URN_START)
            ? ""
            : " Write " + key + JsonText.compact("*::" + urn.replaceFirst("^::", "")) + ".");
  }

  private static boolean canBeUrn(String glob) {
    if (!Glob.isPattern(glob)) {
      return glob.startsWith(URN_START) && glob.split("::", -1).length >= 4;
    }
    String start = glob.split("[*?{]", -1)[0];
    return start.startsWith(URN_START) || URN_START.startsWith(start);
  }

  /** Says which name in the entry the schemas lack, or returns null. */
  @Nullable String flawOfNames() {
    String resource = entry.resource();
    PropertyPath path = entry.path();
    if (resource == null) {
      return null;
    }
    if (tokens.isEmpty()) {
      for (TerraformNames names : schemas) {
        if (new ResourceName(resource).provider().equals(names.schema().name())) {
          return new ResourceMatcher(names).explainMiss(resource);
        }
      }
      return null;
    }
    return path == null || tokens.stream().anyMatch(token -> has(token, path))
        ? null
        : "The resource " + resource + " has no property " + path + ".";
  }

  private boolean has(String token, PropertyPath path) {
    for (TerraformNames names : schemas) {
      Resource resource = names.schema().resources().get(token);
      if (resource != null && names.schema().propertyAt(resource.outputs(), path) != null) {
        return true;
      }
    }
    // A plan's finding may be about one element, which a row cannot name.
    return path.steps().get(0).isWildcard() || asInput(token, path.anyIndex()) != null;
  }
}
