import type { Activity } from '../../contract';
import { iSpy } from '../rules';

export const figureGround = { ...iSpy, id: 'i-spy:figure-ground', skills: ['figure-ground'] } as Activity;
