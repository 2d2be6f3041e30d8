import { placesOf } from '../../../../src/activities/number-finding/visual-scanning/layout';
import { visualScanning } from '../../../../src/activities/number-finding/visual-scanning/rules';
import { testSearchShortcuts } from '../searchShortcuts';

// Color is tested where the board is drawn.
testSearchShortcuts(visualScanning, placesOf);
