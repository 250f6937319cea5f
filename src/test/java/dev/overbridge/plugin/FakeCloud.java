package dev.overbridge.plugin;

import static dev.overbridge.terraform.Attribute.Flag.OPTIONAL;
import static dev.overbridge.terraform.Attribute.Flag.REQUIRED;
import static dev.overbridge.terraform.CtyType.Primitive.BOOL;
import static dev.overbridge.terraform.CtyType.Primitive.STRING;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.overbridge.plugin.FakeResources.Outcome;
import dev.overbridge.terraform.Attribute;
import dev.overbridge.terraform.Block;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.Proxy;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.CertificateFactory;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import javax.net.ssl.HttpsURLConnection;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.jspecify.annotations.Nullable;

/**
 * The fake provider as one with an API, whose plans panic until it is configured. At its start and
 * when it is configured, it tries to greet a port of the test's on loopback.
 */
final class FakeCloud {
  private static final Attribute NEEDED = Attribute.of(STRING, REQUIRED);
  private static final Attribute TEXT = Attribute.of(STRING, OPTIONAL);

  static final Block SETTINGS =
      new Block(
          Map.of(
              "account", NEEDED,
              "base_url", TEXT,
              "password", TEXT,
              "token", TEXT,
              "use_msi", Attribute.of(BOOL, OPTIONAL)),
          Map.of());

  static final Map<String, Block> RESOURCES =
      Map.of(
          "cloud_note", new Block(Map.of("name", NEEDED, "text", TEXT), Map.of()),
          "cloud_server",
              new Block(
                  Map.of("name", NEEDED, "label", TEXT, "size", TEXT, "image", TEXT), Map.of()));

  private final int testsPort;
  private final BiConsumer<String, String> log;
  private volatile @Nullable String api;

  FakeCloud(int testsPort, BiConsumer<String, String> log) {
    this.testsPort = testsPort;
    this.log = log;
    greet("unconfigured");
  }

  private void greet(String as) {
    if (testsPort == 0) {
      return;
    }
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), testsPort)) {
      socket.getOutputStream().write(as.getBytes(UTF_8));
    } catch (IOException e) {
      log.accept("unreachable", as);
    }
  }

  /** Returns the errors. */
  List<String> configure(Value settings) throws IOException {
    greet("configured");
    NetworkInterface.networkInterfaces().forEach(it -> log.accept("interface", it.getName()));
    log.accept("settings", settings.toString());
    if (settings.get("token").isNull() == settings.get("password").isNull()) {
      return List.of("exactly one of token and password must be set");
    } else if (settings.get("token") instanceof Value.Text token
        && token.value().startsWith("bad")) {
      return List.of("the token " + token.value() + " is not valid");
    }
    String url = ((Value.Text) settings.get("base_url")).value();
    log.accept("answer", get(url + "oauth/token", Proxy.NO_PROXY));
    URI proxy = URI.create(System.getenv("HTTPS_PROXY"));
    InetSocketAddress stub = new InetSocketAddress(proxy.getHost(), proxy.getPort());
    log.accept("proxied", get("https://api.invalid/me", new Proxy(Proxy.Type.HTTP, stub)));
    api = url;
    return List.of();
  }

  Outcome plan(String resource, Value prior, Value proposed) throws IOException {
    Outcome plan = new Outcome(prior, proposed);
    plan.replaceIf("name", true);
    if (resource.equals("cloud_server")) {
      if (api == null) {
        System.err.println("panic: interface conversion: interface {} is nil, not *cloud.Client");
        Runtime.getRuntime().halt(2);
      }
      if (plan.changes("size")) {
        plan.replaceIf("size", get(api + "sizes", Proxy.NO_PROXY).contains("incompatible"));
      }
      if (plan.changes("image") && !get(api + "images", Proxy.NO_PROXY).contains("id")) {
        plan.errors.add("no such image");
      }
    }
    return plan;
  }

  private static String get(String url, Proxy proxy) throws IOException {
    HttpsURLConnection request = (HttpsURLConnection) URI.create(url).toURL().openConnection(proxy);
    try (InputStream authority = Files.newInputStream(Path.of(System.getenv("SSL_CERT_FILE")))) {
      KeyStore trusted = KeyStore.getInstance("PKCS12");
      trusted.load(null, null);
      trusted.setCertificateEntry(
          "stub", CertificateFactory.getInstance("X.509").generateCertificate(authority));
      TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
      trust.init(trusted);
      SSLContext tls = SSLContext.getInstance("TLS");
      tls.init(null, trust.getTrustManagers(), null);
      request.setSSLSocketFactory(tls.getSocketFactory());
    } catch (GeneralSecurityException e) {
      throw new IOException(e);
    }
    try (InputStream body = request.getInputStream()) {
      return new String(body.readAllBytes(), UTF_8);
    }
  }
}
