<script lang="ts">
  import { TAG_NAMES, type TagName } from '../../core/bengali/tags.ts';

  const MEANINGS: Record<TagName, string> = {
    NOUN: 'noun',
    PROPN: 'name',
    VERB: 'verb',
    AUX: 'auxiliary',
    ADJ: 'adjective',
    ADV: 'adverb',
    PRON: 'pronoun',
    DET: 'determiner',
    NUM: 'number',
    ADP: 'postposition',
    CCONJ: 'coordinator',
    SCONJ: 'subordinator',
    PART: 'particle',
    INTJ: 'interjection',
    PUNCT: 'punctuation',
    SYM: 'symbol',
    X: 'not a word',
  };

  let { value = $bindable(), label = 'Category' }: { value: string; label?: string } = $props();
</script>

<select aria-label={label} bind:value>
  {#each TAG_NAMES as name (name)}<option value={name}>{name} · {MEANINGS[name]}</option>{/each}
</select>
