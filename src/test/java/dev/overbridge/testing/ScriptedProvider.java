package dev.overbridge.testing;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.overbridge.behaviour.Answer;
import dev.overbridge.behaviour.Basis;
import dev.overbridge.behaviour.SampledType;
import dev.overbridge.finding.Finding;
import dev.overbridge.guard.Guard;
import dev.overbridge.guard.GuardedProvider;
import dev.overbridge.guard.ManagedObject;
import dev.overbridge.inference.Contents;
import dev.overbridge.inference.Holds;
import dev.overbridge.property.Values;
import dev.overbridge.stack.Urns;
import dev.overbridge.table.Row;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;

/** A provider that answers as a case of guard-cases.yaml says, and notes what it is asked. */
public class ScriptedProvider implements GuardedProvider, Guard.Listener {
  /** Every call that changes something, as its verb and the resource's name. */
  public final List<String> writes = new CopyOnWriteArrayList<>();

  public final List<Finding> findings = new CopyOnWriteArrayList<>();
  public final List<String> progress = new CopyOnWriteArrayList<>();
  public final AtomicInteger questions = new AtomicInteger();

  private final JsonNode script;
  private final Row row;
  private final Map<List<Object>, JsonNode> resources = new HashMap<>();
  private final Map<List<Object>, Integer> readCounts = new ConcurrentHashMap<>();
  private final Set<String> mended = ConcurrentHashMap.newKeySet();
  private volatile boolean oldIsGone;

  public ScriptedProvider(JsonNode script, Row row) {
    this.script = script;
    this.row = row;
  }

  /** Adds a resource, given as the cases give one. */
  public ManagedObject add(JsonNode resource) {
    String type = resource.path("type").asText(script.path("type").asText("Secret"));
    String urn =
        "urn:pulumi:s::p::" + MadeUpSchema.token(type) + "::" + resource.get("name").asText();
    JsonNode inputs = resource.get("inputs");
    JsonNode state = resource.has("state") ? resource.get("state") : inputs;
    ManagedObject object =
        new ManagedObject(
            urn, this, resource.get("id").asText(), () -> state, () -> inputs, List.of());
    resources.put(key(object), resource);
    return object;
  }

  private static List<Object> key(ManagedObject object) {
    return List.of(object.urn(), object.id(), object.inputs().get());
  }

  /** Stands for the engine's own Delete. */
  public void deleteOld(ManagedObject old) {
    oldIsGone = true;
    write("delete", old);
  }

  @Override
  public String configuration() {
    return script.path("configuration").asText();
  }

  @Override
  public Row factsOf(ManagedObject object) {
    return row;
  }

  @Override
  public Set<String> onlyWhenNew(ManagedObject object) {
    return Set.of();
  }

  @Override
  public Stake stake(ManagedObject object) {
    Answer<Contents> contents =
        new SampledType(object.type(), row, List.of(object.inputs().get())).contents();
    if (contents.value().holds() == Holds.DATA) {
      return Stake.DATA;
    }
    return contents.basis() == Basis.ROW ? Stake.NOTHING : Stake.UNKNOWN;
  }

  @Override
  public ManagedObject read(ManagedObject object, Duration limit) {
    questions.incrementAndGet();
    JsonNode resource = resources.getOrDefault(key(object), script);
    String phase =
        mended.contains(object.urn())
            ? "mended"
            : oldIsGone && resource.has("after") ? "after" : "before";
    JsonNode answer = resource.has(phase) ? resource.get(phase) : object.state().get();
    if (answer.isArray()) {
      int count = readCounts.merge(List.of(key(object), phase), 1, Integer::sum);
      answer = answer.get(Math.min(count, answer.size()) - 1);
    }
    JsonNode state = answer;
    return switch (answer.asText()) {
      case "gone" -> null;
      case "fail", "unimplemented" -> throw new Failure(answer.asText().equals("unimplemented"));
      case "hang" -> throw hang(limit);
      default -> object.with(object.id(), () -> state, object.inputs());
    };
  }

  private static Failure hang(Duration limit) {
    try {
      Thread.sleep(limit.toMillis());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return new Failure(false);
  }

  @Override
  public Verdict diff(ManagedObject object, ManagedObject wanted, Duration limit) {
    questions.incrementAndGet();
    JsonNode inputs = wanted.inputs().get();
    Set<String> changed = Values.keys(inputs);
    changed.removeIf(name -> Values.alike(inputs.get(name), object.state().get().path(name)));
    return new Verdict(
        !changed.isEmpty(), changed.stream().anyMatch(name -> lists("forceNew", name)), changed);
  }

  @Override
  public ManagedObject update(ManagedObject object, ManagedObject wanted) {
    write("update", object);
    mended.add(object.urn());
    return object.with(object.id(), wanted.inputs(), wanted.inputs());
  }

  @Override
  public ManagedObject create(ManagedObject wanted) {
    write("create", wanted);
    mended.add(wanted.urn());
    return wanted.with(script.path("creates").asText(wanted.id()), wanted.state(), wanted.inputs());
  }

  @Override
  public void delete(ManagedObject object) {
    write("delete", object);
  }

  private void write(String verb, ManagedObject object) {
    writes.add(verb + " " + Urns.name(object.urn()));
    if (lists("fails", verb)) {
      throw new Failure(false);
    }
  }

  private boolean lists(String key, String word) {
    return Values.elements(script.path(key)).contains(TextNode.valueOf(word));
  }

  @Override
  public void found(Finding finding, ManagedObject old) {
    findings.add(finding);
  }

  @Override
  public void progress(String urn, String message) {
    progress.add(message);
  }

  /** Returns each finding as its level and its rule. */
  public List<String> rules() {
    return findings.stream().map(f -> f.level().label() + " " + f.rule().id()).toList();
  }
}
