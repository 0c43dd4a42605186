// What differs between a browser and everywhere else. Both files have the same names in them.

export 'native.dart' if (dart.library.js_interop) 'browser.dart';

/// The head of an answer, and its body as it comes.
typedef Answer = ({int status, String? contentType, DateTime? date, Stream<List<int>> body});

/// The engine's buffers are a length in this many bytes, and then that much UTF-8.
const bufferHead = 4;
