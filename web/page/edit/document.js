// A file that is being edited: what the disk holds, its unsaved text, and its own Undo.

import { call, outage, Refusal } from "../call.js";
import { drafts, isListed, relist, setDraft } from "../folder.js";
import { Undoing } from "../undoing.js";
import { write } from "../writing.js";

/** @import { Opened } from "../api.js" */
/** @import { Draft } from "../folder.js" */

/** @type {Map<string, Document>} */
const documents = new Map();

/** @param {string} name */
export function documentOf(name) {
  const found = documents.get(name) ?? new Document(name);
  documents.set(name, found);
  return found;
}

/** @param {string} name Of a file that the user has renamed or deleted. */
export function forget(name) {
  documents.delete(name);
}

export class Document {
  /** Null if there is no such file. @type {Opened | null} */
  disk = null;
  /** Each text goes with the version that it was made from, so that Undo cannot smuggle one past a newer file. */
  #undoing = /** @type {Undoing<Draft>} */ (new Undoing());
  /** What this tab last made the text, or began to save. */
  #ownText = "";

  /** @param {string} name */
  constructor(name) {
    this.name = name;
  }

  /** @returns {Draft} */
  get #now() {
    return drafts.get(this.name) ?? { text: this.disk?.text ?? "", version: this.disk?.version ?? null };
  }

  set #now(draft) {
    this.#ownText = draft.text;
    setDraft(this.name, draft.text === this.disk?.text ? null : draft);
  }

  get text() {
    return this.#now.text;
  }

  get isUnsaved() {
    return drafts.has(this.name);
  }

  /** Whether the disk has changed under unsaved text. */
  get isBehind() {
    return this.disk !== null && this.#now.version !== this.disk.version;
  }

  /**
   * @param {string} text
   * @param {string} [kind] See `Undoing.record`.
   */
  change(text, kind) {
    if (text === this.text) return;
    this.#undoing.record(this.#now, kind);
    this.#now = { ...this.#now, text };
  }

  /** @param {"undo" | "redo"} way */
  undo(way) {
    this.#now = this.#undoing.step(way, this.#now) ?? this.#now;
  }

  /**
   * Reads the disk again. If the file has gone, its text becomes unsaved.
   * @returns {Promise<void>}
   */
  async reload() {
    const wasUnsaved = this.isUnsaved;
    const disk = await call("open", this.name).catch(async (error) => {
      if (!(error instanceof Refusal) || outage) throw error;
      await relist();
      if (isListed(this.name) || !(this.disk || this.isUnsaved)) throw error;
      return null;
    });
    // Another tab may have saved the draft meanwhile, and then what was read is out of date.
    if (wasUnsaved && !this.isUnsaved) return this.reload();
    const before = this.#now;
    if (this.disk && disk && !this.isUnsaved && disk.text !== before.text) this.#undoing.record(before);
    this.disk = disk;
    // A draft that stays is not written again, since another tab may be typing in it.
    if (this.isUnsaved ? before.text === disk?.text : !disk) this.#now = before;
  }

  async revert() {
    await this.reload();
    if (!this.disk) return;
    this.#undoing.record(this.#now);
    setDraft(this.name, null);
  }

  /** @returns {Promise<string | null>} The name under which it was saved, if it was. */
  async save() {
    const saved = this.#now;
    this.#ownText = saved.text;
    const written = await write({ name: this.name, ...saved });
    if (written?.name === this.name) {
      // Another tab drops the draft as soon as it sees it on disk. That is no return to the old text.
      const text = this.isUnsaved ? this.text : this.#ownText;
      const { past, future } = this.#undoing;
      for (const draft of [...past, ...future].filter(({ version }) => version === saved.version)) draft.version = written.version;
      this.disk = written;
      if (this.isUnsaved || text !== written.text) this.#now = { text, version: written.version };
    } else if (written) {
      await this.revert();
    }
    return written?.name ?? null;
  }
}
