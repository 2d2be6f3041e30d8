export { default } from '../matching-cards/Board';
