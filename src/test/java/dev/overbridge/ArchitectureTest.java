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
import dev.overbridge.schema.Mark;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final String ROOT = "dev.overbridge";

  /** The one row whose packages do not use one another. */
  private static final String JOBS = "one job each";

  /** The packages of each row of the table in docs/architecture.md, and what it says of them. */
  private static final List<String[]> ROWS =
      page()
          .lines()
          .filter(line -> line.matches("\\| (`|the root).*"))
          .map(line -> line.split("\\|", -1))
          .toList();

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

  private static List<String> packages(String[] row) {
    return Stream.of(row[1].split(",", -1))
        .map(name -> name.replace("the root", "").replace("`", "").strip())
        .toList();
  }

  private static String page() {
    try {
      return Files.readString(Path.of("docs", "architecture.md"))
          .split("## Packages", 2)[1]
          .split("\\n## ", 2)[0];
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static boolean mayUse(String from, String to) {
    List<String> order = ROWS.stream().flatMap(row -> packages(row).stream()).toList();
    assertThat(order).contains(from, to);
    boolean rivals =
        ROWS.stream()
            .anyMatch(
                row ->
                    row[2].toLowerCase(Locale.ROOT).contains(JOBS)
                        && packages(row).containsAll(List.of(from, to)));
    return order.indexOf(from) < order.indexOf(to) && !rivals;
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
        if (isOurs(to)
            && !topPackage(to).equals(topPackage(from))
            && !mayUse(topPackage(from), topPackage(to))) {
          wrong.add(from.getName() + " uses " + to.getName());
        }
      }
    }
    assertThat(CLASSES.size()).isGreaterThan(100);
    assertThat(wrong).isEmpty();
  }

  @Test
  void thePageNamesEveryPackageAndNoOther() {
    assertThat(ROWS.stream().flatMap(row -> packages(row).stream()))
        .containsExactlyInAnyOrderElementsOf(
            CLASSES.stream().map(ArchitectureTest::topPackage).distinct().toList());
    assertThat(
            CLASSES.stream()
                .map(type -> type.getPackageName().substring(ROOT.length()))
                .filter(name -> name.lastIndexOf('.') > 0))
        .allSatisfy(part -> assertThat(page()).contains("`" + part.substring(1) + "`"));
    assertThat(ROWS).anyMatch(row -> row[2].toLowerCase(Locale.ROOT).contains(JOBS));
  }

  @Test
  void theRootHasOnlyThePublicApi() {
    assertThat(CLASSES.stream().filter(type -> topPackage(type).isEmpty() && isNamed(type)))
        .isNotEmpty()
        .allMatch(ArchitectureTest::isApi);
  }

  private static boolean isNamed(JavaClass type) {
    return type.isTopLevelClass() && !type.getSimpleName().equals("package-info");
  }

  /** {@code patch} writes marks, and the record says which of them it wrote. */
  @Test
  void onlyTheModelReadsMarks() {
    noClasses()
        .that()
        .resideOutsideOfPackages(ROOT + ".behaviour", ROOT + ".patch", ROOT + ".schema")
        .and()
        .haveNameNotMatching(ROOT + ".table.Records.*")
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(Mark.class)
        .check(CLASSES);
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
                        && !Set.of("cli", "", "finding", "files", "text", "json", "report")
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
        .resideOutsideOfPackages(ROOT + ".plugin..", ROOT + ".relay..")
        .and()
        .doNotHaveSimpleName("Leftovers")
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
