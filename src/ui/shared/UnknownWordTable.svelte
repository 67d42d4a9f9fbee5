<script lang="ts">
  import type { UnknownWord } from '../../core/language/unknown-words.ts';
  import UnknownWordRow from './UnknownWordRow.svelte';

  let { words }: { words: UnknownWord[] } = $props();
</script>

<div class="wide">
  <table aria-label="Unknown words">
    <thead><tr><th>Word</th><th class="number">Frequency</th><th>Category</th><th>Lemma</th><td></td></tr></thead>
    <tbody>
      {#each words as word (word.item)}<UnknownWordRow {word} />{/each}
    </tbody>
  </table>
</div>
