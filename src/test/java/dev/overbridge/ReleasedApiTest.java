package dev.overbridge;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A program that follows the manual of an earlier release still compiles and links. */
class ReleasedApiTest {
  @Test
  void everyDocumentedSignatureIsStillThere() throws IOException {
    Set<String> today = new TreeSet<>();
    for (JavaClass type :
        new ClassFileImporter()
            .importUrl(Overbridge.class.getProtectionDomain().getCodeSource().getLocation())) {
      if (type.getPackageName().matches("dev\\.overbridge(\\.finding)?")) {
        addSignatures(type.reflect(), today);
      }
    }
    Files.write(Files.createDirectories(Path.of("target")).resolve("released-api.txt"), today);

    assertThat(Files.readAllLines(Path.of("src/test/resources/released-api.txt")))
        .isNotEmpty()
        .isSubsetOf(today);
  }

  private static void addSignatures(Class<?> type, Set<String> signatures) {
    if (!Modifier.isPublic(type.getModifiers())) {
      return;
    }
    String name = name(type);
    if (type.getSuperclass() != null && type.getSuperclass() != Object.class) {
      signatures.add(name + " extends " + name(type.getGenericSuperclass()));
    }
    for (Field field : type.getFields()) {
      signatures.add(name + "." + field.getName());
    }
    for (Method method : type.getDeclaredMethods()) {
      if (Modifier.isPublic(method.getModifiers())
          && !method.getName().matches("equals|hashCode|toString|values|valueOf")) {
        signatures.add(
            "%s.%s(%s): %s%s%s"
                .formatted(
                    name,
                    method.getName(),
                    names(method.getGenericParameterTypes()),
                    Modifier.isStatic(method.getModifiers()) ? "static " : "",
                    name(method.getGenericReturnType()),
                    method.getExceptionTypes().length == 0
                        ? ""
                        : " throws " + names(method.getExceptionTypes())));
      }
    }
  }

  private static String names(Type[] types) {
    return Stream.of(types).map(ReleasedApiTest::name).collect(Collectors.joining(", "));
  }

  private static String name(Type type) {
    return type.getTypeName().replaceAll("java\\.(\\w+\\.)+|dev\\.overbridge\\.", "");
  }
}
