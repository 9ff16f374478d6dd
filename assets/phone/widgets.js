// What every game's page is made of. The types here and in each game's `types.js` are those of its `phone.rs`.

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { say } from "./words.js";

/** @import { Child, Props } from "./dom.js" */
/** @import { Icon } from "./icons.js" */
/** @typedef {"pawn" | "circle" | "hexagon"} Emblem */
/** @typedef {{ name: string, colour: string, emblem: Emblem }} Player */
/** @typedef {{ player: Player, note: string }} Head */
/** @typedef {{ title: string, text: string, lines: [string, string][] }} Notice */

/** So many things across the page are still wide enough for a thumb. */
const MOST_ACROSS = 7;

let chooseLanguage = () => {};

/** @param {() => void} press */
export function onLanguageButton(press) {
    chooseLanguage = press;
}

/**
 * Something to tap, of any look. With no `press` it is disabled.
 * @param {string} classes
 * @param {Props & { label?: string, isChosen?: boolean, repeats?: boolean }} props
 * @param {...(Child | Child[])} children
 */
export function target(classes, { label, isChosen, repeats, ...props }, ...children) {
    const state = { "aria-pressed": isChosen?.toString(), "data-repeats": repeats, disabled: !props.press };
    return h(`button${classes}`, { type: "button", "aria-label": label, ...state, ...props }, ...children);
}

/**
 * @param {{ text?: string, label?: string, icon?: Icon, look?: "gold" | "bare", isChosen?: boolean, repeats?: boolean,
 *     press?: () => unknown }} options
 */
export function button({ text, icon: sign, look, ...props }) {
    // The gold button is made anew when it comes to do something else.
    const key = look === "gold" ? text : undefined;
    return target(".button", { class: look, key, ...props }, sign && icon(sign), text && h("span", {}, text));
}

/** @param {number} count Of things to tap. */
export function evenRows(count) {
    const rows = Math.max(Math.ceil(count / MOST_ACROSS), 1);
    return { rows, across: Math.ceil(count / rows) };
}

/** @param {string} name Of a picture under `assets/art`. */
export function artPath(name) {
    return `/art/${name}.svg`;
}

/** @param {string} name */
export function picture(name) {
    return h("img.picture", { src: artPath(name), alt: "", draggable: "false" });
}

/** @param {string} name Of a white picture, which takes the colour of the text. */
export function glyph(name) {
    return h("span.glyph", { vars: { art: `url("${artPath(name)}")` } });
}

/** @param {Player} player */
export function emblem({ emblem, colour }) {
    return h("span.emblem", { class: emblem, vars: { colour } });
}

/**
 * A whole page, with the seat at its top.
 * @param {string} game
 * @param {Head} head
 * @param {Child} beside
 * @param {...(Child | Child[])} children
 */
export function seatPage(game, { player, note }, beside, ...children) {
    const who = h("div.who", {}, h("h1.name", {}, player.name), h("p.cut", {}, note));
    const languages = button({ label: say("language"), icon: "globe", look: "bare", press: chooseLanguage });
    const header = h("header", {}, emblem(player), who, beside, languages);
    return h("main.page", { class: game, vars: { seat: player.colour } }, header, ...children);
}

export function secretChip() {
    return h("span.chip", {}, icon("hidden"), say("secret"));
}

/**
 * What fills the page while there is nothing to decide on it.
 * @param {Notice} notice
 * @param {Icon} sign
 */
export function notice({ title, text, lines }, sign = "table") {
    const line = (/** @type {[string, string]} */ [name, value]) =>
        h("div", {}, h("dt.name", {}, name), h("dd", {}, value));
    return h(
        "section.notice",
        { role: "status" },
        lines.length < 9 && h("div.sign", {}, icon(sign)),
        h("h2", {}, title),
        text && h("p", {}, text),
        lines.length > 0 && h("dl", {}, lines.map(line)),
    );
}

/**
 * @param {Child} title
 * @param {Child} remark
 */
export function caption(title, remark) {
    return h("div.caption", {}, h("h2", {}, title), h("p", {}, remark));
}
