/** The devices on which the browser is Apple's WebKit. */
export type AppleDevice = 'iPhone' | 'iPad' | 'mac';

/** Every browser on an iPhone or iPad is WebKit. An iPad calls itself a Mac, but no Mac has a touch screen. */
export function appleDevice({
  userAgent,
  maxTouchPoints,
}: Pick<Navigator, 'userAgent' | 'maxTouchPoints'> = navigator): AppleDevice | undefined {
  if (/\biPad\b/.test(userAgent)) return 'iPad';
  if (/\biP(hone|od)\b/.test(userAgent)) return 'iPhone';
  if (!/Macintosh.*AppleWebKit/.test(userAgent) || /(Chrome|Chromium|Edg)\//.test(userAgent)) return undefined;
  return maxTouchPoints > 1 ? 'iPad' : 'mac';
}

export function isInstalled(): boolean {
  return Reflect.get(navigator, 'standalone') === true || window.matchMedia?.('(display-mode: standalone)').matches;
}

/** WebKit can erase a site's data after seven days unused, and spares only an installed app. */
export function isErasableTab(): boolean {
  return appleDevice() !== undefined && !isInstalled();
}

/** In an app on an iPad's or iPhone's Home Screen, a download may save nothing. */
export function isHomeScreenApp(): boolean {
  const device = appleDevice();
  return (device === 'iPad' || device === 'iPhone') && isInstalled();
}

/** Most browsers also name those that they grew from, so the order matters. */
const BROWSERS = { Edge: /Edg(e|A|iOS)?\//, Firefox: /Firefox|FxiOS/, Chrome: /Chrom(e|ium)|CriOS/, Safari: /Safari/ };
const SYSTEMS = { Android: /Android/, Chromebook: /CrOS/, Windows: /Windows/, Mac: /Macintosh/, Linux: /Linux/ };

const firstIn = (names: Record<string, RegExp>, userAgent: string): string | undefined =>
  Object.entries(names).find(([, sign]) => sign.test(userAgent))?.[0];

export const browserName = ({ userAgent }: Pick<Navigator, 'userAgent'> = navigator): string | undefined =>
  firstIn(BROWSERS, userAgent);

export function systemName(device: Pick<Navigator, 'userAgent' | 'maxTouchPoints'> = navigator): string | undefined {
  const apple = appleDevice(device);
  return apple && apple !== 'mac' ? apple : firstIn(SYSTEMS, device.userAgent);
}
