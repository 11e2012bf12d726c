package io.github.battleship4j.examples.cli.play;

import io.github.battleship4j.Analysis;
import io.github.battleship4j.Bots;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.GaveUpException;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.Odds;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.Sheet;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.examples.cli.io.Columns;
import io.github.battleship4j.examples.cli.io.Failure;
import io.github.battleship4j.examples.cli.options.VitalOption;
import io.github.battleship4j.examples.cli.play.Dialogue.Reply;
import io.github.battleship4j.examples.cli.screen.MoveText;
import io.github.battleship4j.examples.moves.Actions;
import io.github.battleship4j.examples.seeds.Seeds;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The dialogue of {@code assist}: suggests a move, takes its answers, and keeps only those that can all be true. */
final class Assistant {
    /** Why the dialogue stopped. */
    enum Ending {
        OVER,
        LEFT,
        /** The input ended, and the latest answer in it was one that cannot be true. */
        CONTRADICTED
    }

    private static final Pattern NUMBER = Pattern.compile("[0-9]{1,4}");

    private final Dialogue dialogue;
    private final SaveFile file;
    private final RuleSet rules;
    private final AssistScreen screen;
    private final MoveText words;
    private final long seed;
    private final VitalOption vital;

    private Sheet sheet;
    private Optional<Odds> odds;
    /** The move whose answers are awaited: the suggested one, unless the player has named another. */
    private Move move;

    private int shotsLeft = Integer.MAX_VALUE;
    private boolean isContradicted;
    private boolean hasQuit;

    Assistant(Sheet sheet, Dialogue dialogue, SaveFile file, long seed, VitalOption vital) {
        this.vital = vital;
        this.sheet = sheet;
        this.dialogue = dialogue;
        this.file = file;
        this.seed = seed;
        this.rules = sheet.view().rules();
        this.screen = new AssistScreen(dialogue, rules);
        this.words = new MoveText(rules, dialogue.language());
        this.odds = oddsOf(sheet);
        this.move = Move.resign(sheet.view().player());
    }

    Ending run() {
        suggest(List.of());
        while (!hasQuit && !sheet.view().isOver()) {
            file.tellNews();
            Optional<Reply> reply =
                    dialogue.ask(dialogue.text("assist.prompt", Columns.cut(Notation.format(move, rules), 40)));
            if (reply.isEmpty()) {
                return isContradicted ? Ending.CONTRADICTED : Ending.LEFT;
            }
            dialogue.attempt(() -> obey(reply.get()));
        }
        return hasQuit ? Ending.LEFT : Ending.OVER;
    }

    private void obey(Reply reply) {
        switch (reply.namesMoveOf(move.player(), rules) ? "move" : reply.word()) {
            case "help", "?" -> dialogue.say(screen.help(sheet.view()));
            case "undo" -> undo();
            case "moves" -> dialogue.listMoves(sheet.view());
            case "shots" -> setShots(reply.rest());
            case "show", "" -> screen.show(sheet.view(), odds, move, focus(reply.rest()), List.of());
            case "rules" -> dialogue.explain(rules);
            case "hint" -> suggest(List.of());
            case "save" -> file.moveTo(reply.rest(), Notation.format(sheet.view()));
            case "quit", "exit", "resign", "сдаюсь" -> hasQuit = true;
            default -> take(read(reply));
        }
    }

    /** {@return a move, with or without answers, or else the answers to the awaited one} */
    private MoveResult read(Reply reply) {
        try {
            MoveResult typed = Notation.parseMoveResult(reply.text(), rules, move.player());
            // An action may come down elsewhere than it was aimed, so its answer looks like a shot's.
            boolean answersAction = Actions.usedBy(move, rules).isPresent()
                    && typed.move().kind() == Move.Kind.FIRE
                    && !typed.shots().isEmpty();
            return answersAction ? MoveResult.of(move, typed.shots()) : typed;
        } catch (NotationException noMove) {
            try {
                return Notation.parseAnswer(reply.text(), move, sheet.view());
            } catch (NotationException noAnswer) {
                boolean looksLikeMove = NUMBER.matcher(reply.word()).find()
                        && !NUMBER.matcher(reply.text()).matches();
                throw looksLikeMove || reply.namesMoveOf(move.player(), rules) ? noMove : noAnswer;
            }
        }
    }

    private void take(MoveResult typed) {
        if (typed.shots().isEmpty()
                && typed.scanned().isEmpty()
                && typed.totals().isEmpty()
                && typed.notes().isEmpty()
                && typed.revealed().isEmpty()) {
            List<Violation> violations = sheet.view().check(typed.move());
            if (!violations.isEmpty()) {
                throw new RuleViolationException(violations);
            }
            move = typed.move();
            screen.listTargets(sheet.view(), move);
            return;
        }
        try {
            Sheet next = sheet.record(typed);
            advance(
                    next,
                    dialogue.text(
                            "assist.noted", words.of(next.view().lastMove().orElseThrow())));
        } catch (RuleViolationException refusal) {
            if (!isImpossible(refusal)) {
                throw refusal;
            }
            isContradicted = true;
            throw Failure.of("assist.impossible", words.of(typed), refusal);
        }
    }

    private void undo() {
        MoveResult last = sheet.view().lastMove().orElseThrow(() -> Failure.of("play.nothing-to-undo"));
        advance(sheet.undo(), dialogue.text("play.took-back", words.of(last)));
    }

    /** The sheet does not follow the player's own fleet, so it has to be told how large a salvo has become. */
    private void setShots(String number) {
        int most = sheet.view().shotsThisTurn();
        if (!AssistScreen.goesByOwnFleet(rules.shots(move.player()))) {
            throw Failure.of("assist.fixed-shots", most);
        }
        int shots = NUMBER.matcher(number).matches() ? Integer.parseInt(number) : 0;
        if (shots < 1 || shots > most) {
            throw Failure.of("assist.how-many", most);
        }
        shotsLeft = shots;
        suggest(List.of());
    }

    private void advance(Sheet next, String remark) {
        odds = oddsOf(next);
        sheet = next;
        isContradicted = false;
        file.write(() -> Notation.format(next.view()));
        dialogue.madeProgress();
        suggest(List.of(remark));
    }

    private void suggest(List<String> remarks) {
        PlayerView view = sheet.view();
        if (!view.isOver()) {
            move = Bots.admiral().choose(view, Seeds.derive(seed, view.moveCount()));
            if (move.cells().size() > shotsLeft) {
                move = Move.fire(move.player(), move.cells().subList(0, shotsLeft));
            }
        }
        screen.show(view, odds, move, focus(""), remarks);
    }

    private Cell focus(String typed) {
        return typed.isEmpty() ? move.cells().stream().findFirst().orElse(Cell.of(0, 0)) : rules.parseCell(typed);
    }

    /** Throws if no fleet gives the answers. Has none if the search can neither find a fleet nor rule one out. */
    private Optional<Odds> oddsOf(Sheet sheet) {
        try {
            return Optional.of(vital.of(Analysis.odds(sheet.view(), Analysis.QUICK_WORK)));
        } catch (GaveUpException undecided) {
            screen.lackOdds(dialogue.text("assist.no-odds", undecided));
            return Optional.empty();
        } catch (RuleViolationException refusal) {
            if (isImpossible(refusal)) {
                throw refusal;
            }
            screen.lackOdds(dialogue.text("assist.no-odds", refusal));
            return Optional.empty();
        }
    }

    private static boolean isImpossible(RuleViolationException refusal) {
        return refusal.violations().stream().anyMatch(why -> why.kind() == Violation.Kind.IMPOSSIBLE_ANSWERS);
    }
}
