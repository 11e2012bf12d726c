package io.github.battleship4j.examples.campaign.content;

/**
 * One thing that a ship, a monster, a piece of equipment, a captain or a skill does in battle.
 *
 * @param amount as its kind says; 0 if it has none
 * @param area as a rules file spells it; {@code 1x1} if it has none
 * @param uses how often in a battle; 0 if it is no move, or is paid for with energy
 * @param energy what each use costs
 */
public record Effect(Kind kind, int amount, String area, int uses, int energy) {
    public enum Kind implements Named {
        STRIKE,
        RUN,
        REVEAL,
        SCAN,
        RANGE,
        /** The amount is in decks. */
        RAKE,
        REPAIR,
        /** The amount is in turns. */
        EVADE,
        MINES,
        /** The amount is the hits that a deck takes. */
        ARMOUR,
        /** The amount is the weapons that it stops. */
        SHIELD,
        STEALTH,
        /** Every ship's weapon is so many steps larger. */
        CALIBRE,
        /** The ships' weapons have so many more uses among them. */
        RELOADS,
        DIVE,
        HEAL,
        FLEE;

        /** {@return whether a move of this kind takes the turn} */
        public boolean fires() {
            return this == STRIKE || this == RUN || this == RAKE;
        }

        public Effect of(int amount) {
            return new Effect(this, amount, "1x1", 0, 0);
        }

        public Effect over(String area) {
            return new Effect(this, 0, area, 1, 0);
        }

        Effect plain() {
            return of(0);
        }
    }

    public Effect times(int count) {
        return new Effect(kind, amount, area, count, energy);
    }

    Effect costing(int price) {
        return new Effect(kind, amount, area, 0, price);
    }
}
