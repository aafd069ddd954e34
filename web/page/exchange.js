// Links and files, on their way in and out.

/** @typedef {typeof import("./kado.js")} Game */
/** @typedef {[path: string, file: File]} Placed */

/** Far more than a pack may have. It ends the walk through a folder that was dropped by mistake. */
const MOST_ENTRIES = 20_000;
/** In milliseconds: long enough for a download to have begun. */
const LIFE_OF_A_DOWNLOAD = 60_000;

const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true });

class TooLarge extends Error {}

export function address() {
  return location.href.split("#")[0];
}

export function askForFile() {
  picker.value = "";
  picker.click();
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, LIFE_OF_A_DOWNLOAD);
}

/**
 * Every file in these folders, but for hidden ones.
 * @param {FileSystemEntry[]} folders
 */
async function filesIn(folders) {
  const entries = [...folders];
  /** @type {Placed[]} */
  const files = [];
  for (const entry of entries) {
    if (entries.length > MOST_ENTRIES) throw new TooLarge();
    if (entry.isFile) {
      const source = /** @type {FileSystemFileEntry} */ (entry);
      files.push([entry.fullPath, await /** @type {Promise<File>} */ (new Promise(source.file.bind(source)))]);
      continue;
    }
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    const readSome = () => /** @type {Promise<FileSystemEntry[]>} */ (new Promise(reader.readEntries.bind(reader)));
    for (let some = await readSome(); some.length > 0; some = await readSome()) {
      entries.push(...some.filter(({ name }) => !name.startsWith(".")));
    }
  }
  return files;
}

/**
 * @param {Game} game
 * @param {File[]} loose
 * @param {FileSystemEntry[]} folders
 */
async function handIn(game, loose, folders) {
  const names = [...folders, ...loose].map(({ name }) => name);
  try {
    const files = [...loose.map((file) => /** @type {Placed} */ ([file.name, file])), ...(await filesIn(folders))];
    if (files.reduce((sum, [, file]) => sum + file.size, 0) > game.mostBytes()) throw new TooLarge();
    const read = await Promise.all(files.map(async ([path, file]) => ({ path, bytes: await file.arrayBuffer() })));
    for (const { path, bytes } of read) game.gatherFile(path, new Uint8Array(bytes));
    game.dropGathered(names);
  } catch (error) {
    game.refuseDrop(names.join(", "), error instanceof TooLarge ? undefined : String(error));
  }
}

/** @param {Game} game */
export function listenForArrivals(game) {
  const followLink = () => {
    game.followLink(location.hash.slice(1));
  };
  followLink();
  addEventListener("hashchange", followLink);

  picker.addEventListener("change", () => void handIn(game, [...(picker.files ?? [])], []));
  addEventListener("dragover", (event) => {
    event.preventDefault();
  });
  addEventListener("drop", (event) => {
    event.preventDefault();
    const items = [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === "file");
    const folders = items.flatMap((item) => item.webkitGetAsEntry() ?? []).filter((entry) => entry.isDirectory);
    const loose = items.flatMap((item) => (item.webkitGetAsEntry()?.isDirectory ? [] : (item.getAsFile() ?? [])));
    if (items.length > 0) void handIn(game, loose, folders);
    else game.followLink(event.dataTransfer?.getData("text/plain") ?? "");
  });
}
