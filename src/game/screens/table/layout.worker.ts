import { expose } from 'comlink';
import { lay } from '../../layout/layout';

expose(lay);
