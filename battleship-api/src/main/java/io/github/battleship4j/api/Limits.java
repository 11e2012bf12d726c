package io.github.battleship4j.api;

/** The largest rules and games that the library takes. Later versions may raise a limit, and never lower one. */
public final class Limits {
    /** The most columns, and the most rows, of a board or a shape. */
    public static final int BOARD_SIDE = 128;

    /** The most ships of one player. */
    public static final int SHIPS = 4096;

    /** The most classes of ship of one player. */
    public static final int SHIP_CLASSES = 256;

    /** The most cells of a ship or of an ability's drawn area. */
    public static final int SHAPE_CELLS = 1024;

    /** The most decks of a ship that may lie {@linkplain ShipsLie#BENT bent}. */
    public static final int BENT_DECKS = 8;

    /** The most points of one ship. */
    public static final int POINTS = 9999;

    /** The most mines of one player. */
    public static final int MINES = 4096;

    /** The most turns that one mine costs. */
    public static final int TURNS_LOST = 99;

    /** The most shots of a turn. */
    public static final int SHOTS_PER_TURN = 4096;

    /** The most abilities of one player. */
    public static final int ABILITIES = 64;

    /** The most charges of one ability. */
    public static final int CHARGES = 999;

    /** The most characters of a ship's or an ability's name. */
    public static final int NAME_LENGTH = 64;

    /**
     * The number of moves after which only a resignation may follow, counting each shot of a volley or a strike as one.
     * The volley that reaches it is played whole. Only wasted shots and unlimited abilities can reach it. It is also the most ammunition.
     */
    public static final int MOVES = 200_000;

    /** The most columns, and the most rows, of a {@link Puzzle}. */
    public static final int PUZZLE_SIDE = 50;

    /** The added rules of one player, and the notes of one answer. */
    public static final int RULES = 64;

    /** The characters of an added rule's value. */
    public static final int RULE_VALUE = 10_000;

    /** The volleys, or the uses of one action, that {@link PlayerView#legalMoves} lists. */
    public static final int LISTED_MOVES = 100_000;

    /** The most {@linkplain GameState#tags tags} of a game. */
    public static final int TAGS = 256;

    /** The most characters of a tag's name, of its text, and of a forfeit's reason. */
    public static final int TEXT_LENGTH = 1000;

    private Limits() {}
}
