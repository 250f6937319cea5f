package dev.overbridge.relay.rpc.http2;

import dev.overbridge.relay.rpc.http2.BrokenStreamException.Reason;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.locks.Condition;
import org.jspecify.annotations.Nullable;

/**
 * One request and its response, from either end. One thread may read while another writes.
 *
 * <p>A read throws {@link BrokenStreamException} if the stream has ended before its time. What is
 * written to a stream that is over goes nowhere. Writes wait in a queue until {@link #flush}.
 */
public final class Stream implements AutoCloseable {
  /** The most that the other side may send beyond what has been read here. */
  static final int WINDOW = 1 << 20;

  private final Connection connection;
  private final int id;
  private final Condition news;
  private final Deadline deadline;
  private final Queue<byte[]> chunks = new ArrayDeque<>(2);
  private final List<Stream> dependents = new ArrayList<>();
  private long sendWindow;

  /** The bytes that have come, and those that have been read, since the window was last opened. */
  private int received;

  private int consumed;
  private @Nullable Headers headers;
  private Headers trailers = Headers.NONE;
  private boolean hasSentHeaders;
  private boolean hasSentEnd;
  private boolean hasReceivedEnd;
  private boolean isOver;
  private boolean isReaderPatient;
  private @Nullable Runnable onBulk;
  private @Nullable BrokenStreamException failure;
  private volatile @Nullable Stream cause;

  Stream(Connection connection, int id, long sendWindow, Condition news, Deadline deadline) {
    this.connection = connection;
    this.id = id;
    this.sendWindow = sendWindow;
    this.news = news;
    this.deadline = deadline;
  }

  static BrokenStreamException cancelled() {
    return new BrokenStreamException(Reason.CANCELLED, "The call was cancelled.");
  }

  /** Has this stream cancelled if the one that it was opened for breaks. */
  public void dependOn(Stream other) {
    cause = other;
    other.connection.lock();
    try {
      if (other.failure == null) {
        other.dependents.add(this);
      } else {
        other.connection.afterUnlock(this::close);
      }
    } finally {
      other.connection.unlock();
    }
  }

  /** Waits for the other side's headers. A response that has only trailers has none. */
  public @Nullable Headers headers() {
    connection.lock();
    try {
      while (headers == null && isMoreComing()) {
        deadline.await(news);
      }
      return headers;
    } finally {
      connection.unlock();
    }
  }

  /**
   * Waits until the other side has sent everything, or a good part of the window. That spares a
   * reader that needs it all from being woken for each frame.
   */
  public void awaitBulk() {
    connection.lock();
    try {
      isReaderPatient = true;
      while (isMoreComing() && !hasBulk()) {
        deadline.await(news);
      }
    } finally {
      isReaderPatient = false;
      connection.unlock();
    }
  }

  /** Starts some work at the moment when {@link #awaitBulk} would end. It must not block. */
  public void whenBulk(Runnable work) {
    connection.lock();
    try {
      onBulk = work;
      if (failure != null || hasReceivedEnd || hasBulk()) {
        announceBulk();
      }
    } finally {
      connection.unlock();
    }
  }

  /** Returns whether {@link #read} would return at once. */
  public boolean isReadable() {
    connection.lock();
    try {
      return !chunks.isEmpty() || hasReceivedEnd;
    } finally {
      connection.unlock();
    }
  }

  /** Returns the next piece of the other side's data, which is never empty, or null at its end. */
  public byte @Nullable [] read() {
    connection.lock();
    try {
      while (isMoreComing() && chunks.isEmpty()) {
        deadline.await(news);
      }
      byte[] chunk = chunks.poll();
      if (chunk != null) {
        consume(chunk.length);
      }
      return chunk;
    } finally {
      connection.unlock();
    }
  }

  /** Returns the trailers, once {@link #read} has returned null. */
  public Headers trailers() {
    return trailers;
  }

  public boolean hasSentHeaders() {
    return hasSentHeaders;
  }

  /** Writes a response's headers, or the trailers that end it. */
  public void write(Headers fields, boolean ends) {
    connection.lock();
    try {
      if (!isOver) {
        connection.queue().headers(id, fields, ends);
        hasSentHeaders = true;
        sent(ends);
      }
    } finally {
      connection.unlock();
    }
  }

  /** Writes data, as fast as the other side takes it. */
  public void write(byte[] data, int offset, int length, boolean ends) {
    connection.lock();
    try {
      int left = length;
      while (!isOver) {
        int size =
            connection.takeRoom(Math.min(Math.min(left, Frames.LARGEST_PAYLOAD), sendWindow));
        if (size == 0 && left > 0) {
          connection.awaitRoom(deadline);
          continue;
        }
        connection.queue().data(id, data, offset + length - left, size, ends && size == left);
        sendWindow -= size;
        left -= size;
        if (left == 0) {
          sent(ends);
          return;
        }
      }
    } finally {
      connection.unlock();
    }
  }

  public void flush() {
    connection.flush();
  }

  /** Cancels the stream, unless it is over. It never waits. */
  @Override
  public void close() {
    connection.lock();
    try {
      if (!isOver) {
        reset(Frames.CANCEL);
        breakOff(cancelled());
      }
    } finally {
      connection.unlock();
    }
    Stream other = cause;
    if (other != null) {
      other.connection.lock();
      try {
        other.dependents.remove(this);
      } finally {
        other.connection.unlock();
      }
    }
  }

  // The methods from here on are called with the connection's lock held.

  private boolean isMoreComing() {
    if (failure != null) {
      throw failure;
    }
    return !hasReceivedEnd;
  }

  private void announceBulk() {
    if (onBulk != null) {
      connection.afterUnlock(onBulk);
      onBulk = null;
    }
  }

  private boolean hasBulk() {
    return received >= WINDOW / 2;
  }

  private void consume(int size) {
    consumed += size;
    if (consumed >= WINDOW / 4 && !hasReceivedEnd && !isOver) {
      connection.queue().windowUpdate(id, consumed);
      connection.flushSoon();
      received -= consumed;
      consumed = 0;
    }
  }

  /** The end of the response is the end of the stream, though the request may not be whole. */
  private void sent(boolean ends) {
    hasSentEnd = ends;
    if (ends && connection.isServer()) {
      if (hasReceivedEnd) {
        end();
      } else {
        reset(Frames.NO_ERROR);
        breakOff(cancelled());
      }
    }
  }

  private void arrived(boolean ends) {
    hasReceivedEnd |= ends;
    if (ends && !connection.isServer()) {
      if (!hasSentEnd) {
        reset(Frames.CANCEL);
      }
      end();
    }
    if (!isReaderPatient || ends || hasBulk()) {
      news.signalAll();
    }
    if (ends || hasBulk()) {
      announceBulk();
    }
  }

  private void reset(int errorCode) {
    connection.queue().reset(id, errorCode);
    connection.flushSoon();
  }

  private void end() {
    isOver = true;
    connection.remove(id);
  }

  void breakOff(BrokenStreamException why) {
    failure = why;
    chunks.clear();
    end();
    news.signalAll();
    announceBulk();
    for (Stream dependent : dependents) {
      connection.afterUnlock(dependent::close);
    }
  }

  void widen(long increment) {
    sendWindow += increment;
  }

  void onHeaders(Headers fields, boolean ends) {
    if (headers == null && (connection.isServer() || !ends)) {
      headers = fields;
    } else {
      trailers = fields;
    }
    arrived(ends);
  }

  void onData(byte[] data, int padding, boolean ends) {
    received += data.length + padding;
    consume(padding);
    if (data.length > 0) {
      chunks.add(data);
    }
    arrived(ends);
  }
}
