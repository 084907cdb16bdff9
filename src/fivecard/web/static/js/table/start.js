import { LiveTable } from "./live.js";

new LiveTable(/** @type {HTMLElement} */ (document.querySelector(".table"))).start();
