import { tuneV8 } from "../../server/cli/v8.ts";

// The settings that a real server runs the rules with. Without them, V8 spends much of the tests' time compiling.
tuneV8();
