<script lang="ts" module>
  const PATHS = {
    play: "M7 4.5v15l12-7.5z",
    pause: "M8 5v14M16 5v14",
    back: "M18 6v12l-9-6zM6 6v12",
    forward: "M6 6v12l9-6zM18 6v12",
    reset: "M4 12a8 8 0 1 0 3-6.2L4 9M4 4v5h5",
    down: "m7 10 5 5 5-5",
    left: "M19 12H5m6-6-6 6 6 6",
    right: "M5 12h14m-6-6 6 6-6 6",
    save: "M12 4v11m-5-4 5 5 5-5M5 20h14",
    open: "M12 16V5m-5 4 5-5 5 5M5 20h14",
    link: "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1m2 4a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",
    table: "M4 5h16v14H4zM4 10h16M10 10v9",
    plus: "M12 5v14M5 12h14",
    minus: "M5 12h14",
    fit: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
    present: "M3 4h18M5 4v11h14V4M12 15v3m-4 3 4-3 4 3",
    code: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM20 14v2M14 20h2m3-1h1v1h-1z",
    check: "m5 13 4 4L19 7",
    cross: "M6 6l12 12M18 6 6 18",
    dark: "M20 14a8 8 0 1 1-10-10 7 7 0 0 0 10 10z",
    light: "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zm0-6v2m0 16v2M2 12h2m16 0h2M5 5l1 1m12 12 1 1M5 19l1-1M18 6l1-1",
  };
</script>

<script lang="ts">
  const { name }: { name: keyof typeof PATHS } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true"><path d={PATHS[name]} /></svg>

<style>
  svg {
    display: inline-block;
    flex: none;
    width: 1.125rem;
    height: 1.125rem;
    fill: none;
    stroke: currentcolor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
    vertical-align: -0.2em;
  }
</style>
