// Prisoners: coins are laid on the nine sectors, and the bid is sealed.

import { h } from "../dom.js";
import { icon } from "../icons.js";
import { button, emblem, notice, picture, seatPage, secretChip, target } from "../widgets.js";
import { say } from "../words.js";

/** @import { Seat } from "../seat.js" */
/** @import { Bidding, Cage, Page, Piece, Sector } from "./types.js" */

/** More points than this are only counted. */
const MOST_COINS = 12;

/** A place among the sectors. */
let chosen = 4;
/** @type {{ stamp?: number, bids: number[] } | undefined} Taps can come faster than the desk answers them. */
let tapped;

/**
 * @param {Page} page
 * @param {Seat} seat
 */
export function prisonersPage({ head, bidding, notice: idle }, seat) {
    if (!bidding) {
        return seatPage("prisoners", head, null, notice(idle));
    }
    const bids = tapped && tapped.stamp === seat.state?.stamp ? tapped.bids : bidding.bids;
    const left = bids.reduce((rest, bid) => rest - bid, bidding.points);
    const coins = Array.from({ length: bidding.points }, (_, nth) => h("i", { class: nth < left && "coin" }));
    const purse = h(
        "div.purse",
        {},
        h("p", { role: "status" }, bidding.points_left[left]),
        coins.length <= MOST_COINS && coins,
    );
    const bid = bids[bidding.sectors[chosen].id];
    const sheet = h(
        "section.sheet",
        {},
        stepper(bidding, bids, left, seat),
        h("p.hint", {}, say("bid-buys")),
        h(
            "ul.pieces",
            {},
            bidding.pieces.map((piece) => pieceView(piece, bid)),
        ),
        h(
            "p.opponent",
            { vars: { colour: bidding.opponent.colour } },
            icon(bidding.opponent_has_bid ? "lock" : "clock"),
            bidding.opponent_news,
        ),
        button({ text: say("seal"), icon: "lock", look: "gold", press: () => seat.play({ Bid: bids }) }),
    );
    return seatPage("prisoners", head, secretChip(), purse, mapView(bidding, bids), sheet);
}

/**
 * Which way down the map a sector's coins move, so that they hide no cage in its middle.
 * @param {number} place
 * @param {Cage[]} cages
 */
function clearOfCages(place, cages) {
    const [x, y] = [place % 3, Math.floor(place / 3)].map((nth) => (nth + 0.5) / 3);
    const near = cages.find(({ at }) => Math.hypot(at[0] - x, at[1] - y) < 0.12);
    return near ? Math.sign(y - near.at[1]) || 1 : 0;
}

/**
 * @param {Bidding} bidding
 * @param {number[]} bids
 */
function mapView({ sectors, cages, zone_depth, opponent }, bids) {
    const sector = (/** @type {Sector} */ { id, name }, /** @type {number} */ place) => {
        const props = { label: `${name}, ${bids[id]}`, isChosen: place === chosen, press: () => (chosen = place) };
        return target(
            ".sector",
            props,
            bids[id] > 0 &&
                h("span.coin", { vars: { pile: Math.min(bids[id], 4), aside: clearOfCages(place, cages) } }, bids[id]),
        );
    };
    const cage = (/** @type {Cage} */ { at: [x, y], holds, label }) =>
        h("span.cage", { role: "img", "aria-label": label, vars: { x, y, colour: holds.colour } }, emblem(holds));
    return h(
        "div.ground",
        { vars: { zone: zone_depth } },
        sectors.map(sector),
        cages.map(cage),
        h("span.chip.far", { vars: { colour: opponent.colour } }, opponent.name),
        h("span.chip.near", {}, say("deploy-here")),
    );
}

/**
 * @param {Bidding} bidding
 * @param {number[]} bids
 * @param {number} left
 * @param {Seat} seat
 */
function stepper({ sectors, most, range }, bids, left, seat) {
    const { id, name, less, more } = sectors[chosen];
    const add = (/** @type {number} */ points) => () => {
        tapped = { stamp: seat.state?.stamp, bids: bids.map((bid, sector) => (sector === id ? bid + points : bid)) };
        return seat.keep({ Bid: tapped.bids });
    };
    return h(
        "div.stepper",
        {},
        h("div", {}, h("h2", {}, name), h("p", {}, range)),
        button({ label: less, icon: "minus", repeats: true, press: bids[id] > 0 ? add(-1) : undefined }),
        h("output", {}, bids[id]),
        button({ label: more, icon: "plus", repeats: true, press: bids[id] < most && left > 0 ? add(1) : undefined }),
    );
}

/**
 * @param {Piece} piece
 * @param {number} bid
 */
function pieceView({ name, art, cost, label }, bid) {
    return h(
        "li",
        { class: cost > bid && "is-dear", "aria-label": label },
        picture(art),
        h("span.coin", {}, cost),
        h("span", {}, name),
    );
}
