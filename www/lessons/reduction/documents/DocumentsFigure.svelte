<script lang="ts">
  import Slider from "../../../controls/Slider.svelte";
  import type { DataSetChoice } from "../../../data/choice.svelte";
  import DataSetPicker from "../../../data/DataSetPicker.svelte";
  import Figure from "../../../frame/Figure.svelte";
  import { percent, shorten } from "../../../frame/format";
  import Player from "../../../frame/Player.svelte";
  import type { LiveTask } from "../../../task/live.svelte";
  import TaskStatus from "../../../task/TaskStatus.svelte";
  import type { Documents } from "../jobs";
  import MethodChoice from "../MethodChoice.svelte";
  import { LAST_STEP, type Settings } from "../state.svelte";
  import DocumentMap from "./DocumentMap.svelte";
  import Funnel from "./Funnel.svelte";
  import { firstToRead, labelColour, labelShape } from "./picture";
  import Reader from "./Reader.svelte";
  import { rowsOf } from "./rows";
  import { tellStep } from "./wording";

  interface Props {
    task: LiveTask<Documents>;
    settings: Settings;
    data: DataSetChoice;
  }

  const { task, settings, data }: Props = $props();
  const SIDEBAR = 290;
  let legendHeight = $state(0);

  const documents = $derived(task.result);
  const caption = $derived(documents ? tellStep(documents, settings.step) : "");
  const chosen = $derived(
    !documents || settings.document in documents.texts ? settings.document : firstToRead(documents.trace),
  );
  const onchoose = (document: number) => (settings.document = document);

  const rows = () => (documents ? rowsOf(documents, chosen) : []);
</script>

<Figure title="Seven steps on a 2-D projection of {data.current.noun}" {caption} {rows}>
  {#snippet controls()}
    <div class="picker"><DataSetPicker choice={data} /></div>
    <MethodChoice bind:value={settings.method} />
    <Slider label="Share to keep" min={0.2} max={0.95} step={0.05} format={percent} bind:value={settings.keep} />
    <Slider label="Words to select" min={20} max={600} step={20} bind:value={settings.features} />
  {/snippet}
  {#snippet children(width, height)}
    {#if documents}
      {const isWide = $derived(width >= 2.3 * SIDEBAR)}
      {const mapWidth = $derived(isWide ? width - Math.max(SIDEBAR, 0.33 * width) : width)}
      <div class={["parts", { isWide }]}>
        <div style:width="{mapWidth}px">
          <DocumentMap
            {documents}
            step={settings.step}
            width={mapWidth}
            height={Math.round(isWide ? height - legendHeight : mapWidth)}
            {chosen}
            {onchoose}
          />
          <ul aria-label="Legend" bind:offsetHeight={legendHeight}>
            {#each documents.names as name, label (label)}
              <li>
                <svg width="14" height="14" aria-hidden="true">
                  <path d={labelShape(label, 56)} fill={labelColour(label)} transform="translate(7 7)" />
                </svg>
                {shorten(name, 44)}
              </li>
            {/each}
          </ul>
        </div>
        <div class="sidebar">
          <Funnel funnel={documents.trace.reduction.funnel} step={settings.step} />
          <Reader {documents} step={settings.step} {chosen} {onchoose} />
        </div>
      </div>
    {/if}
    <div class={{ floating: documents }}><TaskStatus {task} label="Reducing" /></div>
  {/snippet}
  {#snippet footer()}<Player bind:step={settings.step} last={LAST_STEP} stepMs={3000} />{/snippet}
</Figure>

<style>
  .parts,
  .sidebar {
    display: grid;
    align-content: start;
    gap: 0.6rem 1.1rem;
  }

  .isWide {
    grid-template-columns: auto minmax(0, 1fr);
  }

  .picker {
    flex: none;
    max-width: 100%;
  }

  .floating {
    position: absolute;
    top: 0;
    left: 0.4rem;
    width: min(22rem, 100% - 0.8rem);
  }

  ul,
  li {
    display: flex;
    align-items: center;
    gap: 0.3rem;
  }

  ul {
    flex-wrap: wrap;
    gap: 0 0.9rem;
    margin: 0;
    padding: 0.3rem 0 0;
    color: var(--muted);
    font-size: 0.8125rem;
  }
</style>
