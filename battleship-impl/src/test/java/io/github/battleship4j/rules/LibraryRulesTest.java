package io.github.battleship4j.rules;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static io.github.battleship4j.testing.Paper.lastLine;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.FairPlay;
import io.github.battleship4j.Notation;
import io.github.battleship4j.PlainData;
import io.github.battleship4j.Rules;
import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Audit;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Commitment;
import io.github.battleship4j.api.Ending;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Mark;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Placement;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.Salt;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.testing.ShortGames;
import io.github.battleship4j.testing.Typed;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Each rule in a short game, whose lines carry the answers: a wrong one would be refused. */
class LibraryRulesTest {
    private static final String SHIPS = "board: 6x5; ships: big 3, tug 2, sub 1; ";
    private static final String FLEET = "A1-C1 A3-B3 F5";

    private static Game game(String rules, String moves) {
        String fleets = rules.contains("fleet 1:") ? "" : "; fleet 1: " + FLEET + "; fleet 2: " + FLEET;
        return Notation.parseGame((SHIPS + rules + fleets + "; " + moves).replace("; ", "\n"));
    }

    private static Game play(Game game, String move) {
        return game.play(Notation.parseMove(move, game.rules(), game.turn()));
    }

    private static Mark enemyMark(Game game, String cell) {
        return game.viewFor(FIRST).mark(SECOND, Cell.parse(cell));
    }

    private static void assertRefused(Game game, String move, String words) {
        assertThatThrownBy(() -> play(game, move))
                .isInstanceOf(RuleViolationException.class)
                .hasMessageContaining(words);
    }

    @Test
    void anArmouredDeckIsHitAgainAndScansCountItUntilThen() {
        Game game = game("armour: sub 2; abilities: radar scan 3x3 x2", "1: F5 armour");
        assertThat(lastLine(game)).isEqualTo("1: F5 armour");
        assertThat(enemyMark(game, "F5")).isEqualTo(Mark.FOUND);
        assertThat(lastLine(play(game, "radar F5"))).isEqualTo("1: radar F5: 1");
        assertThat(play(game, "F5").lastShot().orElseThrow().outcome()).isEqualTo(Outcome.SUNK);
    }

    @Test
    void noScanRangeOrNearMissTellsOfAStealthyShip() {
        Game game = game("stealth: sub; near-miss: counted; abilities: radar scan 3x3, ping range", "");
        assertThat(lastLine(play(game, "radar F5"))).isEqualTo("1: radar F5: 0");
        assertThat(lastLine(play(game, "ping F5"))).isEqualTo("1: ping F5: 6");
        assertThat(lastLine(play(game, "E5"))).isEqualTo("1: E5 miss 0");
    }

    @Test
    void dotsWaitUntilTheShipThatMayTouchHasSunk() {
        Game game = game("may-touch: sub; fleet 1: " + FLEET + "; fleet 2: A1-C1 A3-B3 C3", "1: A3 hit; 1: B3 sunk");
        assertThat(enemyMark(game, "A4")).isEqualTo(Mark.BLANK);
        Game later = play(game, "C3");
        assertThat(enemyMark(later, "A4")).isEqualTo(Mark.DOT);
        assertThat(enemyMark(later, "D3")).isEqualTo(Mark.BLANK);
    }

    @Test
    void aDyingShotTellsWhichOfTwoLikeShipsSank() {
        String start =
                "board: 6x5\nships: 1x2, sub 1\nmay-touch: sub\ndying-shot: sub\nfleet 1: A5 C5 E5\nfleet 2: A1 F5 sub D1\n";
        assertThat(enemyMark(Notation.parseGame(start + "1: A1"), "B2")).isEqualTo(Mark.BLANK);
        Game game = Notation.parseGame(start + "1: A1\n1: D1");
        assertThat(enemyMark(game, "B2")).isEqualTo(Mark.DOT);
        assertThat(enemyMark(game, "E2")).isEqualTo(Mark.BLANK);
    }

    @Test
    void aDyingShotIsPartOfTheSinkingMove() {
        Game before = game("dying-shot: sub", "");
        Game game = play(before, "F5");
        assertThat(lastLine(game)).isEqualTo("2: dying-shot F5 {F5 sunk (F5)}");
        assertThat(game.lastShot().orElseThrow().shooter()).isEqualTo(FIRST);
        assertThat(game.turn()).isEqualTo(FIRST);
        assertThat(game.undo()).isEqualTo(before);
        assertThat(game("dying-shot: sub", "1: F5 sunk"))
                .isEqualTo(game)
                .isEqualTo(Notation.parseGame(Notation.format(game)));
    }

    @Test
    void aDyingShotThatSinksTheLastShipTooIsADraw() {
        Game game = Notation.parseGame("board: 3x3\nships: sub 1\ndying-shot: sub\nfleet 1: A1\nfleet 2: A1\n1: A1");
        assertThat(game.isOver()).isTrue();
        assertThat(game.winner()).isEmpty();
    }

    @Test
    void atTheMoveLimitTheScoreDecides() {
        String moves = "1: A1 hit; 1: B1 hit; 2: F5 sunk; 2: F1 miss";
        assertThat(game("move-limit: 2", moves).winner()).contains(SECOND);
        Game byHits = game("move-limit: 2; score: hits", moves);
        assertThat(byHits.winner()).contains(FIRST);
        assertThat(byHits.ending()).contains(Ending.ON_POINTS);
    }

    private static final String MINED = "mines: 2; turns-lost: 0; give-deck: yes; minesweepers: 1; fleet 1: " + FLEET
            + "; mines 1: F1 D3; extras 1: minesweeper D3; fleet 2: " + FLEET
            + "; mines 2: F1 D3; extras 2: minesweeper D3";

    @Test
    void aMineCostsADeckThatTheEnemyThenSees() {
        Game game = game(MINED, "1: F1 mine");
        assertRefused(game, "A1", "demand the move give-deck");
        assertRefused(game, "give-deck E5", "unhit deck");
        Game given = play(game, "give-deck B1");
        assertThat(given.viewFor(SECOND).mark(FIRST, Cell.parse("B1"))).isEqualTo(Mark.FOUND);
        assertThat(given.turn()).isEqualTo(SECOND);
    }

    @Test
    void aMinesweeperCostsAMine() {
        Game game = game(MINED, "1: D3 mine [minesweeper]");
        assertRefused(game, "minesweepers D3", "no minesweeper");
        Game given = play(game, "minesweepers F1");
        assertThat(given.viewFor(SECOND).mark(FIRST, Cell.parse("F1"))).isEqualTo(Mark.SPENT_MINE);
        assertThat(given.demand()).isEmpty();
    }

    @Test
    void aShipMovesOntoUnshotCellsWithItsDamage() {
        Game game = game("move-ship: instead, by 2, announced", "1: A3 hit; 1: F1 miss");
        assertRefused(game, "move-ship A3 D4", "within the rules' reach");
        assertRefused(game, "move-ship B3 A3", "open cells");
        assertRefused(game, "move-ship A3 A2", "touches");
        Game moved = play(game, "move-ship A3 A5");
        assertThat(lastLine(moved)).isEqualTo("2: move-ship {class=2, down=2}");
        assertRefused(play(moved, "B3"), "move-ship A5 A4", "may move again in 1 turn");
        assertThat(lastLine(play(moved, "A5"))).isEqualTo("1: A5 hit");
        assertThat(lastLine(play(moved, "B5"))).isEqualTo("1: B5 sunk (A5-B5)");
    }

    @Test
    void anUnannouncedMoveChangesNoOtherViewAndMakesMissesStale() {
        Game game = game("move-limit: 9; move-ship: instead, over misses", "1: E3 miss");
        Game moved = play(game, "move-ship F5 E3");
        assertThat(moved.viewFor(FIRST)).isEqualTo(play(game, "move-ship A3 A4").viewFor(FIRST));
        assertThat(moved.viewFor(FIRST)).isEqualTo(play(game, "move-ship A3 A3").viewFor(FIRST));
        assertThat(enemyMark(moved, "E3")).isEqualTo(Mark.STALE);
        assertThat(lastLine(play(moved, "E3"))).isEqualTo("1: E3 sunk (E3)");
    }

    private static List<String> offers(Game game, String action) {
        return game.viewFor(game.turn()).legalMoves().stream()
                .filter(move -> move.ability().equals(Optional.of(action)))
                .map(move -> move.cells().toString())
                .toList();
    }

    @Test
    void aShipIsOfferedTheOpenPlacesInItsReach() {
        Game game = game("move-ship: instead, by 2, in line, announced", "1: D5 miss");

        assertThat(offers(game, "move-ship"))
                .containsExactlyInAnyOrder(
                        "[A1, B1]",
                        "[A1, C1]",
                        "[A3, B3]",
                        "[A3, C3]",
                        "[A3, A4]",
                        "[A3, A5]",
                        "[F5, E5]",
                        "[F5, F4]",
                        "[F5, F3]");
        assertRefused(game, "move-ship F5 D5", "open cells");
        assertRefused(game, "move-ship A3 F3", "within the rules' reach");
        assertThat(offers(play(play(game, "move-ship F5 F4"), "D4"), "move-ship"))
                .isEmpty();
    }

    @Test
    void aShipMovesNeitherOverTheFrameNorAsAWreck() {
        Game game = game("move-ship: instead", "1: F5 sunk; 1: F1 miss");

        assertRefused(game, "move-ship A3 F2", "open cells of the board");
        assertRefused(game, "move-ship F5 D4", "ship afloat");
    }

    @Test
    void aMoveOverMissesReopensWaterButNoHit() {
        Game game = game("move-limit: 9; move-ship: over misses", "1: A1 hit; 1: E3 miss; 2: move-ship F5 F4");

        assertThat(play(game, "E3").lastShot().orElseThrow().isWasted()).isFalse();
        assertThat(lastLine(play(play(game, "B1"), "C1"))).isEqualTo("1: C1 sunk (A1-C1)");
    }

    @Test
    void aFleeingShipMayStayOrTakeAnyShapeThatTouchesNoOther() {
        Game game = game("flee: big; answers: name-on-sinking", "1: B1 hit {flee}");

        assertThat(offers(game, "flee")).startsWith("[A1, C1]").hasSizeGreaterThan(8);
        assertRefused(game, "flee C3 D3", "touches");
        assertRefused(play(game, "flee A1 C1"), "flee E1 E2", "only when the rules demand it");
    }

    @Test
    void aFlightMayBeLimitedToTheWatersRoundTheHit() {
        Game game = game("flee: big, by 5; answers: name-on-sinking", "1: A1 hit {flee}");
        assertThat(lastLine(play(game, "flee E1 E2"))).isEqualTo("2: flee");
        assertRefused(game, "flee E2 F2", "within five steps of the hit");
    }

    @Test
    void aShipFleesADeckShorter() {
        Game game = game("flee: big; answers: name-on-sinking", "1: A1 hit {flee}");
        assertRefused(game, "flee E1 E3", "2 joined cells");
        Game fled = play(game, "flee E1 E2");
        assertThat(lastLine(fled)).isEqualTo("2: flee");
        assertThat(lastLine(play(fled, "B1"))).isEqualTo("1: B1 miss");
        assertThat(lastLine(play(play(play(fled, "E1"), "flee E2"), "E2"))).isEqualTo("1: E2 sunk big (E2)");
    }

    @Test
    void aShotLandsBesideAnOwnShip() {
        Game game = game("fire-range: 1", "1: D2 miss");
        assertRefused(game, "F1", "within 1 cell");
        assertThat(game.viewFor(SECOND).targets()).contains(Cell.parse("E4")).doesNotContain(Cell.parse("F1"));
    }

    @Test
    void underRoundsAShipKeepsItsRangeInTheRoundInWhichItSinks() {
        Game game = game("fire-range: 1; after-hit: pass; turns: rounds", "1: F5 sunk");
        assertThat(game.viewFor(SECOND).targets()).contains(Cell.parse("E4"), Cell.parse("E5"));
        assertRefused(play(play(game, "E4"), "D1"), "E5", "within 1 cell");
    }

    private static String defended(String row) {
        return "abilities: bomb strike 2x2 x2; air-defence: row x1 stops bomb; fleet 1: " + FLEET
                + "; extras 1: air-defence A1; fleet 2: " + FLEET + "; extras 2: air-defence " + row;
    }

    @Test
    void airDefenceIsSecretUntilItStopsAnAbilityWhoseChargeIsSpent() {
        assertThat(game(defended("A2"), "1: bomb E4").viewFor(FIRST))
                .isEqualTo(game(defended("A1"), "1: bomb E4").viewFor(FIRST));
        Game game = game(defended("A2"), "1: bomb A1");
        assertThat(lastLine(game)).isEqualTo("1: bomb A1 {stopped}");
        assertThat(enemyMark(game, "A1")).isEqualTo(Mark.BLANK);
        assertThat(game.abilitiesLeft(FIRST).get(0).charges()).isEqualTo(1);
    }

    @Test
    void aShieldStopsShotsForItsTurns() {
        Game game = game("shield: 3x3 for 1", "1: shield B2; 2: A1 untold [shield]; 1: F1 miss; 2: A1 hit; 2: F1 miss");
        assertRefused(game, "shield B2", "used up");
    }

    @Test
    void underRoundsADefenceCountsFromTheNextRoundAndTheSecondPlayerSeesNoFirstMove() {
        Game start = game("turns: rounds; after-hit: pass; shield: 3x3 for 1", "");
        Game raised = play(start, "shield B2");
        PlayerView second = raised.viewFor(SECOND);
        assertThat(second).isEqualTo(play(start, "F5").viewFor(SECOND));
        assertThat(second.turn()).isEqualTo(SECOND);
        assertThat(raised.spectatorView().history()).isEmpty();
        assertThat(Notation.parseView(Notation.format(second))).isEqualTo(second);

        Game whole = play(raised, "A1");
        assertThat(whole.viewFor(SECOND).history()).hasSize(2);
        assertThat(lastLine(whole)).isEqualTo("2: A1 hit");
        assertThat(lastLine(play(play(whole, "F1"), "B1"))).isEqualTo("2: B1 untold [shield]");
    }

    @Test
    void underRoundsAShipArrivesInTheNextRound() {
        Game game = game(
                "turns: rounds; after-hit: pass; move-ship: instead",
                "1: move-ship A3 A5; 2: A3 hit; 1: F1 miss; 2: B3 miss; 1: F2 miss");
        assertThat(lastLine(play(game, "B5"))).isEqualTo("2: B5 sunk (A5-B5)");
    }

    @Test
    void anAbilityWaitsForItsEnergy() {
        Game game = game("abilities: bomb strike 2x2 unlimited; energy: 3 a turn, bomb 5", "");
        assertRefused(game, "bomb E1", "costs 5 energy, and there is 3");
        assertThat(play(play(play(game, "F1"), "F1"), "bomb E2").counters(FIRST))
                .containsEntry("energy", 1);
    }

    private static String shopping(String ofSecond) {
        return "abilities: bomb strike 2x2 x2; shop: 10, bomb 4, sub 3; fleet 1: A1-C1 A3-B3; extras 1: bomb; "
                + ofSecond;
    }

    @Test
    void aPurchaseIsSecretUntilItIsUsedAndTheBudgetHolds() {
        Game game = game(shopping("fleet 2: A1-C1 A3-B3; extras 2: bomb, bomb"), "1: bomb E1; 2: F1 miss");
        Game twin = game(shopping("fleet 2: " + FLEET + "; extras 2: sub"), "1: bomb E1; 2: F1 miss");
        assertThat(game.viewFor(FIRST)).isEqualTo(twin.viewFor(FIRST));
        assertThat(game.viewFor(FIRST).shipsSurelyAfloat(SECOND))
                .extracting(ShipClass::name)
                .containsExactly("big", "tug");
        assertThat(game.viewFor(FIRST).abilitiesLeft(FIRST)).isEmpty();
        assertRefused(game, "bomb E3", "used up");
        assertThatThrownBy(() -> game(shopping("fleet 2: " + FLEET + "; extras 2: sub, bomb, bomb"), ""))
                .hasMessageContaining("cost 11");

        Game won = game(shopping("fleet 2: A1-C1 A3-B3"), "1: A1; 1: B1; 1: C1; 1: A3; 1: B3 sunk {last-ship}");
        assertThat(won.winner()).contains(FIRST);
    }

    @Test
    void theShopOffersWhatIsInStockAndWithinTheBudget() {
        RuleSet rules = ShortGames.rules(
                SHIPS + "mines: 2; abilities: bomb strike 2x2, radar scan 3x3; shop: 8, bomb 4, mine 2");
        Placement placement = Battleship.placement(rules, FIRST);
        Fleet armed = Typed.fleet(FLEET).plusExtra(Fleet.Extra.of("bomb"));
        Fleet mined = armed.plusExtra(Fleet.Extra.of("mine")).plusExtra(Fleet.Extra.of("mine"));
        Shop shop = Uses.rule(Shop.class, rules, FIRST).orElseThrow();

        assertThat(placement.extras(armed)).containsExactly(Fleet.Extra.of("mine"));
        assertThat(placement.extras(mined)).isEmpty();
        assertThat(shop.budgetLeft(armed)).hasValue(4);
        assertThat(shop.checkFleet(mined, FIRST, rules)).isEmpty();
        assertThat(shop.side(armed, rules.side(FIRST)).mineCount()).isZero();
        assertThat(shop.side(Typed.fleet(FLEET), rules.side(FIRST)).abilities())
                .extracting(Ability::name)
                .containsExactly("radar");
    }

    @Test
    void anAuditCatchesAnAbilityThatWasNotBoughtAndAMovedDefence() {
        Salt salt = Salt.of(new byte[16]);
        Game game = game(shopping("fleet 2: A1-C1 A3-B3; extras 2: bomb"), "1: F1 miss; 2: bomb E1");
        Fleet poor = game.fleet(SECOND).withExtras(List.of());
        Audit unbought =
                FairPlay.audit(game.viewFor(FIRST), FairPlay.commit(game.rules(), SECOND, poor, salt), poor, salt);
        assertThat(unbought.report()).contains("not fair", "move 2 was not allowed");
        assertThat(FairPlay.audit(game.viewFor(FIRST), unbought.commitment(), game.fleet(SECOND), salt)
                        .matchesCommitment())
                .isFalse();

        Game stopped = game(defended("A2"), "1: bomb A1");
        Fleet elsewhere = game(defended("A5"), "").fleet(SECOND);
        Commitment promise = FairPlay.commit(stopped.rules(), SECOND, elsewhere, salt);
        assertThat(FairPlay.audit(stopped.viewFor(FIRST), promise, elsewhere, salt)
                        .firstFalseAnswer())
                .isPresent();
    }

    @Test
    void abilitiesShareAStock() {
        Game game = game(
                "abilities: bomb strike 2x2 x5, radar scan 3x3 x5; shared-charges: 1 for bomb, radar",
                "1: radar A1; 2: F1");
        assertThat(game.abilitiesLeft(FIRST)).isEmpty();
        assertRefused(game, "bomb A1", "used up");
    }

    @Test
    void aSeekerHitsTheNearestDeckInReachAndElseItsAim() {
        Game game = game("abilities: seeker strike 1x1 x2; seeker: 2", "");
        assertThat(lastLine(play(game, "seeker E4"))).isEqualTo("1: seeker E4 {F5 sunk (F5)}");
        assertThat(lastLine(play(game, "seeker F2"))).isEqualTo("1: seeker F2 {F2 miss}");
    }

    @Test
    void aFactoryAndItsKeyGiveTheSameRules() {
        RuleSet plain = ShortGames.rules(SHIPS + "abilities: bomb strike 2x2");
        RuleSet rules = plain.plus(Rules.armour(Map.of("tug", 2, "big", 3)))
                .plus(Rules.moveLimit(50))
                .plus(Rules.scoreByHits())
                .plus(SECOND, Rules.energy(3, Map.of("bomb", 5)));
        assertThat(Notation.format(rules))
                .endsWith("armour: big 3, tug 2\nmove-limit: 50\nscore: hits\nenergy 2: 3 a turn, bomb 5\nend.\n");
        assertThat(Notation.parseRules(Notation.format(rules)))
                .isEqualTo(rules)
                .isEqualTo(PlainData.toRules(PlainData.of(rules)));
        assertThat(LibraryRules.ALL)
                .allMatch(rule -> rule.withValue(rule.value()).value().equals(rule.value()));
    }
}
