// Small signs, drawn as strokes in a square of 24.

import { h } from "./dom.js";

const PATHS = {
    back: "M9 5 4 10l5 5M4 10h10.5a5 5 0 0 1 0 10H9",
    check: "m5 12.5 5 5L19.5 7",
    clock: "M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0M12 7v5l3.5 2",
    download: "M12 4v11m-5-5 5 5 5-5M4 20h16",
    globe: "M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
    heart: "M12 20S3 15 3 9a4.7 4.7 0 0 1 9-1.5A4.7 4.7 0 0 1 21 9c0 6-9 11-9 11",
    hidden: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7-10-7-10-7M15 12a3 3 0 1 1-6 0 3 3 0 0 1 6 0M4 21 20 3",
    left: "m15 5-7 7 7 7",
    lock: "M8 10V7a4 4 0 0 1 8 0v3M6 10.5h12v10H6zM7 12h10v7H7zM9 14h6v3H9zm2 1.5h2",
    minus: "M5 12h14",
    pause: "M9 5v14M15 5v14",
    phone: "M8 2.5h8a2 2 0 0 1 2 2v15a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2v-15a2 2 0 0 1 2-2M10.5 18h3",
    plus: "M5 12h14M12 5v14",
    right: "m9 5 7 7-7 7",
    shield: "M12 21c-5-2-8-6-8-11V5h16v5c0 5-3 9-8 11",
    silence: "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5 11a7 7 0 0 0 14 0M12 18v3M4 3l16 18",
    speech: "M5 4h14a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2h-8l-5 4v-4H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2",
    speed: "m6 5 6 6 6-6M6 13l6 6 6-6",
    star: "m12 4 2.4 5.2 5.6.7-4.2 3.8 1.1 5.6-4.9-2.8-4.9 2.8 1.1-5.6L4 9.9l5.6-.7z",
    table: "M5 4h14a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2M8 21h8M12 17v4",
    transfer: "M4 8h16m-4-4 4 4-4 4M20 16H4m4-4-4 4 4 4",
    turn: "M20 4v5h-5M4 20v-5h5M4.6 9A8 8 0 0 1 20 9M19.4 15A8 8 0 0 1 4 15",
    warning: "M12 3.5 22 20.5H2zM12 10v4.5M12 17.5v.1",
};

/** @typedef {keyof typeof PATHS} Icon */

/** @param {Icon} name */
export function icon(name) {
    return h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": "true" }, h("path", { d: PATHS[name] }));
}
