// The desk's one page: shows what its address names, and follows the campaign as that changes.

import { one } from "../../../../chronicle/pages/assets/js/dom.js";
import { followTap, lookAgain, openFile } from "./editor.js";
import { frameEvents, setEditing, shown, showPath } from "./frame.js";
import "./keys.js";
import "./offer.js";
import { ask, offerKey, Refusal } from "./server.js";
import { setAlarm } from "./telling.js";
import { closeView, followChange, showView } from "./views.js";

/** @import { Tapped } from "./frame.js" */

const RETRY_AFTER = 1000; // milliseconds
const TITLE = document.title;
const WHOLE_VIEWS = ["write", "questions", "names", "publish", "settings"];
/** @type {Record<string, string | undefined>} */
const TAB_OF = { edit: "write", entry: "site" };

/** @param {string} id */
const part = (id) => one(document, `#${id}`, HTMLElement);
const address = () => new URLSearchParams(location.hash.slice(1));
const viewName = () => address().get("view") ?? "site";
/** @type {Tapped | null} */
let toEdit = null;
let version = "";

/** Shows what the address names. An address can come from any page, so it never makes the desk write. */
async function route() {
  const named = address();
  const [key, path] = [named.get("key"), named.get("path")];
  if (key !== null || path !== null) {
    named.delete("key");
    named.delete("path");
    history.replaceState(null, "", `#${named}`);
  }
  if (key) await offerKey(key);
  const name = viewName();
  const isWhole = WHOLE_VIEWS.includes(name);
  document.body.dataset.view = name;
  part("view").hidden = !isWhole;
  part("page").hidden = isWhole;
  part("editor").hidden = name !== "edit";
  part("no-page").hidden = true;
  for (const tab of document.querySelectorAll("[data-tab]")) {
    tab.ariaCurrent = tab.getAttribute("data-tab") === (TAB_OF[name] ?? name) ? "page" : null;
  }
  closeView();
  setEditing(name === "edit");
  showActions();
  if (isWhole) showView(part("view"), `/views/${name}`);
  else if (name === "edit") openFile(named.get("file") ?? "", Number(named.get("line")) || 1, toEdit);
  else showPath(path ?? undefined);
  toEdit = null;
}

/** Shows what can be done with the page in the frame. */
function showActions() {
  const { file, entry } = shown.page;
  const name = viewName();
  part("edit").hidden = !file || name === "entry" || (name === "edit" && address().get("file") === file);
  part("correct").hidden = !entry || name === "entry" || name === "edit";
  part("beside").hidden = !entry || name !== "entry";
  if (entry && name === "entry") showView(part("beside"), `/views/entry?${new URLSearchParams({ name: entry })}`);
}

function editShown() {
  const { file, line } = shown.page;
  if (!file) return;
  toEdit = shown.tapped;
  history.pushState(null, "", `#${new URLSearchParams({ view: "edit", file, line: String(line) })}`);
  route();
}

/**
 * The server answers as soon as it has another version.
 * @param {AbortSignal} signal
 */
async function follow(signal) {
  while (!signal.aborted) {
    try {
      const state = await ask(`/state?known=${version}`, undefined, signal);
      if (state.language !== document.documentElement.lang) location.reload();
      const wasAlarmed = Boolean(part("alarm").textContent);
      setAlarm("");
      document.title = `${TITLE} · ${state.name}`;
      part("count").textContent = state.questions || "";
      if (wasAlarmed && viewName() === "edit" && !part("editor").dataset.file) route();
      if (wasAlarmed || (version && version !== state.version)) {
        lookAgain();
        followChange();
      }
      version = state.version;
    } catch (error) {
      if (signal.aborted) return;
      version = "";
      setAlarm(error instanceof Refusal ? error.message : "");
      await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER));
    }
  }
}

let following = new AbortController();

/** A browser keeps only a few connections to one server, so a hidden tab gives its own up. */
function followWhileVisible() {
  following.abort();
  following = new AbortController();
  if (!document.hidden) follow(following.signal);
}

frameEvents.addEventListener("page", showActions);
frameEvents.addEventListener("edit", editShown);
frameEvents.addEventListener("tap", () => viewName() === "edit" && followTap());
part("edit").addEventListener("click", editShown);
addEventListener("hashchange", route);
document.addEventListener("visibilitychange", followWhileVisible);
await route();
followWhileVisible();
