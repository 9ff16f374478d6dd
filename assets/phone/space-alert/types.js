// What `src/games/space_alert/phone` sends.

/** @import { Icon } from "../icons.js" */
/** @import { Finish } from "../sheet.js" */
/** @import { Head, Notice, Player } from "../widgets.js" */

/** @typedef {{ name: string, look: string, letter: string, station: number | null, is_heroic: boolean }} Face */
/** @typedef {{ member: number, slot: number }} Spot */
/**
 * @typedef {object} Slot
 * @property {Spot} spot
 * @property {string} label
 * @property {Face | null} face
 * @property {boolean} takes_card
 * @property {boolean} can_lift
 * @property {boolean} can_turn
 * @property {boolean} is_asked_for
 */
/** @typedef {{ half: string, label: string, face: Face, fits: boolean }} Half */
/** @typedef {{ card: string, count: number, halves: Half[], can_give: boolean, giver: string | null }} Pile */
/** @typedef {{ slots: Slot[], caption: string }} Stretch */
/**
 * @typedef {object} Board
 * @property {Player} owner
 * @property {string} title
 * @property {string} initials
 * @property {boolean} is_final
 * @property {Stretch} locked
 * @property {Stretch} open
 * @property {Stretch} later
 * @property {Pile[]} hand
 */
/** @typedef {{ player: Player, seat: number, label: string }} Receiver */
/** @typedef {{ icon: Icon, tone: string, title: string, text: string, countdown: [number, number] | null }} News */
/** @typedef {{ phase: string, note: string, left: string, is_short: boolean, phases: number[] }} Clock */
/** @typedef {{ clock: Clock, news: News, boards: Board[], receivers: Receiver[], finish: Finish }} Planning */
/**
 * @typedef {object} Threat
 * @property {number} turn
 * @property {string} name
 * @property {string} note
 * @property {string} lane
 * @property {string} art
 * @property {[Icon, string][]} figures
 * @property {[string, string][]} marks
 * @property {string} rules
 * @property {boolean} is_over
 */
/** @typedef {{ title: string, slots: Slot[], turn: number | null }} Resolution */
/**
 * @typedef {object} Page
 * @property {Head} head
 * @property {Planning | null} planning
 * @property {Resolution | null} resolution
 * @property {Notice} notice
 * @property {Threat[]} threats
 * @property {string} threats_label
 */

export {};
