// X-Wing: the side's ships, where the chosen one would end, and its dial.

import { h } from "../dom.js";
import { icon } from "../icons.js";
import { finishButton } from "../sheet.js";
import { button, glyph, notice, picture, seatPage, secretChip, target } from "../widgets.js";
import { say } from "../words.js";
import { mapView } from "./map.js";

/** @import { Seat } from "../seat.js" */
/** @import { Dial, Move, Page, Planning } from "./types.js" */

/** More ships than fit across are shown a few at a time. */
const MOST_ACROSS = 6;
const BETWEEN_ARROWS = 4;
const MOST_NAMED = 4;

/** @type {number | undefined} The number of the ship whose dial is shown. */
let shown;

/**
 * @param {Page} page
 * @param {Seat} seat
 */
export function xwingPage({ head, planning, notice: idle }, seat) {
    if (!planning) {
        shown = undefined;
        return seatPage("xwing", head, null, notice(idle));
    }
    const { dials } = planning;
    const dial = dials.find((it) => it.ship.number === shown) ?? dials.find((it) => !it.set) ?? dials.at(0);
    shown = dial?.ship.number;
    const above = dial ? [shipsView(dials, dial), mapView(planning, dial)] : [notice(idle)];
    const sheet = h("section.sheet", {}, dial && dialView(planning, dial, seat), goldButton(planning, dial, seat));
    return seatPage("xwing", head, secretChip(), above, sheet);
}

/**
 * @param {Dial[]} dials
 * @param {Dial} chosen
 */
function shipsView(dials, chosen) {
    const tile = (/** @type {Dial} */ dial) => {
        const { ship, name, pilot, set, warning } = dial;
        const label = [name, set, warning].filter(Boolean).join(", ");
        return target(
            ".ship",
            { label, isChosen: dial === chosen, press: () => (shown = ship.number) },
            picture(ship.art),
            dials.length <= MOST_NAMED && h("span.name", {}, pilot),
            h("span.badge", {}, ship.number),
            set && h("span.badge.done", { class: warning && "is-warned" }, warning ? "!" : icon("check")),
        );
    };
    if (dials.length <= MOST_ACROSS) {
        return h("nav.ships", {}, dials.map(tile));
    }
    const first = dials.indexOf(chosen) - (dials.indexOf(chosen) % BETWEEN_ARROWS);
    const goTo = (/** @type {Dial | undefined} */ dial) => dial && (() => (shown = dial.ship.number));
    return h(
        "nav.ships",
        {},
        button({
            label: say("earlier-ships"),
            icon: "left",
            repeats: true,
            press: goTo(dials[first - BETWEEN_ARROWS]),
        }),
        dials.slice(first, first + BETWEEN_ARROWS).map(tile),
        button({ label: say("later-ships"), icon: "right", repeats: true, press: goTo(dials[first + BETWEEN_ARROWS]) }),
    );
}

/**
 * @param {Planning} planning
 * @param {Dial} dial
 * @param {Seat} seat
 */
function dialView({ progress, legend }, { name, tokens, rows }, seat) {
    const cell = (/** @type {Move | null} */ move) => {
        if (!move) {
            return h("span.gap", {});
        }
        const press = () => move.is_set || seat.playInTurn(move.command);
        const props = { label: move.label, isChosen: move.is_set, press, class: move.is_harmful && "is-harmful" };
        return target(".move", props, h("span.shape", { class: move.colour }, glyph(move.art)));
    };
    const title = h("div.title", {}, h("h2.name", {}, name), tokens.map(picture), h("p", {}, progress));
    const cells = rows.flatMap(({ speed, moves }) => [h("span.speed", {}, speed), ...moves.map(cell)]);
    const keys = legend.map(([colour, words]) => h("span", {}, h("span.shape", { class: colour }), words));
    return [title, h("div.dial", { vars: { columns: rows[0]?.moves.length } }, cells), h("div.legend", {}, keys)];
}

/**
 * @param {Planning} planning
 * @param {Dial | undefined} dial
 * @param {Seat} seat
 */
function goldButton({ dials, finish, at_fault }, dial, seat) {
    const unset = dials.filter((it) => !it.set).map((it) => it.ship.number);
    const next = unset.find((number) => number > (shown ?? 0)) ?? unset.at(0);
    if (next === undefined) {
        return finishButton(finish, seat, () => (shown = at_fault ?? shown));
    }
    return dial?.set
        ? button({ text: say("next-ship"), icon: "right", look: "gold", press: () => (shown = next) })
        : button({ text: say("pick-move"), look: "gold" });
}
