// Serves dist/ until it is interrupted: play.js [PORT].
import { serveOnPort } from "./port.js";

await serveOnPort("dist", process.argv[2], { port: 8080 });
