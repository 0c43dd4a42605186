export type Wasm = {
    url?: string;
    base64?: string;
};
