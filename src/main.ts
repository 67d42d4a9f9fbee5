import { mount } from 'svelte';
import { registerSW } from 'virtual:pwa-register';
import App from './ui/App.svelte';
import { AppState } from './ui/app-state.svelte.ts';
import './ui/theme.css';
import { startStudy } from './worker/bridge.ts';

const tabs = new BroadcastChannel('juti');
const app: AppState = new AppState(
  startStudy(
    (progress) => (app.progress = progress),
    () => (app.error = 'Juti’s analyser has stopped. Reload the page; nothing that was saved is lost.'),
  ),
  () => tabs.postMessage('changed'),
);
tabs.onmessage = () => void app.start();
if (!isSecureContext) app.error = 'Juti needs an https:// or localhost address. The browser withholds storage here.';

mount(App, { target: document.body, props: { app } });

const update = registerSW({ onNeedRefresh: () => (app.update = update) });
if ('serviceWorker' in navigator) void navigator.serviceWorker.ready.then(() => (app.worksOffline = true));
