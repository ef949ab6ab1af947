// Finds an encoder's files: in a folder, among dropped files, in a cache, or on the Hugging Face Hub.

import { TagfallError } from "../error.js";
import { nodeModule } from "../node.js";
import { bytesOf } from "../source.js";

/**
 * A sentence encoder: its name on the Hugging Face Hub, such as `Xenova/all-MiniLM-L6-v2`; the address of its folder,
 * such as `./minilm` (in Node, also its path); or the files of that folder.
 */
export type EncoderSource = string | URL | readonly File[];

export const ENCODER_FILES = ["config.json", "tokenizer.json", "onnx/model_quantized.onnx"];
const HUB_NAME = /^[a-z\d][\w.-]*\/[a-z\d][\w.-]*$/i;

const lastPart = (path: string) => path.split(/[/\\]/).findLast(Boolean) ?? "";
const each = (read: (file: string) => Promise<Uint8Array>) => Promise.all(ENCODER_FILES.map(read));

function among(files: readonly File[], wanted: string): File {
  const found = files.find(({ name }) => lastPart(name) === lastPart(wanted));
  if (found) return found;
  throw new TagfallError("BAD_ENCODER", `the encoder's ${wanted} is not among these files; give its whole folder`);
}

const addressOnHub = (name: string, file: string, hub = "https://huggingface.co") =>
  `${hub}/${name}/resolve/main/${file}`;

/** The Hub's own cache is read, which the command line fills. What is downloaded here is kept beside it. */
async function fromHubInNode(name: string, file: string, signal?: AbortSignal): Promise<Uint8Array | undefined> {
  const [fs, os] = [nodeModule("node:fs/promises"), nodeModule("node:os")];
  if (!fs || !os) return undefined;
  const home = process.env.HF_HOME ?? `${os.homedir()}/.cache/huggingface`;
  const [shared, own] = [`${home}/hub/models--${name.replace("/", "--")}`, `${home}/tagfall/${name}`];
  const path = `${own}/${lastPart(file)}`;
  const cached = await fs
    .readFile(`${shared}/refs/main`, "utf8")
    .then((commit) => fs.readFile(`${shared}/snapshots/${commit}/${file}`))
    .catch(() => fs.readFile(path))
    .catch(() => undefined);
  if (cached) return cached;
  const bytes = await bytesOf(addressOnHub(name, file, process.env.HF_ENDPOINT), signal);
  const draft = `${path}.${crypto.randomUUID()}`;
  // A cache that cannot be written only costs another download.
  await fs
    .mkdir(own, { recursive: true })
    .then(() => fs.writeFile(draft, bytes))
    .then(() => fs.rename(draft, path))
    .catch(() => {});
  return bytes;
}

async function fromHubInBrowser(name: string, file: string, signal?: AbortSignal): Promise<Uint8Array> {
  const address = addressOnHub(name, file);
  const cache = await globalThis.caches?.open("tagfall-encoders").catch(() => undefined);
  const cached = await cache?.match(address);
  const bytes = await bytesOf(cached ?? address, signal);
  if (!cached) await cache?.put(address, new Response(bytes as BufferSource)).catch(() => {});
  return bytes;
}

/** What an encoder is called, and the contents of its files. */
export async function encoderFiles(source: EncoderSource, signal?: AbortSignal) {
  if (Array.isArray(source)) {
    return { name: "encoder", files: await each(async (file) => bytesOf(among(source, file), signal)) };
  }
  if (typeof source !== "string" && !(source instanceof URL)) {
    throw new TagfallError("BAD_ARGUMENT", "an encoder must be a name on the Hub, a folder's address, or its files");
  }
  const name = String(source);
  const found = await nodeModule("node:fs/promises")
    ?.stat(name)
    .catch(() => undefined);
  if (found || !HUB_NAME.test(name)) {
    const folder = name.replace(/\/$/, "");
    return { name: lastPart(folder), files: await each((file) => bytesOf(`${folder}/${file}`, signal)) };
  }
  const fromHub = async (file: string) =>
    (await fromHubInNode(name, file, signal)) ?? fromHubInBrowser(name, file, signal);
  return { name, files: await each(fromHub) };
}
