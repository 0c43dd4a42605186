import { sidesLook } from "../sides/look.js";

export const look = sidesLook(["10-acorns", "king-hearts", "9-leaves", "ace-bells"]);
