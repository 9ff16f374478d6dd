// The body of a function, run in the page. It lists what scrolls, spills, is covered, is too small or has no label.

const [width, height] = arguments;
while (innerWidth < width || document.documentElement.clientHeight !== height) {
    await new Promise(requestAnimationFrame);
}
await document.fonts.load("14px Inter");

const faults = [];
const screen = new DOMRect(0, 0, width, height);
const holds = (outer, inner, slack) =>
    inner.left >= outer.left - 1 &&
    inner.right <= outer.right + 1 &&
    inner.top >= outer.top - slack &&
    inner.bottom <= outer.bottom + slack;

const { scrollWidth, scrollHeight } = document.documentElement;
if (scrollWidth > width || scrollHeight > height) {
    faults.push(`the page is ${scrollWidth} x ${scrollHeight}`);
}

for (const button of [...document.querySelectorAll("button")].filter((it) => it.checkVisibility())) {
    const [box, label] = [button.getBoundingClientRect(), button.ariaLabel ?? button.textContent];
    const isOnTop = button.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
    if (!label || Math.min(box.width, box.height) < 44 || !holds(screen, box, 0) || !(isOnTop || button.closest("[inert]"))) {
        faults.push(`the button "${label}" is ${box.width} x ${box.height} at ${box.x}, ${box.y}`);
    }
}

const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
while (texts.nextNode()) {
    const [{ data, parentElement: parent }, range] = [texts.currentNode, new Range()];
    if (!data.trim() || !parent.checkVisibility()) {
        continue;
    }
    range.selectNode(texts.currentNode);
    const box = parent.matches(".name") ? parent.getBoundingClientRect() : range.getBoundingClientRect();
    const rooms = [parent, parent.closest(".button, .player, .caption, li, .news, .sheet") ?? parent];
    // A font's own box is taller than a close line.
    if (!holds(screen, box, 0) || !rooms.every((room) => holds(room.getBoundingClientRect(), box, 4))) {
        faults.push(`"${data}" does not fit`);
    }
    if (parseFloat(getComputedStyle(parent).fontSize) < 14) {
        faults.push(`"${data}" is small`);
    }
}

for (const image of document.images) {
    await image.decode().catch(() => faults.push(`${image.src} is not a picture`));
}
return faults;
