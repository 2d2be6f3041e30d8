/** The client's screen. A link has the channel's secret after it, which the page takes out of the address at once. */
export const SCREEN_ADDRESS = '/screen';
