// What this browser keeps for this campaign's desk: the key, the theme, and text that is not saved.

const PREFIX = `chronicle ${document.body.dataset.campaign} `;

/**
 * Says whether the browser has taken it. A value of null is forgotten.
 * @param {string} name
 * @param {unknown} value
 * @param {"localStorage" | "sessionStorage"} [store]  for all tabs and for good, or for this tab
 */
export function keep(name, value, store = "localStorage") {
  try {
    window[store].removeItem(PREFIX + name); // or an older text would come back in place of one that did not fit
    if (value !== null) window[store].setItem(PREFIX + name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} name
 * @param {"localStorage" | "sessionStorage"} [store]
 * @returns {any}
 */
export function kept(name, store = "localStorage") {
  try {
    return JSON.parse(window[store].getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}
