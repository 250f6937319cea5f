package dev.overbridge.table;

import dev.overbridge.finding.Location;

/**
 * Where a {@link Directive} was written.
 *
 * @param row the row's name as written
 * @param reason the row's reason, or empty
 */
public record Origin(String row, String reason, Location location) {
  Origin at(Location place) {
    return new Origin(row, reason, place);
  }
}
