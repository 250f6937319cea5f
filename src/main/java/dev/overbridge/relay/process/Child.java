package dev.overbridge.relay.process;

import org.jspecify.annotations.Nullable;

/** The command, once it has started. */
interface Child {
  long pid();

  /** Returns its exit status, or null while it runs. */
  @Nullable Integer status();

  static Child of(Process process) {
    return new Child() {
      @Override
      public long pid() {
        return process.pid();
      }

      @Override
      public @Nullable Integer status() {
        return process.isAlive() ? null : process.exitValue();
      }
    };
  }
}
