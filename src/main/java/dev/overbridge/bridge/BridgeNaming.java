package dev.overbridge.bridge;

import java.util.List;

/**
 * The names that the bridge gives to Terraform's resources and fields, unless it is told others.
 */
public final class BridgeNaming {

  private static final List<String> DIGITS =
      List.of("Zero", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine");

  private BridgeNaming() {}

  /** A field's name in camel case. Underscores at either end stay. */
  public static String camelCase(String terraformName) {
    if (terraformName.indexOf('_') < 0) {
      return terraformName;
    }
    StringBuilder name = new StringBuilder(terraformName.length());
    boolean begun = false;
    boolean capital = false;
    for (int i = 0; i < terraformName.length(); i++) {
      char c = terraformName.charAt(i);
      if (c == '_' && begun) {
        capital = true;
      } else {
        name.append(capital && c >= 'a' && c <= 'z' ? Character.toUpperCase(c) : c);
        begun |= c != '_';
        capital = false;
      }
    }
    return terraformName.endsWith("_") ? name + "_" : name.toString();
  }

  /**
   * The Terraform names that the bridge tries, in order, for an {@code id} that it must rename.
   *
   * @param resource the resource's name without the provider's prefix
   */
  public static List<String> namesForId(String provider, String resource) {
    String prefix = provider.replace('-', '_');
    return List.of(
        resource + "_id", prefix + "_" + resource + "_id", "resource_id", prefix + "_id");
  }

  /**
   * The plural, in the spelling of the argument. The bridge gives it to a list or set, unless that
   * holds at most one item or a sibling already has the name.
   */
  public static String plural(String terraformName) {
    return Inflector.plural(terraformName);
  }

  /** The singular, after which the bridge names the type of a list's items. */
  public static String singular(String name) {
    return Inflector.singular(name);
  }

  /**
   * A resource's token in the index module: {@code github:index/branch:Branch} for {@code
   * github_branch}. The name loses its prefix, which need not be the package's name.
   */
  public static String token(String packageName, String terraformResourceName) {
    return indexToken(packageName, memberName(packageName, terraformResourceName));
  }

  /** A data source's token in the index module, such as {@code github:index/getUser:getUser}. */
  public static String functionToken(String packageName, String terraformName) {
    return indexToken(packageName, "get" + memberName(packageName, terraformName));
  }

  /** The token of a member of the index module. A leading digit is spelled out. */
  public static String indexToken(String packageName, String memberName) {
    String name = memberName;
    if (!name.isEmpty() && name.charAt(0) >= '0' && name.charAt(0) <= '9') {
      name = DIGITS.get(name.charAt(0) - '0') + capitalized(name.substring(1));
    }
    String file = name.isEmpty() ? "" : Character.toLowerCase(name.charAt(0)) + name.substring(1);
    return packageName + ":index/" + file + ":" + name;
  }

  /** The name with its first letter in upper case. */
  public static String capitalized(String name) {
    return name.isEmpty() ? name : Character.toUpperCase(name.charAt(0)) + name.substring(1);
  }

  private static String memberName(String packageName, String terraformName) {
    int start = terraformName.indexOf('_') + 1;
    if (terraformName.startsWith(packageName + "_")) {
      start = packageName.length() + 1;
    }
    StringBuilder name = new StringBuilder();
    boolean capital = true;
    for (int i = start; i < terraformName.length(); i++) {
      char c = terraformName.charAt(i);
      if (c == '_' || c == '-') {
        capital = true;
      } else {
        name.append(capital ? Character.toUpperCase(c) : c);
        capital = false;
      }
    }
    return name.toString();
  }
}
