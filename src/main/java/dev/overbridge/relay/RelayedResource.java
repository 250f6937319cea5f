package dev.overbridge.relay;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.protobuf.ByteString;
import dev.overbridge.behaviour.Answer;
import dev.overbridge.inference.Contents;
import dev.overbridge.relay.rpc.Messages;
import dev.overbridge.stack.Urns;
import dev.overbridge.table.Row;

/**
 * The resource that a call to a provider is about.
 *
 * @param encodedValues its inputs or its state, which are decoded only if they are needed
 */
record RelayedResource(String urn, ProviderModel provider, ByteString encodedValues) {
  String type() {
    return Urns.type(urn);
  }

  Row row() {
    return provider.row(type());
  }

  JsonNode values() {
    return Messages.values(encodedValues);
  }

  Answer<Contents> contents() {
    return provider.contents(type(), this::values);
  }

  /** The values may be secret. */
  @Override
  public String toString() {
    return urn;
  }
}
