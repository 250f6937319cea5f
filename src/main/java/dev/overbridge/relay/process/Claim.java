package dev.overbridge.relay.process;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * What plugin.sh says of the plugin that it has started.
 *
 * @param port where the plugin itself listens
 * @param directory the plugin's, which is in the project
 * @param search the variables by which the engine looks for plugins
 */
record Claim(
    boolean isLanguage,
    String name,
    Path binary,
    int port,
    long pid,
    long enginePid,
    String engine,
    Path directory,
    String environment,
    Map<String, String> search) {

  static Claim parse(byte[] bytes) {
    List<String> fields = Processes.fields(bytes);
    return new Claim(
        fields.get(0).equals(StandIns.LANGUAGE),
        fields.get(1),
        Path.of(fields.get(2)),
        Integer.parseInt(fields.get(3)),
        Long.parseLong(fields.get(4)),
        Long.parseLong(fields.get(5)),
        fields.get(6),
        Path.of(fields.get(7)),
        fields.get(8),
        Map.of(
            Surroundings.PATH, fields.get(9),
            ShadowHome.HOME, fields.get(10),
            Surroundings.DOWNLOADS, fields.get(11),
            Surroundings.PROVIDERS, fields.get(12),
            Surroundings.LANGUAGES, fields.get(13),
            Surroundings.IGNORES_PATH, fields.get(14)));
  }
}
