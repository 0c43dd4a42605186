// What differs between a browser and everywhere else. Both files export the same names.

export 'native.dart' if (dart.library.js_interop) 'browser.dart';

/// A response's status and headers, and its body as a stream.
typedef Answer = ({int status, String? contentType, DateTime? date, Stream<List<int>> body});

/// The engine's buffers are a length in this many bytes, and then that much UTF-8.
const bufferHead = 4;
