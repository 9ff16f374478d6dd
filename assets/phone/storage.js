// What the phone remembers across a reload. A browser that forbids storage still has the tab's own history.

/**
 * @param {string} name
 * @returns {string | undefined}
 */
export function recall(name) {
    try {
        return localStorage.getItem(name) ?? history.state?.[name];
    } catch {
        return history.state?.[name];
    }
}

/**
 * @param {string} name
 * @param {string} value
 */
export function remember(name, value) {
    try {
        localStorage.setItem(name, value);
    } catch {
        history.replaceState({ ...history.state, [name]: value }, "");
    }
}
