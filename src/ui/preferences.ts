import { DEFAULT_SETTINGS, type Settings } from '../core/settings.ts';

export interface Preferences {
  corpusId?: number;
  documentId?: number;
  settings: Settings;
  romanised?: boolean;
}

const KEY = 'juti-preferences';

// Preferences are a convenience: where storage is blocked or full, the page works without them.

export function loadPreferences(): Preferences {
  try {
    const saved = JSON.parse(localStorage.getItem(KEY) ?? '{}') as Partial<Preferences>;
    return { ...saved, settings: { ...DEFAULT_SETTINGS, ...saved.settings } };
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
