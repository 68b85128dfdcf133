package dev.mcts.examples.programs.curling;

import dev.mcts.api.Budget;
import dev.mcts.examples.programs.cli.BadInputException;
import dev.mcts.examples.programs.cli.BudgetOptions;
import dev.mcts.examples.programs.cli.OptionChecks;
import dev.mcts.examples.programs.cli.SeededCommand;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.UnknownHostException;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Visibility;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Connects a {@link Client} to a server. */
@Command(name = "client", description = "Plays one game on a Digital Curling 3 server, within the server's clock.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class ClientCommand extends SeededCommand {
    private static final int MAX_PORT = 65_535;
    private static final int CONNECT_MILLIS = 10_000;

    @Parameters(
            paramLabel = "PORT",
            showDefaultValue = Visibility.NEVER,
            description = "The server's port for our team.")
    int port;

    @Option(names = "--host", paramLabel = "HOST", description = "Where the server is.")
    String host = "127.0.0.1";

    @Option(names = "--name", paramLabel = "NAME", description = "Our team's name.")
    String name = "mcts";

    @Mixin
    PlayerOption player;

    @Mixin
    BudgetOptions limits;

    @Override
    protected void run() {
        OptionChecks.between("PORT", port, 1, MAX_PORT);
        Optional<Budget> limit = limits.given();
        try (var socket = new Socket()) {
            socket.connect(new InetSocketAddress(host, port), CONNECT_MILLIS);
            socket.setTcpNoDelay(true);
            new Client(new Connection(socket), player.chosen, limit, seed, out()).play(name);
        } catch (IOException failure) {
            String cause = failure instanceof UnknownHostException ? "no such host" : failure.getMessage();
            throw new BadInputException("the connection to " + host + ":" + port + " failed: " + cause, failure);
        }
    }
}
