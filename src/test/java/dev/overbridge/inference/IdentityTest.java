package dev.overbridge.inference;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.files.Content;
import dev.overbridge.identity.Identity;
import dev.overbridge.identity.Outcome;
import dev.overbridge.identity.Sameness;
import dev.overbridge.identity.Spellings;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.schema.PulumiSchema;
import dev.overbridge.testing.Acme;
import dev.overbridge.testing.MadeUpSchema;
import dev.overbridge.testing.Models;
import dev.overbridge.testing.Mutations;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IdentityTest {
  private static final String UNKNOWN = "04da6b54-80e4-46f7-96ec-b56ff0331ba9";

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          using an ID made up of `shelf:label`, e.g.            ; top:red      ; shelf label
          using the `shelf` and `label` separated by a `/`.     ; top/red      ; shelf label
          using the name of the shelf and the label.            ; top,red      ; shelf label
          with a key composed of `<shelf-id>:<label>`, e.g.     ; 12345:red    ; shelf label
          using the format `{{shelf_id}}/{{label}}`, where x is ; top/red      ; shelf label
          in the format `<Shelf ID>/<Label>`, for example:      ; top/red      ; shelf label
          using the `id` which is composed of `label@shelf`.    ; red@top      ; shelf label
          as follows:                                           ; $SHELF-$LABEL; shelf label
          as follows:                                           ; shelf/label  ; shelf label
          using the shelf, with the `id` or `label` of the box. ; top/12345    ; shelf label
          using the `shelf`, e.g.                               ; top          ; shelf
          using the shelf and some code.                        ; top/x        ; shelf label size
          using the `id`, e.g.                                  ; 12345        ;
          using the shelf and the ID of the box, e.g.           ; top/12345    ;
          using the format `{{shelf}}/{{box_id}}`.              ; top/12345    ;
          using the `fingerprint`.                              ; aa           ;
          """)
  void readsTheImportSection(String sentence, String example, String keys) {
    Identity identity =
        infer(
            "Box",
            MadeUpSchema.importedBy(sentence, example),
            "shelf!* label!* size!* description* fingerprint>");

    assertThat(identity == null ? null : String.join(" ", names(identity.keys()))).isEqualTo(keys);
  }

  @Test
  void readsAResourceIdentityAndSeesThroughMarkup() {
    String listed =
        """
        ## Import

        ### Identity Schema

        #### Required

        * <span pulumi-lang-go="`shelf`">`shelf`</span> (String) The shelf.
        """;

    assertThat(names(infer("Box", listed, "shelf!* size!* region*").keys()))
        .containsExactly("shelf", "region");
  }

  @Test
  void anIdThatIsAPathEndsInTheName() {
    String text =
        MadeUpSchema.importedBy("using the `resource id`, e.g.", "/accounts/0000/boxes/box1");

    Identity identity = infer("Box", text, "name!* accountId!* enabled?*");

    assertThat(names(identity.keys())).containsExactly("name", "accountId");
    assertThat(identity.confident()).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          BoxLock   ; `resource id`               ; /accounts/0000/boxes/box1 ; boxId!* strong?*             ; boxId
          BoxLock   ; `resource id`               ; /accounts/0000/locks/0000 ; boxId!* strong?*             ;
          Lid       ; `id`                        ; shelf:lidName ; lidName!* shelf!* size!*     ; lidName shelf
          ShelfLink ; `shelf_id:box_id`           ; a:b ; shelfId!* boxId!* farRegion!* position* ; shelfId boxId farRegion
          Lid       ; `lid_name` and some code    ; a/x ; lidName!* lidType!* shelf!*    ; lidName shelf
          ShelfLink ; `shelf_id:box_id`           ; a:b ; shelfId!* boxId!* boxType!* position* ; shelfId boxId boxType
          """)
  void fillsInWhatAnIdLeavesUnsaid(
      String name, String id, String example, String inputs, String keys) {
    Identity identity =
        infer(name, MadeUpSchema.importedBy("using the " + id + ".", example), inputs);

    assertThat(identity == null ? null : String.join(" ", names(identity.keys()))).isEqualTo(keys);
  }

  @Test
  void anIdThatIsAFixedWordMeansThatThereIsOne() {
    String fixed = MadeUpSchema.importedBy("using \"mail_relay\", e.g.", "mail_relay");
    String sample = MadeUpSchema.importedBy("like this:", "mail_relay");

    assertThat(names(infer("MailRelay", fixed, "host!* accessId!*").keys())).isEmpty();
    assertThat(infer("MailRelay", sample, "host!* accessId!*")).isNull();
  }

  @Test
  void aRemarkAfterTheLastExampleIsNotAboutTheId() {
    String text = MadeUpSchema.importedBy("using the `shelf`.", "top") + "\nThe size is not read.";

    assertThat(names(infer("Box", text, "shelf!* size*").keys())).containsExactly("shelf");
  }

  @Test
  void aNameThatCannotBeEditedIsAWeakGuessBesideAnIdThatTheServerMakes() {
    String text = MadeUpSchema.importedBy("using the `id`.", "12345");

    assertThat(infer("Queue", text, "name!* durable?* retention").confident()).isFalse();
  }

  @Test
  void aListIsAnEndOfALinkOnlyIfItLacksOneOrTheListReplaces() {
    assertThat(names(infer("HubAttachment", "", "hubId!* netId!* laneIds[]!").sets())).isEmpty();
    assertThat(names(infer("HubAttachment", "", "hubId!* netId!* laneIds[]!*").sets())).hasSize(1);
    assertThat(names(infer("HubAttachment", "", "hubId!* laneIds[]!").sets())).hasSize(1);
  }

  @Test
  void theTextOfAPolicyIsNotItsName() {
    String text = MadeUpSchema.importedBy("using the `shelf`, e.g.", "top");

    Identity identity = infer("ShelfPolicy", text, "shelf!* policy!*");

    assertThat(names(identity.keys())).containsExactly("shelf");
    assertThat(identity.outcome()).isEqualTo(Outcome.LOSS);
  }

  @Test
  void aSectionThatRefusesImportsIsNoEvidence() {
    assertThat(infer("Box", "## Import\n\nThis cannot be imported by `shelf`.", "shelf!* size*"))
        .isNull();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          AppSecret       ; appId!* secretName!* value$*       ; appId secretName   ; LOSS      ; true
          AppVariable     ; appId!* key!* value*               ; appId key          ; DUPLICATE ; true
          TeamMembership  ; teamId!* userId!* role*            ; teamId userId      ; LOSS      ; true
          TeamMember      ; teamId!* username!* role!*         ; teamId username    ; LOSS      ; true
          ProjectGuest    ; project!* user!* role*             ; project user       ; LOSS      ; true
          UserBinding     ; userId!* role!* expiresAt*         ; userId role        ; LOSS      ; true
          ProjectSettings ; project!* mode*                    ; project            ; LOSS      ; true
          SourceConfig    ; uid* enabled?*                     ; uid                ; LOSS      ; true
          RoleAssignment  ; userId!* role!* expiresAt*         ; userId role        ; LOSS      ; true
          FolderGuest     ; folder!* username!* permission*    ; folder username    ; LOSS      ; true
          IamMember       ; member!* role!* condition{}*       ; member role condition; LOSS    ; true
          DiskAttachment  ; diskId!* hostId!* readOnly?*       ; diskId hostId      ; DUPLICATE ; true
          AppSettings     ; appId!* enabled?*                  ; appId              ; LOSS      ; true
          DnsRecord       ; zoneId!* name!* type!* ttl         ; zoneId name        ; DUPLICATE ; true
          FirewallRule    ; groupId!* port!* description*      ; groupId port       ; DUPLICATE ; true
          SshKey          ; key!* title!*                      ; key                ; DUPLICATE ; true
          User            ; username!* name~ admin?*           ; username           ; DUPLICATE ; true
          Queue           ; name!* region* durable?*           ; name region        ; DUPLICATE ; false
          Queue           ; name!* durable?* retention         ; name               ; DUPLICATE ; true
          Queue           ; name!* durable?* tags{} force?     ; name               ; DUPLICATE ; false
          Queue           ; name! durable?* retention          ; name               ; DUPLICATE ; false
          Certificate     ; certName!* pem*                    ; certName           ; DUPLICATE ; false
          Folder          ; path!* server!* quota              ; path               ; DUPLICATE ; false
          SystemPrivilege ; roleName!* privilege!*             ; roleName privilege ; LOSS      ; true
          GrantView       ; viewName!* roleName!* privilege!*  ; viewName roleName privilege ; LOSS ; true
          User            ; userid!* email!                    ; userid email       ; DUPLICATE ; true
          BalancerSettings; gatewayId!* range*                 ; gatewayId          ; LOSS      ; true
          HostFirewall    ; hostName!* rules[]*                ; hostName           ; DUPLICATE ; true
          HookHeader      ; hookId!* key!* value!*             ; hookId key         ; DUPLICATE ; true
          Sshkey          ; key!* description!*                ; key                ; DUPLICATE ; true
          Record          ; zoneName!* ownerName!* recordType!*; zoneName ownerName ; DUPLICATE ; true
          MailSettings    ; zoneId!* enabled?*                 ; zoneId             ; LOSS      ; true
          NetworkAclRule  ; aclId!* port!* description*        ; aclId port         ; DUPLICATE ; true
          """)
  void knowsTheKindsThatRecur(
      String name, String inputs, String keys, Outcome outcome, boolean confident) {
    Identity identity = infer(name, "", inputs);

    assertThat(String.join(" ", names(identity.keys()))).isEqualTo(keys);
    assertThat(identity.outcome()).isEqualTo(outcome);
    assertThat(identity.confident()).isEqualTo(confident);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          There is only a single banner per account.   ; region
          Only one can exist per region.               ; region
          Only one `acme.Banner` per site is allowed.  ; siteId region
          Only one default banner per site is allowed. ; siteId slot region
          Only one picture per site is allowed.        ; siteId slot region
          """)
  void readsThatThereIsOnlyOne(String sentence, String keys) {
    String text = sentence + "\n" + MadeUpSchema.importedBy("using `site_id:slot`.", "a:b");

    assertThat(String.join(" ", names(infer("Banner", text, "siteId!* slot!* region*").keys())))
        .isEqualTo(keys);
  }

  @Test
  void aRoleThatTheImportSectionSpeaksOfIsPartOfTheId() {
    String text = MadeUpSchema.importedBy("as `{{lake}}`, then the role and the member.", "x");

    assertThat(names(infer("LakeMember", text, "lake!* member!* role!* condition{}*").keys()))
        .containsExactly("lake", "member", "role", "condition");
  }

  @Test
  void aSecretThatTheServerMakesUpCanStandBesideItsSuccessor() {
    assertThat(infer("AppSecret", "", "appId!* lifetime*")).isNull();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      textBlock =
          """
          OrgSecret ; {'secretName':'A','value':'[secret]'} ; {'secretName':'A','value':'[secret]'} ; SAME
          OrgSecret ; {'secretName':'A','visibility':'all'} ; {'secretName':'A','visibility':'none'}; SAME
          OrgSecret ; {'secretName':'A'}                    ; {'secretName':'B'}                    ; DIFFERENT
          OrgSecret ; {'secretName':'A'}                    ; {'secretName':'?'}                    ; PERHAPS
          OrgSecret ; {'secretName':'[secret]'}             ; {'secretName':'[secret]'}             ; PERHAPS
          OrgSecret ; {'secretName':'A','appId':1}          ; {'secretName':'A','appId':'1'}        ; PERHAPS
          OrgSecret ; {'secretName':'A'}                    ; {'secretName':'A','appId':'1'}        ; DIFFERENT
          OrgSecret ; {'secretName':'A','appId':'1'}        ; {'secretName':'?','appId':'2'}        ; DIFFERENT
          Guest     ; {'username':'u','permission':'pull'}  ; {'username':'u','permission':'admin'} ; SAME
          Grant     ; {'role':'r','objects':['a']}          ; {'role':'r','objects':['a','b']}      ; SAME
          Grant     ; {'role':'r','objects':['a']}          ; {'role':'r','objects':[]}             ; SAME
          Grant     ; {'role':'r','objects':['a']}          ; {'role':'r','objects':['b']}          ; DIFFERENT
          Grant     ; {'role':'r','objects':['a']}          ; {'role':'r','objects':['?']}          ; PERHAPS
          Grant     ; {'role':'r','privileges':['read']}    ; {'role':'r','privileges':['write']}   ; SAME
          Queue     ; {'name':'q-1','__defaults':['name']}  ; {'name':'q-2','__defaults':['name']}  ; DIFFERENT
          """)
  void comparesValuesWithoutASchema(String name, String before, String after, Sameness match) {
    Identity identity =
        Inference.of("acme:index:" + name, List.of(json(before), json(after))).identity();

    assertThat(identity.compare(Spellings.NONE, json(before), json(after))).isEqualTo(match);
  }

  @Test
  void findsNoIdentityInContentAlone() {
    JsonNode inputs = json("{'events':['push'],'active':true,'description':'x'}");

    assertThat(Inference.of("acme:index:Webhook", List.of(inputs)).identity()).isNull();
  }

  @Test
  void anyDocumentationGivesInputsOrNothing() {
    String text = MadeUpSchema.importedBy("using the `name` of the shelf or `{{label}}`.", "<a>/b");
    Random random = new Random(7);
    for (int i = 0; i < 500; i++) {
      String damaged =
          Mutations.mutate(text, "`{}<>()/:|,.$#* \n\u00e9\u0130", random).repeat(1 + i % 40);

      Identity identity = infer(i % 2 == 0 ? "Box" : "V2", damaged, "shelf!* label!* _!* id*");

      assertThat(identity == null ? List.<String>of() : names(identity.keys()))
          .isSubsetOf("shelf", "label", "_", "id");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "true,  secretId~,               secretName",
    "true,  secretId~ acmeSecretId~, secretName secretId",
    "true,  secretId!,               secretName secretId",
    "false, secretId~,               secretName secretId"
  })
  void theIdThatTheDynamicBridgeRenamesIsNoKey(boolean dynamic, String ids, String keys) {
    MadeUpSchema schema = new MadeUpSchema().resource("Secret", "", "secretName!* value!*$ " + ids);

    assertThat(names(infer("Secret", dynamic ? schema.dynamic() : schema).keys()))
        .containsExactlyInAnyOrder(keys.split(" "));
  }

  private static Identity infer(String name, String description, String inputs) {
    return infer(name, new MadeUpSchema().resource(name, description, inputs));
  }

  private static Identity infer(String name, MadeUpSchema madeUp) {
    String text = madeUp.toString();
    PulumiSchema schema = new PulumiSchema(JsonDocument.parse(Content.of("schema.json", text)));
    return Models.of(schema).of(MadeUpSchema.token(name)).identity().value();
  }

  private static List<String> names(List<PropertyPath> paths) {
    return paths.stream().map(PropertyPath::topLevel).toList();
  }

  private static JsonNode json(String text) {
    return Acme.parse(text.replace('\'', '"').replace("?", UNKNOWN));
  }
}
