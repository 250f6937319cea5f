package dev.overbridge.enforce;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;

/** Gives each of some things a partner of its own: {@code overbridgeMatch} in found.go. */
final class Matching<T> {
  private final List<T> others;
  private final BiPredicate<T, T> fits;
  private final Map<Integer, T> owners = new HashMap<>();

  private Matching(List<T> others, BiPredicate<T, T> fits) {
    this.others = others;
    this.fits = fits;
  }

  static <T> boolean exists(List<T> things, List<T> others, BiPredicate<T, T> fits) {
    Matching<T> matching = new Matching<>(others, fits);
    for (int i = 0; i < things.size(); i++) {
      if (!matching.place(things.get(i), i, new BitSet())) {
        return false;
      }
    }
    return true;
  }

  /** Looks first at {@code start}, since most often the order is the same. */
  private boolean place(T thing, int start, BitSet tried) {
    for (int k = 0; k < others.size(); k++) {
      int j = (start + k) % others.size();
      if (!owners.containsKey(j) && fits.test(thing, others.get(j))) {
        owners.put(j, thing);
        return true;
      }
    }
    for (int j = 0; j < others.size(); j++) {
      T owner = owners.get(j);
      if (owner != null && !tried.get(j) && fits.test(thing, others.get(j))) {
        tried.set(j);
        if (place(owner, j, tried)) {
          owners.put(j, thing);
          return true;
        }
      }
    }
    return false;
  }
}
