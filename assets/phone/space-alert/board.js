// The board that cards are laid on: the player's own, or an android's.

import { h } from "../dom.js";
import { icon } from "../icons.js";
import { caption, emblem, evenRows, target } from "../widgets.js";
import { faceView, heroicStar } from "./face.js";

/** @import { Seat } from "../seat.js" */
/** @import { Choice } from "./choice.js" */
/** @import { Board, Slot, Stretch } from "./types.js" */

/**
 * @param {Board[]} boards
 * @param {Choice} choice
 * @param {Seat} seat
 */
export function boardView(boards, choice, seat) {
    const board = boards[choice.board];
    return h(
        "section.board",
        { class: evenRows(board.hand.length).rows > 1 && "is-tight" },
        boards.length > 1 ? tabs(boards, choice) : caption(board.title, board.open.caption),
        h(
            "div.slots",
            {},
            board.open.slots.map((slot) => openSlot(slot, board, choice, seat)),
        ),
        h("div.shut", {}, stretch(board.locked, true), stretch(board.later, false)),
    );
}

/**
 * @param {Board[]} boards
 * @param {Choice} choice
 */
function tabs(boards, choice) {
    const tab = (/** @type {Board} */ { owner, title, initials }, /** @type {number} */ place) => {
        const isChosen = place === choice.board;
        const press = () => Object.assign(choice, { board: place, slot: undefined });
        const props = { label: title, isChosen, press, vars: { colour: owner.colour } };
        return target(
            ".player",
            props,
            emblem(owner),
            h("span.name", {}, isChosen || boards.length < 3 ? title : initials),
        );
    };
    return h("div.row.tabs", {}, boards.map(tab));
}

/**
 * A tap lays the half that is picked, or moves the laid card that is, or else picks this one.
 * @param {Slot} slot
 * @param {Board} board
 * @param {Choice} choice
 * @param {Seat} seat
 */
function openSlot({ spot, label, face, takes_card, can_lift, is_asked_for }, board, choice, seat) {
    const [half, from] = [choice.half, choice.slot];
    const fits = choice.pile(board)?.halves.some((it) => it.half === half?.half && it.fits);
    const isChosen = from === spot.slot;
    const isTarget = takes_card && (fits || (from !== undefined && !isChosen));
    const press = () => {
        choice.drop();
        if (half && isTarget) {
            seat.playInTurn({ Lay: { card: half.card, half: half.half, spot } });
        } else if (isTarget) {
            seat.play({ Move: { from: { ...spot, slot: from }, to: spot } });
        } else if (!isChosen) {
            choice.slot = spot.slot;
        }
    };
    const props = { label, isChosen, class: isTarget && "is-target", press: isTarget || can_lift ? press : undefined };
    return target(
        ".slot",
        props,
        face && faceView(face),
        h("span.number", {}, spot.slot),
        is_asked_for && h("span.asked", {}, icon("speech")),
        face?.is_heroic && heroicStar(),
    );
}

/**
 * @param {Stretch} stretch
 * @param {boolean} isLocked
 */
function stretch({ slots, caption }, isLocked) {
    const small = h(
        "div.row",
        {},
        slots.map((slot) => smallSlot(slot, false)),
    );
    const words = h("p", {}, isLocked && icon("lock"), caption);
    return slots.length > 0 && h("div", { vars: { slots: slots.length } }, small, words);
}

/**
 * A slot that is only to be looked at.
 * @param {Slot} slot
 * @param {boolean} isLit
 */
export function smallSlot({ spot, label, face }, isLit) {
    const props = { role: "img", "aria-label": label, class: isLit && "is-lit" };
    return h("div.slot.small", props, face && faceView(face), h("span.number", {}, spot.slot));
}
