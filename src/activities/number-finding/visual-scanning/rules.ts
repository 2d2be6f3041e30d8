import type { Activity } from '../../contract';
import { numberFinding } from '../rules';

export const visualScanning = {
  ...numberFinding,
  id: 'number-finding:visual-scanning',
  skills: ['visual-scanning'],
} as Activity;
