// The table round one ship, turned so that the ship faces up as its dial does.

import { h } from "../dom.js";
import { icon } from "../icons.js";
import { artPath } from "../widgets.js";

/** @import { Dial, Miniature, Planning, Point, Pose } from "./types.js" */

/** How much of the table is shown behind the base, between it and its farthest ghost, and to each side. */
const BEHIND = 25;
const AHEAD = 215;
const ASIDE = 180;

/** @param {Point[]} outline */
function points(outline) {
    return outline.map(({ x, y }) => `${x},${-y}`).join(" ");
}

/**
 * @param {Miniature} ship
 * @param {Pose} pose
 * @param {string} look
 */
function miniature({ size, art, colour }, { x, y, heading }, look) {
    const box = { x: -size.x / 2, y: -size.y / 2, width: size.x, height: size.y };
    const props = { class: look, transform: `translate(${x} ${-y}) rotate(${heading})`, vars: { colour } };
    return h("g.miniature", props, h("rect", { ...box, rx: 3 }), h("image", { ...box, href: artPath(art) }));
}

/**
 * @param {Pose} from
 * @param {Pose} to
 */
function lengthAhead(from, to) {
    const heading = (from.heading * Math.PI) / 180;
    return (to.x - from.x) * Math.sin(heading) + (to.y - from.y) * Math.cos(heading);
}

/**
 * @param {Planning} planning
 * @param {Dial} dial
 */
export function mapView({ table, dials }, { ship, ghost, set, warning }) {
    const { pose, size } = ship;
    const backwards = ghost ? -lengthAhead(pose, ghost.pose) : 0;
    const [behind, ahead] = [BEHIND + size.y / 2 + Math.max(backwards, 0), AHEAD + 1.5 * size.y];
    const mat = { x: 0, y: -table.size.y, width: table.size.x, height: table.size.y };
    const others = dials.filter((dial) => dial.ship !== ship);
    const pieces = h(
        "g",
        { transform: `rotate(${-pose.heading}) translate(${-pose.x} ${pose.y})` },
        h("image", { ...mat, href: artPath("mats/space"), preserveAspectRatio: "none" }),
        h("rect.edge", mat),
        table.obstacles.map(({ kind, outline }) => h("polygon", { class: kind, points: points(outline) })),
        ghost && ghost.arcs.map((arc) => h("polygon.arc", { points: points(arc) })),
        others.map((dial) => dial.ghost && miniature(dial.ship, dial.ghost.pose, "planned")),
        table.ships.map((it) => miniature(it, it.pose, it.number === ship.number ? "chosen" : "")),
        ghost && h("polygon.template", { points: points(ghost.template) }),
        ghost && miniature(ship, ghost.pose, "ghost"),
    );
    return h(
        "div.map",
        { class: warning && "is-warned" },
        h("svg", { viewBox: `${-ASIDE} ${-ahead} ${2 * ASIDE} ${ahead + behind}`, "aria-hidden": "true" }, pieces),
        h(
            "div.remarks",
            { role: "status" },
            set && h("p.chip", {}, set),
            warning && h("p.chip.warning", {}, icon("warning"), warning),
        ),
    );
}
