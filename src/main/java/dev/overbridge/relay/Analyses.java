package dev.overbridge.relay;

import dev.overbridge.behaviour.Behaviour;
import dev.overbridge.bridge.TerraformNames;
import dev.overbridge.finding.Finding;
import dev.overbridge.table.ResolvedTable;
import java.util.List;

/** What a run takes from the other commands, whose packages this one may not use. */
public interface Analyses {
  /**
   * Returns the model of a plugin's package, with a table's rows on top of its own.
   *
   * @param parameters what makes one package of a plugin that serves many; otherwise empty
   */
  Behaviour model(TerraformNames names, ResolvedTable rows, String plugin, byte[] parameters);

  /** Returns a finding for each row of a model that would do harm. */
  List<Finding> harmfulRows(Behaviour model);
}
