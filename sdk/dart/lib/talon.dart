/// Snapszer and Chinchón, against a Talon server or offline. Start from [Talon].
library;

export 'src/api.g.dart';
export 'src/engine.dart' show Engine;
export 'src/errors.dart' hide signedOut;
export 'src/home.dart' show HomeStatus;
export 'src/json.dart' show Json, Model, PlayingCard;
export 'src/models.g.dart';
export 'src/steps.dart' show Ending, GameStep;
export 'src/stores.dart';
export 'src/talon.dart';
export 'src/watched.dart' show Watched;
