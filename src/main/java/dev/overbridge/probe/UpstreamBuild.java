package dev.overbridge.probe;

import dev.overbridge.files.Content;
import dev.overbridge.files.Leftovers;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import dev.overbridge.gosource.UpstreamPin;
import dev.overbridge.plugin.ProviderText;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Builds upstream's binary in a temporary folder. Go works from a copy of the bridged provider's
 * go.mod, so the binary has the same forks, patches and SDK, and the repository is left as it is.
 */
public final class UpstreamBuild implements AutoCloseable {
  public static final String INSTEAD =
      " Pass the binary instead: overbridge probe PATH/terraform-provider-NAME --out provider/probed.json";

  private static final int DEEPEST_MAIN = 3;
  private static final int LINES_SHOWN = 3;

  private final UpstreamPin pin;
  private final Location goMod;
  private final Thread cleanup = new Thread(this::discard, "build-cleanup");
  private volatile @Nullable Path scratch;
  private volatile @Nullable Process go;
  private volatile boolean discarded;

  /** {@code goMod} is the place that errors name. */
  public UpstreamBuild(UpstreamPin pin, Location goMod) {
    this.pin = pin;
    this.goMod = goMod;
    Runtime.getRuntime().addShutdownHook(cleanup);
  }

  /** Returns the binary, which lasts until this is closed. */
  public Path run() {
    if (pin.lacksCheckout()) {
      throw failure(
          "Its folder has no go.mod. Check it out, with make upstream or git submodule update --init.");
    }
    try {
      Path work = Files.createTempDirectory("overbridge-build").toAbsolutePath();
      scratch = work;
      for (String name : List.of("go.mod", "go.sum")) {
        Path file = pin.pinnedIn().resolve(name);
        if (Files.exists(file)) {
          Files.writeString(work.resolve(name), Content.read(name, file).text());
        }
      }
      Path source = pin.folder();
      if (source == null) {
        go(work, "mod", "download", pin.module());
        source =
            Path.of(go(work, "list", "-mod=mod", "-m", "-f", "{{.Dir}}", pin.module()).strip());
      }
      Path binary = work.resolve("terraform-provider.exe");
      // Upstream's main package may import what the bridged provider does not, hence -mod=mod.
      go(
          work,
          "build",
          "-mod=mod",
          "-buildvcs=false",
          "-o",
          binary.toString(),
          mainPackage(source));
      return binary;
    } catch (IOException e) {
      throw failure(e.getMessage() + ".");
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("interrupted");
    }
  }

  /**
   * The program at the root, or else the shallowest that serves. The others are generators and
   * tools.
   */
  private String mainPackage(Path module) throws IOException {
    Path root = module.toRealPath();
    List<Path> files;
    try (Stream<Path> all = Files.walk(root, DEEPEST_MAIN)) {
      files =
          all.filter(
                  file -> file.toString().endsWith(".go") && !file.toString().endsWith("_test.go"))
              .sorted(Comparator.comparingInt(Path::getNameCount).thenComparing(Path::toString))
              .map(root::relativize)
              .toList();
    }
    for (Path file : files) {
      String code = Files.readString(root.resolve(file), StandardCharsets.ISO_8859_1);
      Path folder = file.getParent();
      boolean isProgram =
          code.contains("package main")
              && code.contains("func main(")
              && !code.contains("build ignore");
      if (isProgram && folder == null) {
        return pin.module();
      } else if (isProgram && code.contains("Serve(")) {
        return pin.module() + "/" + String.valueOf(folder).replace('\\', '/');
      }
    }
    throw failure("It has no main package that serves a provider.");
  }

  /** Runs Go with the user's environment, for their proxy and cache, and returns what it prints. */
  private String go(Path work, String... arguments) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of("go"));
    command.addAll(List.of(arguments));
    command.add(arguments[0].equals("mod") ? 3 : 2, "-modfile=" + work.resolve("go.mod"));
    Path out = work.resolve("out");
    Path err = work.resolve("err");
    ProcessBuilder builder = new ProcessBuilder(command).directory(pin.pinnedIn().toFile());
    builder.redirectOutput(out.toFile()).redirectError(err.toFile());
    builder.environment().put("GOWORK", "off");
    // Whatever the user cross-compiles for, this binary runs here.
    builder.environment().keySet().removeAll(List.of("GOOS", "GOARCH"));
    Process started;
    try {
      started = builder.start();
    } catch (IOException e) {
      throw failure("That needs Go, and there is no go on the PATH.");
    }
    go = started;
    started.getOutputStream().close();
    int status = started.waitFor();
    if (discarded) {
      throw new CancellationException("the program is exiting");
    } else if (status != 0) {
      List<String> complaint =
          new String(Files.readAllBytes(err), StandardCharsets.UTF_8)
              .lines()
              .filter(line -> !line.matches("go: (downloading|finding|found) .*"))
              .limit(LINES_SHOWN)
              .map(ProviderText::excerpt)
              .toList();
      throw failure("Go said: " + String.join(" ", complaint) + ".");
    }
    return Files.readString(out);
  }

  private BadInputException failure(String cause) {
    return new BadInputException(goMod, "Cannot build " + pin.module() + ". " + cause + INSTEAD);
  }

  private void discard() {
    discarded = true;
    Process running = go;
    if (running != null && running.isAlive()) {
      running.descendants().forEach(ProcessHandle::destroyForcibly);
      running.destroyForcibly();
    }
    Path work = scratch;
    if (work != null) {
      Leftovers.delete(work);
    }
  }

  @Override
  public void close() {
    discard();
    try {
      Runtime.getRuntime().removeShutdownHook(cleanup);
    } catch (IllegalStateException exiting) {
      // The hook is running, and does the same.
    }
  }
}
