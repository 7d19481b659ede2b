import { onDemand } from "../../components/on-demand.tsx";

// Only a server that is shared through a tunnel needs these.

const load = () => import("./returning.tsx");
export const ReturnPage = onDemand(async () => (await load()).ReturnPage);
export const ReturnCode = onDemand(async () => (await load()).ReturnCode);
export const AddressNotice = onDemand(async () => (await load()).AddressNotice);
