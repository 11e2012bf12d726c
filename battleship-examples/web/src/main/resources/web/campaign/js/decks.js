// How the campaign's ships and monsters look on the boards of a battle. ../../js/ship-art.js draws them.

/** @import {Look, Stroke} from "../../js/ship-art.js" */

/** @type {(x: number, y: number, r: number) => string} */
const disc = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/**
 * What stands on one deck, seen from above in a square of 1, with the bow to the right.
 * @satisfies {Record<string, Stroke[]>}
 */
const GEAR = {
  bare: [],
  crates: [["fitting", "M.25 .3h.26v.26h-.26zM.55 .36h.2v.2h-.2z"]],
  jib: [["fitting", "M.95 .48L.05 .1Q.3 .4 .2 .56z"]],
  sail: [["fitting", "M.35 .02Q.95 .4 .35 .8Q.52 .4 .35 .02z"]],
  gun: [
    ["detail", "M.3 .45h.45"],
    ["fitting", disc(0.28, 0.45, 0.11)],
  ],
  turret: [
    ["detail", "M.4 .39h.48M.4 .51h.48"],
    ["fitting", "M.18 .28h.26l.14 .17l-.14 .17h-.26z"],
  ],
  plates: [["fitting", "M.1 .26h.36v.34h-.36zM.52 .26h.36v.34h-.36z"]],
  mines: [
    ["detail", "M.1 .44h.8M.3 .26v.36M.7 .26v.36"],
    ["fitting", disc(0.3, 0.44, 0.11) + disc(0.7, 0.44, 0.11)],
  ],
  funnel: [
    ["fitting", disc(0.5, 0.44, 0.19)],
    ["detail", disc(0.5, 0.44, 0.07)],
  ],
  tubes: [["fitting", "M.12 .26h.6l.14 .06l-.14 .06h-.6zM.12 .46h.6l.14 .06l-.14 .06h-.6z"]],
  plane: [["fitting", "M.2 .32v.26l.08-.09h.2v.22h.12l.04-.22l.18-.04l-.18-.04l-.04-.22h-.12v.22h-.2z"]],
  dome: [["fitting", "M.5 .2l.24 .08q0 .26-.24 .38q-.24-.12-.24-.38z"]],
  tower: [
    ["fitting", "M.15 .44q.35-.32 .7 0q-.35 .32-.7 0z"],
    ["detail", "M.5 .44V.14h.14"],
  ],
  floats: [["fitting", "M.05 .12h.8l.12 .07l-.12 .07h-.8zM.05 .5h.8l.12 .07l-.12 .07h-.8z"]],
  spots: [["fitting", disc(0.38, 0.42, 0.07) + disc(0.62, 0.58, 0.07)]],
  scales: [["detail", "M.3 .32l.16 .18l-.16 .18M.54 .32l.16 .18l-.16 .18"]],
  shell: [["fitting", "M.3 .5l.1-.18h.2l.1 .18l-.1 .18h-.2z"]],
};

/** @type {(hull: string, deck: string, ...gear: (keyof typeof GEAR)[]) => Look} */
const ship = (hull, deck, ...gear) => ({ hull, deck, gear: gear.map((name) => GEAR[name]) });

/** @type {(hull: string, deck: string, skin: keyof typeof GEAR) => Look} */
const monster = (hull, deck, skin) => ({ ...ship(hull, deck, skin), isCreature: true });

/** @type {Record<string, Look>} */
export const looks = {
  barge: ship("#8a6a4a", "#5f452e", "crates", "crates", "bare"),
  sloop: ship("#e0a060", "#a8662f", "bare", "jib", "gun"),
  cutter: ship("#8fd0b0", "#3f7f68", "plates", "jib", "plates"),
  brig: ship("#e2574c", "#8c3a2c", "gun", "sail", "sail", "gun"),
  catamaran: ship("#7fd6e8", "#2b7590", "floats", "jib"),
  corvette: ship("#ffc857", "#9a7426", "sail", "gun", "gun"),
  minelayer: ship("#a9c46a", "#566b2c", "mines", "dome", "mines"),
  frigate: ship("#6f9bf0", "#2f4c94", "sail", "sail", "sail", "gun"),
  monitor: ship("#9aa5ad", "#444e57", "plates", "turret", "plates"),
  destroyer: ship("#f09a6f", "#6a7683", "tubes", "funnel", "tubes"),
  picket: ship("#8be0d0", "#4b6f7c", "dome", "dome"),
  cruiser: ship("#d9e3ec", "#5b7187", "turret", "funnel", "funnel", "turret"),
  submarine: ship("#f2d94e", "#3a4654", "tower", "bare"),
  carrier: ship("#b8c4cf", "#343f4b", "plane", "plane", "funnel", "plane", "bare"),
  phantom: ship("#c9a8ff", "#4a3d80", "dome"),
  dreadnought: ship("#ff8a78", "#3d4753", "turret", "turret", "funnel", "turret", "turret"),
  nautilus: ship("#e8a76b", "#2f6b66", "plates", "tower", "plates"),

  skiff: ship("#7a6a5a", "#40362c", "jib"),
  lugger: ship("#7a6a5a", "#40362c", "jib", "crates"),
  raider: ship("#94524a", "#40362c", "gun", "jib", "gun"),
  galleon: ship("#b08a3c", "#40362c", "crates", "sail", "sail", "crates"),
  flagship: ship("#b08a3c", "#5c2630", "gun", "sail", "sail", "sail", "gun"),
  ironclad: ship("#6d7883", "#2c343c", "plates", "funnel", "plates"),

  eel: monster("#8fd07a", "#3d7040", "spots"),
  crab: monster("#f08a5f", "#a0432c", "shell"),
  jellyfish: monster("#f2a6e0", "#a0559c", "spots"),
  ray: monster("#8fa8e8", "#40508c", "spots"),
  serpent: monster("#5fd0b8", "#22705f", "scales"),
  turtle: monster("#b8c070", "#5c6630", "shell"),
  tentacle: monster("#b583e8", "#5d3a94", "spots"),
  kraken: monster("#b583e8", "#5d3a94", "scales"),
  leviathan: monster("#7fb8ff", "#23407a", "scales"),
};
