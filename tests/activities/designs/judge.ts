export * from '../matching-cards/judge';
export { default } from '../matching-cards/judge';
