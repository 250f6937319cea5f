package dev.overbridge.inference;

import com.fasterxml.jackson.databind.JsonNode;
import dev.overbridge.identity.Claim;
import dev.overbridge.identity.Identity;
import dev.overbridge.property.PropertyPath;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Hands each question about one resource type to the rules that answer it. */
final class WordInference implements Inference {
  /** The first rule that fits gives the identity, so the most specific come first. */
  private static final List<IdentityRule> IDENTITY_RULES =
      List.of(
          new Singleton(),
          new DnsRecord(),
          new GrantOrMembership(),
          new ImportedByInputs(),
          new PublicKey(),
          new StoredValue(),
          new Link(),
          new TrafficRule(),
          new Setting(),
          new UserAccount(),
          new NamedObject());

  private final ResourceOutline resource;

  WordInference(ResourceOutline resource) {
    this.resource = resource;
  }

  @Override
  public @Nullable Identity identity() {
    for (IdentityRule rule : IDENTITY_RULES) {
      Identity identity = rule.identity(resource, resource.importId());
      if (identity != null) {
        return identity;
      }
    }
    return null;
  }

  @Override
  public List<Claim> claims() {
    Claims claims = new Claims();
    DeviceClaims.find(resource, claims);
    AddressClaims.find(resource, claims);
    LinkClaims.find(resource, claims);
    NetworkClaims.find(resource, claims);
    UniqueKeyClaims.find(resource, claims);
    return claims.toList();
  }

  @Override
  public Contents contents() {
    return ContentRules.contents(resource);
  }

  @Override
  public boolean isTie() {
    return CompleteIdentity.isTie(resource);
  }

  @Override
  public @Nullable List<PropertyPath> completeIdentity(Identity identity, boolean declared) {
    return CompleteIdentity.of(resource, identity, declared);
  }

  @Override
  public @Nullable List<PropertyPath> completeIdentity(String id, JsonNode inputs) {
    return CompleteIdentity.ofId(resource, id, inputs);
  }
}
