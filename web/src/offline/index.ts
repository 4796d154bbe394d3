export { AppStatus } from "./AppStatus";
export { type OfflineStatus, offlineStatus, start, useBusy } from "./status";
