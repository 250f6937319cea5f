package dev.overbridge.terraform;

/**
 * The schema of a resource or a data source.
 *
 * @param version the version of its state's layout
 */
public record ResourceSchema(long version, Block block) {}
