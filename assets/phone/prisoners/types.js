// What `src/games/prisoners/phone.rs` sends. Places are shares of the map, which has the seat's own edge at the foot.

/** @import { Head, Notice, Player } from "../widgets.js" */

/** @typedef {{ id: number, name: string, less: string, more: string }} Sector */
/** @typedef {{ at: [number, number], holds: Player, label: string }} Cage */
/** @typedef {{ name: string, art: string, cost: number, label: string }} Piece */
/**
 * @typedef {object} Bidding
 * @property {number[]} bids By sector.
 * @property {number} points
 * @property {number} most
 * @property {string[]} points_left In words, for each number of them.
 * @property {string} range
 * @property {Sector[]} sectors From the top left.
 * @property {Cage[]} cages
 * @property {number} zone_depth
 * @property {Piece[]} pieces
 * @property {Player} opponent
 * @property {string} opponent_news
 * @property {boolean} opponent_has_bid
 */
/** @typedef {{ head: Head, bidding: Bidding | null, notice: Notice }} Page */

export {};
