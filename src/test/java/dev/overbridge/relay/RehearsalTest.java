package dev.overbridge.relay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.behaviour.Behaviour;
import dev.overbridge.bridge.TerraformNames;
import dev.overbridge.finding.Finding;
import dev.overbridge.relay.process.Command;
import dev.overbridge.relay.process.Supervisor;
import dev.overbridge.table.ResolvedTable;
import dev.overbridge.usecase.RunAnalyses;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A run ignores a rehearsal that fails, so only this shows that it still fits the relay. */
class RehearsalTest {
  @Test
  void itPlaysToItsEndWithARowAndTheRunHearsNothingOfIt(@TempDir Path folder) throws IOException {
    List<String> heard = new ArrayList<>();
    List<String> typesWithRows = new ArrayList<>();
    Analyses real = new RunAnalyses(folder);
    Analyses analyses =
        new Analyses() {
          @Override
          public Behaviour model(
              TerraformNames names, ResolvedTable rows, String plugin, byte[] parameters) {
            typesWithRows.addAll(rows.all().keySet());
            return real.model(names, rows, plugin, parameters);
          }

          @Override
          public List<Finding> harmfulRows(Behaviour model) {
            return real.harmfulRows(model);
          }

          @Override
          public void meets(String packageName, Supplier<Behaviour> model) {
            heard.add(packageName);
          }
        };
    Map<String, Optional<String>> variables = Map.of("OVERBRIDGE_CACHE", Optional.of("cache"));
    Command command = new Command(List.of("/bin/sh"), folder, variables, false, null);

    try (Supervisor supervisor = Supervisor.prepare(command)) {
      new Rehearsal(supervisor, analyses).play();
    }

    assertThat(typesWithRows).containsExactly("rehearsal:index/secret:Secret");
    assertThat(heard).isEmpty();
  }
}
