/**
 * Exact answers for AND/OR problems and two-player games, with proofs that can be checked. Start at {@link
 * dev.mcts.proofnumber.ProofSearch}.
 */
@NullMarked
package dev.mcts.proofnumber;

import org.jspecify.annotations.NullMarked;
