package dev.overbridge.relay.process;

import dev.overbridge.relay.rpc.Peer;
import dev.overbridge.relay.rpc.Route;

/** Makes the relay for each peer that a deployment has. */
public interface Relays {
  Route to(PluginLaunch launch, Peer plugin);

  /**
   * For a host that ran before Pulumi did, and so serves all its deployments: an inline program.
   */
  Route toRunningHost(PulumiProcess pulumi, Peer host);
}
