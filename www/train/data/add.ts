import type { Sample } from "../../data/dataSet";
import { changeData } from "../state/actions.svelte";
import { checkSize, copyOf, type Picked } from "../state/files";
import { workspace } from "../state/workspace.svelte";

const TAXONOMY_NAME = /taxonomy|mtrees|\.(ttl|rdf)(\.gz)?$/i;
const COMMAND = "tagfall train FILE -o model.tagfall";

/** Whether a file that was given as labelled records is more likely a taxonomy. */
export const seemsTaxonomy = (file: File, columns: string[] = []) =>
  TAXONOMY_NAME.test(file.name) || columns.some((column) => /^(parent|broader)/i.test(column));

/** Adds labelled files. Among several, one that is named like a taxonomy is taken as that. */
export async function addFiles({ files, folder }: Picked): Promise<void> {
  const { data } = workspace.project;
  const taxonomies = folder === undefined && files.length > 1 ? files.filter((file) => seemsTaxonomy(file)) : [];
  const taxonomy = taxonomies.length === 1 ? taxonomies[0] : undefined;
  const added = files.filter((file) => file !== taxonomy);
  // A folder stands alone, and a file of the same name replaces its earlier version.
  const isKept = (old: File) => (folder ?? data.folder) === undefined && added.every(({ name }) => name !== old.name);
  const kept = data.files.filter(isKept);
  await checkSize([...kept, ...added], COMMAND);
  if (taxonomy) await setTaxonomy({ files: [taxonomy] });
  const copies = await Promise.all(added.map((file) => copyOf(file, file.name)));
  changeData({ files: [...kept, ...copies], folder, reading: kept.length > 0 ? data.reading : {} });
  // Whatever was said of the earlier files may not hold for these.
  workspace.update({ isPublic: false, ...(kept.length === 0 && { name: nameFor(folder ?? copies[0]?.name ?? "") }) });
}

export async function setTaxonomy({ files: [file] }: Picked): Promise<void> {
  if (!file) return;
  await checkSize([file], "tagfall train FILE --taxonomy FILE -o model.tagfall");
  changeData({ taxonomyFile: await copyOf(file, file.name), taxonomyReading: {} });
  workspace.update({ name: workspace.project.name || nameFor(file.name) });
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
  workspace.update({ name, data, records: { file, reading: {} } });
}
