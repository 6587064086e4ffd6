import { exportRequests } from './export-requests';
import { importRequests } from './import-requests';

export const fileRequests = { ...importRequests, ...exportRequests };
