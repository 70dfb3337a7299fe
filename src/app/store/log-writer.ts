/** What a new entry needs. It brings the memory model, so it is fetched after the first screen. */
export { append } from '../../storage/append';
export { replay } from '../../training/history/replay';
