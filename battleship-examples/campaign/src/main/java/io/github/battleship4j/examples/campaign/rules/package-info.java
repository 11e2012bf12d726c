/**
 * The rules that the campaign needs and the library lacks, a file each, on the exported API. A stored battle names them by key,
 * so a key and the form of its value stay for good.
 */
@NullMarked
package io.github.battleship4j.examples.campaign.rules;

import org.jspecify.annotations.NullMarked;
