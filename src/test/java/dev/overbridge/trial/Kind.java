package dev.overbridge.trial;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One way to use a resource type. A resource chooses one option for each variable of {@code
 * identity}, {@code forms} and {@code values}, and the templates are filled in with those.
 *
 * @param type Terraform's name of the type
 * @param weight how many times more often than usual it is chosen
 * @param needs the kind whose object this one lies in. That kind's identity is part of this one's.
 * @param refusesTwin whether the server refuses to create an object that exists
 * @param renamesInPlace whether a changed identity renames the object, and does not replace it
 * @param identity the variables that name the remote object
 * @param forms those in which resources of one object may differ: a spelling, or a grant's tables
 * @param values those on which resources of one object must agree
 * @param inputsOf those of another type that can declare the same object
 * @param look the request that shows the object
 * @param compared a pattern for the lines of that answer that two deployments must agree on
 * @param plant the request that puts data into the object
 * @param holds the request that shows that data, or what the server generated for the object
 * @param held a pattern for the lines of that answer that must stay
 * @param holdsOnlyItsId whether that answer has no data, and only shows that it is the same object
 */
record Kind(
    String type,
    int weight,
    @Nullable String needs,
    boolean refusesTwin,
    boolean renamesInPlace,
    Map<String, List<Object>> identity,
    Map<String, List<Object>> forms,
    Map<String, List<Object>> values,
    Map<String, Object> inputs,
    Map<String, Map<String, Object>> inputsOf,
    @Nullable Object look,
    @Nullable String compared,
    @Nullable Object plant,
    @Nullable Object holds,
    @Nullable String held,
    boolean holdsOnlyItsId) {

  Kind {
    weight = Math.max(1, weight);
  }

  /** Returns whether a new identity should go to a new resource, and not to an edited one. */
  boolean keepsIdentity() {
    return refusesTwin || renamesInPlace;
  }
}
