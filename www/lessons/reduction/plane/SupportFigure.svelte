<script lang="ts">
  import Choice from "../../../controls/Choice.svelte";
  import Slider from "../../../controls/Slider.svelte";
  import Figure from "../../../frame/Figure.svelte";
  import { plural, twoDecimals } from "../../../frame/format";
  import Player from "../../../frame/Player.svelte";
  import type { LiveTask } from "../../../task/live.svelte";
  import TaskStatus from "../../../task/TaskStatus.svelte";
  import type { Plane } from "../jobs";
  import MethodChoice from "../MethodChoice.svelte";
  import { LAST_STAGE, type Settings } from "../state.svelte";
  import Board from "./Board.svelte";
  import Boundary from "./Boundary.svelte";
  import Dot from "./Dot.svelte";
  import type { PointEditor } from "./editor.svelte";
  import Panels from "./Panels.svelte";
  import { supportRows } from "./rows";
  import Selection from "./Selection.svelte";
  import { tellStage } from "./stages";
  import Tools from "./Tools.svelte";

  interface Props {
    task: LiveTask<Plane>;
    settings: Settings;
    editor: PointEditor;
  }

  const { task, settings, editor }: Props = $props();
  const BOUNDARIES = [
    { value: "straight", label: "Straight" },
    { value: "curved", label: "Curved" },
  ] as const;

  const points = $derived(task.result?.points ?? []);
  const reduced = $derived(task.result?.[settings.method]);
  const caption = $derived.by(() => {
    if (!reduced) return "";
    const isOneSided = new Set(points.map(({ positive }) => positive)).size < 2;
    return isOneSided
      ? "There is no boundary until both classes have a point. Click to add some."
      : tellStage(reduced, settings.stage)[2];
  });

  const rows = () => (reduced ? supportRows(points, reduced) : []);
</script>

<Figure
  title="The groups that hold up the boundary"
  {caption}
  description={reduced ? tellStage(reduced, settings.stage).join(". ") : ""}
  {rows}
>
  {#snippet controls()}
    <MethodChoice bind:value={settings.method} />
    <Slider label="Threshold" min={0.2} max={3} step={0.05} format={twoDecimals} bind:value={settings.distance} />
    <Slider label="Cut on multipliers" min={0} max={0.95} step={0.05} format={twoDecimals} bind:value={settings.cut} />
    <Choice label="Boundary" options={BOUNDARIES} bind:value={settings.boundary} />
    <Tools {settings} {editor} />
  {/snippet}
  {#snippet children(width, height)}
    {#if reduced}
      <Panels {width} {height}>
        {#snippet first(size)}<Selection {points} {reduced} stage={settings.stage} {size} {editor} />{/snippet}
        {#snippet second(size)}
          <h3>
            The original
            <span class="note">{plural(points.length, "point")}, {reduced.original.right} right</span>
          </h3>
          <Board {size} {editor} name="The whole set">
            {#snippet children(toPixels)}
              <Boundary surface={reduced.original} {size} />
              {#each points as { at, positive }, index (index)}<Dot at={toPixels(at)} {positive} />{/each}
            {/snippet}
          </Board>
        {/snippet}
      </Panels>
    {:else}
      <TaskStatus {task} label="Starting the engine" />
    {/if}
  {/snippet}
  {#snippet footer()}
    <Player bind:step={settings.stage} last={LAST_STAGE} stepMs={2200} />
  {/snippet}
</Figure>
