package dev.mcts.browser;

import static dev.mcts.browser.Searches.AWKWARD;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.core.TreeView;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.json.Json;

class TreeDotTest {
    @TempDir
    Path folder;

    @Test
    void graphvizDrawsEveryNodeAndEachCut() throws Exception {
        TreeView view = Searches.view(Searches.takeAway(30, 50));
        long cuts =
                view.nodes().stream().filter(node -> node.omittedChildren() > 0).count();

        assertThat(list(draw(view), "objects")).hasSize(50 + (int) cuts);
    }

    @Test
    void textStaysText() throws Exception {
        Map<?, ?> drawing = draw(Searches.line(AWKWARD, 1));

        assertThat(text(list(drawing, "objects").get(0))).isEqualTo(AWKWARD + 0);
        assertThat(text(list(drawing, "edges").get(0))).isEqualTo(AWKWARD + "\nvisits 1, value 1");
    }

    private Map<?, ?> draw(TreeView view) throws IOException, InterruptedException {
        Path file = Files.writeString(folder.resolve("tree.dot"), view.toDot());
        Process dot = new ProcessBuilder(Programs.find("dot").getPath(), "-Tjson", file.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String json = new String(dot.getInputStream().readAllBytes(), UTF_8);
        assertThat(dot.waitFor()).isZero();
        return new Json().toType(json, Json.MAP_TYPE);
    }

    /** Returns the lines that Graphviz draws for a label. */
    private static String text(Map<?, ?> object) {
        List<String> lines = list(object, "_ldraw_").stream()
                .filter(operation -> operation.containsKey("text"))
                .map(operation -> (String) operation.get("text"))
                .toList();
        return String.join("\n", lines);
    }

    private static List<Map<?, ?>> list(Map<?, ?> object, String key) {
        return ((List<?>) object.get(key))
                .stream().<Map<?, ?>>map(item -> (Map<?, ?>) item).toList();
    }
}
