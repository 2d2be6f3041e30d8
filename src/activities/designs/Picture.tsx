export { default } from '../matching-cards/Picture';
