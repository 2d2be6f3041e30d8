export * from '../judge';
export { default } from '../judge';
