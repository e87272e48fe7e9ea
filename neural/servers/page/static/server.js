// Requests to `semql serve`.

const base = document.documentElement.dataset.base;
const GONE = "SemQL is not answering. Start `semql serve` again, and open the address that it prints.";

export const address = (path) => `${base}/${path}`;

/** Aborting `signal` drops the connection, and the server then stops the query. */
export async function request(path, body = {}, signal = undefined) {
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body), signal };
  const response = await fetch(address(path), options).catch((error) => {
    throw error.name === "AbortError" ? error : new Error(GONE);
  });
  if (response.status === 403) throw new Error(GONE);
  if (!response.headers.get("Content-Type")?.includes("json")) throw new Error(`The request failed: ${response.statusText}.`);
  const data = await response.json();
  if (!response.ok) throw Object.assign(new Error(data.error), { kind: data.kind, choices: data.choices });
  return data;
}
