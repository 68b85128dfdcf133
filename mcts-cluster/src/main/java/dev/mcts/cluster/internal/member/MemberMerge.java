package dev.mcts.cluster.internal.member;

import org.jgroups.conf.ClassConfigurator;
import org.jgroups.protocols.MERGE3;

/**
 * Joins groups that started apart, within seconds. Each group elects the merge's leader from the groups that it knows of,
 * and rival leaders block each other. So this waits until discovery finds nobody new and every group has sent its view.
 */
final class MemberMerge extends MERGE3 {
    /** Discoveries come from half to one and a half times this apart. */
    private static final long DISCOVERY_MILLIS = 800;

    /** Long enough to hear from every group in between. */
    private static final long COMPARISON_MILLIS = 1_500;

    private static final long VIEWS_MILLIS = 2_000;

    private final MemberDiscovery discovery;

    MemberMerge(MemberDiscovery discovery) {
        this.discovery = discovery;
        id = ClassConfigurator.getProtocolId(MERGE3.class);
        min_interval = DISCOVERY_MILLIS / 2;
        max_interval = DISCOVERY_MILLIS;
        // MERGE3 waits a tenth of this for the views.
        check_interval = 10 * VIEWS_MILLIS;
    }

    @Override
    protected boolean differentViewIds() {
        return discovery.isSettled() && super.differentViewIds();
    }

    @Override
    protected synchronized void startViewConsistencyChecker() {
        stopViewConsistencyChecker();
        view_consistency_checker = timer.scheduleWithDynamicInterval(new ViewConsistencyChecker() {
            @Override
            public long nextInterval() {
                return COMPARISON_MILLIS;
            }
        });
    }
}
