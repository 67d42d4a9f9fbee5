<script lang="ts">
  import { getApp } from '../app-state.svelte.ts';

  const app = getApp();
</script>

<div class="empty">
  {#if app.settings.minFrequency > 1}
    <p>
      No candidate occurs {app.settings.minFrequency} or more times. Try a lower minimum frequency, or add more text.
    </p>
    <button onclick={() => app.change({ minFrequency: 1 })}>Show every pair</button>
  {:else}
    <p>These texts have nothing of this kind. Add more text.</p>
  {/if}
</div>
