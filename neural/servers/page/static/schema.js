// The database's tables, and the form that defines a word.

import { button, byId, counted, element, fill, toast } from "./dom.js";
import { request } from "./server.js";

const FIRST_TABLES = 60; // more are found by searching
const FIRST_COLUMNS = 12;
const SEARCH_FROM = 10; // tables

/** `notes` say what was left out of data files. `show` takes a table whose rows the user wants to see. */
export function tableList({ tables, notes }, show) {
  const grid = element("div", { class: "tables" });
  const more = element("p", { class: "muted" });

  function list(wanted = "") {
    const has = ({ name }) => name.toLowerCase().includes(wanted.trim().toLowerCase());
    const found = tables.filter((table) => has(table) || table.columns.some(has));
    fill(grid, found.slice(0, FIRST_TABLES).map((table) => tableCard(table, show)));
    more.textContent = "";
    if (found.length === 0) more.textContent = "No table or column has that name.";
    if (found.length > FIRST_TABLES) more.textContent = `${counted(found.length - FIRST_TABLES, "more table")}: search for a name.`;
  }

  list();
  const label = "Find a table or column";
  const search = element("input", { type: "search", placeholder: label, "aria-label": label });
  search.addEventListener("input", () => list(search.value));
  const remarks = notes.map((note) => element("p", { class: "note" }, note));
  return element("div", { class: "table-list" }, remarks, tables.length >= SEARCH_FROM && search, grid, more);
}

function tableCard(table, show) {
  const names = (columns) => columns.map(({ name, kind }) => element("li", { title: kind }, name));
  const columns = element("ul", {}, names(table.columns.slice(0, FIRST_COLUMNS)));
  const rest = table.columns.length - FIRST_COLUMNS;
  if (rest > 0) columns.append(element("li", { class: "rest" }, button(`${rest} more`, () => fill(columns, names(table.columns)))));
  const name = button(table.name, () => show(table), { title: "Show its rows" });
  return element("section", {}, element("h3", {}, name, table.is_view && element("span", { class: "badge" }, "View")), columns);
}

export class Definer {
  #dialog = byId("define-dialog");
  #form = byId("define-form");
  #problem = byId("define-error");
  #then = null;

  /** `onDefined` is called after each new definition. */
  constructor(onDefined) {
    this.#form.addEventListener("submit", async (event) => {
      event.preventDefault();
      const { word, meaning } = this.#form.elements;
      try {
        toast((await request("define", { name: word.value, meaning: meaning.value })).message);
      } catch (error) {
        this.#problem.textContent = error.message;
        this.#problem.hidden = false;
        return;
      }
      this.#dialog.close();
      onDefined();
      this.#then?.();
    });
  }

  open(word = "", meaning = "", then = null) {
    this.#then = then;
    this.#put(word, meaning);
    this.#dialog.showModal();
  }

  list(definitions) {
    const item = ({ name, meaning }) =>
      element("li", {}, button([element("b", {}, name), element("code", {}, meaning)], () => this.#put(name, meaning)));
    const listed = [element("h3", {}, "Defined so far"), element("ul", { class: "readings" }, definitions.map(item))];
    fill(byId("definitions"), definitions.length > 0 && listed);
  }

  #put(word, meaning) {
    this.#form.elements.word.value = word;
    this.#form.elements.meaning.value = meaning;
    this.#problem.hidden = true;
  }
}
