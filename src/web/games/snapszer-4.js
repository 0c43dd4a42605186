export { look } from "./sides.js";
