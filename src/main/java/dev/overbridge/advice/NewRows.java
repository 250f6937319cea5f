package dev.overbridge.advice;

import dev.overbridge.behaviour.Behaviour;
import dev.overbridge.behaviour.ResourceBehaviour;
import dev.overbridge.table.BuiltInRow;
import dev.overbridge.table.RowKey;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Chooses what {@code audit --write} adds to a table. Nothing that it switches on changes a step of
 * a deployment.
 */
public final class NewRows {
  private NewRows() {}

  public static List<NewRow> of(List<SuggestedRow> suggested) {
    return suggested.stream().map(SuggestedRow::toWrite).filter(Objects::nonNull).toList();
  }

  /**
   * Returns the rows of a provider's built-in table that its own lacks, and then the suggested
   * ones.
   */
  public static List<NewRow> forProvider(Behaviour provider, List<SuggestedRow> suggested) {
    List<NewRow> rows = new ArrayList<>();
    List<NewRow> commentedOut = new ArrayList<>();
    Set<String> identified = new HashSet<>();
    for (String token : provider.schema().resources().keySet()) {
      ResourceBehaviour type = provider.of(token);
      // A row holds for a resource's earlier tokens too.
      if (!provider.names().currentOf(token).equals(token)) {
        continue;
      }
      BuiltInRow builtIn = type.builtIn();
      Map<String, Object> facts = builtIn.keysFor(type.row(), true);
      Map<String, Object> others = builtIn.keysFor(type.row(), false);
      if (!facts.isEmpty()) {
        rows.add(NewRow.of(type, builtIn.reason(), facts));
      }
      if (!others.isEmpty()) {
        commentedOut.add(
            new NewRow(token, List.of(builtIn.name()), builtIn.reason(), others, true));
      }
      if (facts.containsKey(RowKey.IDENTITY.key())) {
        identified.add(token);
      }
    }
    of(suggested).stream().filter(row -> !identified.contains(row.token())).forEach(rows::add);
    rows.addAll(commentedOut);
    return rows;
  }
}
