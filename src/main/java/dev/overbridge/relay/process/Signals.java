package dev.overbridge.relay.process;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Takes the signals that would end this process, until it is closed. The JDK supports {@code
 * sun.misc.Signal} for this, but javac warns of it past any suppression, hence the reflection.
 */
final class Signals implements AutoCloseable {
  private final Method handle;
  private final Map<Object, Object> former = new HashMap<>();

  Signals(List<String> names, Consumer<String> listener) {
    try {
      Class<?> signalType = Class.forName("sun.misc.Signal");
      Class<?> handlerType = Class.forName("sun.misc.SignalHandler");
      handle = signalType.getMethod("handle", signalType, handlerType);
      for (String name : names) {
        InvocationHandler hear =
            (proxy, method, arguments) -> {
              listener.accept(name);
              return name;
            };
        Object handler =
            Proxy.newProxyInstance(
                Signals.class.getClassLoader(), new Class<?>[] {handlerType}, hear);
        Object signal = signalType.getConstructor(String.class).newInstance(name);
        former.put(signal, handle.invoke(null, signal, handler));
      }
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public void close() {
    try {
      for (Map.Entry<Object, Object> entry : former.entrySet()) {
        handle.invoke(null, entry.getKey(), entry.getValue());
      }
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
