package dev.overbridge.plan;

import static dev.overbridge.plan.MadeUpPreview.state;
import static dev.overbridge.plan.MadeUpPreview.urn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.overbridge.Overbridge;
import dev.overbridge.Source;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Format;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Which deletes of a whole preview hit an object that should be there at the end. */
class ErasuresTest {
  private static final String ERASES = "a error deletes-live-object";
  private static final String MAY_ERASE = "a error deletes-live-object, perhaps";

  private final MadeUpPreview preview = new MadeUpPreview();

  private static ObjectNode live(String name, String key, String... more) {
    return planned(name, key, more).put("id", key);
  }

  private static ObjectNode planned(String name, String key, String... more) {
    return state("Variable", name, "", "'name': '" + key + "', 'value': 'v'", more);
  }

  private static String after(String name) {
    return "'dependencies': ['" + urn("Variable", name) + "']";
  }

  private static ObjectNode provider(String name, String inputs) {
    String type = "pulumi:providers:acme";
    return state("Any", name, "1", inputs)
        .put("type", type)
        .put("urn", "urn:pulumi:s::p::" + type + "::" + name);
  }

  private static String by(String provider) {
    return "'provider': 'urn:pulumi:s::p::pulumi:providers:acme::" + provider + "::1'";
  }

  @Test
  void aShiftedListLosesWhatItsNeighbourMade() {
    preview
        .createFirst(live("b", "k1"), planned("b", "k2"), "name")
        .createFirst(live("a", "k2"), planned("a", "k3"), "name");

    assertThat(preview.findings()).containsExactly(ERASES);
    assertThat(preview.run().findings().get(0).details())
        .containsEntry("name", urn("Variable", "a"))
        .containsEntry("claimedBy", urn("Variable", "b"))
        .containsEntry("basis", "observation");
  }

  @Test
  void aDeleteFirstIsSafeOnlyAheadOfACreateThatWaitsForIt() {
    assertThat(moveAndReuse(planned("a", "k2"), planned("b", "k1", after("a")))).isEmpty();
    assertThat(moveAndReuse(planned("a", "k2"), planned("b", "k1", after("between")))).isEmpty();
    assertThat(moveAndReuse(planned("a", "k2"), planned("b", "k1"))).containsExactly(MAY_ERASE);
    assertThat(moveAndReuse(planned("a", "k2", after("b")), planned("b", "k1")))
        .containsExactly(ERASES);
  }

  private static List<String> moveAndReuse(ObjectNode moved, ObjectNode reuser) {
    return new MadeUpPreview()
        .deleteFirst(live("a", "k1"), moved, "name")
        .same(live("between", "other", after("a")))
        .gain("create", reuser)
        .findings();
  }

  @Test
  void aDeleteFirstThatMakesTheObjectAgainSparesItsTwin() {
    assertThat(
            preview
                .same(live("b", "k"))
                .deleteFirst(live("a", "k"), planned("a", "k"), "id")
                .findings())
        .isEmpty();
  }

  @Test
  void aTwinIsFoundInThePreviewOrInTheStack() {
    preview.lose("delete", live("a", "k")).unchanged(1);
    assertThat(preview.findings()).isEmpty();
    assertThat(preview.run().render(Format.TEXT)).contains("without --show-sames");

    assertThat(preview.stack(live("a", "k"), live("b", "k")).findings()).containsExactly(ERASES);
    assertThat(preview.run().findings()).hasSize(1);
    assertThat(new MadeUpPreview().same(live("b", "k")).lose("delete", live("a", "k")).findings())
        .containsExactly(ERASES);
  }

  @Test
  void twinsThatBothGoLoseNothing() {
    preview.lose("delete", live("a", "k")).lose("delete", live("b", "k"));

    assertThat(preview.stack(live("a", "k"), live("b", "k")).findings()).isEmpty();
  }

  @Test
  void anAliasCanMendOnlyOneOfTwoDeletes() {
    preview
        .gain("create", planned("c", "k"))
        .lose("delete", live("b", "k"))
        .lose("delete", live("a", "k"));

    assertThat(preview.findings()).containsExactly("c error rename-same-object", ERASES);
  }

  @Test
  void aTwinUnderAProviderWithOtherSettingsIsAnotherObject() {
    for (String region : List.of("eu", "us")) {
      MadeUpPreview two =
          new MadeUpPreview()
              .same(provider("one", "'region': 'eu'"))
              .same(provider("two", "'region': '" + region + "'"))
              .same(live("b", "k", by("two")))
              .lose("delete", live("a", "k", by("one")));
      assertThat(two.findings()).isEqualTo(region.equals("eu") ? List.of(MAY_ERASE) : List.of());
    }
  }

  @Test
  void anIdThatNamesNothingMakesNoTwins() {
    for (String id : List.of("none", "missing ID")) {
      MadeUpPreview two =
          new MadeUpPreview()
              .same(state("Password", "b", id, "'length': 16"))
              .lose("delete", state("Password", "a", id, "'length': 16"));
      assertThat(two.findings()).isEmpty();
    }
  }

  @Test
  void twoIdsThatTheServerMadeAreTwoObjects() {
    preview
        .same(state("Widget", "b", "81", "'name': 'x'"))
        .lose("delete", state("Widget", "a", "82", "'name': 'x'"));

    assertThat(preview.findings()).isEmpty();
  }

  @Test
  void anImportOrAGetIsKnownByItsId() {
    ObjectNode old = state("Widget", "a", "81", "'size': 1");
    for (String id : List.of("81", "82")) {
      List<String> expected = id.equals("81") ? List.of(ERASES) : List.of();
      ObjectNode imported = state("Widget", "b", "", "'size': 1", "'importID': '" + id + "'");
      ObjectNode read = state("Widget", "b", id, "", "'external': true");
      assertThat(new MadeUpPreview().gain("import", imported).lose("delete", old).findings())
          .isEqualTo(expected);
      assertThat(new MadeUpPreview().gain("read", read).lose("delete", old).findings())
          .isEqualTo(expected);
    }
  }

  @Test
  void aDeleteThatTheEngineSkipsErasesNothing() {
    String with = "'deletedWith': '" + urn("Widget", "w") + "'";
    preview
        .same(live("b", "k"))
        .lose("delete", live("c", "k", "'retainOnDelete': true"))
        .lose("delete", live("a", "k", with));
    assertThat(preview.findings()).containsExactly(ERASES);

    assertThat(preview.lose("delete", state("Widget", "w", "1", "")).findings()).isEmpty();
  }

  @Test
  void aPendingDeleteIsHeldAgainstTheLiveResource() {
    ObjectNode copy = live("a", "k", "'delete': true");

    assertThat(preview.lose("delete-replaced", copy).unchanged(1).findings())
        .containsExactly(MAY_ERASE);
    assertThat(preview.stack(live("a", "k"), copy).findings()).containsExactly(ERASES);
    assertThat(preview.stack(live("a", "other"), copy).findings()).isEmpty();
    assertThat(new MadeUpPreview().unchanged(1).stack(live("a", "k"), copy).findings())
        .containsExactly(ERASES);
  }

  @Test
  void aPendingDeleteFollowsAReplacementThatDeletesFirst() {
    preview
        .lose("delete-replaced", live("a", "k"))
        .deleteFirst(live("a", "k"), planned("a", "k"), "id")
        .lose("delete-replaced", live("a", "k", "'delete': true"));

    assertThat(preview.findings()).containsExactly(ERASES);
  }

  @Test
  void theDeleteOfAnAliasedReplacementIsNotPending() {
    preview
        .createFirst(live("old", "k1"), planned("a", "k2"), "name")
        .lose("delete-replaced", live("old", "k1", "'delete': true"))
        .unchanged(3);

    assertThat(preview.run().resources()).hasSize(1);
    assertThat(preview.findings()).isEmpty();
  }

  @Test
  void aChangedTokenNeedsATypeAlias() {
    preview
        .gain("create", state("StorageSetting", "it", "", "'bucket': 'logs'"))
        .lose("delete", state("Setting", "it", "logs", "'bucket': 'logs'"));

    assertThat(preview.findings()).containsExactly("it error rename-same-object");
    assertThat(preview.run().findings().get(0).remedy())
        .contains("[{type: \"acme:index/setting:Setting\"}]");
  }

  @Test
  void oneGrantIsFoundAmongManyOfOneRole() {
    for (int i = 0; i < 100; i++) {
      preview.gain("create", state("Grant", "g" + i, "", "'role': 'r', 'tables': ['t" + i + "']"));
    }
    preview.lose("delete", state("Grant", "a", "9", "'role': 'r', 'tables': ['t77', 'u']"));

    assertThat(preview.findings()).containsExactly("g77 error rename-same-object");
  }

  @Test
  void aRowsIdentityIsAFactAndMaySaveTheObject() {
    String row = "identity: [slot], compare: {slot: ignoreCase}";
    preview
        .row("Widget", "slot* size*", row)
        .same(state("Widget", "b", "81", "'slot': 'X', 'size': '1'"))
        .same(state("Widget", "c", "83", "'slot': 'y', 'size': '2'"))
        .lose("delete", state("Widget", "a", "82", "'slot': 'x', 'size': '2'"))
        .lose("delete", state("Widget", "d", "83", "'slot': 'z', 'size': '2'"));

    assertThat(preview.findings()).containsExactly(ERASES);
    Finding finding = preview.run().findings().get(0);
    assertThat(finding.details()).containsEntry("basis", "declaration");
    assertThat(finding.remedy())
        .contains("overbridge run, whose guard")
        .doesNotContain("add the row");
  }

  @Test
  void aRowsExclusiveIsAFact() {
    for (String slots : List.of("'x', 'y'", "'y'")) {
      MadeUpPreview one =
          new MadeUpPreview()
              .row("Widget", "slots[]*", "exclusive: [slots]")
              .createFirst(
                  state("Widget", "a", "81", "'slots': ['x']"),
                  state("Widget", "a", "", "'slots': [" + slots + "]"),
                  "slots");
      assertThat(one.findings())
          .isEqualTo(slots.contains("x") ? List.of("a error create-first-same-object") : List.of());
    }
  }

  @Test
  void namesTheOptionThatReplaces() {
    String with = "'deletedWith': '" + urn("Widget", "w") + "'";
    preview
        .createFirst(state("Widget", "w", "1", ""), state("Widget", "w", "", ""), "id")
        .createFirst(live("a", "k", with), planned("a", "k", with), "deletedWith")
        .createFirst(live("b", "l"), planned("b", "m", "'importID': 'm'"), "");

    assertThat(preview.findings()).isEmpty();
    assertThat(preview.run().render(Format.TEXT))
        .contains("deletedWith names w", "import names another id");
  }

  @Test
  void anExportOfAnotherStateIsReported() {
    preview.lose("delete", live("a", "k")).stack(live("b", "other"));

    assertThat(Plans.findings(preview.run())).containsExactly("error plan-cannot-tell");
    assertThatThrownBy(
            () ->
                Overbridge.plan()
                    .stack(Source.of("s", "{}"))
                    .terraformPlan(Source.of("t", "{}"))
                    .run())
        .hasMessageContaining("--stack goes with --preview");
  }
}
