<script lang="ts">
  import { VERDICTS } from '../../core/evaluation/verdicts.ts';
  import type { Query } from '../../worker/open-corpus.ts';
  import { getApp } from '../app-state.svelte.ts';
  import { answerTo } from '../shared/answer.svelte.ts';
  import Bengali from '../shared/Bengali.svelte';
  import Lines from '../shared/Lines.svelte';
  import { VERDICT_GUIDE } from '../shared/verdict-guide.ts';
  import type { Judging } from './judging.svelte.ts';

  const EXAMPLE_COUNT = 5;

  let { query, judging }: { query: Query; judging: Judging } = $props();
  const app = getApp();
  const examples = answerTo(async () => {
    const expression = judging.current;
    return { expression, lines: expression ? await app.study.examples(query, expression, EXAMPLE_COUNT) : [] };
  });
  const last = $derived(judging.history.at(-1));

  // Keys go by position, so they work under a Bengali layout too.
  function onkeydown(event: KeyboardEvent) {
    const shortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (event.repeat || event.target instanceof HTMLSelectElement || (shortcut && event.code !== 'KeyZ')) return;
    const digit = /^(?:Digit|Numpad)([1-5])$/.exec(event.code);
    if (digit) judging.give(VERDICTS[Number(digit[1]) - 1]);
    else if (['KeyU', 'KeyZ', 'Backspace'].includes(event.code)) judging.undo();
    else if (event.code === 'KeyS') judging.skip();
    else return;
    event.preventDefault();
  }
</script>

<svelte:window {onkeydown} />

{#if judging.current}
  <h2 aria-live="polite"><Bengali text={judging.current} /></h2>
  <div class="verdicts" role="group" aria-label="Your verdict">
    {#each VERDICTS as verdict, index (verdict)}
      <button aria-keyshortcuts={String(index + 1)} onclick={() => judging.give(verdict)}>
        <strong><kbd>{index + 1}</kbd> {verdict}</strong>
        <small class="muted">
          {VERDICT_GUIDE[verdict].test}: <span lang="bn">{VERDICT_GUIDE[verdict].example}</span>
        </small>
      </button>
    {/each}
  </div>
{:else}
  <p class="empty">You have judged them all. To judge more, raise “Top k” on the Compare screen.</p>
{/if}

<div class="row">
  <button disabled={!last} onclick={() => judging.undo()}><kbd>U</kbd> Undo</button>
  <button disabled={judging.remaining < 2} onclick={() => judging.skip()}><kbd>S</kbd> Skip</button>
  <span class="muted" role="status">
    {#if last}Saved <Bengali text={last.expression} /> as {last.verdict}.{/if}
  </span>
</div>

{#if app.corpus?.isCounts}
  <p class="muted">This corpus has counts only, so it has no example sentences.</p>
{:else if examples.value && examples.value.expression === judging.current}
  <Lines label="Examples" lines={examples.value.lines} />
{/if}

<style>
  h2 {
    margin: 1.5rem 0;
    font-size: clamp(2rem, 6vw, 2.8rem);
    text-align: center;
  }
  .verdicts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr));
    gap: 0.5rem;
  }
  .verdicts button {
    display: grid;
    gap: 0.25rem;
    align-content: start;
    padding: 0.6rem 0.7rem;
    text-align: left;
  }
  .row {
    align-items: center;
    margin: 0.75rem 0 1.5rem;
    font-size: 0.9rem;
  }
</style>
