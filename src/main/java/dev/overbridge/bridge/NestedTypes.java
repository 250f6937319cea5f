package dev.overbridge.bridge;

import dev.overbridge.finding.Finding;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Names the object types of a provider, each after the path that leads to it.
 *
 * <p>Two paths can spell one name. The bridge then keeps the type it met last, even when the two
 * differ. So does this class, since the SDKs in use have those names, but it says where.
 */
final class NestedTypes {

  /** Where a type appears, which decides what its schema calls required. */
  enum Use {
    RESOURCE,
    PROVIDER,
    CONFIG,
    FUNCTION_ARGUMENT,
    FUNCTION_RESULT
  }

  /**
   * A type of the schema.
   *
   * @param owner the token of the resource or function that has it
   * @param parent the type that holds it, if it is not at the top
   */
  record Declaration(
      String token, String owner, @Nullable Declaration parent, BridgedField field, Use use) {
    String path() {
      return parent == null ? field.name() : parent.path() + "." + field.name();
    }
  }

  private final List<Declaration> displaced = new ArrayList<>();
  private final Map<String, String> singulars = new HashMap<>();
  private final SortedMap<String, Declaration> declarations = new TreeMap<>();
  private final IdentityHashMap<PulumiType.ObjectOf, String> tokens = new IdentityHashMap<>();

  /** The configuration's types are declared twice: once more for the provider resource. */
  private final IdentityHashMap<PulumiType.ObjectOf, String> configTokens = new IdentityHashMap<>();

  NestedTypes(BridgedProvider provider) {
    String providerToken = "pulumi:providers:" + provider.name();
    for (BridgedField field : provider.config()) {
      declare(provider.name() + ":config", field.name(), providerToken, null, field, Use.CONFIG);
    }
    List<BridgedMember> members = new ArrayList<>(provider.resources().values());
    members.addAll(provider.functions().values());
    members.sort(Comparator.comparing(BridgedMember::file));
    for (BridgedMember member : members) {
      boolean resource = provider.resources().containsKey(member.token());
      for (BridgedField field : member.fields()) {
        Use inFunction = field.isInput() ? Use.FUNCTION_ARGUMENT : Use.FUNCTION_RESULT;
        Use use = resource ? Use.RESOURCE : inFunction;
        declare(member.module(), name(member.name(), field), member.token(), null, field, use);
      }
    }
    for (BridgedField field : provider.config()) {
      String name = name("Provider", field);
      declare(provider.name() + ":index", name, providerToken, null, field, Use.PROVIDER);
    }
  }

  SortedMap<String, Declaration> declarations() {
    return declarations;
  }

  String token(PulumiType.ObjectOf type, Use use) {
    return Objects.requireNonNull(tokensOf(use).get(type));
  }

  /** Reports the outermost paths that lost their type to a different one. */
  List<Finding> collisions() {
    Set<Declaration> lost = Collections.newSetFromMap(new IdentityHashMap<>());
    List<Finding> findings = new ArrayList<>();
    for (Declaration type : displaced) {
      Declaration holder = Objects.requireNonNull(declarations.get(type.token()));
      if (!alike(type.field().type().innermost(), holder.field().type().innermost())) {
        lost.add(type);
      }
    }
    for (Declaration type : displaced) {
      if (lost.contains(type) && !lost.contains(type.parent())) {
        Declaration holder = Objects.requireNonNull(declarations.get(type.token()));
        String message =
            "The schema misdescribes this property. Its type has the same name as that of %s in %s,"
                + " and as in the bridge, the other one is kept.";
        findings.add(
            BridgedProvider.TYPE_COLLISION
                .finding(message.formatted(holder.path(), holder.owner()))
                .on(type.owner(), type.path()));
      }
    }
    return findings;
  }

  private IdentityHashMap<PulumiType.ObjectOf, String> tokensOf(Use use) {
    return use == Use.CONFIG ? configTokens : tokens;
  }

  private String name(String parent, BridgedField field) {
    if (field.type() instanceof PulumiType.ArrayOf) {
      return parent + titled(singulars.computeIfAbsent(field.name(), BridgeNaming::singular));
    }
    return parent + titled(field.name());
  }

  private void declare(
      String module,
      String name,
      String owner,
      @Nullable Declaration parent,
      BridgedField field,
      Use use) {
    if (!(field.type().innermost() instanceof PulumiType.ObjectOf object)) {
      return;
    }
    Declaration type = new Declaration(module + "/" + name + ":" + name, owner, parent, field, use);
    tokensOf(use).put(object, type.token());
    Declaration earlier = declarations.put(type.token(), type);
    if (earlier != null) {
      displaced.add(earlier);
    }
    for (BridgedField child : object.fields()) {
      if (child.type().innermost() instanceof PulumiType.ObjectOf) {
        declare(module, name(name, child), owner, type, child, use);
      }
    }
  }

  private static boolean alike(PulumiType one, PulumiType other) {
    if (one instanceof PulumiType.ArrayOf a && other instanceof PulumiType.ArrayOf b) {
      return alike(a.items(), b.items());
    }
    if (one instanceof PulumiType.MapOf a && other instanceof PulumiType.MapOf b) {
      return alike(a.values(), b.values());
    }
    if (one instanceof PulumiType.ObjectOf a && other instanceof PulumiType.ObjectOf b) {
      boolean alike = a.fields().size() == b.fields().size();
      for (int i = 0; alike && i < a.fields().size(); i++) {
        alike = alike(a.fields().get(i), b.fields().get(i));
      }
      return alike;
    }
    return one instanceof PulumiType.Scalar && one.equals(other);
  }

  private static boolean alike(BridgedField one, BridgedField other) {
    return one.name().equals(other.name())
        && one.requiredAsInput() == other.requiredAsInput()
        && one.secret() == other.secret()
        && one.markedAsReplacing() == other.markedAsReplacing()
        && alike(one.type(), other.type());
  }

  /** Capitalizes the first letter of each word, as in {@code 2Fa}. A token can have no hyphen. */
  private static String titled(String name) {
    StringBuilder title = new StringBuilder(name.length());
    boolean first = true;
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      if (c != '-') {
        title.append(first ? Character.toUpperCase(c) : c);
      }
      first = c == '-' || (first && !Character.isLetter(c));
    }
    return title.toString();
  }
}
