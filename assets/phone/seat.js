// This phone's seat: joining it, following its page, and playing in it.

import { pauseBeforeRetry, request } from "./request.js";
import { recall, remember } from "./storage.js";
import { language, say } from "./words.js";

/** @import { Options } from "./request.js" */
/** @typedef {{ revision: number, stamp: number, game: string, language: string, page: unknown }} State */
/** @typedef {string | object} Command */

/** After these there is no point in asking again. */
const FINAL = ["unknown-code", "taken", "no-seat", "ended"];
/** In milliseconds. */
const TAP_PATIENCE = 8000;
const REFUSAL_SHOWN = 4000;

/**
 * The secret by which the desk knows this phone. It is kept before it is sent, so a reload cannot lose the seat.
 * @param {string} code
 */
function keyFor(code) {
    const bytes = crypto.getRandomValues(new Uint8Array(16));
    const key = recall(code) ?? Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
    remember(code, key);
    return key;
}

export class Seat {
    /** @type {State | undefined} */
    state;
    /** Why the seat is no longer this phone's. */
    farewell = "";
    /** Why the last tap did nothing. */
    refusal = "";
    isCutOff = false;

    #code;
    #key;
    #changed;
    #asking = new AbortController();
    #sending = Promise.resolve();
    #refusalTimer = 0;

    /**
     * @param {string} code From the link that was scanned.
     * @param {() => void} changed
     */
    constructor(code, changed) {
        this.#code = code;
        this.#key = keyFor(`key-${code}`);
        this.#changed = changed;
    }

    /** Keeps the page up to date for as long as the seat lasts. */
    async follow() {
        let hasJoined = false;
        if (!this.#code) {
            this.farewell = say("no-code");
            this.#changed();
        }
        while (!this.farewell) {
            const stop = (this.#asking = new AbortController());
            // Asking with no revision is answered at once, which shows that the desk is back.
            const known = !this.isCutOff && this.state?.language === language() ? this.state : undefined;
            /** @type {{ answer?: State }} */
            const { answer } = hasJoined
                ? await this.#ask("/seat", { stop }, known ? `&after=${known.revision}` : "")
                : await this.#ask("/join", { stop, body: { code: this.#code, key: this.#key } });
            if (stop !== this.#asking) {
                continue;
            }
            this.isCutOff = !answer;
            this.#take(hasJoined ? answer : undefined);
            hasJoined ||= Boolean(answer);
            if (!answer) {
                await pauseBeforeRetry();
            }
        }
    }

    askAgain() {
        const stale = this.#asking;
        this.#asking = new AbortController();
        stale.abort();
    }

    /**
     * The desk refuses it if the seat has moved on from the page that was tapped, as it has after a first tap.
     * @param {Command} command
     */
    play(command) {
        const stamp = this.state?.stamp;
        return this.#send(() => ({ stamp, command }));
    }

    /**
     * For a command that says all that it does, and so may follow one that is still on its way.
     * @param {Command} command
     */
    playInTurn(command) {
        return this.#send(() => ({ stamp: this.state?.stamp, command }));
    }

    /** @param {Command} draft A choice that is half made, for the desk to keep. */
    keep(draft) {
        const stamp = this.state?.stamp;
        return this.#send(() => ({ stamp, draft }));
    }

    /** @param {() => object} body */
    #send(body) {
        this.#sending = this.#sending.then(async () => {
            const { answer, refusal } = await this.#ask("/play", { body: body(), patience: TAP_PATIENCE });
            this.#refuse(answer ? "" : (refusal?.message ?? say("not-sent")));
            this.#take(answer);
        });
        return this.#sending;
    }

    /**
     * @param {string} path
     * @param {Options} options
     */
    async #ask(path, options, query = "") {
        const reply = await request(`${path}?language=${language()}${query}`, { key: this.#key, ...options });
        if (reply.refusal && FINAL.includes(reply.refusal.error)) {
            this.farewell = reply.refusal.message;
        }
        return reply;
    }

    /** @param {State | undefined} state Answers can overtake each other, so it may be older than the one shown. */
    #take(state) {
        if (state?.language === language() && state.revision >= (this.state?.revision ?? 0)) {
            this.state = state;
        }
        this.#changed();
    }

    /** @param {string} reason */
    #refuse(reason) {
        this.refusal = reason;
        clearTimeout(this.#refusalTimer);
        this.#refusalTimer = setTimeout(() => {
            this.refusal = "";
            this.#changed();
        }, REFUSAL_SHOWN);
    }
}
