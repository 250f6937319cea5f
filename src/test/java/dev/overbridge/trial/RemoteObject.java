package dev.overbridge.trial;

import java.util.Map;

/** An object on a server, which several resources may declare. */
record RemoteObject(String kind, Map<String, Object> identity) {
  @Override
  public String toString() {
    return kind + identity.values();
  }
}
