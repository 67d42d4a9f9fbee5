/** The colours of the present theme, as Chart.js options. */
export function chartTheme(canvas: HTMLCanvasElement) {
  const style = getComputedStyle(canvas);
  const token = (name: string) => style.getPropertyValue(name).trim();
  const axis = (text?: string) => ({
    title: { display: text !== undefined, text, color: token('--muted') },
    grid: { color: token('--rule') },
    border: { color: token('--rule') },
    ticks: { color: token('--muted') },
  });
  const percent = { style: 'percent', minimumFractionDigits: 0, maximumFractionDigits: 0 } as const;
  return {
    palette: token('--series').split(/,\s*/),
    ink: token('--ink'),
    axis,
    percentAxis: (text?: string) => ({ ...axis(text), min: 0, max: 1, ticks: { ...axis().ticks, format: percent } }),
  };
}
