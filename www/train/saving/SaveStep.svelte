<script lang="ts">
  import { untrack } from "svelte";
  import type { Session } from "tagfall/train";
  import Icon from "../../controls/Icon.svelte";
  import Switch from "../../controls/Switch.svelte";
  import { download, fileName } from "../../frame/download";
  import { fileSize, percent } from "../../frame/format";
  import Stat from "../../frame/Stat.svelte";
  import { Task } from "../../task/task.svelte";
  import TaskStatus from "../../task/TaskStatus.svelte";
  import SavedWork from "../data/SavedWork.svelte";
  import { jobs } from "../jobs/data";
  import Panel from "../parts/Panel.svelte";
  import Panels from "../parts/Panels.svelte";
  import { whenChanged } from "../state/actions.svelte";
  import { isCurrent, recipeOf, type TrainedModel } from "../state/project";
  import { workspace } from "../state/workspace.svelte";
  import CommandLine from "./CommandLine.svelte";
  import { tagCommand, trainCommand } from "./commands";
  import Corrections from "./Corrections.svelte";
  import Unfollowed from "./Unfollowed.svelte";

  const { session, model }: { session: Session; model: TrainedModel } = $props();

  // svelte-ignore state_referenced_locally (the steps have one session for life)
  const training = new Task(jobs.train, session);
  const { project } = $derived(workspace);
  const shared = $derived(isCurrent(project.sharedModel, project) ? project.sharedModel : undefined);
  const offered = $derived(project.isPublic ? model : shared);
  const name = $derived(fileName(project.name, "tagfall"));
  const accuracyOf = ({ report }: TrainedModel) => report.estimate?.evaluation.accuracy;

  const { encoder } = $derived(model.report.model);
  const snippet = $derived(`import { loadTagger } from "tagfall";

const tagger = await loadTagger("${name}"${encoder ? `, { encoder: "${encoder}" }` : ""});
const tags = tagger.tag("your text", { top: 3 });
// [{ id, name, score, path }, …]`);
  // The element loads no encoder of its own.
  const element = $derived(
    `<tagfall-suggest ${encoder ? "" : `model="${name}" `}for="field-id" name="tag"></tagfall-suggest>`,
  );

  whenChanged(
    () => (offered ? null : recipeOf(project)),
    (recipe) => {
      if (recipe) training.restart({ ...recipe, keepRareWords: false });
    },
  );

  $effect(() => {
    const sharedModel = training.result;
    if (sharedModel) untrack(() => workspace.update({ sharedModel }));
  });
</script>

<Panels>
  <Panel title="The model">
    <p>
      Anyone who has a model can try words on it. A word from only one record, such as a person’s name, could give away
      that record’s label, so the download is trained again without such words. Its tags can therefore differ from this
      tab’s.
    </p>
    <Switch
      label="My data is public: keep every word"
      bind:checked={() => project.isPublic, (isPublic) => workspace.update({ isPublic })}
    />
    {#if offered}
      {const accuracy = $derived(accuracyOf(offered))}
      {const inTab = $derived(accuracyOf(model))}
      <div>
        <Stat value={fileSize(offered.report.bytes)} label="to download" />
        {#if accuracy}
          <Stat
            value={percent(accuracy.value, 1)}
            label="first choice right ({percent(accuracy.lower)} to {percent(accuracy.upper)})"
            colour="var(--accent)"
          />
        {/if}
        {#if inTab && offered !== model}<Stat
            value={percent(inTab.value, 1)}
            label="if every word is kept"
            colour="var(--muted)"
          />{/if}
      </div>
      {#if offered.report.model.holdsDocuments}
        <p class="problem">
          This kind of model holds a vector of each record. Share it only where you could share the records.
        </p>
      {/if}
      <div>
        <button class="primary" onclick={() => download(project.name, "tagfall", offered.file)}>
          <Icon name="save" /> Download the model
        </button>
      </div>
    {:else}
      <TaskStatus task={training} label="Training without rare words" />
    {/if}
  </Panel>
  <Panel title="Use it">
    <p class="note">In a web app or in Node, offline:</p>
    <pre><code>{snippet}</code></pre>
    <p class="note">Or as a control in a form, after <code>import "tagfall/element"</code>:</p>
    <pre><code>{element}</code></pre>
    {#if encoder}
      <p class="note">Give it the tagger from above:</p>
      <pre><code>document.querySelector("tagfall-suggest").tagger = tagger;</code></pre>
    {/if}
  </Panel>
  {#if offered}<Unfollowed report={offered.report} />{/if}
  <Panel title="On the command line" wide>
    <p class="note">
      In a folder with your files, this writes the file that the Tag step does.
      {#if !project.isPublic}Its model is this tab’s own, which keeps every word: do not publish it.{/if}
    </p>
    <CommandLine name="tag" command={tagCommand(project, model.file)} />
    <p class="note">This trains the model that is offered above:</p>
    <CommandLine name="train" command={trainCommand(project, offered?.sampled !== undefined)} />
  </Panel>
  <Corrections {model} />
  {#if !workspace.problem}<SavedWork />{/if}
</Panels>
