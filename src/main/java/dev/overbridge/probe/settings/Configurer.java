package dev.overbridge.probe.settings;

import dev.overbridge.files.Content;
import dev.overbridge.finding.BadInputException;
import dev.overbridge.finding.Location;
import dev.overbridge.plugin.ProviderClient;
import dev.overbridge.plugin.ProviderFailure;
import dev.overbridge.plugin.ProviderSetup;
import dev.overbridge.plugin.Value;
import dev.overbridge.probe.settings.MadeUpSettings.Credentials;
import dev.overbridge.terraform.Block;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Hands out configured clients of one provider. The first call looks for settings that work. */
public final class Configurer {
  /**
   * Settings to try.
   *
   * @param source where they come from, as a phrase
   */
  private record Candidate(String source, Value settings, List<String> secrets) {}

  private final ProviderClient plain;
  private final @Nullable Content own;
  private final @Nullable Candidate given;
  private boolean searched;
  private @Nullable ProviderClient model;
  private @Nullable String source;
  private @Nullable ProviderFailure failure;

  /** {@code own} is the user's file of settings, which is checked here. */
  public Configurer(ProviderClient plain, @Nullable Content own) {
    this.plain = plain;
    this.own = own;
    given = own == null ? null : given(own, plain);
  }

  /** One that leaves the provider unconfigured. */
  public static Configurer never(ProviderClient plain) {
    Configurer never = new Configurer(plain, null);
    never.searched = true;
    return never;
  }

  private static Candidate given(Content file, ProviderClient plain) {
    Block block = plain.schema().provider();
    Value settings = SettingsReader.read(file, block);
    Value all = MadeUpSettings.of(block, Credentials.NONE);
    all = over(all, Recipe.of(plain.schema()).settings());
    return new Candidate("your settings", over(all, settings), textsIn(settings));
  }

  public boolean hasOwnSettings() {
    return own != null;
  }

  /** Returns a client for the caller to close, or null if the provider stays unconfigured. */
  public synchronized @Nullable ProviderClient client() {
    if (searched) {
      return model == null ? null : model.another();
    }
    searched = true;
    Recipe recipe = Recipe.of(plain.schema());
    for (Candidate candidate : given == null ? candidates(recipe) : List.of(given)) {
      ProviderSetup setup = recipe.with(candidate.settings(), candidate.secrets());
      try {
        model = plain.configured(setup);
        source = candidate.source();
        failure = null;
        return model;
      } catch (ProviderFailure e) {
        if (e.kind() == ProviderFailure.Kind.NOT_ISOLATED) {
          failure = e;
          break;
        } else if (own != null) {
          String what = setup.conceal(String.valueOf(e.getMessage()));
          throw new BadInputException(Location.of(own.name()), "The provider " + what);
        }
        // The likeliest settings came first, so their refusal tells the most.
        failure = failure == null ? e : failure;
      }
    }
    return null;
  }

  private List<Candidate> candidates(Recipe recipe) {
    Block block = plain.schema().provider();
    List<Candidate> candidates = new ArrayList<>();
    if (!recipe.settings().children().isEmpty()) {
      Value settings = over(MadeUpSettings.of(block, Credentials.NONE), recipe.settings());
      candidates.add(new Candidate("the recipe for " + recipe.name(), settings, List.of()));
    }
    for (Credentials credentials : Credentials.values()) {
      candidates.add(
          new Candidate("made-up settings", MadeUpSettings.of(block, credentials), List.of()));
    }
    return candidates.stream().distinct().toList();
  }

  private static Value over(Value base, Value top) {
    Value merged = base;
    if (top instanceof Value.MapOf map) {
      for (var setting : map.entries().entrySet()) {
        merged = merged.with(setting.getKey(), setting.getValue());
      }
    }
    return merged;
  }

  /** Any of a user's values may be a secret, but one of a few letters would garble a message. */
  private static List<String> textsIn(Value value) {
    if (value instanceof Value.Text text) {
      return text.value().length() > 4 ? List.of(text.value()) : List.of();
    }
    return value.children().stream().flatMap(child -> textsIn(child).stream()).toList();
  }

  /** Returns where the settings in use come from, as a phrase, or null if there are none. */
  public synchronized @Nullable String source() {
    return source;
  }

  /** Returns why the provider stayed unconfigured, if it was to be configured. */
  public synchronized @Nullable ProviderFailure failure() {
    return failure;
  }
}
