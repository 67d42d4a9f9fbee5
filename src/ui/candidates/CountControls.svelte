<script lang="ts">
  import { KIND_IDS, KINDS } from '../../core/candidates/kinds.ts';
  import { WIDEST_GAP } from '../../core/settings.ts';
  import { getApp } from '../app-state.svelte.ts';
  import NumberField from '../shared/NumberField.svelte';

  const app = getApp();
</script>

<NumberField
  label="Minimum frequency"
  min={1}
  value={app.settings.minFrequency}
  onchange={(minFrequency: number) => app.change({ minFrequency })}
/>
{#if !app.corpus?.isCounts}
  <label class="field">
    Kind
    <select bind:value={() => app.settings.kind, (kind) => app.change({ kind })}>
      {#each KIND_IDS as id (id)}<option value={id}>{KINDS[id].label}</option>{/each}
    </select>
  </label>
  <NumberField
    label="Gap"
    hint="How many words may stand between the two parts"
    min={0}
    max={WIDEST_GAP}
    value={app.settings.gap}
    onchange={(gap: number) => app.change({ gap })}
  />
  <label class="field" title="The pairs that the totals of the contingency table count">
    Sample
    <select bind:value={() => app.settings.sample, (sample) => app.change({ sample })}>
      <option value="kind">This kind</option>
      <option value="all">All pairs</option>
    </select>
  </label>
{/if}
