package io.github.battleship4j.examples.cli.play;

import static io.github.battleship4j.examples.cli.play.SavedPlay.BOT;
import static io.github.battleship4j.examples.cli.play.SavedPlay.PERSON;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.Bots;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Phase;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.examples.cli.io.Failure;
import io.github.battleship4j.examples.cli.io.TextFile;
import io.github.battleship4j.examples.cli.options.BotNames;
import io.github.battleship4j.examples.cli.options.GameCommand;
import io.github.battleship4j.examples.seeds.Seeds;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The {@code play} command: starts or resumes a game, then hands it to {@link FleetEditor} and {@link PlayLoop}. */
@Command(name = "play", description = "Play against a bot.")
public final class PlayCommand extends GameCommand implements Runnable {
    private static final String RANDOM = "random";
    private static final String USUAL_BOT = "admiral";

    // The uses of the seed before play. The moves use the numbers from zero up.
    private static final long LOTS = -1;
    private static final long OWN_FLEET = -2;
    private static final long BOT_FLEET = -3;

    @Option(
            names = "--bot",
            paramLabel = "B",
            converter = BotNames.class,
            description = "The opponent: " + BotNames.CHOICES + ". Default: " + USUAL_BOT + ".")
    @Nullable
    String bot;

    @Option(
            names = "--fleet",
            paramLabel = "FILE|random",
            description = "Your fleet. Default: you place it by hand, or it is random if the input is piped.")
    @Nullable
    String fleet;

    @Option(
            names = "--first",
            paramLabel = "P",
            description = "Who starts: 1 for you, 2 for the bot. Default: drawn by lot.")
    @Nullable
    Player first;

    @Option(
            names = "--save",
            paramLabel = "FILE",
            description = "Write the game here after every move, and resume it if it is there.")
    @Nullable
    Path save;

    @Option(
            names = "--memory",
            paramLabel = "FILE",
            description = "The bot uses your habits from this file, and adds your fleet to it when the game ends.")
    @Nullable
    Path memory;

    @Override
    public void run() {
        if (memory != null
                && save != null
                && memory.toAbsolutePath()
                        .normalize()
                        .equals(save.toAbsolutePath().normalize())) {
            throw Failure.usage("usage.memory-and-save");
        }
        SaveFile file = new SaveFile(terminal, memory == null ? "play" : "play --memory " + memory, save);
        Dialogue dialogue = new Dialogue(terminal);
        String botName = Objects.requireNonNullElse(bot, USUAL_BOT);
        long seed = seedOption.get();
        Optional<SavedPlay> saved =
                file.read(text -> SavedPlay.parse(text, terminal.plugged(), botName, seed), SavedPlay::text);
        SavedPlay play = saved.isPresent() ? resumed(saved.get()) : fresh(botName, seed);
        RuleSet rules = play.game().rules();
        // A game that was over already has had its fleet added.
        Optional<MemoryFile> past = play.game().isOver()
                ? Optional.empty()
                : Optional.ofNullable(memory).map(path -> new MemoryFile(terminal, path, rules));
        past.map(MemoryFile::summary).ifPresent(terminal::message);
        if (play.game().phase() == Phase.PLACING) {
            play = withFleets(play, dialogue.isTyped());
            file.writeOrThrow(play::text);
        }
        PlayScreen screen = new PlayScreen(dialogue, rules, PERSON, play.bot());
        boolean goesOn = true;
        if (play.game().phase() == Phase.PLACING) {
            FleetEditor editor = new FleetEditor(play, dialogue, screen, file, Seeds.derive(play.seed(), OWN_FLEET));
            goesOn = editor.run();
            play = editor.result();
        }
        file.close(goesOn && new PlayLoop(play, dialogue, screen, file, past).run());
    }

    private SavedPlay fresh(String botName, long seed) {
        Player starter = first != null ? first : Battleship.drawLots(Seeds.derive(seed, LOTS));
        return new SavedPlay(Battleship.newGame(rulesOption.get(terminal), starter), botName, seed);
    }

    /** Options that would change the past are refused. Those that change only what is to come are told. */
    private SavedPlay resumed(SavedPlay saved) {
        Game game = saved.game();
        Path file = Objects.requireNonNull(save);
        rulesOption.requireSameAs(game.rules(), file, terminal);
        if (first != null && first != game.firstPlayer()) {
            throw Failure.contradiction("--first", file);
        }
        if (game.isReady(PERSON)
                && !fleetFile(game.rules()).orElse(game.fleet(PERSON)).equals(game.fleet(PERSON))) {
            throw Failure.contradiction("--fleet", file);
        }
        SavedPlay play = new SavedPlay(
                game,
                Objects.requireNonNullElse(bot, saved.bot()),
                seedOption.given().orElse(saved.seed()));
        if (game.isOver()) {
            terminal.tell("play.over", file);
        } else {
            terminal.tell("play.resuming", file, play.bot(), game.moveCount());
        }
        if (!play.bot().equals(saved.bot())) {
            terminal.tell("play.other-bot", saved.bot());
        }
        if (play.seed() != saved.seed()) {
            terminal.tell("play.other-seed");
        }
        return play;
    }

    /** {@return the game with the bot's fleet, and with the person's unless that is to be placed by hand} */
    private SavedPlay withFleets(SavedPlay play, boolean canPlaceByHand) {
        Game game = play.game();
        Optional<Fleet> own = fleetFile(game.rules());
        if (own.isEmpty() && !game.isReady(PERSON)) {
            boolean byHand = canPlaceByHand && fleet == null;
            // Drawn even for placing by hand, so that nobody labours over a fleet that cannot fit.
            Game start = byHand ? game.clearFleet(PERSON) : game;
            own = Optional.of(completed(start, PERSON, Seeds.derive(play.seed(), OWN_FLEET)))
                    .filter(drawn -> !byHand);
        }
        long botSeed = Seeds.derive(play.seed(), BOT_FLEET);
        Fleet enemy = game.fleet(BOT).equals(Fleet.of())
                ? Battleship.fleets(game.rules(), BOT, Bots.hidingStyle(Bots.named(play.bot())))
                        .draw(botSeed)
                : completed(game, BOT, botSeed);
        if (own.isPresent() && !game.isReady(PERSON)) {
            game = game.place(PERSON, own.get());
        }
        return play.with(game.isReady(BOT) ? game : game.place(BOT, enemy));
    }

    private static Fleet completed(Game game, Player player, long seed) {
        return Battleship.placement(game.rules(), player).complete(game.fleet(player), seed);
    }

    /** {@return the fleet that --fleet names, as a game holds it} */
    private Optional<Fleet> fleetFile(RuleSet rules) {
        if (fleet == null || fleet.equalsIgnoreCase(RANDOM)) {
            return Optional.empty();
        }
        return Optional.of(TextFile.parse(
                TextFile.path(fleet),
                text -> Battleship.newGame(rules, PERSON)
                        .place(PERSON, Notation.parseFleet(text, rules, PERSON))
                        .fleet(PERSON)));
    }
}
