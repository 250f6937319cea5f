import com.pulumi.Pulumi;
import com.pulumi.core.Output;
import com.pulumi.core.annotations.Import;
import com.pulumi.resources.ComponentResource;
import com.pulumi.resources.ComponentResourceOptions;
import com.pulumi.resources.CustomResource;
import com.pulumi.resources.CustomResourceOptions;
import com.pulumi.resources.ResourceArgs;

/** One secret inside a component. Its value comes from the environment. */
public final class Program {
  /** What a generated SDK would have. */
  public static final class SecretArgs extends ResourceArgs {
    @Import(name = "secretName")
    public Output<String> secretName = Output.of("KEY");

    @Import(name = "plaintextValue")
    public Output<String> plaintextValue = Output.of(System.getenv("VALUE"));
  }

  public static void main(String[] args) {
    Pulumi.run(
        context -> {
          ComponentResource app =
              new ComponentResource("rig:index:App", "app", ComponentResourceOptions.Empty);
          new CustomResource(
              "demo:index/secret:Secret",
              "it",
              new SecretArgs(),
              CustomResourceOptions.builder().parent(app).build());
        });
  }
}
