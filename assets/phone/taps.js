// The second tap of a double tap would land on whatever the first one has brought up, so it is dropped.

/** In milliseconds, and in pixels. */
const SOON = 400;
const NEAR = 20;

/**
 * A button that is meant to be tapped quickly is marked `data-repeats`.
 * @param {Document} page
 */
export function ignoreDoubleTaps(page) {
    /** @type {MouseEvent | undefined} */
    let last;
    /** @param {MouseEvent} tap */
    const judge = (tap) => {
        // A click from a keyboard or a screen reader has no place.
        const pressed = tap.detail > 0 && tap.target instanceof Element && tap.target.closest("button");
        if (!pressed) {
            return;
        }
        const isSecond =
            last && tap.timeStamp - last.timeStamp < SOON && Math.hypot(tap.x - last.x, tap.y - last.y) < NEAR;
        if (isSecond && !pressed.hasAttribute("data-repeats")) {
            tap.stopPropagation();
        } else {
            last = tap;
        }
    };
    page.addEventListener("click", judge, { capture: true });
}
