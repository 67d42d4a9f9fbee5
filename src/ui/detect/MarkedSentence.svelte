<script lang="ts">
  import { romanise } from '../../core/bengali/romanise.ts';
  import { kindOf } from '../../core/candidates/kinds.ts';
  import type { ShownSentence } from '../../worker/shown-sentence.ts';
  import { getApp } from '../app-state.svelte.ts';
  import { kindLabel } from './labels.ts';

  interface Props {
    sentence: ShownSentence;
    showTags: boolean;
    selected: number[];
    onselect: (tokens: number[]) => void;
  }

  let { sentence, showTags, selected, onselect }: Props = $props();
  const app = getApp();

  /** Marks that overlap get lanes of their own. */
  const lanes = $derived.by(() => {
    const filled: ShownSentence['marks'][] = [];
    for (const mark of sentence.marks) {
      const lane = filled.find((marks) => marks.every(({ tokens }) => Math.max(...tokens) < mark.tokens[0]));
      if (lane) lane.push(mark);
      else filled.push([mark]);
    }
    return filled;
  });

  const toggle = (token: number) =>
    onselect(
      selected.includes(token)
        ? selected.filter((other) => other !== token)
        : [...selected, token].sort((a, b) => a - b),
    );
</script>

<div class="words">
  {#each sentence.words as { form, tagName, lemma, spaceAfter, unknown }, token (token)}
    <span class="word">
      <button
        class={['plain', 'form', { spaceAfter, unknown }]}
        lang="bn"
        aria-pressed={selected.includes(token)}
        onclick={() => toggle(token)}
      >
        {form}
      </button>
      {#if app.romanised}<span class="roman note">{romanise(form)}</span>{/if}
      {#if showTags}<small class="note muted">{tagName}<br /><span lang="bn">{lemma}</span></small>{/if}
      {#each lanes as marks, lane (lane)}
        {const mark = $derived(marks.find(({ tokens }) => tokens[0] <= token && token <= Math.max(...tokens)))}
        {#if mark?.tokens[0] === token}
          <button
            class={['plain', 'lane', 'part', mark.outcome, { last: mark.tokens.length === 1 }]}
            aria-label="{kindLabel(mark.kind)}: {mark.tokens.map((at) => sentence.words[at].form).join(' ')}"
            title={kindLabel(mark.kind)}
            onclick={() => onselect(mark.tokens)}
          >
            {mark.outcome === 'missed' ? '+' : mark.outcome === 'wrong' ? '✗' : ''}{kindOf(mark).code}
          </button>
        {:else}
          <span
            class={[
              'lane',
              mark?.outcome,
              mark && (mark.tokens.includes(token) ? 'part' : 'gap'),
              { last: mark?.tokens.at(-1) === token },
            ]}
          ></span>
        {/if}
      {/each}
    </span>
  {/each}
</div>

<style>
  .words {
    display: flex;
    flex-wrap: wrap;
    padding: 0.4rem 0;
    border-top: 1px solid var(--rule);
  }
  .word {
    display: flex;
    flex-direction: column;
    max-width: 100%;
  }
  .form {
    font-size: 1.15rem;
    overflow-wrap: anywhere;
    text-align: left;
  }
  .spaceAfter,
  .note {
    margin-right: 0.35rem;
  }
  .unknown {
    text-decoration: underline dotted var(--border);
  }
  [aria-pressed='true'].form {
    background: var(--tint);
    outline: 1px solid var(--accent);
  }
  .note {
    font-size: 0.72rem;
  }
  .lane.lane {
    height: 1.1rem;
    border-radius: 0;
    color: var(--accent);
    font-size: 0.68rem;
    font-weight: 600;
    line-height: 1;
    text-align: left;
  }
  .lane.part {
    border-top: 3px solid currentColor;
  }
  .lane.gap {
    border-top: 1px dotted currentColor;
  }
  .last {
    margin-right: 0.35rem;
  }
  .lane.wrong {
    color: var(--muted);
    opacity: 0.8;
  }
  .lane.missed {
    color: var(--good);
  }
</style>
