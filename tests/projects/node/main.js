import "tagfall/element";
import { exercise } from "./exercise.js";

console.log(await exercise("public/jobs.tagfall"));
