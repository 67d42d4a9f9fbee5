<script lang="ts">
  import { getApp } from '../app-state.svelte.ts';
  import { addChosen, addFiles, targetCorpus } from './add-files.ts';

  const app = getApp();
  const target = $derived(targetCorpus(app));
  const disabled = $derived(app.importing);
  const onchange = ({ currentTarget }: { currentTarget: HTMLInputElement }) => addChosen(app, currentTarget);
  let pasting = $state(false);
  let pasted = $state('');

  function addPasted(event: SubmitEvent) {
    event.preventDefault();
    addFiles(app, [{ name: 'Pasted text', blob: new Blob([pasted]) }]);
  }
</script>

<section>
  <h2>{target ? `Add to ${target.name}` : 'Study your own texts'}</h2>
  <div class="row">
    <label class="button primary">
      Add texts<input class="visually-hidden" type="file" multiple {disabled} {onchange} />
    </label>
    <label class="button">
      Add a folder<input class="visually-hidden" type="file" webkitdirectory {disabled} {onchange} />
    </label>
    <button aria-expanded={pasting} onclick={() => (pasting = !pasting)}>Paste text</button>
    {#if target}<button onclick={() => app.select()}>New corpus</button>{/if}
  </div>
  {#if pasting}
    <form onsubmit={addPasted}>
      <textarea
        aria-label="Text to paste"
        lang="bn"
        rows="6"
        required
        bind:value={pasted}
        {@attach (box: HTMLElement) => box.focus()}></textarea>
      <button class="primary" {disabled}>Analyse</button>
    </form>
  {/if}
  <p class="muted">
    Or drop files and folders anywhere on this page. Juti reads plain text, CoNLL-U and count tables. Nothing leaves
    your computer.
  </p>
</section>

<style>
  section {
    position: relative;
    padding: 1.25rem;
    border: 1px dashed var(--border);
    border-radius: 8px;
  }
  h2 {
    margin-bottom: 1rem;
    overflow-wrap: anywhere;
  }
  textarea {
    width: 100%;
    margin-top: 1rem;
    font-size: 1rem;
  }
  p {
    margin: 1rem 0 0;
    font-size: 0.9rem;
  }
</style>
