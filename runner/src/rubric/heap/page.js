// Draws one step at a time. The address holds the step and the chosen box, as in #4/7.
// A program's text enters the page only through textContent.
"use strict";

const LINE_HEIGHT = 15;
const MARGIN = 14;
const SMALLEST_SCALE = 0.75;
const LARGEST_SCALE = 1.2;

const byId = (id) => document.getElementById(id);
const { steps, layouts } = JSON.parse(byId("data").textContent);
const stepButtons = [...document.querySelectorAll("nav button")];
const svg = document.querySelector("svg");
let current = 0;
let chosen = "";

function add(parent, tag, attributes = {}, text = "") {
  const element = document.createElementNS(parent.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  return parent.appendChild(element);
}

const boxOf = (step, key) => (Object.hasOwn(step.boxes, key) ? step.boxes[key] : undefined);
const isRoot = (box) => box.styles.includes("root");
const fullName = (box) => (isRoot(box) && box.detail ? `${box.title} (${box.detail})` : box.title);

function drawArrow(step, arrow, path) {
  const { curve, middle } = layouts[step.layout].routes[arrow.source][arrow.target];
  const isLit = path.some((key, at) => key === arrow.source && path[at + 1] === arrow.target);
  const isFreed = step.boxes[arrow.source].styles.includes("freed");
  const group = add(byId("graph"), "g", { class: `arrow ${isLit ? "lit" : ""} ${isFreed ? "freed" : ""}` });
  add(group, "path", { d: curve });
  if (arrow.name) add(group, "text", { x: middle[0], y: middle[1] }, arrow.name);
}

function drawBox(step, box) {
  const [x, y, width, height] = layouts[step.layout].places[box.key];
  const styles = ["box", ...box.styles, box.key === chosen ? "chosen" : ""];
  const group = add(byId("graph"), "g", { class: styles.join(" "), role: "button", tabindex: 0 });
  add(group, "rect", { x: x - width / 2, y: y - height / 2, width, height, rx: isRoot(box) ? 14 : 4 });
  const parts = ["title", "detail", "standing"].filter((part) => box[part]);
  parts.forEach((part, at) => {
    add(group, "text", { class: part, x, y: y + (at - (parts.length - 1) / 2) * LINE_HEIGHT }, box[part]);
  });
  group.onclick = () => choose(box.key);
  group.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    choose(box.key);
    document.querySelector(".chosen")?.focus();
  };
}

// A graph that would be too small to read scrolls instead.
function fitGraph() {
  const layout = layouts[steps[current].layout];
  const [width, height] = [layout.width + 2 * MARGIN, layout.height + 2 * MARGIN];
  const room = byId("canvas").getBoundingClientRect();
  const fitting = Math.min((room.width - 4) / width, (room.height - 4) / height);
  const scale = Math.max(SMALLEST_SCALE, Math.min(LARGEST_SCALE, fitting));
  svg.setAttribute("viewBox", `${-MARGIN} ${-MARGIN} ${width} ${height}`);
  svg.setAttribute("width", width * scale);
  svg.setAttribute("height", height * scale);
}

function explain(step, box) {
  const why = byId("why");
  why.replaceChildren();
  if (!box) return add(why, "p", { class: "quiet" }, "Click an object to see what keeps it alive.");
  const sentence = add(why, "p");
  add(sentence, "b", {}, fullName(box));
  if (isRoot(box)) return sentence.append(" is a root: what it leads to stays alive.");
  sentence.append(`${box.line ? `, first seen on line ${box.line}` : ""}. ${box.reason}`);
  const hops = box.path.map((key, at) => {
    const arrow = step.arrows.find((each) => each.source === box.path[at - 1] && each.target === key);
    return (arrow?.name ? `${arrow.name} → ` : arrow ? "→ " : "") + fullName(step.boxes[key]);
  });
  return add(why, "code", {}, hops.join(" "));
}

function fillLists(step) {
  byId("lists").replaceChildren();
  for (const [heading, keys] of Object.entries(step.lists)) {
    const column = add(byId("lists"), "div");
    add(column, "dt", {}, heading);
    const list = add(column, "dd");
    for (const key of keys) {
      const box = step.boxes[key];
      const text = isRoot(box) ? box.detail || box.title : box.title;
      add(list, "button", { class: box.styles.join(" ") }, text).onclick = () => choose(key);
    }
  }
}

function draw() {
  const step = steps[current];
  const box = boxOf(step, chosen);
  byId("title").textContent = step.title + (step.line ? `, on line ${step.line}` : "");
  byId("summary").textContent = step.summary;
  byId("back").disabled = current === 0;
  byId("next").disabled = current === steps.length - 1;
  stepButtons.forEach((button, at) => button.setAttribute("aria-current", at === current));
  [...byId("source").children].forEach((line, at) => {
    line.classList.toggle("running", at + 1 === step.line);
    line.classList.toggle("origin", at + 1 === box?.line);
  });
  byId("graph").replaceChildren();
  for (const arrow of step.arrows) drawArrow(step, arrow, box?.path ?? []);
  for (const each of Object.values(step.boxes)) drawBox(step, each);
  explain(step, box);
  fillLists(step);
  fitGraph();
  document.querySelector(".chosen")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  history.replaceState(null, "", `#${current + 1}${box && !isRoot(box) ? `/${chosen}` : ""}`);
}

function choose(key) {
  chosen = key === chosen ? "" : key;
  draw();
}

function goTo(position) {
  current = Math.max(0, Math.min(steps.length - 1, position));
  draw();
  document.querySelector(".running")?.scrollIntoView({ block: "nearest" });
  stepButtons[current].scrollIntoView({ block: "nearest", inline: "nearest" });
}

function followAddress() {
  const [position, key = ""] = location.hash.slice(1).split("/");
  chosen = key;
  goTo((parseInt(position, 10) || 1) - 1);
}

stepButtons.forEach((button, at) => (button.onclick = () => goTo(at)));
byId("back").onclick = () => goTo(current - 1);
byId("next").onclick = () => goTo(current + 1);
addEventListener("keydown", (event) => {
  const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!move || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  goTo(current + move);
});
addEventListener("resize", fitGraph);
addEventListener("hashchange", followAddress);
followAddress();
