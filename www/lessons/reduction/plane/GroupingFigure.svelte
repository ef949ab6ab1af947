<script lang="ts">
  import Legend from "../../../chart/Legend.svelte";
  import Slider from "../../../controls/Slider.svelte";
  import Figure from "../../../frame/Figure.svelte";
  import { twoDecimals } from "../../../frame/format";
  import Player from "../../../frame/Player.svelte";
  import type { LiveTask } from "../../../task/live.svelte";
  import TaskStatus from "../../../task/TaskStatus.svelte";
  import type { Plane } from "../jobs";
  import type { Settings } from "../state.svelte";
  import { classColour, groupsAt, tellArrival } from "./arrivals";
  import Arrivals from "./Arrivals.svelte";
  import type { PointEditor } from "./editor.svelte";
  import Panels from "./Panels.svelte";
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
    return `After ${String(count)} points the mean has ${String(mean)} groups, and LVQ ${String(lvq)}. ${caption}`;
  });

  const rows = () =>
    (["mean", "lvq"] as const).flatMap((method) =>
      (plane?.[method].moves ?? []).slice(0, count).map(({ group, opened, nearest, to }, index) => ({
        method,
        point: index + 1,
        x: plane?.points[index]?.at[0] ?? "",
        y: plane?.points[index]?.at[1] ?? "",
        distance: nearest?.distance ?? "",
        action: opened ? "opens" : "joins",
        group: group + 1,
        "representative x": to[0],
        "representative y": to[1],
      })),
    );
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
