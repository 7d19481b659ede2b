// A tiny script of its own, which fetches the player's language while the main script is still on its way.

import { fetchCatalog, firstLanguage } from "./state/catalogs.ts";

// The main script tries again.
fetchCatalog(firstLanguage()).catch(() => {});
