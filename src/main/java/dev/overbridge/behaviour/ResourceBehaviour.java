package dev.overbridge.behaviour;

import dev.overbridge.inference.Claim;
import dev.overbridge.inference.Contents;
import dev.overbridge.inference.FirmIdentity;
import dev.overbridge.inference.Identity;
import dev.overbridge.inference.Overwriting;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.schema.Mark;
import dev.overbridge.schema.Resource;
import dev.overbridge.table.Directive;
import dev.overbridge.table.Row;
import dev.overbridge.terraform.Block;
import dev.overbridge.terraform.ProviderSchema;
import dev.overbridge.terraform.ResourceSchema;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a change does to one type of resource. Each answer says what it rests on. */
public final class ResourceBehaviour {
  private final Behaviour provider;
  private final Resource resource;
  private @Nullable Map<PropertyPath, Effect> probed;
  private @Nullable SortedSet<PropertyPath> upstreamReplacing;
  private @Nullable Answer<Framework> framework;
  private @Nullable Answer<Contents> contents;
  private @Nullable Answer<List<Claim>> exclusive;
  private @Nullable Answer<@Nullable Identity> identity;

  ResourceBehaviour(Behaviour provider, Resource resource) {
    this.provider = provider;
    this.resource = resource;
  }

  public Behaviour provider() {
    return provider;
  }

  public Resource schema() {
    return resource;
  }

  public String token() {
    return resource.token();
  }

  /** Returns upstream's name for it, where the metadata or upstream's own schema tells. */
  public @Nullable String terraformName() {
    return provider.terraformName(token());
  }

  public @Nullable Block terraformSchema() {
    ProviderSchema upstream = provider.sources.upstream();
    String name = upstream == null ? null : terraformName();
    ResourceSchema schema =
        upstream == null || name == null ? null : upstream.resources().get(name);
    return schema == null ? null : schema.block();
  }

  public Row row() {
    return first(evidence -> evidence.row(this), Row.NONE).value();
  }

  /** Returns what a change at a path does, by a row, the SDKs or upstream. */
  public Answer<Effect> effect(PropertyPath path) {
    Basis addedBy = replacementAddedBy(path);
    if (addedBy != Basis.NOTHING) {
      return new Answer<>(Effect.REPLACE, addedBy);
    }
    Answer<Effect> own = upstream(path);
    Answer<Row> row = first(evidence -> evidence.row(this), Row.NONE);
    for (Directive narrowed : row.value().replacing()) {
      if (own.value() != Effect.REPLACE
          && narrowed.path().withoutSelectors().withoutTrailingWildcards().contains(path)) {
        return new Answer<>(Effect.DEPENDS_ON_VALUE, row.basis());
      }
    }
    return own;
  }

  /** Returns whether a row or the SDKs replace for a path, whatever upstream says. */
  public boolean isMadeToReplace(PropertyPath path) {
    return replacementAddedBy(path) != Basis.NOTHING;
  }

  private Basis replacementAddedBy(PropertyPath path) {
    return first(evidence -> evidence.addsReplacement(this, path) ? true : null, false).basis();
  }

  /** Returns what upstream alone does for a change at a path. */
  public Answer<Effect> upstream(PropertyPath path) {
    PropertyPath field = provider.schema().fieldAround(resource.inputs(), path);
    Answer<Effect> answer = first(evidence -> evidence.upstream(this, field), Effect.UNKNOWN);
    if (answer.value() != Effect.UNKNOWN || !unmarkedFieldsUpdate()) {
      return answer;
    }
    return new Answer<>(Effect.UPDATE, isMarked(field) ? overriddenBy(field) : framework().basis());
  }

  /** Returns whether {@link #upstream} is known for every input. */
  public boolean isSettled() {
    return unmarkedFieldsUpdate()
        || provider.evidence.stream().anyMatch(evidence -> evidence.settles(this));
  }

  /** SDKv2's ForceNew always shows, in any schema that tfgen wrote. */
  private boolean unmarkedFieldsUpdate() {
    return framework().value() == Framework.SDK_V2
        && framework().basis() != Basis.INFERENCE
        && !provider.isBare();
  }

  /** Returns every path that is known to replace, those of rows first. */
  public List<Trigger> triggers() {
    List<Trigger> triggers = new ArrayList<>();
    for (Directive directive : row().replacing()) {
      Answer<Effect> own = upstream(directive.path());
      // A mark alone does not make the row idle: it may come from an override.
      if (!own.value().canReplace() || own.basis() == Basis.MARK) {
        triggers.add(new Trigger(directive.path(), Trigger.Cause.ROW));
      }
    }
    for (PropertyPath path : replacingInSdks()) {
      triggers.add(new Trigger(path, Trigger.Cause.SDK));
    }
    for (PropertyPath path : upstreamReplacing()) {
      triggers.add(new Trigger(path, Trigger.Cause.UPSTREAM));
    }
    return triggers;
  }

  /** Returns the inputs on which the schema itself has the SDKs replace. */
  public SortedSet<PropertyPath> replacingInSdks() {
    SortedSet<PropertyPath> paths =
        provider.marks.marked(resource.outputs(), Mark.REPLACE_ON_CHANGES, Integer.MAX_VALUE);
    paths.removeIf(path -> resource.inputs().get(path.topLevel()) == null);
    return paths;
  }

  SortedSet<PropertyPath> upstreamReplacing() {
    if (upstreamReplacing == null) {
      SortedSet<PropertyPath> paths = new TreeSet<>();
      for (Evidence evidence : provider.evidence) {
        paths.addAll(evidence.suspects(this));
      }
      paths.removeIf(path -> !upstream(path).value().canReplace());
      upstreamReplacing = paths;
    }
    return upstreamReplacing;
  }

  /**
   * Returns the inputs that name the remote object, or null if nothing suggests that two would
   * clash.
   */
  public Answer<@Nullable Identity> identity() {
    if (identity == null) {
      Answer<Identity> found = find(evidence -> evidence.identity(this));
      identity =
          found == null
              ? Answer.ofNullable(null, Basis.NOTHING)
              : Answer.ofNullable(found.value(), found.basis());
    }
    return identity;
  }

  /** Returns the identity that names and descriptions alone suggest, whatever outranks it. */
  public @Nullable Identity inferredIdentity() {
    return new InferredEvidence().identity(this);
  }

  /** Returns the identity if it is sure enough for a row, which skips deletes by it, or null. */
  public @Nullable List<PropertyPath> firmIdentity() {
    Identity known = identity().value();
    Set<String> replacing = new HashSet<>();
    upstreamReplacing().forEach(path -> replacing.add(path.topLevel()));
    return known == null || !isSettled()
        ? null
        : FirmIdentity.of(
            provider.schema(), resource, replacing, known, identity().basis() != Basis.INFERENCE);
  }

  /** Returns the inputs that its row's identity lacks, though upstream makes the id of them. */
  public Answer<List<String>> missingFromRowIdentity() {
    List<PropertyPath> listed = row().identity();
    if (listed == null) {
      return new Answer<>(List.of(), Basis.NOTHING);
    }
    // An optional input may be another way to give one that is listed.
    Set<String> missing = new TreeSet<>(resource.inputs().required());
    missing.addAll(autoNamed().value());
    for (PropertyPath path : listed) {
      missing.remove(path.topLevel());
    }
    if (missing.isEmpty()) {
      return new Answer<>(List.of(), Basis.NOTHING);
    }
    Identity declared = new DeclaredEvidence().identity(this);
    missing.retainAll(
        declared == null ? FirmIdentity.documented(provider.schema(), resource) : declared.keys());
    return new Answer<>(List.copyOf(missing), declared == null ? Basis.INFERENCE : Basis.DECLARED);
  }

  /** Returns whether creating it again is as good as sure to overwrite the object. */
  public boolean createOverwrites() {
    Identity known = identity().value();
    return known != null && Overwriting.isSure(provider.schema(), resource, known);
  }

  /** Returns whether it seems to be an attachment, a grant or a membership. */
  public boolean isTie() {
    return FirmIdentity.isTie(provider.schema(), resource);
  }

  /** Returns what only one object can hold at a time. {@link Claim#compare} judges two objects. */
  public Answer<List<Claim>> exclusive() {
    if (exclusive == null) {
      exclusive = first(evidence -> evidence.exclusive(this), List.of());
    }
    return exclusive;
  }

  /** Returns what the remote object holds, and so what deleting it destroys. */
  public Answer<Contents> contents() {
    if (contents == null) {
      contents = first(evidence -> evidence.contents(this), Contents.UNKNOWN);
    }
    return contents;
  }

  /** Returns the inputs that the bridge makes up a name for, if a program leaves them out. */
  public Answer<Set<String>> autoNamed() {
    return first(evidence -> evidence.autoNamed(this), Set.of());
  }

  public Answer<Framework> framework() {
    if (framework == null) {
      framework = first(evidence -> evidence.framework(this), Framework.UNKNOWN);
    }
    return framework;
  }

  /**
   * Returns whether the provider's own {@code DeleteBeforeReplace} orders upstream's replacements.
   */
  public Answer<Boolean> bridgeDeletesFirst() {
    return first(evidence -> evidence.bridgeDeletesFirst(this), false);
  }

  public boolean isProbed() {
    return provider.probed().tokens().contains(token());
  }

  /** Returns what a probe found for each input, whatever other evidence says. */
  public Map<PropertyPath, Effect> probed() {
    if (probed == null) {
      probed = provider.probed().of(token());
    }
    return probed;
  }

  /** Returns whether the schema came with a ForceNew mark on an input, true or not. */
  public boolean isMarked(PropertyPath field) {
    return provider.marks.has(resource.inputs(), field, Mark.WILL_REPLACE_ON_CHANGES);
  }

  boolean hasUpstreamMark(PropertyPath field) {
    return isMarked(field) && overriddenBy(field) == Basis.NOTHING;
  }

  Basis overriddenBy(PropertyPath field) {
    return first(evidence -> evidence.overrides(this, field) ? true : null, false).basis();
  }

  private <T> Answer<T> first(Function<Evidence, @Nullable T> question, T otherwise) {
    Answer<T> answer = find(question);
    return answer == null ? new Answer<>(otherwise, Basis.NOTHING) : answer;
  }

  private <T> @Nullable Answer<T> find(Function<Evidence, @Nullable T> question) {
    for (Evidence evidence : provider.evidence) {
      T value = question.apply(evidence);
      if (value != null) {
        return new Answer<>(value, evidence.basis());
      }
    }
    return null;
  }
}
