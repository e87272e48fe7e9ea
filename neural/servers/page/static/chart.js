// A result's chart. The server draws it at the width that it is shown in, and the page gives it the theme's colours.

import { element, fill } from "./dom.js";
import { request } from "./server.js";

const REACH = 40; // pixels from a point within which the pointer shows its value
const RESIZE_MILLISECONDS = 150;

export function chartFigure(turn, summary) {
  if (summary.kind === "number") {
    const caption = [summary.label, summary.measure].filter(Boolean).join(" · ");
    const number = element("div", { class: "big-number" }, summary.number);
    return element("figure", { class: "chart" }, number, element("figcaption", {}, caption));
  }
  const kind = summary.kind === "line" ? "Line chart" : "Bar chart";
  const picture = element("div", { class: "picture", role: "img", "aria-label": `${kind}: ${summary.measure}` });
  const caption = element("figcaption", {}, `${summary.measure}. ${summary.note}`.replace(/\. $/, ""));
  let drawnWidth = 0;
  let timer;

  async function draw() {
    const width = picture.clientWidth;
    if (!width || width === drawnWidth) return;
    const isFirst = drawnWidth === 0;
    drawnWidth = width;
    try {
      const { svg, points } = await request(`turns/${turn}/chart`, { width });
      if (width === drawnWidth) show(picture, svg, points);
    } catch (error) {
      if (isFirst) fill(picture, element("p", { class: "muted" }, `No chart: ${error.message}`));
    }
  }

  new ResizeObserver(() => {
    clearTimeout(timer);
    timer = setTimeout(draw, drawnWidth ? RESIZE_MILLISECONDS : 0);
  }).observe(picture);
  return element("figure", { class: "chart" }, caption, picture);
}

function show(picture, source, points) {
  const svg = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
  svg.querySelectorAll("style, metadata").forEach((node) => node.remove()); // its styles would reach the whole page
  const tip = element("div", { class: "tip", hidden: true });
  fill(picture, svg, tip);
  picture.onpointerleave = () => (tip.hidden = true);
  picture.onpointermove = (event) => {
    const box = svg.getBoundingClientRect();
    const distance = (point) => Math.hypot(point.x - (event.clientX - box.left), (point.y - (event.clientY - box.top)) / 4);
    const nearest = points.reduce((best, point) => (distance(point) < distance(best) ? point : best), points[0]);
    tip.hidden = !nearest || distance(nearest) > REACH;
    if (tip.hidden) return;
    tip.textContent = nearest.text;
    const half = tip.offsetWidth / 2;
    tip.style.left = `${Math.max(half, Math.min(box.width - half, nearest.x))}px`;
    tip.style.top = `${nearest.y}px`;
  };
}
