package dev.mcts.cluster.internal.wire;

import dev.mcts.cluster.spi.Codec;
import dev.mcts.core.internal.remote.Branch;
import dev.mcts.core.internal.remote.Branches;
import dev.mcts.core.internal.remote.SliceReport;
import dev.mcts.core.internal.remote.TreeTop;
import java.util.ArrayList;
import java.util.Arrays;

/** The statistics of root search as bytes. An edge is named by its action, so no order of actions can misplace a proof. */
public record RootFormat<A>(Codec<A> actions, int players) {
    public void writeReport(MessageWriter out, SliceReport<A> report) {
        out.count(report.slice())
                .count(report.simulations())
                .count(report.cutOffs())
                .count(report.nodes());
        write(out, report.own());
        out.count(report.line().size());
        report.line().forEach(action -> out.value(actions, action));
    }

    public SliceReport<A> readReport(MessageReader in) {
        SliceReport<A> report =
                new SliceReport<>(in.count(), in.count(), in.count(), in.count(), read(in), new ArrayList<>());
        for (int left = in.count(Integer.MAX_VALUE); left > 0; left--) {
            report.line().add(in.value(actions));
        }
        return report;
    }

    /** Returns the end of a {@link Slice}'s message, which is the same for all workers. */
    public byte[] encode(TreeTop<A> total) {
        MessageWriter out = new MessageWriter();
        write(out, total);
        return out.toByteArray();
    }

    public TreeTop<A> read(MessageReader in) {
        TreeTop<A> top = new TreeTop<>();
        if (in.flag()) {
            top.widen(in.number(), in.number());
        }
        readNode(in, top.root(), 0);
        return top;
    }

    private void write(MessageWriter out, TreeTop<A> top) {
        out.flag(top.hasRange());
        if (top.hasRange()) {
            out.number(top.low()).number(top.high());
        }
        writeNode(out, top.root());
    }

    private void writeNode(MessageWriter out, Branches<A> node) {
        out.count(node.size());
        for (int index = 0; index < node.size(); index++) {
            Branch<A> branch = node.get(index);
            out.value(actions, branch.action())
                    .count(branch.visits())
                    .number(branch.mean())
                    .flag(branch.isProven());
            if (branch.isProven()) {
                out.count(branch.provenDistance());
                for (int player = 0; player < players; player++) {
                    out.number(branch.provenPayoff(player));
                }
            }
            Branches<A> below = branch.below();
            out.flag(below != null);
            if (below != null) {
                writeNode(out, below);
            }
        }
    }

    private void readNode(MessageReader in, Branches<A> node, int depth) {
        if (depth > TreeTop.MOST_EDGES) {
            throw MessageReader.malformed("its tree is too deep");
        }
        for (int left = in.length(); left > 0; left--) {
            Branch<A> branch = node.at(in.value(actions));
            branch.add(in.count(), in.number());
            if (in.flag()) {
                int distance = in.count(Integer.MAX_VALUE);
                double[] payoffs = new double[players];
                Arrays.setAll(payoffs, player -> in.number());
                branch.prove(payoffs, distance);
            }
            if (in.flag()) {
                Branches<A> below = new Branches<>();
                readNode(in, below, depth + 1);
                branch.setBelow(below);
            }
        }
    }
}
