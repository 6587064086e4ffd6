export const printRequests = {};
