import type { Outcome, Scene } from './scene';

/** The engine is fetched on first use, so that no other activity pays for it. */
export const loadSimulation = (): Promise<typeof import('./simulation')> => import('./simulation');

export async function outcomeOf(scene: Scene): Promise<Outcome> {
  const { startSimulation } = await loadSimulation();
  return startSimulation(scene).finish();
}
