package io.github.battleship4j.examples.campaign;

import io.github.battleship4j.examples.campaign.content.Named;
import java.util.Locale;

/**
 * One reason why a step cannot be taken.
 *
 * @param subject the id of what is missing or in the way; empty if the kind says it all
 * @param needed how much it takes, where the kind has an amount
 * @param held how much the player has
 */
public record Refusal(Kind kind, String subject, int needed, int held) {
    public enum Kind implements Named {
        MATERIAL_MISSING("it takes %2$d %1$s, and you have %3$d"),
        LEVEL_TOO_LOW("it takes level %2$d, and you are at level %3$d"),
        SKILL_POINTS_MISSING("it takes %2$d skill points, and you have %3$d"),
        NOT_OWNED("you have no %1$s"),
        ALREADY_OWNED("you have the %1$s already"),
        AT_BEST("the %1$s can get no better"),
        NOT_SOLD("the %1$s is not sold; the Forge combines it"),
        NOT_COMBINED("the %1$s has no parts; the Store sells it"),
        NO_SUCH_EXCHANGE("the %1$s is not the attack, defence, regular or advanced counterpart of that ship"),
        NO_SUCH_SLOT("there is no slot %2$d; you have %3$d"),
        OUT_OF_SEASON("that star is seen in %1$s; battles until then: %2$d"),
        MISSION_NOT_WON("win at %1$s first"),
        QUEST_UNFINISHED("the quest %1$s stands at %3$d of %2$d"),
        QUEST_CLAIMED("the quest %1$s has been paid"),
        BATTLE_UNDER_WAY("finish the battle at %1$s first, or withdraw"),
        NO_SUCH_BATTLE("that battle is not under way"),
        BATTLE_NOT_OVER("the battle is not over");

        private final String sentence;

        Kind(String sentence) {
            this.sentence = sentence;
        }

        Refusal of(Named subject, int needed, int held) {
            return new Refusal(this, subject.id(), needed, held);
        }

        Refusal of(Named subject) {
            return of(subject, 0, 0);
        }

        Refusal of(int needed, int held) {
            return new Refusal(this, "", needed, held);
        }

        Refusal of() {
            return of(0, 0);
        }
    }

    /** {@return the reason in English, for a log or a program's author} A screen words it from the parts. */
    public String message() {
        return String.format(Locale.ROOT, kind.sentence, subject, needed, held);
    }
}
