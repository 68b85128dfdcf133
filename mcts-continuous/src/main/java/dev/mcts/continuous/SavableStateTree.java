package dev.mcts.continuous;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.api.Planner;
import dev.mcts.continuous.internal.fitted.FittedSearch;
import dev.mcts.continuous.internal.fitted.FittedSettings;
import dev.mcts.continuous.internal.fitted.SavedMemory;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/** A planner with access to the memories of its searches, which it writes while no search runs. */
final class SavableStateTree<S, A> implements SavablePlanner<S, A> {
    @FunctionalInterface
    private interface Call<T, E extends Exception> {
        T run() throws E;
    }

    private final Planner<S, A> planner;
    private final FittedSettings<S> settings;
    private final List<FittedSearch<S, A>> searches;
    private final AtomicBoolean busy = new AtomicBoolean();

    SavableStateTree(Planner<S, A> planner, FittedSettings<S> settings, List<FittedSearch<S, A>> searches) {
        this.planner = planner;
        this.settings = settings;
        this.searches = searches;
    }

    @Override
    public Decision<A> search(S state, Budget budget) {
        return alone(() -> planner.search(state, budget));
    }

    @Override
    public Decision<A> search(S state, Budget budget, Duration interval, Consumer<? super Decision<A>> progress) {
        return alone(() -> planner.search(state, budget, interval, progress));
    }

    @Override
    public void reset() {
        alone(() -> {
            planner.reset();
            return this;
        });
    }

    @Override
    public void save(OutputStream out) throws IOException {
        requireNonNull(out, "out");
        alone(() -> {
            SavedMemory.write(settings, searches, out);
            return this;
        });
    }

    @Override
    public void save(Path file) throws IOException {
        // The real path keeps a symbolic link in place.
        Path target = Files.exists(requireNonNull(file, "file")) ? file.toRealPath() : file;
        Path draft = target.resolveSibling(target.getFileName() + "." + UUID.randomUUID() + ".tmp");
        try {
            try (FileChannel channel = FileChannel.open(draft, CREATE_NEW, WRITE)) {
                copyPermissions(target, draft);
                save(Channels.newOutputStream(channel));
                channel.force(true);
            }
            Files.move(draft, target, ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static void copyPermissions(Path original, Path draft) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
        if (view != null && Files.exists(original)) {
            view.setPermissions(Files.getPosixFilePermissions(original));
        }
    }

    private <T, E extends Exception> T alone(Call<T, E> call) throws E {
        if (!busy.compareAndSet(false, true)) {
            throw new IllegalStateException(
                    "this planner is already searching or saving, and serves one caller at a time");
        }
        try {
            return call.run();
        } finally {
            busy.set(false);
        }
    }
}
