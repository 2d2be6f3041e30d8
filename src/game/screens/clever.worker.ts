import { expose } from 'comlink';
import { cleverFromSeed } from '../bots/clever/clever';

expose(cleverFromSeed);
