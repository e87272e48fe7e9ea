// Joins the parts of the page: the first visit, the box, and the thread of answers.

import { Answer } from "./answer.js";
import { Box } from "./box.js";
import { button, byId, element, fill, toast } from "./dom.js";
import { Definer, tableList } from "./schema.js";
import { request } from "./server.js";

let answers = [];
let queue = Promise.resolve(); // a question is read only after the one that it may follow up

const lastTurn = () => answers.findLast((answer) => answer.turn)?.turn.id ?? null;
const box = new Box({ after: lastTurn, onAsk: ask });
const definer = new Definer(describeDatabase);
const page = { hasRows: true, define: (...given) => definer.open(...given), retype: (question) => box.set(question) };

function ask(question) {
  const answer = addAnswer(question);
  queue = queue.then(() => answer.ask(lastTurn()));
}

function showRows(table) {
  byId("tables-dialog").close();
  addAnswer(table.name).start((signal) => request("state", { semql: table.semql }, signal));
}

function addAnswer(title) {
  const answer = new Answer(title, page);
  setThread([...answers, answer]);
  byId("thread").append(answer.node);
  answer.node.scrollIntoView({ block: "start" });
  return answer;
}

function setThread(thread) {
  answers = thread;
  const isEmpty = answers.length === 0;
  document.body.classList.toggle("has-thread", !isEmpty);
  byId("new").hidden = byId("show-tables").hidden = isEmpty;
  byId("question").placeholder = isEmpty ? "Ask a question" : "Ask another question";
  box.focus();
}

function startAfresh() {
  answers.forEach((answer) => answer.cancel());
  fill(byId("thread"));
  setThread([]);
  box.set("");
  scrollTo(0, 0);
}

async function describeDatabase() {
  const database = await request("database");
  page.hasRows = database.has_rows;
  document.title = `${database.name} · SemQL`;
  fill(byId("database-name"), database.name);
  fill(byId("first-tables"), byId("tables-title"), tableList(database, showRows));
  fill(byId("dialog-tables"), tableList(database, showRows));
  definer.list(database.definitions);
}

async function showExamples() {
  const { questions } = await request("examples");
  const none = element("span", { class: "muted" }, "Name a table or a column below, and say what you want to know of it.");
  fill(byId("example-list"), questions.length ? questions.map((question) => button(question, () => box.ask(question))) : none);
}

function switchTheme() {
  const root = document.documentElement;
  const isDark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = isDark ? "light" : "dark";
}

function shortcut(event) {
  if (document.querySelector("dialog[open]")) return;
  if (event.key === "Escape") answers.forEach((answer) => answer.cancel());
  if (event.key === "/" && !event.target.matches("input, textarea")) {
    event.preventDefault();
    box.focus();
  }
}

byId("new").addEventListener("click", startAfresh);
byId("show-tables").addEventListener("click", () => byId("tables-dialog").showModal());
byId("show-define").addEventListener("click", () => definer.open());
byId("theme").addEventListener("click", switchTheme);
document.addEventListener("keydown", shortcut);
for (const close of document.querySelectorAll("dialog .close")) {
  close.addEventListener("click", () => close.closest("dialog").close());
}
Promise.all([describeDatabase(), showExamples()]).catch((error) => toast(error.message));
