import { importRequests } from './import-requests';

export const fileRequests = { ...importRequests };
