package dev.overbridge.enforce;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.overbridge.finding.Location;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import dev.overbridge.table.Condition;
import dev.overbridge.table.Directive;
import dev.overbridge.table.Origin;
import dev.overbridge.table.Row;
import dev.overbridge.table.RowKey;
import dev.overbridge.testing.Acme;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EraseGuardTest {
  private static final Row ROW =
      new Row(
          List.of(
              new Directive(
                  RowKey.IDENTITY,
                  List.of(PropertyPath.of("name"), PropertyPath.of("scope")),
                  Condition.ALWAYS,
                  new Origin("", "", Location.of("table"))),
              new Directive(
                  RowKey.COMPARE,
                  PropertyPath.of("scope"),
                  Condition.IGNORE_CASE,
                  new Origin("", "", Location.of("table")))));
  private static final JsonNode NAMED = json("{'name': 'a'}");

  private final EraseGuard guard = new EraseGuard();

  private static EraseGuard.Target target(String name, String account) {
    return new EraseGuard.Target("urn:pulumi:s::p::t:index:Thing::" + name, ROW, account);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      {'name': 'a', 'id': '1'}    | {}             | {'name': 'a', 'id': '2'}    | {}             | true
      {'name': 'a', 'id': '1'}    | {}             | {'name': 'b', 'id': '1'}    | {}             | false
      {'name': 'a', 'scope': ''}  | {}             | {'name': 'a'}               | {}             | true
      {'name': 'a', 'scope': 'x'} | {}             | {'name': 'a'}               | {}             | false
      {'scope': 'X'}              | {}             | {'scope': 'x'}              | {}             | true
      {'name': 'A'}               | {}             | {'name': 'a'}               | {}             | false
      {'name': 'a'}               | {}             | {'scope': 'a'}              | {}             | false
      {'name': 'a'}               | {'name': 'A'}  | {'name': 'a'}               | {'name': 'a'}  | true
      {'name': 'a-1'}             | {'name': 'a'}  | {'name': 'a-2'}             | {'name': 'a'}  | false
      {}                          | {'name': 'a'}  | {}                          | {'name': 'a'}  | true
      {'name': SECRET}            | {}             | {'name': 'a'}               | {}             | true
      {'name': UNKNOWN}           | {}             | {'name': UNKNOWN}           | {}             | false
      {}                          | {}             | {}                          | {}             | false
      {'name': 'a'}               | {}             | {'name': 'a'}               | null           | false
      """)
  void skipsADeleteOnlyOfAnObjectThatIsKnownToBeTheOneMade(
      String madeState, String madeInputs, String oldState, String oldInputs, boolean skips) {
    guard.made(target("new", "one"), json(madeState), json(madeInputs));

    assertThat(guard.skipsDelete(target("old", "one"), json(oldState), json(oldInputs)))
        .isEqualTo(skips);
    assertThat(guard.skipsDelete(target("old", "other"), json(oldState), json(oldInputs)))
        .isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "check same, true",
    "same, false",
    "same check, false",
    "check replace, false",
    "check same check, false",
    "check same check same, false",
    "check same moved, false"
  })
  void aResourceIsKeptOnlyIfTheProgramHasItAndItStays(String calls, boolean skips) {
    EraseGuard.Target it = target("it", "one");
    for (String call : calls.split(" ", -1)) {
      List<String> replaces = call.equals("replace") ? List.of("value") : List.of();
      switch (call) {
        case "check" -> guard.checked(it);
        case "moved" -> guard.made(it, json("{'name': 'b'}"), json("{}"));
        default ->
            guard.diffed(
                it,
                new DiffRequest(NAMED, NAMED, NAMED, List.of()),
                DiffAnswer.of(replaces, replaces, Map.of()));
      }
    }

    assertThat(guard.skipsDelete(it, NAMED, NAMED)).isEqualTo(skips);
  }

  private static JsonNode json(String text) {
    return Acme.parse(
        text.replace('\'', '"')
            .replace("UNKNOWN", Values.UNKNOWN.toString())
            .replace("SECRET", Values.secret(TextNode.valueOf("a")).toString()));
  }
}
