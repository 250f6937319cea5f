package dev.overbridge.table;

import dev.overbridge.finding.Location;
import java.util.List;

/**
 * One entry under {@code resources}, as written.
 *
 * @param name a Terraform name, a token, or a glob of either
 * @param directives with their paths as written
 */
record WrittenRow(String name, Location location, List<Directive> directives) {}
