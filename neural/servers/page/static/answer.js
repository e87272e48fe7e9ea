// One question of the thread, with its answer: the reading first, then the chart and the rows, and any doubt last.

import { chartFigure } from "./chart.js";
import { button, element, fill, marked, toast } from "./dom.js";
import { downloadPanel, editorPanel, queriesPanel, readingList } from "./panels.js";
import { request } from "./server.js";
import { resultTable } from "./table.js";

const PATIENCE_MILLISECONDS = 250; // a quicker query shows no progress

export class Answer {
  turn = null;
  #result = null;
  #work = null;
  #title = element("h2", { class: "asked" });
  #reading = element("p", { class: "reading", tabindex: -1 });
  #progress = element("div", { class: "progress", role: "status" });
  #body = element("div", { class: "body" });
  #closing = element("div", { class: "closing" });
  #actions = element("div", { class: "actions" });
  #panel = element("div", { class: "panel" });

  /** `page` has `hasRows`, `define(word, meaning, then)` and `retype(question)`. */
  constructor(question, page) {
    this.question = question;
    this.page = page;
    const parts = [this.#reading, this.#progress, this.#body, this.#closing, this.#actions, this.#panel];
    this.node = element("article", { class: "turn" }, fill(this.#title, question), element("div", { class: "card" }, parts));
  }

  /** `opening` is a request that gives a turn. Resolves once the question is read, while its query goes on. */
  async start(opening) {
    this.#clear();
    try {
      const turn = await this.#waitFor("Reading the question", opening);
      if (turn.pieces) fill(this.#title, marked(turn.pieces));
      this.node.classList.toggle("follow-up", turn.is_follow_up);
      this.#show(turn);
    } catch (error) {
      this.#fail(error, () => this.start(opening));
    }
  }

  ask(after) {
    this.after = after;
    return this.start((signal) => request("ask", { question: this.question, after }, signal));
  }

  cancel() {
    this.#work?.abort();
  }

  #clear() {
    this.turn = this.#result = null;
    [this.#reading, this.#body, this.#closing, this.#actions, this.#panel].forEach((part) => fill(part));
  }

  #show(turn) {
    const hadFocus = this.node.contains(document.activeElement);
    this.#clear();
    this.turn = turn;
    const unsure = turn.unsure && element("span", { class: "badge unsure" }, "Unsure");
    const corrected = turn.is_corrected && element("span", { class: "badge" }, "Your choice");
    fill(this.#reading, turn.reading, unsure, corrected);
    if (hadFocus) this.#reading.focus({ preventScroll: true });
    if (turn.is_corrected) this.node.scrollIntoView({ block: "start" });
    if (this.page.hasRows) {
      this.#run();
    } else {
      fill(this.#body, state("No rows to show", "This file only describes a schema."));
      this.#finish();
    }
  }

  async #run() {
    const turn = this.turn;
    fill(this.#body);
    this.#showActions();
    try {
      const result = await this.#waitFor("Running the query", (signal) => request(`turns/${turn.id}/run`, {}, signal));
      this.#result = result;
      fill(this.#body, this.#rows(result));
    } catch (error) {
      if (turn !== this.turn) return; // another reading took its place
      this.#fail(error, () => this.#run());
    }
    this.#finish();
  }

  #rows({ table, chart }) {
    if (table.rows.length === 0) {
      return state("No rows match", "The query ran and found nothing. Check its reading above for a condition that is too narrow.");
    }
    const figure = chart && chartFigure(this.turn.id, chart);
    const saysItAll = chart?.kind === "number" && table.columns.length === 1;
    return [figure, ...(saysItAll ? [] : resultTable(table, (column, descending) => this.#sort(column, descending)))];
  }

  #sort(column, descending) {
    const sorting = (signal) => request(`turns/${this.turn.id}/sort`, { column, descending }, signal);
    return this.#waitFor("Sorting all rows", sorting).catch((error) => {
      if (error.name !== "AbortError") toast(error.message);
    });
  }

  /** Shows the time that a request has taken, with a way to cancel it. A new one cancels the one before. */
  async #waitFor(doing, send) {
    this.cancel();
    const work = (this.#work = new AbortController());
    const started = performance.now();
    const clock = element("span", { class: "muted", "aria-hidden": "true" });
    const line = [element("span", { class: "spinner" }), `${doing}…`, clock, button("Cancel", () => work.abort())];
    const timer = setInterval(() => {
      clock.textContent = `${Math.floor((performance.now() - started) / 1000)} s`;
      if (!clock.isConnected) fill(this.#progress, line);
    }, PATIENCE_MILLISECONDS);
    try {
      return await send(work.signal);
    } finally {
      clearInterval(timer);
      if (this.#work === work) fill(this.#progress);
    }
  }

  #fail(error, retry) {
    if (error.name === "AbortError") {
      fill(this.#body, state("Cancelled", "The query was stopped.", button("Run again", retry)));
    } else if (error.kind === "UnanswerableError") {
      const retype = button("Change the question", () => this.page.retype(this.question));
      fill(this.#body, state("I cannot answer that", error.message, retype));
    } else {
      const failure = state("That did not work", error.message, button("Try again", retry));
      failure.classList.add("failure");
      failure.setAttribute("role", "alert");
      fill(this.#body, failure);
    }
    this.#showActions();
  }

  #finish() {
    const { notes, doubts, readings, guessed } = this.turn;
    const offered = readings.filter((other) => other.is_offered);
    const others = offered.length > 0 && [element("h3", {}, "Or did you mean"), readingList(offered, (n) => this.#pick(n))];
    const definers = guessed.map(({ name, meaning }) =>
      button(`Define “${name}”`, () => this.page.define(name, meaning, () => this.ask(this.after))),
    );
    const parts = [
      [...(this.#result?.remarks ?? []), ...notes].map((note) => element("p", { class: "note" }, note)),
      definers.length > 0 && element("div", { class: "line" }, definers),
      doubts.length > 0 ? element("div", { class: "doubt" }, element("p", {}, doubts.join(" ")), others) : others,
    ];
    fill(this.#closing, ...parts);
    this.#showActions();
  }

  #showActions() {
    const { turn } = this;
    if (!turn) {
      fill(this.#actions, this.#opener("Write SemQL", () => editorPanel("select ", (semql) => this.#edit(semql))));
      return;
    }
    const open = this.#panel.hasChildNodes() && this.#actions.querySelector("[aria-expanded=true]")?.textContent;
    fill(
      this.#actions,
      this.#opener("SemQL and SQL", () => queriesPanel({ ...turn, ...this.#result })),
      this.#opener("Edit", () => editorPanel(turn.semql, (semql) => this.#edit(semql))),
      turn.readings.length > 0 && this.#opener("Other readings", () => readingList(turn.readings, (n) => this.#pick(n))),
      this.#result && this.#opener("Download", () => downloadPanel(turn, Boolean(this.#result.chart))),
      Boolean(turn.question) && (this.#result !== null || !this.page.hasRows) && this.#saver(),
    );
    [...this.#actions.children].find((opener) => opener.textContent === open)?.setAttribute("aria-expanded", "true");
  }

  #opener(label, content) {
    const toggle = () => {
      const opens = opener.getAttribute("aria-expanded") === "false";
      this.#actions.querySelector("[aria-expanded=true]")?.setAttribute("aria-expanded", "false");
      opener.setAttribute("aria-expanded", opens);
      fill(this.#panel, opens && content());
      this.#panel.querySelector("textarea")?.focus({ preventScroll: true });
      if (opens) this.#panel.scrollIntoView({ block: "nearest" });
    };
    const opener = button(label, toggle, { class: "quiet", "aria-expanded": "false" });
    return opener;
  }

  #saver() {
    const { id, is_corrected } = this.turn;
    const save = async () => {
      if (saver.hasAttribute("aria-disabled")) return;
      try {
        toast((await request(`turns/${id}/save`)).message);
        fill(saver, "Saved").setAttribute("aria-disabled", "true");
      } catch (error) {
        toast(error.message);
      }
    };
    const attributes = { class: is_corrected ? "primary save" : "quiet save", title: "Answer this question this way from now on" };
    const saver = button(is_corrected ? "Save correction" : "Save as right", save, attributes);
    return saver;
  }

  #pick(reading) {
    request(`turns/${this.turn.id}/pick`, { reading }).then(
      (turn) => this.#show(turn),
      (error) => toast(error.message),
    );
  }

  async #edit(semql) {
    const path = this.turn ? `turns/${this.turn.id}/edit` : "state";
    const turn = await request(path, { semql, question: this.question });
    this.#show({ ...turn, is_corrected: true });
  }
}

function state(title, text, action = null) {
  return element("div", { class: "state" }, element("h3", {}, title), element("p", {}, text), action);
}
