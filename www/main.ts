import { mount } from "svelte";
import App from "./shell/App.svelte";
import { route } from "./shell/route.svelte";
import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/chart.css";

const start = () => mount(App, { target: document.body });

// If the work cannot be had, the page says that a sample stands in.
if (route.get("data") === "own")
  void import("./train/offer").then(({ offerOpenWork }) => offerOpenWork()).then(start, start);
else start();
