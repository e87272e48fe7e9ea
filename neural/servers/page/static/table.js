// A result as a table that sorts by any column.

import { button, counted, element, fill } from "./dom.js";

/** `sort(column, descending)` gives the table in that order, or nothing if that failed. */
export function resultTable(table, sort) {
  const body = element("tbody");
  const count = element("p", { class: "count" });
  const headings = table.columns.map((column, place) =>
    element("th", { scope: "col", class: side(column) }, button(column.heading, () => sortBy(place))),
  );

  async function sortBy(place) {
    const order = headings[place].getAttribute("aria-sort");
    const descending = order ? order === "ascending" : table.columns[place].aligns_right;
    const sorted = await sort(place, descending);
    if (!sorted) return;
    headings.forEach((heading) => heading.removeAttribute("aria-sort"));
    headings[place].setAttribute("aria-sort", descending ? "descending" : "ascending");
    show(sorted);
  }

  function show({ columns, rows, is_whole }) {
    fill(body, rows.map((row) => element("tr", {}, row.map((text, place) => cell(text, columns[place])))));
    const shown = counted(rows.length, "row");
    count.textContent = is_whole ? shown : `The first ${shown}. There are more: sorting and downloads use them all.`;
  }

  show(table);
  const grid = element("table", {}, element("thead", {}, element("tr", {}, headings)), body);
  return [element("div", { class: "rows", tabindex: 0, role: "region", "aria-label": "Rows" }, grid), count];
}

function side(column) {
  return column.aligns_right && "right";
}

function cell(text, column) {
  const content = text === null ? element("span", { class: "null" }, "NULL") : text;
  return element("td", { class: side(column), title: text?.length > 40 && text }, content);
}
