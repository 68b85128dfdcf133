package dev.mcts.examples.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What users can see grows only on purpose. {@code .ci/compare-api} reads the same lists. */
class ExportedTypesTest {
    static List<String> modules() throws IOException {
        try (Stream<Path> folders = Files.list(Project.ROOT)) {
            return folders.map(folder -> folder.getFileName().toString())
                    .filter(name -> name.startsWith("mcts-"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("modules")
    void aModuleExportsJustTheTypesInItsList(String module) throws Exception {
        Path list = Project.ROOT.resolve("api").resolve(module + ".txt");

        assertThat(exportedTypes(Project.libraries(module).get(0)))
                .as("the types in %s", list)
                .containsExactlyInAnyOrderElementsOf(Files.readAllLines(list));
    }

    private static List<String> exportedTypes(Path location) throws IOException, ClassNotFoundException {
        ModuleReference module = ModuleFinder.of(location).findAll().iterator().next();
        assertThat(module.descriptor().isAutomatic()).isFalse();
        List<String> packages = module.descriptor().exports().stream()
                .filter(exports -> !exports.isQualified())
                .map(ModuleDescriptor.Exports::source)
                .toList();
        List<String> exported = new ArrayList<>();
        try (ModuleReader reader = module.open()) {
            for (String file : reader.list()
                    .filter(name -> name.matches("[\\w/$]+\\.class"))
                    .toList()) {
                String name = file.replace(".class", "").replace('/', '.');
                Class<?> type = Class.forName(name, false, ExportedTypesTest.class.getClassLoader());
                if (packages.contains(type.getPackageName()) && isVisible(type)) {
                    exported.add(type.getCanonicalName());
                }
            }
        }
        return exported;
    }

    private static boolean isVisible(Class<?> type) {
        return (type.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0
                && (type.getEnclosingClass() == null || isVisible(type.getEnclosingClass()));
    }
}
