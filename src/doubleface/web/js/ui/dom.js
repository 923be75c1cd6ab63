// Views are plain descriptions. `render` changes only what differs, so focus, scroll and typing survive.

/**
 * @typedef {Record<string, any>} Props Attributes and `on…` listeners, and four special names: `key`
 *   (identity among siblings), `class` (a string, or a list whose falsy items are dropped), `vars` (CSS
 *   custom properties) and `after` (called with the element once each render is in the document).
 * @typedef {{tag: string, props: Props, children: Array<View | string>}} View
 * @typedef {View | string | number | false | null | undefined} Leaf
 * @typedef {Leaf | readonly Child[]} Child
 */

const SVG = "http://www.w3.org/2000/svg";
const LIVE_PROPERTIES = new Set(["value", "checked"]);

/** @type {WeakMap<Node, View | string>} */
const drawn = new WeakMap();
/** The children that we gave each element. A browser's translator puts in others. @type {WeakMap<Element, ChildNode[]>} */
const ownChildren = new WeakMap();

/** @type {(tag: string, props?: Props | null, ...children: Child[]) => View} */
export const h = (tag, props, ...children) => ({ tag, props: props ?? {}, children: flatten(children) });

/** @type {(parent: Element, content: Child) => void} */
export function render(parent, content) {
  /** @type {Array<() => void>} */
  const hooks = [];
  patchChildren(parent, flatten([content]), hooks);
  for (const hook of hooks) hook();
}

/** @type {(children: readonly Child[], into?: Array<View | string>) => Array<View | string>} */
function flatten(children, into = []) {
  for (const child of children) {
    if (Array.isArray(child)) flatten(child, into);
    else if (typeof child === "number") into.push(String(child));
    else if (child) into.push(/** @type {View | string} */ (child));
  }
  return into;
}

/** Without a key, an element is known by its tag and its first class. @param {View | string | undefined} view */
function identity(view) {
  if (typeof view !== "object") return "#text";
  const { key, class: classes } = view.props;
  return `${view.tag} ${key ?? (Array.isArray(classes) ? classes[0] : classes)}`;
}

/** @type {(content: Child) => string} */
export function plainText(content) {
  if (Array.isArray(content)) return content.map(plainText).join("");
  if (content && typeof content === "object") return plainText(/** @type {View} */ (content).children);
  return typeof content === "number" ? String(content) : content || "";
}

/** @type {(parent: Element, views: Array<View | string>, hooks: Array<() => void>) => void} */
function patchChildren(parent, views, hooks) {
  const before = ownChildren.get(parent) ?? [];
  const isAlike = before.length === views.length && before.every((node, index) => fits(node, views[index]));
  const nodes = isAlike ? before : matched(parent, before, views);
  const mayStay = isAlike && (holdsOnly(parent, nodes) || isStillTranslated(parent, nodes, views));
  nodes.forEach((node, index) => {
    const view = views[index];
    if (typeof view !== "string") patch(/** @type {HTMLElement} */ (node), view, hooks);
    else if (!mayStay || drawn.get(node) !== view) node.nodeValue = view;
    drawn.set(node, view);
  });
  if (!mayStay) arrange(parent, nodes);
}

/** @type {(node: Node, view: View | string) => boolean} */
const fits = (node, view) => identity(drawn.get(node)) === identity(view);

/** @type {(parent: Element, nodes: ChildNode[]) => boolean} */
const holdsOnly = (parent, nodes) =>
  parent.firstChild === (nodes[0] ?? null) &&
  nodes.every((node, index) => node.nextSibling === (nodes[index + 1] ?? null));

/**
 * A browser's translation may stay until any of the words that it was made from change.
 * @type {(parent: Element, nodes: ChildNode[], views: Array<View | string>) => boolean}
 */
const isStillTranslated = (parent, nodes, views) =>
  nodes.every(
    (node, index) =>
      (node instanceof Text || parent.contains(node)) &&
      plainText(drawn.get(node)) === plainText(views[index]),
  );

/**
 * A node for each view, reused where there is one.
 * @type {(parent: Element, before: ChildNode[], views: Array<View | string>) => ChildNode[]}
 */
function matched(parent, before, views) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of before) {
    const id = identity(drawn.get(node));
    const alike = spare.get(id);
    if (alike) alike.push(node);
    else spare.set(id, [node]);
  }
  return views.map((view) => spare.get(identity(view))?.shift() ?? create(view, parent));
}

/** Makes these the only children, and moves none that is in its place. @type {(parent: Element, nodes: ChildNode[]) => void} */
function arrange(parent, nodes) {
  const wanted = new Set(nodes);
  for (const node of [...parent.childNodes]) if (!wanted.has(node)) node.remove();
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
  ownChildren.set(parent, nodes);
}

/** @type {(view: View | string, parent: Element) => ChildNode} */
function create(view, parent) {
  if (typeof view === "string") return document.createTextNode(view);
  const isSvg = view.tag === "svg" || parent.namespaceURI === SVG;
  return isSvg ? document.createElementNS(SVG, view.tag) : document.createElement(view.tag);
}

/** @type {(element: HTMLElement, view: View, hooks: Array<() => void>) => void} */
function patch(element, view, hooks) {
  const before = /** @type {View | undefined} */ (drawn.get(element));
  if (before === view) return;
  patchChildren(element, view.children, hooks);
  const old = before?.props ?? {};
  for (const name in old) if (!(name in view.props)) setProp(element, name, undefined);
  for (const name in view.props) {
    const value = view.props[name];
    if (name === "after") hooks.push(() => value?.(element));
    else if (value !== old[name] || LIVE_PROPERTIES.has(name)) setProp(element, name, value);
  }
}

/** @type {(element: HTMLElement, name: string, value: any) => void} */
function setProp(element, name, value) {
  if (name === "key" || name === "after") return;
  if (name === "vars") {
    for (const variable in value) element.style.setProperty(`--${variable}`, value[variable]);
  } else if (name.startsWith("on") || LIVE_PROPERTIES.has(name)) {
    if (Reflect.get(element, name) !== value) Reflect.set(element, name, value);
  } else if (value == null || (value === false && !name.startsWith("aria-"))) {
    element.removeAttribute(name);
  } else {
    const text = Array.isArray(value) ? value.filter(Boolean).join(" ") : String(value);
    if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
}
