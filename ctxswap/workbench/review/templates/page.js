"use strict";
// The server renders and escapes all HTML. This script only shows, hides and swaps its fragments.

const POLL_MS = 2000;
const ATTEMPTS = [["2", "second attempt"], ["3", "third attempt"], ["2+", "second and later"], ["3+", "third and later"]];
const $ = (id) => document.getElementById(id);
const live = "revision" in document.body.dataset;
const searchable = new WeakMap();
let revision = document.body.dataset.revision;
let requests = Promise.resolve(); // one at a time, so that each has the revision of the one before
let editor = null; // the open form, and the button that opened it
let unreachable = false;
let statusTimer;

function tell(message, isError = false) {
  clearTimeout(statusTimer);
  $("status").textContent = message;
  $("status").className = isError ? "error" : "";
  if (!isError) statusTimer = setTimeout(() => ($("status").textContent = ""), 5000);
}

// Finding and moving

const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").replace(/[’‘]/g, "'").toLowerCase();
const shownCards = () => [...$("cards").children].filter((card) => !card.hidden);

function wordsOf(card) {
  if (!searchable.has(card)) {
    searchable.set(card, folded([...card.querySelectorAll(".name, .said, .act")].map((e) => e.textContent).join("\n")));
  }
  return searchable.get(card);
}

function applyFilter() {
  const terms = folded($("search").value).split(/\s+/).filter(Boolean);
  const mark = $("filter").value;
  const cards = [...$("cards").children];
  for (const card of cards) {
    const marked = !mark || card.dataset.marks.split(" ").includes(mark);
    card.hidden = !(marked && terms.every((term) => wordsOf(card).includes(term)));
  }
  const shown = shownCards().length;
  $("count").textContent = terms.length || mark ? (shown ? `${shown} of ${cards.length}` : "Nothing matches.") : "";
}

function goTo(card) {
  card?.focus({ preventScroll: true });
  card?.scrollIntoView({ block: "start" });
}

function step(direction) {
  const cards = shownCards();
  const index = cards.indexOf(document.activeElement.closest(".card"));
  goTo(index < 0 ? cards.find((card) => card.getBoundingClientRect().bottom > 120) : cards[index + direction]);
}

function showView() {
  const target = location.hash.slice(1);
  const view = ["next", "replay"].includes(target) ? target : "responses";
  for (const section of document.querySelectorAll("section")) section.hidden = section.dataset.view !== view;
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.hash === `#${view}` ? "page" : null;
  const card = target && $(target)?.closest(".card");
  if (card?.hidden) {
    $("search").value = $("filter").value = "";
    applyFilter();
  }
  if (card) goTo(card);
  if (view === "replay") showReplay();
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "Escape") {
    editor ? closeEditor() : tell("");
    if (event.target === $("search")) event.target.blur();
  } else if (event.target === $("search") && event.key === "Enter") {
    goTo(shownCards()[0]);
  } else if (event.target.matches("input, textarea, select")) {
    return;
  } else if (event.key === "/") {
    event.preventDefault();
    history.replaceState(null, "", "#responses");
    showView();
    $("search").focus();
    $("search").select();
  } else if (event.key === "j" || event.key === "k") {
    step(event.key === "j" ? 1 : -1);
  }
});

// Talking to the server

function request(url, options, then) {
  return (requests = requests.then(async () => {
    let reply;
    try {
      reply = await (await fetch(url(), options?.())).json();
    } catch {
      unreachable = true;
      return tell("ctxswap review is not running, so nothing can be saved. Start it again.", true);
    }
    if (unreachable) tell("Connected again.");
    unreachable = false;
    then(reply);
  }).catch((error) => tell(String(error), true)));
}

function showReplay() {
  const kind = $("trouble")?.value;
  if (!live || !(kind || $("story"))) return;
  const trouble = () => `/trouble?${new URLSearchParams({ kind, response: $("subject").value })}`;
  request(kind ? trouble : () => `/replay/${$("story").value}/${$("rounds").value}`, null, (reply) => {
    reply.error ? tell(reply.error, true) : ($("conversation").innerHTML = reply.html);
  });
}

// The button that now stands where `old` stood: its twin, its opposite, or the next one for its sentence.
function successorOf(old, cardId) {
  const buttons = [...($(cardId)?.querySelectorAll("button") ?? [])];
  const { text, draft, replaces } = old.dataset;
  const same = (key, value) => (button) => value !== undefined && button.dataset[key] === value;
  const twin = (button) => JSON.stringify({ ...button.dataset }) === JSON.stringify({ ...old.dataset });
  const nextForSentence = (button) => same("replaces", replaces)(button) && button.dataset.do !== "remove";
  const isLock = ["lock", "unlock"].includes(old.dataset.do);
  const found = [twin, same("text", text), same("draft", draft), nextForSentence].map((test) => buttons.find(test));
  return (isLock ? buttons[0] : found.find(Boolean)) ?? $(cardId);
}

function update(reply) {
  if (!reply.fragments || reply.revision === revision) return;
  revision = reply.revision;
  const focused = document.activeElement;
  const cardId = focused.closest(".card")?.id;
  const story = $("story")?.selectedOptions[0].text;
  for (const [id, html] of Object.entries(reply.fragments)) {
    const hidden = $(id).hidden; // a card stays in view even if the choice takes it out of the filter
    const open = [...$(id).querySelectorAll(".situations")].map((details) => details.open);
    $(id).outerHTML = html;
    $(id).querySelectorAll(".situations").forEach((details, index) => (details.open = open[index]));
    $(id).hidden = hidden;
  }
  if (reply.fragments.cards) applyFilter();
  if (reply.fragments.picker) [...($("story")?.options ?? [])].findLast((o) => o.text === story && (o.selected = true));
  if (editor && !editor.form.isConnected) {
    editor.opener = successorOf(editor.opener, editor.cardId) ?? $("cards");
    placeEditor();
  }
  if (focused !== document.activeElement) {
    (focused.isConnected ? focused : successorOf(focused, cardId))?.focus({ preventScroll: true });
  }
  if (location.hash === "#replay") showReplay();
}

function choose(fields, onSaved) {
  const body = () => JSON.stringify({ ...fields, revision });
  const options = () => ({ method: "POST", headers: { "Content-Type": "application/json" }, body: body() });
  return request(() => "/choices", options, (reply) => {
    if (!reply.error) onSaved?.();
    update(reply);
    tell(reply.error ?? `${reply.message} ${reply.caution}`, Boolean(reply.error || reply.caution));
  });
}

async function poll() {
  if (!document.hidden) await request(() => `/changes?since=${revision}`, null, update);
  setTimeout(poll, POLL_MS);
}

// Writing a wording

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function placeEditor() {
  (editor.opener.closest(".more") ?? editor.opener).append(editor.form);
}

function closeEditor() {
  const { form, opener } = editor;
  editor = null;
  form.remove();
  opener.focus({ preventScroll: true });
}

function openEditor(opener, response) {
  if (editor) closeEditor();
  const { replaces, draft, act } = opener.dataset;
  const field = element("textarea", { rows: 2, value: draft ?? "", dir: "auto" });
  const isMessage = opener.dataset.do === "write_message";
  const attempts = ATTEMPTS.map(([value, label]) => element("option", { value }, label));
  const attempt = element("select", { ariaLabel: "Attempt" }, ...attempts);
  const wording = (replaces ? `Another way to say “${replaces}”` : "Another wording") + (act ? `, for the act ${act}` : "");
  const about = isMessage ? "The whole message, when this response has to come again" : wording;
  const form = element(
    "form",
    {},
    element("label", {}, about, field),
    ...(isMessage ? [attempt] : []),
    element("button", { className: "primary" }, draft ? "Approve" : "Add"),
    element("button", { type: "button", onclick: closeEditor }, "Cancel"),
    element("span", { className: "note" }, "Enter saves. Shift+Enter starts a new line."),
  );
  field.onkeydown = (event) => {
    if (event.key === "Enter" && !event.shiftKey && !event.isComposing) {
      event.preventDefault();
      form.requestSubmit();
    }
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    const fields = isMessage
      ? { do: "add_message", when: `attempt: ${attempt.value}` }
      : { do: draft ? "approve" : "add", replaces, draft };
    choose({ ...fields, response, text: field.value }, () => editor?.form === form && closeEditor());
  };
  editor = { form, opener, cardId: opener.closest(".card").id };
  placeEditor();
  field.focus();
}

document.addEventListener("click", async (event) => {
  const button = event.target.closest("button[data-do]");
  // The second click of a double click would land on the button that has taken this one's place.
  if (!button || button.ariaBusy || event.detail > 1) return;
  const { response } = button.closest(".card").dataset;
  if (["write", "write_message", "edit"].includes(button.dataset.do)) return openEditor(button, response);
  button.ariaBusy = "true";
  await choose({ ...button.dataset, response });
  button.ariaBusy = null;
});

document.addEventListener("change", ({ target }) => {
  if (!target.closest("#picker")) return;
  if (!target.closest("#troubles") && $("trouble")) $("trouble").value = "";
  if (target === $("subject") && !$("trouble").value) $("trouble").selectedIndex = 1;
  showReplay();
});
$("search").addEventListener("input", applyFilter);
$("filter").addEventListener("change", applyFilter);
addEventListener("hashchange", showView);
document.body.classList.add("scripted");
showView();
applyFilter();
if (live) setTimeout(poll, POLL_MS);
