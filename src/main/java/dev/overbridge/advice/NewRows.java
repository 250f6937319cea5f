package dev.overbridge.advice;

import dev.overbridge.behaviour.Behaviour;
import java.util.List;
import java.util.stream.Stream;

/**
 * Chooses what {@code audit --write} adds to a table. Nothing that it switches on changes a step of
 * a deployment.
 */
public final class NewRows {
  private NewRows() {}

  public static List<NewRow> of(List<SuggestedRow> suggested) {
    return suggested.stream().flatMap(row -> Stream.ofNullable(row.toWrite())).toList();
  }

  public static List<NewRow> forProvider(Behaviour provider, List<SuggestedRow> suggested) {
    return of(suggested);
  }
}
