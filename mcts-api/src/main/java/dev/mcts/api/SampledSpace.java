package dev.mcts.api;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/** An action space too large to list. */
final class SampledSpace<A> extends ActionSpace<A> {
    private final List<A> listed;
    private final Function<UniformRandomProvider, ? extends A> sampler;
    private final @Nullable Predicate<? super A> isLegal;

    SampledSpace(
            List<A> listed,
            Function<UniformRandomProvider, ? extends A> sampler,
            @Nullable Predicate<? super A> isLegal) {
        this.listed = listed;
        this.sampler = sampler;
        this.isLegal = isLegal;
    }

    @Override
    public boolean isFinite() {
        return false;
    }

    @Override
    public List<A> listed() {
        return listed;
    }

    @Override
    public A sample(UniformRandomProvider rng) {
        return sampler.apply(rng);
    }

    @Override
    public boolean canTestLegality() {
        return isLegal != null;
    }

    @Override
    public boolean contains(A action) {
        if (isLegal == null) {
            throw new UnsupportedOperationException(
                    "this space has no test: use ActionSpace.sampled(sampler, isLegal)");
        }
        return isLegal.test(action) || listed.contains(action);
    }

    @Override
    ActionSpace<A> withListed(List<A> actions) {
        return new SampledSpace<>(actions, sampler, isLegal);
    }

    @Override
    public String toString() {
        return listed.isEmpty() ? "sampled actions" : listed + " and sampled actions";
    }
}
