// The one box: the reading follows the typing, and Enter asks.

import { byId, element, fill, marked } from "./dom.js";
import { request } from "./server.js";

export class Box {
  #input = byId("question");
  #history = [];
  #recalled = 0;
  #isReading = false;
  #pieces = [];

  /** `after` gives the turn that a question may follow up, and `onAsk` takes the question. */
  constructor({ after, onAsk }) {
    this.after = after;
    this.onAsk = onAsk;
    this.#input.addEventListener("input", () => this.#changed());
    this.#input.addEventListener("keydown", (event) => this.#key(event));
    byId("box").addEventListener("submit", (event) => {
      event.preventDefault();
      this.ask(this.#input.value);
    });
    this.#changed();
  }

  focus() {
    this.#input.focus({ preventScroll: true });
  }

  set(text) {
    this.#input.value = text;
    this.#changed();
    this.focus();
  }

  ask(text) {
    const question = text.trim();
    if (!question) return;
    this.#recalled = this.#history.push(question);
    this.set("");
    this.onAsk(question);
  }

  #key(event) {
    if (event.isComposing) return;
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const isUntouched = this.#input.value === (this.#history[this.#recalled] ?? "");
    if (event.key === "Enter") {
      event.preventDefault();
      this.ask(this.#input.value);
    } else if (step && isUntouched && this.#history.length) {
      event.preventDefault();
      this.#recalled = Math.min(this.#history.length, Math.max(0, this.#recalled + step));
      this.set(this.#history[this.#recalled] ?? "");
    }
  }

  #changed() {
    this.#showMarks();
    if (this.#input.value.trim()) this.#read();
    else this.#show(null);
  }

  /** One request at a time, with no delay. What was typed meanwhile is read as soon as it returns. */
  async #read() {
    if (this.#isReading) return;
    this.#isReading = true;
    const question = this.#input.value;
    const found = await request("read", { question, after: this.after() }).catch((error) => ({ refusal: error.message }));
    this.#isReading = false;
    if (!this.#input.value.trim()) return;
    this.#show(found);
    if (this.#input.value !== question) this.#read();
  }

  #show(found) {
    const line = byId("live-reading");
    this.#pieces = found?.pieces ?? [];
    this.#showMarks();
    line.className = found?.reading ? "" : "muted";
    if (!found?.reading) {
      fill(line, found?.refusal ?? null);
      return;
    }
    fill(
      line,
      found.is_follow_up && element("span", { class: "badge" }, "Follow-up"),
      found.reading,
      found.unsure && element("span", { class: "badge unsure" }, "Unsure"),
    );
  }

  /** The marks lie behind the text and give the box its height. Those of unchanged words stay, so none flickers. */
  #showMarks() {
    let rest = this.#input.value;
    const kept = [];
    for (const piece of this.#pieces) {
      if (!rest.startsWith(piece.text)) break;
      kept.push(piece);
      rest = rest.slice(piece.text.length);
    }
    fill(byId("marks"), marked(kept), `${rest} `);
  }
}
