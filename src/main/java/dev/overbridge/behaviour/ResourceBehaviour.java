package dev.overbridge.behaviour;

import dev.overbridge.gosource.ProviderCode;
import dev.overbridge.identity.Claim;
import dev.overbridge.identity.Identity;
import dev.overbridge.inference.Contents;
import dev.overbridge.inference.Inference;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.schema.Mark;
import dev.overbridge.schema.Resource;
import dev.overbridge.table.BuiltInRow;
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
public final class ResourceBehaviour implements ObjectFacts {
  private final Behaviour provider;
  private final Resource resource;
  private @Nullable Map<PropertyPath, Effect> probed;
  private @Nullable SortedSet<PropertyPath> upstreamReplacing;
  private @Nullable BuiltInRow builtIn;
  private @Nullable Inference inference;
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

  @Override
  public String token() {
    return resource.token();
  }

  /**
   * Prefers the token, which works without bridge metadata. If the table already has a row under
   * the token, it gives the Terraform name, as YAML keys must not repeat.
   */
  @Override
  public String rowName() {
    for (Directive directive : provider.rows().of(token()).directives()) {
      if (directive.origin().row().equals(token())) {
        String name = provider.names().likelyName(token());
        return provider.names().tokens(name).equals(List.of(token())) ? name : token();
      }
    }
    return token();
  }

  @Override
  public boolean isInItsRepository() {
    return provider.code() != null;
  }

  @Override
  public boolean hasGuardBuiltIn() {
    ProviderCode code = provider.code();
    return code != null && code.hasGuard() && row().readsBack();
  }

  @Override
  public boolean readerHasTable() {
    return provider.code() != null || provider.sources.rows() != null;
  }

  @Override
  public boolean alwaysSets(String input) {
    return resource.inputs().required().contains(input) || autoNamed().value().contains(input);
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

  @Override
  public Row row() {
    return first(evidence -> evidence.row(this), Row.NONE).value();
  }

  @Override
  public BuiltInRow builtIn() {
    if (builtIn == null) {
      builtIn = provider.builtInTable().rowOf(provider.names(), token());
    }
    return builtIn;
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
        || provider.evidence.stream().anyMatch(evidence -> evidence.knowsEveryField(this));
  }

  /**
   * tfgen marks every ForceNew field of an SDKv2 resource, so there a field with no mark updates.
   */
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
      // Count the row unless upstream surely replaces anyway. A mark is not sure, as it may come
      // from a ForceNew override, which replaces nothing.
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
        paths.addAll(evidence.replaceCandidates(this));
      }
      paths.removeIf(path -> !upstream(path).value().canReplace());
      upstreamReplacing = paths;
    }
    return upstreamReplacing;
  }

  @Override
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

  @Override
  public Inference inference() {
    if (inference == null) {
      Set<String> replacing = new HashSet<>();
      for (PropertyPath path : upstreamReplacing()) {
        replacing.add(path.topLevel());
      }
      inference = Inference.of(provider.schema(), resource, replacing);
    }
    return inference;
  }

  @Override
  public @Nullable List<PropertyPath> completeIdentity() {
    Identity known = identity().value();
    if (known != null && identity().basis() == Basis.BUILT_IN) {
      return known.keys();
    }
    return known == null || !isSettled()
        ? null
        : inference().completeIdentity(known, identity().basis() != Basis.INFERENCE);
  }

  /**
   * Returns the inputs that upstream declares to name the object, and that the row's identity
   * lacks. The import id is not used for this, as a delete may go by only a part of it.
   */
  public List<String> missingFromRowIdentity() {
    List<PropertyPath> listed = row().identity();
    Identity declared = listed == null ? null : new DeclaredEvidence().identity(this);
    if (listed == null || declared == null) {
      return List.of();
    }
    List<String> missing = new ArrayList<>();
    for (PropertyPath key : declared.keys()) {
      // An optional input may be another way to give one that is listed.
      if (alwaysSets(key.topLevel()) && listed.stream().noneMatch(key::contains)) {
        missing.add(key.topLevel());
      }
    }
    return missing;
  }

  @Override
  public Answer<List<Claim>> exclusive() {
    if (exclusive == null) {
      exclusive = first(evidence -> evidence.exclusive(this), List.of());
    }
    return exclusive;
  }

  @Override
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

  /** Like {@link #framework}, without the guess, which has to read every resource of the schema. */
  public boolean isKnownToBeOnSdkV2() {
    Answer<Framework> known =
        find(evidence -> evidence.basis() == Basis.INFERENCE ? null : evidence.framework(this));
    return known != null && known.value() == Framework.SDK_V2;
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

  /**
   * Returns whether an input had a ForceNew mark before any {@code apply}. The mark may be wrong.
   */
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
