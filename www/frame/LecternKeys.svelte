<!-- @component The keys that step a figure. While presenting, they are a clicker's too, and go on to the next figure. -->
<script lang="ts">
  import { route } from "../shell/route.svelte";
  import { liveTasks } from "../task/live.svelte";
  import { getLectern } from "./lectern.svelte";

  const { onturn }: { onturn: (by: 1 | -1) => void } = $props();
  const lectern = getLectern();

  const ARROWS: Record<string, 1 | -1> = { ArrowLeft: -1, ArrowRight: 1 };
  const PAGES: Record<string, 1 | -1> = { PageUp: -1, PageDown: 1 };
  const CLICKER: Record<string, 1 | -1> = { ...ARROWS, ...PAGES, ArrowUp: -1, ArrowDown: 1 };
  const TYPED_IN = "textarea, input:not([type=range], [type=radio], [type=checkbox])";

  /** A control that was clicked keeps the focus, but has no claim to the keys, as one has that was tabbed to. */
  let wasClicked = false;

  function isTakenBy(target: Element, key: string): boolean {
    if (key in PAGES) return false;
    if (target.closest(TYPED_IN)) return true;
    const controls = "input, select, [role=region], [role=slider]";
    return (
      !wasClicked && Boolean(target.closest(key === " " ? `${controls}, button, summary, [role=button]` : controls))
    );
  }

  function step(by: 1 | -1) {
    const { player } = lectern;
    // Its steps are not known yet, and it must not be skipped for that.
    if (player?.last === 0 && liveTasks.areAwaited) return;
    const target = (player?.step ?? 0) + by;
    if (route.presenting && (target < 0 || target > (player?.last ?? 0))) onturn(by);
    else player?.goTo(target);
  }

  function onkeydown(event: KeyboardEvent) {
    const { key } = event;
    const target = event.target as HTMLElement;
    if (key === "Tab") wasClicked = false;
    if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (target.closest("dialog") || isTakenBy(target, key)) return;

    const by = route.presenting ? CLICKER[key] : lectern.player && ARROWS[key];
    if (by) step(by);
    else if (key === " " && lectern.player) {
      // Or some browsers would press the button once the key is let go.
      if (target.matches("button, input")) target.blur();
      lectern.player.toggle();
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }
</script>

<svelte:window onkeydowncapture={onkeydown} onpointerdowncapture={() => (wasClicked = true)} />
