import { offerOwnData } from "../../data/choice.svelte";
import { messageOf } from "../../task/message";
import { type Change, newId, replay, type Step } from "./history";
import { emptyFields, type Fields, type Project } from "./project";
import { deleteProject, type Entry, listProjects, readProject, type Seen, writeProject } from "./store";
import type { Work } from "./workFile";

const OPEN_PROJECT = "tagfall-project";

/** Which project a tab has open is the tab's own affair, so that a reload returns to it. */
function rememberInTab(id: string): void {
  try {
    sessionStorage.setItem(OPEN_PROJECT, id);
  } catch {
    // A browser that blocks this blocks the store too, and that is reported.
  }
}

function storeProblem(error: unknown): string {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  const cause = isFull
    ? "This browser’s storage is full. Delete some saved work to make room."
    : `This browser does not let the page store anything (${messageOf(error)}).`;
  return `${cause} Your work is only in this tab: save it as a file before you close it.`;
}

/** The open project, kept in step with the store and with other tabs. It outlives the page. */
class Workspace {
  #fields = $state.raw(emptyFields());
  /** The steps that have been read from the store, and after them this tab's that have not. */
  #read = $state.raw<Step[]>([]);
  #own = $state.raw<Step[]>([]);

  readonly history = $derived([...this.#read, ...this.#own]);
  readonly #decisions = $derived(replay(this.history));
  readonly project: Project = $derived({ ...this.#fields, ...this.#decisions });
  saved = $state.raw<Entry[]>([]);
  /** Changes when another project is opened. */
  session = $state(0);
  status = $state<"empty" | "saving" | "saved" | "unsaved">("empty");
  /** The browser has not promised to keep what is stored. */
  mayBeEvicted = $state(false);
  problem = $state("");
  notice = $state("");
  id = $state(newId());
  readonly ready: Promise<void>;

  /** Missing until the project is in the store. */
  #seen: Seen | undefined;
  #unwritten: { fields: Partial<Fields>; steps: Step[] } = { fields: {}, steps: [] };
  #queue = Promise.resolve();
  readonly #tabs = new BroadcastChannel("tagfall-work");

  constructor() {
    this.ready = this.#inTurn(() => this.#load(sessionStorage.getItem(OPEN_PROJECT) ?? ""));
    const catchUp = () => void this.#inTurn(() => this.#catchUp());
    this.#tabs.onmessage = catchUp;
    // A tab that was frozen has heard nothing.
    document.addEventListener("visibilitychange", catchUp);
    addEventListener("beforeunload", (event) => {
      if (this.status === "saving" || this.status === "unsaved") event.preventDefault();
    });
  }

  get work(): Work {
    return { fields: this.#fields, history: this.history };
  }

  update(changes: Partial<Fields>): void {
    this.#fields = { ...this.#fields, ...changes };
    this.#write(changes, []);
  }

  /** Adds a step to the history. */
  record(title: string, changes: Change[], undoes?: string): void {
    const step = { id: newId(), title, changes, undoes };
    this.#own = [...this.#own, step];
    this.#write({}, [step]);
  }

  /** Opens a saved project, some work as a new project, or an empty one. It says no if the user would rather stay. */
  async open(what?: string | Work): Promise<boolean> {
    const before = this.session;
    await this.#inTurn(async () => {
      if (this.status === "unsaved" && !confirm("This work could not be saved. Leave it all the same?")) return;
      this.#reset();
      if (typeof what === "string") await this.#load(what);
      else if (what) this.#startFrom(what);
    });
    return this.session !== before;
  }

  remove(id: string): Promise<void> {
    return this.#inTurn(async () => {
      if (id === this.id) this.#reset();
      await deleteProject(id);
      this.#tabs.postMessage(id);
      if (this.status === "unsaved") await this.#save();
    });
  }

  #write(fields: Partial<Fields>, steps: Step[]): void {
    const waiting = this.#unwritten;
    this.#unwritten = { fields: { ...waiting.fields, ...fields }, steps: [...waiting.steps, ...steps] };
    this.status = "saving";
    void this.#inTurn(() => this.#save());
  }

  /** One use of the store at a time. A failure is shown, and the work stays in memory. */
  #inTurn(work: () => Promise<void>): Promise<void> {
    this.#queue = this.#queue.then(async () => {
      try {
        await work();
      } catch (error) {
        this.problem = storeProblem(error);
        if (this.status === "saving") this.status = "unsaved";
      }
      this.saved = await listProjects().catch(() => this.saved);
    });
    return this.#queue;
  }

  #reset(id = newId()): void {
    [this.id, this.#seen, this.#unwritten] = [id, undefined, { fields: {}, steps: [] }];
    [this.#fields, this.#read, this.#own] = [emptyFields(), [], []];
    this.status = "empty";
    this.problem = this.notice = "";
    this.session += 1;
    rememberInTab(id);
    offerOwnData();
  }

  /** Makes some work the whole of a project that the store does not have. */
  #startFrom({ fields, history }: Work): void {
    [this.#seen, this.#unwritten] = [undefined, { fields: {}, steps: [] }];
    [this.#fields, this.#read, this.#own] = [{ ...emptyFields(), ...fields }, [], history];
    this.#write(this.#fields, history);
  }

  async #load(id: string): Promise<void> {
    const found = await readProject(id);
    if (!found) return;
    this.#reset(id);
    this.#take(found);
    this.status = "saved";
    void this.#askToPersist();
  }

  #take({ fields, steps, seen }: { fields: Partial<Fields>; steps: Step[]; seen: Seen }): void {
    this.#seen = seen;
    if (Object.keys(fields).length > 0) this.#fields = { ...this.#fields, ...fields, ...this.#unwritten.fields };
    if (steps.length === 0) return;
    const arrived = new Set(steps.map(({ id }) => id));
    [this.#read, this.#own] = [[...this.#read, ...steps], this.#own.filter(({ id }) => !arrived.has(id))];
  }

  async #catchUp(): Promise<void> {
    if (!this.#seen) return;
    const news = await readProject(this.id, this.#seen);
    if (news) this.#take(news);
    else this.#meetDeletion();
  }

  /** A decision that was made here in the meantime outweighs another tab's deleting. */
  #meetDeletion(): void {
    const { name } = this.#fields;
    if (this.#unwritten.steps.length > 0) {
      // Under its old id, a third tab would take its new history for the old one.
      this.id = newId();
      return this.#startFrom(this.work);
    }
    this.#reset();
    this.notice = `“${name}” was deleted in another tab.`;
  }

  async #save(): Promise<void> {
    const news = this.#unwritten;
    if (Object.keys(news.fields).length + news.steps.length === 0) return;
    const written = await writeProject(this.id, { ...news, isNew: !this.#seen });
    if (!written) return this.#meetDeletion();
    if (!this.#seen) void this.#askToPersist();
    rememberInTab(this.id);
    this.#seen = { writings: { ...this.#seen?.writings, ...written }, steps: this.#seen?.steps ?? 0 };
    const isWaiting = ([name, value]: [string, unknown]) =>
      !(name in news.fields) || value !== news.fields[name as keyof Fields];
    const fields = Object.entries(this.#unwritten.fields).filter(isWaiting);
    const steps = this.#unwritten.steps.slice(news.steps.length);
    this.#unwritten = { fields: Object.fromEntries(fields), steps };
    this.#tabs.postMessage(this.id);
    this.problem = "";
    if (fields.length + steps.length === 0) this.status = "saved";
    await this.#catchUp();
  }

  async #askToPersist(): Promise<void> {
    this.mayBeEvicted = !("storage" in navigator && (await navigator.storage.persist().catch(() => false)));
  }
}

export const workspace = new Workspace();
