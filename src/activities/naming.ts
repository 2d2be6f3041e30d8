import type { TFunction } from 'i18next';
import type { DialValue } from './contract';
import { partsOfId } from './ids';

type Translate = (keys: string | string[], options?: { defaultValue: string }) => string;

/** An activity's words are under its id in camel case, and a ladder's under its skill: `iSpy`, `visualClosure`. */
export function areaOf(id: string): string {
  return (partsOfId(id).ladder ?? id).replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
}

export function activityName(t: TFunction, id: string): string {
  return (t as Translate)(`${areaOf(id)}.say.name`, { defaultValue: id });
}

/** One line on what the task is. */
export function activityAbout(t: TFunction, id: string): string {
  return (t as Translate)(`${areaOf(id)}.about`);
}

/** A few words on what the level holds: "18 scattered tiles". */
export function levelName(t: TFunction, id: string, level: number): string {
  return (t as Translate)(`${areaOf(id)}.say.levels.${level}`);
}

const dialKeys = (id: string, key: string): string[] => [`${areaOf(id)}.dials.${key}`, `runner.dials.${key}`];

export function dialName(t: TFunction, id: string, dial: string): string {
  return (t as Translate)(dialKeys(id, `${dial}.label`));
}

export function dialValueName(t: TFunction, id: string, dial: string, value: DialValue): string {
  const keys = dialKeys(id, `${dial}.${value}`);
  if (typeof value === 'boolean') keys.push(value ? 'common.on' : 'common.off');
  return (t as Translate)(keys, typeof value === 'number' ? { defaultValue: String(value) } : undefined);
}
