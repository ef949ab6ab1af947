<script setup lang="ts">
import type { Tagger } from "tagfall";
import "tagfall/element/vue";
import type { TagfallSuggest } from "tagfall/element/vue";
import { ref, shallowRef } from "vue";

const code = ref("");
const others = ref(["2231", "2232"]);
const tagger = shallowRef<Tagger>();
const isLocked = ref(false);
</script>

<template>
  <form id="vacancy">
    <input id="title" aria-label="Job title" />
    <tagfall-suggest
      id="code"
      v-model="code"
      model="jobs.tagfall"
      for="title"
      name="code"
      :top="3"
      required
      :disabled="isLocked"
      @load="tagger = ($event.target as TagfallSuggest).tagger"
    />
    <tagfall-suggest id="fixed" :tagger name="fixed" value="5434" text-legend="Former job" />
    <button type="reset">Clear</button>
  </form>
  <tagfall-suggest
    id="others"
    form="vacancy"
    for="title"
    name="others"
    :values="others"
    multiple
    :tagger
    @change="others = $event.target.values"
  />
  <button @click="code = '2211'">Make it a doctor</button>
  <button @click="isLocked = !isLocked">Lock</button>
  <p id="state">{{ code }} and {{ others.join() }}</p>
</template>
