package dev.overbridge.adopt;

import dev.overbridge.adopt.GoCode.Import;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Finding;
import dev.overbridge.finding.Location;
import dev.overbridge.golang.ProviderKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a provider's command starts serving: by the bridge's {@code Main}, or by the drop-in. */
public final class EntryPoint {
  static final String DROP_IN = "MainWithOverrides";

  private static final String WRAPPER = "WithOverrides";
  private static final String BRIDGE = "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/";

  /** A call of the bridge. {@code function} is the name after the dot. */
  record BridgeCall(GoCode file, Import bridge, GoNode function, ProviderKind kind) {}

  private final GoPackage command;

  public EntryPoint(GoPackage command) {
    this.command = command;
  }

  /** Returns the provider's kind, both before main.go is switched and after. */
  public ProviderKind kind() {
    for (GoCode file : command.files) {
      for (GoNode name : file.root().find(DROP_IN)) {
        if (name.next().is("(")) {
          return kindByArguments(file, name.next().elements());
        }
      }
    }
    BridgeCall call = bridgeCall();
    if (call == null && !command.faults.isEmpty()) {
      // To guess would drop the function that the unreadable file may call.
      throw new BadInputException(command.faults);
    }
    return call == null ? ProviderKind.UNKNOWN : call.kind();
  }

  /** The arguments are (name, version, info, schema), or (ctx, name, info, metadata or schema). */
  private ProviderKind kindByArguments(GoCode file, List<List<GoNode>> arguments) {
    Constants constants = new Constants(new Declarations(command));
    if (arguments.size() != 4) {
      throw new BadInputException(
          Location.of(file.source().name()), DROP_IN + " takes the four arguments of Main.");
    }
    if (!importsContext(file) || !constants.strings(arguments.get(0)).isEmpty()) {
      return ProviderKind.SDK_V2;
    }
    return mentions("ProviderMetadata") ? ProviderKind.PLUGIN_FRAMEWORK : ProviderKind.MUXED;
  }

  private static boolean importsContext(GoCode file) {
    for (Import each : file.imports()) {
      if (each.path().text.equals("context")) {
        return true;
      }
    }
    return false;
  }

  /** Returns whether the command refers to the Go file. */
  public boolean usesGoFile() {
    return mentions(DROP_IN) || mentions(WRAPPER);
  }

  private boolean mentions(String name) {
    for (GoCode file : command.files) {
      if (!file.root().find(name).isEmpty()) {
        return true;
      }
    }
    return false;
  }

  /** Returns the warning for a command that never refers to the Go file. */
  public Finding unusedWarning(String goFile) {
    BridgeCall call = bridgeCall();
    String message = "The provider never uses " + goFile + ", so no row holds when it runs.";
    Finding warning = AdoptRules.GO_FILE_UNUSED.finding(message);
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

  @Nullable BridgeCall bridgeCall() {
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
