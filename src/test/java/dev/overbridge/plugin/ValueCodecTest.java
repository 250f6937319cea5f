package dev.overbridge.plugin;

import static dev.overbridge.terraform.CtyType.Primitive.DYNAMIC;
import static dev.overbridge.terraform.CtyType.Primitive.NUMBER;
import static dev.overbridge.terraform.CtyType.Primitive.STRING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.overbridge.terraform.Attribute;
import dev.overbridge.terraform.Block;
import dev.overbridge.terraform.CtyType;
import dev.overbridge.terraform.NestedBlock;
import dev.overbridge.terraform.Nesting;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ValueCodecTest {
  /** A map of one entry, whose key is "a". */
  private static final String A = "81a161";

  private static Block holding(CtyType type) {
    return new Block(Map.of("a", Attribute.of(type, Attribute.Flag.OPTIONAL)), Map.of());
  }

  private static String hex(Block block, Value value) {
    return HexFormat.of().formatHex(ValueWriter.write(block, Value.NULL.with("a", value)));
  }

  private static Value read(CtyType type, String hex) throws IOException {
    return ValueReader.read(holding(type), HexFormat.of().parseHex(hex)).get("a");
  }

  @Test
  void writesTerraformsBytes() {
    assertThat(hex(holding(STRING), Value.NULL)).isEqualTo(A + "c0");
    assertThat(hex(holding(STRING), Value.UNKNOWN)).isEqualTo(A + "d40000");
    assertThat(hex(holding(NUMBER), Value.of(100))).isEqualTo(A + "64");
    assertThat(hex(holding(NUMBER), new Value.Decimal(new BigDecimal("0.10"))))
        .isEqualTo(A + "a3302e31");
    assertThat(hex(holding(DYNAMIC), Value.of(true))).isEqualTo(A + "92c40622626f6f6c22c3");
  }

  @Test
  void writesAnAbsentBlockAsTerraformDoes() {
    Map<Nesting, String> expected =
        Map.of(
            Nesting.SINGLE, "c0",
            Nesting.GROUP, A + "c0",
            Nesting.LIST, "90",
            Nesting.SET, "90",
            Nesting.MAP, "80");

    expected.forEach(
        (nesting, bytes) -> {
          NestedBlock nested = new NestedBlock(nesting, holding(STRING), 0, 0);
          assertThat(hex(new Block(Map.of(), Map.of("a", nested)), Value.NULL))
              .isEqualTo(A + bytes);
        });
  }

  @Test
  void readsEveryFormOfANumberAndOfAnUnknown() throws IOException {
    assertThat(read(NUMBER, A + "cb4000000000000000")).isEqualTo(Value.of(2));
    assertThat(read(NUMBER, A + "a3322e30")).isEqualTo(Value.of(2));
    assertThat(read(NUMBER, A + "cfffffffffffffffff"))
        .isEqualTo(new Value.Decimal(new BigDecimal("18446744073709551615")));
    assertThat(read(STRING, A + "c7030c8101c2")).as("a refined unknown").isEqualTo(Value.UNKNOWN);
  }

  @Test
  void readsBackWhatItWrote() throws IOException {
    CtyType type =
        new CtyType.TupleOf(List.of(new CtyType.SetOf(new CtyType.MapOf(STRING)), NUMBER, DYNAMIC));
    Value value =
        Value.list(
            Value.set(Value.of(Map.of("é", Value.of("😀"))), Value.UNKNOWN, Value.UNKNOWN),
            new Value.Decimal(new BigDecimal("-1e40")),
            Value.of(Map.of("mixed", Value.list(Value.of(1), Value.of("x"), Value.NULL))));

    assertThat(read(type, hex(holding(type), value))).isEqualTo(value);
  }

  @ParameterizedTest
  @ValueSource(strings = {A, A + "c3", "81a162c0", "c1", A + "a178"})
  void rejectsBytesThatDoNotFitTheSchema(String hex) {
    assertThatThrownBy(() -> read(NUMBER, hex)).isInstanceOf(IOException.class);
  }

  @Test
  void setsAreEqualInAnyOrder() {
    Value one = Value.of(1);
    Value two = Value.of(2);

    assertThat(Value.set(one, two)).isEqualTo(Value.set(two, one));
    assertThat(Value.set(one, two)).hasSameHashCodeAs(Value.set(two, one));
    assertThat(Value.set(one, one)).isNotEqualTo(Value.set(one, two));
    assertThat(Value.list(one, two)).isNotEqualTo(Value.list(two, one));
  }
}
