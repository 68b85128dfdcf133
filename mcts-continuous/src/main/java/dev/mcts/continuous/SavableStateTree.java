package dev.mcts.continuous;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import dev.mcts.api.BackgroundSearch;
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
import java.util.concurrent.locks.StampedLock;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A planner with access to the memories of its searches, which it writes while no search runs. */
final class SavableStateTree<S, A> implements SavablePlanner<S, A> {
    private record Background(BackgroundSearch<?> search, boolean isPondering) {}

    private final Planner<S, A> planner;
    private final FittedSettings<S> settings;
    private final List<FittedSearch<S, A>> searches;
    /** Calls of the planner share it, since the planner keeps them apart itself, and saving takes it alone. */
    private final StampedLock access = new StampedLock();

    private volatile @Nullable Background background;

    SavableStateTree(Planner<S, A> planner, FittedSettings<S> settings, List<FittedSearch<S, A>> searches) {
        this.planner = planner;
        this.settings = settings;
        this.searches = searches;
    }

    @Override
    public Decision<A> search(S state, Budget budget) {
        return unlessSaving(() -> planner.search(state, budget));
    }

    @Override
    public Decision<A> search(S state, Budget budget, Duration interval, Consumer<? super Decision<A>> progress) {
        return unlessSaving(() -> planner.search(state, budget, interval, progress));
    }

    @Override
    public BackgroundSearch<A> start(S state, Budget budget) {
        return unlessSaving(() -> remember(planner.start(state, budget), false));
    }

    @Override
    public BackgroundSearch<A> ponder(S state, Budget budget) {
        return unlessSaving(() -> remember(planner.ponder(state, budget), true));
    }

    @Override
    public void played(A action) {
        unlessSaving(() -> {
            planner.played(action);
            return this;
        });
    }

    @Override
    public void reset() {
        unlessSaving(() -> {
            planner.reset();
            return this;
        });
    }

    @Override
    public void save(OutputStream out) throws IOException {
        requireNonNull(out, "out");
        long stamp = admitted(access.tryWriteLock());
        try {
            Background last = background;
            if (last != null && !last.search.isDone()) {
                if (!last.isPondering) {
                    throw busy();
                }
                last.search.stop();
            }
            SavedMemory.write(settings, searches, out);
        } finally {
            access.unlock(stamp);
        }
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

    private BackgroundSearch<A> remember(BackgroundSearch<A> search, boolean isPondering) {
        background = new Background(search, isPondering);
        return search;
    }

    private <T> T unlessSaving(Supplier<T> call) {
        long stamp = admitted(access.tryReadLock());
        try {
            return call.get();
        } finally {
            access.unlock(stamp);
        }
    }

    private static long admitted(long stamp) {
        if (stamp == 0) {
            throw busy();
        }
        return stamp;
    }

    private static IllegalStateException busy() {
        return new IllegalStateException(
                "this planner is already searching or saving, and serves one caller at a time");
    }
}
