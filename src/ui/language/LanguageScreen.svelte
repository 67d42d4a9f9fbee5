<script lang="ts">
  import { addressOf } from '../address.ts';
  import { getApp } from '../app-state.svelte.ts';
  import Analyse from './Analyse.svelte';
  import CompareFiles from './CompareFiles.svelte';
  import Corrections from './Corrections.svelte';
  import Lexicon from './Lexicon.svelte';
  import Model from './Model.svelte';
  import UnknownWords from './UnknownWords.svelte';

  const SECTIONS = [
    { id: 'analyse', title: 'Analyse', View: Analyse },
    { id: 'lexicon', title: 'Lexicon', View: Lexicon },
    { id: 'unknown', title: 'Unknown words', View: UnknownWords },
    { id: 'corrections', title: 'Corrections', View: Corrections },
    { id: 'model', title: 'Model', View: Model },
    { id: 'diff', title: 'Tagged files', View: CompareFiles },
  ];

  const app = getApp();
  const section = $derived(SECTIONS.find(({ id }) => id === app.route.item) ?? SECTIONS[0]);
</script>

<div class="page">
  <nav aria-label="Language tools">
    {#each SECTIONS as { id, title } (id)}
      <a href={addressOf('language', id)} aria-current={id === section.id ? 'page' : undefined}>{title}</a>
    {/each}
  </nav>
  <section>
    <h1>{section.title}</h1>
    <section.View />
  </section>
</div>

<style>
  .page {
    display: grid;
    gap: 1rem 2.5rem;
    align-items: start;
  }
  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem;
  }
  a {
    padding: 0.35rem 0.75rem;
    border-radius: 5px;
    color: var(--ink);
    text-decoration: none;
  }
  a:hover,
  a[aria-current] {
    background: var(--tint);
  }
  section {
    min-width: 0;
  }
  section :global(h2) {
    margin-top: 2rem;
  }
  section :global(table) {
    margin-top: 0.75rem;
    font-size: 0.9rem;
  }
  section :global(td [lang='bn']) {
    font-size: 1.05rem;
  }
  @media (width >= 48rem) {
    .page {
      grid-template-columns: 10rem 1fr;
    }
    nav {
      flex-direction: column;
    }
  }
</style>
