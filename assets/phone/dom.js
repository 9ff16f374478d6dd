// Describes elements, and brings the document in line with the description.
//
// The clock redraws the page every second. An element that is kept does not lose the focus, or a finger that is on it.
// Words only ever become text nodes, so a player's name cannot be markup.

/** @typedef {View | string | number | false | null | undefined} Child */
/** @typedef {{ tag: string, attributes: Record<string, string>, props: Props, children: Child[] }} View */
/**
 * Attributes, and three things more: `press` is called on a click, `vars` sets CSS variables, and an element whose
 * `key` changes is made anew, so that a tap which began on the old one does nothing.
 * @typedef {{ press?: () => unknown, vars?: Record<string, string | number>, key?: unknown, [name: string]: unknown }} Props
 */

const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Node, View>} */
const drawn = new WeakMap();

/**
 * @param {string} selector A tag with its classes: `div.row`.
 * @param {Props} props
 * @param {...(Child | Child[])} children
 * @returns {View}
 */
export function h(selector, props, ...children) {
    const [tag, ...classes] = selector.split(".");
    const all = Object.entries({ ...props, class: [...classes, props.class].filter(Boolean).join(" ") });
    const given = all.filter(([name, value]) => !["press", "vars", "key"].includes(name) && isSet(value));
    const attributes = Object.fromEntries(given.map(([name, value]) => [name, value === true ? "" : String(value)]));
    return { tag, attributes, props, children: children.flat() };
}

/** @param {unknown} value */
function isSet(value) {
    return value !== undefined && value !== null && value !== false && value !== "";
}

/**
 * A child that is left out still holds its place, so that those after it keep their elements.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function show(parent, children) {
    children.forEach((child, index) => {
        const old = parent.childNodes[index];
        const node = child && typeof child === "object" ? element(parent, old, child) : text(old, child);
        if (!old) {
            parent.append(node);
        } else if (node !== old) {
            old.replaceWith(node);
        }
    });
    [...parent.childNodes].slice(children.length).forEach((node) => node.remove());
}

/**
 * @param {Node | undefined} old
 * @param {Child} child
 */
function text(old, child) {
    const words = isSet(child) ? String(child) : "";
    return old instanceof Text && old.data === words ? old : new Text(words);
}

/**
 * @param {Element} parent
 * @param {Node | undefined} old
 * @param {View} view
 */
function element(parent, old, view) {
    const before = old && drawn.get(old);
    const kept = before?.tag === view.tag && before.props.key === view.props.key ? before : undefined;
    const make = () =>
        view.tag === "svg" || parent.namespaceURI === SVG
            ? document.createElementNS(SVG, view.tag)
            : document.createElement(view.tag);
    const node = /** @type {HTMLElement | SVGElement} */ (kept ? old : make());
    forChanges(kept?.attributes, view.attributes, (name, value) =>
        value === undefined ? node.removeAttribute(name) : node.setAttribute(name, value),
    );
    forChanges(kept?.props.vars, view.props.vars, (name, value) =>
        node.style.setProperty(`--${name}`, String(value ?? "")),
    );
    node.onclick = view.props.press ?? null;
    drawn.set(node, view);
    show(node, view.children);
    return node;
}

/**
 * @template T
 * @param {Record<string, T> | undefined} before
 * @param {Record<string, T> | undefined} now
 * @param {(name: string, value: T | undefined) => void} change
 */
function forChanges(before, now, change) {
    for (const name in { ...before, ...now }) {
        if (before?.[name] !== now?.[name]) {
            change(name, now?.[name]);
        }
    }
}
