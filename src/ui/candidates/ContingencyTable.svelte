<script lang="ts">
  import { expected, observed, type Counts } from '../../core/measures/contingency.ts';
  import { formatCount, formatScore } from '../shared/format.ts';

  let { parts, counts }: { parts: [string, string]; counts: Counts } = $props();
  const cells = $derived(observed(counts));
  const chance = $derived(expected(counts));
</script>

{#snippet cell(index: number)}
  <td class="number">{formatCount(cells[index])} <small class="muted">({formatScore(chance[index])})</small></td>
{/snippet}
{#snippet total(count: number)}<td class="number muted">{formatCount(count)}</td>{/snippet}

<div class="wide">
  <table aria-label="Contingency table">
    <thead>
      <tr>
        <td></td><th class="number" lang="bn">{parts[1]}</th><th class="number">other</th><th class="number">all</th>
      </tr>
    </thead>
    <tbody>
      <tr><th scope="row" lang="bn">{parts[0]}</th>{@render cell(0)}{@render cell(1)}{@render total(counts.f1)}</tr>
      <tr><th scope="row">other</th>{@render cell(2)}{@render cell(3)}{@render total(counts.n - counts.f1)}</tr>
      <tr>
        <th scope="row">all</th>{@render total(counts.f2)}{@render total(counts.n - counts.f2)}{@render total(counts.n)}
      </tr>
    </tbody>
  </table>
</div>

<style>
  table {
    font-size: 0.85rem;
  }
</style>
