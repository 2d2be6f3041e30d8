import { expose } from 'comlink';
import { choose } from './choose';

expose(choose);
