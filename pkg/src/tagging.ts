// Tagging is called at every keystroke and for every row, so only numbers cross from the engine. A label's strings
// cross once, and options only when they change.

import type { Input, LoadedModel, Tag, TagOptions } from "./generated/tag/tagfall.js";
import { defined } from "./options.js";

type Place = Pick<Tag, "id" | "name" | "path">;

/** A list can change in place, so options that hold one never count as the same. */
function areSame(options: TagOptions, others: TagOptions): boolean {
  const names = Object.keys(options) as (keyof TagOptions)[];
  const isSame = (name: keyof TagOptions) => options[name] === others[name] && !(options[name] instanceof Object);
  return names.length === Object.keys(others).length && names.every(isSame);
}

/** Gives the function that tags with one model. */
export function startTagging(): (model: LoadedModel, text: Input, options?: TagOptions) => Tag[] {
  const places = new Map<number, Place>();
  let optionsInForce = {};

  function placeAt(model: LoadedModel, position: number): Place {
    let place = places.get(position);
    if (!place) {
      const parent = model.parentOf(position);
      const above = parent === undefined ? undefined : placeAt(model, parent);
      place = {
        id: model.idAt(position),
        name: model.nameAt(position),
        path: above ? [...above.path, above.name] : [],
      };
      places.set(position, place);
    }
    return place;
  }

  return (model, text, options) => {
    const wanted = defined(options);
    if (!areSame(wanted, optionsInForce)) {
      model.setOptions(wanted);
      optionsInForce = wanted;
    }
    const [chosen, tags] = [model.choose(text), [] as Tag[]];
    for (let at = 0; at < chosen.length; at += 3) {
      const { id, name, path } = placeAt(model, chosen[at] ?? 0);
      const tag: Tag = { id, name, score: chosen[at + 1] ?? 0, path: path.slice() };
      if (chosen[at + 2]) tag.backedOff = true;
      tags.push(tag);
    }
    return tags;
  };
}
