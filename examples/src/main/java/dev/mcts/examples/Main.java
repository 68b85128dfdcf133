package dev.mcts.examples;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mcts.api.ModelException;
import dev.mcts.cluster.spi.WorkerException;
import dev.mcts.examples.programs.cli.BadInputException;
import dev.mcts.examples.programs.cluster.ClusterCommand;
import dev.mcts.examples.programs.cluster.WorkerCommand;
import dev.mcts.examples.programs.curling.CurlingCommand;
import dev.mcts.examples.programs.demo.ConnectFourCommand;
import dev.mcts.examples.programs.demo.ControlCommands;
import dev.mcts.examples.programs.demo.DartsCommand;
import dev.mcts.examples.programs.demo.FramesCommand;
import dev.mcts.examples.programs.demo.HeartsCommand;
import dev.mcts.examples.programs.demo.PigCommand;
import dev.mcts.examples.programs.demo.PolicyCommand;
import dev.mcts.examples.programs.demo.ReversiCommand;
import dev.mcts.examples.programs.demo.RockSampleCommand;
import dev.mcts.examples.programs.demo.TrapCommand;
import dev.mcts.examples.programs.demo.TreasureCommand;
import dev.mcts.examples.programs.experiment.ExperimentCommand;
import dev.mcts.examples.programs.go.GtpCommand;
import dev.mcts.examples.programs.go.GtpMatchCommand;
import dev.mcts.examples.programs.go.TrainCommand;
import dev.mcts.examples.programs.learned.NetworkCommand;
import dev.mcts.examples.programs.learned.SelectionRulesCommand;
import dev.mcts.examples.programs.learned.SelfPlayCommand;
import dev.mcts.examples.programs.tsumego.TsumegoCommand;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.RunLast;
import picocli.CommandLine.ScopeType;

/** What {@code ./run} starts: one subcommand for each example. */
@Command(name = "./run", description = "Runs an example of Monte Carlo tree search. With no command, it runs trap.")
public final class Main {
    private static final List<Class<?>> COMMANDS = List.of(
            TrapCommand.class,
            TreasureCommand.class,
            PolicyCommand.class,
            ConnectFourCommand.class,
            PigCommand.class,
            HeartsCommand.class,
            RockSampleCommand.class,
            ControlCommands.PendulumCommand.class,
            ControlCommands.MountainCarCommand.class,
            ControlCommands.CartPoleCommand.class,
            ControlCommands.InventoryCommand.class,
            ControlCommands.LanderCommand.class,
            ControlCommands.BatteryCommand.class,
            DartsCommand.class,
            CurlingCommand.class,
            ReversiCommand.class,
            FramesCommand.class,
            NetworkCommand.class,
            SelfPlayCommand.class,
            SelectionRulesCommand.class,
            ExperimentCommand.class,
            GtpCommand.class,
            GtpMatchCommand.class,
            TrainCommand.class,
            WorkerCommand.class,
            ClusterCommand.class,
            TsumegoCommand.class);
    private static final int BAD_INPUT = 2;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Shows this help.")
    boolean help;

    private Main() {}

    public static void main(String[] args) {
        System.setProperty("java.awt.headless", "true");
        String[] words = args.length == 0 ? new String[] {"trap"} : args;
        // Reading every command's options would make a Go GUI wait for the first answer.
        List<Class<?>> named = COMMANDS.stream()
                .filter(command -> command.getAnnotation(Command.class).name().equals(words[0]))
                .toList();
        System.exit(commandLine(named.isEmpty() ? COMMANDS : named)
                .setOut(writerTo(FileDescriptor.out))
                .setErr(writerTo(FileDescriptor.err))
                .execute(words));
    }

    /** Unlike one over {@code System.out}, this writer notices a full disk. It is UTF-8 unless a console says otherwise. */
    private static PrintWriter writerTo(FileDescriptor stream) {
        String encoding = System.getProperty("stdout.encoding", System.getProperty("sun.stdout.encoding", "UTF-8"));
        Charset charset =
                Charset.isSupported(encoding) && !Charset.forName(encoding).equals(US_ASCII)
                        ? Charset.forName(encoding)
                        : UTF_8;
        return new PrintWriter(new FileOutputStream(stream), true, charset);
    }

    private static int execute(ParseResult parsed) {
        int status = new RunLast().execute(parsed);
        CommandLine main = parsed.commandSpec().commandLine();
        return main.getOut().checkError() ? refuse(main, "standard output could not be written") : status;
    }

    /** Returns the command line, so that tests can run it with their own output. */
    public static CommandLine commandLine() {
        return commandLine(COMMANDS);
    }

    private static CommandLine commandLine(List<Class<?>> commands) {
        CommandLine main = new CommandLine(new Main());
        commands.forEach(main::addSubcommand);
        return main.setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setExecutionStrategy(Main::execute)
                .setParameterExceptionHandler((failure, args) -> refuse(failure.getCommandLine(), failure.getMessage()))
                .setExecutionExceptionHandler(Main::report);
    }

    private static int report(Exception thrown, CommandLine command, ParseResult parsed) throws Exception {
        Exception failure = thrown instanceof UncheckedIOException unchecked ? unchecked.getCause() : thrown;
        if (failure instanceof NoSuchFileException) {
            return refuse(command, "no such file or folder: " + failure.getMessage());
        } else if (failure instanceof AccessDeniedException) {
            return refuse(command, "permission denied: " + failure.getMessage());
        } else if (failure instanceof FileAlreadyExistsException) {
            return refuse(command, "a file is in the way: " + failure.getMessage());
        } else if (failure instanceof BadInputException
                || failure instanceof ModelException
                || failure instanceof WorkerException
                || failure instanceof IOException) {
            return refuse(command, failure.getMessage());
        }
        throw thrown;
    }

    private static int refuse(CommandLine command, @Nullable String cause) {
        command.getErr().println("error: " + String.valueOf(cause).replaceAll("\\R", " "));
        command.getErr().flush();
        return BAD_INPUT;
    }
}
