import java.util.concurrent.atomic.AtomicBoolean;

abstract class Context {
    record State(double distance) {}

    interface Move {}

    Mdp<State, Move> mdp;
    Planner<State, Move> planner;
    State state;
    Budget budget;
    AtomicBoolean cancelled;

    abstract Move greedy(State state);

    abstract void show(Move move);
}
