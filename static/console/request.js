// One request to the server. It never throws, and gives one of:
//   { trouble, why }         where trouble is "offline", "signed-out" or "shut-out"
//   { status, live, saved }  the new console, and the revision that the entry made if it was saved
import { parse } from "./page.js";

const TIMEOUT = 10000;

export async function request(address, fields) {
  const stop = new AbortController();
  const timeout = setTimeout(() => stop.abort(), TIMEOUT);
  try {
    const response = await fetch(address, {
      method: fields ? "POST" : "GET",
      body: fields && new URLSearchParams({ ...fields, csrfmiddlewaretoken: csrfToken() }),
      headers: { "HX-Request": "true" },
      redirect: "manual",
      signal: stop.signal,
    });
    return await read(response);
  } catch {
    return { trouble: "offline" };
  } finally {
    clearTimeout(timeout);
  }
}

// From the cookie and not the page, since signing in again changes it.
function csrfToken() {
  return document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1] ?? "";
}

async function read(response) {
  const { status } = response;
  if (response.type === "opaqueredirect" || status === 404) return { trouble: "signed-out" };
  const html = await response.text();
  if (status >= 500) return { trouble: "offline", why: parse(html, "main p")?.textContent };
  if (status === 403) return { trouble: "shut-out", why: parse(html, "main p")?.textContent };
  const live = parse(html);
  if (!live && status < 400) return { trouble: "offline" }; // such as a Wi-Fi network's sign-in page
  return { status, live, saved: response.headers.get("Saved") };
}
