package dev.overbridge.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A scratch copy of the demo provider's repository, with its schema, before {@code init}. */
public record DemoRepository(Path root) {
  public static final String COMMAND = "provider/cmd/pulumi-resource-demo";
  public static final String MAIN = COMMAND + "/main.go";
  public static final String SCHEMA = COMMAND + "/schema.json";
  public static final String GO_FILE = COMMAND + "/overrides_gen.go";
  public static final String TABLE = "provider/overrides.yaml";

  public static DemoRepository copyTo(Path root) throws IOException {
    Path demo = Path.of("src/it/demo");
    for (Path file : filesUnder(demo)) {
      // A build in the checkout leaves hidden folders and bin behind.
      if (!demo.relativize(file).toString().matches("(\\.\\w+|bin)/.*")) {
        Path copy = root.resolve(demo.relativize(file));
        Files.createDirectories(copy.getParent());
        Files.copy(file, copy);
      }
    }
    DemoRepository repository = new DemoRepository(root);
    repository.write(SCHEMA, Files.readString(Path.of("schemas/demo.schema.json")));
    // Real providers commit their schema.
    repository.replace(".gitignore", "/" + SCHEMA + "\n", "");
    return repository;
  }

  public Cli run(Object... args) {
    return Cli.runIn(root, args);
  }

  public Path path(String file) {
    return root.resolve(file);
  }

  public String read(String file) throws IOException {
    return Files.readString(path(file));
  }

  public void write(String file, String text) throws IOException {
    Files.createDirectories(path(file).getParent());
    Files.writeString(path(file), text);
  }

  public void append(String file, String text) throws IOException {
    write(file, read(file) + text);
  }

  public void replace(String file, String old, String replacement) throws IOException {
    assertThat(read(file)).contains(old);
    write(file, read(file).replace(old, replacement));
  }

  /** Returns each file's content and time, to show that nothing was touched. */
  public SortedMap<Path, String> snapshot() throws IOException {
    SortedMap<Path, String> all = new TreeMap<>();
    for (Path file : filesUnder(root)) {
      all.put(file, Files.getLastModifiedTime(file) + " " + Files.readString(file).hashCode());
    }
    return all;
  }

  private static List<Path> filesUnder(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(Files::isRegularFile).toList();
    }
  }
}
