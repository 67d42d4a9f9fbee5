<script lang="ts">
  import { SCORE_IDS, SCORE_LABELS } from '../../core/evaluation/analyser-scores.ts';
  import type { NamedBlob } from '../../core/formats/decode.ts';
  import type { Study } from '../../worker/study.ts';
  import { getApp } from '../app-state.svelte.ts';
  import Bengali from '../shared/Bengali.svelte';
  import FileButton from '../shared/FileButton.svelte';
  import { formatCount, formatPercent } from '../shared/format.ts';

  const app = getApp();
  const SIDES = ['Gold file', 'System file'];
  let files = $state.raw<(NamedBlob | undefined)[]>([undefined, undefined]);
  let diff = $state.raw<Awaited<ReturnType<Study['diffFiles']>>>();

  async function choose(side: number, file: NamedBlob) {
    const [gold, system] = (files = files.with(side, file));
    diff = gold && system && (await app.run(() => app.study.diffFiles(gold, system)));
  }
</script>

{#snippet reading(tag: string, lemma: string)}
  <td>
    {tag}
    {#if lemma !== '_'}<Bengali text={lemma} />{/if}
  </td>
{/snippet}

<p class="muted">Compare two CoNLL-U files that have the same tokens: the right tags, and a tagger’s.</p>
<div class="row">
  {#each SIDES as label, side (label)}
    <FileButton {label} onchoose={([file]: NamedBlob[]) => choose(side, file)} />
    <span class="muted name">{files[side]?.name ?? 'none chosen'}</span>
  {/each}
</div>

{#if diff}
  {const { equal, different, scores, tags, confusion, differences, differenceCount } = $derived(diff)}
  <p role="status">
    Equal tags: <strong>{formatCount(equal)}</strong> ({formatPercent(equal / (equal + different))}). Different:
    <strong>{formatCount(different)}</strong>.
  </p>
  <p class="muted">
    Without punctuation:
    {SCORE_IDS.filter((id) => !Number.isNaN(scores[id]))
      .map((id) => `${SCORE_LABELS[id]} ${formatPercent(scores[id])}`)
      .join(' · ')}
  </p>

  <h2>Confusion matrix</h2>
  <div class="wide">
    <table class="matrix" aria-label="Confusion matrix">
      <thead>
        <tr>
          <th>gold ↓ system →</th>{#each tags as tag (tag)}<th class="number">{tag}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each confusion as counts, row (row)}
          <tr>
            <th scope="row">{tags[row]}</th>
            {#each counts as count, column (column)}<td class={['number', { agreed: row === column }]}>
                {count || ''}
              </td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>

  <h2>
    Differences
    <small class="muted">
      {differences.length < differenceCount ? `first ${differences.length} of ` : ''}{formatCount(differenceCount)}
    </small>
  </h2>
  <div class="wide">
    <table aria-label="Differences">
      <thead><tr><th class="number">Line</th><th>Word in context</th><th>Gold</th><th>System</th></tr></thead>
      <tbody>
        {#each differences as each (each.line)}
          <tr>
            <td class="number muted">{each.line}</td>
            <td><span lang="bn">{each.before} <mark><Bengali text={each.form} /></mark> {each.after}</span></td>
            {@render reading(each.goldTag, each.goldLemma)}
            {@render reading(each.systemTag, each.systemLemma)}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
{/if}

<style>
  .row {
    align-items: center;
  }
  .name {
    margin-right: 1rem;
    overflow-wrap: anywhere;
  }
  .matrix :is(th, td) {
    padding: 0.2rem 0.3rem;
    font-size: 0.72rem;
  }
  .agreed {
    background: var(--tint);
    font-weight: 600;
  }
</style>
