<script lang="ts">
  import Legend from "../../../chart/Legend.svelte";
  import Slider from "../../../controls/Slider.svelte";
  import Figure from "../../../frame/Figure.svelte";
  import { counted, twoDecimals } from "../../../frame/format";
  import Player from "../../../frame/Player.svelte";
  import type { LiveTask } from "../../../task/live.svelte";
  import TaskStatus from "../../../task/TaskStatus.svelte";
  import type { Plane } from "../jobs";
  import type { Settings } from "../state.svelte";
  import { classColour, groupsAt, spell, tellArrival } from "./arrivals";
  import Arrivals from "./Arrivals.svelte";
  import type { PointEditor } from "./editor.svelte";
  import Panels from "./Panels.svelte";
  import { arrivalRows } from "./rows";
  import Tools from "./Tools.svelte";

  interface Props {
    task: LiveTask<Plane>;
    settings: Settings;
    editor: PointEditor;
  }

  const { task, settings, editor }: Props = $props();
  const plane = $derived(task.result);
  const count = $derived(Math.min(settings.arrival, plane?.points.length ?? 0));

  const caption = $derived.by(() => {
    if (!plane) return "";
    const [mean, lvq] = [tellArrival(plane, "mean", count), tellArrival(plane, "lvq", count)];
    return mean === lvq ? mean : `Mean: ${mean} LVQ: ${lvq}`;
  });
  const description = $derived.by(() => {
    if (!plane) return "";
    const [mean, lvq] = [groupsAt(plane, "mean", count).length, groupsAt(plane, "lvq", count).length];
    const next = plane.points[count] ? ` The next point is at ${spell(plane.points[count].at)}.` : "";
    return counted`After ${count} point[|s] the mean has ${mean} group[|s], and LVQ ${lvq}. ${caption}${next}`;
  });

  const rows = () => (plane ? arrivalRows(plane, count) : []);
</script>

<Figure title="Grouping in one pass" {caption} {description} {rows}>
  {#snippet controls()}
    <Slider
      label="Threshold"
      inline
      min={0.2}
      max={3}
      step={0.05}
      format={twoDecimals}
      bind:value={settings.distance}
    />
    <Slider label="LVQ's rate" inline min={0} max={1} step={0.05} format={twoDecimals} bind:value={settings.rate} />
    <Legend
      items={[
        { label: "Blue class", colour: classColour(true) },
        { label: "Orange class", colour: classColour(false), mark: "square" },
        { label: "Representative", colour: "var(--ink)", mark: "hollow-diamond" },
      ]}
    />
    <Tools {settings} {editor} />
  {/snippet}
  {#snippet children(width, height)}
    {#if plane}
      <Panels {width} {height}>
        {#snippet first(size)}<Arrivals {plane} method="mean" {count} {size} {editor} />{/snippet}
        {#snippet second(size)}<Arrivals {plane} method="lvq" {count} {size} {editor} />{/snippet}
      </Panels>
    {:else}
      <TaskStatus {task} label="Starting the engine" />
    {/if}
  {/snippet}
  {#snippet footer()}
    <Player bind:step={settings.arrival} last={editor.points.length} stepMs={700} />
  {/snippet}
</Figure>
