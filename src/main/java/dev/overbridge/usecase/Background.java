package dev.overbridge.usecase;

import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** Work on a second thread, such as reading one input while another is read. */
final class Background<T> {
  private final FutureTask<T> task;

  private Background(Callable<T> work) {
    task = new FutureTask<>(work);
  }

  static <T> Background<T> start(Callable<T> work) {
    Background<T> background = new Background<>(work);
    Thread thread = new Thread(background.task, "overbridge-background");
    thread.setDaemon(true);
    thread.start();
    return background;
  }

  /** Waits for the result, and throws what the work threw. */
  T get() {
    try {
      return task.get();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException thrown ? thrown : new IllegalStateException(e);
    } catch (InterruptedException e) {
      task.cancel(true);
      Thread.currentThread().interrupt();
      throw new IllegalStateException("interrupted", e);
    }
  }
}
