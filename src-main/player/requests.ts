export const playerRequests = {};
