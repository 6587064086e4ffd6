export const calendarRequests = {};
