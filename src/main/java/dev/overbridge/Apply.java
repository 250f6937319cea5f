package dev.overbridge;

import dev.overbridge.finding.BadInputException;
import dev.overbridge.usecase.ApplyRun;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The request of {@code overbridge apply}: makes a schema, and the Go file, agree with a table.
 *
 * <p>Unless an output is set, a Pulumi schema in a file is patched in place. Any other goes to the
 * {@linkplain #defaultOut default stream}, if there is one.
 */
public final class Apply extends Request<Apply> {
  private @Nullable Source schema;
  private @Nullable Path outFile;
  private @Nullable OutputStream outStream;
  private @Nullable OutputStream defaultOut;
  private @Nullable Path goFile;
  private @Nullable String goPackage;
  private boolean goBesideSchema;
  private boolean marksOnly;
  private boolean check;

  Apply() {}

  /** Sets the schema: Pulumi's, Terraform's, or the output of {@code -get-provider-info}. */
  public Apply schema(Source schema) {
    this.schema = schema;
    return this;
  }

  /** Writes the patched schema to a file. */
  public Apply out(Path file) {
    outFile = file;
    outStream = null;
    return this;
  }

  /** Writes the patched schema to a stream, which is flushed and left open. */
  public Apply out(OutputStream stream) {
    outStream = stream;
    outFile = null;
    return this;
  }

  /** Sets the stream for a schema that has no other output and cannot be patched in place. */
  public Apply defaultOut(OutputStream stream) {
    defaultOut = stream;
    return this;
  }

  /** Writes the Go file. One beside a schema that is patched in place is kept current anyway. */
  public Apply goFile(Path file) {
    goFile = file;
    return this;
  }

  /** Writes the Go file as overrides_gen.go, beside the patched schema. */
  public Apply goFileBesideSchema() {
    goBesideSchema = true;
    return this;
  }

  /** Sets the Go file's package. The default is that of the files beside it, or {@code main}. */
  public Apply goPackage(String name) {
    goPackage = name;
    return this;
  }

  /** Leaves the record out, which gives exactly what tfgen would write but cannot be undone. */
  public Apply marksOnly(boolean marksOnly) {
    this.marksOnly = marksOnly;
    return this;
  }

  /** Writes nothing, and reports what is out of date. */
  public Apply check(boolean check) {
    this.check = check;
    return this;
  }

  /**
   * Runs the request. All files are written or none, and an unchanged file is left alone.
   *
   * @throws BadInputException if an input is wrong, or a file cannot be written
   */
  public ApplyResult run() {
    return run(result -> {});
  }

  /**
   * Like {@link #run()}, and hands the result to {@code report} once the files are written. If that
   * throws, they are put back as they were.
   */
  public ApplyResult run(Consumer<? super ApplyResult> report) {
    ApplyRun.Done done =
        new ApplyRun(
                settings(schema),
                new ApplyRun.Options(
                    outFile,
                    outStream,
                    defaultOut,
                    goFile,
                    goPackage,
                    goBesideSchema,
                    marksOnly,
                    check))
            .run();
    ApplyResult result = new ApplyResult(done);
    done.writes().commit(() -> report.accept(result));
    return result;
  }
}
