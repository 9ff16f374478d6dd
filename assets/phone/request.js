// One request to the desk.

/** Longer than the desk holds a request for news. In milliseconds. */
const PATIENCE = 30_000;
const RETRY_AFTER = 1000;

/** @typedef {{ error: string, message: string }} Refusal */
/** @typedef {{ key?: string, body?: object, patience?: number, stop?: AbortController }} Options */

/**
 * Gives the answer or the refusal, and neither if the desk could not be reached.
 * @param {string} path
 * @param {Options} options
 * @returns {Promise<{ answer?: any, refusal?: Refusal }>}
 */
export async function request(path, { key, body, patience = PATIENCE, stop = new AbortController() } = {}) {
    const timer = setTimeout(() => stop.abort(), patience);
    try {
        const response = await fetch(path, {
            method: body ? "POST" : "GET",
            headers: {
                ...(key && { Authorization: `Bearer ${key}` }),
                ...(body && { "Content-Type": "application/json" }),
            },
            body: body && JSON.stringify(body),
            cache: "no-store",
            signal: stop.signal,
        });
        const json = await response.json();
        return response.ok ? { answer: json } : { refusal: json };
    } catch {
        return {};
    } finally {
        clearTimeout(timer);
    }
}

export function pauseBeforeRetry() {
    return new Promise((resolve) => setTimeout(resolve, RETRY_AFTER));
}
