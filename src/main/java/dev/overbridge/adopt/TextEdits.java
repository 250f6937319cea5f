package dev.overbridge.adopt;

import dev.overbridge.gosource.SourceText;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Changes to ranges of one file, which leave the rest as it is. */
final class TextEdits {
  private record Edit(int from, int to, String text) {}

  private final SourceText source;
  private final List<Edit> edits = new ArrayList<>();
  private final List<String> purposes = new ArrayList<>();

  TextEdits(SourceText source) {
    this.source = source;
  }

  TextEdits because(String purpose) {
    purposes.add(purpose);
    return this;
  }

  void replace(int from, int to, String text) {
    edits.add(new Edit(from, to, text));
    edits.sort(Comparator.comparingInt(Edit::from));
  }

  String text() {
    StringBuilder text = new StringBuilder(source.text());
    for (int i = edits.size() - 1; i >= 0; i--) {
      text.replace(edits.get(i).from, edits.get(i).to, edits.get(i).text);
    }
    return text.toString();
  }

  FileChange change() {
    return FileChange.edited(source.name(), String.join(", and ", purposes), source.text(), text());
  }
}
