package dev.overbridge.guard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.overbridge.property.Values;
import dev.overbridge.table.Row;
import dev.overbridge.testing.Acme;
import dev.overbridge.testing.ScriptedProvider;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CyclicBarrier;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What one case cannot show: several deletes, and what only {@code run} tells the guard. */
class GuardTest {
  private static final String SECRET = "'id': 'k', 'inputs': {'name': 'k'}";

  private final ObjectNode script = Values.object();
  private final ScriptedProvider provider = new ScriptedProvider(script, Row.NONE);
  private final Guard guard = new Guard(provider, Duration.ofSeconds(2));

  private ManagedObject resource(String name, String members) {
    return resource(provider, name, members);
  }

  private static ManagedObject resource(ScriptedProvider of, String name, String members) {
    return of.add(Acme.parse(("{'name': '" + name + "', " + members + "}").replace('\'', '"')));
  }

  private boolean delete(ManagedObject old) {
    return guard.delete(old, false, () -> {}, () -> provider.deleteOld(old));
  }

  @Test
  void theLastOfTwoThatLeaveDeletesTheObject() {
    ManagedObject one = resource("one", SECRET);
    ManagedObject other = resource("other", SECRET);
    guard.inState(one);
    guard.inState(other);

    assertThat(List.of(delete(one), delete(other))).containsExactly(false, true);
  }

  @Test
  void aLeftoverCopyDoesNotTakeTheLiveResourceOfItsUrn() {
    ManagedObject live = resource("it", SECRET);
    guard.inState(live);

    assertThat(guard.delete(live, true, () -> {}, () -> {})).isFalse();
  }

  @Test
  void aResourceThatIsBeingReplacedSurvivesOnlyIfThatFails() {
    ManagedObject old = resource("it", SECRET);
    guard.checked(old.urn());
    guard.diffed(old, true);

    assertThat(guard.inState(old)).isFalse();
    guard.write(old, true, () -> null);
    assertThat(guard.inState(old)).isTrue();
    assertThat(delete(resource("twin", SECRET))).isFalse();
  }

  @ParameterizedTest
  @CsvSource({"true, true, ''", "false, false, ''", "false, true, create child"})
  void whatOnlyTheStateShowsIsMendedAtTheEndIfItStays(boolean leaves, boolean wanted, String mend) {
    ManagedObject child =
        resource("child", "'id': 'm/c', 'inputs': {'mount': 'm'}, 'after': 'gone'");
    guard.inState(child);

    delete(resource("mount", "'type': 'Folder', 'id': 'm', 'inputs': {'path': 'm'}"));
    assertThat(provider.writes).containsExactly("delete mount");
    if (leaves) {
      delete(child);
    }
    guard.finish(urn -> wanted);

    assertThat(provider.writes.stream().filter(w -> w.startsWith("create")).findFirst().orElse(""))
        .isEqualTo(mend);
  }

  @Test
  void aChildIsMendedOnceTheParentThatWasDeletedFirstIsBack() {
    GuardCasesTest.deploy(
        guard, resource("child", "'id': 'm/c', 'inputs': {'mount': 'm'}, 'after': 'gone'"), "kept");
    ManagedObject mount = resource("mount", "'type': 'Folder', 'id': 'm', 'inputs': {'path': 'm'}");
    guard.checked(mount.urn());
    script.putArray("fails").add("create");

    delete(mount);
    assertThat(provider.findings).isEmpty();
    script.remove("fails");
    guard.write(mount, true, () -> mount);

    assertThat(provider.rules()).containsExactly("error object-restored");
  }

  @Test
  void aHarmThatWasNeverMendedIsStillReported() {
    guard.inState(resource("child", "'id': 'm/c', 'inputs': {'mount': 'm'}, 'after': 'gone'"));
    delete(resource("mount", "'type': 'Folder', 'id': 'm', 'inputs': {'path': 'm'}"));

    guard.abandon();

    assertThat(provider.rules()).containsExactly("error object-erased");
  }

  @Test
  void anObjectThatIsOnlyReadIsKeptAndNeverWrittenTo() {
    guard.onlyRead(resource("got", "'id': 'k', 'inputs': {}, 'state': {'name': 'k'}"));

    assertThat(delete(resource("managed", SECRET))).isFalse();
    assertThat(provider.writes).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"Secret, true, error object-restored", "Bucket, false, error object-left-behind"})
  void anotherConfigurationIsNoProofOfOneObjectOrOfTwo(
      String type, boolean deletes, String finding) {
    ScriptedProvider other =
        new ScriptedProvider(Values.object().put("configuration", "other"), Row.NONE);
    String members = "'type': '" + type + "', " + SECRET;
    GuardCasesTest.deploy(
        guard, resource(other, "new", members + ", 'before': [{'name': 'k'}, 'gone']"), "made");

    assertThat(delete(resource("old", members))).isEqualTo(deletes);
    assertThat(provider.rules()).containsExactly(finding);
  }

  @ParameterizedTest
  @CsvSource({
    "clientSecret, hvo3kT9sQ1mZx7LpW2vRb8Yn, false",
    "created, 2026-01-02T03:04:05Z, false",
    "uid, 3f2b8c1e-77a4-4c09-9b51-0e6d2a91c4f7, false",
    "contentMd5, 9e107d9d372bb6826bd81d3542a419d6, true",
    "algorithm, aes256-gcm96, true",
    "status, PendingConfirmationByOwner, true"
  })
  void whatTheServerMadeUpIsNotDeletedThroughAnotherConfiguration(
      String output, String value, boolean deletes) {
    ScriptedProvider other =
        new ScriptedProvider(Values.object().put("configuration", "other"), Row.NONE);
    String members = SECRET + ", 'state': {'name': 'k', '" + output + "': '" + value + "'}";
    GuardCasesTest.deploy(guard, resource(other, "kept", members), "kept");

    assertThat(delete(resource("old", members))).isEqualTo(deletes);
    assertThat(provider.rules())
        .isEqualTo(deletes ? List.of() : List.of("error object-left-behind"));
  }

  @Test
  void dataOfOneNameOnAnotherServerDoesNotHoldARemovalBack() {
    ScriptedProvider other =
        new ScriptedProvider(Values.object().put("configuration", "other"), Row.NONE);
    GuardCasesTest.deploy(guard, resource(other, "kept", "'type': 'Bucket', " + SECRET), "kept");

    assertThat(delete(resource("old", "'type': 'Bucket', " + SECRET))).isTrue();
    assertThat(provider.findings).isEmpty();
  }

  @Test
  void aRefusalComesBeforeTheDeleteAndNotBeforeASkip() {
    Runnable refuse =
        () -> {
          throw new IllegalStateException();
        };
    ManagedObject old = resource("old", SECRET);

    assertThatIllegalStateException()
        .isThrownBy(() -> guard.delete(old, false, refuse, () -> provider.deleteOld(old)));
    GuardCasesTest.deploy(guard, resource("new", SECRET), "made");
    assertThat(guard.delete(old, false, refuse, () -> provider.deleteOld(old))).isFalse();
    assertThat(provider.writes).isEmpty();
  }

  @Test
  void theParentOfManyDeletedResourcesIsReadABoundedNumberOfTimes() {
    GuardCasesTest.deploy(
        guard, resource("parent", "'type': 'Folder', 'id': 'p', 'inputs': {'name': 'p'}"), "kept");

    for (int i = 0; i < 200; i++) {
      delete(resource("c" + i, "'id': 'p/c%d', 'inputs': {'folder': 'p'}".formatted(i)));
    }

    assertThat(provider.questions.get()).isBetween(2, 20);
  }

  @Test
  @Timeout(60)
  void unrelatedDeletesRunSideBySide() {
    CyclicBarrier both = new CyclicBarrier(2);
    Runnable meet = () -> assertThatCode(both::await).doesNotThrowAnyException();
    List<ManagedObject> olds =
        List.of(
            resource("a", "'id': 'a', 'inputs': {'name': 'a'}"),
            resource("b", "'id': 'b', 'inputs': {'name': 'b'}"));

    CompletableFuture<Boolean> first =
        inAThread(() -> guard.delete(olds.get(0), false, () -> {}, meet));

    assertThat(guard.delete(olds.get(1), false, () -> {}, meet)).isTrue();
    assertThat(first.join()).isTrue();
  }

  @Test
  @Timeout(60)
  void aDeleteWaitsForTheCreateOfItsObjectAndSaysSo() {
    ManagedObject made = resource("new", SECRET);
    ManagedObject old = resource("old", SECRET);
    CompletableFuture<Boolean> deleted = new CompletableFuture<>();

    guard.write(
        made,
        true,
        () -> {
          CompletableFuture<?> unused = inAThread(() -> delete(old)).thenAccept(deleted::complete);
          while (provider.progress.isEmpty() && !deleted.isDone()) {
            Thread.onSpinWait();
          }
          return made;
        });

    assertThat(deleted.join()).isFalse();
    assertThat(provider.progress.get(0)).contains("waiting for a step on new");
  }

  private static CompletableFuture<Boolean> inAThread(Supplier<Boolean> work) {
    return CompletableFuture.supplyAsync(work, task -> new Thread(task).start());
  }
}
