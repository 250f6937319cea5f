package dev.overbridge.behaviour;

import dev.overbridge.bridge.ProviderInfo;
import dev.overbridge.bridge.TerraformNames;
import dev.overbridge.gosource.ProviderCode;
import dev.overbridge.schema.Mark;
import dev.overbridge.schema.Property;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.table.BuiltInTable;
import dev.overbridge.table.BuiltInTables;
import dev.overbridge.table.Records;
import dev.overbridge.table.ResolvedTable;
import dev.overbridge.terraform.ProviderSchema;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The one model of how a provider's resources behave. Every command asks it, so all agree. Nothing
 * is worked out before it is asked for. Not safe for use by several threads at once.
 */
public final class Behaviour {

  /**
   * All that is known of a provider.
   *
   * @param rows a table's rows, or null for those that the schema records
   * @param code null outside the provider's repository
   * @param info the output of {@code -get-provider-info}, if that is at hand
   * @param upstream Terraform's schema, if the input or a binary gave it
   * @param bare whether the schema was converted from Terraform's, which does not show ForceNew
   */
  public record Sources(
      TerraformNames names,
      Records records,
      @Nullable ResolvedTable rows,
      @Nullable ProviderCode code,
      ProbedPaths probed,
      Supplier<ProviderInfo> info,
      @Nullable ProviderSchema upstream,
      boolean bare) {}

  final Sources sources;
  final MarkEvidence marks;

  /** In order of trust: the first source that has an answer gives it. */
  final List<Evidence> evidence = new ArrayList<>();

  private final ResolvedTable rows;
  private final Map<String, ResourceBehaviour> resources = new HashMap<>();
  private @Nullable Map<String, String> upstreamNames;
  private @Nullable BuiltInTable builtInTable;

  public Behaviour(Sources sources) {
    this.sources = sources;
    ResolvedTable table = sources.rows();
    rows = table != null ? table : sources.records().rows();
    marks = new MarkEvidence(schema(), sources.records());
    evidence.add(new RowEvidence(rows, table != null ? Basis.ROW : Basis.RECORD));
    evidence.add(new BuiltInEvidence());
    if (sources.code() != null) {
      evidence.add(new GoEvidence(names(), sources.code()));
    }
    evidence.add(new DeclaredEvidence());
    evidence.add(new ProbeEvidence());
    evidence.add(new InfoEvidence(names(), sources.info()));
    evidence.add(marks);
    evidence.add(new InferredEvidence());
  }

  /** Returns the behaviour of a resource that is known to be in the schema. */
  public ResourceBehaviour of(String token) {
    ResourceBehaviour resource = resources.get(token);
    if (resource == null) {
      resource = new ResourceBehaviour(this, schema().resource(token));
      resources.put(token, resource);
    }
    return resource;
  }

  public TerraformNames names() {
    return sources.names();
  }

  public PulumiSchema schema() {
    return names().schema();
  }

  /** Returns the rows that hold in the running provider. */
  public ResolvedTable rows() {
    return rows;
  }

  public Records records() {
    return sources.records();
  }

  public ProbedPaths probed() {
    return sources.probed();
  }

  public @Nullable ProviderCode code() {
    return sources.code();
  }

  /** Returns whether the schema is Terraform's own, which has no defaults, aliases or marks. */
  public boolean isBare() {
    return sources.bare();
  }

  /** Returns whether any resource has marks. If none has, the schema may be older than they are. */
  public boolean showsMarks() {
    return !isBare() && marks.anyMarked();
  }

  /**
   * Returns whether an input had a ForceNew mark before any {@code apply}. The mark may be wrong.
   */
  public boolean isMarked(Property input) {
    return records().isOwn(input, Mark.WILL_REPLACE_ON_CHANGES);
  }

  /** Returns whether the schema came with a mark on an output that has the SDKs replace. */
  public boolean isMarkedForSdks(Property output) {
    return records().isOwn(output, Mark.REPLACE_ON_CHANGES);
  }

  BuiltInTable builtInTable() {
    if (builtInTable == null) {
      builtInTable = BuiltInTables.of(schema(), sources.upstream() != null);
    }
    return builtInTable;
  }

  @Nullable String terraformName(String token) {
    String current = names().currentOf(token);
    String declared = names().declaredName(current);
    ProviderSchema upstream = sources.upstream();
    if (declared != null || upstream == null) {
      return declared;
    }
    if (upstreamNames == null) {
      upstreamNames = new HashMap<>();
      for (String name : upstream.resources().keySet()) {
        List<String> tokens = names().tokens(name);
        if (tokens.size() == 1) {
          upstreamNames.putIfAbsent(tokens.get(0), name);
        }
      }
    }
    return upstreamNames.get(current);
  }
}
