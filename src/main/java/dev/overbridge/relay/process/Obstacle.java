package dev.overbridge.relay.process;

/** Why a deployment cannot go through the relay, and what the user can do, each in sentences. */
public record Obstacle(String problem, String remedy) {}
