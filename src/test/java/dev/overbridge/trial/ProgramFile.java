package dev.overbridge.trial;

import com.google.common.base.CaseFormat;
import dev.overbridge.testing.RealProviders;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Writes programs as the {@code program.json} that the trial's language host registers. */
final class ProgramFile {
  private static final String COMPONENT = "trial:index:Group";

  private final Family family;
  private final Map<String, Object> serverVariables;
  private final Set<Object> shared = new LinkedHashSet<>();
  private final List<Object> resources = new ArrayList<>();
  private final Map<String, Object> packages = new TreeMap<>();

  ProgramFile(Family family, Map<String, Object> serverVariables) {
    this.family = family;
    this.serverVariables = serverVariables;
    shared.add(Map.of("name", "group", "type", COMPONENT));
  }

  static String packageOf(String type) {
    return type.substring(0, type.indexOf('_'));
  }

  private static String token(String type) {
    String name = type.substring(type.indexOf('_') + 1);
    return "%s:index/%s:%s"
        .formatted(
            packageOf(type),
            CaseFormat.LOWER_UNDERSCORE.to(CaseFormat.LOWER_CAMEL, name),
            CaseFormat.LOWER_UNDERSCORE.to(CaseFormat.UPPER_CAMEL, name));
  }

  static String urn(Family family, String prefix, Resource resource) {
    String parent = resource.inComponent() ? COMPONENT + "$" : "";
    return "urn:pulumi:dev::trial::"
        + parent
        + token(family.typeOf(resource))
        + "::"
        + prefix
        + resource.name();
  }

  /** Adds a step's program. One file can hold several, each with a prefix of its own. */
  void add(String prefix, Step step) {
    step.program().stream()
        .sorted(Comparator.comparing(resource -> family.containerOf(resource).isPresent()))
        .forEach(resource -> resources.add(entry(prefix, resource, step)));
    if (step.fault() == Step.Fault.REFUSED_CREATE) {
      Map<String, Object> refused =
          entry("refused", family.refused().type(), family.refused().inputs(), 0);
      refused.put("dependsOn", step.program().stream().map(each -> prefix + each.name()).toList());
      resources.add(refused);
    }
  }

  private Map<String, Object> entry(String prefix, Resource resource, Step step) {
    Map<String, Object> variables = Data.merged(serverVariables, resource.choices());
    variables.put("p", prefix);
    Kind kind = family.kindOf(resource);
    Object inputs =
        Data.fill(kind.inputsOf().getOrDefault(family.typeOf(resource), kind.inputs()), variables);
    Map<String, Object> entry =
        entry(prefix + resource.name(), family.typeOf(resource), inputs, resource.provider());
    entry.put("parent", resource.inComponent() ? "group" : "");
    entry.put("deleteFirst", step.deleteFirst().contains(resource.name()));
    if (step.aliases().containsKey(resource.name())) {
      entry.put("alias", prefix + step.aliases().get(resource.name()));
    }
    List<Resource> containers =
        family
            .containerOf(resource)
            .map(object -> family.declarers(object, step.program()))
            .orElse(List.of());
    entry.put("dependsOn", containers.stream().map(each -> prefix + each.name()).toList());
    return entry;
  }

  private Map<String, Object> entry(String name, String type, Object inputs, int instance) {
    String inPackage = packageOf(type);
    return new TreeMap<>(
        Map.of(
            "name",
            name,
            "type",
            token(type),
            "package",
            inPackage,
            "inputs",
            inputs,
            "provider",
            provider(inPackage, instance)));
  }

  private String provider(String name, int instance) {
    Family.Provider provider = Objects.requireNonNull(family.providers().get(name));
    Map<String, Object> config =
        Data.merged(provider.config(), instance == 2 ? provider.harmlessChange() : Map.of());
    shared.add(
        Map.of(
            "name",
            name + instance,
            "type",
            "pulumi:providers:" + name,
            "package",
            name,
            "inputs",
            Data.fill(config, serverVariables)));
    // The bridge converts only the included types, which saves seconds at each start.
    Set<String> included = new TreeSet<>(family.types());
    included.add(family.refused().type());
    Map<String, String> local = Map.of("path", RealProviders.binary(name).toString());
    packages.put(name, new TreeMap<>(Map.of("local", local, "includes", included)));
    return name + instance;
  }

  /** Writes the file, with the fault that a step asks of the host. */
  void write(Path file, Step step) throws IOException {
    List<Object> all = new ArrayList<>(shared);
    all.addAll(resources);
    boolean isCutShort = step.fault() == Step.Fault.CRASH || step.fault() == Step.Fault.INTERRUPT;
    Data.JSON.writeValue(
        file.toFile(),
        Map.of(
            "packages",
            packages,
            "resources",
            all,
            "fault",
            isCutShort ? String.valueOf(step.fault()) : "",
            "after",
            shared.size() + step.after()));
  }
}
