package dev.overbridge.plugin;

import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.net.UnixDomainSocketAddress;
import java.nio.file.InvalidPathException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a plugin says on its first line of output: which protocol it speaks, and where. */
record Handshake(Protocol protocol, SocketAddress address) {
  private static final Pattern LOOPBACK = Pattern.compile("(127\\.0\\.0\\.1|\\[::1]):([0-9]{1,5})");
  private static final int LAST_PORT = 65535;

  static Handshake parse(String line) throws ProviderFailure {
    String[] parts = line.strip().split("\\|", -1);
    if (line.strip().matches("[0-9]{2,5}")) {
      throw refusal(
          "printed a port number, as a Pulumi plugin does. Name the upstream"
              + " terraform-provider-* binary");
    } else if (parts.length < 4 || !parts[0].equals("1")) {
      throw refusal("printed \"" + ProviderText.excerpt(line) + "\" in place of a handshake");
    }
    Protocol protocol =
        switch (parts[1]) {
          case "5" -> Protocol.V5;
          case "6" -> Protocol.V6;
          default ->
              throw refusal(
                  "speaks plugin protocol " + ProviderText.excerpt(parts[1]) + ", not 5 or 6");
        };
    if (parts.length < 5 || !parts[4].equals("grpc")) {
      throw refusal("does not speak gRPC");
    }
    return new Handshake(protocol, address(parts[2], parts[3]));
  }

  /** A port in another network namespace cannot be reached, but a socket's file can. */
  void requireUnixSocket() throws ProviderFailure {
    if (!(address instanceof UnixDomainSocketAddress)) {
      throw new ProviderFailure(
          ProviderFailure.Kind.NOT_ISOLATED, "it listens on a port, out of reach in there");
    }
  }

  private static SocketAddress address(String network, String address) throws ProviderFailure {
    if (network.equals("unix")) {
      try {
        return UnixDomainSocketAddress.of(address);
      } catch (InvalidPathException e) {
        throw refusal("named a socket that is no valid path");
      }
    }
    Matcher tcp = LOOPBACK.matcher(address);
    if (network.equals("tcp") && tcp.matches() && Integer.parseInt(tcp.group(2)) <= LAST_PORT) {
      return new InetSocketAddress(tcp.group(1), Integer.parseInt(tcp.group(2)));
    }
    throw refusal(
        "listens on "
            + ProviderText.excerpt(network + " " + address)
            + ", which is neither a Unix socket nor a loopback port");
  }

  private static ProviderFailure refusal(String message) {
    return new ProviderFailure(ProviderFailure.Kind.DID_NOT_START, message);
  }
}
