package dev.overbridge.probe.settings;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.overbridge.files.Content;
import dev.overbridge.plugin.ProviderSetup;
import dev.overbridge.plugin.Value;
import dev.overbridge.terraform.CtyType;
import dev.overbridge.terraform.ProviderSchema;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.ScalarNode;

/**
 * What a provider needs that its schema does not tell, from recipes.yaml beside this class.
 *
 * @param name the prefix of the provider's resources
 */
record Recipe(
    String name, Value settings, Map<String, String> environment, Map<String, String> answers) {
  private static final String FILE = "recipes.yaml";
  private static final String EVERY_PROVIDER = "*";
  private static final Pattern TOKEN = Pattern.compile("JWT\\((.*?)\\)");

  static Recipe of(ProviderSchema schema) {
    String name = schema.resources().keySet().stream().findFirst().orElse("").split("_", 2)[0];
    SettingsReader reader = new SettingsReader(FILE);
    Map<String, Node> recipes = reader.members(FILE, SettingsReader.root(content()));
    Map<String, CtyType> types = schema.provider().type().attributes();
    Value settings = Value.of(Map.of());
    Map<String, String> environment = new LinkedHashMap<>();
    Map<String, String> answers = new LinkedHashMap<>();
    for (String key : List.of(name, EVERY_PROVIDER)) {
      Map<String, Node> recipe = section(reader, recipes, key);
      for (Map.Entry<String, Node> setting : section(reader, recipe, "settings").entrySet()) {
        // Another release of the provider may lack a setting.
        CtyType type = types.get(setting.getKey());
        if (type != null) {
          settings =
              settings.with(
                  setting.getKey(), reader.value(setting.getKey(), setting.getValue(), type));
        }
      }
      section(reader, recipe, "environment").forEach((k, v) -> environment.putIfAbsent(k, text(v)));
      section(reader, recipe, "answers").forEach((k, v) -> answers.putIfAbsent(k, text(v)));
    }
    return new Recipe(name, settings, environment, answers);
  }

  ProviderSetup with(Value allSettings, List<String> secrets) {
    return new ProviderSetup(allSettings, environment, answers, secrets);
  }

  private static Map<String, Node> section(
      SettingsReader reader, Map<String, Node> in, String key) {
    Node node = in.get(key);
    return node == null ? Map.of() : reader.members(key, node);
  }

  private static String text(Node node) {
    return TOKEN
        .matcher(((ScalarNode) node).getValue())
        .replaceAll(
            claims ->
                encode("{\"alg\":\"none\"}")
                    + "."
                    + encode(claims.group(1))
                    + "."
                    + encode("probe"));
  }

  private static String encode(String text) {
    return Base64.getUrlEncoder().withoutPadding().encodeToString(text.getBytes(UTF_8));
  }

  private static Content content() {
    try (InputStream in = Objects.requireNonNull(Recipe.class.getResourceAsStream(FILE))) {
      return Content.read(FILE, in);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
