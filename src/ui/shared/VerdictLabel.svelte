<script lang="ts">
  import { isValid } from '../../core/evaluation/verdicts.ts';
  import type { Judgement } from '../../worker/judgements.ts';
  import { getApp } from '../app-state.svelte.ts';

  let { judgement }: { judgement?: Judgement } = $props();
  const app = getApp();
</script>

{#if judgement}
  {const valid = $derived(isValid(judgement.verdict, app.settings.validVerdicts))}
  <span class={['verdict', { valid }]}>
    <span role="img" aria-label={valid ? 'valid' : 'invalid'}>{valid ? '✓' : '✗'}</span>
    {judgement.verdict}
  </span>
  <small class="muted">{judgement.modelLabelled ? 'model-labelled' : 'yours'}</small>
{:else}
  <small class="muted">unjudged</small>
{/if}

<style>
  .verdict {
    color: var(--muted);
    font-size: 0.875rem;
    white-space: nowrap;
  }
  .valid {
    color: var(--good);
  }
  small {
    font-size: 0.72rem;
    white-space: nowrap;
  }
</style>
