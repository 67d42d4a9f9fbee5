<script lang="ts">
  import { getApp } from './app-state.svelte.ts';
  import { counted } from './shared/format.ts';
  import SkippedFiles from './shared/SkippedFiles.svelte';

  const app = getApp();
</script>

{#if app.busy || app.progress}
  <div class="notice">
    <progress aria-label="Progress" value={app.progress?.share ?? 0}></progress>
    <span class="detail muted">{app.progress?.detail ?? 'Working'}</span>
    {#if app.busy && app.progress}<button onclick={() => app.study.cancel()}>Cancel</button>{/if}
  </div>
{/if}
{#if app.error}
  <div class="notice problem" role="alert">
    <div>{app.error}</div>
    <button onclick={() => (app.error = undefined)}>Dismiss</button>
  </div>
{/if}
{#if app.skipped.length > 0}
  <div class="notice problem" role="alert">
    <div>Skipped {counted(app.skipped.length, 'file')}:<SkippedFiles files={app.skipped} /></div>
    <button onclick={() => (app.skipped = [])}>Dismiss</button>
  </div>
{/if}
{#if app.update && !app.busy}
  <div class="notice" role="status">
    <div>A newer Juti is ready.</div>
    <button onclick={() => app.update?.()}>Reload</button>
  </div>
{/if}

<style>
  .notice {
    display: flex;
    gap: 1rem;
    align-items: center;
    padding: 0.6rem var(--margin);
    border-bottom: 1px solid var(--rule);
    background: var(--surface);
    font-size: 0.9rem;
  }
  .problem {
    background: var(--tint);
  }
  .notice > div,
  .detail {
    flex: 1;
    min-width: 0;
  }
  .detail {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  progress {
    width: min(22rem, 40%);
  }
</style>
