import { DISPOSE } from "../tagger.js";
import { once } from "../wasm/compile.js";

/** How to make an object in the engine: a function of src/wasm, the objects that it takes, and its other arguments. */
export interface Recipe {
  call: string;
  inputs?: Handle[];
  args: () => unknown[] | Promise<unknown[]>;
  /** It was made from a caller's plain data, and is freed after each call. */
  isTemporary?: boolean;
}

/** An engine that may have made a handle's object. */
export interface Keeper {
  readonly isClosed: boolean;
  free(id: number): void;
}

interface Kept {
  id: number;
  keepers: Set<Keeper>;
}

function freeEverywhere({ id, keepers }: Kept): void {
  for (const keeper of keepers) keeper.free(id);
  keepers.clear();
}

const abandoned = new FinalizationRegistry(freeEverywhere);
let nextId = 0;

/**
 * Stands for something that stays in the engine's memory. A session makes it when a call first needs it, and keeps it.
 *
 * A handle is the recipe and not the thing. So it outlives a worker that was stopped, and serves any number of sessions.
 */
export class Handle<Loaded = unknown> implements Disposable {
  /** Only for the type checker, which tells a corpus from a model by it. */
  declare protected readonly loaded: Loaded;
  /** @internal */
  readonly id = nextId++;
  /** @internal */
  readonly recipe: Recipe;
  readonly #kept: Kept = { id: this.id, keepers: new Set() };

  /** @internal */
  constructor(recipe: Recipe) {
    // A file is fetched once, since a response cannot be read twice and an address may come to hold something else.
    this.recipe = { ...recipe, args: once(async () => recipe.args()) };
    abandoned.register(this, this.#kept);
  }

  /** Gives its memory back now, and not when it is collected. If it is used again, it is made again. */
  release(): void {
    freeEverywhere(this.#kept);
  }

  declare [Symbol.dispose]: () => void;

  /** @internal */
  keptBy(keeper: Keeper): void {
    const { keepers } = this.#kept;
    for (const other of keepers) if (other.isClosed) keepers.delete(other);
    keepers.add(keeper);
  }
}

Handle.prototype[DISPOSE] = Handle.prototype.release;

/** The handles that must be made before these can be used, each after those that it is made from. */
export function lineageOf(handles: Handle[], isMade: (handle: Handle) => boolean = () => false): Handle[] {
  const missing = handles.filter((handle) => !isMade(handle));
  return [...new Set(missing.flatMap((handle) => [...lineageOf(handle.recipe.inputs ?? [], isMade), handle]))];
}

/** Fetches whatever it takes to make these handles, all at once. */
export async function argumentsOf(handles: Handle[]): Promise<Map<Handle, unknown[]>> {
  const pairs = lineageOf(handles).map(async (handle) => [handle, await handle.recipe.args()] as const);
  return new Map(await Promise.all(pairs));
}
