package io.github.battleship4j.examples.cli.play;

import static io.github.battleship4j.examples.cli.play.SavedPlay.BOT;
import static io.github.battleship4j.examples.cli.play.SavedPlay.PERSON;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Phase;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.examples.cli.bots.Contestant;
import io.github.battleship4j.examples.cli.bots.Entrant;
import io.github.battleship4j.examples.cli.bots.SecondsOption;
import io.github.battleship4j.examples.cli.io.Failure;
import io.github.battleship4j.examples.cli.io.TextFile;
import io.github.battleship4j.examples.cli.options.GameCommand;
import io.github.battleship4j.examples.seeds.Seeds;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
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
            converter = Entrant.Converter.class,
            description = "The opponent: " + Entrant.CHOICES + ". Default: " + USUAL_BOT + ".")
    @Nullable
    Entrant bot;

    @Mixin
    SecondsOption seconds = new SecondsOption();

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
            description = "The bot uses your habits from this file, and adds the game to it when it ends.")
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
        Entrant named = Objects.requireNonNullElse(bot, Entrant.ofLibrary(USUAL_BOT));
        if (memory != null) {
            named.requireOfLibrary("--memory");
        }
        long seed = seedOption.get();
        Optional<SavedPlay> saved =
                file.read(text -> SavedPlay.parse(text, terminal.plugged(), named, seed), SavedPlay::text);
        SavedPlay play = saved.isPresent() ? resumed(saved.get()) : fresh(named, seed);
        RuleSet rules = play.game().rules();
        // A game that was over already has had its fleet added.
        Optional<MemoryFile> past = play.game().isOver()
                ? Optional.empty()
                : Optional.ofNullable(memory).map(path -> new MemoryFile(terminal, path, rules));
        past.map(MemoryFile::summary).ifPresent(terminal::message);
        try (Contestant opponent = past.isPresent()
                ? play.bot().enterKnowing(rules, past.get().habits())
                : play.bot().enter(rules, seconds.get(), terminal)) {
            play(play, opponent, dialogue, file, past);
        }
    }

    private void play(
            SavedPlay start, Contestant opponent, Dialogue dialogue, SaveFile file, Optional<MemoryFile> past) {
        SavedPlay play = start;
        if (play.game().phase() == Phase.PLACING) {
            play = withFleets(play, opponent, dialogue.isTyped());
            file.writeOrThrow(play::text);
        }
        PlayScreen screen =
                new PlayScreen(dialogue, play.game().rules(), PERSON, play.bot().name());
        boolean goesOn = true;
        if (play.game().phase() == Phase.PLACING) {
            FleetEditor editor = new FleetEditor(play, dialogue, screen, file, Seeds.derive(play.seed(), OWN_FLEET));
            goesOn = editor.run();
            play = editor.result();
        }
        file.close(goesOn && new PlayLoop(play, dialogue, screen, file, past, opponent).run());
    }

    private SavedPlay fresh(Entrant opponent, long seed) {
        Player starter = first != null ? first : Battleship.drawLots(Seeds.derive(seed, LOTS));
        return new SavedPlay(Battleship.newGame(rulesOption.get(terminal), starter), opponent, seed);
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
        if (bot == null && saved.bot().command().isPresent() && !game.isOver()) {
            throw Failure.usage("usage.program-again", file, saved.bot().name());
        }
        SavedPlay play = new SavedPlay(
                game,
                Objects.requireNonNullElse(bot, saved.bot()),
                seedOption.given().orElse(saved.seed()));
        if (game.isOver()) {
            terminal.tell("play.over", file);
        } else {
            terminal.tell("play.resuming", file, play.bot().name(), game.moveCount());
        }
        if (!play.bot().name().equals(saved.bot().name())) {
            terminal.tell("play.other-bot", saved.bot().name());
        }
        if (play.seed() != saved.seed()) {
            terminal.tell("play.other-seed");
        }
        return play;
    }

    /** {@return the game with the bot's fleet, and with the person's unless that is to be placed by hand} */
    private SavedPlay withFleets(SavedPlay play, Contestant opponent, boolean canPlaceByHand) {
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
        if (own.isPresent() && !game.isReady(PERSON)) {
            game = game.place(PERSON, own.get());
        }
        if (game.fleet(BOT).equals(Fleet.of())) {
            return play.with(opponent.place(game, BOT, botSeed));
        }
        return play.with(game.isReady(BOT) ? game : game.place(BOT, completed(game, BOT, botSeed)));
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
