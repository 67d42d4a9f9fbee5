<script lang="ts">
  import Sections from '../shared/Sections.svelte';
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
</script>

<div class="page"><Sections screen="language" sections={SECTIONS} props={{}} /></div>
