import { placesOf } from '../../../../src/activities/i-spy/figure-ground/layout';
import { figureGround } from '../../../../src/activities/i-spy/figure-ground/rules';
import { testSearchShortcuts } from '../../number-finding/searchShortcuts';

// Color is tested where the board is drawn.
testSearchShortcuts(figureGround, placesOf);
