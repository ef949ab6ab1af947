import type { Sample } from "../../data/dataSet";
import { plural } from "../../frame/format";
import { findLabelList } from "../jobs/labelList";
import { changeData } from "../state/actions.svelte";
import { checkSize, copyOf, type Picked } from "../state/files";
import { keyOf, type Uncoded } from "../state/project";
import { ask } from "../state/question.svelte";
import { readWork, WORK_ENDING } from "../state/workFile";
import { workspace } from "../state/workspace.svelte";

const TAXONOMY_NAME = /taxonomy|mtrees|\.(ttl|rdf)(\.gz)?$/i;
const COMMAND = "tagfall train FILE -o model.tagfall";

/** Whether a file that was given as labelled records is more likely a taxonomy. */
export const seemsTaxonomy = (file: File, columns: string[] = []) =>
  TAXONOMY_NAME.test(file.name) || columns.some((column) => /^(parent|broader)/i.test(column));

/** Whether there is more to the open work than its files. */
const hasWork = () => workspace.project.model !== undefined || workspace.history.length > 0;

export async function openWork({ files: [file] }: Picked): Promise<void> {
  if (file) await workspace.open(await readWork(file));
}

/** `name`, or else `name (2)` and so on. */
function freeName(name: string, taken: File[]): string {
  const [stem, ending] = [nameFor(name), name.slice(nameFor(name).length)];
  let free = name;
  for (let copy = 2; taken.some((file) => file.name === free); copy++) free = `${stem} (${String(copy)})${ending}`;
  return free;
}

/** The labelled files that stay beside some new ones, or nothing if the user cancels. */
async function keptBeside({ files, folder }: Picked): Promise<File[] | undefined> {
  const { data } = workspace.project;
  if (data.files.length > 0 && (folder ?? data.folder) !== undefined) {
    const old = data.folder === undefined ? plural(data.files.length, "file") : `the folder “${data.folder}”`;
    const text = `A folder cannot be read together with anything else, so this would replace ${old}.`;
    return (await ask({ title: "Replace the labelled data?", text, answers: ["Replace"] })) === 0 ? [] : undefined;
  }
  const namesakes = data.files.filter((old) => files.some(({ name }) => name === old.name));
  if (namesakes.length === 0) return data.files;
  const text = `This work already has “${namesakes.map(({ name }) => name).join("”, “")}”.`;
  const answer = await ask({ title: "A file of the same name", text, answers: ["Keep both", "Replace"] });
  return [data.files, data.files.filter((old) => !namesakes.includes(old))][answer ?? -1];
}

/** Among several files, the one that is named like a taxonomy, or that lists the others' labels. */
async function taxonomyAmong({ files, folder }: Picked): Promise<File | undefined> {
  const { data } = workspace.project;
  if (folder !== undefined || data.folder !== undefined || data.taxonomyFile) return undefined;
  const named = files.length > 1 ? files.filter((file) => seemsTaxonomy(file)) : [];
  return named.length === 1 ? named[0] : findLabelList(files, data.files);
}

export async function addFiles(picked: Picked): Promise<void> {
  const { files, folder } = picked;
  if (files.length === 1 && files[0]?.name.endsWith(`.${WORK_ENDING}`)) return openWork(picked);
  await checkSize(files, COMMAND);
  const taxonomy = await taxonomyAmong(picked);
  const added = files.filter((file) => file !== taxonomy);
  const kept = await keptBeside({ files: added, folder });
  if (!kept) return;
  await checkSize([...kept, ...added], COMMAND);
  const all = [...kept];
  for (const file of added) all.push(await copyOf(file, folder === undefined ? freeName(file.name, all) : file.name));
  const { data } = workspace.project;
  // A file that replaces another takes its place, and so its menus.
  const placeOf = ({ name }: File) => [...data.files, { name }].findIndex((old) => old.name === name);
  if (folder === undefined) all.sort((a, b) => placeOf(a) - placeOf(b));
  const isFirst = data.files.length === 0 || (folder ?? data.folder) !== undefined;
  if (taxonomy) await setTaxonomy({ files: [taxonomy] });
  changeData({ files: all, folder, ...(isFirst && { reading: {}, ownReadings: undefined }) });
  // Whatever was said of the earlier files may not hold for these.
  workspace.update({ isPublic: false, ...(isFirst && !hasWork() && { name: nameFor(folder ?? all[0]?.name ?? "") }) });
}

/** Whoever removes all the data may mean to start on something else, which must not inherit this work's decisions. */
export async function mayEmpty(): Promise<boolean> {
  if (!hasWork()) return true;
  const { name, corrections } = workspace.project;
  const answer = await ask({
    title: "Starting on other data?",
    text: `New work leaves “${name}” saved as it is. If you stay in it, its ${plural(corrections.length, "correction")} will be trained into whatever data you add next.`,
    answers: ["Start new work", "Remove it and stay"],
  });
  if (answer === 0) await workspace.open();
  return answer === 1;
}

export async function setTaxonomy({ files: [file] }: Picked): Promise<void> {
  if (!file) return;
  await checkSize([file], "tagfall train FILE --taxonomy FILE -o model.tagfall");
  changeData({ taxonomyFile: await copyOf(file, file.name), taxonomyReading: {} });
  workspace.update({ name: workspace.project.name || nameFor(file.name) });
}

/** The file to code from nothing is also the one to tag, unless another has been chosen since. */
export function setUncoded(uncoded: Uncoded): void {
  const { data, records, name } = workspace.project;
  const isFollowing = !data.uncoded || !records || keyOf(records.file) === keyOf(data.uncoded.file);
  workspace.update({
    data: { ...data, uncoded },
    name: hasWork() || data.files.length > 0 ? name : nameFor(uncoded.file.name),
    isPublic: false,
    ...(isFollowing && { records: uncoded }),
  });
}

export async function addUncoded(picked: Picked): Promise<void> {
  const [file] = picked.files;
  if (!file) return;
  if (file.name.endsWith(`.${WORK_ENDING}`)) return openWork(picked);
  await checkSize([file], "tagfall select FILE -o picked.csv");
  setUncoded({ file: await copyOf(file, file.name), reading: {} });
}

export const nameFor = (fileName: string) => fileName.replace(/(\.gz)?$/, "").replace(/\.\w{1,6}$/, "");

async function fetchFile(url: string): Promise<File> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The sample did not load: the server answered ${response.status}.`);
  return copyOf(await response.blob(), url.replace(/.*\//, "").replace(/\.gzip$/, ".gz"));
}

/** A sample's training split and taxonomy, with its test split as the file to be tagged. */
export async function useSample({ name, urls }: Sample): Promise<void> {
  const [train, taxonomyFile, file] = await Promise.all([
    fetchFile(urls.train),
    fetchFile(urls.taxonomy),
    fetchFile(urls.test),
  ]);
  const data = { files: [train], reading: {}, taxonomyFile, taxonomyReading: {} };
  if (hasWork() && !(await workspace.open())) return;
  workspace.update({ name, data, records: { file, reading: {} } });
}
