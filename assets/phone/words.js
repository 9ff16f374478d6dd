// The phone's language, and the page's own words. A game's words come with its page.

import { pauseBeforeRetry, request } from "./request.js";
import { recall, remember } from "./storage.js";

export const LANGUAGES = ["en", "fr", "it"];

/** @type {Record<string, string>} */
let words = {};

export function language() {
    const wishes = [recall("language"), ...navigator.languages.map((tag) => tag.slice(0, 2))];
    return wishes.find((code) => code && LANGUAGES.includes(code)) ?? LANGUAGES[0];
}

/** @param {string} code */
export function speak(code) {
    remember("language", code);
    return fetchWords();
}

export async function fetchWords() {
    for (;;) {
        const { answer } = await request(`/words?language=${language()}`);
        if (answer) {
            words = answer;
            document.documentElement.lang = language();
            return;
        }
        await pauseBeforeRetry();
    }
}

/** @param {string} name One of those that `src/phones/words.rs` lists. */
export function say(name) {
    return words[name];
}
