package dev.overbridge.table;

import dev.overbridge.bridge.BridgeMetadata;
import dev.overbridge.bridge.TerraformNames;
import dev.overbridge.bridge.TokenRules;
import dev.overbridge.text.Glob;
import java.util.Collection;
import java.util.Set;
import java.util.TreeSet;

/**
 * A resource's name as a user writes it: a Terraform name, a token, or a glob of either. This
 * answers what needs no schema, and {@link ResourceMatcher} the rest.
 */
public record ResourceName(String text) {
  /** Returns the words that a provider's names start with, such as gcp and google. */
  public static Set<String> providerWords(String packageName, BridgeMetadata metadata) {
    Set<String> words = new TreeSet<>(Set.of(packageName));
    metadata
        .tokens()
        .forEach(
            (terraformName, token) -> {
              words.add(new ResourceName(terraformName).provider());
              words.add(new ResourceName(token).provider());
            });
    return words;
  }

  /** A schema shows Terraform's word for its provider even where there is no metadata. */
  public static Set<String> providerWords(TerraformNames names) {
    Set<String> words = providerWords(names.schema().name(), names.metadata());
    for (String token : names.schema().resources().keySet()) {
      words.add(new ResourceName(token).provider());
      words.add(new ResourceName(names.likelyName(token)).provider());
    }
    return words;
  }

  /** Returns a token's package, or the first word of a Terraform name. Either may be a glob. */
  public String provider() {
    int end = text.indexOf(text.contains(":") ? ':' : '_');
    return end < 0 ? text : text.substring(0, end);
  }

  boolean isGlob() {
    return Glob.isPattern(text);
  }

  boolean isForAnyProvider() {
    return Glob.isPattern(provider());
  }

  /** Returns whether it is meant for a provider. A single word cannot be meant for another. */
  public boolean isFor(Collection<String> providerWords) {
    Glob provider = new Glob(provider());
    return provider().equals(text)
        || providerWords.stream()
            .anyMatch(
                word -> provider.matches(word) || text.startsWith(word.replace('-', '_') + "_"));
  }

  /** Returns whether it names a token, by the bridge's usual naming rules. */
  boolean names(String token) {
    return new Glob(text).matches(token) || TokenRules.fits(text, token);
  }

  /**
   * Returns the name with a provider's word in place of its own, if the two are one typing slip
   * apart. Names such as github and gitlab are further apart than that.
   */
  ResourceName correctedTo(String word) {
    String written = provider();
    int shorter = Math.min(written.length(), word.length());
    int head = 0;
    while (head < shorter && written.charAt(head) == word.charAt(head)) {
      head++;
    }
    int tail = 0;
    while (head + tail < shorter
        && written.charAt(written.length() - 1 - tail) == word.charAt(word.length() - 1 - tail)) {
      tail++;
    }
    String typed = written.substring(head, written.length() - tail);
    String meant = word.substring(head, word.length() - tail);
    boolean oneLetter = Math.max(typed.length(), meant.length()) == 1;
    boolean swapped = typed.length() == 2 && meant.equals("" + typed.charAt(1) + typed.charAt(0));
    return oneLetter || swapped ? new ResourceName(word + text.substring(written.length())) : this;
  }

  @Override
  public String toString() {
    return text;
  }
}
