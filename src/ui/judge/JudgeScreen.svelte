<script lang="ts">
  import { kindOf } from '../../core/candidates/kinds.ts';
  import type { Query } from '../../worker/open-corpus.ts';
  import { getApp } from '../app-state.svelte.ts';
  import { addressOf } from '../address.ts';
  import { answerTo } from '../shared/answer.svelte.ts';
  import { formatCount } from '../shared/format.ts';
  import NoCandidates from '../shared/NoCandidates.svelte';
  import JudgeCard from './JudgeCard.svelte';
  import { Judging } from './judging.svelte.ts';

  let { query }: { query: Query } = $props();
  const app = getApp();
  const answer = answerTo(async () => {
    const { queue, coverage } = await app.study.judgingQueue(query);
    return { pool: coverage.pool, judging: new Judging(app, queue) };
  });
</script>

<div class="page">
  <h1 class="visually-hidden">Judge</h1>
  {#if answer.value?.pool === 0}
    <NoCandidates />
  {:else if answer.value}
    {const { pool, judging } = $derived(answer.value)}
    <p class="muted">
      You have judged {formatCount(pool - judging.remaining)} of {formatCount(pool)}: the top
      {formatCount(query.settings.top)} of each measure for “{kindOf(query.settings).label}”, shuffled, with scores
      hidden.
      <a href={addressOf('compare')}>See the chart</a>
    </p>
    <progress aria-label="Judged" value={1 - judging.remaining / pool}></progress>
    <JudgeCard {query} {judging} />
  {:else}
    <p class="empty">Counting…</p>
  {/if}
</div>

<style>
  .page {
    max-width: 56rem;
  }
  p {
    margin: 0;
    font-size: 0.9rem;
  }
  progress {
    width: 100%;
    height: 0.6rem;
  }
</style>
