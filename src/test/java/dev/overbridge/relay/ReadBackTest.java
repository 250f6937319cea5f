package dev.overbridge.relay;

import static dev.overbridge.relay.DiffCodecTest.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.finding.Finding;
import dev.overbridge.property.Values;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReadBackTest {
  private static final String URN = "urn:pulumi:dev::app::acme:index:Grant::";
  private static final String WHOLE = "{'role': 'CANARY', 'rights': ['a', 'b']}";
  private static final String GONE = "gone";
  private static final String FAILED = "failed";

  private final ReadBack readBack = new ReadBack(Duration.ZERO);
  private final AtomicInteger reads = new AtomicInteger();

  /** Creates an object whose reads give these answers, and the last from then on. */
  private void create(String name, String given, String... answers) {
    AtomicInteger next = new AtomicInteger();
    readBack.created(
        new NewObject() {
          @Override
          public String urn() {
            return URN + name;
          }

          @Override
          public String id() {
            return "CANARY";
          }

          @Override
          public JsonNode inputs() {
            return json(given);
          }

          @Override
          public Sight read() {
            reads.incrementAndGet();
            String answer = answers[Math.min(next.getAndIncrement(), answers.length - 1)];
            return switch (answer) {
              case GONE -> new Sight(Sight.Kind.GONE, Values.NULL);
              case FAILED -> new Sight(Sight.Kind.FAILED, Values.NULL);
              default -> new Sight(Sight.Kind.THERE, json(answer));
            };
          }
        });
  }

  private void delete(String urn, String inputs) {
    Deletion deletion = Deletion.of(urn, "CANARY", json(inputs));
    readBack.deleting(deletion);
    readBack.deleted(deletion);
  }

  private List<Finding> end() {
    readBack.judge(object -> true);
    readBack.judge(object -> true);
    List<Finding> findings = readBack.findings();
    findings.forEach(one -> assertThat(one + " " + one.remedy()).doesNotContain("CANARY"));
    return findings;
  }

  private List<Finding> replace(String... answers) {
    create("it", WHOLE, answers);
    delete(URN + "it", WHOLE);
    return end();
  }

  @Test
  void anErasedObjectNamesTheDeleteTheRowAndTheWayBack() {
    Finding finding = replace(WHOLE, GONE).get(0);

    assertThat(finding.rule()).isEqualTo(RunRules.ERASED);
    assertThat(finding.message()).contains("was erased by the delete of the old object");
    assertThat(finding.remedy())
        .contains("No row is advised", "pulumi refresh --target '" + URN + "it'")
        .doesNotContain("deleteBeforeReplace");
  }

  @Test
  void anObjectThatOnlyOverlapsIsNotGivenAnIdentity() {
    create("new", WHOLE, WHOLE, "{'role': 'CANARY', 'rights': ['b']}");
    delete(URN + "old", "{'role': 'CANARY', 'rights': ['a']}");

    Finding finding = end().get(0);

    assertThat(finding.message()).contains("changed by the delete of " + URN + "old", "the rights");
    assertThat(finding.remedy())
        .contains("aliases", "No row is advised")
        .doesNotContain("identity");
  }

  @Test
  void aSlowServerIsWaitedFor() {
    assertThat(replace(GONE, GONE, GONE, WHOLE)).isEmpty();
  }

  @Test
  void anErasureOnASlowServerIsStillFound() {
    assertThat(replace(GONE, GONE, WHOLE, GONE))
        .extracting(Finding::rule)
        .contains(RunRules.ERASED);
  }

  @Test
  void aReplicaThatLagsIsNoAlarm() {
    assertThat(replace(WHOLE, GONE, "{'role': 'old'}", WHOLE)).isEmpty();
  }

  @Test
  void anObjectThatNeverShowsIsAWarning() {
    assertThat(replace(GONE)).extracting(Finding::rule).containsExactly(RunRules.UNCONFIRMED);
  }

  @Test
  void aReadThatFailsIsAWarning() {
    assertThat(replace(WHOLE, FAILED))
        .extracting(Finding::rule)
        .containsExactly(RunRules.UNCONFIRMED);
  }

  @Test
  void nothingIsReadWithoutALaterDeleteOfTheType() {
    delete(URN + "it", WHOLE);
    create("it", WHOLE, GONE);
    delete(URN.replace("Grant", "Role") + "it", WHOLE);

    assertThat(end()).isEmpty();
    assertThat(reads).hasValue(0);
  }

  @Test
  void eachObjectIsReadTwiceHoweverManyDeletesThereAre() {
    for (int i = 0; i < 200; i++) {
      create("n" + i, WHOLE, WHOLE);
      delete(URN + "o" + i, WHOLE);
    }

    assertThat(end()).isEmpty();
    assertThat(reads).hasValue(400);
  }

  @Test
  void inAShiftedListTheDeleteWithTheSameInputsIsBlamed() {
    create("0", "{'key': 'b', 'repo': 'r'}", "{}", GONE);
    delete(URN + "0", "{'key': 'a', 'repo': 'r'}");
    delete(URN + "1", "{'key': 'b', 'repo': 'r'}");

    Finding finding = end().get(0);

    assertThat(finding.details()).containsEntry("deletes", List.of(URN + "1"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          # What the program asked | Before | After | Lost
          {'a': 1} | {'a': 1, 'seen': 1} | {'a': 1, 'seen': 2} | []
          {'a': [1, 2]} | {'a': [1, 2]} | {'a': [3, 2, 1]} | []
          {'a': [1, 2]} | {'a': [1, 2]} | {'a': [2]} | [a]
          {'a': 'new'} | {'a': 'stale'} | {'a': 'new'} | []
          {'a': 'A'} | {'a': 'a'} | {'a': 'a'} | []
          {'a': 'A'} | {'a': 'a'} | {} | [a]
          {'a': 'unreadable'} | {} | {} | []
          {'a': false} | {'a': false} | {} | []
          {'a': [{'b': 1}]} | {'a': [{'b': 1, 'state': 'new'}]} | {'a': [{'b': 1, 'state': 'up'}]} | []
          {'a': [{'b': 1}]} | {'a': [{'b': 1}]} | {'a': [{'b': 2}]} | [a]
          {'a': {'k': 'v'}} | {'a': {'k': 'v'}} | {'a': {}} | [a]
          """)
  void onlyTheLossOfWhatTheProgramSetCounts(
      String asked, String before, String after, String lost) {
    assertThat(Losses.of(json(asked), json(before), json(after))).hasToString(lost);
  }
}
