// The tree is a flat table whose rows are made when their parent opens, so neither size nor depth slows the page.
// Text from the problem only ever goes into textContent.
"use strict";

const DEEPEST_INDENT = 24;
const LONGEST_LINE = 40;

const byId = (id) => document.getElementById(id);
const count = (number) => number.toLocaleString("en-US");
const nodes = JSON.parse(byId("nodes").textContent);
const root = nodes[0];
let selected = root;

for (const node of nodes) {
  node.parent = node.parent === null ? null : nodes[node.parent];
  node.depth = node.parent ? node.parent.depth + 1 : 0;
  node.children = [];
  node.parent?.children.push(node);
}

// All values get the same decimals, so that they line up: enough for four digits of the root's largest.
const scale = root.children.reduce((largest, child) => Math.max(largest, Math.abs(child.value)), 0) || 1;
const decimals = Math.max(2, 3 - Math.floor(Math.log10(scale)));
const formatValue = (value) => (decimals > 7 || scale >= 1e15 ? value.toExponential(3) : value.toFixed(decimals));

function addCell(row, className, text) {
  return Object.assign(row.insertCell(), { className, textContent: text });
}

function addMeter(row, className, share) {
  const cell = addCell(row, className, share === null ? "" : `${(100 * share).toFixed(1)}%`);
  cell.classList.toggle("meter", share !== null);
  cell.style.setProperty("--filled", `${100 * share}%`);
}

function labelledRow(depth, text) {
  const row = document.createElement("tr");
  row.setAttribute("aria-level", depth + 1);
  row.style.setProperty("--indent", Math.min(depth, DEEPEST_INDENT));
  row.insertCell().append(
    Object.assign(document.createElement("span"), { className: "toggle" }),
    Object.assign(document.createElement("span"), { className: "label", textContent: text }));
  return row;
}

// A state shared by transposition can have more visits than the one path to it.
function visitsBelow(node) {
  node.visitsBelow ??= node.children.reduce((sum, child) => sum + child.visits, 0);
  return node.omitted > 0 || node.state === null ? Math.max(node.visits, node.visitsBelow) : node.visitsBelow;
}

function nodeRow(node) {
  const row = labelledRow(node.depth, node === root ? "Root" : node.action ?? node.state);
  const isAction = node.action !== null;
  addCell(row, "player", isAction ? node.player : "");
  addCell(row, "visits", count(node.visits));
  addMeter(row, "share", node.parent && node.visits > 0 ? node.visits / visitsBelow(node.parent) : null);
  addMeter(row, "prior", node.prior);
  addCell(row, "value", node.value === null ? "" : formatValue(node.value));
  row.classList.toggle("principal", node.principal);
  row.classList.toggle("proven", node.proven);
  row.classList.toggle("untried", node.visits === 0);
  row.classList.toggle("outcome", !isAction && node !== root);
  if (node.children.length + node.omitted > 0) {
    row.setAttribute("aria-expanded", false);
  }
  row.tabIndex = -1;
  row.node = node;
  node.row = row;
  return row;
}

function omittedRow(node) {
  const row = labelledRow(node.depth + 1, `${count(node.omitted)} left out of this view`);
  row.className = "omitted";
  row.cells[0].colSpan = 6;
  return row;
}

const isOpen = (node) => node.row.getAttribute("aria-expanded") === "true";

function expand(node) {
  if (node.row.getAttribute("aria-expanded") === "false") {
    const rows = document.createDocumentFragment();
    node.children.forEach((child) => rows.append(nodeRow(child)));
    if (node.omitted > 0) {
      rows.append(omittedRow(node));
    }
    node.row.after(rows);
    node.row.setAttribute("aria-expanded", true);
  }
}

function collapse(node) {
  while (node.row.nextElementSibling?.getAttribute("aria-level") > node.depth + 1) {
    node.row.nextElementSibling.remove();
  }
  node.row.setAttribute("aria-expanded", false);
}

function pathTo(node) {
  const path = [];
  for (let step = node; step; step = step.parent) {
    path.push(step);
  }
  return path.reverse();
}

function select(node) {
  selected.row.removeAttribute("aria-selected");
  selected.row.tabIndex = -1;
  selected = node;
  node.row.setAttribute("aria-selected", true);
  node.row.tabIndex = 0;
  node.row.focus();
  const actions = pathTo(node).map((step) => step.action).filter((action) => action !== null);
  byId("path").textContent = ["Root", ...actions].join(" › ");
  byId("state-caption").textContent = node.state === null ? "State before the action" : "State";
  byId("state").textContent = node.state ?? node.parent.state;
}

function toggle(node) {
  (isOpen(node) ? collapse : expand)(node);
  select(node);
}

function neighbour(direction) {
  let row = selected.row[direction];
  while (row && !row.node) {
    row = row[direction];
  }
  return row?.node ?? selected;
}

const KEYS = {
  ArrowDown: () => select(neighbour("nextElementSibling")),
  ArrowUp: () => select(neighbour("previousElementSibling")),
  ArrowRight: () => expand(selected),
  ArrowLeft: () => (isOpen(selected) ? collapse(selected) : select(selected.parent ?? root)),
  Enter: () => toggle(selected),
};

byId("rows").addEventListener("click", (event) => {
  const node = event.target.closest("tr")?.node;
  if (node) {
    toggle(node);
  }
});
byId("rows").addEventListener("keydown", (event) => {
  if (KEYS[event.key] && !event.altKey && !event.metaKey) {
    event.preventDefault();
    KEYS[event.key]();
  }
});

const line = nodes.filter((node) => node.principal && node.action !== null);
for (const node of line.slice(0, LONGEST_LINE)) {
  const button = Object.assign(document.createElement("button"), { textContent: node.action });
  button.addEventListener("click", () => {
    pathTo(node.parent).forEach(expand);
    select(node);
  });
  byId("line").append(button);
}
if (line.length > LONGEST_LINE) {
  byId("line").append(`and ${count(line.length - LONGEST_LINE)} more`);
}

const extent = nodes.some((node) => node.omitted > 0) ? "cut to " : "";
byId("summary").textContent = `${count(root.visits)} visits · ${extent}${count(nodes.length)} nodes`;
document.body.classList.toggle("no-priors", nodes.every((node) => node.prior === null));
document.body.classList.toggle("one-player", nodes.every((node) => node.player === 0));
byId("rows").append(nodeRow(root));
expand(root);
select(root);
