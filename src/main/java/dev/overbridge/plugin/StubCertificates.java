package dev.overbridge.plugin;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;

/**
 * The stub's TLS certificates, which keytool makes in its scratch directory. The one for its own
 * address also signs those for the hosts that a provider asks its proxy for.
 */
final class StubCertificates {
  /** The file that a provider is told to trust. */
  static final String AUTHORITY = "authority.pem";

  static final List<String> LIGHT_JVM =
      List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xmx64m");

  private static final String STORE = "keys.p12";
  private static final String PASSWORD = "throwaway";
  private static final String ROOT = ProviderSetup.STUB_HOST;

  private final Map<String, SSLContext> byHost = new HashMap<>();

  StubCertificates() throws IOException, GeneralSecurityException {
    KeyStore made = generate(ROOT, "-ext", "bc:c", "-ext", "san=dns:localhost,ip:" + ROOT);
    String encoded = Base64.getMimeEncoder().encodeToString(made.getCertificate(ROOT).getEncoded());
    Files.writeString(
        Path.of(AUTHORITY),
        "-----BEGIN CERTIFICATE-----\n" + encoded + "\n-----END CERTIFICATE-----\n");
    byHost.put(ROOT, context(made, ROOT));
  }

  synchronized SSLContext of(String host) throws IOException, GeneralSecurityException {
    SSLContext context = byHost.get(host);
    if (context == null) {
      String name = (host.matches("[0-9.]+") ? "san=ip:" : "san=dns:") + host;
      context = context(generate(host, "-signer", ROOT, "-ext", name), host);
      byHost.put(host, context);
    }
    return context;
  }

  private KeyStore generate(String host, String... options)
      throws IOException, GeneralSecurityException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "keytool").toString());
    LIGHT_JVM.forEach(option -> command.add("-J" + option));
    command.addAll(List.of("-genkeypair", "-keyalg", "EC", "-startdate", "-1d", "-alias", host));
    command.addAll(List.of("-dname", "CN=stub" + byHost.size()));
    command.addAll(List.of("-keystore", STORE, "-storepass", PASSWORD));
    command.addAll(List.of(options));
    Process keytool =
        new ProcessBuilder(command).redirectOutput(ProcessBuilder.Redirect.DISCARD).start();
    if (keytool.onExit().join().exitValue() != 0) {
      throw new IOException("keytool made no certificate for " + host);
    }
    return KeyStore.getInstance(new File(STORE), PASSWORD.toCharArray());
  }

  private static SSLContext context(KeyStore all, String host)
      throws IOException, GeneralSecurityException {
    char[] password = PASSWORD.toCharArray();
    KeyStore one = KeyStore.getInstance("PKCS12");
    one.load(null, null);
    one.setKeyEntry(host, all.getKey(host, password), password, all.getCertificateChain(host));
    KeyManagerFactory keys = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
    keys.init(one, password);
    SSLContext context = SSLContext.getInstance("TLS");
    context.init(keys.getKeyManagers(), null, null);
    return context;
  }
}
