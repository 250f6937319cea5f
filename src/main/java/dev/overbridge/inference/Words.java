package dev.overbridge.inference;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.function.Predicate;

/** The word lists in words.properties, which says what each one means. */
enum Words {
  IDS,
  NAMES,
  BLOCK_LINKS,
  OWN_NAMES,
  DISPLAY_NAMES,
  TITLES,
  LOGINS,
  USER_NAMES,
  SIGN_INS,
  ACCOUNTS,
  SCOPES,
  VALUES,
  REMARKS,
  NEVER_IDENTIFYING,
  CONTENTS,
  IMPORT_FILLER,
  GRANTS,
  MEMBERSHIPS,
  ACCESS_KINDS,
  HOLDERS,
  RANKS,
  RIGHTS,
  LINKS,
  TIES,
  OVERWRITTEN_VALUES,
  NAMED_VALUES,
  PLAIN_SETTINGS,
  SETTINGS,
  FACETS,
  ACCOUNT_TRAITS,
  PUBLIC_KEYS,
  PEOPLE,
  STORES,
  DELETIONS,
  PRECAUTIONS,
  LAST_COPIES,
  CONDUITS,
  PREPOSITIONS,
  MACHINES,
  DEVICE_HOLDERS,
  DISKS,
  DEVICES,
  DEVICE_SLOTS,
  PLAIN_ADDRESSES,
  ADDRESSES,
  PUBLIC_ADDRESS,
  PRIVATE_ADDRESS,
  OWN_ADDRESS,
  ADDRESS_MENTIONERS,
  REVERSE_NAMES,
  OTHER_PARTIES,
  DNS_ZONES,
  HOST_NAMES,
  CONTENT_NETWORKS,
  HANDLES,
  NETWORKS,
  SUBNETS,
  ADDRESS_SPACES,
  PEERING_ENDS,
  NETWORK_CONTROLS,
  CONTROLLED_ENDS,
  DEDICATED_GATEWAYS,
  RANGES,
  SHORT_RANGES,
  OWN_RANGE,
  RANGE_TAKERS,
  TRAFFIC_RULES,
  TRAFFIC,
  RULE_REMARKS,
  DIRECTIONS,
  POSITIONS,
  DESTINATIONS,
  NEXT_HOPS,
  LOAD_BALANCERS,
  BACKEND_POOLS,
  LISTENING_PORTS,
  PUBLISHED_PORTS,
  PORT_FORWARDS,
  PORT_PARTS,
  NOT_LISTENING_SIDE;

  private static final String FILE = "words.properties";

  static {
    Properties file = read();
    for (Words list : values()) {
      list.addEntries(file, list.name().toLowerCase(Locale.ROOT));
    }
  }

  @SuppressWarnings("ImmutableEnumChecker") // Filled once, while the class is initialised.
  private final Set<String> entries = new LinkedHashSet<>();

  private static Properties read() {
    try (InputStream in = Objects.requireNonNull(Words.class.getResourceAsStream(FILE), FILE)) {
      Properties file = new Properties();
      file.load(in);
      return file;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  boolean contains(String word) {
    return entries.contains(word);
  }

  Set<String> entries() {
    return Collections.unmodifiableSet(entries);
  }

  /** Returns whether any entry, read as a phrase, passes a test. */
  boolean anyPhrase(Predicate<Term> test) {
    for (String entry : entries) {
      if (test.test(new Term(List.of(entry.split(" ", -1))))) {
        return true;
      }
    }
    return false;
  }

  private void addEntries(Properties file, String key) {
    for (String written : Objects.requireNonNull(file.getProperty(key), key).split(",", -1)) {
      String entry = written.trim();
      if (entry.startsWith("@")) {
        addEntries(file, entry.substring(1));
      } else {
        entries.add(entry);
      }
    }
  }
}
