package dev.overbridge.cli;

import picocli.AutoComplete;

/** Prints the completion script for bash and zsh, which the archives ship. */
public final class Completion {
  private Completion() {}

  public static void main(String[] args) {
    Console.ofProcess().print(AutoComplete.bash("overbridge", Commands.forArguments()));
  }
}
