package dev.overbridge.relay;

import dev.overbridge.finding.Finding;
import dev.overbridge.table.Table;
import dev.overbridge.table.TableFitter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One table, and the model of each package that a run meets under it. Safe for several threads. */
final class ProviderModels {
  private final Table table;
  private final TableFitter fitter;
  private final PackageSource source;
  private final Analyses analyses;
  private final Map<PluginPackage, ProviderModel> models = new LinkedHashMap<>();
  private final Map<ProviderModel, List<Finding>> rowFindings = new LinkedHashMap<>();

  /** Whether the table had no fault when it was last fitted. */
  private boolean isSound;

  ProviderModels(Table table, PackageSource source, Analyses analyses) {
    this.table = table;
    this.fitter = new TableFitter(table, true);
    this.source = source;
    this.analyses = analyses;
  }

  boolean hasRows() {
    return !table.rowNames().isEmpty();
  }

  boolean hasDataRows() {
    return table.saysSomethingHoldsData();
  }

  Table table() {
    return table;
  }

  /** Returns a package's model, or throws if the table is bad. */
  synchronized ProviderModel of(PluginPackage plugin) {
    ProviderModel known = isSound ? models.get(plugin) : null;
    return known != null ? known : fit(List.of(plugin)).get(0);
  }

  /** Fits the table to packages that are used together, or throws if it is bad. */
  synchronized List<ProviderModel> fit(Collection<PluginPackage> plugins) {
    isSound = false;
    List<ProviderModel> fitted = new ArrayList<>();
    for (PluginPackage plugin : plugins) {
      fitted.add(models.computeIfAbsent(plugin, this::model));
    }
    if (!fitter.faults().isEmpty()) {
      // The fault may be a stale schema's.
      for (ProviderModel model : fitted) {
        if (model.forgetCachedSchema()) {
          model.fit(fitter);
        }
      }
      fitter.throwFaults();
    }
    isSound = true;
    return fitted;
  }

  private ProviderModel model(PluginPackage plugin) {
    ProviderModel model = new ProviderModel(plugin, table, source, analyses);
    model.fit(fitter);
    analyses.meets(plugin.name(), model::behaviour);
    return model;
  }

  /** Checks the rows of each package that has not been checked yet, and returns what is new. */
  synchronized List<Finding> checkRows() {
    List<Finding> found = new ArrayList<>();
    for (ProviderModel model : models.values()) {
      if (!rowFindings.containsKey(model)) {
        List<Finding> own = model.rowFindings();
        rowFindings.put(model, own);
        found.addAll(own);
      }
    }
    return found;
  }

  /** Returns all that {@link #checkRows} has found. */
  synchronized List<Finding> rowFindings() {
    return rowFindings.values().stream().flatMap(List::stream).toList();
  }

  /** Returns, once a run is over, a warning for each row that it left out. */
  synchronized List<Finding> rowsLeftOut() {
    return fitter.leftOut(RunRules.UNUSED);
  }
}
