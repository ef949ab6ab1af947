import { offerOwnData } from "../../data/choice.svelte";
import { messageOf } from "../../frame/format";
import { emptyProject, type Project } from "./project";
import { deleteProject, type Entry, listProjects, loadProject, saveProject } from "./store";

const OPEN_PROJECT = "tagfall-project";

/** Which project a tab has open is the tab's own affair, so that a reload returns to it. */
function rememberInTab(id: string): void {
  try {
    sessionStorage.setItem(OPEN_PROJECT, id);
  } catch {
    // A browser that blocks this blocks the store too, and that is reported.
  }
}

const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

function storeProblem(error: unknown): string {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  const cause = isFull
    ? "This browser’s storage is full. Delete some saved work to make room."
    : `This browser does not let the page store anything (${messageOf(error)}).`;
  return `${cause} Your work is only in this tab: download your model and corrections before you close it.`;
}

/** The open project, kept in step with the browser's store. It outlives the page, so a visit to a lesson loses nothing. */
class Workspace {
  project = $state.raw(emptyProject());
  saved = $state.raw<Entry[]>([]);
  /** Changes when another project is opened. */
  session = $state(0);
  status = $state<"empty" | "saving" | "saved" | "unsaved">("empty");
  problem = $state("");
  notice = $state("");
  id = $state(newId());
  readonly ready: Promise<void>;

  #revision = 0;
  #stored: Partial<Project> = {};
  #queue = Promise.resolve();

  constructor() {
    this.ready = this.#inTurn(() => this.#load(sessionStorage.getItem(OPEN_PROJECT) ?? ""));
    addEventListener("beforeunload", (event) => {
      if (this.status === "saving" || this.status === "unsaved") event.preventDefault();
    });
  }

  update(changes: Partial<Project>): void {
    this.project = { ...this.project, ...changes };
    this.status = "saving";
    void this.#inTurn(() => this.#save());
  }

  /** Opens a saved project or, with no id, a new one. */
  open(id = ""): Promise<void> {
    return this.#inTurn(async () => {
      if (this.status === "unsaved" && !confirm("This work could not be saved. Leave it all the same?")) return;
      this.#reset();
      if (id) await this.#load(id);
    });
  }

  remove(id: string): Promise<void> {
    return this.#inTurn(async () => {
      if (id === this.id) this.#reset();
      await deleteProject(id);
      if (this.status === "unsaved") await this.#save();
    });
  }

  /** One use of the store at a time. A failure is shown, and the work stays in memory. */
  #inTurn(work: () => Promise<void>): Promise<void> {
    this.#queue = this.#queue.then(async () => {
      try {
        await work();
        this.saved = await listProjects();
      } catch (error) {
        this.problem = storeProblem(error);
        if (this.status === "saving") this.status = "unsaved";
      }
    });
    return this.#queue;
  }

  #reset(): void {
    this.#become(newId(), 0, {});
    this.project = emptyProject();
    this.status = "empty";
    this.problem = this.notice = "";
    this.session += 1;
    offerOwnData();
  }

  #become(id: string, revision: number, stored: Partial<Project>): void {
    this.id = id;
    this.#revision = revision;
    this.#stored = stored;
    rememberInTab(id);
  }

  async #load(id: string): Promise<void> {
    const found = await loadProject(id);
    if (!found) return;
    this.project = { ...emptyProject(), ...found.fields };
    this.#become(id, found.entry.revision, this.project);
    this.status = "saved";
    this.session += 1;
  }

  async #save(): Promise<void> {
    const { project } = this;
    const changes = Object.entries(project).filter(([name, value]) => value !== this.#stored[name as keyof Project]);
    if (changes.length > 0) {
      const entry = { id: this.id, name: project.name, revision: this.#revision + 1, savedAt: Date.now() };
      if (!(await saveProject(entry, Object.fromEntries(changes)))) return this.#saveAsCopy();
      if (entry.revision === 1 && "storage" in navigator) void navigator.storage.persist().catch(() => false);
      this.#become(entry.id, entry.revision, project);
    }
    this.problem = "";
    if (project === this.project) this.status = "saved";
  }

  #saveAsCopy(): Promise<void> {
    this.#become(newId(), 0, {});
    this.project = { ...this.project, name: `${this.project.name} (copy)` };
    this.notice = `Another tab changed or deleted this work. Nothing was overwritten: this tab goes on as “${this.project.name}”.`;
    return this.#save();
  }
}

export const workspace = new Workspace();
