import { options, type VNode } from "preact";

// A browser that translates the page puts nodes of its own in place of Preact's text nodes, and Preact goes on
// writing to the ones that are gone. So an element whose content changes gets Preact's nodes back, for the browser to
// translate again. Every other element keeps its translation.

/** Preact's private names for a node's parent, children and DOM. Its own add-ons rely on them too. */
interface Rendered extends VNode {
  __: Rendered | null;
  __k: (Rendered | null)[] | null;
  __e: ChildNode;
}

/** A child as Preact last drew it. An element has no `text`. */
interface Child {
  node: ChildNode;
  text: string | null;
}

export function keepUpWithTranslation(): void {
  const drawn = new WeakMap<Node, Child[]>();
  const changed: Rendered[] = [];
  const noteChange = (element: Rendered): void => {
    const [before, now] = [drawn.get(element.__e), childrenOf(element)];
    drawn.set(element.__e, now);
    if (before && !areSame(before, now)) changed.push(element);
  };

  // `__c` is called when a render has reached the page.
  const hooks: typeof options & { __c?(root: Rendered, queue: unknown): void } = options;
  const { diffed, __c: committed } = hooks;
  hooks.diffed = (vnode) => {
    if (typeof vnode.type === "string") noteChange(vnode as Rendered);
    diffed?.(vnode);
  };
  hooks.__c = (root, queue) => {
    // A component that renders by itself may put text straight into the element around it.
    const around = elementAround(root);
    if (around) noteChange(around);
    for (const element of changed.splice(0)) restore(element);
    committed?.(root, queue);
  };
  allowMovedSiblings();
}

function childrenOf({ __k: children }: Rendered, found: Child[] = []): Child[] {
  for (const child of children ?? []) {
    if (typeof child?.type === "function") childrenOf(child, found);
    else if (child) found.push({ node: child.__e, text: child.type ? null : String(child.props) });
  }
  return found;
}

function areSame(before: readonly Child[], now: readonly Child[]): boolean {
  return (
    before.length === now.length &&
    now.every((one, at) => one.node === before[at]?.node && one.text === before[at].text)
  );
}

function elementAround({ __: parent }: Rendered): Rendered | null {
  return parent && typeof parent.type !== "string" ? elementAround(parent) : parent;
}

/** Nodes that are in place are not touched, so that they keep the focus and their scrolling. */
function restore(element: Rendered): void {
  const { __e: parent } = element;
  const children = childrenOf(element);
  const own = new Set(children.map(({ node }) => node));
  for (const node of [...parent.childNodes]) if (!own.has(node)) node.remove();
  let next = parent.firstChild;
  for (const { node, text } of children) {
    if (node.nodeValue !== text) node.nodeValue = text;
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
  // To change the order of a sentence, a translator may replace a bold word or a link with a copy.
  const around = !parent.isConnected && elementAround(element);
  if (around) restore(around);
}

/** Inserting before a node that a translator has wrapped would throw. This appends, and `restore` mends the order. */
function allowMovedSiblings(): void {
  const methods = Element.prototype as unknown as Record<string, (node: Node, next: Node | null) => Node>;
  for (const name of ["insertBefore", "moveBefore"]) {
    const insert = methods[name];
    if (!insert) continue;
    methods[name] = function (this: Node, node, next) {
      return insert.call(this, node, next?.parentNode === this ? next : null);
    };
  }
}
