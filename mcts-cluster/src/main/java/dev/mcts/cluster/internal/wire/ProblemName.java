package dev.mcts.cluster.internal.wire;

/** What a worker needs to build a problem: the name and version of its definition, and the parameters. */
public final class ProblemName {
    private final String name;
    private final int version;
    private final byte[] parameters;

    public ProblemName(String name, int version, byte[] parameters) {
        this.name = name;
        this.version = version;
        this.parameters = parameters.clone();
    }

    static ProblemName read(MessageReader in) {
        return new ProblemName(in.text(), in.count(Integer.MAX_VALUE), in.bytes());
    }

    void write(MessageWriter out) {
        out.text(name).count(version).bytes(parameters);
    }

    public ProblemName withParameters(byte[] others) {
        return new ProblemName(name, version, others);
    }

    public byte[] parameters() {
        return parameters.clone();
    }

    /** Returns the name and version, which together pick a definition. */
    public String definition() {
        return name + " version " + version;
    }
}
