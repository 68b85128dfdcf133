package dev.mcts.proofnumber;

/** The order in which a solver looks at states. All give the same answers, at different speeds. */
public enum Algorithm {
    /** Searches every line to one depth, then one ply deeper. The baseline; it ignores estimates. */
    ITERATIVE_DEEPENING,
    /** Best-first proof-number search (Allis, van der Meulen and van den Herik). Its open tree must fit in memory. */
    PNS,
    /** PN*, also called C* (Seo): deepens on the proof number alone, so it proves well and disproves poorly. */
    PN_STAR,
    /** Proof-number and disproof-number search (Nagai): deepens on both numbers, one step at a time. */
    PDS,
    /** Depth-first proof-number search (Nagai) with the 1 + epsilon trick (Pawlewicz and Lew). The default. */
    DF_PN
}
