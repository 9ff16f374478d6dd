// Space Alert: the clock and the news above, the board in the middle, and the hand under the thumb.

import { h } from "../dom.js";
import { finishButton } from "../sheet.js";
import { button, caption, notice, seatPage } from "../widgets.js";
import { say } from "../words.js";
import { boardView, smallSlot } from "./board.js";
import { Choice } from "./choice.js";
import { clockView, newsView, phasesView } from "./clock.js";
import { handView, receiversView } from "./hand.js";
import { threatsView } from "./threats.js";

/** @import { View } from "../dom.js" */
/** @import { Seat } from "../seat.js" */
/** @import { Page, Planning, Resolution } from "./types.js" */

const choice = new Choice();

/**
 * @param {Page} page
 * @param {Seat} seat
 */
export function spaceAlertPage(page, seat) {
    const { planning, resolution, threats } = page;
    choice.follow(planning);
    const read = () => (choice.threat = threats.at(-1)?.turn);
    const reader = button({ text: page.threats_label, icon: "warning", press: threats.length ? read : undefined });
    const contents = () => {
        if (threats.some((threat) => threat.turn === choice.threat)) {
            return threatsView(threats, choice);
        }
        return planning
            ? planningView(planning, seat, reader)
            : [notice(page.notice), resolutionView(resolution, reader)];
    };
    const top = planning ? [phasesView(planning.clock), newsView(planning.news)] : [];
    return seatPage("space-alert", page.head, planning && clockView(planning.clock), top, contents());
}

/**
 * @param {Planning} planning
 * @param {Seat} seat
 * @param {View} reader
 */
function planningView({ boards, receivers, finish }, seat, reader) {
    const board = boards[choice.board];
    const laid = choice.laidCard(board);
    /** @param {string} command */
    const onLaid = (command) => () => {
        choice.drop();
        return laid && seat.play({ [command]: laid.spot });
    };
    const tools = h(
        "div.row.tools",
        {},
        button({ text: say("take-back"), icon: "back", press: laid && onLaid("TakeBack") }),
        button({ text: say("turn"), icon: "turn", press: laid?.can_turn ? onLaid("Turn") : undefined }),
        reader,
    );
    const isGiving = receivers.length > 0;
    const hint = board.is_final ? say("hand-final") : choice.slot ? say("hand-move") : say("hand-hint");
    const sheet = h(
        "section.sheet",
        { class: isGiving && choice.pile(board)?.can_give && "is-giving" },
        caption(say("hand"), hint),
        handView(board, choice),
        isGiving && receiversView(receivers, board, choice, seat),
        tools,
        finishButton(finish, seat),
    );
    return [boardView(boards, choice, seat), sheet];
}

/**
 * @param {Resolution | null} resolution
 * @param {View} reader
 */
function resolutionView(resolution, reader) {
    const slots = resolution?.slots.map((slot) => smallSlot(slot, slot.spot.slot === resolution.turn));
    return resolution && h("section.sheet", {}, caption(resolution.title, ""), h("div.played", {}, slots), reader);
}
