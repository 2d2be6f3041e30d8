export { default } from '../Board';
