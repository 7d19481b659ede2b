import { onDemand } from "../../components/on-demand.tsx";

// Only a spectator needs a name for the chat.

export const ChatName = onDemand(() => import("./chat-name.tsx").then((loaded) => loaded.ChatName));
