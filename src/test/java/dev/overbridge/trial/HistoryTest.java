package dev.overbridge.trial;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The parts of the trial that need no server. */
class HistoryTest {
  private static final List<String> FAMILIES = List.of("postgresql", "vault", "files", "aws");

  @Test
  void aSeedGivesOneWellDefinedHistoryThatCanBeStored() throws IOException {
    for (String family : FAMILIES) {
      History history = HistoryGenerator.generate(family, 1, 20, false);

      assertThat(HistoryGenerator.generate(family, 1, 20, false)).isEqualTo(history);
      assertThat(HistoryGenerator.generate(family, 2, 20, false)).isNotEqualTo(history);
      assertThat(history.results()).allMatch(Family.named(family)::isWellDefined);
      assertThat(Data.fromYaml(history.toYaml(), History.class)).isEqualTo(history);
    }
  }

  @Test
  void aLongHistoryHasEveryEditAndFault() throws IOException {
    List<Step> steps = HistoryGenerator.generate("files", 1, 200, false).steps();

    assertThat(
            steps.stream()
                .flatMap(step -> step.edits().stream())
                .map(edit -> edit.split(" ", -1)[0]))
        .containsAll(Stream.of(Draft.Edit.values()).map(Draft.Edit::word).toList())
        .contains("retry", "revert");
    assertThat(steps).extracting(Step::fault).contains(Step.Fault.values());
    assertThat(steps).anyMatch(step -> !step.target().isEmpty());
    assertThat(steps).anyMatch(step -> step.flags().contains("--refresh"));
  }

  @Test
  void theFamiliesCoverFortyTypes() throws IOException {
    Set<String> types = new HashSet<>();
    for (String family : FAMILIES) {
      types.addAll(Family.named(family).types());
    }
    assertThat(types).hasSizeGreaterThanOrEqualTo(40);
  }

  @Test
  void theShrinkerKeepsOnlyWhatAFailureNeeds() throws IOException {
    History history = HistoryGenerator.generate("files", 1, 12, false);
    String culprit = history.steps().get(10).program().get(0).name();

    History shrunk =
        Shrinker.shrink(
            history,
            10,
            Set.of(),
            shorter ->
                shorter.steps().get(shorter.steps().size() - 1).program().stream()
                    .anyMatch(each -> each.name().equals(culprit)));

    assertThat(shrunk.steps()).hasSize(2);
    assertThat(shrunk.resources()).extracting(Resource::name).containsOnly(culprit);
  }
}
