package dev.overbridge.probe.settings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.files.Content;
import dev.overbridge.plugin.Value;
import dev.overbridge.terraform.CtyType;
import dev.overbridge.testing.Saved;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SavedSettingsTest {
  @ParameterizedTest
  @EnumSource(Saved.class)
  void readsValuesAsTheyAreWritten(Saved saved) {
    Content file = new Content("c.yaml", saved.bytes("owner: Zoë\naccount: 0123\n"));
    CtyType texts = new CtyType.MapOf(CtyType.Primitive.STRING);

    assertThat(new SettingsReader("c.yaml").value("The file", SettingsReader.root(file), texts))
        .isEqualTo(Value.of(Map.of("owner", Value.of("Zoë"), "account", Value.of("0123"))));
  }
}
