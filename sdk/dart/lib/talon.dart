/// Snapszer and Chinchón, against a Talon server or offline. Start from [Talon].
library;

export 'src/api.g.dart';
export 'src/engine.dart' show Engine;
export 'src/errors.dart';
export 'src/json.dart' show Json, Model, PlayingCard;
export 'src/models.g.dart';
export 'src/shelf.dart' show FileStore, MemoryStore, Store;
export 'src/steps.dart' show GameStep;
export 'src/talon.dart';
export 'src/watched.dart' show Watched;
