// Fetches results while any are pending. The page is not reloaded, since a reply may be half written.

const FIRST_WAIT_MS = 400;
const LAST_WAIT_MS = 30_000;

async function awaitResults() {
  let page = document;
  for (let wait = FIRST_WAIT_MS; wait < LAST_WAIT_MS && page.querySelector("[data-pending]"); wait *= 1.4) {
    await new Promise((resolve) => setTimeout(resolve, wait));
    const response = await fetch(location.href);
    page = new DOMParser().parseFromString(await response.text(), "text/html");
    for (const fresh of page.querySelectorAll("[data-analysis]")) {
      document.getElementById(fresh.id)?.replaceChildren(...fresh.cloneNode(true).childNodes);
    }
  }
}

awaitResults();
