import { DEFAULT_SETTINGS, type Settings } from '../core/settings.ts';

export interface Preferences {
  corpusId?: number;
  settings: Settings;
}

const KEY = 'juti-preferences';

// Preferences are a convenience: where storage is blocked or full, the page works without them.

export function loadPreferences(): Preferences {
  try {
    const { corpusId, settings } = JSON.parse(localStorage.getItem(KEY) ?? '{}') as Partial<Preferences>;
    return { corpusId, settings: { ...DEFAULT_SETTINGS, ...settings } };
  } catch {
    return { settings: DEFAULT_SETTINGS };
  }
}

export function savePreferences(preferences: Preferences): void {
  try {
    localStorage.setItem(KEY, JSON.stringify(preferences));
  } catch (error) {
    console.warn(error);
  }
}
