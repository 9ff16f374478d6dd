// The threats that have been announced, one card at a time.

import { h } from "../dom.js";
import { icon } from "../icons.js";
import { button, evenRows, picture, target } from "../widgets.js";
import { say } from "../words.js";

/** @import { Choice } from "./choice.js" */
/** @import { Threat } from "./types.js" */

/**
 * @param {Threat[]} threats
 * @param {Choice} choice
 */
export function threatsView(threats, choice) {
    const tab = (/** @type {Threat} */ { turn, name, lane, art, is_over }) => {
        const props = { label: name, isChosen: turn === choice.threat, press: () => (choice.threat = turn) };
        return target(
            ".threat-tab",
            { ...props, class: is_over ? `${lane} is-over` : lane },
            picture(art),
            token(turn),
        );
    };
    const close = button({ text: say("back"), icon: "back", look: "gold", press: () => (choice.threat = undefined) });
    const cards = threats.filter((threat) => threat.turn === choice.threat).map(card);
    return [
        ...cards,
        h(
            "section.sheet.threats",
            {},
            h("div.threat-tabs", { vars: evenRows(threats.length) }, threats.map(tab)),
            close,
        ),
    ];
}

/** @param {number} turn */
function token(turn) {
    return h("span.token", {}, turn);
}

/** @param {Threat} threat */
function card({ turn, name, note, lane, art, figures, marks, rules }) {
    return h(
        "article.threat",
        { class: lane },
        h("div.title", {}, token(turn), h("div", {}, h("h2.name", {}, name), h("p", {}, note))),
        picture(art),
        h(
            "div.figures",
            {},
            figures.map(([sign, words]) => h("span", { class: sign }, icon(sign), words)),
        ),
        h(
            "dl",
            {},
            marks.map(([mark, words]) => h("div", {}, h("dt", {}, mark), h("dd", {}, words))),
        ),
        rules && h("p.rules", {}, rules),
    );
}
