// One half of an action card.

import { h } from "../dom.js";
import { icon } from "../icons.js";
import { glyph } from "../widgets.js";

/** @import { Face } from "./types.js" */

const STATIONS = [0, 1, 2, 3, 4, 5];

/** @param {Face} face */
export function faceView({ look, letter, station, is_heroic }) {
    const plan = () =>
        h(
            "span.stations",
            {},
            STATIONS.map((it) => h("i", { class: it === station && "is-goal" })),
        );
    const sign = station === null ? glyph(`space-alert/action-${look}`) : plan();
    return h("span.face", { class: `${look}${is_heroic ? " is-heroic" : ""}` }, letter && h("b", {}, letter), sign);
}

export function heroicStar() {
    return h("span.star", {}, icon("star"));
}
