<script lang="ts">
  import type { SourcedLine } from '../../worker/candidate-operations.ts';
  import { titleOf } from './format.ts';

  let { lines, label }: { lines: SourcedLine[]; label: string } = $props();
</script>

<ol aria-label={label}>
  {#each lines as { before, match, after, source }, index (index)}
    <li>
      <p lang="bn">{before}<mark>{match}</mark>{after}</p>
      <cite title={source}>{titleOf(source)}</cite>
    </li>
  {/each}
</ol>

<style>
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    padding: 0.55rem 0;
    border-top: 1px solid var(--rule);
    overflow-wrap: anywhere;
  }
  p {
    margin: 0;
    font-size: 1.05rem;
    line-height: 1.7;
  }
  cite {
    color: var(--muted);
    font-size: 0.75rem;
    font-style: normal;
  }
</style>
