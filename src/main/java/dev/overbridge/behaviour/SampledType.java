package dev.overbridge.behaviour;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.identity.Claim;
import dev.overbridge.identity.Identity;
import dev.overbridge.inference.Contents;
import dev.overbridge.inference.Inference;
import dev.overbridge.property.PropertyPath;
import dev.overbridge.property.Values;
import dev.overbridge.table.BuiltInRow;
import dev.overbridge.table.BuiltInTable;
import dev.overbridge.table.BuiltInTables;
import dev.overbridge.table.Row;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A resource type with no schema, known by its token, its row and some of its values. */
public final class SampledType implements ObjectFacts {
  private final String token;
  private final Row row;
  private final List<JsonNode> samples;
  private final BuiltInRow builtIn;
  private @Nullable Inference inference;

  /** Takes the token's package for the provider that it names. */
  public SampledType(String token, Row row, List<JsonNode> samples) {
    this(token, row, samples, BuiltInTables.ofType(token));
  }

  public SampledType(String token, Row row, List<JsonNode> samples, BuiltInTable table) {
    this.builtIn = table.rowOf(token, samples);
    this.token = token;
    this.row = row;
    this.samples = samples;
  }

  @Override
  public String token() {
    return token;
  }

  @Override
  public String rowName() {
    return token;
  }

  @Override
  public Row row() {
    return row;
  }

  @Override
  public BuiltInRow builtIn() {
    return builtIn;
  }

  @Override
  public boolean isInItsRepository() {
    return false;
  }

  @Override
  public boolean readerHasTable() {
    return false;
  }

  @Override
  public Answer<@Nullable Identity> identity() {
    Identity declared = RowEvidence.identityOf(this);
    if (declared != null) {
      return Answer.ofNullable(declared, Basis.ROW);
    }
    Identity known = BuiltInEvidence.identityOf(builtIn);
    return known == null
        ? Answer.ofNullable(inference().identity(), Basis.INFERENCE)
        : Answer.ofNullable(known, Basis.BUILT_IN);
  }

  @Override
  public Answer<List<Claim>> exclusive() {
    if (!row.exclusive().isEmpty()) {
      return new Answer<>(row.exclusive().stream().map(Claim::declared).toList(), Basis.ROW);
    }
    List<Claim> known = BuiltInEvidence.claimsOf(builtIn);
    return known == null
        ? new Answer<>(inference().claims(), Basis.INFERENCE)
        : new Answer<>(known, Basis.BUILT_IN);
  }

  @Override
  public Answer<Contents> contents() {
    Boolean holdsData = row.holdsData();
    if (holdsData != null) {
      return new Answer<>(Contents.declared(holdsData), Basis.ROW);
    }
    Contents known = BuiltInEvidence.contentsOf(builtIn);
    return known == null
        ? new Answer<>(inference().contents(), Basis.INFERENCE)
        : new Answer<>(known, Basis.BUILT_IN);
  }

  @Override
  public Inference inference() {
    if (inference == null) {
      inference = Inference.of(token, samples);
    }
    return inference;
  }

  @Override
  public @Nullable List<PropertyPath> completeIdentity() {
    return builtIn.row().identity();
  }

  @Override
  public boolean alwaysSets(String input) {
    return samples.stream().noneMatch(sample -> Values.isEmpty(sample.path(input)));
  }
}
