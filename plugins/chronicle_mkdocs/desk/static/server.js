// Asks the desk's server, with the key that this browser keeps.

import { keep, kept } from "./storage.js";
import { word } from "./telling.js";

export const LOCKED = 401;
export const CONFLICT = 409;

/** The server would not do it, or could not be reached. The message is for the writer. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {number} status  0 if there was no answer
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** A key that came in the address. It is kept only once it has worked, since any page can link to a wrong one. */
let offered = "";

/** @param {string} key */
export async function offerKey(key) {
  offered = key;
  try {
    await request("/state");
    if (keep("key", key)) offered = "";
  } catch {
    offered = "";
  }
}

/**
 * Gets a path, or posts to it if there is a body. A plain object is sent as JSON.
 * @param {string} path
 * @param {FormData | object} [body]
 * @param {AbortSignal} [signal]
 */
export async function request(path, body, signal) {
  const headers = new Headers({ "Desk-Key": offered || kept("key") || "" });
  /** @type {RequestInit} */
  const options = { headers, signal, method: body ? "POST" : "GET" };
  if (body instanceof FormData) {
    options.body = body;
  } else if (body) {
    headers.set("Content-Type", "application/json");
    options.body = JSON.stringify(body);
  }
  const response = await fetch(path, options).catch(() => {
    throw new Refusal(word("stopped"), 0);
  });
  if (response.ok) return response;
  const { refusal } = await response.json().catch(() => ({ refusal: word("fault") }));
  throw new Refusal(refusal, response.status);
}

/**
 * As `request`, for an answer in JSON.
 * @param {string} path
 * @param {FormData | object} [body]
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function ask(path, body, signal) {
  return (await request(path, body, signal)).json();
}

/** @param {Record<string, string | Blob>} fields */
export function formOf(fields) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.append(name, value);
  return form;
}
