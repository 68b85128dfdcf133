// Every fragment of Java in the docs has these imports. See JavaBlocksTest.
import static dev.mcts.api.Kernels.*;
import static dev.mcts.continuous.ContinuousPlanners.*;
import static dev.mcts.core.Planners.*;

import dev.mcts.api.*;
import dev.mcts.continuous.*;
import dev.mcts.core.*;
import dev.mcts.core.spi.*;
import java.nio.file.*;
import java.time.*;
import java.util.*;
import java.util.stream.*;
import org.apache.commons.rng.*;
