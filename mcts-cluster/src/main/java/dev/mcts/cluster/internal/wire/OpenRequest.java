package dev.mcts.cluster.internal.wire;

/**
 * What a worker is told before a search. The root state follows it, since only the problem's codec can read that.
 *
 * @param seed the worker's own
 * @param memory changes whenever the worker has to forget its tree
 * @param digest see {@link Codecs#digest}
 */
public record OpenRequest(ProblemName problem, Work work, long seed, long memory, long digest) {
    /** What the worker will be asked to do. */
    public enum Work {
        LEAVES,
        TRACED_LEAVES,
        ROOT
    }

    public static OpenRequest read(MessageReader in) {
        return new OpenRequest(ProblemName.read(in), in.tag(Work.values()), in.bits(), in.count(), in.bits());
    }

    /** Returns this opening with a seed for one worker. The generator's seeding scrambles even neighbouring numbers. */
    public OpenRequest forWorker(int number) {
        return new OpenRequest(problem, work, seed + number, memory, digest);
    }

    public void write(MessageWriter out) {
        problem.write(out);
        out.tag(work).bits(seed).count(memory).bits(digest);
    }
}
