package dev.overbridge.enforce;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.overbridge.property.PathException;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import dev.overbridge.testing.Acme;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClashesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      a b      | {'a': 1, 'b': 'x'}     | {'a': 1, 'b': 'x'}     | YES   | YES
      a b      | {'a': 1, 'b': 'x'}     | {'a': 1, 'b': 'y'}     | NO    | NO
      a b      | {'a': 1}               | {'a': 1, 'b': ''}      | YES   | YES
      a b      | {}                     | {}                     | YES   | NO
      a        | {'a': [1, 2]}          | {'a': [2, 3]}          | NO    | YES
      a        | {'a': [1, 2]}          | {'a': [3, UNKNOWN]}    | MAYBE | MAYBE
      a        | {}                     | {'a': UNKNOWN}         | MAYBE | NO
      a b      | {'a': 1, 'b': 1}       | {'a': UNKNOWN, 'b': 2} | NO    | NO
      a        | {'a': 'x'}             | {'a': SECRET}          | YES   | YES
      a        | {'a': '[secret]'}      | {'a': '[secret]'}      | MAYBE | MAYBE
      made     | {'made': 'x'}          | {'made': 'x'}          | NO    | NO
      a[k=1].v | {'a': [{'k': 1, 'v': 1}, {'k': 2, 'v': 2}]} | {'a': [{'k': 1, 'v': 2}]} | NO | NO
      a[k=1].v | {'a': [{'k': 1, 'v': 1}]} | {'a': [{'k': UNKNOWN, 'v': 1}]} | MAYBE | MAYBE
      """)
  void judgesAnIdentityAndAnExclusiveEntry(
      String paths,
      String olds,
      String news,
      Clashes.Agreement identity,
      Clashes.Agreement exclusive)
      throws PathException {
    List<PropertyPath> group = new ArrayList<>();
    for (String path : paths.split(" ", -1)) {
      group.add(PropertyPath.parse(path));
    }
    Clashes clashes = new Clashes(json(olds), json(news), Set.of("made"));

    assertThat(List.of(clashes.onIdentity(group), clashes.onExclusive(group)))
        .containsExactly(identity, exclusive);
  }

  private static JsonNode json(String text) {
    return Acme.parse(
        text.replace('\'', '"')
            .replace("UNKNOWN", Values.UNKNOWN.toString())
            .replace("SECRET", Values.secret(TextNode.valueOf("x")).toString()));
  }
}
