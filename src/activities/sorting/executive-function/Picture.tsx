export { default } from '../Picture';
