export const PLAYERS_ADDRESS = '/players';

export const playerAddress = (id: string): string => `${PLAYERS_ADDRESS}/${id}`;
export const editAddress = (id: string): string => `${playerAddress(id)}/edit`;
