// The few of a browser's interfaces that the SDK uses, so that it needs no package.

import 'dart:js_interop';

@JS('fetch')
external JSPromise<JsResponse> jsFetch(String url, [JSAny? options]);
@JS('Date.parse')
external double jsParseDate(String text);
@JS('addEventListener')
external void jsAddEventListener(String type, JSFunction listener);
@JS('removeEventListener')
external void jsRemoveEventListener(String type, JSFunction listener);
@JS('document.hidden')
external bool get jsIsHidden;
@JS('BroadcastChannel')
external JSAny? get jsBroadcastChannel;
@JS('localStorage')
external JsStorage get jsLocalStorage;
@JS('WebAssembly.instantiate')
external JSPromise<JsInstantiated> jsInstantiate(JSArrayBuffer bytes);

@JS('AbortController')
extension type JsAbortController._(JSObject _) implements JSObject {
  external JsAbortController();
  external JSObject get signal;
  external void abort();
}

extension type JsResponse(JSObject _) implements JSObject {
  external int get status;
  external JsHeaders get headers;
  external JsBody? get body;
  external JSPromise<JSArrayBuffer> arrayBuffer();
}

extension type JsHeaders(JSObject _) implements JSObject {
  external String? get(String name);
}

extension type JsBody(JSObject _) implements JSObject {
  external JsReader getReader();
}

extension type JsReader(JSObject _) implements JSObject {
  external JSPromise<JsChunk> read();
}

extension type JsChunk(JSObject _) implements JSObject {
  external JSUint8Array? get value;
}

extension type JsEvent(JSObject _) implements JSObject {
  external String? get key;
  external JSAny? get data;
}

@JS('BroadcastChannel')
extension type JsBroadcastChannel._(JSObject _) implements JSObject {
  external JsBroadcastChannel(String name);
  external set onmessage(JSFunction listener);
  external void postMessage(JSAny? message);
  external void close();
}

extension type JsStorage(JSObject _) implements JSObject {
  external String? getItem(String key);
  external void setItem(String key, String value);
  external void removeItem(String key);
}

extension type JsInstantiated(JSObject _) implements JSObject {
  external JsInstantiated get instance;
  external JsEngine get exports;
}

extension type JsEngine(JSObject _) implements JSObject {
  external JsMemory get memory;
  @JS('talon_buffer')
  external int allocate(int length);
  @JS('talon_call')
  external int run(int buffer);
  @JS('talon_free')
  external void free(int buffer);
}

extension type JsMemory(JSObject _) implements JSObject {
  external JSArrayBuffer get buffer;
}

extension Filling on JSUint8Array {
  external void set(JSUint8Array bytes);
}
