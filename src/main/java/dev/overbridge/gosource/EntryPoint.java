package dev.overbridge.gosource;

import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Location;
import dev.overbridge.gosource.GoCode.Import;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** How a provider's command starts serving: by the bridge's {@code Main}, or by the drop-in. */
public final class EntryPoint {
  public static final String DROP_IN = "MainWithOverrides";

  public static final String WRAPPER = "WithOverrides";
  static final String BRIDGE = "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/";

  /** A call of the bridge. {@code function} is the name after the dot. */
  public record BridgeCall(GoCode file, Import bridge, GoNode function, ProviderKind kind) {}

  private final GoPackage command;

  public EntryPoint(GoPackage command) {
    this.command = command;
  }

  /**
   * Returns the provider's kind, both before main.go is switched and after.
   *
   * @param earlier what the Go file was last written for, which counts where the code is unclear
   */
  public ProviderKind kind(ProviderKind earlier) {
    for (GoCode file : command.files) {
      for (GoNode name : file.root().find(DROP_IN)) {
        List<List<GoNode>> arguments = name.next().elements();
        if (arguments.size() == 4) {
          return kindByArguments(arguments.get(0), arguments.get(3), earlier);
        }
      }
    }
    BridgeCall call = bridgeCall();
    if (call != null) {
      return call.kind();
    }
    // Keep generating the drop-in if any code may call it, even a file that does not parse just
    // now.
    return mentions(DROP_IN) || !command.faults.isEmpty() ? earlier : ProviderKind.UNKNOWN;
  }

  /** The arguments are (name, version, info, schema), or (ctx, name, info, metadata or schema). */
  private ProviderKind kindByArguments(
      List<GoNode> first, List<GoNode> last, ProviderKind earlier) {
    Declarations declarations = new Declarations(command);
    ConstantValues constants = new ConstantValues(declarations);
    if (!constants.strings(first).isEmpty()) {
      return ProviderKind.SDK_V2;
    }
    if (mentions("ProviderMetadata")) {
      return ProviderKind.PLUGIN_FRAMEWORK;
    }
    boolean context = false;
    for (GoNode node : constants.followed(first)) {
      String word = node.text.toLowerCase(Locale.ROOT);
      context |= word.contains("ctx") || word.contains("context");
    }
    GoNode type = last.get(0).is("[") ? last.get(0) : declarations.of(last.get(0)).name().next();
    if (context && (type.is("[") || earlier != ProviderKind.PLUGIN_FRAMEWORK)) {
      return ProviderKind.MUXED;
    }
    return earlier == ProviderKind.UNKNOWN ? ProviderKind.SDK_V2 : earlier;
  }

  /** Returns whether the command refers to the Go file. */
  public boolean usesGoFile() {
    return mentions(DROP_IN) || mentions(WRAPPER);
  }

  /** Returns whether the command calls a function of the Go file that its package does not have. */
  public boolean lacksGoFile() {
    boolean called = false;
    for (GoCode file : command.files) {
      for (String function : List.of(DROP_IN, WRAPPER)) {
        for (GoNode name : file.root().find(function)) {
          if (name.previous().is("func") || name.previous().is("var")) {
            return false;
          }
          called |= !name.previous().is(".") && name.next().is("(");
        }
      }
    }
    return called && !command.hasGeneratedFile && command.faults.isEmpty();
  }

  /** Returns the import path of the package in which the command calls the Go file, or null. */
  @Nullable String importOfGoFile() {
    for (GoCode file : command.files) {
      for (Import each : file.imports()) {
        for (GoNode use : file.root().find(each.name())) {
          if (use.next().is(".")
              && (use.next().next().is(DROP_IN) || use.next().next().is(WRAPPER))) {
            return each.path().text;
          }
        }
      }
    }
    return null;
  }

  private boolean mentions(String name) {
    for (GoCode file : command.files) {
      if (!file.root().find(name).isEmpty()) {
        return true;
      }
    }
    return false;
  }

  /** Returns whether this is a whole command, and nothing in it refers to the Go file. */
  public boolean ignoresGoFile() {
    return "main".equals(command.name()) && command.faults.isEmpty() && !usesGoFile();
  }

  /** Returns the warning for a command that never refers to the Go file. */
  public Finding unusedWarning(String goFile) {
    BridgeCall call = bridgeCall();
    String message = "The provider never uses " + goFile + ", so no row holds when it runs.";
    Finding warning = GoRules.GO_FILE_UNUSED.finding(message);
    if (call == null) {
      return warning
          .withRemedy("Pass the server that main.go serves through " + WRAPPER + ".")
          .at(Location.of(goFile));
    }
    String name = call.bridge().name() + "." + call.function().text;
    return warning
        .withRemedy("Call " + DROP_IN + " in place of " + name + ", as overbridge init does.")
        .at(call.file().location(call.function().previous().previous()));
  }

  public @Nullable BridgeCall bridgeCall() {
    for (GoCode file : command.files) {
      for (Import each : file.imports()) {
        for (GoNode use : file.root().find(each.name())) {
          GoNode function = use.next().next();
          ProviderKind kind = kindOf(each.path().text + use.next().text + function.text);
          if (kind != ProviderKind.UNKNOWN && function.next().is("(")) {
            return new BridgeCall(file, each, function, kind);
          }
        }
      }
    }
    return null;
  }

  private static ProviderKind kindOf(String function) {
    return switch (function) {
      case BRIDGE + "tfbridge.Main" -> ProviderKind.SDK_V2;
      case BRIDGE + "pf/tfbridge.Main" -> ProviderKind.PLUGIN_FRAMEWORK;
      case BRIDGE + "pf/tfbridge.MainWithMuxer" -> ProviderKind.MUXED;
      default -> ProviderKind.UNKNOWN;
    };
  }
}
