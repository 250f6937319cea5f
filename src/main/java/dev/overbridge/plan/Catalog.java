package dev.overbridge.plan;

import dev.overbridge.behaviour.Behaviour;
import dev.overbridge.table.ResourceMatcher;
import dev.overbridge.table.Table;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The resource types that a plan meets, of which the schema may have some or none. */
public final class Catalog {
  private final @Nullable Behaviour behaviour;
  private final Table table;
  private final Map<String, ResourceType> types = new HashMap<>();

  /** {@code table} is asked only about the types that the schema lacks. */
  public Catalog(@Nullable Behaviour behaviour, Table table) {
    this.table = table;
    this.behaviour = behaviour;
  }

  /** Returns a type by its token. One that the schema lacks has no fields and no rows. */
  public ResourceType type(String token) {
    return types.computeIfAbsent(
        token,
        absent ->
            new ResourceType(
                token,
                behaviour != null && behaviour.schema().resources().containsKey(token)
                    ? behaviour.of(token)
                    : null,
                table));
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
