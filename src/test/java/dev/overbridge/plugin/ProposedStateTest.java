package dev.overbridge.plugin;

import static dev.overbridge.terraform.Attribute.Flag.COMPUTED;
import static dev.overbridge.terraform.Attribute.Flag.OPTIONAL;
import static dev.overbridge.terraform.CtyType.Primitive.STRING;
import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.terraform.Attribute;
import dev.overbridge.terraform.Block;
import dev.overbridge.terraform.NestedBlock;
import dev.overbridge.terraform.Nesting;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ProposedStateTest {
  private static final Block ITEM =
      new Block(
          Map.of(
              "name", Attribute.of(STRING, OPTIONAL),
              "zone", Attribute.of(STRING, OPTIONAL, COMPUTED)),
          Map.of());

  private static Value item(String name, String zone) {
    return Value.of(
        Map.of(
            "name", name == null ? Value.NULL : Value.of(name),
            "zone", zone == null ? Value.NULL : Value.of(zone)));
  }

  private static Value merge(Nesting nesting, Value prior, Value config) {
    Block block = new Block(Map.of(), Map.of("items", new NestedBlock(nesting, ITEM, 0, 0)));
    return ProposedState.of(
            block, Value.NULL.with("items", prior), Value.NULL.with("items", config))
        .get("items");
  }

  @Test
  void keepsOnlyWhatIsComputedAndUnset() {
    assertThat(ProposedState.of(ITEM, item("a", "1"), item(null, null))).isEqualTo(item(null, "1"));
    assertThat(ProposedState.of(ITEM, item("a", "1"), item("b", "2"))).isEqualTo(item("b", "2"));
    assertThat(ProposedState.of(ITEM, Value.NULL, item("b", null))).isEqualTo(item("b", null));
  }

  @Test
  void pairsListElementsByPosition() {
    assertThat(
            merge(
                Nesting.LIST,
                Value.list(item("a", "1")),
                Value.list(item("b", null), item("a", null))))
        .isEqualTo(Value.list(item("b", "1"), item("a", null)));
  }

  @Test
  void pairsSetElementsByWhatIsConfigured() {
    assertThat(
            merge(
                Nesting.SET,
                Value.set(item("a", "1"), item("b", "2")),
                Value.set(item("c", null), item("a", null))))
        .isEqualTo(Value.set(item("c", null), item("a", "1")));
  }

  @Test
  void pairsMapElementsByKey() {
    assertThat(
            merge(
                Nesting.MAP,
                Value.of(Map.of("x", item("a", "1"), "y", item("b", "2"))),
                Value.of(Map.of("y", item("c", null)))))
        .isEqualTo(Value.of(Map.of("y", item("c", "2"))));
  }

  @Test
  void dropsAComputedObjectThatOnlyAConfigurationCanHaveMade() {
    NestedBlock single = new NestedBlock(Nesting.SINGLE, ITEM, 0, 0);
    Block block =
        new Block(Map.of("item", Attribute.of(single, Set.of(OPTIONAL, COMPUTED), "")), Map.of());
    Value unset = Value.NULL.with("item", Value.NULL);
    Value computed = unset.with("item", item(null, "1"));

    assertThat(ProposedState.of(block, computed, unset)).isEqualTo(computed);
    assertThat(ProposedState.of(block, unset.with("item", item("a", "1")), unset)).isEqualTo(unset);
  }
}
