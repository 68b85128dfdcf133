package dev.mcts.core.internal.hidden;

import dev.mcts.core.internal.uct.UctOptions;
import dev.mcts.core.internal.walk.ProgressiveWidening;
import dev.mcts.core.spi.Selection;
import dev.mcts.core.spi.Settings;
import org.jspecify.annotations.Nullable;

/**
 * A copy of those settings of UCT that apply where something is hidden.
 *
 * @param ucb1 the rule at histories and views
 * @param graphRule the rule in a graph of states
 */
public record HiddenOptions(
        Settings settings,
        Selection ucb1,
        Selection graphRule,
        ProgressiveWidening actionWidening,
        int mostUnwidened,
        ProgressiveWidening observationWidening,
        UctOptions.@Nullable View treeView) {}
