// A screen that is loaded on demand may bring its own stylesheet, which Vite then fetches with it.
declare module "*.css";
