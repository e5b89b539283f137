import { call } from "./api.js";
import { all, showFailure } from "./page.js";

for (const button of all("button[data-url]")) {
  button.addEventListener("click", () =>
    call("DELETE", button.dataset.url ?? "").then(() => location.reload(), showFailure),
  );
}
