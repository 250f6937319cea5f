package dev.overbridge;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final String ROOT = "dev.overbridge";

  /** Top to bottom. A package may use those of later layers, and none of its own. */
  private static final List<Set<String>> LAYERS =
      List.of(
          Set.of("cli"),
          Set.of(""),
          Set.of("adopt"),
          Set.of("patch", "golang", "diff", "audit", "plan"),
          Set.of("table", "terraform", "identity"),
          Set.of("stack"),
          Set.of("schema", "report"),
          Set.of("io"),
          Set.of("finding"));

  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .importUrl(Overbridge.class.getProtectionDomain().getCodeSource().getLocation());

  private static boolean isOurs(JavaClass type) {
    return type.getBaseComponentType().getName().startsWith(ROOT);
  }

  private static String topPackage(JavaClass type) {
    String below = type.getBaseComponentType().getPackageName().substring(ROOT.length());
    return below.isEmpty() ? "" : below.split("\\.", -1)[1];
  }

  private static int layer(JavaClass type) {
    for (int i = 0; i < LAYERS.size(); i++) {
      if (LAYERS.get(i).contains(topPackage(type))) {
        return i;
      }
    }
    throw new AssertionError("in no layer: " + type.getName());
  }

  private static boolean isApi(JavaClass type) {
    return Set.of("", "finding").contains(topPackage(type))
        && type.getModifiers().contains(JavaModifier.PUBLIC);
  }

  @Test
  void arrowsPointOneWay() {
    Set<String> wrong = new TreeSet<>();
    for (JavaClass from : CLASSES) {
      for (Dependency dependency : from.getDirectDependenciesFromSelf()) {
        JavaClass to = dependency.getTargetClass();
        if (isOurs(to) && !topPackage(to).equals(topPackage(from)) && layer(to) <= layer(from)) {
          wrong.add(from.getName() + " uses " + to.getName());
        }
      }
    }
    assertThat(CLASSES.size()).isGreaterThan(100);
    assertThat(wrong).isEmpty();
  }

  @Test
  void thePublicApiShowsOnlyItselfAndTheJdk() {
    Set<String> leaks = new TreeSet<>();
    for (JavaClass type : CLASSES) {
      for (JavaMember member : isApi(type) ? type.getMembers() : Set.<JavaMember>of()) {
        if (member.getModifiers().contains(JavaModifier.PUBLIC)) {
          for (JavaClass shown : member.getAllInvolvedRawTypes()) {
            boolean jdk = shown.isPrimitive() || shown.getPackageName().startsWith("java.");
            if (!jdk && !(isOurs(shown) && isApi(shown))) {
              leaks.add(member.getFullName() + " shows " + shown.getName());
            }
          }
        }
      }
    }
    assertThat(leaks).isEmpty();
  }

  @Test
  void theCommandWorksThroughTheFrontDoor() {
    noClasses()
        .that()
        .resideInAPackage(ROOT + ".cli")
        .should()
        .dependOnClassesThat(
            DescribedPredicate.describe(
                "do the work",
                type ->
                    isOurs(type)
                        && !Set.of("cli", "", "finding", "io", "report")
                            .contains(topPackage(type))))
        .check(CLASSES);
  }

  @Test
  void optionalLibrariesStayInTheirPackages() {
    noClasses()
        .that()
        .resideOutsideOfPackage(ROOT + ".cli")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("picocli..")
        .check(CLASSES);
    noClasses()
        .that()
        .resideOutsideOfPackage(ROOT + ".terraform.plugin")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("io.grpc..", "com.google..", "org.msgpack..")
        .check(CLASSES);
  }

  @Test
  void thereIsOneJsonReader() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .haveNameMatching("com\\.fasterxml\\..*\\.(ObjectMapper|JsonFactory|JsonParser)")
        .check(CLASSES);
  }
}
