// The hand, and the players to whom a card can be given.

import { h } from "../dom.js";
import { emblem, evenRows, target } from "../widgets.js";
import { say } from "../words.js";
import { faceView, heroicStar } from "./face.js";

/** @import { Seat } from "../seat.js" */
/** @import { Choice } from "./choice.js" */
/** @import { Board, Half, Pile, Receiver } from "./types.js" */

const FEWEST_ACROSS = 5;

/**
 * @param {Board} board
 * @param {Choice} choice
 */
export function handView(board, choice) {
    const { hand } = board;
    const { rows, across } = evenRows(hand.length);
    const card = (/** @type {Pile} */ pile, /** @type {number} */ place) => {
        const copy = hand.slice(0, place).filter((it) => it.card === pile.card).length;
        return pileView(pile, copy, pile === choice.pile(board), choice);
    };
    return h(
        "div.hand",
        { vars: { rows, across: Math.max(across, FEWEST_ACROSS) } },
        hand.length ? hand.map(card) : h("p", {}, say("hand-empty")),
    );
}

/**
 * @param {Pile} pile
 * @param {number} copy Which of the cards of its kind it is.
 * @param {boolean} isPicked
 * @param {Choice} choice
 */
function pileView({ card, count, halves, can_give, giver }, copy, isPicked, choice) {
    const halfView = (/** @type {Half} */ { half, label, face, fits }) => {
        const isChosen = isPicked && choice.half?.half === half;
        const press = () => {
            choice.drop();
            choice.half = isChosen ? undefined : { card, copy, half };
        };
        return target(".half", { label, isChosen, press: fits || can_give ? press : undefined }, faceView(face));
    };
    return h(
        "div.card",
        { key: card, class: isPicked ? "is-picked" : giver && "is-gift", vars: { colour: giver ?? "" } },
        halves.map(halfView),
        halves[0].face.is_heroic && heroicStar(),
        count > 1 && h("span.count", {}, count),
    );
}

/**
 * @param {Receiver[]} receivers
 * @param {Board} board
 * @param {Choice} choice
 * @param {Seat} seat
 */
export function receiversView(receivers, board, choice, seat) {
    const pile = choice.pile(board);
    const receiver = (/** @type {Receiver} */ { player, seat: to, label }) => {
        const give = () => {
            choice.drop();
            return seat.playInTurn({ Give: { card: pile.card, to } });
        };
        const props = { label, press: pile?.can_give ? give : undefined, vars: { colour: player.colour } };
        return target(".player", props, receivers.length < 4 && emblem(player), h("span.name", {}, player.name));
    };
    return h("div.receivers", {}, h("p", {}, say("give")), h("div.row", {}, receivers.map(receiver)));
}
