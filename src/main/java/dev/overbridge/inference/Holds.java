package dev.overbridge.inference;

/** What is lost when a remote object is deleted and made again from the same inputs. */
public enum Holds {
  /** Something that no program can put back, such as rows, files or commits. */
  DATA,
  /** Nothing: the inputs make all of it again. */
  ONLY_INPUTS,
  UNKNOWN
}
