package dev.overbridge.inference;

import java.math.BigInteger;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A range of network addresses in CIDR notation. {@code width} is 32 or 128. */
record AddressRange(BigInteger address, int width, int prefix) {
  private static final String OCTET = "(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)";

  /** Only literals match, so reading one never looks a name up. */
  private static final Pattern CIDR =
      Pattern.compile(
          "(?:((?:" + OCTET + "\\.){3}" + OCTET + ")|([0-9a-fA-F]*:[0-9a-fA-F:]+))/(\\d{1,3})");

  /** Texts that are no ranges overlap when they are equal. */
  static boolean anyOverlap(Set<String> some, Set<String> others) {
    List<AddressRange> theirs = parseAll(others);
    return others.stream().anyMatch(some::contains)
        || parseAll(some).stream().anyMatch(mine -> theirs.stream().anyMatch(mine::overlaps));
  }

  private boolean overlaps(AddressRange other) {
    int free = width - Math.min(prefix, other.prefix);
    return width == other.width && address.shiftRight(free).equals(other.address.shiftRight(free));
  }

  private static List<AddressRange> parseAll(Set<String> texts) {
    List<AddressRange> ranges = new ArrayList<>();
    for (String text : texts) {
      AddressRange range = parse(text);
      if (range != null) {
        ranges.add(range);
      }
    }
    return ranges;
  }

  private static @Nullable AddressRange parse(String text) {
    Matcher cidr = CIDR.matcher(text);
    if (!cidr.matches()) {
      return null;
    }
    try {
      String literal = cidr.group(1) != null ? cidr.group(1) : "[" + cidr.group(2) + "]";
      byte[] bytes = InetAddress.getAllByName(literal)[0].getAddress();
      int width = bytes.length * Byte.SIZE;
      int prefix = Integer.parseInt(cidr.group(3));
      return prefix > width ? null : new AddressRange(new BigInteger(1, bytes), width, prefix);
    } catch (UnknownHostException e) {
      return null;
    }
  }
}
