import { redraw } from "./redraw.js";

// The same query loads css/wide/.
const wide = matchMedia("(min-width: 900px) and (min-height: 560px)");
wide.addEventListener("change", redraw);

export const isWide = () => wide.matches;
