package dev.mcts.continuous.internal.kruct;

/**
 * The settings of KR-UCT alone.
 *
 * @param draws how many actions are drawn to find one in little-explored ground
 * @param minSimilarity how near the intended action a refinement has to be
 * @param caution the share of the exploration bonus that the final choice subtracts
 * @param lastShare the share of the exploration bonus that an action gets if it ends the episode
 */
public record Refinement(int draws, double minSimilarity, double caution, double lastShare) {}
