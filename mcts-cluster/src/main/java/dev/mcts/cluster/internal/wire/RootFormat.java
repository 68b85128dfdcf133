package dev.mcts.cluster.internal.wire;

import dev.mcts.cluster.spi.Codec;
import dev.mcts.core.internal.remote.RootRecord;
import dev.mcts.core.internal.remote.SliceReport;
import java.util.ArrayList;
import java.util.Arrays;

/** The statistics of root search as bytes. Both sides know how many actions and players there are. */
public final class RootFormat {
    private RootFormat() {}

    public static <A> void writeReport(MessageWriter out, SliceReport<A> report, int players, Codec<A> codec) {
        out.count(report.slice())
                .count(report.simulations())
                .count(report.cutOffs())
                .count(report.nodes());
        write(out, report.own(), players);
        out.count(report.line().size());
        report.line().forEach(action -> out.value(codec, action));
    }

    public static <A> SliceReport<A> readReport(MessageReader in, int actions, int players, Codec<A> codec) {
        SliceReport<A> report = new SliceReport<>(
                in.count(), in.count(), in.count(), in.count(), read(in, actions, players), new ArrayList<>());
        for (int left = in.count(Integer.MAX_VALUE); left > 0; left--) {
            report.line().add(in.value(codec));
        }
        return report;
    }

    static void write(MessageWriter out, RootRecord record, int players) {
        out.flag(record.hasRange());
        if (record.hasRange()) {
            out.number(record.low()).number(record.high());
        }
        for (int action = 0; action < record.size(); action++) {
            out.count(record.visits(action));
            if (record.visits(action) > 0) {
                out.number(record.mean(action));
            }
            out.flag(record.isProven(action));
            if (record.isProven(action)) {
                out.count(record.provenDistance(action));
                for (int player = 0; player < players; player++) {
                    out.number(record.provenPayoff(action, player));
                }
            }
        }
    }

    static RootRecord read(MessageReader in, int actions, int players) {
        RootRecord record = new RootRecord(actions);
        if (in.flag()) {
            record.widen(in.number(), in.number());
        }
        for (int action = 0; action < actions; action++) {
            long visits = in.count();
            if (visits > 0) {
                record.add(action, visits, in.number());
            }
            if (in.flag()) {
                int distance = in.count(Integer.MAX_VALUE);
                double[] payoffs = new double[players];
                Arrays.setAll(payoffs, player -> in.number());
                record.prove(action, payoffs, distance);
            }
        }
        return record;
    }
}
