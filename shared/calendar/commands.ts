export const calendarCommands = {};
