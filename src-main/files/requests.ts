export const fileRequests = {};
