import 'json.dart';
import 'models.g.dart';

/// Why a call failed.
sealed class TalonException implements Exception {}

/// Talon said no, and nothing has changed. Act on the [code], and show the [detail].
final class Refused implements TalonException {
  Refused(this.problem);

  final Problem problem;

  ErrorCode get code => problem.code;

  /// In the player's language.
  String get detail => problem.detail;

  /// The values behind [detail].
  Json get params => problem.params;

  int get status => problem.status;

  @override
  String toString() => 'Refused (${problem.json['code']}): $detail';
}

/// There is no network, or something other than Talon answered. The request may or may not have been carried out.
final class NoAnswer implements TalonException {
  NoAnswer(this.cause);

  final Object cause;

  @override
  String toString() => 'The server did not answer: $cause';
}

Refused signedOut() => Refused(
  Problem.fromJson({'status': 401, 'code': 'unauthenticated', 'detail': 'The player is signed out.', 'params': Json()}),
);
