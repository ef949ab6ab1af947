<script lang="ts">
  import Slider from "../../controls/Slider.svelte";
  import { twoDecimals } from "../../frame/format";
  import { RANGES, type Settings } from "./state.svelte";

  const { settings }: { settings: Settings } = $props();

  // A preset's number of labels belongs to its own tree.
  function reshape(side: "b" | "h", value: number) {
    settings[side] = value;
    settings.labels = 0;
  }
</script>

<Slider label="Branching b" {...RANGES.b} bind:value={() => settings.b, reshape.bind(null, "b")} />
<Slider label="Depth h" {...RANGES.h} bind:value={() => settings.h, reshape.bind(null, "h")} />
<Slider label="Skew β" {...RANGES.beta} format={twoDecimals} bind:value={settings.beta} />
<Slider label="Exponent c" {...RANGES.c} format={twoDecimals} bind:value={settings.c} />
