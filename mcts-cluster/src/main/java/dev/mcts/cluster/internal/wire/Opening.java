package dev.mcts.cluster.internal.wire;

/**
 * What a worker is told before a search. The root state follows it, since only the problem's codec can read that.
 *
 * @param seed the worker's own
 * @param memory changes whenever the worker has to forget its tree
 * @param digest see {@link Codecs#digest}
 */
public record Opening(ProblemName problem, Job job, long seed, long memory, long digest) {
    /** What the worker will be asked to do. */
    public enum Job {
        LEAVES,
        TRACED_LEAVES,
        ROOT
    }

    public static Opening read(MessageReader in) {
        return new Opening(ProblemName.read(in), in.tag(Job.values()), in.bits(), in.count(), in.bits());
    }

    /** Returns this opening with a seed for one worker. The generator's seeding scrambles even neighbouring numbers. */
    public Opening forWorker(int number) {
        return new Opening(problem, job, seed + number, memory, digest);
    }

    public void write(MessageWriter out) {
        problem.write(out);
        out.tag(job).bits(seed).count(memory).bits(digest);
    }
}
