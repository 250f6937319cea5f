package dev.overbridge.identity;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.property.PropertyPath;
import inet.ipaddr.IPAddress;
import inet.ipaddr.IPAddressString;
import java.util.ArrayList;
import java.util.List;

/**
 * Something that only one remote object can have at a time, such as a volume, an address or a
 * unique key. Two resources that agree on it cannot both exist, although they are different
 * objects.
 *
 * @param held the inputs that give the thing. Each must be set for there to be a claim
 * @param within the inputs that say where it is exclusive, such as a region. These may be unset on
 *     both sides
 * @param confident false for a weak guess
 * @param evidence why it is exclusive, as a clause in lower case with no full stop
 */
public record Claim(
    List<PropertyPath> held,
    List<PropertyPath> within,
    Agreement agreement,
    boolean confident,
    String evidence) {

  /** When two values of a held input are in each other's way. */
  public enum Agreement {
    EQUAL,
    /** They are equal, or collections with an element in common. */
    SHARED,
    /** They are ranges of addresses that overlap. */
    OVERLAPPING
  }

  public Claim {
    held = List.copyOf(held);
    within = List.copyOf(within);
  }

  /** Returns what one entry of a row's {@code exclusive} declares. */
  public static Claim declared(List<PropertyPath> entry) {
    return new Claim(entry, List.of(), Agreement.SHARED, true, "its row lists that as exclusive");
  }

  /** Returns all of its paths, as an entry of a row's {@code exclusive} would list them. */
  public List<PropertyPath> paths() {
    List<PropertyPath> paths = new ArrayList<>(within);
    paths.addAll(held);
    return paths;
  }

  /** Compares inputs as the engine writes them, with its secrets and unknowns. */
  public Sameness compare(Spellings spellings, JsonNode olds, JsonNode news) {
    Sameness sameness = Sameness.SAME;
    for (PropertyPath path : paths()) {
      NamePart before = new NamePart(olds, path, spellings);
      NamePart after = new NamePart(news, path, spellings);
      if (held.contains(path)) {
        sameness = sameness.and(agree(before, after));
      } else if (!before.isUnset() || !after.isUnset()) {
        sameness = sameness.and(before.sharedWith(after));
      }
    }
    return sameness;
  }

  private Sameness agree(NamePart before, NamePart after) {
    if (before.isUnset() || after.isUnset()) {
      return Sameness.DIFFERENT;
    }
    return switch (agreement) {
      case EQUAL -> before.equalTo(after);
      case SHARED -> before.sharedWith(after);
      case OVERLAPPING -> rangesOverlap(before, after) ? Sameness.SAME : before.sharedWith(after);
    };
  }

  private static boolean rangesOverlap(NamePart before, NamePart after) {
    List<IPAddress> theirs = ranges(after);
    return ranges(before).stream().anyMatch(mine -> theirs.stream().anyMatch(mine::overlaps));
  }

  private static List<IPAddress> ranges(NamePart part) {
    return part.looseMembers().stream()
        .map(text -> new IPAddressString(text).getAddress())
        .filter(address -> address != null && address.isPrefixed())
        .map(IPAddress::toPrefixBlock)
        .toList();
  }
}
