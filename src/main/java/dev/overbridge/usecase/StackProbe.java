package dev.overbridge.usecase;

import dev.overbridge.behaviour.ProbedPaths;
import dev.overbridge.plugin.ProviderClient;
import dev.overbridge.probe.ProbeAnswer;
import dev.overbridge.probe.ProbeFile;
import dev.overbridge.probe.ProviderProbe;
import dev.overbridge.probe.UpstreamStamp;
import dev.overbridge.probe.settings.Configurer;
import dev.overbridge.stack.StackPackage;
import dev.overbridge.stack.StackResource;
import dev.overbridge.terraform.DeclaredIdentity;
import dev.overbridge.workspace.LoadedSchema;
import dev.overbridge.workspace.ProbedLoader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Probes a dynamically bridged provider for only the types that a stack has. */
final class StackProbe {
  private static final Duration LONGEST_FOR_A_TYPE = Duration.ofSeconds(30);

  private StackProbe() {}

  static ProbedPaths of(Path binary, StackPackage provider, LoadedSchema loaded) {
    Set<String> types =
        provider.resources().stream().map(StackResource::type).collect(Collectors.toSet());
    SortedMap<String, SortedMap<String, ProbeAnswer>> answers = new TreeMap<>();
    Map<String, DeclaredIdentity> identities = new TreeMap<>();

    try (ProviderClient client = ProviderClient.start(binary)) {
      // --provider-name gives the package a name that is not the prefix of its resources.
      Map<String, String> inPackage = new TreeMap<>();
      for (String name : client.schema().resources().keySet()) {
        String renamed =
            loaded.names().tokens(name).isEmpty()
                ? provider.name() + "_" + name.substring(name.indexOf('_') + 1)
                : name;
        if (loaded.names().tokens(renamed).stream().anyMatch(types::contains)) {
          inPackage.put(name, renamed);
        }
      }
      client
          .schema()
          .identities()
          .forEach((name, it) -> identities.put(inPackage.getOrDefault(name, name), it));
      Configurer configurer = new Configurer(client, null);
      ProviderProbe.run(client, configurer, inPackage.keySet(), 1, LONGEST_FOR_A_TYPE, done -> {})
          .forEach((name, answer) -> answers.put(inPackage.getOrDefault(name, name), answer));
    }
    ProbeFile probed = ProbeFile.of(answers, identities, UpstreamStamp.ofBinary(binary));
    return ProbedLoader.load(binary.toString(), probed, loaded, null);
  }
}
