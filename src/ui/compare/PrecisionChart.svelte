<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import type { Curve } from '../../core/evaluation/precision.ts';
  import { answerTo } from '../shared/answer.svelte.ts';

  let { curves, bands }: { curves: Curve[]; bands: boolean } = $props();
  const dark = new MediaQuery('prefers-color-scheme: dark');
  // Loaded apart, so that the first screen does not wait for Chart.js.
  const library = answerTo(() => import('./precision-chart.ts'));

  function draw(canvas: HTMLCanvasElement) {
    void dark.current;
    const chart = library.value?.drawPrecisionChart(canvas, curves, bands);
    return () => chart?.destroy();
  }
</script>

<div role="img" aria-label="Precision at top-k for each measure. The table below gives the figures.">
  <canvas {@attach draw}></canvas>
</div>

<style>
  div {
    position: relative;
    height: clamp(18rem, 52vh, 30rem);
  }
</style>
