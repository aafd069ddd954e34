// The page's own messages, from `assets/text/*/page.ftl`. They are needed before the game can read any.

/** @type {Map<string, string>} */
const messages = new Map();

/** @param {string} tag */
function withoutRegion(tag) {
  return tag.toLowerCase().split("-")[0];
}

/** In the first of the browser's languages that Kado has, and in English where that lacks a line. */
export async function loadWords() {
  const offered = document.documentElement.dataset.languages?.split(" ") ?? [];
  const matches = navigator.languages.flatMap((tag) =>
    offered.filter((own) => withoutRegion(own) === withoutRegion(tag)),
  );
  const language = matches[0] ?? "en";
  document.documentElement.lang = language;
  const read = (/** @type {string} */ code) =>
    fetch(`text/${code}.txt`).then(
      (answer) => answer.text(),
      () => "",
    );
  for (const text of await Promise.all([...new Set(["en", language])].map(read))) {
    for (const [, id = "", message = ""] of text.matchAll(/^(page-\S+) = (.+)$/gm)) messages.set(id, message);
  }
}

/** @param {string} id */
export function say(id) {
  return messages.get(id) ?? id;
}
