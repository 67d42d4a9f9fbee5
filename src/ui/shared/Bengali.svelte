<script lang="ts">
  import { romanise } from '../../core/bengali/romanise.ts';
  import { getApp } from '../app-state.svelte.ts';

  let { text }: { text: string } = $props();
  const app = getApp();
  const roman = $derived(app.romanised ? romanise(text) : text);
</script>

<span lang="bn">{text}</span>{#if roman !== text}<span class="roman" lang="bn-Latn">{` ${roman}`}</span>{/if}
