/**
 * What the campaign is made of, as tables: ships, equipment, captains, skills, stars, missions and quests. Any number here may
 * change from one release to the next. A constant's name is stored with a player's progress, so it stays for good.
 */
@NullMarked
package io.github.battleship4j.examples.campaign.content;

import org.jspecify.annotations.NullMarked;
