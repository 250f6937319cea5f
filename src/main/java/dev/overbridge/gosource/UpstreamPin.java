package dev.overbridge.gosource;

import dev.overbridge.gosource.GoModule.Replacement;
import dev.overbridge.gosource.GoModule.Requirement;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The Terraform provider that a bridged provider's go.mod pins.
 *
 * @param pinnedIn the folder of that go.mod
 * @param module the path by which it is imported
 * @param origin the module that its code comes from, which for a fork is another
 * @param version of the origin; it means nothing if there is a folder
 * @param folder where its code is, if not in a published module
 */
public record UpstreamPin(
    Path pinnedIn, String module, String origin, String version, @Nullable Path folder) {
  private static final Pattern PROVIDER =
      Pattern.compile("(?i).*/terraform-(provider(-[^/]+)?|[^/]+-provider)(/.*)?");

  /**
   * Returns the likeliest modules: one, unless there is none or they cannot be told apart.
   *
   * @param provider the absolute folder of the bridged provider's go.mod
   * @param name the Pulumi package's
   */
  public static List<UpstreamPin> in(Path provider, String name) {
    if (!Files.exists(provider.resolve(GoModule.FILE))) {
      return List.of();
    }
    GoModule main = GoModule.read(provider);
    List<GoModule> modules = new ArrayList<>(List.of(main));
    List<String> shims = new ArrayList<>();
    for (Requirement required : main.requirements()) {
      Path folder = main.folderOf(required);
      // A shim is a module in a folder that borrows upstream's path, to import its internal
      // packages.
      if (folder != null
          && folder.endsWith("shim")
          && Files.exists(folder.resolve(GoModule.FILE))) {
        modules.add(GoModule.read(folder));
        shims.add(required.module());
      }
    }
    Path checkout = provider.resolveSibling("upstream");
    List<UpstreamPin> pins = new ArrayList<>();
    List<String> direct = new ArrayList<>();
    for (GoModule module : modules) {
      for (Requirement required : module.requirements()) {
        UpstreamPin pin = of(module, required);
        if (!required.indirect()) {
          direct.add(pin.module);
        }
        boolean likely =
            checkout.equals(pin.folder)
                || PROVIDER.matcher(pin.module).matches()
                || shims.contains(withoutMajor(pin.module) + "/shim");
        if (likely
            && !shims.contains(pin.module)
            && pins.stream().noneMatch(earlier -> earlier.module.equals(pin.module))) {
          pins.add(pin);
        }
      }
    }
    prefer(pins, pin -> checkout.equals(pin.folder));
    prefer(pins, pin -> direct.contains(pin.module));
    prefer(pins, pin -> withoutMajor(pin.module).endsWith("/terraform-provider-" + name));
    return pins;
  }

  private static UpstreamPin of(GoModule in, Requirement required) {
    Replacement fork = in.replacementOf(required);
    String module = required.module();
    return fork == null || fork.version() == null
        ? new UpstreamPin(in.folder(), module, module, required.version(), in.folderOf(required))
        : new UpstreamPin(in.folder(), module, fork.target(), fork.version(), null);
  }

  private static String withoutMajor(String module) {
    return module.replaceFirst("/v\\d+$", "");
  }

  private static void prefer(List<UpstreamPin> pins, Predicate<UpstreamPin> better) {
    if (pins.stream().anyMatch(better)) {
      pins.removeIf(better.negate());
    }
  }

  /** Returns whether its code should be in a folder, which is missing or empty. */
  public boolean lacksCheckout() {
    return folder != null && !Files.exists(folder.resolve(GoModule.FILE));
  }
}
