<script lang="ts">
  import type { SkippedFile } from '../../core/corpus/import-files.ts';

  let { files }: { files: SkippedFile[] } = $props();
</script>

<ul>
  {#each files as { name, reason }, index (index)}
    <li><strong>{name}</strong>: {reason}</li>
  {/each}
</ul>

<style>
  ul {
    max-height: 9rem;
    margin: 0.25rem 0 0;
    padding-left: 1.2rem;
    overflow: auto;
    overflow-wrap: anywhere;
  }
</style>
