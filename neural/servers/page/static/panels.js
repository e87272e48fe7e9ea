// What opens under an answer: its queries, the editor, the other readings and the downloads.

import { button, element, toast } from "./dom.js";
import { address } from "./server.js";

export function queriesPanel(turn) {
  const facts = [...turn.details, ...turn.joins];
  return [
    code("SemQL", turn.semql),
    code("SQL", turn.sql),
    facts.length > 0 && element("ul", { class: "facts" }, facts.map((fact) => element("li", {}, fact))),
  ];
}

function code(title, text) {
  const copy = () => navigator.clipboard.writeText(text).then(() => toast(`Copied the ${title}.`));
  const heading = element("h4", {}, title, button("Copy", copy, { class: "quiet", "aria-label": `Copy the ${title}` }));
  return element("div", {}, heading, element("pre", { class: "code" }, text));
}

/** `run` takes the SemQL, and throws where it has a mistake. The text then stays, with the mistake beneath it. */
export function editorPanel(semql, run) {
  const input = element("textarea", { class: "code", rows: 4, spellcheck: "false", "aria-label": "SemQL" }, semql);
  const problem = element("p", { class: "problem code", role: "alert", hidden: true });
  const submit = element("button", { type: "submit", class: "primary" }, "Run");
  const hint = element("span", { class: "muted" }, "Enter runs it. Shift+Enter starts a new line.");
  const form = element("form", { class: "editor" }, input, problem, element("div", { class: "line" }, submit, hint));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    try {
      await run(input.value);
    } catch (error) {
      problem.textContent = error.message;
      problem.hidden = false;
      form.scrollIntoView({ block: "nearest" });
    }
  });
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    form.requestSubmit();
  });
  input.setSelectionRange(semql.length, semql.length);
  return form;
}

export function readingList(readings, pick) {
  const item = (other) => {
    const remark = element("small", {}, other.note || `${Math.round(100 * other.confidence)}%`);
    return element("li", {}, button([element("span", {}, other.reading), remark], () => pick(other.number)));
  };
  return element("ul", { class: "readings" }, readings.map(item));
}

export function downloadPanel(turn, hasChart) {
  const link = (format, label) =>
    element("a", { class: "button", href: address(`turns/${turn.id}/download.${format}`), download: true }, label);
  const hint = element("span", { class: "muted" }, "Every row, with no rounding.");
  const links = [link("csv", "CSV"), link("json", "JSON"), hasChart && link("png", "Chart as PNG")];
  return element("div", { class: "line" }, links, hint);
}
