// The page of a seat on a phone. It draws what the desk sends, and sends back what is tapped. Start here.

import { h, show } from "./dom.js";
import { prisonersPage } from "./prisoners/page.js";
import { Seat } from "./seat.js";
import { closeSheet, openSheet, sheet } from "./sheet.js";
import { spaceAlertPage } from "./space-alert/page.js";
import { ignoreDoubleTaps } from "./taps.js";
import { button, notice, onLanguageButton } from "./widgets.js";
import { fetchWords, language, LANGUAGES, say, speak } from "./words.js";
import { xwingPage } from "./xwing/page.js";

/** @import { View } from "./dom.js" */

/** @type {Record<string, (page: any, seat: Seat) => View>} */
const PAGES = { "space-alert": spaceAlertPage, xwing: xwingPage, prisoners: prisonersPage };

const seat = new Seat(location.hash.slice(1), draw);

function page() {
    if (seat.state && !seat.farewell) {
        return PAGES[seat.state.game](seat.state.page, seat);
    }
    const words = seat.farewell ? { title: say("no-seat"), text: seat.farewell } : { title: say("joining"), text: "" };
    return h("main.page", {}, notice({ ...words, lines: [] }, "phone"));
}

function draw() {
    const asked = !seat.farewell && sheet(seat.state?.stamp);
    const trouble = !seat.farewell && (seat.isCutOff ? say("cut-off") : seat.refusal);
    show(document.body, [
        h("div.frame", { inert: Boolean(asked), lang: seat.state?.language }, page()),
        asked,
        h("div.toast", { role: "alert" }, trouble),
    ]);
}

/** @param {string} code */
async function chooseLanguage(code) {
    closeSheet();
    await speak(code);
    seat.askAgain();
}

onLanguageButton(() =>
    openSheet(() => ({
        title: say("language"),
        buttons: [
            ...LANGUAGES.map((code) =>
                button({ text: say(code), isChosen: code === language(), press: () => chooseLanguage(code) }),
            ),
            button({ text: say("close"), look: "gold", press: closeSheet }),
        ],
    })),
);

ignoreDoubleTaps(document);
document.addEventListener("click", draw);
// A request that was under way when the phone fell asleep may never be answered.
document.addEventListener("visibilitychange", () => document.hidden || seat.askAgain());
addEventListener("online", () => seat.askAgain());
// A new code was scanned into the same tab.
addEventListener("hashchange", () => location.reload());

await fetchWords();
draw();
await seat.follow();
