package dev.overbridge.relay;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.protobuf.ByteString;
import dev.overbridge.enforce.DiffAnswer;
import dev.overbridge.enforce.DiffRequest;
import dev.overbridge.enforce.PropertyDiff;
import dev.overbridge.files.Content;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.property.Values;
import dev.overbridge.relay.rpc.Messages;
import dev.overbridge.relay.wire.PulumiWire.DiffCall;
import dev.overbridge.relay.wire.PulumiWire.DiffReply;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DiffCodecTest {
  /** Field 99, with the text "later". */
  private static final ByteString UNKNOWN_FIELD = ByteString.fromHex("9a06056c61746572");

  static JsonNode json(String text) {
    return JsonDocument.parse(Content.of("test", text.replace('\'', '"'))).root().tree();
  }

  @Test
  void valuesComeBackAsTheyWere() {
    String text = "{'a':[1,-2,4294967296,true,null,'','ü'],'b':{'c':{}},'d':[],'e':0.5,'f':0}";

    assertThat(Messages.values(Messages.struct(json(text))).toString())
        .isEqualTo(json(text).toString());
  }

  @Test
  void valuesMayBeDeeperThanProtobufsDefault() {
    JsonNode deep = Values.object();
    for (int i = 0; i < 150; i++) {
      deep = Values.object().set("and", deep);
    }

    assertThat(Messages.values(Messages.struct(deep))).isEqualTo(deep);
  }

  @Test
  void anAmendedCallKeepsWhatItDoesNotKnow() {
    ByteString state = Messages.struct(json("{'a': 1}"));
    DiffCall known = DiffCall.newBuilder().setUrn("u").setState(state).setNews(state).build();
    DiffCall call = Messages.parse(DiffCall.parser(), known.toByteString().concat(UNKNOWN_FIELD));
    DiffRequest own = DiffCodec.read(call);
    DiffRequest asked =
        new DiffRequest(own.oldInputs(), own.state(), json("{'a': 2}"), List.of("b"));

    DiffCall amended = DiffCodec.write(call, own, asked);

    assertThat(DiffCodec.write(call, own, own).toByteString()).isEqualTo(call.toByteString());
    assertThat(amended.toByteString().endsWith(UNKNOWN_FIELD)).isTrue();
    assertThat(amended.hasOldInputs()).isFalse();
    assertThat(DiffCodec.read(amended)).isEqualTo(asked);
  }

  @Test
  void anEncodedReplyGetsWhatADecodedOneWould() {
    for (boolean providerDeletesFirst : new boolean[] {false, true}) {
      DiffReply.Builder known = DiffReply.newBuilder().addDiffs("a");
      DiffReply reply = known.setDeleteBeforeReplace(providerDeletesFirst).build();
      for (List<String> replaces : List.of(List.<String>of(), List.of("a"))) {
        for (boolean deletesFirst : new boolean[] {false, true}) {
          DiffAnswer answer =
              new DiffAnswer(false, List.of("a"), replaces, List.of(), Map.of(), deletesFirst);

          byte[] written = DiffCodec.write(reply.toByteArray(), DiffCodec.read(reply), answer);

          assertThat(DiffCodec.read(Messages.parse(DiffReply.parser(), written))).isEqualTo(answer);
        }
      }
    }
  }

  @Test
  void anAmendedReplyKeepsWhatItDoesNotKnow() {
    DiffReply known =
        DiffReply.newBuilder().setChanges(DiffReply.Changes.SOME).addDiffs("a").build();
    DiffReply reply =
        Messages.parse(DiffReply.parser(), known.toByteString().concat(UNKNOWN_FIELD));
    Map<String, PropertyDiff> detail =
        Map.of("a.b", PropertyDiff.named("update-replace"), "a.c", PropertyDiff.named("delete"));
    DiffAnswer answer = new DiffAnswer(true, List.of("a"), List.of("a"), List.of(), detail, true);

    DiffReply amended = DiffCodec.write(reply, answer);

    assertThat(DiffCodec.write(reply, DiffCodec.read(reply))).isEqualTo(reply);
    assertThat(amended.toByteString().endsWith(UNKNOWN_FIELD)).isTrue();
    assertThat(amended.getHasDetailedDiff()).isTrue();
    assertThat(amended.getDetailedDiffOrThrow("a.b").getKind()).isEqualTo(5);
    assertThat(amended.getDetailedDiffOrThrow("a.c").getKind()).isEqualTo(2);
    assertThat(DiffCodec.read(amended)).isEqualTo(answer);
  }
}
