package dev.overbridge.identity;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.overbridge.property.PathException;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import dev.overbridge.testing.Acme;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SamenessTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      a b      | {'a': 1, 'b': 'x'}     | {'a': 1, 'b': 'x'}     | SAME      | SAME
      a b      | {'a': 1, 'b': 'x'}     | {'a': 1, 'b': 'y'}     | DIFFERENT | DIFFERENT
      a b      | {'a': 1}               | {'a': 1, 'b': ''}      | SAME      | DIFFERENT
      a b      | {}                     | {}                     | PERHAPS   | DIFFERENT
      a        | {'a': 1}               | {'a': '1'}             | PERHAPS   | PERHAPS
      a        | {'a': [1, 2]}          | {'a': [2, 1]}          | PERHAPS   | SAME
      a        | {'a': [1, 2]}          | {'a': [2, 3]}          | DIFFERENT | SAME
      a        | {'a': [1, 2]}          | {'a': [3, UNKNOWN]}    | PERHAPS   | PERHAPS
      a        | {}                     | {'a': UNKNOWN}         | PERHAPS   | DIFFERENT
      a b      | {'a': 1, 'b': 1}       | {'a': UNKNOWN, 'b': 2} | DIFFERENT | DIFFERENT
      a        | {'a': 'x'}             | {'a': SECRET}          | SAME      | SAME
      a        | {'a': '[secret]'}      | {'a': '[secret]'}      | PERHAPS   | PERHAPS
      a.*      | {'a': {'x': 1}}        | {'a': {'y': 1}}        | PERHAPS   | SAME
      a[k=1].v | {'a': [{'k': 1, 'v': 1}, {'k': 2, 'v': 2}]} | {'a': [{'k': 1, 'v': 2}]} | DIFFERENT | DIFFERENT
      a[k=1].v | {'a': [{'k': 1, 'v': 1}]} | {'a': [{'k': UNKNOWN, 'v': 1}]} | PERHAPS | PERHAPS
      """)
  void judgesAnIdentityAndAnExclusiveEntry(
      String paths, String olds, String news, Sameness identity, Sameness exclusive)
      throws PathException {
    List<PropertyPath> group = new ArrayList<>();
    for (String path : paths.split(" ", -1)) {
      group.add(PropertyPath.parse(path));
    }
    ObjectName before = ObjectName.of(group, Spellings.NONE, json(olds));
    ObjectName after = ObjectName.of(group, Spellings.NONE, json(news));

    assertThat(List.of(before.compare(after), after.compare(before))).containsOnly(identity);
    assertThat(before.exactKey() != null && before.exactKey().equals(after.exactKey()))
        .isEqualTo(identity == Sameness.SAME);
    assertThat(Claim.declared(group).compare(Spellings.NONE, json(olds), json(news)))
        .isEqualTo(exclusive);
  }

  private static JsonNode json(String text) {
    return Acme.parse(
        text.replace('\'', '"')
            .replace("UNKNOWN", Values.UNKNOWN.toString())
            .replace("SECRET", Values.secret(TextNode.valueOf("x")).toString()));
  }
}
