package dev.overbridge.relay;

import dev.overbridge.relay.process.PulumiCommandLine;
import dev.overbridge.relay.rpc.Messages;
import dev.overbridge.stack.StackExport;
import dev.overbridge.stack.StackResource;
import dev.overbridge.stack.Urns;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Stops an update that drops both a resource that holds data and the owner that it is deletedWith.
 * No provider hears of the first, and it leaves the state before its owner is deleted. A stop at
 * the owner's delete would so not hold for a second try. This looks before the deletes begin.
 */
final class DroppedOwners {
  private final Deployment deployment;
  private final Set<PluginPackage> plugins = ConcurrentHashMap.newKeySet();

  /** The program's resources, by URN and, as an alias changes that, by type and id. */
  private final Set<String> declared = ConcurrentHashMap.newKeySet();

  private volatile boolean mayHoldData;
  private volatile boolean deletesAreNext;
  private volatile boolean hasWholeProgram;

  DroppedOwners(Deployment deployment) {
    this.deployment = deployment;
  }

  void registered(String parent, String type, String name) {
    declared.add(Urns.withinProject(parent, type, name));
  }

  void diffed(String urn, String id) {
    declared.add(Urns.type(urn) + " " + id);
  }

  /** Notes that the user's table says of some type that it holds data. */
  void expectData() {
    mayHoldData = true;
  }

  /** The engine may load a provider only when its deletes are next. */
  void meets(PluginPackage plugin) {
    plugins.add(plugin);
    if (BuiltInSource.of(plugin).mayHaveTable()) {
      mayHoldData = true;
    }
    look();
  }

  /** The engine begins its deletes as soon as it hears of this. */
  void programEnds(boolean succeeded) {
    PulumiCommandLine command = deployment.data().command();
    deletesAreNext = !deployment.data().isPreview() && command.followsTheProgram();
    hasWholeProgram = succeeded && !command.mayLeaveResourcesOut();
    look();
  }

  private void look() {
    StackExport state = mayHoldData && deletesAreNext ? deployment.deletes().owners() : null;
    if (state == null || !hasWholeProgram) {
      return;
    }
    for (StackResource resource : state.resources()) {
      StackResource owner = state.get(resource.json().get("deletedWith").stringOr(""));
      if (owner != null && isDeleted(owner) && isDeleted(resource)) {
        for (PluginPackage plugin : plugins) {
          if (plugin.name().equals(ProgramPackages.packageOf(resource.type()))) {
            RelayedResource lost =
                new RelayedResource(
                    resource.urn(), deployment.modelOf(plugin), Messages.struct(resource.inputs()));
            deployment.refuseFor(deployment.data().goesWith(lost, owner.urn()));
          }
        }
      }
    }
  }

  private boolean isDeleted(StackResource resource) {
    return resource.isCustom()
        && !resource.isExternal()
        && !resource.isRetainedOnDelete()
        && !declared.contains(Urns.withinProject(resource.urn()))
        && !declared.contains(resource.type() + " " + resource.id());
  }
}
