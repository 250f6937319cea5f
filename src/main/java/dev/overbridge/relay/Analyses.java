package dev.overbridge.relay;

import dev.overbridge.behaviour.Behaviour;
import dev.overbridge.bridge.TerraformNames;
import dev.overbridge.finding.Finding;
import dev.overbridge.table.ResolvedTable;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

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

  /**
   * Hears of each package that the run meets.
   *
   * @param model loads its model, also after the run, or gives null if the plugin has no schema
   */
  default void meets(String packageName, Supplier<@Nullable Behaviour> model) {}
}
