package dev.overbridge.relay.rpc.http2;

import dev.overbridge.relay.rpc.http2.BrokenStreamException.Reason;
import java.io.IOException;
import java.net.Socket;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Either end of one connection. Safe for several threads.
 *
 * <p>One lock guards the connection and its streams, and is never held while the socket is used.
 * One thread reads. It leaves writing to others, so a peer that is slow to read is still heard.
 */
public final class Connection implements AutoCloseable {
  /** So large that only the streams' windows hold a sender back. */
  private static final int WINDOW = 1 << 30;

  /** A sender waits while this much is queued. */
  private static final int LONGEST_QUEUE = 128 << 10;

  /**
   * To measure the link, gRPC sends a PING with each message unless one is unanswered. Answering
   * late spares both sides most of them.
   */
  private static final long PING_DELAY = TimeUnit.MILLISECONDS.toNanos(200);

  private final Socket socket;
  private final @Nullable Consumer<Stream> acceptor;
  private final ReentrantLock lock = new ReentrantLock();

  /** Signalled when a sender may be able to go on, or a stream to open. */
  private final Condition room = lock.newCondition();

  private final Map<Integer, Stream> streams = new HashMap<>();
  private List<Runnable> afterUnlock = new ArrayList<>();
  private FrameBuffer queue = new FrameBuffer();
  private FrameBuffer spareQueue = new FrameBuffer();
  private boolean isWriting;
  private int lastStream = -1;
  private int received;
  private long sendWindow = Frames.DEFAULT_WINDOW;
  private long firstStreamWindow = Frames.DEFAULT_WINDOW;
  private boolean hasSettings;
  private long mostStreams = Long.MAX_VALUE;
  private boolean isDraining;
  private @Nullable BrokenStreamException loss;

  private Connection(Socket socket, @Nullable Consumer<Stream> acceptor) {
    this.socket = socket;
    this.acceptor = acceptor;
    if (acceptor == null) {
      queue.preface();
    }
    queue.settings(Stream.WINDOW);
    queue.windowUpdate(0, WINDOW - Frames.DEFAULT_WINDOW);
  }

  /** Returns the end that opens streams. */
  public static Connection client(Socket socket) {
    return new Connection(socket, null);
  }

  /** Returns the end that answers. {@code acceptor} gets each new stream, and must not block. */
  public static Connection server(Socket socket, Consumer<Stream> acceptor) {
    return new Connection(socket, acceptor);
  }

  /** Reads until the connection ends. */
  public void run() {
    try {
      socket.setTcpNoDelay(true);
      flush();
      FrameReader reader = new FrameReader(socket.getInputStream(), this);
      if (isServer()) {
        reader.expectPreface();
      }
      while (true) {
        lock();
        try {
          reader.deliver();
        } finally {
          unlock();
        }
        reader.fill();
      }
    } catch (IOException e) {
      lose(String.valueOf(e.getMessage()));
    } catch (RuntimeException | Error e) {
      lose("Overbridge failed with " + e.getClass().getSimpleName());
    }
  }

  /** Returns whether a stream may be opened. */
  public boolean isUsable() {
    lock();
    try {
      return loss == null && !isDraining;
    } finally {
      unlock();
    }
  }

  /** Opens a stream, whose headers go with the next flush. */
  public Stream open(Headers headers, Deadline deadline) {
    lock();
    try {
      while (isUsable() && (!hasSettings || streams.size() >= mostStreams)) {
        deadline.await(room);
      }
      if (!isUsable()) {
        throw loss != null ? loss : goneAway();
      }
      queue.headers(lastStream + 2, headers, false);
      lastStream += 2;
      isDraining = lastStream == Integer.MAX_VALUE;
      return add(lastStream, deadline);
    } finally {
      unlock();
    }
  }

  /** Breaks the streams that are open. */
  @Override
  public void close() {
    lose("Overbridge closed it");
  }

  private void lose(String why) {
    lock();
    try {
      if (loss == null) {
        loss = new BrokenStreamException(Reason.UNAVAILABLE, "The connection ended: " + why + ".");
        for (Stream stream : List.copyOf(streams.values())) {
          stream.breakOff(loss);
        }
        room.signalAll();
      }
    } finally {
      unlock();
    }
    try {
      socket.close();
    } catch (IOException expected) {
      // Nothing more can be done with it.
    }
  }

  private static BrokenStreamException goneAway() {
    return new BrokenStreamException(Reason.UNAVAILABLE, "The server takes no more calls.");
  }

  private Stream add(int id, Deadline deadline) {
    Stream stream = new Stream(this, id, firstStreamWindow, lock.newCondition(), deadline);
    streams.put(id, stream);
    return stream;
  }

  void lock() {
    lock.lock();
  }

  void unlock() {
    if (afterUnlock.isEmpty() || lock.getHoldCount() > 1) {
      lock.unlock();
      return;
    }
    List<Runnable> work = afterUnlock;
    afterUnlock = new ArrayList<>();
    lock.unlock();
    work.forEach(Runnable::run);
  }

  /** Sends what is queued, unless another thread is doing so. Call it without the lock. */
  void flush() {
    lock();
    try {
      while (!isWriting && loss == null && queue.size() > 0) {
        write();
      }
    } finally {
      unlock();
    }
  }

  // The methods from here on are called with the lock held.

  private void write() {
    FrameBuffer frames = queue;
    queue = spareQueue;
    spareQueue = frames;
    isWriting = true;
    lock.unlock();
    try {
      frames.moveTo(socket.getOutputStream());
    } catch (IOException expected) {
      // The reader finds the connection closed, after any answers that came before that.
    } catch (OutOfMemoryError e) {
      lose("Overbridge ran out of memory");
    } finally {
      lock.lock();
      isWriting = false;
      room.signalAll();
    }
  }

  boolean isServer() {
    return acceptor != null;
  }

  FrameBuffer queue() {
    return queue;
  }

  /**
   * Keeps work that takes another lock, or wakes a thread that needs this one, until it is free.
   */
  void afterUnlock(Runnable work) {
    afterUnlock.add(work);
  }

  /** Has another thread send what is queued. */
  void flushSoon() {
    afterUnlock(() -> Threads.startOrRun(this::flush));
  }

  /** Takes leave to queue up to so many bytes of data, and returns how many. That may be none. */
  int takeRoom(long wanted) {
    int taken = queue.size() < LONGEST_QUEUE ? (int) Math.max(0, Math.min(wanted, sendWindow)) : 0;
    sendWindow -= taken;
    return taken;
  }

  /** Returns when {@link #takeRoom} is worth trying again. */
  void awaitRoom(Deadline deadline) {
    if (!isWriting && queue.size() > 0) {
      write();
      if (queue.size() > 0) {
        // Other threads have left these frames to this one, whose stream may now be over.
        flushSoon();
      }
    } else {
      deadline.await(room);
    }
  }

  void remove(int id) {
    streams.remove(id);
    room.signalAll();
    closeIfDrained();
  }

  private void closeIfDrained() {
    if (isDraining && streams.isEmpty()) {
      afterUnlock(this::close);
    }
  }

  void onHeaders(int id, Headers headers, boolean ends) {
    Stream known = streams.get(id);
    if (known != null) {
      known.onHeaders(headers, ends);
    } else if (acceptor != null && id > lastStream && loss == null) {
      lastStream = id;
      Stream stream = add(id, Deadline.NONE);
      stream.onHeaders(headers, ends);
      Consumer<Stream> taker = acceptor;
      afterUnlock(() -> taker.accept(stream));
    }
  }

  /** {@code size} counts the padding too. */
  void onData(int id, byte[] data, int size, boolean ends) {
    received += size;
    if (received >= WINDOW / 2) {
      queue.windowUpdate(0, received);
      received = 0;
      flushSoon();
    }
    Stream stream = streams.get(id);
    if (stream != null) {
      stream.onData(data, size - data.length, ends);
    }
  }

  void onReset(int id, int errorCode) {
    Stream stream = streams.get(id);
    if (stream != null) {
      stream.breakOff(
          switch (errorCode) {
            case Frames.CANCEL -> Stream.cancelled();
            case Frames.REFUSED_STREAM -> goneAway();
            default ->
                new BrokenStreamException(
                    Reason.RESET, "The call was reset, with HTTP/2 error " + errorCode + ".");
          });
    }
  }

  void onSettings() {
    hasSettings = true;
    queue.settingsAck();
    flushSoon();
    room.signalAll();
  }

  /** The other settings only allow what is never sent from here. */
  void onSetting(int setting, long value) {
    if (setting == Frames.MAX_CONCURRENT_STREAMS) {
      mostStreams = value;
    } else if (setting == Frames.INITIAL_WINDOW_SIZE) {
      for (Stream stream : streams.values()) {
        stream.widen(value - firstStreamWindow);
      }
      firstStreamWindow = value;
    }
  }

  void onWindowUpdate(int id, int increment) {
    Stream stream = streams.get(id);
    if (id == 0) {
      sendWindow += increment;
    } else if (stream != null) {
      stream.widen(increment);
    }
    room.signalAll();
  }

  void onPing(long payload) {
    afterUnlock(() -> Threads.startOrRun(() -> answerPing(payload)));
  }

  /** Unlike its neighbours, this runs on a thread of its own. */
  private void answerPing(long payload) {
    LockSupport.parkNanos(PING_DELAY);
    lock();
    try {
      queue.pingAck(payload);
    } finally {
      unlock();
    }
    flush();
  }

  /** The streams up to {@code last} still get their answers. */
  void onGoAway(int last) {
    if (isServer()) {
      return;
    }
    isDraining = true;
    for (Map.Entry<Integer, Stream> each : Map.copyOf(streams).entrySet()) {
      if (each.getKey() > last) {
        each.getValue().breakOff(goneAway());
      }
    }
    room.signalAll();
    closeIfDrained();
  }
}
