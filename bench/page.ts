import { readFileSync } from 'node:fs';
import type { BrowserContext, Page } from 'playwright-core';
import { launchBrowser, serveBuild } from '../tests/support/browser.ts';
import type { Timing } from './process.ts';

/** Timed inside the page, from its start or the last file choice or click, until `selector` has been painted. */
const STOPWATCH = `
  let start = 0, longestTask = 0;
  for (const type of ['change', 'click']) addEventListener(type, () => { start = performance.now(); longestTask = 0; }, true);
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) longestTask = Math.max(longestTask, duration);
  }).observe({ type: 'longtask' });
  window.timeUntil = (selector) => new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error('Never shown: ' + selector)), 180000);
    const check = () => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve({ seconds: (performance.now() - start) / 1000, longestTask })));
    };
    const observer = new MutationObserver(check);
    observer.observe(document, { childList: true, subtree: true });
    check();
  });`;

const FIRST_ROW = 'table[aria-label=Candidates] a';

const timeUntil = (page: Page, selector: string) => page.evaluate<Timing>(`timeUntil(${JSON.stringify(selector)})`);

/** The process that holds the page and its workers. Linux only. */
async function peakMegabytes(context: BrowserContext): Promise<number | undefined> {
  const session = await context.browser()?.newBrowserCDPSession();
  if (!session) return undefined;
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const peaks = processInfo
    .filter(({ type }) => type === 'renderer')
    .map(({ id }) => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))?.[1]));
  return Math.max(...peaks) / 1024;
}

/** In a new profile, with nothing analysed before. */
export async function timePage(folder: string, suffix: string): Promise<Record<string, Timing>> {
  const server = await serveBuild();
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    await page.addInitScript(STOPWATCH);
    await page.goto(server.url);
    await page.getByText('Works offline').waitFor();
    // A person takes longer than this to pick a folder; meanwhile the browser finishes starting.
    await page.waitForTimeout(2000);
    await page.getByLabel('Add a folder').setInputFiles(folder);
    const first = { ...(await timeUntil(page, FIRST_ROW)), megabytes: await peakMegabytes(browser) };
    await page.locator(FIRST_ROW).first().click();
    const concordance = await timeUntil(page, '[aria-label=Concordance] li');
    await page.goBack();
    await page.reload();
    return {
      [`Page, folder to table${suffix}`]: first,
      [`Page, first concordance${suffix}`]: concordance,
      [`Page, reload to table${suffix}`]: await timeUntil(page, FIRST_ROW),
    };
  } finally {
    await browser.close();
    server.stop();
  }
}
