package dev.overbridge.inference;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.identity.Claim;
import dev.overbridge.identity.Identity;
import dev.overbridge.property.PropertyPath;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Hands each question about one resource type to the rules that answer it. */
final class WordInference implements Inference {
  private final ResourceOutline subject;
  private final Supplier<List<Field>> fields;

  WordInference(ResourceOutline subject, Supplier<List<Field>> fields) {
    this.subject = subject;
    this.fields = fields;
  }

  @Override
  public @Nullable Identity identity() {
    return Clues.of(subject);
  }

  @Override
  public List<Claim> claims() {
    return ClaimClues.claims(subject, fields.get());
  }

  @Override
  public Contents contents() {
    return ContentClues.read(subject);
  }

  @Override
  public boolean isTie() {
    return CompleteIdentity.isTie(subject);
  }

  @Override
  public @Nullable List<PropertyPath> completeIdentity(Identity identity, boolean declared) {
    return CompleteIdentity.of(subject, identity, declared);
  }

  @Override
  public @Nullable List<PropertyPath> completeIdentity(String id, JsonNode inputs) {
    return CompleteIdentity.ofId(subject, id, inputs);
  }
}
