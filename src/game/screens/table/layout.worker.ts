import { expose } from 'comlink';
import { layOut } from '../../layout/layout';

expose(layOut);
