import "tagfall/element";
import { showResults } from "./show-results.js";

showResults();
