package dev.overbridge.plan.resource;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.files.Content;
import dev.overbridge.json.JsonDocument;
import dev.overbridge.property.Values;
import org.junit.jupiter.api.Test;

class RawStateTest {
  private static JsonNode json(String text) {
    return JsonDocument.parse(Content.of("test", text.replace('\'', '"'))).root().tree();
  }

  @Test
  void eachKindOfDeltaIsUndone() {
    JsonNode outputs =
        json(
            """
            {'oldName': 'a', 'hosts': ['h'], 'fileHash': 'x', 'big': '9007199254740993',
             'tags': {'keepCase': 'v'}, 'disk': {'sizeGb': 1}, 'rules': [{'fromPort': 1}]}""");
    JsonNode delta =
        json(
            """
            {'obj': {'ignored': ['fileHash'], 'renamed': {'hosts': 'host'}, 'ps': {
              'hosts': {'arr': {}}, 'big': {'num': {}}, 'tags': {'map': {}},
              'disk': {'plu': {'i': {'obj': {}}}}, 'noDisk': {'plu': {'i': {}}},
              'rules': {'arr': {'el': {'0': {'obj': {}}}}}}}}""");

    assertThat(json(RawState.recover(outputs, delta).toString()))
        .isEqualTo(
            json(
                """
                {'old_name': 'a', 'host': ['h'], 'big': 9007199254740993, 'tags': {'keepCase': 'v'},
                 'disk': [{'size_gb': 1}], 'no_disk': [], 'rules': [{'from_port': 1}]}"""));
  }

  @Test
  void aReplacedValueIsReadFromItsSecret() {
    JsonNode delta = Values.secret(json("{'replace': {'raw': {'value': 1, 'type': 'number'}}}"));

    assertThat(RawState.recover(json("1"), delta))
        .isEqualTo(json("{'value': 1, 'type': 'number'}"));
  }
}
