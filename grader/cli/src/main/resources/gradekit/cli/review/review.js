// The server makes every page. This sends its forms, and puts the answer in place without losing what the grader has typed.
"use strict";

const one = (selector, within = document) => within.querySelector(selector);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const byId = id => document.getElementById(id);
const JAVA = "text/x-java";
const DOUBLE_PRESS_MILLIS = 500;

// ---- Keys. The list that ? shows is made from this table.

const inQuestion = selector => one(".open")?.querySelector(selector);
const KEYS = [
  ["j", "the next student", () => one("#next")?.click()],
  ["k", "the previous student", () => one("#previous")?.click()],
  ["q", "the queue", () => one("#to-queue").click()],
  ["/", "filter the queue", () => reach(one("#find"))],
  ["a", "accept what the first question shows", () => inQuestion(".accept")?.click()],
  ["f", "give all the points in question", () => inQuestion(".full")?.click()],
  ["p", "type the points in question, or any others", () => reach(one(".open input.points") ?? one("#points input.points"))],
  ["r", "remove the decision in question", () => inQuestion(".remove")?.click()],
  ["g", "grant the points of a suggested edit", () => one(".offer button")?.click()],
  ["x", "type an extension", () => reach(one("#time [name=due]"))],
  ["ArrowDown", "the next line", () => step(1)],
  ["ArrowUp", "the previous line", () => step(-1)],
  ["c", "comment on the line", () => { step(0); reach(one("#comment [name=reason]")); }],
  ["e", "edit the code", edit],
  ["u", "undo your last change", () => one("#undo")?.click()],
  ["y", "redo it", () => one("#redo")?.click()],
  ["?", "this list", () => byId("keys").showModal()],
];

for (const [key, meaning] of KEYS) {
  const row = one("#keys table").insertRow();
  row.insertCell().appendChild(document.createElement("kbd")).textContent = key.replace("Arrow", "");
  row.insertCell().textContent = meaning;
}

let lastPress = {};
document.addEventListener("keydown", async event => {
  if (event.key === "Escape") document.activeElement.blur();
  if (event.key === "Enter" && event.target.id === "grader") {
    event.target.blur();
    reload();
  }
  const entry = KEYS.find(([key]) => key === event.key);
  const typing = event.target.matches("input, textarea, select") || byId("keys").open;
  if (!entry || typing || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key.startsWith("Arrow") && !one("#code")) return;
  event.preventDefault();
  // A second press must not answer the next question, which the grader has not seen yet.
  const again = event.repeat || saving || event.timeStamp - lastPress.time < DOUBLE_PRESS_MILLIS;
  if (again && lastPress.key === event.key && lastPress.saved) return;
  if (saving && !(await saving)) return;
  entry[2]();
  lastPress = {key: event.key, time: event.timeStamp, saved: Boolean(saving)};
});

function reach(field) {
  field?.closest("details")?.setAttribute("open", "");
  field?.focus();
  field?.select();
}

// ---- Saving

let saving = null;
let inConflict = "";

document.addEventListener("submit", event => {
  if (event.target.method !== "post") return;
  event.preventDefault();
  if (saving) return;
  if (!byId("grader").value.trim()) {
    say("Type your name under \u201cMarking as\u201d first. Students will see it.");
    return reach(byId("grader"));
  }
  const fields = new URLSearchParams(new FormData(event.target, event.submitter ?? one("button[name]", event.target)));
  for (const [name, value] of Object.entries(byId("desk").dataset)) {
    if (!fields.has(name)) fields.set(name, value);
  }
  fields.set("grader", byId("grader").value);
  if (event.target.id !== "conflict") inConflict = event.target.id;
  load({method: "POST", body: fields}, inConflict);
});

function reload(doneWith = "") {
  rememberName();
  if (!saving) load({}, doneWith);
}

function load(request, formId) {
  byId("desk").ariaBusy = "true";
  saving = fetch(location.href, request)
    .then(async response => {
      const text = await response.text();
      if (response.headers.get("Content-Type").startsWith("text/html")) replacePage(text, response.ok ? formId : "");
      else say(text);
      return response.ok;
    }, () => say("Not saved: the review page has been stopped. What you typed is still here."))
    .finally(() => {
      byId("desk").ariaBusy = null;
      saving = null;
    });
}

function say(text) {
  Object.assign(byId("notice"), {textContent: text, hidden: false, className: "notice refused"});
}

const isTyped = field => field.matches("select")
  ? !field.selectedOptions[0]?.defaultSelected
  : field.value !== field.defaultValue;
const typedFields = () => all("form[method=post] :is(input, select)").filter(isTyped);

// Everything stays as the grader left it, except for the form that was saved.
function replacePage(html, savedId) {
  const saved = byId(savedId);
  const typed = typedFields().filter(field => field.form !== saved);
  const opened = all("details[id][open]").filter(details => !details.contains(saved));
  const panes = all(".pane").map(pane => [pane.id, pane.scrollTop]);
  const focused = document.activeElement;
  const name = byId("grader").value;
  if (saved?.closest(".editor")) editors.delete(saved.id);

  byId("desk").replaceWith(new DOMParser().parseFromString(html, "text/html").getElementById("desk"));

  byId("grader").value = name;
  const twinOf = field => field.form && field.form !== saved ? byId(field.form.id)?.elements[field.name] : null;
  typed.filter(twinOf).forEach(field => twinOf(field).value = field.value);
  opened.forEach(details => byId(details.id)?.setAttribute("open", ""));
  setUp();
  panes.forEach(([id, top]) => byId(id).scrollTop = top);
  if (focused.matches("input")) twinOf(focused)?.focus();
}

// The name in this tab's field is the one that counts. The cookie only carries it to the next page.
function rememberName() {
  document.cookie = `gradekit-grader=${encodeURIComponent(byId("grader").value)}; path=/; max-age=31536000; samesite=strict`;
}

addEventListener("beforeunload", event => {
  if (byId("grader").value.trim()) rememberName();
  if (typedFields().length > 0 || [...editors.values()].some(({editor}) => !editor.isClean())) event.preventDefault();
});

// A browser has few connections to one server, so only the latest question about the status stays open.
let asking = null;

async function showStatus() {
  asking?.abort();
  const {signal} = asking = new AbortController();
  const status = byId("status");
  status.textContent = "The reports and the upload are being updated.";
  status.ariaBusy = "true";
  do {
    status.innerHTML = await fetch("status", {signal}).then(response => response.text(), () => "The review page has been stopped.");
    status.ariaBusy = null;
    await new Promise(resolve => setTimeout(resolve, 2000));
  } while (!signal.aborted && one("[data-busy]", status));
}

// ---- Lines and comments

let chosenId = "";
let picking = null;

document.addEventListener("click", event => {
  const target = event.target;
  // After a save, another button may stand where the second click of a double click lands.
  if (event.detail > 1 && target.closest("button")) return event.preventDefault();
  const line = target.closest("[data-n]");
  if (line && getSelection().isCollapsed) {
    if (picking) return pick(line);
    choose(line);
    reach(one("#comment [name=reason]"));
  } else if (target.matches("[data-opens]")) {
    reach(one("[name=reason]", byId(target.dataset.opens)));
  } else if (target.matches("#used button")) {
    for (const name of ["reason", "off", "criterion"]) target.form.elements[name].value = target.dataset[name];
    target.form.requestSubmit();
  } else if (target.matches(".pick")) {
    picking = target.form;
    target.textContent = "Click the line in the code";
  } else if (target.id === "drop") {
    reload(inConflict);
  } else if (target.closest("#to-keys")) {
    byId("keys").showModal();
  } else if (target.closest("#keys")) {
    byId("keys").close();
  }
});

function placeAt(line, form) {
  form.elements.file.value = line.closest("[data-file]").dataset.file;
  form.elements.line.value = line.dataset.n;
}

function choose(line) {
  const form = byId("comment");
  byId(chosenId)?.classList.remove("chosen");
  chosenId = line.id;
  line.classList.add("chosen");
  line.after(form);
  placeAt(line, form);
  form.hidden = false;
  form.scrollIntoView({block: "nearest"});
}

function pick(line) {
  placeAt(line, picking);
  one(".place th", picking).textContent = `Now ${picking.elements.file.value}, line ${line.dataset.n}`;
  one(".place code", picking).textContent = line.textContent.trim();
  one(".place span", picking)?.remove();
  one(".pick", picking).textContent = "Choose another line";
  picking = null;
}

// Without a chosen line, it starts at the first one in sight.
function step(by) {
  const lines = all("[data-n]");
  const at = lines.indexOf(byId(chosenId));
  const next = at < 0 ? lines.find(isInSight) : lines[at + by];
  if (next) choose(next);
}

const isInSight = element => element.getBoundingClientRect().bottom > byId("code").getBoundingClientRect().top;

// Typing narrows the comments that were used before.
function offerComments() {
  const typed = one("#comment [name=reason]").value.toLowerCase();
  const fitting = all("#used button").filter(button => button.dataset.reason.toLowerCase().includes(typed)).slice(0, 12);
  all("#used button").forEach(button => button.hidden = !fitting.includes(button));
}

// ---- The editor

// Each editor that was opened, with the fingerprint of the text that it started from, by its form's id.
const editors = new Map();

function editorIn(form) {
  const known = editors.get(form.id);
  if (known?.form === form) return known.editor;
  const editor = CodeMirror.fromTextArea(form.elements.text, {
    mode: JAVA,
    lineNumbers: true,
    indentUnit: 4,
    extraKeys: {"Tab": "indentMore", "Shift-Tab": "indentLess", "Ctrl-Enter": () => form.requestSubmit()},
  });
  if (known && !known.editor.isClean()) {
    editor.swapDoc(known.editor.swapDoc(CodeMirror.Doc("")));
    form.elements.start.value = known.start;
  }
  editors.set(form.id, {form, editor, start: form.elements.start.value});
  return editor;
}

function edit() {
  const line = byId(chosenId);
  const file = line?.closest("[data-file]") ?? all("[data-file]").find(isInSight);
  if (!file) return;
  one(".editor", file).open = true;
  const editor = editorIn(one(".editor form", file));
  one(".editor", file).scrollIntoView({block: "nearest"});
  editor.focus();
  if (line) editor.setCursor(line.dataset.n - 1, 0);
}

// Lines are coloured together, since a comment or a text block may span several.
function colour(listing) {
  const lines = all("[data-n]", listing);
  const text = lines.map(line => line.textContent).join("\n");
  lines.forEach(line => line.textContent = "");
  let at = 0;
  CodeMirror.runMode(text, JAVA, (token, style) => {
    if (token === "\n") return at++;
    const span = Object.assign(document.createElement("span"), {textContent: token});
    if (style) span.className = "cm-" + style;
    lines[at].append(span);
  });
}

function setUp() {
  picking = null;
  showStatus();
  if (!one("#code")) return;
  all(".source").forEach(colour);
  for (const details of all(".editor")) {
    const form = one("form", details);
    details.addEventListener("toggle", () => editorIn(form).refresh());
    if (editors.has(form.id) || details.open) editorIn(form);
  }
  one("#comment [name=reason]").addEventListener("input", offerComments);
  offerComments();
  if (byId(chosenId)) choose(byId(chosenId));
}

setUp();
if (one("[data-file] ~ [data-first]")) one("[data-first]").scrollIntoView();
if (!byId("grader").value) byId("grader").focus();
