package dev.overbridge.gosource;

import java.util.List;

/** Tells code that runs whenever its function does from code that may not. */
final class ConditionalCode {
  private ConditionalCode() {}

  static boolean surround(GoNode node) {
    for (GoNode block = node.parent(); !block.isFile(); block = block.parent()) {
      if (block.is("{") && isConditional(block)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isConditional(GoNode block) {
    List<GoNode> header = block.header();
    for (int i = header.size() - 1; i >= 0; i--) {
      GoNode keyword = header.get(i);
      if (keyword.is("else") || keyword.is("switch") || keyword.is("select")) {
        return true;
      }
      if (keyword.is("if")) {
        return keyword.previous().is("else") || !checksPresence(block);
      }
      if (keyword.is("for")) {
        return !visitsEach(block);
      }
    }
    return false;
  }

  private static boolean visitsEach(GoNode loop) {
    boolean ranges = loop.header().stream().anyMatch(node -> node.is("range"));
    return ranges && loop.find("continue").isEmpty() && loop.find("break").isEmpty();
  }

  /** Accepts {@code if r, ok := m[k]; ok} and {@code if r := m[k]; r != nil}. */
  private static boolean checksPresence(GoNode block) {
    List<GoNode> test = block.preceding();
    GoNode semicolon = test.isEmpty() ? GoNode.EDGE : test.get(0).previous();
    if (!semicolon.is(";") || !semicolon.previous().is("[")) {
      return false;
    }
    GoNode map = semicolon.previous().previous();
    List<GoNode> header = block.header();
    int define = header.indexOf(semicolon);
    while (define > 0 && !header.get(define).is(":=")) {
      define--;
    }
    boolean onLookup = test.get(0).is(header.get(define).previous().text);
    boolean notNil = test.size() == 3 && test.get(1).is("!=") && test.get(2).is("nil");
    return (map.is("Resources") || map.is("Fields")) && onLookup && (test.size() == 1 || notNil);
  }
}
