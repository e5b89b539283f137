// The only code that sends anything, and only ever to the page's own origin.

/** @import { Draft, FieldName } from "./draft.js" */
/** @import { Language } from "./messages.js" */

/**
 * @typedef {object} Hint
 * @property {string} code
 * @property {"fix" | "tip"} severity
 * @property {string} message
 * @property {FieldName | null} field
 * @property {string | null} excerpt
 * @property {string | null} rewrite
 */
/** @typedef {{title: string, url: string, solved: boolean}} Similar */
/**
 * @typedef {object} Advice
 * @property {Language | "other"} language
 * @property {number | null} risk
 * @property {Hint[]} hints
 * @property {Similar[]} similar
 * @property {string | null} risk_note
 * @property {string | null} support_message
 */
/** @typedef {Draft & {language?: Language, dismissed: string[]}} Query */

const TIMEOUT = 8000; // ms

export class Refusal extends Error {
  /** @param {Response} response */
  constructor(response) {
    super(`The forum answered ${response.status}`);
    this.status = response.status;
    /** In ms; 0 where the forum names no time. */
    this.retryAfter = 1000 * (Number(response.headers.get("Retry-After")) || 0);
  }
}

/**
 * The usual mount is /cqa/, at the root of the site or of the folder that the forum lives in.
 * @param {string} pathname The page's path.
 * @param {string | null | undefined} declared The mount that the page names, if any.
 */
export function likelyApiRoots(pathname, declared) {
  if (declared) return [`${declared.replace(/\/$/, "")}/api/v1/`];
  const folders = pathname.split("/").slice(1, -1).filter(Boolean).slice(0, 2);
  const prefixes = ["", ...folders.map((_, depth) => `/${folders.slice(0, depth + 1).join("/")}`)];
  return prefixes.map((prefix) => `${prefix}/cqa/api/v1/`);
}

export class Forum {
  #origin;
  #apiRoots;
  /** @type {{drafts: string, csrf_token: string} | null} */
  #index = null;

  /**
   * @param {string} origin
   * @param {() => string[]} apiRoots
   */
  constructor(origin, apiRoots) {
    this.#origin = origin;
    this.#apiRoots = apiRoots;
  }

  /** Finds the plugin, or throws. Sends no draft. */
  async connect() {
    if (this.#index) return this.#index;
    for (const root of this.#apiRoots()) {
      const index = await this.#request(root, {}).catch(() => null);
      if (index?.name === "cqa-plugin") {
        this.#index = { drafts: index.drafts, csrf_token: index.csrf_token };
        return this.#index;
      }
    }
    throw new Error("The forum offers no hints");
  }

  /**
   * @param {Query} query
   * @returns {Promise<Advice>}
   */
  async advise(query) {
    const { drafts, csrf_token } = await this.connect();
    const headers = { "Content-Type": "application/json", "X-CSRFToken": csrf_token };
    try {
      return await this.#request(drafts, { method: "POST", headers, body: JSON.stringify(query) });
    } catch (error) {
      // Signing in, even in another tab, changes the token.
      if (error instanceof Refusal && error.status === 403) this.#index = null;
      throw error;
    }
  }

  /**
   * @param {string} address
   * @param {RequestInit} options
   */
  async #request(address, options) {
    const url = new URL(address, this.#origin);
    if (url.origin !== this.#origin) throw new Error("The address is not the forum's own");
    // A redirect could carry the draft elsewhere.
    const response = await fetch(url.href, { ...options, redirect: "error", signal: AbortSignal.timeout(TIMEOUT) });
    if (!response.ok) throw new Refusal(response);
    return JSON.parse(await response.text());
  }
}
