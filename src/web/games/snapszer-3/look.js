import { sidesLook } from "../sides/look.js";

export const look = sidesLook(["9-bells", "ace-hearts", "unter-leaves"]);
