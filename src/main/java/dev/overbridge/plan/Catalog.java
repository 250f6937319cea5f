package dev.overbridge.plan;

import dev.overbridge.behaviour.Behaviour;
import dev.overbridge.behaviour.ResourceBehaviour;
import dev.overbridge.stack.StackResource;
import dev.overbridge.table.ResourceMatcher;
import dev.overbridge.table.Row;
import dev.overbridge.table.RowKey;
import dev.overbridge.table.Table;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The resource types that a plan meets, of which the schema may have some or none. */
public final class Catalog {
  private final @Nullable Behaviour behaviour;
  private final Function<String, @Nullable Behaviour> providers;
  private final Table table;
  private final Map<String, Set<String>> inputs = new HashMap<>();
  private final Map<String, ResourceType> types = new HashMap<>();

  /** {@code table} is asked only about the types that the schema lacks. */
  public Catalog(@Nullable Behaviour behaviour, Table table) {
    this(behaviour, token -> behaviour, table);
  }

  /** Returns the catalog of a stack. {@code providers} gives the model that may have a token. */
  public static Catalog ofStack(Function<String, @Nullable Behaviour> providers, Table table) {
    return new Catalog(null, providers, table);
  }

  private Catalog(
      @Nullable Behaviour behaviour, Function<String, @Nullable Behaviour> providers, Table table) {
    this.providers = providers;
    this.table = table;
    this.behaviour = behaviour;
  }

  /**
   * Notes a resource's input names, against which a row is checked if there is no schema. Call it
   * before {@link #type}.
   */
  public void see(StackResource resource) {
    Set<String> names = inputs.computeIfAbsent(resource.type(), absent -> new HashSet<>());
    resource.inputs().fieldNames().forEachRemaining(names::add);
  }

  /** Returns a type by its token. One that the schema lacks has no fields. */
  public ResourceType type(String token) {
    return types.computeIfAbsent(
        token, absent -> new ResourceType(token, known(token), bareRow(token)));
  }

  private @Nullable ResourceBehaviour known(String token) {
    Behaviour provider = providers.apply(token);
    return provider != null && provider.schema().resources().containsKey(token)
        ? provider.of(token)
        : null;
  }

  /** With no inputs to check the paths against, as in a Terraform plan, only holdsData is used. */
  private Row bareRow(String token) {
    Row row = table.withoutSchema(token, inputs.getOrDefault(token, Set.of()));
    return inputs.containsKey(token) ? row : new Row(row.of(RowKey.HOLDS_DATA));
  }

  /** Returns a type by its Terraform name, which also stands for the token of an unknown one. */
  public ResourceType ofTerraform(String terraformName) {
    List<String> tokens = behaviour == null ? List.of() : behaviour.names().tokens(terraformName);
    return type(tokens.size() == 1 ? tokens.get(0) : terraformName);
  }

  /** Returns the type that a user names, as a row would. */
  public ResourceType named(String name) {
    return type(new ResourceMatcher(Objects.requireNonNull(behaviour).names()).one(name));
  }
}
