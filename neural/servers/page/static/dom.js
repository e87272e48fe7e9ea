// Building blocks. A string becomes a text node here, so no cell or name is ever read as HTML.

export const byId = (id) => document.getElementById(id);

/** element("p", {class: "note", onclick}, "text", child). Attributes and children that are false or null are left out. */
export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.slice(2), value);
    else if (isPresent(value)) node.setAttribute(name, value === true ? "" : value);
  }
  return fill(node, ...children);
}

export function fill(node, ...children) {
  node.replaceChildren(...children.flat().filter(isPresent));
  return node;
}

function isPresent(value) {
  return value !== false && value !== null && value !== undefined;
}

export function button(label, onclick, attributes = {}) {
  return element("button", { type: "button", onclick, ...attributes }, label);
}

/** A question, with the words that matched marked. */
export function marked(pieces) {
  return pieces.map(({ text, mark, target }) =>
    mark ? element("mark", { class: mark, title: target || "Not used" }, text) : text,
  );
}

export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

const TOAST_MILLISECONDS = 6000;
let toastTimer;

export function toast(message) {
  byId("toast").textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (byId("toast").textContent = ""), TOAST_MILLISECONDS);
}
