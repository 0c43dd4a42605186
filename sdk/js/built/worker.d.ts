/** `src/worker.js` in Base64, which `sdk/build.sh wasm` writes. */
declare const base64: string;
export default base64;
