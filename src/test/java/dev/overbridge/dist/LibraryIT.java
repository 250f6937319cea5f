package dev.overbridge.dist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.overbridge.testing.Docs;
import dev.overbridge.testing.RealProviders;
import dev.overbridge.testing.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A Maven project of its own, made from the examples in docs/library.md. */
class LibraryIT {
  private static final String PAGE = "docs/library.md";
  private static final String POM =
      """
      <project>
        <modelVersion>4.0.0</modelVersion>
        <groupId>example</groupId><artifactId>example</artifactId><version>1</version>
        <dependencies>%s</dependencies>
      </project>
      """;

  @TempDir Path folder;

  @BeforeAll
  static void installTheLibrary() {
    new Shell(Path.of(""))
        .ok(
            "mvn -B -q org.apache.maven.plugins:maven-install-plugin:3.2.0:install-file"
                + " -Dfile=\"$(ls target/overbridge-*[0-9].jar)\" -DpomFile=pom.xml");
  }

  private Shell project(String dependencies, String source) throws IOException {
    Files.writeString(folder.resolve("pom.xml"), POM.formatted(dependencies));
    Files.writeString(folder.resolve("Example.java"), source);
    Shell shell = new Shell(folder);
    shell.ok(
        "mvn -B -q org.apache.maven.plugins:maven-dependency-plugin:3.11.0:build-classpath"
            + " -Dmdep.outputFile=classpath");
    return shell;
  }

  @Test
  void theExampleRunsWithoutPicocliOrGrpc() throws IOException {
    Shell shell = project(Docs.blocks(PAGE, "xml").get(0), Docs.blocks(PAGE, "java").get(0));
    shell.ok("cp \"$PROJECT\"/schemas/demo.schema.json schema.json");
    shell.ok("cp \"$PROJECT\"/overrides/demo.yaml overrides.yaml");

    assertThat(shell.ok("java -cp \"$(cat classpath)\" Example.java"))
        .contains("Wrote patched.json", "bump: MAJOR");
    assertThat(folder.resolve("overrides_gen.go")).content().contains("func WithOverrides");
    assertThat(folder.resolve("classpath"))
        .content()
        .contains("jackson-databind")
        .doesNotContain("picocli", "grpc", "protobuf", "msgpack");
  }

  @Test
  void theExampleOfATableKeepsItsCommentsAndGainsRows() throws IOException {
    Shell shell = project(Docs.blocks(PAGE, "xml").get(0), Docs.blocks(PAGE, "java").get(1));
    shell.ok("cp \"$PROJECT\"/schemas/demo.schema.json schema.json");
    Files.writeString(folder.resolve("overrides.yaml"), "# Ours.\nversion: 1\n");

    assertThat(shell.ok("java -cp \"$(cat classpath)\" Example.java"))
        .contains("secret:Secret [secretName]");
    assertThat(folder.resolve("overrides.yaml"))
        .content()
        .startsWith("# Ours.")
        .contains("compare: {domain: [ignoreCase]}");
  }

  @Test
  void probingSaysWhatItLacksAndWorksWithIt() throws IOException {
    List<String> dependencies = Docs.blocks(PAGE, "xml");
    String source =
        """
        class Example {
          public static void main(String[] args) {
            var probe = dev.overbridge.Overbridge.probe(java.nio.file.Path.of(args[0]));
            System.out.print(probe.run().render(dev.overbridge.finding.Format.JSON));
          }
        }
        """;
    String run =
        "java -cp \"$(cat classpath)\" Example.java " + RealProviders.offline("random", folder);

    assertThat(project(dependencies.get(0), source).run(run).err())
        .contains("needs optional dependencies", "grpc-netty-shaded");
    assertThat(project(dependencies.get(0) + dependencies.get(1), source).ok(run))
        .contains("\"random_pet\"");
  }

  @Test
  void sourcesAndJavadocOfThePublicApiArePackaged() {
    Shell shell = new Shell(Path.of("target"));

    assertThat(shell.ok("jar -tf overbridge-*-sources.jar")).contains("dev/overbridge/Apply.java");
    assertThat(shell.ok("jar -tf overbridge-*-javadoc.jar"))
        .contains("dev/overbridge/Apply.html", "finding/Finding.html")
        .doesNotContain("Patcher");
  }
}
