// The package as Node.js sees it. A browser's bundle gets define.js alone.
import "./define.js";

export { verify } from "./verify.js";
