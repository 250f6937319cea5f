package dev.overbridge.probe.settings;

import static dev.overbridge.plugin.ProviderSetup.STUB_HOST;

import dev.overbridge.plugin.Value;
import dev.overbridge.terraform.Attribute;
import dev.overbridge.terraform.Block;
import dev.overbridge.terraform.CtyType;
import dev.overbridge.terraform.CtyType.Primitive;
import dev.overbridge.terraform.NestedBlock;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * Makes up a provider's settings from their names and types. Every address is the stub's, and
 * whatever looks for credentials elsewhere is switched off.
 */
final class MadeUpSettings {
  /** Which optional credentials are set. Many providers take either kind, and refuse both. */
  enum Credentials {
    ALL("token|key|secret|password|user|username|email"),
    TOKEN("token|api_?key"),
    LOGIN("password|user|username|email"),
    KEY_PAIR("key|secret"),
    NONE("");

    private final Pattern names;

    Credentials(String lastWords) {
      names = endingIn(lastWords);
    }
  }

  private static final Pattern URL = endingIn("url|uri|endpoint|address|addr|server");
  private static final Pattern HOST = endingIn("host|hostname");
  private static final Pattern PROXY = Pattern.compile("(https?_)?proxy(_url)?");
  private static final Pattern RETRIES = endingIn("retries|retry_max|max_attempts");
  private static final Pattern SCOPE =
      endingIn("id|region|zone|project|account|tenant|org(anization)?(_name)?");

  /** Optional values that would have to be a real file or key, or start another way to log in. */
  private static final Pattern UNFIT =
      Pattern.compile(
          "private|cert|ssh|pem|oidc|msi|impersonat|proxy|(^|_)(ca|tls|ssl|client_key)(_|$)");

  private static final Pattern SWITCHED_OFF =
      Pattern.compile("use_.*(cli|msi|oidc|identity|metadata|imds).*");
  private static final Pattern SWITCHED_ON =
      Pattern.compile("(skip|disable)_.*(cred|metadata|imds|account|registration|version_check).*");

  private static final String UUID = "11111111-1111-4111-8111-111111111111";
  private static final int HTTPS_PORT = 443;

  private MadeUpSettings() {}

  static Value of(Block provider, Credentials credentials) {
    Map<String, Value> settings = new TreeMap<>();
    provider.attributes().forEach((name, it) -> settings.put(name, setting(name, it, credentials)));
    provider
        .blocks()
        .forEach(
            (name, nested) -> {
              if (nested.minItems() > 0) {
                settings.put(name, one(nested, credentials));
              }
            });
    settings.values().removeIf(Value::isNull);
    return Value.of(settings);
  }

  private static Value one(NestedBlock nested, Credentials credentials) {
    Value object = of(nested.block(), credentials);
    return switch (nested.nesting()) {
      case SINGLE, GROUP -> object;
      case LIST, SET -> Value.list(object);
      case MAP -> Value.of(Map.of("probe", object));
    };
  }

  private static Value setting(String name, Attribute attribute, Credentials credentials) {
    CtyType type = attribute.type();
    NestedBlock nested = attribute.nested();
    if (!attribute.configurable()) {
      return Value.NULL;
    } else if (nested != null) {
      return attribute.required() ? one(nested, credentials) : Value.NULL;
    }
    Value safe = cuttingOff(name, type);
    if (!safe.isNull()) {
      return safe;
    }
    boolean wanted =
        type == Primitive.STRING
            && credentials != Credentials.NONE
            && !attribute.deprecated()
            && !UNFIT.matcher(name).find()
            && (credentials.names.matcher(name).matches() || SCOPE.matcher(name).matches());
    return attribute.required() || wanted ? dummy(name, type) : Value.NULL;
  }

  /**
   * The value that keeps a provider to the stub, or null for a setting that has no part in that.
   */
  private static Value cuttingOff(String name, CtyType type) {
    if (type == Primitive.BOOL) {
      boolean on = SWITCHED_ON.matcher(name).matches();
      return on || SWITCHED_OFF.matcher(name).matches() ? Value.of(on) : Value.NULL;
    } else if (type == Primitive.NUMBER) {
      // The Plugin SDK takes 0 for unset.
      return RETRIES.matcher(name).matches()
          ? Value.of(1)
          : name.equals("port") ? Value.of(HTTPS_PORT) : Value.NULL;
    } else if (type != Primitive.STRING) {
      return Value.NULL;
    } else if (PROXY.matcher(name).matches()) {
      return Value.of("http://" + STUB_HOST + ":80");
    } else if (URL.matcher(name).matches()) {
      return Value.of("https://" + STUB_HOST + "/");
    }
    return HOST.matcher(name).matches() ? Value.of(STUB_HOST) : Value.NULL;
  }

  private static Value dummy(String name, CtyType type) {
    if (type == Primitive.BOOL) {
      return Value.of(false);
    } else if (type == Primitive.NUMBER) {
      return Value.of(1);
    } else if (type instanceof CtyType.ListOf list) {
      return Value.list(element(name, list.element()));
    } else if (type instanceof CtyType.SetOf set) {
      return Value.list(element(name, set.element()));
    } else if (!(type instanceof Primitive)) {
      return type instanceof CtyType.TupleOf ? Value.NULL : Value.of(Map.of());
    }
    return Value.of(
        name.endsWith("email") ? "probe@a.invalid" : name.endsWith("_id") ? UUID : "probe");
  }

  private static Value element(String plural, CtyType type) {
    Value safe = cuttingOff(plural.replaceFirst("(?<=ss)es$|s$", ""), type);
    return safe.isNull() ? dummy(plural, type) : safe;
  }

  private static Pattern endingIn(String lastWords) {
    return Pattern.compile("(.*_)?(" + lastWords + ")");
  }
}
