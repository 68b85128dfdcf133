package dev.mcts.examples.programs.cli;

import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.api.Planner;
import dev.mcts.core.TreeView;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The {@code --tree} option. Give {@link #nodes()} to UCT's {@code treeView}, and decisions to a save method. */
public final class TreeOption {
    @Spec
    @SuppressWarnings("NullAway.Init")
    private CommandSpec spec;

    @Option(
            names = "--tree",
            paramLabel = "FILE",
            description =
                    "Writes a search as a page (.html) or for Graphviz (.dot): UCT's tree, or another planner's first level.")
    private @Nullable Path file;

    @Option(names = "--tree-nodes", paramLabel = "N", description = "The most nodes in that file, up to 100,000.")
    private int nodes = 2_000;

    private boolean hasSaved;

    public boolean isSet() {
        return file != null;
    }

    public boolean hasSaved() {
        return hasSaved;
    }

    /** Returns the size of the view, or 0 if none is wanted. It calls {@link #check()}. */
    public int nodes() {
        check();
        return file == null ? 0 : nodes;
    }

    /** Refuses bad options, so call it before long work. */
    public void check() {
        OptionChecks.between("--tree-nodes", nodes, 1, 100_000);
        if (file == null) {
            return;
        }
        Format unused = Format.of(file);
        try {
            OutputFiles.prepare(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Saves the tree unless one has been saved, and returns the decision. */
    public <A> Decision<A> saveFirst(Object state, Decision<A> decision) {
        return hasSaved ? decision : save(state, decision);
    }

    /** Saves the decision's tree over the last, or else its actions, and returns the decision. */
    public <A> Decision<A> save(Object state, Decision<A> decision) {
        if (file != null) {
            write(
                    file,
                    decision.detail(TreeView.class)
                            .orElseGet(() -> TreeView.ofActions(state, decision.actions(), nodes)));
        }
        return decision;
    }

    /** Returns a planner that saves the tree of each search, for code that keeps its decisions to itself. */
    public <S, A> Planner<S, A> saving(Planner<S, A> planner) {
        return new Planner<>() {
            @Override
            public Decision<A> search(S state, Budget budget) {
                return save(state, planner.search(state, budget));
            }

            @Override
            public Decision<A> search(
                    S state, Budget budget, Duration interval, Consumer<? super Decision<A>> progress) {
                return save(state, planner.search(state, budget, interval, progress));
            }

            @Override
            public void reset() {
                planner.reset();
            }
        };
    }

    private void write(Path file, TreeView view) {
        try {
            OutputFiles.write(file, Format.of(file).apply(view));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        if (!hasSaved) {
            spec.commandLine().getErr().println("Wrote " + file);
        }
        hasSaved = true;
    }

    private interface Format extends Function<TreeView, String> {
        static Format of(Path file) {
            String name = file.toString().toLowerCase(Locale.ROOT);
            if (name.endsWith(".html") || name.endsWith(".htm")) {
                return TreeView::toHtml;
            } else if (name.endsWith(".dot") || name.endsWith(".gv")) {
                return TreeView::toDot;
            }
            throw new BadInputException("--tree must end in .html or .dot, but was " + file);
        }
    }
}
