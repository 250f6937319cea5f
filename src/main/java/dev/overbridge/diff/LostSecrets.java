package dev.overbridge.diff;

/** A secret that stops being one. */
final class LostSecrets implements FieldCheck {
  @Override
  public void changed(PropertySite site, FieldPair pair) {
    if (site.role() != Role.LOOKUP
        && pair.before().property().isSecret()
        && !pair.after().property().isSecret()
        && !pair.after().isInsideSecret()) {
      site.report(
          DiffRule.SECRET_LOST,
          "is no longer secret, so state and previews can show it in plain text.");
    }
  }
}
