// What `src/games/xwing/phone` sends. Lengths are in millimetres, with y up and headings clockwise.

/** @import { Command } from "../seat.js" */
/** @import { Finish } from "../sheet.js" */
/** @import { Head, Notice } from "../widgets.js" */

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ x: number, y: number, heading: number }} Pose */
/** @typedef {{ number: number, pose: Pose, size: Point, art: string, colour: string }} Miniature */
/** @typedef {{ kind: string, outline: Point[] }} Obstacle */
/** @typedef {{ size: Point, obstacles: Obstacle[], ships: Miniature[] }} Table */
/** @typedef {{ pose: Pose, template: Point[], arcs: Point[][] }} Ghost */
/**
 * @typedef {object} Move
 * @property {Command} command
 * @property {string} label
 * @property {string} art
 * @property {string} colour
 * @property {boolean} is_set
 * @property {boolean} is_harmful
 */
/**
 * @typedef {object} Dial
 * @property {Miniature} ship
 * @property {string} name
 * @property {string} pilot
 * @property {string[]} tokens
 * @property {{ speed: number, moves: (Move | null)[] }[]} rows
 * @property {string | null} set
 * @property {Ghost | null} ghost
 * @property {string | null} warning
 */
/**
 * @typedef {object} Planning
 * @property {Table} table
 * @property {Dial[]} dials
 * @property {string} progress
 * @property {[string, string][]} legend
 * @property {Finish} finish
 * @property {number | null} at_fault
 */
/** @typedef {{ head: Head, planning: Planning | null, notice: Notice }} Page */

export {};
