// The time that is left, and the latest announcement.

import { h } from "../dom.js";
import { icon } from "../icons.js";

/** @import { Clock, News } from "./types.js" */

/** In letters. A crewmate's request is so long that it needs the title's line too. */
const LONG = 70;

/** @param {Clock} clock */
export function clockView({ phase, note, left, is_short }) {
    const words = h("div", {}, h("b", {}, phase), h("p", {}, note));
    return h("div.clock", { role: "timer" }, words, h("strong", { class: is_short && "is-short" }, left));
}

/** @param {Clock} clock */
export function phasesView({ phases }) {
    return h(
        "div.phases",
        {},
        phases.map((share) => h("span", { vars: { share } })),
    );
}

/** @param {News} news */
export function newsView({ icon: sign, tone, title, text, countdown }) {
    const mark = countdown
        ? h("span.countdown", { vars: { share: countdown[0] / countdown[1] } }, countdown[0])
        : icon(sign);
    return h(
        "div.news",
        { class: tone },
        mark,
        h("div", { role: "status" }, text.length < LONG && title && h("b.name", {}, title), h("p", {}, text)),
    );
}
