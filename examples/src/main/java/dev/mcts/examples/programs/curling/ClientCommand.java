package dev.mcts.examples.programs.curling;

import dev.mcts.api.Budget;
import dev.mcts.examples.programs.cli.BadInputException;
import dev.mcts.examples.programs.cli.OptionChecks;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.UnknownHostException;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Connects a {@link Client} to a server. */
@Command(name = "client", description = "Plays one game on a Digital Curling 3 server, within the server's clock.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class ClientCommand implements Callable<Integer> {
    private static final int MAX_PORT = 65_535;
    private static final int CONNECT_MILLIS = 10_000;

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "PORT", description = "The server's port for our team.")
    int port;

    @Option(names = "--host", paramLabel = "HOST", description = "Where the server is. Default: ${DEFAULT-VALUE}.")
    String host = "127.0.0.1";

    @Option(names = "--name", paramLabel = "NAME", description = "Our team's name. Default: ${DEFAULT-VALUE}.")
    String name = "mcts";

    @Mixin
    PlayerOption player;

    @Mixin
    SearchOptions search;

    @Override
    public Integer call() {
        OptionChecks.between("PORT", port, 1, MAX_PORT);
        Optional<Budget> limit = search.budget();
        try (var socket = new Socket()) {
            socket.connect(new InetSocketAddress(host, port), CONNECT_MILLIS);
            socket.setTcpNoDelay(true);
            new Client(
                            new Connection(socket),
                            player.chosen,
                            limit,
                            search.seed,
                            spec.commandLine().getOut())
                    .play(name);
        } catch (IOException failure) {
            String cause = failure instanceof UnknownHostException ? "no such host" : failure.getMessage();
            throw new BadInputException("the connection to " + host + ":" + port + " failed: " + cause, failure);
        }
        return 0;
    }
}
