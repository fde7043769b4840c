// At the end of each page of a locked site: signing out, and downloads.

const footer = /** @type {HTMLElement} */ (document.querySelector("[data-edition]"));
const workers = navigator.serviceWorker;

footer
  .querySelector("button")
  ?.addEventListener("click", () => workers.controller?.postMessage({ action: "sign out" }));
workers.onmessage = () => location.reload();

// Back can bring a page from memory after its reader has signed out.
addEventListener("pageshow", async (event) => {
  if (!event.persisted) return;
  document.body.hidden = true;
  const response = await fetch(location.href, { method: "HEAD" }).catch(() => null);
  if (response?.headers.get("Chronicle-Edition") === footer.dataset.edition) document.body.hidden = false;
  else location.reload();
});

// A browser may send a download straight to the host, which has only the encrypted file.
document.addEventListener("click", async (event) => {
  const link = event.target instanceof Element ? event.target.closest("a[download]") : null;
  if (!(link instanceof HTMLAnchorElement) || link.protocol !== location.protocol || link.host !== location.host)
    return;
  event.preventDefault();
  const copy = document.createElement("a");
  copy.href = URL.createObjectURL(await (await fetch(link.href)).blob());
  copy.download = link.download || decodeURIComponent(link.pathname.replace(/.*\//, ""));
  copy.click();
});
