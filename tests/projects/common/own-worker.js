import { exercise } from "./exercise.js";

onmessage = async ({ data }) => postMessage(await exercise(data).catch(String));
