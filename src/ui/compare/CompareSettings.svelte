<script lang="ts">
  import { VERDICTS } from '../../core/evaluation/verdicts.ts';
  import { MEASURE_IDS, MEASURES } from '../../core/measures/registry.ts';
  import { getApp } from '../app-state.svelte.ts';
  import { download } from '../shared/download.ts';
  import KindField from '../shared/KindField.svelte';
  import NumberField from '../shared/NumberField.svelte';

  let { bands = $bindable() }: { bands: boolean } = $props();
  const app = getApp();
  const { measures, validVerdicts, useBuiltInVerdicts, top } = $derived(app.settings);

  /** `chosen` with one item switched, in the order of `all`. */
  const toggled = <T,>(all: readonly T[], chosen: readonly T[], item: T) =>
    all.filter((each) => chosen.includes(each) !== (each === item));
</script>

<aside aria-label="Settings">
  <KindField />
  <NumberField label="Top k" min={1} value={top} onchange={(top: number) => app.change({ top })} />
  <fieldset>
    <legend>Measures</legend>
    {#each MEASURE_IDS as id (id)}
      <label title={MEASURES[id].explanation}>
        <input
          type="checkbox"
          checked={measures.includes(id)}
          disabled={measures.length === 1 && measures[0] === id}
          onchange={() => app.change({ measures: toggled(MEASURE_IDS, measures, id) })}
        />
        {MEASURES[id].label}
      </label>
    {/each}
  </fieldset>
  <fieldset>
    <legend>Count as valid</legend>
    {#each VERDICTS.filter((verdict) => verdict !== 'analysis error') as verdict (verdict)}
      <label>
        <input
          type="checkbox"
          checked={validVerdicts.includes(verdict)}
          onchange={() => app.change({ validVerdicts: toggled(VERDICTS, validVerdicts, verdict) })}
        />
        {verdict}
      </label>
    {/each}
  </fieldset>
  <fieldset>
    <legend>Show</legend>
    <label>
      <input
        type="checkbox"
        checked={useBuiltInVerdicts}
        onchange={() => app.change({ useBuiltInVerdicts: !useBuiltInVerdicts })}
      />
      Model-labelled verdicts
    </label>
    <label><input type="checkbox" bind:checked={bands} /> 95% confidence bands</label>
  </fieldset>
  <div>
    <button onclick={() => download(app, app.study.exportVerdicts(), 'verdicts.csv')}> Export your verdicts </button>
  </div>
</aside>

<style>
  aside {
    display: grid;
    gap: 1rem;
    align-content: start;
    font-size: 0.9rem;
  }
  fieldset {
    display: grid;
    gap: 0.15rem;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0;
    color: var(--muted);
    font-size: 0.78rem;
  }
</style>
