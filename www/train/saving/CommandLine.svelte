<!-- @component A command, with a button for each download that it needs. -->
<script lang="ts">
  import Icon from "../../controls/Icon.svelte";
  import { download } from "../../frame/download";
  import type { Command } from "./commands";

  const { name, command }: { name: string; command: Command } = $props();
</script>

<pre data-command={name}><code
    >{#each command.words as word, index (index)}<span>{`${word} `}</span>{/each}</code
  ></pre>
{#if command.needs.length > 0}
  <div class="row" role="group" aria-label="What the {name} command needs">
    <span class="note">It needs</span>
    {#each command.needs as { title, extension, name, content } (name)}
      <button class="chip" onclick={() => download(title, extension, content())}><Icon name="save" /> {name}</button>
    {/each}
  </div>
{/if}

<style>
  /* An option must not break at its hyphens. */
  pre span {
    display: inline-block;
  }

  span,
  button {
    overflow-wrap: anywhere;
  }
</style>
