/**
 * Calls the app's API as the signed-in moderator. A refusal rejects with the server's own words.
 * @param {string} method
 * @param {string} url
 * @param {unknown} [body]
 */
export async function call(method, url, body) {
  const response = await fetch(url, {
    method,
    headers: {
      "Accept-Language": document.documentElement.lang,
      "Content-Type": "application/json",
      "X-CSRFToken": document.querySelector("meta[name=csrf-token]")?.getAttribute("content") ?? "",
    },
    body: JSON.stringify(body),
  });
  const data = await response.json().catch(() => null);
  if (response.ok) return data;
  throw new Error(data ? Object.values(data).flat().join(" ") : `${response.status} ${response.statusText}`);
}
