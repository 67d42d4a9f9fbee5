import {
  Chart,
  Filler,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
  type ChartDataset,
  type PointStyle,
} from 'chart.js';
import type { Curve, Estimate } from '../../core/evaluation/precision.ts';
import { MEASURE_IDS, MEASURES } from '../../core/measures/registry.ts';
import { chartTheme } from '../shared/chart-theme.ts';
import { formatPercent } from '../shared/format.ts';

Chart.register(Filler, Legend, LinearScale, LineController, LineElement, PointElement, Tooltip);

interface Point {
  x: number;
  y: number;
  judged: number;
}

/** Markers tell the curves apart without colour; dashes are kept for what is not fully judged. */
const MARKERS: PointStyle[] = ['circle', 'triangle', 'rect', 'rectRot', 'star', 'crossRot', 'cross', 'rectRounded'];
const MARKERS_PER_CURVE = 10;

function datasetsOf({ measure, points }: Curve, palette: string[], bands: boolean): ChartDataset<'line', Point[]>[] {
  const style = MEASURE_IDS.indexOf(measure);
  const colour = palette[style % palette.length];
  const along = (value: keyof Estimate) =>
    points.flatMap(({ k, judged, estimate }) => (estimate ? [{ x: k, y: estimate[value], judged }] : []));
  const data = along('precision');
  const markerStep = Math.ceil(data.length / MARKERS_PER_CURVE);
  const curve: ChartDataset<'line', Point[]> = {
    label: MEASURES[measure].label,
    data,
    borderColor: colour,
    backgroundColor: colour,
    borderWidth: 2,
    pointStyle: MARKERS[style % MARKERS.length],
    pointRadius: data.map((_, index) => ((index + 1) % markerStep === 0 ? 4 : 0)),
    segment: { borderDash: ({ p1DataIndex: at }) => (data[at].judged < data[at].x ? [4, 4] : undefined) },
  };
  const edge = { borderWidth: 0, pointRadius: 0, pointHoverRadius: 0, order: 1 };
  const band = [
    { ...edge, data: along('low') },
    { ...edge, data: along('high'), fill: '-1', backgroundColor: `${colour}1f` },
  ];
  return bands ? [curve, ...band] : [curve];
}

/** Draws in the colours of the present theme. The caller destroys the chart. */
export function drawPrecisionChart(canvas: HTMLCanvasElement, curves: readonly Curve[], bands: boolean) {
  const { palette, ink, axis, percentAxis } = chartTheme(canvas);
  return new Chart<'line', Point[]>(canvas, {
    type: 'line',
    data: { datasets: curves.flatMap((curve) => datasetsOf(curve, palette, bands)) },
    options: {
      animation: false,
      parsing: false,
      maintainAspectRatio: false,
      interaction: { mode: 'nearest', axis: 'x', intersect: false },
      scales: {
        x: {
          ...axis('k, the number of top candidates'),
          type: 'linear',
          min: 0,
          max: curves.at(0)?.points.at(-1)?.k,
          ticks: { ...axis().ticks, precision: 0 },
        },
        y: percentAxis('Precision'),
      },
      datasets: { line: { clip: 6 } },
      plugins: {
        legend: {
          onClick: () => undefined,
          labels: { color: ink, usePointStyle: true, boxHeight: 8, filter: ({ text }) => Boolean(text) },
        },
        tooltip: {
          usePointStyle: true,
          filter: ({ dataset }) => Boolean(dataset.label),
          callbacks: {
            title: (items) => (items.length > 0 ? `Top ${(items[0].raw as Point).x}` : ''),
            label: ({ dataset, raw }) =>
              `${dataset.label ?? ''}: ${formatPercent((raw as Point).y)} of ${(raw as Point).judged} judged`,
          },
        },
      },
    },
  });
}
