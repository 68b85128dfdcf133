package dev.mcts.examples.programs.curling;

import dev.mcts.curling.Position;
import dev.mcts.curling.Shot;

/** A shot as it left the hand, with what it was meant to do. */
record Delivery(Position before, String description, Shot shot) {}
