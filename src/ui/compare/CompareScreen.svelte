<script lang="ts">
  import type { Query } from '../../worker/open-corpus.ts';
  import { getApp } from '../app-state.svelte.ts';
  import { addressOf } from '../address.ts';
  import { answerTo } from '../shared/answer.svelte.ts';
  import { formatCount } from '../shared/format.ts';
  import NoCandidates from '../shared/NoCandidates.svelte';
  import Plot from '../shared/Plot.svelte';
  import CompareSettings from './CompareSettings.svelte';
  import ResultTables from './ResultTables.svelte';

  const loadChart = () => import('./precision-chart.ts');

  let { query }: { query: Query } = $props();
  const app = getApp();
  const comparison = answerTo(() => {
    void app.revision;
    return app.study.comparison(query);
  });
  let bands = $state(true);
</script>

<div class="page">
  <div class="results">
    <h1>Precision at top-k</h1>
    {#if comparison.value?.coverage.pool === 0}
      <NoCandidates />
    {:else if comparison.value}
      {const { results, coverage } = $derived(comparison.value)}
      {const { pool, byUser, byModel } = $derived(coverage)}
      {const unjudged = $derived(pool - byUser - byModel)}
      <p class="muted" role="status">
        The share of each measure’s top k that is a real expression. Candidates involved: {formatCount(pool)}. Judged by
        you: {formatCount(byUser)}. Model-labelled: {formatCount(byModel)}. Unjudged: {formatCount(unjudged)}.
        {#if unjudged > 0}A curve is dashed where it rests on only part of its top k.{/if}
        {#if byUser < pool}<a href={addressOf('judge')}>Give your own verdicts</a>{/if}
      </p>
      <Plot
        label="Precision at top-k for each measure"
        load={loadChart}
        draw={(library: Awaited<ReturnType<typeof loadChart>>, canvas: HTMLCanvasElement) =>
          library.drawPrecisionChart(canvas, results, bands)}
      />
      <ResultTables {results} />
    {:else}
      <p class="empty">Counting…</p>
    {/if}
  </div>
  <CompareSettings bind:bands />
</div>

<style>
  .page {
    display: grid;
    gap: 2.5rem;
  }
  .results {
    min-width: 0;
  }
  [role='status'] {
    margin-top: 0;
    font-size: 0.9rem;
  }
  @media (width >= 56rem) {
    .page {
      grid-template-columns: 1fr 13rem;
    }
  }
</style>
