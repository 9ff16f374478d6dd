// A question that lies over the page until it is answered.

import { h } from "./dom.js";
import { button } from "./widgets.js";

/** @import { View } from "./dom.js" */
/** @import { Command, Seat } from "./seat.js" */
/** @typedef {{ title: string, text?: string, buttons: View[] }} Sheet */
/** @typedef {{ title: string, text: string, yes: string, no: string }} Question */
/** @typedef {{ label: string, command: Command | null, question: Question | null }} Finish */

/** @type {{ contents: () => Sheet, stamp?: number } | undefined} */
let open;

/**
 * @param {() => Sheet} contents
 * @param {number} [stamp] With one, the sheet goes as soon as the seat has moved on.
 */
export function openSheet(contents, stamp) {
    open = { contents, stamp };
}

export function closeSheet() {
    open = undefined;
}

/** @param {number | undefined} stamp */
export function sheet(stamp) {
    if (!open || (open.stamp ?? stamp) !== stamp) {
        return undefined;
    }
    const { title, text, buttons } = open.contents();
    const props = { role: "dialog", "aria-modal": "true", "aria-label": title };
    return h("div.scrim", {}, h("section.sheet", props, h("h2", {}, title), text && h("p", {}, text), buttons));
}

/**
 * The gold button that ends a decision. It may ask first.
 * @param {Finish} finish
 * @param {Seat} seat
 * @param {() => void} [onSecondThoughts]
 */
export function finishButton({ label, command, question }, seat, onSecondThoughts) {
    const play = () => {
        closeSheet();
        return command && seat.play(command);
    };
    const goBack = () => {
        closeSheet();
        onSecondThoughts?.();
    };
    /** @param {Question} question */
    const ask = ({ title, text, yes, no }) => {
        const buttons = [
            button({ text: yes, icon: "lock", press: play }),
            button({ text: no, look: "gold", press: goBack }),
        ];
        openSheet(() => ({ title, text, buttons }), seat.state?.stamp);
    };
    const press = question ? () => ask(question) : play;
    return button({
        text: label,
        icon: command ? "lock" : undefined,
        look: "gold",
        press: command ? press : undefined,
    });
}
