<!-- @component A group's representative: a diamond that grows with the group, tied to its members. -->
<script lang="ts">
  import { Tween, prefersReducedMotion } from "svelte/motion";
  import type { Place } from "tagfall/train";

  interface Props {
    at: Place;
    members: Place[];
    fill?: string;
    stroke?: string;
    tied?: boolean;
    opacity?: number;
  }

  const { at, members, fill = "none", stroke = "var(--ink)", tied = true, opacity = 1 }: Props = $props();
  const place = Tween.of(() => at, { duration: () => (prefersReducedMotion.current ? 0 : 260) });
  const reach = $derived(6 + 1.6 * Math.sqrt(members.length));
  const ties = $derived(members.map((member) => `M${place.current.join(" ")}L${member.join(" ")}`).join(""));
</script>

<g style:opacity>
  <path d={ties} stroke="var(--edge)" style:opacity={tied ? 0.8 : 0} />
  <path
    data-representative={members.length}
    d="M{place.current.join(' ')}m0 {-reach}l{reach} {reach}l{-reach} {reach}l{-reach} {-reach}z"
    {fill}
    {stroke}
    stroke-width="1.4"
    stroke-linejoin="round"
  />
</g>

<style>
  g,
  path {
    transition:
      opacity 0.45s,
      fill 0.45s;
  }
</style>
