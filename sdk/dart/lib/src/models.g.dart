// Generated from openapi/openapi.json by sdk/generate.sh. Do not edit.

import 'json.dart';

enum AbortReason implements Named {
  cancelled('cancelled'),
  neverFilled('never_filled'),
  abandoned('abandoned'),
  moveLimit('move_limit'),
  byOperator('by_operator'),
  noShow('no_show'),
  leftEarly('left_early'),

  /// One that a later server has added.
  unknown('');

  const AbortReason(this.wire);

  factory AbortReason.fromJson(String wire) => values.firstWhere((value) => value.wire == wire, orElse: () => unknown);

  @override
  final String wire;
}

enum BotLevel implements Named {
  novice('novice'),
  regular('regular'),
  expert('expert'),
  master('master'),

  /// One that a later server has added.
  unknown('');

  const BotLevel(this.wire);

  factory BotLevel.fromJson(String wire) => values.firstWhere((value) => value.wire == wire, orElse: () => unknown);

  @override
  final String wire;
}

/// It is `withdrawn` too if the game starts without someone who has not answered. A rematch that goes on without a
/// player is `declined` for them alone.
enum ChallengeStatus implements Named {
  pending('pending'),
  accepted('accepted'),
  declined('declined'),
  withdrawn('withdrawn'),
  expired('expired'),

  /// One that a later server has added.
  unknown('');

  const ChallengeStatus(this.wire);

  factory ChallengeStatus.fromJson(String wire) =>
      values.firstWhere((value) => value.wire == wire, orElse: () => unknown);

  @override
  final String wire;
}

enum ChinchonPresetName implements Named {
  spanish('spanish'),
  spanish40('spanish-40'),
  comodines('comodines'),
  traditional('traditional'),
  argentine('argentine'),
  rioplatense('rioplatense'),
  conga('conga'),
  french40('french-40'),
  french52('french-52'),

  /// One that a later server has added.
  unknown('');

  const ChinchonPresetName(this.wire);

  factory ChinchonPresetName.fromJson(String wire) =>
      values.firstWhere((value) => value.wire == wire, orElse: () => unknown);

  @override
  final String wire;
}

/// What a Chinchón does for its holder.
enum ChinchonReward implements Named {
  minusTen('minus_ten'),
  minusFifty('minus_fifty'),
  reset('reset'),
  winsMatch('wins_match'),

  /// One that a later server has added.
  unknown('');

  const ChinchonReward(this.wire);

  factory ChinchonReward.fromJson(String wire) =>
      values.firstWhere((value) => value.wire == wire, orElse: () => unknown);

  @override
  final String wire;
}

/// Why a deal paid what it did. The first three tell how far the loser had come or, after a close, how far the
/// closer's opponent had come at the close.
enum DealBasis implements Named {
  noTrick('no_trick'),
  under33('under_33'),
  atLeast33('at_least_33'),
  failedCloseMinimum('failed_close_minimum'),
  failedCloseFixed('failed_close_fixed'),
  lastTrick('last_trick'),
  snapszer('snapszer'),

  /// One that a later server has added.
  unknown('');

  const DealBasis(this.wire);

  factory DealBasis.fromJson(String wire) => values.firstWhere((value) => value.wire == wire, orElse: () => unknown);

  @override
  final String wire;
}

enum DealReason implements Named {
  sixtySix('sixty_six'),
  lastTrick('last_trick'),
  closeMade('close_made'),
  closeFailed('close_failed'),
  snapszerMade('snapszer_made'),
  snapszerFailed('snapszer_failed'),

  /// One that a later server has added.
  unknown('');

  const DealReason(this.wire);

  factory DealReason.fromJson(String wire) => values.firstWhere((value) => value.wire == wire, orElse: () => unknown);

  @override
  final String wire;
}

/// What a seat says when it is asked.
enum DeclarationKind implements Named {
  pass('pass'),
  throwIn('throw_in'),
  snapszer('snapszer'),
  double('double'),

  /// One that a later server has added.
  unknown('');

  const DeclarationKind(this.wire);

  factory DeclarationKind.fromJson(String wire) =>
      values.firstWhere((value) => value.wire == wire, orElse: () => unknown);

  @override
  final String wire;
}

/// How a game came to have a result.
enum EndReason implements Named {
  played('played'),
  resigned('resigned'),
  timedOut('timed_out'),

  /// One that a later server has added.
  unknown('');

  const EndReason(this.wire);

  factory EndReason.fromJson(String wire) => values.firstWhere((value) => value.wire == wire, orElse: () => unknown);

  @override
  final String wire;
}

/// The three face cards cost 8, 9 and 10 (`ranked`), 10 each (`ten`), or 10, 11 and 12 (`index`).
enum FacePoints implements Named {
  ranked('ranked'),
  ten('ten'),
  index_('index'),

  /// One that a later server has added.
  unknown('');

  const FacePoints(this.wire);

  factory FacePoints.fromJson(String wire) => values.firstWhere((value) => value.wire == wire, orElse: () => unknown);

  @override
  final String wire;
}

/// What a failed close gives the opponent: the stake, the larger of the stake and 2, or always 1.
enum FailedClose implements Named {
  stake('stake'),
  atLeastTwo('at_least_two'),
  one('one'),

  /// One that a later server has added.
  unknown('');

  const FailedClose(this.wire);

  factory FailedClose.fromJson(String wire) => values.firstWhere((value) => value.wire == wire, orElse: () => unknown);

  @override
  final String wire;
}

/// `asked`: the caller has asked them. `asking`: they are asking the caller.
enum FriendStatus implements Named {
  friend('friend'),
  asked('asked'),
  asking('asking'),

  /// One that a later server has added.
  unknown('');

  const FriendStatus(this.wire);

  factory FriendStatus.fromJson(String wire) => values.firstWhere((value) => value.wire == wire, orElse: () => unknown);

  @override
  final String wire;
}

/// The chief thing that happened.
enum GameChange implements Named {
  started('started'),
  turn('turn'),
  ended('ended'),
  changed('changed'),

  /// One that a later server has added.
  unknown('');

  const GameChange(this.wire);

  factory GameChange.fromJson(String wire) => values.firstWhere((value) => value.wire == wire, orElse: () => unknown);

  @override
  final String wire;
}

enum GameKind implements Named {
  snapszer('snapszer'),
  chinchon('chinchon'),
  snapszer3('snapszer-3'),
  snapszer4('snapszer-4'),

  /// One that a later server has added.
  unknown('');

  const GameKind(this.wire);

  factory GameKind.fromJson(String wire) => values.firstWhere((value) => value.wire == wire, orElse: () => unknown);

  @override
  final String wire;
}

enum Pack implements Named {
  spanish40('spanish-40'),
  spanish48('spanish-48'),
  french40('french-40'),
  french52('french-52'),

  /// One that a later server has added.
  unknown('');

  const Pack(this.wire);

  factory Pack.fromJson(String wire) => values.firstWhere((value) => value.wire == wire, orElse: () => unknown);

  @override
  final String wire;
}

enum Phase implements Named {
  draw('draw'),
  discard('discard'),
  reentry('reentry'),

  /// One that a later server has added.
  unknown('');

  const Phase(this.wire);

  factory Phase.fromJson(String wire) => values.firstWhere((value) => value.wire == wire, orElse: () => unknown);

  @override
  final String wire;
}

enum Pile implements Named {
  stock('stock'),
  discard('discard'),

  /// One that a later server has added.
  unknown('');

  const Pile(this.wire);

  factory Pile.fromJson(String wire) => values.firstWhere((value) => value.wire == wire, orElse: () => unknown);

  @override
  final String wire;
}

enum ResignReason implements Named {
  choice('choice'),
  timeouts('timeouts'),
  accountDeleted('account_deleted'),

  /// One that a later server has added.
  unknown('');

  const ResignReason(this.wire);

  factory ResignReason.fromJson(String wire) => values.firstWhere((value) => value.wire == wire, orElse: () => unknown);

  @override
  final String wire;
}

/// A `card` is any card of the chosen pack but the joker.
enum SettingKind implements Named {
  boolean('boolean'),
  integer('integer'),
  choice('choice'),
  card('card'),

  /// One that a later server has added.
  unknown('');

  const SettingKind(this.wire);

  factory SettingKind.fromJson(String wire) => values.firstWhere((value) => value.wire == wire, orElse: () => unknown);

  @override
  final String wire;
}

enum SidesPhase implements Named {
  call('call'),
  declare('declare'),
  play('play'),

  /// One that a later server has added.
  unknown('');

  const SidesPhase(this.wire);

  factory SidesPhase.fromJson(String wire) => values.firstWhere((value) => value.wire == wire, orElse: () => unknown);

  @override
  final String wire;
}

enum SidesReason implements Named {
  sixtySix('sixty_six'),
  lastTrick('last_trick'),
  snapszerMade('snapszer_made'),
  snapszerFailed('snapszer_failed'),
  thrownIn('thrown_in'),

  /// One that a later server has added.
  unknown('');

  const SidesReason(this.wire);

  factory SidesReason.fromJson(String wire) => values.firstWhere((value) => value.wire == wire, orElse: () => unknown);

  @override
  final String wire;
}

enum Snapszer3PresetName implements Named {
  hungarian('hungarian'),

  /// One that a later server has added.
  unknown('');

  const Snapszer3PresetName(this.wire);

  factory Snapszer3PresetName.fromJson(String wire) =>
      values.firstWhere((value) => value.wire == wire, orElse: () => unknown);

  @override
  final String wire;
}

enum Snapszer4PresetName implements Named {
  hungarian('hungarian'),

  /// One that a later server has added.
  unknown('');

  const Snapszer4PresetName(this.wire);

  factory Snapszer4PresetName.fromJson(String wire) =>
      values.firstWhere((value) => value.wire == wire, orElse: () => unknown);

  @override
  final String wire;
}

enum SnapszerPresetName implements Named {
  hungarian('hungarian'),
  friendly('friendly'),
  classic('classic'),
  schnapsen('schnapsen'),

  /// One that a later server has added.
  unknown('');

  const SnapszerPresetName(this.wire);

  factory SnapszerPresetName.fromJson(String wire) =>
      values.firstWhere((value) => value.wire == wire, orElse: () => unknown);

  @override
  final String wire;
}

enum Status implements Named {
  waiting('waiting'),
  active('active'),
  finished('finished'),
  aborted('aborted'),

  /// One that a later server has added.
  unknown('');

  const Status(this.wire);

  factory Status.fromJson(String wire) => values.firstWhere((value) => value.wire == wire, orElse: () => unknown);

  @override
  final String wire;
}

enum Suit implements Named {
  hearts('hearts'),
  bells('bells'),
  leaves('leaves'),
  acorns('acorns'),

  /// One that a later server has added.
  unknown('');

  const Suit(this.wire);

  factory Suit.fromJson(String wire) => values.firstWhere((value) => value.wire == wire, orElse: () => unknown);

  @override
  final String wire;
}

/// `groups` is a round robin in each group, and then a knockout. In a `swiss`, each round pairs those who stand
/// alike.
enum TournamentFormat implements Named {
  knockout('knockout'),
  roundRobin('round_robin'),
  groups('groups'),
  swiss('swiss'),

  /// One that a later server has added.
  unknown('');

  const TournamentFormat(this.wire);

  factory TournamentFormat.fromJson(String wire) =>
      values.firstWhere((value) => value.wire == wire, orElse: () => unknown);

  @override
  final String wire;
}

/// It is stored by its number.
enum TournamentStatus implements Named {
  waiting('waiting'),
  active('active'),
  finished('finished'),
  cancelled('cancelled'),

  /// One that a later server has added.
  unknown('');

  const TournamentStatus(this.wire);

  factory TournamentStatus.fromJson(String wire) =>
      values.firstWhere((value) => value.wire == wire, orElse: () => unknown);

  @override
  final String wire;
}

/// Why not.
enum ErrorCode implements Named {
  malformedRequest('malformed_request'),
  unauthenticated('unauthenticated'),
  tokenExpired('token_expired'),
  suspended('suspended'),
  updateRequired('update_required'),
  forbidden('forbidden'),
  notFound('not_found'),
  methodNotAllowed('method_not_allowed'),
  requestTimeout('request_timeout'),
  closed('closed'),
  tooManyKeys('too_many_keys'),
  tooManyStaff('too_many_staff'),
  notYourTurn('not_your_turn'),
  gameNotActive('game_not_active'),
  gameNotOver('game_not_over'),
  gameFull('game_full'),
  alreadyStarted('already_started'),
  alreadyOut('already_out'),
  notTheCreator('not_the_creator'),
  ownChallenge('own_challenge'),
  hintsOff('hints_off'),
  tooManyGames('too_many_games'),
  tooManyBlocks('too_many_blocks'),
  tooManyChallenges('too_many_challenges'),
  tooManyFriends('too_many_friends'),
  botAccount('bot_account'),
  identityInUse('identity_in_use'),
  lastSignIn('last_sign_in'),
  tournamentFull('tournament_full'),
  tournamentOver('tournament_over'),
  removed('removed'),
  tooFewEntrants('too_few_entrants'),
  tooManyTournaments('too_many_tournaments'),
  versionMismatch('version_mismatch'),
  tooLarge('too_large'),
  unknownGame('unknown_game'),
  invalidOptions('invalid_options'),
  invalidName('invalid_name'),
  invalidAvatar('invalid_avatar'),
  invalidData('invalid_data'),
  unknownLanguage('unknown_language'),
  invalidEntropy('invalid_entropy'),
  invalidIdToken('invalid_id_token'),
  invalidNote('invalid_note'),
  unknownReason('unknown_reason'),
  unknownEmote('unknown_emote'),
  invalidDeviceToken('invalid_device_token'),
  unknownKind('unknown_kind'),
  invalidAppleCode('invalid_apple_code'),
  notAnotherPlayer('not_another_player'),
  idempotencyKeyReused('idempotency_key_reused'),
  unknownMove('unknown_move'),
  unknownCard('unknown_card'),
  cardNotInHand('card_not_in_hand'),
  cannotClose('cannot_close'),
  mustPassOrDeclare('must_pass_or_declare'),
  mustFollowSuit('must_follow_suit'),
  mustTrump('must_trump'),
  mustHead('must_head'),
  cannotPass('cannot_pass'),
  cannotDeclare('cannot_declare'),
  cannotMarry('cannot_marry'),
  cannotExchange('cannot_exchange'),
  cannotLayDown('cannot_lay_down'),
  cannotClaim('cannot_claim'),
  mustCall('must_call'),
  cannotCall('cannot_call'),
  unknownSuit('unknown_suit'),
  cannotThrowIn('cannot_throw_in'),
  cannotDouble('cannot_double'),
  unknownPile('unknown_pile'),
  mustDrawFirst('must_draw_first'),
  alreadyDrawn('already_drawn'),
  discardPileEmpty('discard_pile_empty'),
  noChinchon('no_chinchon'),
  mustAnswerReentry('must_answer_reentry'),
  noReentryOffered('no_reentry_offered'),
  needsServer('needs_server'),
  rateLimited('rate_limited'),
  unavailable('unavailable'),
  gameUnreadable('game_unreadable'),
  internalError('internal_error'),

  /// One that a later server has added.
  unknown('');

  const ErrorCode(this.wire);

  factory ErrorCode.fromJson(String wire) => values.firstWhere((value) => value.wire == wire, orElse: () => unknown);

  @override
  final String wire;
}

final class Access extends Model {
  Access.fromJson(super.json);

  bool get mayAct => json['may_act'] as bool;

  /// What the caller's actions are recorded under.
  String get name => json['name'] as String;

  /// Null for the server's own `--admin-token`.
  String? get staffId => json['staff_id'] as String?;
}

final class OperatorAction extends Model {
  OperatorAction.fromJson(super.json);

  /// Such as `rename`, `suspend`, `restore`, `sign_out` or `delete` for a player, `abort` or `void` for a game, and
  /// `resolve` for a report.
  String get action => json['action'] as String;

  /// A member of staff's name, `operator` for the server's own token, or `server` for a suspension that has run out.
  String get author => json['author'] as String;

  /// An identifier: sixteen hexadecimal digits.
  String get id => json['id'] as String;

  /// What its author wrote about it.
  String get note => json['note'] as String;

  /// Null unless the author is a member of staff.
  String? get staffId => json['staff_id'] as String?;

  /// That player, game, tournament, report or member of staff. All zeros if it concerns the whole server.
  String get subjectId => json['subject_id'] as String;

  /// A moment, in RFC 3339 and UTC.
  DateTime get takenAt => DateTime.parse(json['taken_at'] as String);
}

final class ActionList extends Model {
  ActionList.fromJson(super.json);

  List<OperatorAction> get actions => [
    for (final item in json['actions'] as List) OperatorAction.fromJson(item as Json),
  ];

  /// An identifier: sixteen hexadecimal digits.
  String? get nextCursor => json['next_cursor'] as String?;
}

/// A game as the operator sees it, with no cards.
sealed class ArrangedGame extends Model {
  ArrangedGame._(super.json);

  factory ArrangedGame.fromJson(Json json) => switch (json['game']) {
    'chinchon' => ChinchonArrangedGame.fromJson(json),
    'snapszer' => SnapszerArrangedGame.fromJson(json),
    'snapszer-3' => Snapszer3ArrangedGame.fromJson(json),
    'snapszer-4' => Snapszer4ArrangedGame.fromJson(json),
    _ => UnknownArrangedGame.fromJson(json),
  };

  String get game => json['game'] as String;

  /// Why it was called off; null unless aborted.
  AbortReason? get abortReason =>
      json['abort_reason'] == null ? null : AbortReason.fromJson(json['abort_reason'] as String);

  /// SHA-256 of the secret seed, in hexadecimal.
  String get commitment => json['commitment'] as String;

  /// A moment, in RFC 3339 and UTC.
  DateTime get createdAt => DateTime.parse(json['created_at'] as String);

  /// Whether the player to move may ask for a hint.
  bool get hints => json['hints'] as bool;

  /// An identifier: sixteen hexadecimal digits.
  String get id => json['id'] as String;

  /// Null for a game that a player made.
  Json? get labels => json['labels'] as Json?;

  /// By seat, from 1. Seats that tie share a place.
  List<int>? get places => json['places'] == null ? null : [for (final item in json['places'] as List) item as int];

  /// The named set of rules that it was created from.
  String get preset => json['preset'] as String;

  /// Whether its result changes the players' ratings.
  bool get rated => json['rated'] as bool;

  /// What each seat's rating gained or lost. Null unless the game is rated and finished.
  List<int>? get ratingChanges =>
      json['rating_changes'] == null ? null : [for (final item in json['rating_changes'] as List) item as int];

  /// The game that someone has offered as a rematch.
  String? get rematchId => json['rematch_id'] as String?;

  /// By seat, in the game's own points; empty until play starts.
  List<int> get scores => [for (final item in json['scores'] as List) item as int];

  /// In the order of play.
  List<Seat> get seats => [for (final item in json['seats'] as List) Seat.fromJson(item as Json)];

  /// Null for a single match.
  Series? get series => json['series'] == null ? null : Series.fromJson(json['series'] as Json);

  /// The game was created with `decks`.
  bool get stacked => json['stacked'] as bool;

  Status get status => Status.fromJson(json['status'] as String);

  /// The tournament that it is part of.
  String? get tournamentId => json['tournament_id'] as String?;

  /// The seat to move; null unless active.
  int? get turn => json['turn'] as int?;

  /// The time allowed for each turn; null with no clock.
  int? get turnSeconds => json['turn_seconds'] as int?;

  /// A moment, in RFC 3339 and UTC.
  DateTime get updatedAt => DateTime.parse(json['updated_at'] as String);

  /// Starts at 1, and grows with every change.
  int get version => json['version'] as int;

  /// True once the operator has taken back its rating changes and statistics, and otherwise absent.
  bool? get voided => json['voided'] as bool?;

  /// Whether any player may follow it, without the hidden cards.
  bool get watchable => json['watchable'] as bool;

  /// The seat in first place, if there is just one.
  int? get winner => json['winner'] as int?;

  /// The seats in first place.
  List<int>? get winners => json['winners'] == null ? null : [for (final item in json['winners'] as List) item as int];
}

/// A game as the operator sees it, with no cards.
final class ChinchonArrangedGame extends ArrangedGame {
  ChinchonArrangedGame.fromJson(super.json) : super._();

  /// The rules in force, each one given.
  ChinchonOptions get options => ChinchonOptions.fromJson(json['options'] as Json);
}

/// A game as the operator sees it, with no cards.
final class SnapszerArrangedGame extends ArrangedGame {
  SnapszerArrangedGame.fromJson(super.json) : super._();

  /// The rules in force, each one given.
  SnapszerOptions get options => SnapszerOptions.fromJson(json['options'] as Json);
}

/// A game as the operator sees it, with no cards.
final class Snapszer3ArrangedGame extends ArrangedGame {
  Snapszer3ArrangedGame.fromJson(super.json) : super._();

  /// The rules in force, each one given.
  SidesOptions get options => SidesOptions.fromJson(json['options'] as Json);
}

/// A game as the operator sees it, with no cards.
final class Snapszer4ArrangedGame extends ArrangedGame {
  Snapszer4ArrangedGame.fromJson(super.json) : super._();

  /// The rules in force, each one given.
  SidesOptions get options => SidesOptions.fromJson(json['options'] as Json);
}

/// One that a later server has added. Its `json` has all of it.
final class UnknownArrangedGame extends ArrangedGame {
  UnknownArrangedGame.fromJson(super.json) : super._();
}

final class BlockList extends Model {
  BlockList.fromJson(super.json);

  /// An identifier: sixteen hexadecimal digits.
  String? get nextCursor => json['next_cursor'] as String?;

  List<Player> get players => [for (final item in json['players'] as List) Player.fromJson(item as Json)];
}

final class BotRating extends Model {
  BotRating.fromJson(super.json);

  BotLevel get level => BotLevel.fromJson(json['level'] as String);

  /// On the players' scale, at the smallest table under the default preset.
  int get rating => json['rating'] as int;
}

final class BotsWanted extends Model {
  BotsWanted({String? entropy, BotLevel? level}) : super(jsonOf({'entropy': entropy, 'level': level}));

  BotsWanted.fromJson(super.json);

  /// Any text of up to 256 bytes, mixed into every shuffle.
  String? get entropy => json['entropy'] as String?;

  /// `regular` by default.
  BotLevel? get level => json['level'] == null ? null : BotLevel.fromJson(json['level'] as String);
}

final class CardPack extends Model {
  CardPack.fromJson(super.json);

  List<Choice> get cards => [for (final item in json['cards'] as List) Choice.fromJson(item as Json)];

  String get name => json['name'] as String;
}

final class Catalogue extends Model {
  Catalogue.fromJson(super.json);

  /// Every level, weakest first, with its name.
  List<Choice> get botChoices => [for (final item in json['bot_choices'] as List) Choice.fromJson(item as Json)];

  /// What players can send each other.
  List<Choice> get emotes => [for (final item in json['emotes'] as List) Choice.fromJson(item as Json)];

  List<GameRules> get games => [for (final item in json['games'] as List) GameRules.fromJson(item as Json)];

  /// Each is named in its own language.
  List<Choice> get languages => [for (final item in json['languages'] as List) Choice.fromJson(item as Json)];

  int get maxTurnSeconds => json['max_turn_seconds'] as int;

  int get minTurnSeconds => json['min_turn_seconds'] as int;
}

/// A challenge or a rematch. Its `id` is that of the game, and `seats` shows who is invited: each has a `player_id`
/// once they have accepted.
sealed class Challenge extends Model {
  Challenge._(super.json);

  factory Challenge.fromJson(Json json) => switch (json['game']) {
    'chinchon' => ChinchonChallenge.fromJson(json),
    'snapszer' => SnapszerChallenge.fromJson(json),
    'snapszer-3' => Snapszer3Challenge.fromJson(json),
    'snapszer-4' => Snapszer4Challenge.fromJson(json),
    _ => UnknownChallenge.fromJson(json),
  };

  String get game => json['game'] as String;

  /// SHA-256 of the secret seed, in hexadecimal.
  String get commitment => json['commitment'] as String;

  /// A moment, in RFC 3339 and UTC.
  DateTime get createdAt => DateTime.parse(json['created_at'] as String);

  /// An identifier: sixteen hexadecimal digits.
  String? get declinedBy => json['declined_by'] as String?;

  /// Only while it is pending.
  DateTime? get expiresAt => json['expires_at'] == null ? null : DateTime.parse(json['expires_at'] as String);

  /// The sender, who has seat 0.
  String get from => json['from'] as String;

  /// Whether the player to move may ask for a hint.
  bool get hints => json['hints'] as bool;

  /// An identifier: sixteen hexadecimal digits.
  String get id => json['id'] as String;

  /// The named set of rules that it was created from.
  String get preset => json['preset'] as String;

  /// Whether its result changes the players' ratings.
  bool get rated => json['rated'] as bool;

  /// The game that someone has offered as a rematch.
  String? get rematchId => json['rematch_id'] as String?;

  /// The game that it is a rematch of.
  String? get rematchOf => json['rematch_of'] as String?;

  /// In the order of play.
  List<Seat> get seats => [for (final item in json['seats'] as List) Seat.fromJson(item as Json)];

  /// Null for a single match.
  Series? get series => json['series'] == null ? null : Series.fromJson(json['series'] as Json);

  /// The game was created with `decks`.
  bool get stacked => json['stacked'] as bool;

  ChallengeStatus get status => ChallengeStatus.fromJson(json['status'] as String);

  /// The players who are invited.
  List<String> get to => [for (final item in json['to'] as List) item as String];

  /// The tournament that it is part of.
  String? get tournamentId => json['tournament_id'] as String?;

  /// The time allowed for each turn; null with no clock.
  int? get turnSeconds => json['turn_seconds'] as int?;

  /// True once the operator has taken back its rating changes and statistics, and otherwise absent.
  bool? get voided => json['voided'] as bool?;

  /// Whether any player may follow it, without the hidden cards.
  bool get watchable => json['watchable'] as bool;
}

/// A challenge or a rematch. Its `id` is that of the game, and `seats` shows who is invited: each has a `player_id`
/// once they have accepted.
final class ChinchonChallenge extends Challenge {
  ChinchonChallenge.fromJson(super.json) : super._();

  /// The rules in force, each one given.
  ChinchonOptions get options => ChinchonOptions.fromJson(json['options'] as Json);
}

/// A challenge or a rematch. Its `id` is that of the game, and `seats` shows who is invited: each has a `player_id`
/// once they have accepted.
final class SnapszerChallenge extends Challenge {
  SnapszerChallenge.fromJson(super.json) : super._();

  /// The rules in force, each one given.
  SnapszerOptions get options => SnapszerOptions.fromJson(json['options'] as Json);
}

/// A challenge or a rematch. Its `id` is that of the game, and `seats` shows who is invited: each has a `player_id`
/// once they have accepted.
final class Snapszer3Challenge extends Challenge {
  Snapszer3Challenge.fromJson(super.json) : super._();

  /// The rules in force, each one given.
  SidesOptions get options => SidesOptions.fromJson(json['options'] as Json);
}

/// A challenge or a rematch. Its `id` is that of the game, and `seats` shows who is invited: each has a `player_id`
/// once they have accepted.
final class Snapszer4Challenge extends Challenge {
  Snapszer4Challenge.fromJson(super.json) : super._();

  /// The rules in force, each one given.
  SidesOptions get options => SidesOptions.fromJson(json['options'] as Json);
}

/// One that a later server has added. Its `json` has all of it.
final class UnknownChallenge extends Challenge {
  UnknownChallenge.fromJson(super.json) : super._();
}

final class ChallengeList extends Model {
  ChallengeList.fromJson(super.json);

  /// Newest first.
  List<Challenge> get challenges => [for (final item in json['challenges'] as List) Challenge.fromJson(item as Json)];
}

/// Overrides of the preset.
final class ChinchonOptionOverrides extends Model {
  ChinchonOptionOverrides({
    ChinchonReward? chinchon,
    bool? chinchonFullHands,
    int? cleanCloseBonus,
    bool? closeInFirstTurn,
    int? closeMaxCards,
    int? closeMaxPoints,
    int? desperateCloseAt,
    FacePoints? facePoints,
    int? jokers,
    bool? layOff,
    int? maxRounds,
    bool? naturalChinchon,
    bool? oneWildPerMeld,
    int? outAt,
    Pack? pack,
    int? packs,
    int? reentries,
    PlayingCard? wildCard,
    int? wildChinchonBonus,
    int? wildPoints,
  }) : super(
         jsonOf({
           'chinchon': chinchon,
           'chinchon_full_hands': chinchonFullHands,
           'clean_close_bonus': cleanCloseBonus,
           'close_in_first_turn': closeInFirstTurn,
           'close_max_cards': closeMaxCards,
           'close_max_points': closeMaxPoints,
           'desperate_close_at': desperateCloseAt,
           'face_points': facePoints,
           'jokers': jokers,
           'lay_off': layOff,
           'max_rounds': maxRounds,
           'natural_chinchon': naturalChinchon,
           'one_wild_per_meld': oneWildPerMeld,
           'out_at': outAt,
           'pack': pack,
           'packs': packs,
           'reentries': reentries,
           'wild_card': wildCard,
           'wild_chinchon_bonus': wildChinchonBonus,
           'wild_points': wildPoints,
         }),
       );

  ChinchonOptionOverrides.fromJson(super.json);

  /// What seven cards in a row earn.
  ChinchonReward? get chinchon => json['chinchon'] == null ? null : ChinchonReward.fromJson(json['chinchon'] as String);

  /// After a Chinchón the others pay for all seven cards, melded or not.
  bool? get chinchonFullHands => json['chinchon_full_hands'] as bool?;

  /// Taken off the total of a closer who has no loose card.
  int? get cleanCloseBonus => json['clean_close_bonus'] as int?;

  /// A player may close in their own first turn of a round.
  bool? get closeInFirstTurn => json['close_in_first_turn'] as bool?;

  /// The most loose cards that a close may leave.
  int? get closeMaxCards => json['close_max_cards'] as int?;

  /// The most loose points that a close may leave.
  int? get closeMaxPoints => json['close_max_points'] as int?;

  /// From this total on, a player may close with any hand. 0 is off.
  int? get desperateCloseAt => json['desperate_close_at'] as int?;

  /// What the three face cards cost.
  FacePoints? get facePoints => json['face_points'] == null ? null : FacePoints.fromJson(json['face_points'] as String);

  /// Jokers in each pack.
  int? get jokers => json['jokers'] as int?;

  /// The others may add cards to the closer's melds, unless the close was clean.
  bool? get layOff => json['lay_off'] as bool?;

  /// After this round the lowest total wins. 0 is no limit.
  int? get maxRounds => json['max_rounds'] as int?;

  /// No card of a Chinchón may stand for another.
  bool? get naturalChinchon => json['natural_chinchon'] as bool?;

  /// A meld may hold only one wild card.
  bool? get oneWildPerMeld => json['one_wild_per_meld'] as bool?;

  /// The total that puts a player out.
  int? get outAt => json['out_at'] as int?;

  /// The cards to play with.
  Pack? get pack => json['pack'] == null ? null : Pack.fromJson(json['pack'] as String);

  /// By default 1 for up to four seats, otherwise 2.
  int? get packs => json['packs'] as int?;

  /// How often each player may come back.
  int? get reentries => json['reentries'] as int?;

  /// A card of the pack that is wild, like a joker; or `none`.
  PlayingCard? get wildCard => json['wild_card'] == null ? null : PlayingCard(json['wild_card'] as String);

  /// With `natural_chinchon`, taken off for a run of seven that needs a wild, if it is more than `clean_close_bonus`.
  int? get wildChinchonBonus => json['wild_chinchon_bonus'] as int?;

  /// The cost of a loose wild.
  int? get wildPoints => json['wild_points'] as int?;
}

final class ChinchonOptions extends Model {
  ChinchonOptions.fromJson(super.json);

  /// What seven cards in a row earn.
  ChinchonReward get chinchon => ChinchonReward.fromJson(json['chinchon'] as String);

  /// After a Chinchón the others pay for all seven cards, melded or not.
  bool get chinchonFullHands => json['chinchon_full_hands'] as bool;

  /// Taken off the total of a closer who has no loose card.
  int get cleanCloseBonus => json['clean_close_bonus'] as int;

  /// A player may close in their own first turn of a round.
  bool get closeInFirstTurn => json['close_in_first_turn'] as bool;

  /// The most loose cards that a close may leave.
  int get closeMaxCards => json['close_max_cards'] as int;

  /// The most loose points that a close may leave.
  int get closeMaxPoints => json['close_max_points'] as int;

  /// From this total on, a player may close with any hand. 0 is off.
  int get desperateCloseAt => json['desperate_close_at'] as int;

  /// What the three face cards cost.
  FacePoints get facePoints => FacePoints.fromJson(json['face_points'] as String);

  /// Jokers in each pack.
  int get jokers => json['jokers'] as int;

  /// The others may add cards to the closer's melds, unless the close was clean.
  bool get layOff => json['lay_off'] as bool;

  /// After this round the lowest total wins. 0 is no limit.
  int get maxRounds => json['max_rounds'] as int;

  /// No card of a Chinchón may stand for another.
  bool get naturalChinchon => json['natural_chinchon'] as bool;

  /// A meld may hold only one wild card.
  bool get oneWildPerMeld => json['one_wild_per_meld'] as bool;

  /// The total that puts a player out.
  int get outAt => json['out_at'] as int;

  /// The cards to play with.
  Pack get pack => Pack.fromJson(json['pack'] as String);

  /// By default 1 for up to four seats, otherwise 2.
  int get packs => json['packs'] as int;

  /// How often each player may come back.
  int get reentries => json['reentries'] as int;

  /// A card of the pack that is wild, like a joker; or `none`.
  PlayingCard get wildCard => PlayingCard(json['wild_card'] as String);

  /// With `natural_chinchon`, taken off for a run of seven that needs a wild, if it is more than `clean_close_bonus`.
  int get wildChinchonBonus => json['wild_chinchon_bonus'] as int;

  /// The cost of a loose wild.
  int get wildPoints => json['wild_points'] as int;
}

final class ChinchonPreset extends Model {
  ChinchonPreset.fromJson(super.json);

  String get description => json['description'] as String;

  String get label => json['label'] as String;

  String get name => json['name'] as String;

  /// Every option, as the preset has it for the `seats` asked about.
  ChinchonOptions get options => ChinchonOptions.fromJson(json['options'] as Json);
}

final class ChinchonState extends Model {
  ChinchonState.fromJson(super.json);

  /// The seat that dealt.
  int get dealer => json['dealer'] as int;

  /// A card's name: `<rank>-<suit>`, or `joker`.
  PlayingCard? get discardTop => json['discard_top'] == null ? null : PlayingCard(json['discard_top'] as String);

  /// The caller's cards.
  List<PlayingCard> get hand => [for (final item in json['hand'] as List) PlayingCard(item as String)];

  /// By seat.
  List<int> get handSizes => [for (final item in json['hand_sizes'] as List) item as int];

  /// By seat: false for a player who is out.
  List<bool> get inPlay => [for (final item in json['in_play'] as List) item as bool];

  /// How the round before this one ended.
  RoundResult? get lastResult => json['last_result'] == null ? null : RoundResult.fromJson(json['last_result'] as Json);

  /// The caller's cards that are in none of `melds`.
  List<PlayingCard> get loose => [for (final item in json['loose'] as List) PlayingCard(item as String)];

  /// What the `loose` cards would cost.
  int get loosePoints => json['loose_points'] as int;

  /// The melds of the cheapest arrangement of the caller's whole hand.
  List<List<PlayingCard>> get melds => [
    for (final row in json['melds'] as List) [for (final item in row as List) PlayingCard(item as String)],
  ];

  /// What the seat to move must do next.
  Phase get phase => Phase.fromJson(json['phase'] as String);

  /// How often each seat may still come back. Nobody may who is out for good.
  List<int> get reentriesLeft => [for (final item in json['reentries_left'] as List) item as int];

  /// Counts from 1.
  int get round => json['round'] as int;

  /// Totals, by seat.
  List<int> get scores => [for (final item in json['scores'] as List) item as int];

  /// The face-down cards that are left to draw.
  int get stockSize => json['stock_size'] as int;
}

/// What every seat knows. Its fields mean what a seat's do.
final class ChinchonTable extends Model {
  ChinchonTable.fromJson(super.json);

  /// The seat that dealt.
  int get dealer => json['dealer'] as int;

  /// A card's name: `<rank>-<suit>`, or `joker`.
  PlayingCard? get discardTop => json['discard_top'] == null ? null : PlayingCard(json['discard_top'] as String);

  /// By seat.
  List<int> get handSizes => [for (final item in json['hand_sizes'] as List) item as int];

  /// By seat: false for a player who is out.
  List<bool> get inPlay => [for (final item in json['in_play'] as List) item as bool];

  /// How the round before this one ended.
  RoundResult? get lastResult => json['last_result'] == null ? null : RoundResult.fromJson(json['last_result'] as Json);

  /// What the seat to move must do next.
  Phase get phase => Phase.fromJson(json['phase'] as String);

  /// By seat, how often they may still come back after going out.
  List<int> get reentriesLeft => [for (final item in json['reentries_left'] as List) item as int];

  /// Counts from 1.
  int get round => json['round'] as int;

  /// By seat, the penalty points so far.
  List<int> get scores => [for (final item in json['scores'] as List) item as int];

  /// The face-down cards that are left to draw.
  int get stockSize => json['stock_size'] as int;
}

/// A canonical name, and what to show for it.
final class Choice extends Model {
  Choice.fromJson(super.json);

  /// For people, in the caller's language.
  String get label => json['label'] as String;

  /// What the API takes and gives.
  String get value => json['value'] as String;
}

final class Credentials extends Model {
  Credentials.fromJson(super.json);

  /// Send it as `Authorization: Bearer …`.
  String get accessToken => json['access_token'] as String;

  /// Seconds until the access token expires.
  int get expiresIn => json['expires_in'] as int;

  Player get player => Player.fromJson(json['player'] as Json);

  /// Good until this sign-in ends. Keep it secret.
  String get refreshToken => json['refresh_token'] as String;

  /// Always `Bearer`.
  String get tokenType => json['token_type'] as String;
}

final class DataEntry extends Model {
  DataEntry.fromJson(super.json);

  String get key => json['key'] as String;

  /// The operator has written it, so the player cannot. Trust only such a value.
  bool get readOnly => json['read_only'] as bool;

  /// A moment, in RFC 3339 and UTC.
  DateTime get updatedAt => DateTime.parse(json['updated_at'] as String);

  Object get value => json['value'] as Object;

  /// Starts at 1, and grows with each write.
  int get version => json['version'] as int;
}

final class DataList extends Model {
  DataList.fromJson(super.json);

  List<DataEntry> get data => [for (final item in json['data'] as List) DataEntry.fromJson(item as Json)];
}

final class Day extends Model {
  Day.fromJson(super.json);

  /// By UTC.
  String get date => json['date'] as String;

  int get finishedGames => json['finished_games'] as int;

  int get signUps => json['sign_ups'] as int;
}

final class DealResult extends Model {
  DealResult.fromJson(super.json);

  /// Why it was worth that many game points.
  DealBasis get basis => DealBasis.fromJson(json['basis'] as String);

  /// Counts from 1.
  int get deal => json['deal'] as int;

  /// What the winner scores towards the match.
  int get gamePoints => json['game_points'] as int;

  /// Each seat's points when the deal ended.
  List<int> get points => [for (final item in json['points'] as List) item as int];

  /// What ended it.
  DealReason get reason => DealReason.fromJson(json['reason'] as String);

  /// The seat that won the deal.
  int get winner => json['winner'] as int;
}

final class Decision extends Model {
  Decision.fromJson(super.json);

  /// What the master would have done.
  Move get bestMove => Move.fromJson(json['best_move'] as Json);

  /// Of winning the match after `move`.
  double get chance => (json['chance'] as num).toDouble();

  /// If it mattered, those of all the legal moves; otherwise empty.
  List<MoveChance> get chances => [for (final item in json['chances'] as List) MoveChance.fromJson(item as Json)];

  /// How much more chance `best_move` had.
  double get cost => (json['cost'] as num).toDouble();

  /// The deal or round, from 1.
  int get deal => json['deal'] as int;

  /// It is one of the five costliest, and cost at least 0.02.
  bool get mattered => json['mattered'] as bool;

  Move get move => Move.fromJson(json['move'] as Json);

  /// The version that the move made.
  int get version => json['version'] as int;

  /// If it mattered, the caller's view just before it.
  GameView? get view => json['view'] == null ? null : GameView.fromJson(json['view'] as Json);
}

final class Declaration extends Model {
  Declaration.fromJson(super.json);

  DeclarationKind get declaration => DeclarationKind.fromJson(json['declaration'] as String);

  int get seat => json['seat'] as int;
}

final class Device extends Model {
  Device({List<String>? kinds, String? quietChannel, required String token})
    : super(jsonOf({'kinds': kinds, 'quiet_channel': quietChannel, 'token': token}));

  Device.fromJson(super.json);

  /// Which of `turn`, `challenge`, `result`, `friend` and `tournament` it is sent; by default all.
  List<String>? get kinds => json['kinds'] == null ? null : [for (final item in json['kinds'] as List) item as String];

  /// On Android, the id of a notification channel that the app has made with no sound. `challenge_over` is shown on
  /// it, and without one comes only as data.
  String? get quietChannel => json['quiet_channel'] as String?;

  /// Its registration token from Firebase Cloud Messaging.
  String get token => json['token'] as String;
}

final class DeviceList extends Model {
  DeviceList.fromJson(super.json);

  /// Newest first.
  List<Device> get devices => [for (final item in json['devices'] as List) Device.fromJson(item as Json)];
}

/// Something that happened, as the caller may see it.
sealed class Event extends Model {
  Event._(super.json);

  factory Event.fromJson(Json json) => switch (json['type']) {
    'bot_took_over' => BotTookOverEvent.fromJson(json),
    'called' => CalledEvent.fromJson(json),
    'card_discarded' => CardDiscardedEvent.fromJson(json),
    'card_drawn' => CardDrawnEvent.fromJson(json),
    'card_played' => CardPlayedEvent.fromJson(json),
    'cards_dealt' => CardsDealtEvent.fromJson(json),
    'deal_ended' => DealEndedEvent.fromJson(json),
    'deal_scored' => DealScoredEvent.fromJson(json),
    'deal_started' => DealStartedEvent.fromJson(json),
    'declared' => DeclaredEvent.fromJson(json),
    'eliminated' => EliminatedEvent.fromJson(json),
    'game_aborted' => GameAbortedEvent.fromJson(json),
    'game_finished' => GameFinishedEvent.fromJson(json),
    'game_started' => GameStartedEvent.fromJson(json),
    'game_voided' => GameVoidedEvent.fromJson(json),
    'laid_down' => LaidDownEvent.fromJson(json),
    'marriage_announced' => MarriageAnnouncedEvent.fromJson(json),
    'next_match_started' => NextMatchStartedEvent.fromJson(json),
    'partner_revealed' => PartnerRevealedEvent.fromJson(json),
    'passed' => PassedEvent.fromJson(json),
    'player_joined' => PlayerJoinedEvent.fromJson(json),
    'player_left' => PlayerLeftEvent.fromJson(json),
    'player_renamed' => PlayerRenamedEvent.fromJson(json),
    'reentered' => ReenteredEvent.fromJson(json),
    'rematch_offered' => RematchOfferedEvent.fromJson(json),
    'resigned' => ResignedEvent.fromJson(json),
    'round_ended' => RoundEndedEvent.fromJson(json),
    'round_started' => RoundStartedEvent.fromJson(json),
    'series_called_off' => SeriesCalledOffEvent.fromJson(json),
    'series_resigned' => SeriesResignedEvent.fromJson(json),
    'snapszer_declared' => SnapszerDeclaredEvent.fromJson(json),
    'stayed_out' => StayedOutEvent.fromJson(json),
    'stock_reshuffled' => StockReshuffledEvent.fromJson(json),
    'talon_closed' => TalonClosedEvent.fromJson(json),
    'talon_drawn' => TalonDrawnEvent.fromJson(json),
    'timed_out' => TimedOutEvent.fromJson(json),
    'trick_taken' => TrickTakenEvent.fromJson(json),
    'trick_won' => TrickWonEvent.fromJson(json),
    'trump_exchanged' => TrumpExchangedEvent.fromJson(json),
    'turn_started' => TurnStartedEvent.fromJson(json),
    _ => UnknownEvent.fromJson(json),
  };

  String get type => json['type'] as String;

  /// A moment, in RFC 3339 and UTC.
  DateTime get at => DateTime.parse(json['at'] as String);

  /// Its place among the events of that version, from 0.
  int get index => json['index'] as int;

  /// The version of the game that this event is part of.
  int get version => json['version'] as int;
}

/// A bot plays on for the player who has just resigned.
final class BotTookOverEvent extends Event {
  BotTookOverEvent.fromJson(super.json) : super._();

  BotLevel get bot => BotLevel.fromJson(json['bot'] as String);

  int get seat => json['seat'] as int;
}

/// Snapszer for three or four: the call was made, and each seat got its second packet.
final class CalledEvent extends Event {
  CalledEvent.fromJson(super.json) : super._();

  /// A card's name: `<rank>-<suit>`, or `joker`.
  PlayingCard? get card => json['card'] == null ? null : PlayingCard(json['card'] as String);

  /// The reader's second packet; empty for a watcher.
  List<PlayingCard> get packet => [for (final item in json['packet'] as List) PlayingCard(item as String)];

  int get seat => json['seat'] as int;

  Suit get suit => Suit.fromJson(json['suit'] as String);
}

/// Chinchón: a discard, the one that closes included.
final class CardDiscardedEvent extends Event {
  CardDiscardedEvent.fromJson(super.json) : super._();

  /// A card's name: `<rank>-<suit>`, or `joker`.
  PlayingCard get card => PlayingCard(json['card'] as String);

  int get seat => json['seat'] as int;
}

/// Chinchón: a draw. `card` is null when someone else drew from the stock.
final class CardDrawnEvent extends Event {
  CardDrawnEvent.fromJson(super.json) : super._();

  /// A card's name: `<rank>-<suit>`, or `joker`.
  PlayingCard? get card => json['card'] == null ? null : PlayingCard(json['card'] as String);

  Pile get from => Pile.fromJson(json['from'] as String);

  int get seat => json['seat'] as int;
}

/// Snapszer: a lead or an answer. For three or four: any card of a trick.
final class CardPlayedEvent extends Event {
  CardPlayedEvent.fromJson(super.json) : super._();

  /// A card's name: `<rank>-<suit>`, or `joker`.
  PlayingCard get card => PlayingCard(json['card'] as String);

  int get seat => json['seat'] as int;
}

/// Snapszer for three or four: each seat got its first packet.
final class CardsDealtEvent extends Event {
  CardsDealtEvent.fromJson(super.json) : super._();

  /// The seat that is to call.
  int get caller => json['caller'] as int;

  /// Counts from 1.
  int get deal => json['deal'] as int;

  /// The seat that dealt.
  int get dealer => json['dealer'] as int;

  /// The reader's packet; empty for a watcher.
  List<PlayingCard> get hand => [for (final item in json['hand'] as List) PlayingCard(item as String)];
}

/// Snapszer: the deal was scored.
final class DealEndedEvent extends Event {
  DealEndedEvent.fromJson(super.json) : super._();

  DealResult get result => DealResult.fromJson(json['result'] as Json);

  /// By seat, the game points so far.
  List<int> get scores => [for (final item in json['scores'] as List) item as int];
}

/// Snapszer for three or four: the deal was scored.
final class DealScoredEvent extends Event {
  DealScoredEvent.fromJson(super.json) : super._();

  SidesResult get result => SidesResult.fromJson(json['result'] as Json);

  /// By seat, the game points so far.
  List<int> get scores => [for (final item in json['scores'] as List) item as int];
}

/// Snapszer: the cards were dealt. `hand` is the caller's.
final class DealStartedEvent extends Event {
  DealStartedEvent.fromJson(super.json) : super._();

  /// Counts from 1.
  int get deal => json['deal'] as int;

  /// The seat that dealt.
  int get dealer => json['dealer'] as int;

  /// The caller's cards; empty for a watcher.
  List<PlayingCard> get hand => [for (final item in json['hand'] as List) PlayingCard(item as String)];

  /// Face-down cards, without the trump card.
  int get talonSize => json['talon_size'] as int;

  /// A card's name: `<rank>-<suit>`, or `joker`.
  PlayingCard get trumpCard => PlayingCard(json['trump_card'] as String);
}

/// Snapszer for three or four: a seat was asked, and answered.
final class DeclaredEvent extends Event {
  DeclaredEvent.fromJson(super.json) : super._();

  DeclarationKind get declaration => DeclarationKind.fromJson(json['declaration'] as String);

  int get seat => json['seat'] as int;
}

/// Chinchón: a total reached `out_at`.
final class EliminatedEvent extends Event {
  EliminatedEvent.fromJson(super.json) : super._();

  /// Whether they will be asked to come back.
  bool get mayReenter => json['may_reenter'] as bool;

  int get seat => json['seat'] as int;
}

/// The game ended without a result.
final class GameAbortedEvent extends Event {
  GameAbortedEvent.fromJson(super.json) : super._();

  AbortReason get reason => AbortReason.fromJson(json['reason'] as String);
}

/// The match has a result.
final class GameFinishedEvent extends Event {
  GameFinishedEvent.fromJson(super.json) : super._();

  /// By seat, from 1. Seats that tie share a place.
  List<int> get places => [for (final item in json['places'] as List) item as int];

  /// By seat, in the game's own points.
  List<int> get scores => [for (final item in json['scores'] as List) item as int];

  /// The seat in first place, if there is just one.
  int? get winner => json['winner'] as int?;

  /// The seats in first place.
  List<int> get winners => [for (final item in json['winners'] as List) item as int];
}

/// Every seat is taken.
final class GameStartedEvent extends Event {
  GameStartedEvent.fromJson(super.json) : super._();

  /// The seat that deals first.
  int get dealer => json['dealer'] as int;
}

/// The operator struck the result from the ratings and the statistics.
final class GameVoidedEvent extends Event {
  GameVoidedEvent.fromJson(super.json) : super._();
}

/// Snapszer: a player showed their cards and claimed every remaining trick.
final class LaidDownEvent extends Event {
  LaidDownEvent.fromJson(super.json) : super._();

  List<PlayingCard> get cards => [for (final item in json['cards'] as List) PlayingCard(item as String)];

  /// Whether the cards that were shown win the deal.
  bool get made => json['made'] as bool;

  int get seat => json['seat'] as int;
}

/// Snapszer: a 20 or a 40. Snapszer for three or four: a 20 or a 40.
final class MarriageAnnouncedEvent extends Event {
  MarriageAnnouncedEvent.fromJson(super.json) : super._();

  /// 40 in trumps, and otherwise 20.
  int get points => json['points'] as int;

  int get seat => json['seat'] as int;

  Suit get suit => Suit.fromJson(json['suit'] as String);
}

/// The next match of the series began.
final class NextMatchStartedEvent extends Event {
  NextMatchStartedEvent.fromJson(super.json) : super._();

  /// An identifier: sixteen hexadecimal digits.
  String get gameId => json['game_id'] as String;
}

/// Snapszer for four: `seat` played the called card. If that is the caller, they are alone.
final class PartnerRevealedEvent extends Event {
  PartnerRevealedEvent.fromJson(super.json) : super._();

  int get seat => json['seat'] as int;
}

/// Snapszer: the dealer declined to declare.
final class PassedEvent extends Event {
  PassedEvent.fromJson(super.json) : super._();

  int get seat => json['seat'] as int;
}

/// Someone took a seat. `name` is their present one, and null if they have gone.
final class PlayerJoinedEvent extends Event {
  PlayerJoinedEvent.fromJson(super.json) : super._();

  /// Its level, if it is a bot.
  BotLevel? get bot => json['bot'] == null ? null : BotLevel.fromJson(json['bot'] as String);

  String? get name => json['name'] as String?;

  int get seat => json['seat'] as int;
}

/// Someone left before play started or, in a quick match, before everyone had moved.
final class PlayerLeftEvent extends Event {
  PlayerLeftEvent.fromJson(super.json) : super._();

  int get seat => json['seat'] as int;
}

/// Only in games of earlier releases: someone changed their name or their avatar, or deleted their account.
final class PlayerRenamedEvent extends Event {
  PlayerRenamedEvent.fromJson(super.json) : super._();

  String? get name => json['name'] as String?;

  int get seat => json['seat'] as int;
}

/// Chinchón: a player came back, on `score`.
final class ReenteredEvent extends Event {
  ReenteredEvent.fromJson(super.json) : super._();

  /// The total that they come back on.
  int get score => json['score'] as int;

  int get seat => json['seat'] as int;
}

/// A player opened a new table for the same players.
final class RematchOfferedEvent extends Event {
  RematchOfferedEvent.fromJson(super.json) : super._();

  /// An identifier: sixteen hexadecimal digits.
  String get gameId => json['game_id'] as String;

  int get seat => json['seat'] as int;
}

/// A player gave up.
final class ResignedEvent extends Event {
  ResignedEvent.fromJson(super.json) : super._();

  ResignReason get reason => ResignReason.fromJson(json['reason'] as String);

  int get seat => json['seat'] as int;
}

/// Chinchón: the round was scored.
final class RoundEndedEvent extends Event {
  RoundEndedEvent.fromJson(super.json) : super._();

  RoundResult get result => RoundResult.fromJson(json['result'] as Json);

  /// By seat, the penalty points so far.
  List<int> get scores => [for (final item in json['scores'] as List) item as int];
}

/// Chinchón: the cards were dealt. `hand` is the caller's.
final class RoundStartedEvent extends Event {
  RoundStartedEvent.fromJson(super.json) : super._();

  /// The seat that dealt.
  int get dealer => json['dealer'] as int;

  /// A card's name: `<rank>-<suit>`, or `joker`.
  PlayingCard get discardTop => PlayingCard(json['discard_top'] as String);

  /// The caller's cards; empty for a watcher.
  List<PlayingCard> get hand => [for (final item in json['hand'] as List) PlayingCard(item as String)];

  /// By seat.
  List<int> get handSizes => [for (final item in json['hand_sizes'] as List) item as int];

  /// Counts from 1.
  int get round => json['round'] as int;

  int get stockSize => json['stock_size'] as int;
}

/// The rest of the series was called off, with its tournament.
final class SeriesCalledOffEvent extends Event {
  SeriesCalledOffEvent.fromJson(super.json) : super._();
}

/// A player gave up the rest of the series.
final class SeriesResignedEvent extends Event {
  SeriesResignedEvent.fromJson(super.json) : super._();

  int get seat => json['seat'] as int;
}

/// Snapszer: a player undertook to reach 66 without losing a trick.
final class SnapszerDeclaredEvent extends Event {
  SnapszerDeclaredEvent.fromJson(super.json) : super._();

  int get seat => json['seat'] as int;
}

/// Chinchón: a player declined to come back.
final class StayedOutEvent extends Event {
  StayedOutEvent.fromJson(super.json) : super._();

  int get seat => json['seat'] as int;
}

/// Chinchón: the discards below the top one became the new stock.
final class StockReshuffledEvent extends Event {
  StockReshuffledEvent.fromJson(super.json) : super._();

  int get stockSize => json['stock_size'] as int;
}

/// Snapszer: the talon was closed, for `stake` game points.
final class TalonClosedEvent extends Event {
  TalonClosedEvent.fromJson(super.json) : super._();

  int get seat => json['seat'] as int;

  /// The game points that the close is worth if it is made.
  int get stake => json['stake'] as int;
}

/// Snapszer: a draw from the talon. `card` is null unless it is the caller's or the trump card.
final class TalonDrawnEvent extends Event {
  TalonDrawnEvent.fromJson(super.json) : super._();

  /// A card's name: `<rank>-<suit>`, or `joker`.
  PlayingCard? get card => json['card'] == null ? null : PlayingCard(json['card'] as String);

  int get seat => json['seat'] as int;
}

/// A clock ran out. The server's move, or the resignation, follows.
final class TimedOutEvent extends Event {
  TimedOutEvent.fromJson(super.json) : super._();

  /// How many turns running this seat has missed. The third resigns.
  int get inARow => json['in_a_row'] as int;

  int get seat => json['seat'] as int;
}

/// Snapszer for three or four: `seat` took the trick.
final class TrickTakenEvent extends Event {
  TrickTakenEvent.fromJson(super.json) : super._();

  int get seat => json['seat'] as int;

  SidesTrick get trick => SidesTrick.fromJson(json['trick'] as Json);
}

/// Snapszer: `seat` took the trick, and its `points`.
final class TrickWonEvent extends Event {
  TrickWonEvent.fromJson(super.json) : super._();

  /// What the trick is worth.
  int get points => json['points'] as int;

  int get seat => json['seat'] as int;

  Trick get trick => Trick.fromJson(json['trick'] as Json);
}

/// Snapszer: the unter of trumps was swapped for the trump card.
final class TrumpExchangedEvent extends Event {
  TrumpExchangedEvent.fromJson(super.json) : super._();

  /// A card's name: `<rank>-<suit>`, or `joker`.
  PlayingCard get gave => PlayingCard(json['gave'] as String);

  int get seat => json['seat'] as int;

  /// A card's name: `<rank>-<suit>`, or `joker`.
  PlayingCard get took => PlayingCard(json['took'] as String);
}

/// A turn began, or was given more time after an outage.
final class TurnStartedEvent extends Event {
  TurnStartedEvent.fromJson(super.json) : super._();

  /// A moment, in RFC 3339 and UTC.
  DateTime? get deadline => json['deadline'] == null ? null : DateTime.parse(json['deadline'] as String);

  int get seat => json['seat'] as int;
}

/// One that a later server has added. Its `json` has all of it.
final class UnknownEvent extends Event {
  UnknownEvent.fromJson(super.json) : super._();
}

final class EventPage extends Model {
  EventPage.fromJson(super.json);

  List<Event> get events => [for (final item in json['events'] as List) Event.fromJson(item as Json)];

  /// If so, ask again with `next_after`.
  bool get hasMore => json['has_more'] as bool;

  /// The `after` of the next request.
  int get nextAfter => json['next_after'] as int;
}

final class Export extends Model {
  Export.fromJson(super.json);

  /// What they and the operator have stored under keys.
  List<DataEntry> get data => [for (final item in json['data'] as List) DataEntry.fromJson(item as Json)];

  /// Newest first.
  List<ExportedGame> get games => [for (final item in json['games'] as List) ExportedGame.fromJson(item as Json)];

  Player get player => Player.fromJson(json['player'] as Json);

  /// Everything else that is not a game.
  List<ExportedRecord> get records => [
    for (final item in json['records'] as List) ExportedRecord.fromJson(item as Json),
  ];

  Stats get stats => Stats.fromJson(json['stats'] as Json);
}

final class ExportedGame extends Model {
  ExportedGame.fromJson(super.json);

  /// All of them, as the player may see them.
  List<Event> get events => [for (final item in json['events'] as List) Event.fromJson(item as Json)];

  GameView get view => GameView.fromJson(json['view'] as Json);
}

final class ExportedRecord extends Model {
  ExportedRecord.fromJson(super.json);

  /// A moment, in RFC 3339 and UTC.
  DateTime? get at => json['at'] == null ? null : DateTime.parse(json['at'] as String);

  /// Such as a provider, a device's token, a status, a reason or a tournament's name.
  String? get detail => json['detail'] as String?;

  /// Such as `identity`, `device`, `friend`, `block`, `tournament`, `share` or `report_made`.
  String get kind => json['kind'] as String;

  /// The other player, the game or the tournament.
  String? get subjectId => json['subject_id'] as String?;
}

final class FailedWebhook extends Model {
  FailedWebhook.fromJson(super.json);

  /// The message, as JSON text.
  String get body => json['body'] as String;

  /// Why the last try failed.
  String get cause => json['cause'] as String;

  /// A moment, in RFC 3339 and UTC.
  DateTime get failedAt => DateTime.parse(json['failed_at'] as String);

  /// Its `webhook-id` is this, after `msg_`.
  String get id => json['id'] as String;
}

final class FailedWebhookList extends Model {
  FailedWebhookList.fromJson(super.json);

  /// An identifier: sixteen hexadecimal digits.
  String? get nextCursor => json['next_cursor'] as String?;

  List<FailedWebhook> get webhooks => [
    for (final item in json['webhooks'] as List) FailedWebhook.fromJson(item as Json),
  ];
}

final class Friend extends Model {
  Friend.fromJson(super.json);

  /// A short id, which the app draws.
  String? get avatar => json['avatar'] as String?;

  /// Whether they are a program.
  bool get bot => json['bot'] as bool;

  String get name => json['name'] as String;

  /// Whether they have been connected in the last ten seconds. False for anyone who is not yet a friend.
  bool get online => json['online'] as bool;

  /// An identifier: sixteen hexadecimal digits.
  String get playerId => json['player_id'] as String;

  /// Whether they are online, and have a game in play.
  bool get playing => json['playing'] as bool;

  /// When it came to that status.
  DateTime get since => DateTime.parse(json['since'] as String);

  FriendStatus get status => FriendStatus.fromJson(json['status'] as String);
}

final class FriendList extends Model {
  FriendList.fromJson(super.json);

  /// The latest first.
  List<Friend> get friends => [for (final item in json['friends'] as List) Friend.fromJson(item as Json)];
}

/// A player's file, with how they sign in and how they have played.
final class FullPlayerFile extends Model {
  FullPlayerFile.fromJson(super.json);

  String? get avatar => json['avatar'] as String?;

  /// Whether the player has said that they are a program.
  bool get bot => json['bot'] as bool;

  /// Null until a player who signed up through a provider has first read their profile.
  String? get friendCode => json['friend_code'] as String?;

  bool get hasRecoveryCode => json['has_recovery_code'] as bool;

  /// An identifier: sixteen hexadecimal digits.
  String get id => json['id'] as String;

  /// A moment, in RFC 3339 and UTC.
  DateTime get joinedAt => DateTime.parse(json['joined_at'] as String);

  /// When they last took tokens, which an app that is open does every hour. Null if they have only used a provider's.
  DateTime? get lastSeenAt => json['last_seen_at'] == null ? null : DateTime.parse(json['last_seen_at'] as String);

  String get name => json['name'] as String;

  bool get online => json['online'] as bool;

  /// The issuers of their linked identities. A guest has none.
  List<String> get providers => [for (final item in json['providers'] as List) item as String];

  /// How many of their sign-ins have not ended.
  int get signIns => json['sign_ins'] as int;

  Stats get stats => Stats.fromJson(json['stats'] as Json);

  /// Null unless suspended.
  DateTime? get suspendedAt => json['suspended_at'] == null ? null : DateTime.parse(json['suspended_at'] as String);

  /// Null unless suspended for a time.
  DateTime? get suspendedUntil =>
      json['suspended_until'] == null ? null : DateTime.parse(json['suspended_until'] as String);
}

/// One of the caller's games, in a list.
final class GameLine extends Model {
  GameLine.fromJson(super.json);

  /// Null unless finished.
  EndReason? get endReason => json['end_reason'] == null ? null : EndReason.fromJson(json['end_reason'] as String);

  GameKind get game => GameKind.fromJson(json['game'] as String);

  /// An identifier: sixteen hexadecimal digits.
  String get id => json['id'] as String;

  /// Every other seat.
  List<Seat> get opponents => [for (final item in json['opponents'] as List) Seat.fromJson(item as Json)];

  /// By seat, from 1. Seats that tie share a place.
  List<int>? get places => json['places'] == null ? null : [for (final item in json['places'] as List) item as int];

  /// Whether its result changes the players' ratings.
  bool get rated => json['rated'] as bool;

  /// What the caller's rating gained or lost. Null unless the game is rated and finished.
  int? get ratingChange => json['rating_change'] as int?;

  /// By seat; empty until play starts.
  List<int> get scores => [for (final item in json['scores'] as List) item as int];

  /// The caller's.
  int get seat => json['seat'] as int;

  /// On the clock of whoever's turn it is.
  int? get secondsLeft => json['seconds_left'] as int?;

  /// Null for a single match.
  Series? get series => json['series'] == null ? null : Series.fromJson(json['series'] as Json);

  Status get status => Status.fromJson(json['status'] as String);

  /// The tournament that it is part of.
  String? get tournamentId => json['tournament_id'] as String?;

  /// The seat to move; null unless active.
  int? get turn => json['turn'] as int?;

  /// A moment, in RFC 3339 and UTC.
  DateTime get updatedAt => DateTime.parse(json['updated_at'] as String);

  /// Starts at 1, and grows with every change.
  int get version => json['version'] as int;

  /// True once the operator has taken back its rating changes and statistics, and otherwise absent.
  bool? get voided => json['voided'] as bool?;

  /// The seat in first place, if there is just one.
  int? get winner => json['winner'] as int?;

  /// The seats in first place.
  List<int>? get winners => json['winners'] == null ? null : [for (final item in json['winners'] as List) item as int];
}

final class GameLines extends Model {
  GameLines.fromJson(super.json);

  /// The latest changed first.
  List<GameLine> get games => [for (final item in json['games'] as List) GameLine.fromJson(item as Json)];

  /// For the next page; null on the last.
  String? get nextCursor => json['next_cursor'] as String?;
}

final class GameList extends Model {
  GameList.fromJson(super.json);

  /// Newest first.
  List<GameView> get games => [for (final item in json['games'] as List) GameView.fromJson(item as Json)];

  /// An identifier: sixteen hexadecimal digits.
  String? get nextCursor => json['next_cursor'] as String?;
}

/// A game, its presets and its options.
sealed class GameRules extends Model {
  GameRules._(super.json);

  factory GameRules.fromJson(Json json) => switch (json['game']) {
    'chinchon' => ChinchonGameRules.fromJson(json),
    'snapszer' => SnapszerGameRules.fromJson(json),
    'snapszer-3' => Snapszer3GameRules.fromJson(json),
    'snapszer-4' => Snapszer4GameRules.fromJson(json),
    _ => UnknownGameRules.fromJson(json),
  };

  String get game => json['game'] as String;

  /// Every level of bot, weakest first.
  List<BotRating> get botRatings => [for (final item in json['bot_ratings'] as List) BotRating.fromJson(item as Json)];

  /// The preset that applies if none is given.
  String get defaultPreset => json['default_preset'] as String;

  String get description => json['description'] as String;

  /// The rules in a few sentences, for a newcomer. The options say the rest.
  List<String> get howToPlay => [for (final item in json['how_to_play'] as List) item as String];

  int get maxSeats => json['max_seats'] as int;

  int get minSeats => json['min_seats'] as int;

  /// Each pack that it can be played with, and what its cards are called.
  List<CardPack> get packs => [for (final item in json['packs'] as List) CardPack.fromJson(item as Json)];

  /// How to offer each option, in a sensible order.
  List<Setting> get settings => [for (final item in json['settings'] as List) Setting.fromJson(item as Json)];

  String get title => json['title'] as String;
}

/// A game, its presets and its options.
final class ChinchonGameRules extends GameRules {
  ChinchonGameRules.fromJson(super.json) : super._();

  /// Every option, with its default.
  ChinchonOptions get options => ChinchonOptions.fromJson(json['options'] as Json);

  /// The named sets of rules.
  List<ChinchonPreset> get presets => [
    for (final item in json['presets'] as List) ChinchonPreset.fromJson(item as Json),
  ];
}

/// A game, its presets and its options.
final class SnapszerGameRules extends GameRules {
  SnapszerGameRules.fromJson(super.json) : super._();

  /// Every option, with its default.
  SnapszerOptions get options => SnapszerOptions.fromJson(json['options'] as Json);

  /// The named sets of rules.
  List<SnapszerPreset> get presets => [
    for (final item in json['presets'] as List) SnapszerPreset.fromJson(item as Json),
  ];
}

/// A game, its presets and its options.
final class Snapszer3GameRules extends GameRules {
  Snapszer3GameRules.fromJson(super.json) : super._();

  /// Every option, with its default.
  SidesOptions get options => SidesOptions.fromJson(json['options'] as Json);

  /// The named sets of rules.
  List<Snapszer3Preset> get presets => [
    for (final item in json['presets'] as List) Snapszer3Preset.fromJson(item as Json),
  ];
}

/// A game, its presets and its options.
final class Snapszer4GameRules extends GameRules {
  Snapszer4GameRules.fromJson(super.json) : super._();

  /// Every option, with its default.
  SidesOptions get options => SidesOptions.fromJson(json['options'] as Json);

  /// The named sets of rules.
  List<Snapszer4Preset> get presets => [
    for (final item in json['presets'] as List) Snapszer4Preset.fromJson(item as Json),
  ];
}

/// One that a later server has added. Its `json` has all of it.
final class UnknownGameRules extends GameRules {
  UnknownGameRules.fromJson(super.json) : super._();
}

/// A game as the operator sees it: with no cards.
sealed class GameSummary extends Model {
  GameSummary._(super.json);

  factory GameSummary.fromJson(Json json) => switch (json['game']) {
    'chinchon' => ChinchonGameSummary.fromJson(json),
    'snapszer' => SnapszerGameSummary.fromJson(json),
    'snapszer-3' => Snapszer3GameSummary.fromJson(json),
    'snapszer-4' => Snapszer4GameSummary.fromJson(json),
    _ => UnknownGameSummary.fromJson(json),
  };

  String get game => json['game'] as String;

  /// Why it was called off; null unless aborted.
  AbortReason? get abortReason =>
      json['abort_reason'] == null ? null : AbortReason.fromJson(json['abort_reason'] as String);

  /// SHA-256 of the secret seed, in hexadecimal.
  String get commitment => json['commitment'] as String;

  /// A moment, in RFC 3339 and UTC.
  DateTime get createdAt => DateTime.parse(json['created_at'] as String);

  /// Whether the player to move may ask for a hint.
  bool get hints => json['hints'] as bool;

  /// An identifier: sixteen hexadecimal digits.
  String get id => json['id'] as String;

  /// By seat, from 1. Seats that tie share a place.
  List<int>? get places => json['places'] == null ? null : [for (final item in json['places'] as List) item as int];

  /// The named set of rules that it was created from.
  String get preset => json['preset'] as String;

  /// Whether its result changes the players' ratings.
  bool get rated => json['rated'] as bool;

  /// The game that someone has offered as a rematch.
  String? get rematchId => json['rematch_id'] as String?;

  /// In the order of play.
  List<Seat> get seats => [for (final item in json['seats'] as List) Seat.fromJson(item as Json)];

  /// Null for a single match.
  Series? get series => json['series'] == null ? null : Series.fromJson(json['series'] as Json);

  /// The game was created with `decks`.
  bool get stacked => json['stacked'] as bool;

  Status get status => Status.fromJson(json['status'] as String);

  /// The tournament that it is part of.
  String? get tournamentId => json['tournament_id'] as String?;

  /// The seat to move; null unless active.
  int? get turn => json['turn'] as int?;

  /// The time allowed for each turn; null with no clock.
  int? get turnSeconds => json['turn_seconds'] as int?;

  /// A moment, in RFC 3339 and UTC.
  DateTime get updatedAt => DateTime.parse(json['updated_at'] as String);

  /// Starts at 1, and grows with every change.
  int get version => json['version'] as int;

  /// True once the operator has taken back its rating changes and statistics, and otherwise absent.
  bool? get voided => json['voided'] as bool?;

  /// Whether any player may follow it, without the hidden cards.
  bool get watchable => json['watchable'] as bool;

  /// The seat in first place, if there is just one.
  int? get winner => json['winner'] as int?;

  /// The seats in first place.
  List<int>? get winners => json['winners'] == null ? null : [for (final item in json['winners'] as List) item as int];
}

/// A game as the operator sees it: with no cards.
final class ChinchonGameSummary extends GameSummary {
  ChinchonGameSummary.fromJson(super.json) : super._();

  /// The rules in force, each one given.
  ChinchonOptions get options => ChinchonOptions.fromJson(json['options'] as Json);
}

/// A game as the operator sees it: with no cards.
final class SnapszerGameSummary extends GameSummary {
  SnapszerGameSummary.fromJson(super.json) : super._();

  /// The rules in force, each one given.
  SnapszerOptions get options => SnapszerOptions.fromJson(json['options'] as Json);
}

/// A game as the operator sees it: with no cards.
final class Snapszer3GameSummary extends GameSummary {
  Snapszer3GameSummary.fromJson(super.json) : super._();

  /// The rules in force, each one given.
  SidesOptions get options => SidesOptions.fromJson(json['options'] as Json);
}

/// A game as the operator sees it: with no cards.
final class Snapszer4GameSummary extends GameSummary {
  Snapszer4GameSummary.fromJson(super.json) : super._();

  /// The rules in force, each one given.
  SidesOptions get options => SidesOptions.fromJson(json['options'] as Json);
}

/// One that a later server has added. Its `json` has all of it.
final class UnknownGameSummary extends GameSummary {
  UnknownGameSummary.fromJson(super.json) : super._();
}

final class GameSummaryList extends Model {
  GameSummaryList.fromJson(super.json);

  List<GameSummary> get games => [for (final item in json['games'] as List) GameSummary.fromJson(item as Json)];

  /// An identifier: sixteen hexadecimal digits.
  String? get nextCursor => json['next_cursor'] as String?;
}

/// A game as the caller sees it.
sealed class GameView extends Model {
  GameView._(super.json);

  factory GameView.fromJson(Json json) => switch (json['game']) {
    'chinchon' => ChinchonGameView.fromJson(json),
    'snapszer' => SnapszerGameView.fromJson(json),
    'snapszer-3' => Snapszer3GameView.fromJson(json),
    'snapszer-4' => Snapszer4GameView.fromJson(json),
    _ => UnknownGameView.fromJson(json),
  };

  String get game => json['game'] as String;

  /// Why it was called off; null unless aborted.
  AbortReason? get abortReason =>
      json['abort_reason'] == null ? null : AbortReason.fromJson(json['abort_reason'] as String);

  /// SHA-256 of the secret seed, in hexadecimal.
  String get commitment => json['commitment'] as String;

  /// A moment, in RFC 3339 and UTC.
  DateTime get createdAt => DateTime.parse(json['created_at'] as String);

  /// When the current turn's clock runs out.
  DateTime? get deadline => json['deadline'] == null ? null : DateTime.parse(json['deadline'] as String);

  /// Null unless finished.
  EndReason? get endReason => json['end_reason'] == null ? null : EndReason.fromJson(json['end_reason'] as String);

  /// Whether the player to move may ask for a hint.
  bool get hints => json['hints'] as bool;

  /// An identifier: sixteen hexadecimal digits.
  String get id => json['id'] as String;

  /// Only while waiting.
  String? get inviteCode => json['invite_code'] as String?;

  /// The caller's: complete, each once, the ordinary ones first.
  List<Move> get legalMoves => [for (final item in json['legal_moves'] as List) Move.fromJson(item as Json)];

  /// By seat, from 1. Seats that tie share a place.
  List<int>? get places => json['places'] == null ? null : [for (final item in json['places'] as List) item as int];

  /// The named set of rules that it was created from.
  String get preset => json['preset'] as String;

  /// True if the table was found by a quick match, and otherwise absent.
  bool? get quickMatch => json['quick_match'] as bool?;

  /// Whether its result changes the players' ratings.
  bool get rated => json['rated'] as bool;

  /// What each seat's rating gained or lost. Null unless the game is rated and finished.
  List<int>? get ratingChanges =>
      json['rating_changes'] == null ? null : [for (final item in json['rating_changes'] as List) item as int];

  /// The game that someone has offered as a rematch.
  String? get rematchId => json['rematch_id'] as String?;

  /// The caller's.
  int get seat => json['seat'] as int;

  /// In the order of play.
  List<Seat> get seats => [for (final item in json['seats'] as List) Seat.fromJson(item as Json)];

  /// Null for a single match.
  Series? get series => json['series'] == null ? null : Series.fromJson(json['series'] as Json);

  /// The game was created with `decks`.
  bool get stacked => json['stacked'] as bool;

  Status get status => Status.fromJson(json['status'] as String);

  /// The tournament that it is part of.
  String? get tournamentId => json['tournament_id'] as String?;

  /// Null unless active.
  int? get turn => json['turn'] as int?;

  /// The time allowed for each turn; null with no clock.
  int? get turnSeconds => json['turn_seconds'] as int?;

  /// A moment, in RFC 3339 and UTC.
  DateTime get updatedAt => DateTime.parse(json['updated_at'] as String);

  /// Starts at 1, and grows with every change.
  int get version => json['version'] as int;

  /// True once the operator has taken back its rating changes and statistics, and otherwise absent.
  bool? get voided => json['voided'] as bool?;

  /// Whether any player may follow it, without the hidden cards.
  bool get watchable => json['watchable'] as bool;

  /// The seat in first place, if there is just one.
  int? get winner => json['winner'] as int?;

  /// The seats in first place.
  List<int>? get winners => json['winners'] == null ? null : [for (final item in json['winners'] as List) item as int];
}

/// A game as the caller sees it.
final class ChinchonGameView extends GameView {
  ChinchonGameView.fromJson(super.json) : super._();

  /// The rules in force, each one given.
  ChinchonOptions get options => ChinchonOptions.fromJson(json['options'] as Json);

  /// Null until play starts.
  ChinchonState? get state => json['state'] == null ? null : ChinchonState.fromJson(json['state'] as Json);
}

/// A game as the caller sees it.
final class SnapszerGameView extends GameView {
  SnapszerGameView.fromJson(super.json) : super._();

  /// The rules in force, each one given.
  SnapszerOptions get options => SnapszerOptions.fromJson(json['options'] as Json);

  /// Null until play starts.
  SnapszerState? get state => json['state'] == null ? null : SnapszerState.fromJson(json['state'] as Json);
}

/// A game as the caller sees it.
final class Snapszer3GameView extends GameView {
  Snapszer3GameView.fromJson(super.json) : super._();

  /// The rules in force, each one given.
  SidesOptions get options => SidesOptions.fromJson(json['options'] as Json);

  /// Null until play starts.
  SidesState? get state => json['state'] == null ? null : SidesState.fromJson(json['state'] as Json);
}

/// A game as the caller sees it.
final class Snapszer4GameView extends GameView {
  Snapszer4GameView.fromJson(super.json) : super._();

  /// The rules in force, each one given.
  SidesOptions get options => SidesOptions.fromJson(json['options'] as Json);

  /// Null until play starts.
  SidesState? get state => json['state'] == null ? null : SidesState.fromJson(json['state'] as Json);
}

/// One that a later server has added. Its `json` has all of it.
final class UnknownGameView extends GameView {
  UnknownGameView.fromJson(super.json) : super._();
}

final class Grounds extends Model {
  Grounds({String? note}) : super(jsonOf({'note': note}));

  Grounds.fromJson(super.json);

  /// Kept with the action.
  String? get note => json['note'] as String?;
}

/// The fields from `points` on decide in that order, and after them the seed.
final class GroupStanding extends Model {
  GroupStanding.fromJson(super.json);

  /// The points of all whom they have met. Null unless the format is `swiss`.
  double? get buchholz => json['buchholz'] == null ? null : (json['buchholz'] as num).toDouble();

  /// The points taken from those who are level on points.
  double get headToHead => (json['head_to_head'] as num).toDouble();

  /// Matches won, less matches lost.
  int get matchDifference => json['match_difference'] as int;

  /// From 1.
  int get number => json['number'] as int;

  /// The sum of the points of those whom they have beaten.
  double get opponentsPoints => (json['opponents_points'] as num).toDouble();

  /// In the group, from 1. Whoever never comes, or leaves a round robin early, is last.
  int get place => json['place'] as int;

  /// One for a win. At a larger table, the share of the others that they came before.
  double get points => (json['points'] as num).toDouble();
}

final class Health extends Model {
  Health.fromJson(super.json);

  String get status => json['status'] as String;
}

final class Hint extends Model {
  Hint.fromJson(super.json);

  /// In the order of `legal_moves`.
  List<MoveChance> get chances => [for (final item in json['chances'] as List) MoveChance.fromJson(item as Json)];

  Move get move => Move.fromJson(json['move'] as Json);
}

final class IdentityLink extends Model {
  IdentityLink({required String idToken, String? nonce}) : super(jsonOf({'id_token': idToken, 'nonce': nonce}));

  IdentityLink.fromJson(super.json);

  /// A token from one of the app's identity providers.
  String get idToken => json['id_token'] as String;

  /// If the provider was given its SHA-256, in hexadecimal. Apple's tokens that have a nonce need it.
  String? get nonce => json['nonce'] as String?;
}

final class IdentityList extends Model {
  IdentityList.fromJson(super.json);

  List<LinkedIdentity> get identities => [
    for (final item in json['identities'] as List) LinkedIdentity.fromJson(item as Json),
  ];
}

final class Invitation extends Model {
  Invitation({String? entropy, required String inviteCode})
    : super(jsonOf({'entropy': entropy, 'invite_code': inviteCode}));

  Invitation.fromJson(super.json);

  /// Any text of up to 256 bytes, mixed into every shuffle.
  String? get entropy => json['entropy'] as String?;

  /// In any letter case, with or without dashes and spaces.
  String get inviteCode => json['invite_code'] as String;
}

final class Leader extends Model {
  Leader.fromJson(super.json);

  Player get player => Player.fromJson(json['player'] as Json);

  /// What the board is ordered by: the rating less its `unproven` part. For a month, as it was after their last game
  /// in it.
  int get points => json['points'] as int;

  /// On this board, from 1.
  int get rank => json['rank'] as int;

  /// Its wins and losses are those that count for this board: of rated games, and on a month's board of that month's.
  Standing get standing => Standing.fromJson(json['standing'] as Json);
}

final class Leaderboard extends Model {
  Leaderboard.fromJson(super.json);

  List<Leader> get leaders => [for (final item in json['leaders'] as List) Leader.fromJson(item as Json)];

  /// For the next page; null on the last.
  String? get nextCursor => json['next_cursor'] as String?;
}

/// An account at an identity provider that signs in as the caller.
final class LinkedIdentity extends Model {
  LinkedIdentity.fromJson(super.json);

  /// An identifier: sixteen hexadecimal digits.
  String get id => json['id'] as String;

  /// The provider. It may be null for an old link, until that is next used.
  String? get issuer => json['issuer'] as String?;
}

final class LiveScore extends Model {
  LiveScore.fromJson(super.json);

  /// The last of its pairing's `game_ids`.
  String get gameId => json['game_id'] as String;

  /// In the game's own points, and in the order of the pairing's `player_ids`. Null for a deleted account.
  List<int?> get scores => [for (final item in json['scores'] as List) item as int?];

  /// The matches of a series that each has won so far, in the same order. Null for a single match.
  List<int?>? get wins => json['wins'] == null ? null : [for (final item in json['wins'] as List) item as int?];
}

final class LiveScores extends Model {
  LiveScores.fromJson(super.json);

  /// Those of the first hundred pairings that are in play.
  List<LiveScore> get games => [for (final item in json['games'] as List) LiveScore.fromJson(item as Json)];
}

final class Marriage extends Model {
  Marriage.fromJson(super.json);

  /// 40 in trumps, and otherwise 20.
  int get points => json['points'] as int;

  int get seat => json['seat'] as int;

  Suit get suit => Suit.fromJson(json['suit'] as String);
}

/// How often two players have sat at one table.
final class Meeting extends Model {
  Meeting.fromJson(super.json);

  /// How many stored games they have shared, this one included.
  int get games => json['games'] as int;

  List<String> get playerIds => [for (final item in json['player_ids'] as List) item as String];
}

final class MeetingList extends Model {
  MeetingList.fromJson(super.json);

  List<Meeting> get meetings => [for (final item in json['meetings'] as List) Meeting.fromJson(item as Json)];
}

/// A move in any game.
sealed class Move extends Model {
  Move._(super.json);

  factory Move.fromJson(Json json) => switch (json['type']) {
    'call' => CallMove.fromJson(json),
    'chinchon' => ChinchonMove.fromJson(json),
    'claim' => ClaimMove.fromJson(json),
    'close' => CloseMove.fromJson(json),
    'discard' => DiscardMove.fromJson(json),
    'double' => DoubleMove.fromJson(json),
    'draw' => DrawMove.fromJson(json),
    'exchange' => ExchangeMove.fromJson(json),
    'lay_down' => LayDownMove.fromJson(json),
    'marriage' => MarriageMove.fromJson(json),
    'pass' => PassMove.fromJson(json),
    'play' => PlayMove.fromJson(json),
    'reenter' => ReenterMove.fromJson(json),
    'snapszer' => SnapszerMove.fromJson(json),
    'stay_out' => StayOutMove.fromJson(json),
    'throw_in' => ThrowInMove.fromJson(json),
    _ => UnknownMove.fromJson(json),
  };

  String get type => json['type'] as String;
}

/// Snapszer for three, with `suit`: name trumps. Snapszer for four, with `card`: name trumps and, by its holder, a
/// partner.
final class CallMove extends Move {
  CallMove({PlayingCard? card, Suit? suit}) : super._(jsonOf({'card': card, 'suit': suit, 'type': 'call'}));

  CallMove.fromJson(super.json) : super._();

  /// A card's name: `<rank>-<suit>`, or `joker`.
  PlayingCard? get card => json['card'] == null ? null : PlayingCard(json['card'] as String);

  Suit? get suit => json['suit'] == null ? null : Suit.fromJson(json['suit'] as String);
}

/// Chinchón: show a run of seven.
final class ChinchonMove extends Move {
  ChinchonMove() : super._(jsonOf({'type': 'chinchon'}));

  ChinchonMove.fromJson(super.json) : super._();
}

/// Snapszer: go out with 66.
final class ClaimMove extends Move {
  ClaimMove() : super._(jsonOf({'type': 'claim'}));

  ClaimMove.fromJson(super.json) : super._();
}

/// Snapszer, without `card`: close the talon. Chinchón, with `card`: discard it and end the round.
final class CloseMove extends Move {
  CloseMove({PlayingCard? card}) : super._(jsonOf({'card': card, 'type': 'close'}));

  CloseMove.fromJson(super.json) : super._();

  /// A card's name: `<rank>-<suit>`, or `joker`.
  PlayingCard? get card => json['card'] == null ? null : PlayingCard(json['card'] as String);
}

/// Chinchón: end the turn.
final class DiscardMove extends Move {
  DiscardMove({required PlayingCard card}) : super._(jsonOf({'card': card, 'type': 'discard'}));

  DiscardMove.fromJson(super.json) : super._();

  /// A card's name: `<rank>-<suit>`, or `joker`.
  PlayingCard get card => PlayingCard(json['card'] as String);
}

/// Snapszer for three or four: double the deal's value.
final class DoubleMove extends Move {
  DoubleMove() : super._(jsonOf({'type': 'double'}));

  DoubleMove.fromJson(super.json) : super._();
}

/// Chinchón: take the top card of a pile.
final class DrawMove extends Move {
  DrawMove({required Pile from}) : super._(jsonOf({'from': from, 'type': 'draw'}));

  DrawMove.fromJson(super.json) : super._();

  Pile get from => Pile.fromJson(json['from'] as String);
}

/// Snapszer: swap the unter of trumps for the trump card.
final class ExchangeMove extends Move {
  ExchangeMove() : super._(jsonOf({'type': 'exchange'}));

  ExchangeMove.fromJson(super.json) : super._();
}

/// Snapszer: claim every remaining trick.
final class LayDownMove extends Move {
  LayDownMove() : super._(jsonOf({'type': 'lay_down'}));

  LayDownMove.fromJson(super.json) : super._();
}

/// Snapszer: announce a king and ober, and lead one of them. Snapszer for three or four: announce a king and ober,
/// and lead one of them.
final class MarriageMove extends Move {
  MarriageMove({required PlayingCard card}) : super._(jsonOf({'card': card, 'type': 'marriage'}));

  MarriageMove.fromJson(super.json) : super._();

  /// A card's name: `<rank>-<suit>`, or `joker`.
  PlayingCard get card => PlayingCard(json['card'] as String);
}

/// Snapszer: the dealer declines to declare snapszer. For three or four: declare nothing.
final class PassMove extends Move {
  PassMove() : super._(jsonOf({'type': 'pass'}));

  PassMove.fromJson(super.json) : super._();
}

/// Snapszer: lead, or answer the lead. For three or four: play to the trick.
final class PlayMove extends Move {
  PlayMove({required PlayingCard card}) : super._(jsonOf({'card': card, 'type': 'play'}));

  PlayMove.fromJson(super.json) : super._();

  /// A card's name: `<rank>-<suit>`, or `joker`.
  PlayingCard get card => PlayingCard(json['card'] as String);
}

/// Chinchón: come back into the match.
final class ReenterMove extends Move {
  ReenterMove() : super._(jsonOf({'type': 'reenter'}));

  ReenterMove.fromJson(super.json) : super._();
}

/// Snapszer: undertake to reach 66 without losing a trick. Snapszer for three or four: undertake to reach 66 before
/// the defenders have a trick.
final class SnapszerMove extends Move {
  SnapszerMove() : super._(jsonOf({'type': 'snapszer'}));

  SnapszerMove.fromJson(super.json) : super._();
}

/// Chinchón: decline to come back.
final class StayOutMove extends Move {
  StayOutMove() : super._(jsonOf({'type': 'stay_out'}));

  StayOutMove.fromJson(super.json) : super._();
}

/// Snapszer for three or four: the caller gives the deal up.
final class ThrowInMove extends Move {
  ThrowInMove() : super._(jsonOf({'type': 'throw_in'}));

  ThrowInMove.fromJson(super.json) : super._();
}

/// One that a later server has added. Its `json` has all of it.
final class UnknownMove extends Move {
  UnknownMove.fromJson(super.json) : super._();
}

final class MoveChance extends Model {
  MoveChance.fromJson(super.json);

  /// Of winning the match after this move, between equal players.
  double get chance => (json['chance'] as num).toDouble();

  Move get move => Move.fromJson(json['move'] as Json);
}

final class Naming extends Model {
  Naming({String? avatar, bool? bot, String? language, required String name})
    : super(jsonOf({'avatar': avatar, 'bot': bot, 'language': language, 'name': name}));

  Naming.fromJson(super.json);

  /// A short id of letters, digits, `-` and `_`, which the app draws.
  String? get avatar => json['avatar'] as String?;

  /// A program says so here, for good. It is shown as one and can be challenged, but is never paired or rated.
  bool? get bot => json['bot'] as bool?;

  /// One of the `languages` of `GET /v1/rules`, with or without a region.
  String? get language => json['language'] as String?;

  /// Shown to opponents. It need not be unique.
  String get name => json['name'] as String;
}

/// A game that starts at once. It has a seat for each of `players`, and then for each of `bots`.
sealed class NewArrangedGame extends Model {
  NewArrangedGame._(super.json);

  factory NewArrangedGame.fromJson(Json json) => switch (json['game']) {
    'chinchon' => ChinchonNewArrangedGame.fromJson(json),
    'snapszer' => SnapszerNewArrangedGame.fromJson(json),
    'snapszer-3' => Snapszer3NewArrangedGame.fromJson(json),
    'snapszer-4' => Snapszer4NewArrangedGame.fromJson(json),
    _ => UnknownNewArrangedGame.fromJson(json),
  };

  String get game => json['game'] as String;

  /// Play a series, for two seats: 3, 5, 7 or 9 matches at most, until one seat has won most of them.
  int? get bestOf => json['best_of'] as int?;

  /// They take the last seats.
  List<BotLevel>? get bots =>
      json['bots'] == null ? null : [for (final item in json['bots'] as List) BotLevel.fromJson(item as String)];

  /// For up to 32 first deals: the top cards of each, in order, or the whole deck. The rest is shuffled. The game
  /// then counts for no statistics.
  List<List<String>>? get decks => json['decks'] == null
      ? null
      : [
          for (final row in json['decks'] as List) [for (final item in row as List) item as String],
        ];

  /// By lot, if not given.
  int? get firstDealer => json['first_dealer'] as int?;

  /// Let the player to move ask for a hint. By default on when every other seat is a bot.
  bool? get hints => json['hints'] as bool?;

  /// Any JSON object of up to 1,024 bytes. It comes back in the game's webhooks, and no player sees it.
  Json? get labels => json['labels'] as Json?;

  /// By id, in the order of play.
  List<String> get players => [for (final item in json['players'] as List) item as String];

  /// Let it change the players' ratings. A game with bots or `decks` never does.
  bool? get rated => json['rated'] as bool?;

  /// The time allowed for each turn. By default there is no clock.
  int? get turnSeconds => json['turn_seconds'] as int?;

  /// Let any player follow it, without the hidden cards.
  bool? get watchable => json['watchable'] as bool?;
}

/// A game that starts at once. It has a seat for each of `players`, and then for each of `bots`.
final class ChinchonNewArrangedGame extends NewArrangedGame {
  ChinchonNewArrangedGame({
    int? bestOf,
    List<BotLevel>? bots,
    List<List<String>>? decks,
    int? firstDealer,
    bool? hints,
    Json? labels,
    ChinchonOptionOverrides? options,
    required List<String> players,
    ChinchonPresetName? preset,
    bool? rated,
    int? turnSeconds,
    bool? watchable,
  }) : super._(
         jsonOf({
           'best_of': bestOf,
           'bots': bots,
           'decks': decks,
           'first_dealer': firstDealer,
           'game': 'chinchon',
           'hints': hints,
           'labels': labels,
           'options': options,
           'players': players,
           'preset': preset,
           'rated': rated,
           'turn_seconds': turnSeconds,
           'watchable': watchable,
         }),
       );

  ChinchonNewArrangedGame.fromJson(super.json) : super._();

  /// Overrides of the preset.
  ChinchonOptionOverrides? get options =>
      json['options'] == null ? null : ChinchonOptionOverrides.fromJson(json['options'] as Json);

  /// The named set of rules that `options` overrides; by default the game's `default_preset`.
  ChinchonPresetName? get preset =>
      json['preset'] == null ? null : ChinchonPresetName.fromJson(json['preset'] as String);
}

/// A game that starts at once. It has a seat for each of `players`, and then for each of `bots`.
final class SnapszerNewArrangedGame extends NewArrangedGame {
  SnapszerNewArrangedGame({
    int? bestOf,
    List<BotLevel>? bots,
    List<List<String>>? decks,
    int? firstDealer,
    bool? hints,
    Json? labels,
    SnapszerOptionOverrides? options,
    required List<String> players,
    SnapszerPresetName? preset,
    bool? rated,
    int? turnSeconds,
    bool? watchable,
  }) : super._(
         jsonOf({
           'best_of': bestOf,
           'bots': bots,
           'decks': decks,
           'first_dealer': firstDealer,
           'game': 'snapszer',
           'hints': hints,
           'labels': labels,
           'options': options,
           'players': players,
           'preset': preset,
           'rated': rated,
           'turn_seconds': turnSeconds,
           'watchable': watchable,
         }),
       );

  SnapszerNewArrangedGame.fromJson(super.json) : super._();

  /// Overrides of the preset.
  SnapszerOptionOverrides? get options =>
      json['options'] == null ? null : SnapszerOptionOverrides.fromJson(json['options'] as Json);

  /// The named set of rules that `options` overrides; by default the game's `default_preset`.
  SnapszerPresetName? get preset =>
      json['preset'] == null ? null : SnapszerPresetName.fromJson(json['preset'] as String);
}

/// A game that starts at once. It has a seat for each of `players`, and then for each of `bots`.
final class Snapszer3NewArrangedGame extends NewArrangedGame {
  Snapszer3NewArrangedGame({
    int? bestOf,
    List<BotLevel>? bots,
    List<List<String>>? decks,
    int? firstDealer,
    bool? hints,
    Json? labels,
    Snapszer3OptionOverrides? options,
    required List<String> players,
    Snapszer3PresetName? preset,
    bool? rated,
    int? turnSeconds,
    bool? watchable,
  }) : super._(
         jsonOf({
           'best_of': bestOf,
           'bots': bots,
           'decks': decks,
           'first_dealer': firstDealer,
           'game': 'snapszer-3',
           'hints': hints,
           'labels': labels,
           'options': options,
           'players': players,
           'preset': preset,
           'rated': rated,
           'turn_seconds': turnSeconds,
           'watchable': watchable,
         }),
       );

  Snapszer3NewArrangedGame.fromJson(super.json) : super._();

  /// Overrides of the preset.
  Snapszer3OptionOverrides? get options =>
      json['options'] == null ? null : Snapszer3OptionOverrides.fromJson(json['options'] as Json);

  /// The named set of rules that `options` overrides; by default the game's `default_preset`.
  Snapszer3PresetName? get preset =>
      json['preset'] == null ? null : Snapszer3PresetName.fromJson(json['preset'] as String);
}

/// A game that starts at once. It has a seat for each of `players`, and then for each of `bots`.
final class Snapszer4NewArrangedGame extends NewArrangedGame {
  Snapszer4NewArrangedGame({
    int? bestOf,
    List<BotLevel>? bots,
    List<List<String>>? decks,
    int? firstDealer,
    bool? hints,
    Json? labels,
    Snapszer4OptionOverrides? options,
    required List<String> players,
    Snapszer4PresetName? preset,
    bool? rated,
    int? turnSeconds,
    bool? watchable,
  }) : super._(
         jsonOf({
           'best_of': bestOf,
           'bots': bots,
           'decks': decks,
           'first_dealer': firstDealer,
           'game': 'snapszer-4',
           'hints': hints,
           'labels': labels,
           'options': options,
           'players': players,
           'preset': preset,
           'rated': rated,
           'turn_seconds': turnSeconds,
           'watchable': watchable,
         }),
       );

  Snapszer4NewArrangedGame.fromJson(super.json) : super._();

  /// Overrides of the preset.
  Snapszer4OptionOverrides? get options =>
      json['options'] == null ? null : Snapszer4OptionOverrides.fromJson(json['options'] as Json);

  /// The named set of rules that `options` overrides; by default the game's `default_preset`.
  Snapszer4PresetName? get preset =>
      json['preset'] == null ? null : Snapszer4PresetName.fromJson(json['preset'] as String);
}

/// One that a later server has added. Its `json` has all of it.
final class UnknownNewArrangedGame extends NewArrangedGame {
  UnknownNewArrangedGame.fromJson(super.json) : super._();
}

/// A game to offer. It has a seat for the sender, and one for each of `to` and of `bots`.
sealed class NewChallenge extends Model {
  NewChallenge._(super.json);

  factory NewChallenge.fromJson(Json json) => switch (json['game']) {
    'chinchon' => ChinchonNewChallenge.fromJson(json),
    'snapszer' => SnapszerNewChallenge.fromJson(json),
    'snapszer-3' => Snapszer3NewChallenge.fromJson(json),
    'snapszer-4' => Snapszer4NewChallenge.fromJson(json),
    _ => UnknownNewChallenge.fromJson(json),
  };

  String get game => json['game'] as String;

  /// Play a series, for two seats: 3, 5, 7 or 9 matches at most, until one seat has won most of them.
  int? get bestOf => json['best_of'] as int?;

  /// They take the last seats.
  List<BotLevel>? get bots =>
      json['bots'] == null ? null : [for (final item in json['bots'] as List) BotLevel.fromJson(item as String)];

  /// Any text of up to 256 bytes, mixed into every shuffle.
  String? get entropy => json['entropy'] as String?;

  /// Seconds until it lapses. By default ten minutes with a short clock, and otherwise as long as any table may wait.
  int? get expiresIn => json['expires_in'] as int?;

  /// The players to invite, by id.
  List<String> get to => [for (final item in json['to'] as List) item as String];

  /// The time allowed for each turn. By default there is no clock.
  int? get turnSeconds => json['turn_seconds'] as int?;

  /// Let any player follow it, without the hidden cards.
  bool? get watchable => json['watchable'] as bool?;
}

/// A game to offer. It has a seat for the sender, and one for each of `to` and of `bots`.
final class ChinchonNewChallenge extends NewChallenge {
  ChinchonNewChallenge({
    int? bestOf,
    List<BotLevel>? bots,
    String? entropy,
    int? expiresIn,
    ChinchonOptionOverrides? options,
    ChinchonPresetName? preset,
    required List<String> to,
    int? turnSeconds,
    bool? watchable,
  }) : super._(
         jsonOf({
           'best_of': bestOf,
           'bots': bots,
           'entropy': entropy,
           'expires_in': expiresIn,
           'game': 'chinchon',
           'options': options,
           'preset': preset,
           'to': to,
           'turn_seconds': turnSeconds,
           'watchable': watchable,
         }),
       );

  ChinchonNewChallenge.fromJson(super.json) : super._();

  /// Overrides of the preset.
  ChinchonOptionOverrides? get options =>
      json['options'] == null ? null : ChinchonOptionOverrides.fromJson(json['options'] as Json);

  /// The named set of rules that `options` overrides; by default the game's `default_preset`.
  ChinchonPresetName? get preset =>
      json['preset'] == null ? null : ChinchonPresetName.fromJson(json['preset'] as String);
}

/// A game to offer. It has a seat for the sender, and one for each of `to` and of `bots`.
final class SnapszerNewChallenge extends NewChallenge {
  SnapszerNewChallenge({
    int? bestOf,
    List<BotLevel>? bots,
    String? entropy,
    int? expiresIn,
    SnapszerOptionOverrides? options,
    SnapszerPresetName? preset,
    required List<String> to,
    int? turnSeconds,
    bool? watchable,
  }) : super._(
         jsonOf({
           'best_of': bestOf,
           'bots': bots,
           'entropy': entropy,
           'expires_in': expiresIn,
           'game': 'snapszer',
           'options': options,
           'preset': preset,
           'to': to,
           'turn_seconds': turnSeconds,
           'watchable': watchable,
         }),
       );

  SnapszerNewChallenge.fromJson(super.json) : super._();

  /// Overrides of the preset.
  SnapszerOptionOverrides? get options =>
      json['options'] == null ? null : SnapszerOptionOverrides.fromJson(json['options'] as Json);

  /// The named set of rules that `options` overrides; by default the game's `default_preset`.
  SnapszerPresetName? get preset =>
      json['preset'] == null ? null : SnapszerPresetName.fromJson(json['preset'] as String);
}

/// A game to offer. It has a seat for the sender, and one for each of `to` and of `bots`.
final class Snapszer3NewChallenge extends NewChallenge {
  Snapszer3NewChallenge({
    int? bestOf,
    List<BotLevel>? bots,
    String? entropy,
    int? expiresIn,
    Snapszer3OptionOverrides? options,
    Snapszer3PresetName? preset,
    required List<String> to,
    int? turnSeconds,
    bool? watchable,
  }) : super._(
         jsonOf({
           'best_of': bestOf,
           'bots': bots,
           'entropy': entropy,
           'expires_in': expiresIn,
           'game': 'snapszer-3',
           'options': options,
           'preset': preset,
           'to': to,
           'turn_seconds': turnSeconds,
           'watchable': watchable,
         }),
       );

  Snapszer3NewChallenge.fromJson(super.json) : super._();

  /// Overrides of the preset.
  Snapszer3OptionOverrides? get options =>
      json['options'] == null ? null : Snapszer3OptionOverrides.fromJson(json['options'] as Json);

  /// The named set of rules that `options` overrides; by default the game's `default_preset`.
  Snapszer3PresetName? get preset =>
      json['preset'] == null ? null : Snapszer3PresetName.fromJson(json['preset'] as String);
}

/// A game to offer. It has a seat for the sender, and one for each of `to` and of `bots`.
final class Snapszer4NewChallenge extends NewChallenge {
  Snapszer4NewChallenge({
    int? bestOf,
    List<BotLevel>? bots,
    String? entropy,
    int? expiresIn,
    Snapszer4OptionOverrides? options,
    Snapszer4PresetName? preset,
    required List<String> to,
    int? turnSeconds,
    bool? watchable,
  }) : super._(
         jsonOf({
           'best_of': bestOf,
           'bots': bots,
           'entropy': entropy,
           'expires_in': expiresIn,
           'game': 'snapszer-4',
           'options': options,
           'preset': preset,
           'to': to,
           'turn_seconds': turnSeconds,
           'watchable': watchable,
         }),
       );

  Snapszer4NewChallenge.fromJson(super.json) : super._();

  /// Overrides of the preset.
  Snapszer4OptionOverrides? get options =>
      json['options'] == null ? null : Snapszer4OptionOverrides.fromJson(json['options'] as Json);

  /// The named set of rules that `options` overrides; by default the game's `default_preset`.
  Snapszer4PresetName? get preset =>
      json['preset'] == null ? null : Snapszer4PresetName.fromJson(json['preset'] as String);
}

/// One that a later server has added. Its `json` has all of it.
final class UnknownNewChallenge extends NewChallenge {
  UnknownNewChallenge.fromJson(super.json) : super._();
}

final class NewEmote extends Model {
  NewEmote({required String emote}) : super(jsonOf({'emote': emote}));

  NewEmote.fromJson(super.json);

  /// One of the `emotes` of `GET /v1/rules`.
  String get emote => json['emote'] as String;
}

/// A game to create. Only `game` is required.
sealed class NewGame extends Model {
  NewGame._(super.json);

  factory NewGame.fromJson(Json json) => switch (json['game']) {
    'chinchon' => ChinchonNewGame.fromJson(json),
    'snapszer' => SnapszerNewGame.fromJson(json),
    'snapszer-3' => Snapszer3NewGame.fromJson(json),
    'snapszer-4' => Snapszer4NewGame.fromJson(json),
    _ => UnknownNewGame.fromJson(json),
  };

  String get game => json['game'] as String;

  /// Play a series, for two seats: 3, 5, 7 or 9 matches at most, until one seat has won most of them.
  int? get bestOf => json['best_of'] as int?;

  /// They take the last seats.
  List<BotLevel>? get bots =>
      json['bots'] == null ? null : [for (final item in json['bots'] as List) BotLevel.fromJson(item as String)];

  /// For up to 32 first deals: the top cards of each, in order, or the whole deck. The rest is shuffled. The game
  /// then counts for no statistics.
  List<List<String>>? get decks => json['decks'] == null
      ? null
      : [
          for (final row in json['decks'] as List) [for (final item in row as List) item as String],
        ];

  /// Any text of up to 256 bytes, mixed into every shuffle.
  String? get entropy => json['entropy'] as String?;

  /// By lot, if not given.
  int? get firstDealer => json['first_dealer'] as int?;

  /// Let the player to move ask for a hint. By default on when every other seat is a bot.
  bool? get hints => json['hints'] as bool?;

  /// List the table for anyone to join while it waits.
  bool? get public => json['public'] as bool?;

  /// By default, the fewest that the game allows.
  int? get seats => json['seats'] as int?;

  /// The time allowed for each turn.
  int? get turnSeconds => json['turn_seconds'] as int?;

  /// Let any player follow it, without the hidden cards.
  bool? get watchable => json['watchable'] as bool?;
}

/// A game to create. Only `game` is required.
final class ChinchonNewGame extends NewGame {
  ChinchonNewGame({
    int? bestOf,
    List<BotLevel>? bots,
    List<List<String>>? decks,
    String? entropy,
    int? firstDealer,
    bool? hints,
    ChinchonOptionOverrides? options,
    ChinchonPresetName? preset,
    bool? public,
    int? seats,
    int? turnSeconds,
    bool? watchable,
  }) : super._(
         jsonOf({
           'best_of': bestOf,
           'bots': bots,
           'decks': decks,
           'entropy': entropy,
           'first_dealer': firstDealer,
           'game': 'chinchon',
           'hints': hints,
           'options': options,
           'preset': preset,
           'public': public,
           'seats': seats,
           'turn_seconds': turnSeconds,
           'watchable': watchable,
         }),
       );

  ChinchonNewGame.fromJson(super.json) : super._();

  /// Overrides of the preset.
  ChinchonOptionOverrides? get options =>
      json['options'] == null ? null : ChinchonOptionOverrides.fromJson(json['options'] as Json);

  /// The named set of rules that `options` overrides; by default the game's `default_preset`.
  ChinchonPresetName? get preset =>
      json['preset'] == null ? null : ChinchonPresetName.fromJson(json['preset'] as String);
}

/// A game to create. Only `game` is required.
final class SnapszerNewGame extends NewGame {
  SnapszerNewGame({
    int? bestOf,
    List<BotLevel>? bots,
    List<List<String>>? decks,
    String? entropy,
    int? firstDealer,
    bool? hints,
    SnapszerOptionOverrides? options,
    SnapszerPresetName? preset,
    bool? public,
    int? seats,
    int? turnSeconds,
    bool? watchable,
  }) : super._(
         jsonOf({
           'best_of': bestOf,
           'bots': bots,
           'decks': decks,
           'entropy': entropy,
           'first_dealer': firstDealer,
           'game': 'snapszer',
           'hints': hints,
           'options': options,
           'preset': preset,
           'public': public,
           'seats': seats,
           'turn_seconds': turnSeconds,
           'watchable': watchable,
         }),
       );

  SnapszerNewGame.fromJson(super.json) : super._();

  /// Overrides of the preset.
  SnapszerOptionOverrides? get options =>
      json['options'] == null ? null : SnapszerOptionOverrides.fromJson(json['options'] as Json);

  /// The named set of rules that `options` overrides; by default the game's `default_preset`.
  SnapszerPresetName? get preset =>
      json['preset'] == null ? null : SnapszerPresetName.fromJson(json['preset'] as String);
}

/// A game to create. Only `game` is required.
final class Snapszer3NewGame extends NewGame {
  Snapszer3NewGame({
    int? bestOf,
    List<BotLevel>? bots,
    List<List<String>>? decks,
    String? entropy,
    int? firstDealer,
    bool? hints,
    Snapszer3OptionOverrides? options,
    Snapszer3PresetName? preset,
    bool? public,
    int? seats,
    int? turnSeconds,
    bool? watchable,
  }) : super._(
         jsonOf({
           'best_of': bestOf,
           'bots': bots,
           'decks': decks,
           'entropy': entropy,
           'first_dealer': firstDealer,
           'game': 'snapszer-3',
           'hints': hints,
           'options': options,
           'preset': preset,
           'public': public,
           'seats': seats,
           'turn_seconds': turnSeconds,
           'watchable': watchable,
         }),
       );

  Snapszer3NewGame.fromJson(super.json) : super._();

  /// Overrides of the preset.
  Snapszer3OptionOverrides? get options =>
      json['options'] == null ? null : Snapszer3OptionOverrides.fromJson(json['options'] as Json);

  /// The named set of rules that `options` overrides; by default the game's `default_preset`.
  Snapszer3PresetName? get preset =>
      json['preset'] == null ? null : Snapszer3PresetName.fromJson(json['preset'] as String);
}

/// A game to create. Only `game` is required.
final class Snapszer4NewGame extends NewGame {
  Snapszer4NewGame({
    int? bestOf,
    List<BotLevel>? bots,
    List<List<String>>? decks,
    String? entropy,
    int? firstDealer,
    bool? hints,
    Snapszer4OptionOverrides? options,
    Snapszer4PresetName? preset,
    bool? public,
    int? seats,
    int? turnSeconds,
    bool? watchable,
  }) : super._(
         jsonOf({
           'best_of': bestOf,
           'bots': bots,
           'decks': decks,
           'entropy': entropy,
           'first_dealer': firstDealer,
           'game': 'snapszer-4',
           'hints': hints,
           'options': options,
           'preset': preset,
           'public': public,
           'seats': seats,
           'turn_seconds': turnSeconds,
           'watchable': watchable,
         }),
       );

  Snapszer4NewGame.fromJson(super.json) : super._();

  /// Overrides of the preset.
  Snapszer4OptionOverrides? get options =>
      json['options'] == null ? null : Snapszer4OptionOverrides.fromJson(json['options'] as Json);

  /// The named set of rules that `options` overrides; by default the game's `default_preset`.
  Snapszer4PresetName? get preset =>
      json['preset'] == null ? null : Snapszer4PresetName.fromJson(json['preset'] as String);
}

/// One that a later server has added. Its `json` has all of it.
final class UnknownNewGame extends NewGame {
  UnknownNewGame.fromJson(super.json) : super._();
}

final class NewReport extends Model {
  NewReport({required String gameId, String? note, required String playerId, required String reason})
    : super(jsonOf({'game_id': gameId, 'note': note, 'player_id': playerId, 'reason': reason}));

  NewReport.fromJson(super.json);

  /// A game in which both have a seat.
  String get gameId => json['game_id'] as String;

  /// What happened, in the reporter's own words. Only the operator sees it.
  String? get note => json['note'] as String?;

  /// An identifier: sixteen hexadecimal digits.
  String get playerId => json['player_id'] as String;

  /// `name`, `stalling`, `cheating` or `other`.
  String get reason => json['reason'] as String;
}

final class NewStaffMember extends Model {
  NewStaffMember({bool? mayAct, required String name}) : super(jsonOf({'may_act': mayAct, 'name': name}));

  NewStaffMember.fromJson(super.json);

  /// Without this, they can only read.
  bool? get mayAct => json['may_act'] as bool?;

  /// Each of their actions is recorded under it.
  String get name => json['name'] as String;
}

/// A tournament to hold. Only `name`, `game` and `format` are required.
sealed class NewTournament extends Model {
  NewTournament._(super.json);

  factory NewTournament.fromJson(Json json) => switch (json['game']) {
    'chinchon' => ChinchonNewTournament.fromJson(json),
    'snapszer' => SnapszerNewTournament.fromJson(json),
    'snapszer-3' => Snapszer3NewTournament.fromJson(json),
    'snapszer-4' => Snapszer4NewTournament.fromJson(json),
    _ => UnknownNewTournament.fromJson(json),
  };

  String get game => json['game'] as String;

  /// Play a series, for two seats: 3, 5, 7 or 9 matches at most, until one seat has won most of them.
  int? get bestOf => json['best_of'] as int?;

  TournamentFormat get format => TournamentFormat.fromJson(json['format'] as String);

  /// For `groups`: the most in each; 6 by default.
  int? get groupSize => json['group_size'] as int?;

  /// Let the player to move ask for a hint. By default on when every other seat is a bot.
  bool? get hints => json['hints'] as bool?;

  /// The most that may enter. By default as many as can: 64 in a round robin, and otherwise 1,024.
  int? get maxEntrants => json['max_entrants'] as int?;

  /// It must pass the same filter as a player's.
  String get name => json['name'] as String;

  /// List it, and let any player see it and watch its games.
  bool? get public => json['public'] as bool?;

  /// For `groups`: how many go through from each; 2 by default.
  int? get qualifiers => json['qualifiers'] as int?;

  /// Let its games change the players' ratings. Only the operator may.
  bool? get rated => json['rated'] as bool?;

  /// For a `swiss`: how many rounds; 5 by default. It ends sooner if two would have to meet again.
  int? get rounds => json['rounds'] as int?;

  /// By default, the fewest that the game allows. This is the size of a full table.
  int? get seats => json['seats'] as int?;

  /// When it starts by itself, within 90 days. Without this, it waits for its organiser's word.
  DateTime? get startsAt => json['starts_at'] == null ? null : DateTime.parse(json['starts_at'] as String);

  /// Whether the losers of the semi-finals play for third place, at tables of two. On by default.
  bool? get thirdPlace => json['third_place'] as bool?;

  /// The time allowed for each turn. 60 by default.
  int? get turnSeconds => json['turn_seconds'] as int?;

  /// Let any player follow it, without the hidden cards. This goes for each of its games, and is always so if it is
  /// public.
  bool? get watchable => json['watchable'] as bool?;
}

/// A tournament to hold. Only `name`, `game` and `format` are required.
final class ChinchonNewTournament extends NewTournament {
  ChinchonNewTournament({
    int? bestOf,
    required TournamentFormat format,
    int? groupSize,
    bool? hints,
    int? maxEntrants,
    required String name,
    ChinchonOptionOverrides? options,
    ChinchonPresetName? preset,
    bool? public,
    int? qualifiers,
    bool? rated,
    int? rounds,
    int? seats,
    DateTime? startsAt,
    bool? thirdPlace,
    int? turnSeconds,
    bool? watchable,
  }) : super._(
         jsonOf({
           'best_of': bestOf,
           'format': format,
           'game': 'chinchon',
           'group_size': groupSize,
           'hints': hints,
           'max_entrants': maxEntrants,
           'name': name,
           'options': options,
           'preset': preset,
           'public': public,
           'qualifiers': qualifiers,
           'rated': rated,
           'rounds': rounds,
           'seats': seats,
           'starts_at': startsAt,
           'third_place': thirdPlace,
           'turn_seconds': turnSeconds,
           'watchable': watchable,
         }),
       );

  ChinchonNewTournament.fromJson(super.json) : super._();

  /// Overrides of the preset.
  ChinchonOptionOverrides? get options =>
      json['options'] == null ? null : ChinchonOptionOverrides.fromJson(json['options'] as Json);

  /// The named set of rules that `options` overrides; by default the game's `default_preset`.
  ChinchonPresetName? get preset =>
      json['preset'] == null ? null : ChinchonPresetName.fromJson(json['preset'] as String);
}

/// A tournament to hold. Only `name`, `game` and `format` are required.
final class SnapszerNewTournament extends NewTournament {
  SnapszerNewTournament({
    int? bestOf,
    required TournamentFormat format,
    int? groupSize,
    bool? hints,
    int? maxEntrants,
    required String name,
    SnapszerOptionOverrides? options,
    SnapszerPresetName? preset,
    bool? public,
    int? qualifiers,
    bool? rated,
    int? rounds,
    int? seats,
    DateTime? startsAt,
    bool? thirdPlace,
    int? turnSeconds,
    bool? watchable,
  }) : super._(
         jsonOf({
           'best_of': bestOf,
           'format': format,
           'game': 'snapszer',
           'group_size': groupSize,
           'hints': hints,
           'max_entrants': maxEntrants,
           'name': name,
           'options': options,
           'preset': preset,
           'public': public,
           'qualifiers': qualifiers,
           'rated': rated,
           'rounds': rounds,
           'seats': seats,
           'starts_at': startsAt,
           'third_place': thirdPlace,
           'turn_seconds': turnSeconds,
           'watchable': watchable,
         }),
       );

  SnapszerNewTournament.fromJson(super.json) : super._();

  /// Overrides of the preset.
  SnapszerOptionOverrides? get options =>
      json['options'] == null ? null : SnapszerOptionOverrides.fromJson(json['options'] as Json);

  /// The named set of rules that `options` overrides; by default the game's `default_preset`.
  SnapszerPresetName? get preset =>
      json['preset'] == null ? null : SnapszerPresetName.fromJson(json['preset'] as String);
}

/// A tournament to hold. Only `name`, `game` and `format` are required.
final class Snapszer3NewTournament extends NewTournament {
  Snapszer3NewTournament({
    int? bestOf,
    required TournamentFormat format,
    int? groupSize,
    bool? hints,
    int? maxEntrants,
    required String name,
    Snapszer3OptionOverrides? options,
    Snapszer3PresetName? preset,
    bool? public,
    int? qualifiers,
    bool? rated,
    int? rounds,
    int? seats,
    DateTime? startsAt,
    bool? thirdPlace,
    int? turnSeconds,
    bool? watchable,
  }) : super._(
         jsonOf({
           'best_of': bestOf,
           'format': format,
           'game': 'snapszer-3',
           'group_size': groupSize,
           'hints': hints,
           'max_entrants': maxEntrants,
           'name': name,
           'options': options,
           'preset': preset,
           'public': public,
           'qualifiers': qualifiers,
           'rated': rated,
           'rounds': rounds,
           'seats': seats,
           'starts_at': startsAt,
           'third_place': thirdPlace,
           'turn_seconds': turnSeconds,
           'watchable': watchable,
         }),
       );

  Snapszer3NewTournament.fromJson(super.json) : super._();

  /// Overrides of the preset.
  Snapszer3OptionOverrides? get options =>
      json['options'] == null ? null : Snapszer3OptionOverrides.fromJson(json['options'] as Json);

  /// The named set of rules that `options` overrides; by default the game's `default_preset`.
  Snapszer3PresetName? get preset =>
      json['preset'] == null ? null : Snapszer3PresetName.fromJson(json['preset'] as String);
}

/// A tournament to hold. Only `name`, `game` and `format` are required.
final class Snapszer4NewTournament extends NewTournament {
  Snapszer4NewTournament({
    int? bestOf,
    required TournamentFormat format,
    int? groupSize,
    bool? hints,
    int? maxEntrants,
    required String name,
    Snapszer4OptionOverrides? options,
    Snapszer4PresetName? preset,
    bool? public,
    int? qualifiers,
    bool? rated,
    int? rounds,
    int? seats,
    DateTime? startsAt,
    bool? thirdPlace,
    int? turnSeconds,
    bool? watchable,
  }) : super._(
         jsonOf({
           'best_of': bestOf,
           'format': format,
           'game': 'snapszer-4',
           'group_size': groupSize,
           'hints': hints,
           'max_entrants': maxEntrants,
           'name': name,
           'options': options,
           'preset': preset,
           'public': public,
           'qualifiers': qualifiers,
           'rated': rated,
           'rounds': rounds,
           'seats': seats,
           'starts_at': startsAt,
           'third_place': thirdPlace,
           'turn_seconds': turnSeconds,
           'watchable': watchable,
         }),
       );

  Snapszer4NewTournament.fromJson(super.json) : super._();

  /// Overrides of the preset.
  Snapszer4OptionOverrides? get options =>
      json['options'] == null ? null : Snapszer4OptionOverrides.fromJson(json['options'] as Json);

  /// The named set of rules that `options` overrides; by default the game's `default_preset`.
  Snapszer4PresetName? get preset =>
      json['preset'] == null ? null : Snapszer4PresetName.fromJson(json['preset'] as String);
}

/// One that a later server has added. Its `json` has all of it.
final class UnknownNewTournament extends NewTournament {
  UnknownNewTournament.fromJson(super.json) : super._();
}

final class NewValue extends Model {
  NewValue({int? ifVersion, required Object value}) : super(jsonOf({'if_version': ifVersion, 'value': value}));

  NewValue.fromJson(super.json);

  /// Store it only if the value is at this version, as with `If-Match`; with 0, only if there is none. To the
  /// operator, a value that the player has written is at version 0.
  int? get ifVersion => json['if_version'] as int?;

  /// Any JSON but null, of up to 4,096 bytes.
  Object get value => json['value'] as Object;
}

final class NextTable extends Model {
  NextTable.fromJson(super.json);

  /// Null if the caller was given no new table, or is no longer at it.
  String? get gameId => json['game_id'] as String?;
}

/// A public table that is waiting for players.
sealed class OpenTable extends Model {
  OpenTable._(super.json);

  factory OpenTable.fromJson(Json json) => switch (json['game']) {
    'chinchon' => ChinchonOpenTable.fromJson(json),
    'snapszer' => SnapszerOpenTable.fromJson(json),
    'snapszer-3' => Snapszer3OpenTable.fromJson(json),
    'snapszer-4' => Snapszer4OpenTable.fromJson(json),
    _ => UnknownOpenTable.fromJson(json),
  };

  String get game => json['game'] as String;

  /// SHA-256 of the secret seed, in hexadecimal.
  String get commitment => json['commitment'] as String;

  /// A moment, in RFC 3339 and UTC.
  DateTime get createdAt => DateTime.parse(json['created_at'] as String);

  /// Whether the player to move may ask for a hint.
  bool get hints => json['hints'] as bool;

  /// An identifier: sixteen hexadecimal digits.
  String get id => json['id'] as String;

  /// For `POST /v1/games/join`.
  String get inviteCode => json['invite_code'] as String;

  /// The named set of rules that it was created from.
  String get preset => json['preset'] as String;

  /// Whether its result changes the players' ratings.
  bool get rated => json['rated'] as bool;

  /// The game that someone has offered as a rematch.
  String? get rematchId => json['rematch_id'] as String?;

  /// In the order of play.
  List<Seat> get seats => [for (final item in json['seats'] as List) Seat.fromJson(item as Json)];

  /// Null for a single match.
  Series? get series => json['series'] == null ? null : Series.fromJson(json['series'] as Json);

  /// The game was created with `decks`.
  bool get stacked => json['stacked'] as bool;

  /// The tournament that it is part of.
  String? get tournamentId => json['tournament_id'] as String?;

  /// The time allowed for each turn; null with no clock.
  int? get turnSeconds => json['turn_seconds'] as int?;

  /// True once the operator has taken back its rating changes and statistics, and otherwise absent.
  bool? get voided => json['voided'] as bool?;

  /// Whether any player may follow it, without the hidden cards.
  bool get watchable => json['watchable'] as bool;
}

/// A public table that is waiting for players.
final class ChinchonOpenTable extends OpenTable {
  ChinchonOpenTable.fromJson(super.json) : super._();

  /// The rules in force, each one given.
  ChinchonOptions get options => ChinchonOptions.fromJson(json['options'] as Json);
}

/// A public table that is waiting for players.
final class SnapszerOpenTable extends OpenTable {
  SnapszerOpenTable.fromJson(super.json) : super._();

  /// The rules in force, each one given.
  SnapszerOptions get options => SnapszerOptions.fromJson(json['options'] as Json);
}

/// A public table that is waiting for players.
final class Snapszer3OpenTable extends OpenTable {
  Snapszer3OpenTable.fromJson(super.json) : super._();

  /// The rules in force, each one given.
  SidesOptions get options => SidesOptions.fromJson(json['options'] as Json);
}

/// A public table that is waiting for players.
final class Snapszer4OpenTable extends OpenTable {
  Snapszer4OpenTable.fromJson(super.json) : super._();

  /// The rules in force, each one given.
  SidesOptions get options => SidesOptions.fromJson(json['options'] as Json);
}

/// One that a later server has added. Its `json` has all of it.
final class UnknownOpenTable extends OpenTable {
  UnknownOpenTable.fromJson(super.json) : super._();
}

final class Opponent extends Model {
  Opponent.fromJson(super.json);

  /// The latest game with them.
  String get gameId => json['game_id'] as String;

  /// A moment, in RFC 3339 and UTC.
  DateTime get playedAt => DateTime.parse(json['played_at'] as String);

  Player get player => Player.fromJson(json['player'] as Json);
}

final class OpponentList extends Model {
  OpponentList.fromJson(super.json);

  /// The latest first.
  List<Opponent> get opponents => [for (final item in json['opponents'] as List) Opponent.fromJson(item as Json)];
}

final class Overview extends Model {
  Overview.fromJson(super.json);

  /// The last 30, with today last.
  List<Day> get days => [for (final item in json['days'] as List) Day.fromJson(item as Json)];

  /// Those that have used up their tries.
  int get failedWebhooks => json['failed_webhooks'] as int;

  /// The same for push messages.
  int get failingPushes => json['failing_pushes'] as int;

  /// Those that have failed, and wait for their next try.
  int get failingWebhooks => json['failing_webhooks'] as int;

  int get gamesInPlay => json['games_in_play'] as int;

  /// Players who are connected.
  int get online => json['online'] as int;

  int get openReports => json['open_reports'] as int;

  /// Who waits for a quick match, as in `GET /v1/pools`.
  List<Pool> get pools => [for (final item in json['pools'] as List) Pool.fromJson(item as Json)];
}

final class Player extends Model {
  Player.fromJson(super.json);

  /// A short id, which the app draws.
  String? get avatar => json['avatar'] as String?;

  /// True if the player is a program, and otherwise absent.
  bool? get bot => json['bot'] as bool?;

  /// What others can type to ask to be their friend. Only the player sees it.
  String? get friendCode => json['friend_code'] as String?;

  /// An identifier: sixteen hexadecimal digits.
  String get id => json['id'] as String;

  /// For answers and push messages, whatever `Accept-Language` says. Only the player sees it.
  String? get language => json['language'] as String?;

  String get name => json['name'] as String;
}

/// What is not given stays as it is. An empty `avatar` or `language` removes it.
final class PlayerChange extends Model {
  PlayerChange({String? avatar, String? language, String? name})
    : super(jsonOf({'avatar': avatar, 'language': language, 'name': name}));

  PlayerChange.fromJson(super.json);

  /// A short id, which the app draws.
  String? get avatar => json['avatar'] as String?;

  /// For answers and push messages, whatever `Accept-Language` says.
  String? get language => json['language'] as String?;

  String? get name => json['name'] as String?;
}

/// A player as the operator sees them.
final class PlayerFile extends Model {
  PlayerFile.fromJson(super.json);

  String? get avatar => json['avatar'] as String?;

  /// Whether the player has said that they are a program.
  bool get bot => json['bot'] as bool;

  /// Null until a player who signed up through a provider has first read their profile.
  String? get friendCode => json['friend_code'] as String?;

  /// An identifier: sixteen hexadecimal digits.
  String get id => json['id'] as String;

  /// A moment, in RFC 3339 and UTC.
  DateTime get joinedAt => DateTime.parse(json['joined_at'] as String);

  /// When they last took tokens, which an app that is open does every hour. Null if they have only used a provider's.
  DateTime? get lastSeenAt => json['last_seen_at'] == null ? null : DateTime.parse(json['last_seen_at'] as String);

  String get name => json['name'] as String;

  /// Null unless suspended.
  DateTime? get suspendedAt => json['suspended_at'] == null ? null : DateTime.parse(json['suspended_at'] as String);

  /// Null unless suspended for a time.
  DateTime? get suspendedUntil =>
      json['suspended_until'] == null ? null : DateTime.parse(json['suspended_until'] as String);
}

final class PlayerFileList extends Model {
  PlayerFileList.fromJson(super.json);

  /// An identifier: sixteen hexadecimal digits.
  String? get nextCursor => json['next_cursor'] as String?;

  List<PlayerFile> get players => [for (final item in json['players'] as List) PlayerFile.fromJson(item as Json)];
}

/// The terms of a quick match for which someone is waiting.
sealed class Pool extends Model {
  Pool._(super.json);

  factory Pool.fromJson(Json json) => switch (json['game']) {
    'chinchon' => ChinchonPool.fromJson(json),
    'snapszer' => SnapszerPool.fromJson(json),
    'snapszer-3' => Snapszer3Pool.fromJson(json),
    'snapszer-4' => Snapszer4Pool.fromJson(json),
    _ => UnknownPool.fromJson(json),
  };

  String get game => json['game'] as String;

  /// The named set of rules that `options` comes from.
  String get preset => json['preset'] as String;

  /// No option differs from the preset, so its games change the players' ratings.
  bool get rated => json['rated'] as bool;

  int get seats => json['seats'] as int;

  /// The time allowed for each turn.
  int? get turnSeconds => json['turn_seconds'] as int?;

  /// Someone who accepts several pools counts in each.
  int get waiting => json['waiting'] as int;
}

/// The terms of a quick match for which someone is waiting.
final class ChinchonPool extends Pool {
  ChinchonPool.fromJson(super.json) : super._();

  /// The rules in force, each one given. They can be sent to `POST /v1/games/quick-match` as they are.
  ChinchonOptions get options => ChinchonOptions.fromJson(json['options'] as Json);
}

/// The terms of a quick match for which someone is waiting.
final class SnapszerPool extends Pool {
  SnapszerPool.fromJson(super.json) : super._();

  /// The rules in force, each one given. They can be sent to `POST /v1/games/quick-match` as they are.
  SnapszerOptions get options => SnapszerOptions.fromJson(json['options'] as Json);
}

/// The terms of a quick match for which someone is waiting.
final class Snapszer3Pool extends Pool {
  Snapszer3Pool.fromJson(super.json) : super._();

  /// The rules in force, each one given. They can be sent to `POST /v1/games/quick-match` as they are.
  SidesOptions get options => SidesOptions.fromJson(json['options'] as Json);
}

/// The terms of a quick match for which someone is waiting.
final class Snapszer4Pool extends Pool {
  Snapszer4Pool.fromJson(super.json) : super._();

  /// The rules in force, each one given. They can be sent to `POST /v1/games/quick-match` as they are.
  SidesOptions get options => SidesOptions.fromJson(json['options'] as Json);
}

/// One that a later server has added. Its `json` has all of it.
final class UnknownPool extends Pool {
  UnknownPool.fromJson(super.json) : super._();
}

final class PoolList extends Model {
  PoolList.fromJson(super.json);

  /// Up to a hundred, the fullest first.
  List<Pool> get pools => [for (final item in json['pools'] as List) Pool.fromJson(item as Json)];
}

final class Presence extends Model {
  Presence.fromJson(super.json);

  List<String> get connectedPlayerIds => [for (final item in json['connected_player_ids'] as List) item as String];
}

/// What went wrong, as RFC 9457 describes.
final class Problem extends Model {
  Problem.fromJson(super.json);

  /// Stable: programs may rely on it.
  ErrorCode get code => ErrorCode.fromJson(json['code'] as String);

  /// Tells a person what to do, in their language.
  String get detail => json['detail'] as String;

  /// The values behind `detail`, by their canonical names.
  Json get params => json['params'] as Json;

  /// A JSON Pointer to the field of the request's body that is at fault, if one is.
  String? get pointer => json['pointer'] as String?;

  int get status => json['status'] as int;

  String get title => json['title'] as String;

  String get type => json['type'] as String;
}

/// What any player may see of another.
final class Profile extends Model {
  Profile.fromJson(super.json);

  /// A short id, which the app draws.
  String? get avatar => json['avatar'] as String?;

  /// True if the player is a program, and otherwise absent.
  bool? get bot => json['bot'] as bool?;

  /// An identifier: sixteen hexadecimal digits.
  String get id => json['id'] as String;

  String get name => json['name'] as String;

  /// One for each game.
  List<Standing> get standings => [for (final item in json['standings'] as List) Standing.fromJson(item as Json)];
}

/// The game wanted. Callers who ask for the same game, rules, size and clock are seated together.
sealed class QuickMatch extends Model {
  QuickMatch._(super.json);

  factory QuickMatch.fromJson(Json json) => switch (json['game']) {
    'chinchon' => ChinchonQuickMatch.fromJson(json),
    'snapszer' => SnapszerQuickMatch.fromJson(json),
    'snapszer-3' => Snapszer3QuickMatch.fromJson(json),
    'snapszer-4' => Snapszer4QuickMatch.fromJson(json),
    _ => UnknownQuickMatch.fromJson(json),
  };

  String get game => json['game'] as String;

  /// Up to three other clocks that the caller would play with too.
  List<int>? get alsoTurnSeconds =>
      json['also_turn_seconds'] == null ? null : [for (final item in json['also_turn_seconds'] as List) item as int];

  /// If the table has not filled by then, bots of about the caller's strength take the empty seats, unrated.
  int? get botAfterSeconds => json['bot_after_seconds'] as int?;

  /// Any text of up to 256 bytes, mixed into every shuffle.
  String? get entropy => json['entropy'] as String?;

  /// By default, the fewest that the game allows.
  int? get seats => json['seats'] as int?;

  /// The time allowed for each turn. 60 by default.
  int? get turnSeconds => json['turn_seconds'] as int?;
}

/// The game wanted. Callers who ask for the same game, rules, size and clock are seated together.
final class ChinchonQuickMatch extends QuickMatch {
  ChinchonQuickMatch({
    List<ChinchonPresetName>? alsoPresets,
    List<int>? alsoTurnSeconds,
    int? botAfterSeconds,
    String? entropy,
    ChinchonOptionOverrides? options,
    ChinchonPresetName? preset,
    int? seats,
    int? turnSeconds,
  }) : super._(
         jsonOf({
           'also_presets': alsoPresets,
           'also_turn_seconds': alsoTurnSeconds,
           'bot_after_seconds': botAfterSeconds,
           'entropy': entropy,
           'game': 'chinchon',
           'options': options,
           'preset': preset,
           'seats': seats,
           'turn_seconds': turnSeconds,
         }),
       );

  ChinchonQuickMatch.fromJson(super.json) : super._();

  /// Other presets that the caller would play too, with the same `options`.
  List<ChinchonPresetName>? get alsoPresets => json['also_presets'] == null
      ? null
      : [for (final item in json['also_presets'] as List) ChinchonPresetName.fromJson(item as String)];

  /// Overrides of the preset. A game whose rules differ from its preset is not rated.
  ChinchonOptionOverrides? get options =>
      json['options'] == null ? null : ChinchonOptionOverrides.fromJson(json['options'] as Json);

  /// The named set of rules that `options` overrides; by default the game's `default_preset`.
  ChinchonPresetName? get preset =>
      json['preset'] == null ? null : ChinchonPresetName.fromJson(json['preset'] as String);
}

/// The game wanted. Callers who ask for the same game, rules, size and clock are seated together.
final class SnapszerQuickMatch extends QuickMatch {
  SnapszerQuickMatch({
    List<SnapszerPresetName>? alsoPresets,
    List<int>? alsoTurnSeconds,
    int? botAfterSeconds,
    String? entropy,
    SnapszerOptionOverrides? options,
    SnapszerPresetName? preset,
    int? seats,
    int? turnSeconds,
  }) : super._(
         jsonOf({
           'also_presets': alsoPresets,
           'also_turn_seconds': alsoTurnSeconds,
           'bot_after_seconds': botAfterSeconds,
           'entropy': entropy,
           'game': 'snapszer',
           'options': options,
           'preset': preset,
           'seats': seats,
           'turn_seconds': turnSeconds,
         }),
       );

  SnapszerQuickMatch.fromJson(super.json) : super._();

  /// Other presets that the caller would play too, with the same `options`.
  List<SnapszerPresetName>? get alsoPresets => json['also_presets'] == null
      ? null
      : [for (final item in json['also_presets'] as List) SnapszerPresetName.fromJson(item as String)];

  /// Overrides of the preset. A game whose rules differ from its preset is not rated.
  SnapszerOptionOverrides? get options =>
      json['options'] == null ? null : SnapszerOptionOverrides.fromJson(json['options'] as Json);

  /// The named set of rules that `options` overrides; by default the game's `default_preset`.
  SnapszerPresetName? get preset =>
      json['preset'] == null ? null : SnapszerPresetName.fromJson(json['preset'] as String);
}

/// The game wanted. Callers who ask for the same game, rules, size and clock are seated together.
final class Snapszer3QuickMatch extends QuickMatch {
  Snapszer3QuickMatch({
    List<Snapszer3PresetName>? alsoPresets,
    List<int>? alsoTurnSeconds,
    int? botAfterSeconds,
    String? entropy,
    Snapszer3OptionOverrides? options,
    Snapszer3PresetName? preset,
    int? seats,
    int? turnSeconds,
  }) : super._(
         jsonOf({
           'also_presets': alsoPresets,
           'also_turn_seconds': alsoTurnSeconds,
           'bot_after_seconds': botAfterSeconds,
           'entropy': entropy,
           'game': 'snapszer-3',
           'options': options,
           'preset': preset,
           'seats': seats,
           'turn_seconds': turnSeconds,
         }),
       );

  Snapszer3QuickMatch.fromJson(super.json) : super._();

  /// Other presets that the caller would play too, with the same `options`.
  List<Snapszer3PresetName>? get alsoPresets => json['also_presets'] == null
      ? null
      : [for (final item in json['also_presets'] as List) Snapszer3PresetName.fromJson(item as String)];

  /// Overrides of the preset. A game whose rules differ from its preset is not rated.
  Snapszer3OptionOverrides? get options =>
      json['options'] == null ? null : Snapszer3OptionOverrides.fromJson(json['options'] as Json);

  /// The named set of rules that `options` overrides; by default the game's `default_preset`.
  Snapszer3PresetName? get preset =>
      json['preset'] == null ? null : Snapszer3PresetName.fromJson(json['preset'] as String);
}

/// The game wanted. Callers who ask for the same game, rules, size and clock are seated together.
final class Snapszer4QuickMatch extends QuickMatch {
  Snapszer4QuickMatch({
    List<Snapszer4PresetName>? alsoPresets,
    List<int>? alsoTurnSeconds,
    int? botAfterSeconds,
    String? entropy,
    Snapszer4OptionOverrides? options,
    Snapszer4PresetName? preset,
    int? seats,
    int? turnSeconds,
  }) : super._(
         jsonOf({
           'also_presets': alsoPresets,
           'also_turn_seconds': alsoTurnSeconds,
           'bot_after_seconds': botAfterSeconds,
           'entropy': entropy,
           'game': 'snapszer-4',
           'options': options,
           'preset': preset,
           'seats': seats,
           'turn_seconds': turnSeconds,
         }),
       );

  Snapszer4QuickMatch.fromJson(super.json) : super._();

  /// Other presets that the caller would play too, with the same `options`.
  List<Snapszer4PresetName>? get alsoPresets => json['also_presets'] == null
      ? null
      : [for (final item in json['also_presets'] as List) Snapszer4PresetName.fromJson(item as String)];

  /// Overrides of the preset. A game whose rules differ from its preset is not rated.
  Snapszer4OptionOverrides? get options =>
      json['options'] == null ? null : Snapszer4OptionOverrides.fromJson(json['options'] as Json);

  /// The named set of rules that `options` overrides; by default the game's `default_preset`.
  Snapszer4PresetName? get preset =>
      json['preset'] == null ? null : Snapszer4PresetName.fromJson(json['preset'] as String);
}

/// One that a later server has added. Its `json` has all of it.
final class UnknownQuickMatch extends QuickMatch {
  UnknownQuickMatch.fromJson(super.json) : super._();
}

final class Receipt extends Model {
  Receipt.fromJson(super.json);

  /// An identifier: sixteen hexadecimal digits.
  String get id => json['id'] as String;
}

/// Everything needed to replay and verify a game. `talon verify` does both.
sealed class GameRecord extends Model {
  GameRecord._(super.json);

  factory GameRecord.fromJson(Json json) => switch (json['game']) {
    'chinchon' => ChinchonRecord.fromJson(json),
    'snapszer' => SnapszerRecord.fromJson(json),
    'snapszer-3' => Snapszer3Record.fromJson(json),
    'snapszer-4' => Snapszer4Record.fromJson(json),
    _ => UnknownGameRecord.fromJson(json),
  };

  String get game => json['game'] as String;

  /// As the view showed it from the start.
  String get commitment => json['commitment'] as String;

  /// The deck of every deal, top card first. Empty if play never started.
  List<List<String>> get deals => [
    for (final row in json['deals'] as List) [for (final item in row as List) item as String],
  ];

  /// The stacked decks that the game was created with.
  List<List<String>> get decks => [
    for (final row in json['decks'] as List) [for (final item in row as List) item as String],
  ];

  /// As set when the game was created; null if drawn by lot.
  int? get firstDealer => json['first_dealer'] as int?;

  /// The version of this document's format.
  int get format => json['format'] as int;

  /// An identifier: sixteen hexadecimal digits.
  String get id => json['id'] as String;

  /// Every move and resignation, in order.
  List<RecordStep> get moves => [for (final item in json['moves'] as List) RecordStep.fromJson(item as Json)];

  /// By seat, from 1. Null if the game was called off.
  List<int>? get places => json['places'] == null ? null : [for (final item in json['places'] as List) item as int];

  /// The named set of rules that it was created from.
  String get preset => json['preset'] as String;

  /// One line for each deal or round.
  List<ScoreLine> get scoreSheet => [for (final item in json['score_sheet'] as List) ScoreLine.fromJson(item as Json)];

  List<RecordSeat> get seats => [for (final item in json['seats'] as List) RecordSeat.fromJson(item as Json)];

  /// 32 bytes, in hexadecimal.
  String get seed => json['seed'] as String;

  /// The seat in first place, if there is just one.
  int? get winner => json['winner'] as int?;
}

/// Everything needed to replay and verify a game. `talon verify` does both.
final class ChinchonRecord extends GameRecord {
  ChinchonRecord.fromJson(super.json) : super._();

  ChinchonOptions get options => ChinchonOptions.fromJson(json['options'] as Json);
}

/// Everything needed to replay and verify a game. `talon verify` does both.
final class SnapszerRecord extends GameRecord {
  SnapszerRecord.fromJson(super.json) : super._();

  SnapszerOptions get options => SnapszerOptions.fromJson(json['options'] as Json);
}

/// Everything needed to replay and verify a game. `talon verify` does both.
final class Snapszer3Record extends GameRecord {
  Snapszer3Record.fromJson(super.json) : super._();

  SidesOptions get options => SidesOptions.fromJson(json['options'] as Json);
}

/// Everything needed to replay and verify a game. `talon verify` does both.
final class Snapszer4Record extends GameRecord {
  Snapszer4Record.fromJson(super.json) : super._();

  SidesOptions get options => SidesOptions.fromJson(json['options'] as Json);
}

/// One that a later server has added. Its `json` has all of it.
final class UnknownGameRecord extends GameRecord {
  UnknownGameRecord.fromJson(super.json) : super._();
}

final class RecordSeat extends Model {
  RecordSeat.fromJson(super.json);

  /// Its level, if a bot sat here.
  BotLevel? get bot => json['bot'] == null ? null : BotLevel.fromJson(json['bot'] as String);

  /// Empty if none was given.
  String get entropy => json['entropy'] as String;

  String? get name => json['name'] as String?;

  /// An identifier: sixteen hexadecimal digits.
  String? get playerId => json['player_id'] as String?;
}

final class RecordStep extends Model {
  RecordStep.fromJson(super.json);

  /// Null for a resignation.
  Move? get move => json['move'] == null ? null : Move.fromJson(json['move'] as Json);

  int get seat => json['seat'] as int;
}

final class Recovery extends Model {
  Recovery.fromJson(super.json);

  /// Signs in as this player, through `POST /v1/tokens`. Keep it secret.
  String get recoveryCode => json['recovery_code'] as String;
}

final class Reentry extends Model {
  Reentry.fromJson(super.json);

  int get score => json['score'] as int;

  int get seat => json['seat'] as int;
}

final class Rematch extends Model {
  Rematch({String? entropy}) : super(jsonOf({'entropy': entropy}));

  Rematch.fromJson(super.json);

  /// Any text of up to 256 bytes, mixed into every shuffle.
  String? get entropy => json['entropy'] as String?;
}

final class Renaming extends Model {
  Renaming({required String name, String? note}) : super(jsonOf({'name': name, 'note': note}));

  Renaming.fromJson(super.json);

  String get name => json['name'] as String;

  /// Kept with the action.
  String? get note => json['note'] as String?;
}

/// A finished game at one of its versions, as the player who shared it saw it. It has no ids.
sealed class Replay extends Model {
  Replay._(super.json);

  factory Replay.fromJson(Json json) => switch (json['game']) {
    'chinchon' => ChinchonReplay.fromJson(json),
    'snapszer' => SnapszerReplay.fromJson(json),
    'snapszer-3' => Snapszer3Replay.fromJson(json),
    'snapszer-4' => Snapszer4Replay.fromJson(json),
    _ => UnknownReplay.fromJson(json),
  };

  String get game => json['game'] as String;

  /// With `at`, those of that version. Without it, all.
  List<Event> get events => [for (final item in json['events'] as List) Event.fromJson(item as Json)];

  /// The one that ended the game.
  int get lastVersion => json['last_version'] as int;

  /// By seat, from 1. Seats that tie share a place.
  List<int>? get places => json['places'] == null ? null : [for (final item in json['places'] as List) item as int];

  /// The named set of rules that it was created from.
  String get preset => json['preset'] as String;

  /// That of the player who shared it.
  int get seat => json['seat'] as int;

  /// In the order of play. Each `player_id` is null.
  List<Seat> get seats => [for (final item in json['seats'] as List) Seat.fromJson(item as Json)];

  /// The seat to move.
  int? get turn => json['turn'] as int?;

  /// A moment, in RFC 3339 and UTC.
  DateTime get updatedAt => DateTime.parse(json['updated_at'] as String);

  /// The one that is shown.
  int get version => json['version'] as int;

  /// The seat in first place, if there is just one.
  int? get winner => json['winner'] as int?;

  /// The seats in first place.
  List<int>? get winners => json['winners'] == null ? null : [for (final item in json['winners'] as List) item as int];
}

/// A finished game at one of its versions, as the player who shared it saw it. It has no ids.
final class ChinchonReplay extends Replay {
  ChinchonReplay.fromJson(super.json) : super._();

  /// The rules in force, each one given.
  ChinchonOptions get options => ChinchonOptions.fromJson(json['options'] as Json);

  /// Null until play starts.
  ChinchonState? get state => json['state'] == null ? null : ChinchonState.fromJson(json['state'] as Json);
}

/// A finished game at one of its versions, as the player who shared it saw it. It has no ids.
final class SnapszerReplay extends Replay {
  SnapszerReplay.fromJson(super.json) : super._();

  /// The rules in force, each one given.
  SnapszerOptions get options => SnapszerOptions.fromJson(json['options'] as Json);

  /// Null until play starts.
  SnapszerState? get state => json['state'] == null ? null : SnapszerState.fromJson(json['state'] as Json);
}

/// A finished game at one of its versions, as the player who shared it saw it. It has no ids.
final class Snapszer3Replay extends Replay {
  Snapszer3Replay.fromJson(super.json) : super._();

  /// The rules in force, each one given.
  SidesOptions get options => SidesOptions.fromJson(json['options'] as Json);

  /// Null until play starts.
  SidesState? get state => json['state'] == null ? null : SidesState.fromJson(json['state'] as Json);
}

/// A finished game at one of its versions, as the player who shared it saw it. It has no ids.
final class Snapszer4Replay extends Replay {
  Snapszer4Replay.fromJson(super.json) : super._();

  /// The rules in force, each one given.
  SidesOptions get options => SidesOptions.fromJson(json['options'] as Json);

  /// Null until play starts.
  SidesState? get state => json['state'] == null ? null : SidesState.fromJson(json['state'] as Json);
}

/// One that a later server has added. Its `json` has all of it.
final class UnknownReplay extends Replay {
  UnknownReplay.fromJson(super.json) : super._();
}

final class Report extends Model {
  Report.fromJson(super.json);

  /// A moment, in RFC 3339 and UTC.
  DateTime get createdAt => DateTime.parse(json['created_at'] as String);

  /// An identifier: sixteen hexadecimal digits.
  String get gameId => json['game_id'] as String;

  /// An identifier: sixteen hexadecimal digits.
  String get id => json['id'] as String;

  /// The reporter's own words. Empty if they gave none.
  String get note => json['note'] as String;

  /// The player who is reported.
  String get playerId => json['player_id'] as String;

  String get reason => json['reason'] as String;

  /// An identifier: sixteen hexadecimal digits.
  String get reporterId => json['reporter_id'] as String;

  /// Null while it is open.
  DateTime? get resolvedAt => json['resolved_at'] == null ? null : DateTime.parse(json['resolved_at'] as String);
}

final class ReportList extends Model {
  ReportList.fromJson(super.json);

  /// An identifier: sixteen hexadecimal digits.
  String? get nextCursor => json['next_cursor'] as String?;

  List<Report> get reports => [for (final item in json['reports'] as List) Report.fromJson(item as Json)];
}

final class Resending extends Model {
  Resending({String? id}) : super(jsonOf({'id': id}));

  Resending.fromJson(super.json);

  /// Only this one. By default, the oldest thousand.
  String? get id => json['id'] as String?;
}

final class Resent extends Model {
  Resent.fromJson(super.json);

  /// How many are on their way again.
  int get count => json['count'] as int;
}

final class Results extends Model {
  Results.fromJson(super.json);

  int get losses => json['losses'] as int;

  int get wins => json['wins'] as int;
}

/// The caller's play, judged only by what they could see at the time.
final class Review extends Model {
  Review.fromJson(super.json);

  /// Oldest first. Forced moves are left out, as are those made for the caller when time ran out.
  List<Decision> get decisions => [for (final item in json['decisions'] as List) Decision.fromJson(item as Json)];

  /// How many of the caller's first moves were not looked at, in a match of more than 500.
  int get skipped => json['skipped'] as int;
}

final class RoundResult extends Model {
  RoundResult.fromJson(super.json);

  /// Whether it ended by a chinchón.
  bool get chinchon => json['chinchon'] as bool;

  /// The seat that ended it.
  int get closer => json['closer'] as int;

  /// Those who played the round, by seat.
  List<ShownHand> get hands => [for (final item in json['hands'] as List) ShownHand.fromJson(item as Json)];

  /// Counts from 1.
  int get round => json['round'] as int;
}

/// One line of a score sheet.
final class ScoreLine extends Model {
  ScoreLine.fromJson(super.json);

  /// The change in each seat's total.
  List<int> get added => [for (final item in json['added'] as List) item as int];

  /// The deal or round, from 1.
  int get number => json['number'] as int;

  /// How it ended: a Snapszer result's `reason`, or `close` or `chinchon`.
  String get reason => json['reason'] as String;

  /// Who came back into the match after this round. The next line adds to these scores, not to their `totals`.
  List<Reentry> get reentries => [for (final item in json['reentries'] as List) Reentry.fromJson(item as Json)];

  /// Who won the deal, or ended the round. Of a side that won, its lowest seat: `added` shows them all.
  int get seat => json['seat'] as int;

  /// By seat, after this deal or round.
  List<int> get totals => [for (final item in json['totals'] as List) item as int];
}

/// One line for each deal or round that has been scored.
final class ScoreSheet extends Model {
  ScoreSheet.fromJson(super.json);

  List<ScoreLine> get lines => [for (final item in json['lines'] as List) ScoreLine.fromJson(item as Json)];
}

/// An empty seat has only nulls, as has the seat of a deleted account.
final class Seat extends Model {
  Seat.fromJson(super.json);

  /// A short id, which the app draws.
  String? get avatar => json['avatar'] as String?;

  /// Its level, if one of Talon's bots plays here. With a `player_id`, it stands in for that player, who has left.
  BotLevel? get bot => json['bot'] == null ? null : BotLevel.fromJson(json['bot'] as String);

  /// True if the player is a program, and otherwise absent.
  bool? get botAccount => json['bot_account'] as bool?;

  String? get name => json['name'] as String?;

  /// An identifier: sixteen hexadecimal digits.
  String? get playerId => json['player_id'] as String?;

  /// The player's rating at this game when they sat down, if they had one.
  int? get rating => json['rating'] as int?;

  /// From 0.
  int get seat => json['seat'] as int;
}

/// A series, as of this match.
final class Series extends Model {
  Series.fromJson(super.json);

  int get bestOf => json['best_of'] as int;

  /// No match follows this one. That is so too if this one is called off.
  bool get isOver => json['is_over'] as bool;

  /// The next match, once it has started.
  String? get nextId => json['next_id'] as String?;

  /// An identifier: sixteen hexadecimal digits.
  String? get previousId => json['previous_id'] as String?;

  /// The seat that has won the series.
  int? get winner => json['winner'] as int?;

  /// By seat. This match counts once it is finished.
  List<int> get wins => [for (final item in json['wins'] as List) item as int];
}

final class ServerStatus extends Model {
  ServerStatus.fromJson(super.json);

  /// For the players, by language. Empty if there is none.
  Json get announcement => json['announcement'] as Json;

  /// For maintenance: no new game starts, and those in play finish.
  bool get closed => json['closed'] as bool;

  /// An app that says in `Talon-App-Version` that it is older gets `update_required`.
  String? get oldestAppVersion => json['oldest_app_version'] as String?;
}

/// What is not given stays as it is.
final class ServerStatusChange extends Model {
  ServerStatusChange({Json? announcement, bool? closed, String? oldestAppVersion})
    : super(jsonOf({'announcement': announcement, 'closed': closed, 'oldest_app_version': oldestAppVersion}));

  ServerStatusChange.fromJson(super.json);

  /// By language, up to 500 characters each. It replaces the whole announcement, so `{}` takes that down.
  Json? get announcement => json['announcement'] as Json?;

  /// For maintenance: no new game starts, and those in play finish.
  bool? get closed => json['closed'] as bool?;

  /// Such as `1.4.0`. With the empty text, any app may play.
  String? get oldestAppVersion => json['oldest_app_version'] as String?;
}

final class Setting extends Model {
  Setting.fromJson(super.json);

  /// Empty unless it is a `choice`.
  List<Choice> get choices => [for (final item in json['choices'] as List) Choice.fromJson(item as Json)];

  String get description => json['description'] as String;

  /// The type of its value.
  SettingKind get kind => SettingKind.fromJson(json['kind'] as String);

  String get label => json['label'] as String;

  /// For an `integer`.
  int? get max => json['max'] as int?;

  /// For an `integer`.
  int? get min => json['min'] as int?;

  /// Its key in `options`.
  String get name => json['name'] as String;

  /// Whether it can be turned off: a `card` with `none`, and an `integer` with 0.
  bool get optional => json['optional'] as bool;
}

final class Share extends Model {
  Share.fromJson(super.json);

  /// For `GET /v1/replays/{code}`.
  String get code => json['code'] as String;
}

final class ShownHand extends Model {
  ShownHand.fromJson(super.json);

  /// The change in this player's total.
  int get added => json['added'] as int;

  /// Cards that were added to the closer's melds, and cost nothing.
  List<PlayingCard> get laidOff => [for (final item in json['laid_off'] as List) PlayingCard(item as String)];

  /// The cards that count against this seat.
  List<PlayingCard> get loose => [for (final item in json['loose'] as List) PlayingCard(item as String)];

  /// A run is listed low to high, with each wild in its place.
  List<List<PlayingCard>> get melds => [
    for (final row in json['melds'] as List) [for (final item in row as List) PlayingCard(item as String)],
  ];

  int get seat => json['seat'] as int;
}

final class SidesOptions extends Model {
  SidesOptions.fromJson(super.json);

  /// Game points that win the match.
  int get matchPoints => json['match_points'] as int;

  /// How often a deal's value may be doubled.
  int get maxDoubles => json['max_doubles'] as int;
}

final class SidesResult extends Model {
  SidesResult.fromJson(super.json);

  /// Counts from 1.
  int get deal => json['deal'] as int;

  /// What each of them scores towards the match.
  int get gamePoints => json['game_points'] as int;

  /// By seat, its side's points when the deal ended.
  List<int> get points => [for (final item in json['points'] as List) item as int];

  /// What ended it.
  SidesReason get reason => SidesReason.fromJson(json['reason'] as String);

  /// The seats of the side that won the deal.
  List<int> get winners => [for (final item in json['winners'] as List) item as int];
}

/// What every seat knows.
final class SidesState extends Model {
  SidesState.fromJson(super.json);

  /// A card's name: `<rank>-<suit>`, or `joker`.
  PlayingCard? get calledCard => json['called_card'] == null ? null : PlayingCard(json['called_card'] as String);

  /// The seat that calls, and leads first.
  int get caller => json['caller'] as int;

  /// Counts from 1.
  int get deal => json['deal'] as int;

  /// The seat that dealt.
  int get dealer => json['dealer'] as int;

  /// Those of this deal, in order.
  List<Declaration> get declarations => [
    for (final item in json['declarations'] as List) Declaration.fromJson(item as Json),
  ];

  /// How often the deal's value stands doubled.
  int get doubles => json['doubles'] as int;

  /// The last trick of the deal that `last_result` is of, if it had one.
  SidesTrick? get finalTrick => json['final_trick'] == null ? null : SidesTrick.fromJson(json['final_trick'] as Json);

  /// The reader's cards.
  List<PlayingCard> get hand => [for (final item in json['hand'] as List) PlayingCard(item as String)];

  /// By seat.
  List<int> get handSizes => [for (final item in json['hand_sizes'] as List) item as int];

  /// How the deal before this one ended.
  SidesResult? get lastResult => json['last_result'] == null ? null : SidesResult.fromJson(json['last_result'] as Json);

  /// The latest trick of this deal.
  SidesTrick? get lastTrick => json['last_trick'] == null ? null : SidesTrick.fromJson(json['last_trick'] as Json);

  /// The seat that led the trick in play, or is to.
  int get leader => json['leader'] as int;

  /// Those announced in this deal.
  List<Marriage> get marriages => [for (final item in json['marriages'] as List) Marriage.fromJson(item as Json)];

  /// The seat that holds the called card, or has played it. Null with three players, and until the reader can know.
  int? get partner => json['partner'] as int?;

  SidesPhase get phase => SidesPhase.fromJson(json['phase'] as String);

  /// Those of the reader's side in this deal. Null until the sides are known to all.
  int? get points => json['points'] as int?;

  /// Game points, by seat.
  List<int> get scores => [for (final item in json['scores'] as List) item as int];

  /// The seat that declared snapszer, if one has.
  int? get snapszerBy => json['snapszer_by'] as int?;

  /// The cards of the trick in play, in order.
  List<PlayingCard> get trick => [for (final item in json['trick'] as List) PlayingCard(item as String)];

  /// By seat, the tricks won in this deal.
  List<int> get trickCounts => [for (final item in json['trick_counts'] as List) item as int];

  Suit? get trumpSuit => json['trump_suit'] == null ? null : Suit.fromJson(json['trump_suit'] as String);

  /// Whether the reader is on the caller's side. Null before the call.
  bool? get withCaller => json['with_caller'] as bool?;

  /// The cards in the reader's own tricks.
  List<PlayingCard> get wonCards => [for (final item in json['won_cards'] as List) PlayingCard(item as String)];
}

/// What every seat knows.
final class SidesTable extends Model {
  SidesTable.fromJson(super.json);

  /// A card's name: `<rank>-<suit>`, or `joker`.
  PlayingCard? get calledCard => json['called_card'] == null ? null : PlayingCard(json['called_card'] as String);

  /// The seat that calls, and leads first.
  int get caller => json['caller'] as int;

  /// Counts from 1.
  int get deal => json['deal'] as int;

  /// The seat that dealt.
  int get dealer => json['dealer'] as int;

  /// Those of this deal, in order.
  List<Declaration> get declarations => [
    for (final item in json['declarations'] as List) Declaration.fromJson(item as Json),
  ];

  /// How often the deal's value stands doubled.
  int get doubles => json['doubles'] as int;

  /// The last trick of the deal that `last_result` is of, if it had one.
  SidesTrick? get finalTrick => json['final_trick'] == null ? null : SidesTrick.fromJson(json['final_trick'] as Json);

  /// By seat.
  List<int> get handSizes => [for (final item in json['hand_sizes'] as List) item as int];

  /// How the deal before this one ended.
  SidesResult? get lastResult => json['last_result'] == null ? null : SidesResult.fromJson(json['last_result'] as Json);

  /// The latest trick of this deal.
  SidesTrick? get lastTrick => json['last_trick'] == null ? null : SidesTrick.fromJson(json['last_trick'] as Json);

  /// The seat that led the trick in play, or is to.
  int get leader => json['leader'] as int;

  /// Those announced in this deal.
  List<Marriage> get marriages => [for (final item in json['marriages'] as List) Marriage.fromJson(item as Json)];

  /// The seat that has played the called card, if one has.
  int? get partner => json['partner'] as int?;

  SidesPhase get phase => SidesPhase.fromJson(json['phase'] as String);

  /// Game points, by seat.
  List<int> get scores => [for (final item in json['scores'] as List) item as int];

  /// The seat that declared snapszer, if one has.
  int? get snapszerBy => json['snapszer_by'] as int?;

  /// The cards of the trick in play, in order.
  List<PlayingCard> get trick => [for (final item in json['trick'] as List) PlayingCard(item as String)];

  /// By seat, the tricks won in this deal.
  List<int> get trickCounts => [for (final item in json['trick_counts'] as List) item as int];

  Suit? get trumpSuit => json['trump_suit'] == null ? null : Suit.fromJson(json['trump_suit'] as String);
}

final class SidesTrick extends Model {
  SidesTrick.fromJson(super.json);

  /// In the order of play.
  List<PlayingCard> get cards => [for (final item in json['cards'] as List) PlayingCard(item as String)];

  /// The seat that led.
  int get leader => json['leader'] as int;

  /// What its cards are worth.
  int get points => json['points'] as int;

  /// The seat that took it.
  int get winner => json['winner'] as int;
}

/// Overrides of the preset.
final class Snapszer3OptionOverrides extends Model {
  Snapszer3OptionOverrides({int? matchPoints, int? maxDoubles})
    : super(jsonOf({'match_points': matchPoints, 'max_doubles': maxDoubles}));

  Snapszer3OptionOverrides.fromJson(super.json);

  /// Game points that win the match.
  int? get matchPoints => json['match_points'] as int?;

  /// How often a deal's value may be doubled.
  int? get maxDoubles => json['max_doubles'] as int?;
}

final class Snapszer3Preset extends Model {
  Snapszer3Preset.fromJson(super.json);

  String get description => json['description'] as String;

  String get label => json['label'] as String;

  String get name => json['name'] as String;

  /// Every option, as the preset has it for the `seats` asked about.
  SidesOptions get options => SidesOptions.fromJson(json['options'] as Json);
}

/// Overrides of the preset.
final class Snapszer4OptionOverrides extends Model {
  Snapszer4OptionOverrides({int? matchPoints, int? maxDoubles})
    : super(jsonOf({'match_points': matchPoints, 'max_doubles': maxDoubles}));

  Snapszer4OptionOverrides.fromJson(super.json);

  /// Game points that win the match.
  int? get matchPoints => json['match_points'] as int?;

  /// How often a deal's value may be doubled.
  int? get maxDoubles => json['max_doubles'] as int?;
}

final class Snapszer4Preset extends Model {
  Snapszer4Preset.fromJson(super.json);

  String get description => json['description'] as String;

  String get label => json['label'] as String;

  String get name => json['name'] as String;

  /// Every option, as the preset has it for the `seats` asked about.
  SidesOptions get options => SidesOptions.fromJson(json['options'] as Json);
}

/// Overrides of the preset.
final class SnapszerOptionOverrides extends Model {
  SnapszerOptionOverrides({
    bool? autoClaim,
    bool? closerTakesAll,
    int? exchangeMinTalon,
    FailedClose? failedClose,
    int? matchPoints,
    bool? mustHead,
    bool? snapszer,
  }) : super(
         jsonOf({
           'auto_claim': autoClaim,
           'closer_takes_all': closerTakesAll,
           'exchange_min_talon': exchangeMinTalon,
           'failed_close': failedClose,
           'match_points': matchPoints,
           'must_head': mustHead,
           'snapszer': snapszer,
         }),
       );

  SnapszerOptionOverrides.fromJson(super.json);

  /// The server goes out for a player who has 66.
  bool? get autoClaim => json['auto_claim'] as bool?;

  /// The closer must take every trick until they go out.
  bool? get closerTakesAll => json['closer_takes_all'] as bool?;

  /// Face-down cards needed for the exchange.
  int? get exchangeMinTalon => json['exchange_min_talon'] as int?;

  /// What a close that fails costs.
  FailedClose? get failedClose =>
      json['failed_close'] == null ? null : FailedClose.fromJson(json['failed_close'] as String);

  /// Game points that win the match.
  int? get matchPoints => json['match_points'] as int?;

  /// Beat the lead if able, once the talon is closed or used up.
  bool? get mustHead => json['must_head'] as bool?;

  /// Snapszer may be declared.
  bool? get snapszer => json['snapszer'] as bool?;
}

final class SnapszerOptions extends Model {
  SnapszerOptions.fromJson(super.json);

  /// The server goes out for a player who has 66.
  bool get autoClaim => json['auto_claim'] as bool;

  /// The closer must take every trick until they go out.
  bool get closerTakesAll => json['closer_takes_all'] as bool;

  /// Face-down cards needed for the exchange.
  int get exchangeMinTalon => json['exchange_min_talon'] as int;

  /// What a close that fails costs.
  FailedClose get failedClose => FailedClose.fromJson(json['failed_close'] as String);

  /// Game points that win the match.
  int get matchPoints => json['match_points'] as int;

  /// Beat the lead if able, once the talon is closed or used up.
  bool get mustHead => json['must_head'] as bool;

  /// Snapszer may be declared.
  bool get snapszer => json['snapszer'] as bool;
}

final class SnapszerPreset extends Model {
  SnapszerPreset.fromJson(super.json);

  String get description => json['description'] as String;

  String get label => json['label'] as String;

  String get name => json['name'] as String;

  /// Every option, as the preset has it for the `seats` asked about.
  SnapszerOptions get options => SnapszerOptions.fromJson(json['options'] as Json);
}

final class SnapszerState extends Model {
  SnapszerState.fromJson(super.json);

  /// The seat that closed the talon, if one has.
  int? get closedBy => json['closed_by'] as int?;

  /// Counts from 1.
  int get deal => json['deal'] as int;

  /// The seat that dealt.
  int get dealer => json['dealer'] as int;

  /// What the other player gets if it fails.
  int? get failedStake => json['failed_stake'] as int?;

  /// The last trick of the deal that `last_result` is of, if it had one.
  Trick? get finalTrick => json['final_trick'] == null ? null : Trick.fromJson(json['final_trick'] as Json);

  /// The caller's cards.
  List<PlayingCard> get hand => [for (final item in json['hand'] as List) PlayingCard(item as String)];

  /// By seat.
  List<int> get handSizes => [for (final item in json['hand_sizes'] as List) item as int];

  /// How the deal before this one ended.
  DealResult? get lastResult => json['last_result'] == null ? null : DealResult.fromJson(json['last_result'] as Json);

  /// The latest trick of this deal.
  Trick? get lastTrick => json['last_trick'] == null ? null : Trick.fromJson(json['last_trick'] as Json);

  /// The card waiting for an answer.
  PlayingCard? get lead => json['lead'] == null ? null : PlayingCard(json['lead'] as String);

  /// Those announced in this deal.
  List<Marriage> get marriages => [for (final item in json['marriages'] as List) Marriage.fromJson(item as Json)];

  /// The caller's points in this deal.
  int get points => json['points'] as int;

  /// Game points, by seat.
  List<int> get scores => [for (final item in json['scores'] as List) item as int];

  /// The seat that declared snapszer, if one has.
  int? get snapszerBy => json['snapszer_by'] as int?;

  /// The game points that the close or the snapszer wins or, while the caller may close, that a close would.
  int? get stake => json['stake'] as int?;

  /// Face-down cards, without the trump card.
  int get talonSize => json['talon_size'] as int;

  /// By seat, the tricks won in this deal.
  List<int> get trickCounts => [for (final item in json['trick_counts'] as List) item as int];

  /// Null once drawn or turned down.
  PlayingCard? get trumpCard => json['trump_card'] == null ? null : PlayingCard(json['trump_card'] as String);

  Suit get trumpSuit => Suit.fromJson(json['trump_suit'] as String);

  /// The cards in the caller's tricks.
  List<PlayingCard> get wonCards => [for (final item in json['won_cards'] as List) PlayingCard(item as String)];
}

/// What both seats know. Its fields mean what a seat's do.
final class SnapszerTable extends Model {
  SnapszerTable.fromJson(super.json);

  /// The seat that closed the talon, if one has.
  int? get closedBy => json['closed_by'] as int?;

  /// Counts from 1.
  int get deal => json['deal'] as int;

  /// The seat that dealt.
  int get dealer => json['dealer'] as int;

  /// The last trick of the deal before this one.
  Trick? get finalTrick => json['final_trick'] == null ? null : Trick.fromJson(json['final_trick'] as Json);

  /// By seat.
  List<int> get handSizes => [for (final item in json['hand_sizes'] as List) item as int];

  /// How the deal before this one ended.
  DealResult? get lastResult => json['last_result'] == null ? null : DealResult.fromJson(json['last_result'] as Json);

  /// The latest trick of this deal.
  Trick? get lastTrick => json['last_trick'] == null ? null : Trick.fromJson(json['last_trick'] as Json);

  /// A card's name: `<rank>-<suit>`, or `joker`.
  PlayingCard? get lead => json['lead'] == null ? null : PlayingCard(json['lead'] as String);

  /// Those announced in this deal.
  List<Marriage> get marriages => [for (final item in json['marriages'] as List) Marriage.fromJson(item as Json)];

  /// By seat, the game points so far.
  List<int> get scores => [for (final item in json['scores'] as List) item as int];

  /// The seat that declared snapszer, if one has.
  int? get snapszerBy => json['snapszer_by'] as int?;

  int get talonSize => json['talon_size'] as int;

  /// By seat, the tricks won in this deal.
  List<int> get trickCounts => [for (final item in json['trick_counts'] as List) item as int];

  /// A card's name: `<rank>-<suit>`, or `joker`.
  PlayingCard? get trumpCard => json['trump_card'] == null ? null : PlayingCard(json['trump_card'] as String);

  Suit get trumpSuit => Suit.fromJson(json['trump_suit'] as String);
}

final class StaffList extends Model {
  StaffList.fromJson(super.json);

  List<StaffMember> get staff => [for (final item in json['staff'] as List) StaffMember.fromJson(item as Json)];
}

final class StaffMember extends Model {
  StaffMember.fromJson(super.json);

  /// A moment, in RFC 3339 and UTC.
  DateTime get createdAt => DateTime.parse(json['created_at'] as String);

  /// An identifier: sixteen hexadecimal digits.
  String get id => json['id'] as String;

  bool get mayAct => json['may_act'] as bool;

  String get name => json['name'] as String;

  /// Their bearer token. It is given only when they are added.
  String? get token => json['token'] as String?;
}

/// One player's results in one game. Stacked, aborted and voided games count for nothing.
final class Standing extends Model {
  Standing.fromJson(super.json);

  /// And those in which none had.
  Results get againstBots => Results.fromJson(json['against_bots'] as Json);

  /// Of those, the games in which another person had a seat.
  Results get againstPeople => Results.fromJson(json['against_people'] as Json);

  GameKind get game => GameKind.fromJson(json['game'] as String);

  int get losses => json['losses'] as int;

  /// While provisional: the opponents who do not count yet. Each will once they have met three others, with no new
  /// game.
  int get newcomersMet => json['newcomers_met'] as int;

  /// How many more opponents must count before the player is ranked. One counts once they have met three others.
  int get opponentsNeeded => json['opponents_needed'] as int;

  /// The player has not yet met enough others to be ranked.
  bool get provisional => json['provisional'] as bool;

  /// The place on the game's main leaderboard, from 1. Null while provisional, in a profile, and on other boards.
  int? get rank => json['rank'] as int?;

  /// Of the wins and losses, those that changed the rating.
  int get ratedGames => json['rated_games'] as int;

  /// Starts from 1500, and never falls below 100; null before the first rated game.
  int? get rating => json['rating'] as int?;

  /// Wins in a row, up to the latest game.
  int get streak => json['streak'] as int;

  /// What the game's rules count, by name, such as `marriages`.
  Json get tallies => json['tallies'] as Json;

  /// The standard deviation of the rating, which shrinks with play.
  int? get uncertainty => json['uncertainty'] as int?;

  /// The part of the rating that counts for no rank: won from newcomers, or from one opponent again and again.
  int get unproven => json['unproven'] as int;

  int get wins => json['wins'] as int;
}

final class Stats extends Model {
  Stats.fromJson(super.json);

  /// One for each game.
  List<Standing> get standings => [for (final item in json['standings'] as List) Standing.fromJson(item as Json)];
}

final class Suspending extends Model {
  Suspending({String? note, DateTime? until}) : super(jsonOf({'note': note, 'until': until}));

  Suspending.fromJson(super.json);

  /// Kept with the action.
  String? get note => json['note'] as String?;

  /// When it ends by itself. Without this, it lasts until the player is restored.
  DateTime? get until => json['until'] == null ? null : DateTime.parse(json['until'] as String);
}

final class TableList extends Model {
  TableList.fromJson(super.json);

  /// An identifier: sixteen hexadecimal digits.
  String? get nextCursor => json['next_cursor'] as String?;

  /// Newest first.
  List<OpenTable> get tables => [for (final item in json['tables'] as List) OpenTable.fromJson(item as Json)];
}

final class Ticket extends Model {
  Ticket.fromJson(super.json);

  /// Seconds in which to open the stream, which may then stay open, and reconnect.
  int get expiresIn => json['expires_in'] as int;

  /// For the stream's `ticket` parameter.
  String get ticket => json['ticket'] as String;
}

/// Give exactly one of `refresh_token`, `id_token` and `recovery_code`.
final class TokenRequest extends Model {
  TokenRequest({String? idToken, String? nonce, String? recoveryCode, String? refreshToken})
    : super(
        jsonOf({'id_token': idToken, 'nonce': nonce, 'recovery_code': recoveryCode, 'refresh_token': refreshToken}),
      );

  TokenRequest.fromJson(super.json);

  /// A token from one of the app's identity providers.
  String? get idToken => json['id_token'] as String?;

  /// If the provider was given its SHA-256, in hexadecimal. Apple's tokens that have a nonce need it.
  String? get nonce => json['nonce'] as String?;

  /// In any letter case, with or without dashes and spaces.
  String? get recoveryCode => json['recovery_code'] as String?;

  /// From the last sign-up, sign-in or refresh.
  String? get refreshToken => json['refresh_token'] as String?;
}

/// A tournament with its standings and rounds. One with over 100 entrants comes in pages of entrants.
sealed class Tournament extends Model {
  Tournament._(super.json);

  factory Tournament.fromJson(Json json) => switch (json['game']) {
    'chinchon' => ChinchonTournament.fromJson(json),
    'snapszer' => SnapszerTournament.fromJson(json),
    'snapszer-3' => Snapszer3Tournament.fromJson(json),
    'snapszer-4' => Snapszer4Tournament.fromJson(json),
    _ => UnknownTournament.fromJson(json),
  };

  String get game => json['game'] as String;

  /// 1 for single matches.
  int get bestOf => json['best_of'] as int;

  /// Only while it is waiting: the seats that bots would take in the first round, to fill tables that are short of
  /// people.
  int? get botSeats => json['bot_seats'] as int?;

  /// SHA-256 of the secret that the seeds of all its games follow from, in hexadecimal. Null for an old tournament.
  String? get commitment => json['commitment'] as String?;

  /// A moment, in RFC 3339 and UTC.
  DateTime get createdAt => DateTime.parse(json['created_at'] as String);

  /// How many have entered.
  int get entrants => json['entrants'] as int;

  TournamentFormat get format => TournamentFormat.fromJson(json['format'] as String);

  /// The most in each group. Null unless the format is `groups`.
  int? get groupSize => json['group_size'] as int?;

  /// An identifier: sixteen hexadecimal digits.
  String get id => json['id'] as String;

  /// For `POST /v1/tournaments/join`. Only while it can be entered.
  String? get inviteCode => json['invite_code'] as String?;

  int get maxEntrants => json['max_entrants'] as int;

  /// Empty once its organiser has deleted their account.
  String get name => json['name'] as String;

  /// Null on the last page.
  String? get nextCursor => json['next_cursor'] as String?;

  /// The operator holds it. No player can make this true, whatever they call theirs.
  bool get official => json['official'] as bool;

  /// Null if the operator holds it, or the account is deleted.
  String? get organiserId => json['organiser_id'] as String?;

  /// The named set of rules that it was created from.
  String get preset => json['preset'] as String;

  /// Whether any player may see it.
  bool get public => json['public'] as bool;

  /// How many go through from each group. Null unless the format is `groups`.
  int? get qualifiers => json['qualifiers'] as int?;

  /// Whether its games change the players' ratings.
  bool get rated => json['rated'] as bool;

  /// Those that have begun, with the pairings of this page's entrants.
  List<TournamentRound> get rounds => [
    for (final item in json['rounds'] as List) TournamentRound.fromJson(item as Json),
  ];

  /// At a full table.
  int get seats => json['seats'] as int;

  /// That secret, once it is over.
  String? get seed => json['seed'] as String?;

  /// This page's entrants, the best first.
  List<TournamentStanding> get standings => [
    for (final item in json['standings'] as List) TournamentStanding.fromJson(item as Json),
  ];

  /// The same code, for `GET /v1/tournament-invites/{code}/standings`. It is always given.
  String get standingsCode => json['standings_code'] as String;

  /// Null if it starts on its organiser's word.
  DateTime? get startsAt => json['starts_at'] == null ? null : DateTime.parse(json['starts_at'] as String);

  TournamentStatus get status => TournamentStatus.fromJson(json['status'] as String);

  /// How many rounds it is to have. Null unless the format is `swiss`.
  int? get swissRounds => json['swiss_rounds'] as int?;

  /// Whether there is a match for third place.
  bool get thirdPlace => json['third_place'] as bool;

  /// The time allowed for each turn.
  int? get turnSeconds => json['turn_seconds'] as int?;

  /// Starts at 1, and grows with every change.
  int get version => json['version'] as int;
}

/// A tournament with its standings and rounds. One with over 100 entrants comes in pages of entrants.
final class ChinchonTournament extends Tournament {
  ChinchonTournament.fromJson(super.json) : super._();

  /// The rules in force, each one given.
  ChinchonOptions get options => ChinchonOptions.fromJson(json['options'] as Json);
}

/// A tournament with its standings and rounds. One with over 100 entrants comes in pages of entrants.
final class SnapszerTournament extends Tournament {
  SnapszerTournament.fromJson(super.json) : super._();

  /// The rules in force, each one given.
  SnapszerOptions get options => SnapszerOptions.fromJson(json['options'] as Json);
}

/// A tournament with its standings and rounds. One with over 100 entrants comes in pages of entrants.
final class Snapszer3Tournament extends Tournament {
  Snapszer3Tournament.fromJson(super.json) : super._();

  /// The rules in force, each one given.
  SidesOptions get options => SidesOptions.fromJson(json['options'] as Json);
}

/// A tournament with its standings and rounds. One with over 100 entrants comes in pages of entrants.
final class Snapszer4Tournament extends Tournament {
  Snapszer4Tournament.fromJson(super.json) : super._();

  /// The rules in force, each one given.
  SidesOptions get options => SidesOptions.fromJson(json['options'] as Json);
}

/// One that a later server has added. Its `json` has all of it.
final class UnknownTournament extends Tournament {
  UnknownTournament.fromJson(super.json) : super._();
}

/// What is not given stays as it is.
final class TournamentChange extends Model {
  TournamentChange({String? name, bool? public, String? startsAt})
    : super(jsonOf({'name': name, 'public': public, 'starts_at': startsAt}));

  TournamentChange.fromJson(super.json);

  /// It must pass the same filter as a player's.
  String? get name => json['name'] as String?;

  /// It also decides whether anyone may watch the games that are yet to begin.
  bool? get public => json['public'] as bool?;

  /// Only before the start: a time in RFC 3339, within 90 days. With the empty text, it waits for its organiser's
  /// word.
  String? get startsAt => json['starts_at'] as String?;
}

final class TournamentInvitation extends Model {
  TournamentInvitation({String? entropy, required String inviteCode})
    : super(jsonOf({'entropy': entropy, 'invite_code': inviteCode}));

  TournamentInvitation.fromJson(super.json);

  /// Any text of up to 256 bytes, mixed into every shuffle of the caller's games.
  String? get entropy => json['entropy'] as String?;

  /// In any letter case, with or without dashes and spaces.
  String get inviteCode => json['invite_code'] as String;
}

/// A tournament without its entrants and rounds.
sealed class TournamentLine extends Model {
  TournamentLine._(super.json);

  factory TournamentLine.fromJson(Json json) => switch (json['game']) {
    'chinchon' => ChinchonTournamentLine.fromJson(json),
    'snapszer' => SnapszerTournamentLine.fromJson(json),
    'snapszer-3' => Snapszer3TournamentLine.fromJson(json),
    'snapszer-4' => Snapszer4TournamentLine.fromJson(json),
    _ => UnknownTournamentLine.fromJson(json),
  };

  String get game => json['game'] as String;

  /// 1 for single matches.
  int get bestOf => json['best_of'] as int;

  /// SHA-256 of the secret that the seeds of all its games follow from, in hexadecimal. Null for an old tournament.
  String? get commitment => json['commitment'] as String?;

  /// A moment, in RFC 3339 and UTC.
  DateTime get createdAt => DateTime.parse(json['created_at'] as String);

  /// How many have entered.
  int get entrants => json['entrants'] as int;

  TournamentFormat get format => TournamentFormat.fromJson(json['format'] as String);

  /// The most in each group. Null unless the format is `groups`.
  int? get groupSize => json['group_size'] as int?;

  /// An identifier: sixteen hexadecimal digits.
  String get id => json['id'] as String;

  /// For `POST /v1/tournaments/join`. Only while it can be entered.
  String? get inviteCode => json['invite_code'] as String?;

  int get maxEntrants => json['max_entrants'] as int;

  /// Empty once its organiser has deleted their account.
  String get name => json['name'] as String;

  /// The operator holds it. No player can make this true, whatever they call theirs.
  bool get official => json['official'] as bool;

  /// Null if the operator holds it, or the account is deleted.
  String? get organiserId => json['organiser_id'] as String?;

  /// The named set of rules that it was created from.
  String get preset => json['preset'] as String;

  /// Whether any player may see it.
  bool get public => json['public'] as bool;

  /// How many go through from each group. Null unless the format is `groups`.
  int? get qualifiers => json['qualifiers'] as int?;

  /// Whether its games change the players' ratings.
  bool get rated => json['rated'] as bool;

  /// At a full table.
  int get seats => json['seats'] as int;

  /// That secret, once it is over.
  String? get seed => json['seed'] as String?;

  /// The same code, for `GET /v1/tournament-invites/{code}/standings`. It is always given.
  String get standingsCode => json['standings_code'] as String;

  /// Null if it starts on its organiser's word.
  DateTime? get startsAt => json['starts_at'] == null ? null : DateTime.parse(json['starts_at'] as String);

  TournamentStatus get status => TournamentStatus.fromJson(json['status'] as String);

  /// How many rounds it is to have. Null unless the format is `swiss`.
  int? get swissRounds => json['swiss_rounds'] as int?;

  /// Whether there is a match for third place.
  bool get thirdPlace => json['third_place'] as bool;

  /// The time allowed for each turn.
  int? get turnSeconds => json['turn_seconds'] as int?;

  /// Starts at 1, and grows with every change.
  int get version => json['version'] as int;
}

/// A tournament without its entrants and rounds.
final class ChinchonTournamentLine extends TournamentLine {
  ChinchonTournamentLine.fromJson(super.json) : super._();

  /// The rules in force, each one given.
  ChinchonOptions get options => ChinchonOptions.fromJson(json['options'] as Json);
}

/// A tournament without its entrants and rounds.
final class SnapszerTournamentLine extends TournamentLine {
  SnapszerTournamentLine.fromJson(super.json) : super._();

  /// The rules in force, each one given.
  SnapszerOptions get options => SnapszerOptions.fromJson(json['options'] as Json);
}

/// A tournament without its entrants and rounds.
final class Snapszer3TournamentLine extends TournamentLine {
  Snapszer3TournamentLine.fromJson(super.json) : super._();

  /// The rules in force, each one given.
  SidesOptions get options => SidesOptions.fromJson(json['options'] as Json);
}

/// A tournament without its entrants and rounds.
final class Snapszer4TournamentLine extends TournamentLine {
  Snapszer4TournamentLine.fromJson(super.json) : super._();

  /// The rules in force, each one given.
  SidesOptions get options => SidesOptions.fromJson(json['options'] as Json);
}

/// One that a later server has added. Its `json` has all of it.
final class UnknownTournamentLine extends TournamentLine {
  UnknownTournamentLine.fromJson(super.json) : super._();
}

final class TournamentList extends Model {
  TournamentList.fromJson(super.json);

  /// An identifier: sixteen hexadecimal digits.
  String? get nextCursor => json['next_cursor'] as String?;

  /// Newest first.
  List<TournamentLine> get tournaments => [
    for (final item in json['tournaments'] as List) TournamentLine.fromJson(item as Json),
  ];
}

final class TournamentPairing extends Model {
  TournamentPairing.fromJson(super.json);

  /// The tournament was cancelled before it was decided.
  bool get calledOff => json['called_off'] as bool;

  /// Its matches so far, the latest last. It has none while one of its players is finishing an earlier pairing.
  List<String> get gameIds => [for (final item in json['game_ids'] as List) item as String];

  /// From 1. Null in the knockout.
  int? get group => json['group'] as int?;

  /// Of the same players.
  List<String?> get names => [for (final item in json['names'] as List) item as String?];

  /// Of the same players, from 1, with null for a forfeit. Null until it is decided.
  List<int?>? get places => json['places'] == null ? null : [for (final item in json['places'] as List) item as int?];

  /// One alone has a bye. Null for a deleted account.
  List<String?> get playerIds => [for (final item in json['player_ids'] as List) item as String?];

  /// Its place in the round, from 1. A pairing is on the page of each of its players.
  int get table => json['table'] as int;

  /// It is the match for third place.
  bool get thirdPlace => json['third_place'] as bool;

  /// The matches that each has won. Null until it is decided or called off.
  List<int>? get wins => json['wins'] == null ? null : [for (final item in json['wins'] as List) item as int];
}

final class TournamentRound extends Model {
  TournamentRound.fromJson(super.json);

  /// From 1.
  int get number => json['number'] as int;

  /// In a knockout for two seats, neighbours' winners meet in the next round.
  List<TournamentPairing> get pairings => [
    for (final item in json['pairings'] as List) TournamentPairing.fromJson(item as Json),
  ];

  /// `group`, `knockout` or `final`. A Swiss is one group.
  String get stage => json['stage'] as String;
}

final class TournamentStanding extends Model {
  TournamentStanding.fromJson(super.json);

  /// They have missed a game or lost one on time, and forfeit each later one until they check in.
  bool get absent => json['absent'] as bool;

  /// A short id, which the app draws.
  String? get avatar => json['avatar'] as String?;

  /// Null in a knockout, and until it has started.
  GroupStanding? get group => json['group'] == null ? null : GroupStanding.fromJson(json['group'] as Json);

  String? get name => json['name'] as String?;

  /// From 1, as things stand. Those who go out at the same stage share it.
  int get place => json['place'] as int;

  /// Null, like the name, for a deleted account.
  String? get playerId => json['player_id'] as String?;

  /// From 1: by rating once it has started, and until then by entry.
  int get seed => json['seed'] as int;

  /// They have withdrawn, or been removed, suspended or deleted.
  bool get withdrawn => json['withdrawn'] as bool;
}

final class Trick extends Model {
  Trick.fromJson(super.json);

  /// A card's name: `<rank>-<suit>`, or `joker`.
  PlayingCard get answer => PlayingCard(json['answer'] as String);

  /// A card's name: `<rank>-<suit>`, or `joker`.
  PlayingCard get lead => PlayingCard(json['lead'] as String);

  /// The seat that led.
  int get leader => json['leader'] as int;

  /// What its two cards are worth.
  int get points => json['points'] as int;

  /// The seat that took it.
  int get winner => json['winner'] as int;
}

/// One message of a player's stream.
sealed class Update extends Model {
  Update._(super.json);

  factory Update.fromJson(Json json) => switch (json['type']) {
    'challenge' => ChallengeUpdate.fromJson(json),
    'emote' => EmoteUpdate.fromJson(json),
    'friend' => FriendUpdate.fromJson(json),
    'friends_online' => FriendsOnlineUpdate.fromJson(json),
    'game' => GameUpdate.fromJson(json),
    'left' => LeftUpdate.fromJson(json),
    'presence' => PresenceUpdate.fromJson(json),
    'profile' => ProfileUpdate.fromJson(json),
    'ready' => ReadyUpdate.fromJson(json),
    'standings' => StandingsUpdate.fromJson(json),
    'status' => StatusUpdate.fromJson(json),
    'tournament' => TournamentUpdate.fromJson(json),
    _ => UnknownUpdate.fromJson(json),
  };

  String get type => json['type'] as String;
}

/// A challenge or a rematch, by the caller or to them, was made or answered.
final class ChallengeUpdate extends Update {
  ChallengeUpdate.fromJson(super.json) : super._();

  Challenge get challenge => Challenge.fromJson(json['challenge'] as Json);

  /// An identifier: sixteen hexadecimal digits.
  String get gameId => json['game_id'] as String;
}

/// Someone at one of the caller's tables, or the caller, sent an emote.
final class EmoteUpdate extends Update {
  EmoteUpdate.fromJson(super.json) : super._();

  /// One of the `emotes` of `GET /v1/rules`.
  String get emote => json['emote'] as String;

  /// An identifier: sixteen hexadecimal digits.
  String get gameId => json['game_id'] as String;

  /// An identifier: sixteen hexadecimal digits.
  String get playerId => json['player_id'] as String;
}

/// A friend request was made, accepted or withdrawn, or a friendship ended.
final class FriendUpdate extends Update {
  FriendUpdate.fromJson(super.json) : super._();

  /// An identifier: sixteen hexadecimal digits.
  String get playerId => json['player_id'] as String;

  /// Null if nothing is left between the two.
  FriendStatus? get status => json['status'] == null ? null : FriendStatus.fromJson(json['status'] as String);
}

/// All of the caller's friends who are connected, and those of them who have a game in play.
final class FriendsOnlineUpdate extends Update {
  FriendsOnlineUpdate.fromJson(super.json) : super._();

  List<String> get onlinePlayerIds => [for (final item in json['online_player_ids'] as List) item as String];

  List<String> get playingPlayerIds => [for (final item in json['playing_player_ids'] as List) item as String];
}

/// One of the caller's games has reached `version`. The same version comes again if a name or an avatar changes.
final class GameUpdate extends Update {
  GameUpdate.fromJson(super.json) : super._();

  GameChange get change => GameChange.fromJson(json['change'] as String);

  /// A moment, in RFC 3339 and UTC.
  DateTime? get deadline => json['deadline'] == null ? null : DateTime.parse(json['deadline'] as String);

  /// If asked for: those that led to `version`. Any that were missed while away are to be had by version.
  List<Event>? get events =>
      json['events'] == null ? null : [for (final item in json['events'] as List) Event.fromJson(item as Json)];

  /// An identifier: sixteen hexadecimal digits.
  String get gameId => json['game_id'] as String;

  bool get myTurn => json['my_turn'] as bool;

  /// False once it is over, or the caller is out of it.
  bool get open => json['open'] as bool;

  /// This and the next three are as the game now stands.
  Status get status => Status.fromJson(json['status'] as String);

  int get version => json['version'] as int;

  /// If asked for.
  GameView? get view => json['view'] == null ? null : GameView.fromJson(json['view'] as Json);

  /// With `views=changes`, in place of `view`: the fields that replace those of this connection's last view of the
  /// game.
  Json? get viewChanges => json['view_changes'] as Json?;
}

/// The caller no longer waits at this table. The matchmaker may have moved them to another.
final class LeftUpdate extends Update {
  LeftUpdate.fromJson(super.json) : super._();

  /// An identifier: sixteen hexadecimal digits.
  String get gameId => json['game_id'] as String;

  /// An identifier: sixteen hexadecimal digits.
  String? get movedTo => json['moved_to'] as String?;
}

/// All the others at the caller's tables who are connected.
final class PresenceUpdate extends Update {
  PresenceUpdate.fromJson(super.json) : super._();

  List<String> get connectedPlayerIds => [for (final item in json['connected_player_ids'] as List) item as String];
}

/// The caller's own name, avatar or language has changed. `GET /v1/players/me` has the new ones.
final class ProfileUpdate extends Update {
  ProfileUpdate.fromJson(super.json) : super._();
}

/// The caller has caught up. Any game that is not in `open_game_ids` is over, or they are out of it.
final class ReadyUpdate extends Update {
  ReadyUpdate.fromJson(super.json) : super._();

  /// Nothing that was missed has been told: there was no cursor, or it was too old.
  bool get fresh => json['fresh'] as bool;

  /// The games in which the caller waits or plays.
  List<String> get openGameIds => [for (final item in json['open_game_ids'] as List) item as String];
}

/// A tournament that the caller holds or has entered has reached `version`. Read it again to see how it stands.
final class StandingsUpdate extends Update {
  StandingsUpdate.fromJson(super.json) : super._();

  /// An identifier: sixteen hexadecimal digits.
  String get tournamentId => json['tournament_id'] as String;

  int get version => json['version'] as int;
}

/// What the operator has set for everyone. A connection opens with this unless nothing is set.
final class StatusUpdate extends Update {
  StatusUpdate.fromJson(super.json) : super._();

  ServerStatus get server => ServerStatus.fromJson(json['server'] as Json);
}

/// One of the caller's tournaments has begun a round or a match of theirs, or is over.
final class TournamentUpdate extends Update {
  TournamentUpdate.fromJson(super.json) : super._();

  /// Where the caller is to play. Null if they have no game in this round.
  String? get gameId => json['game_id'] as String?;

  TournamentStatus get status => TournamentStatus.fromJson(json['status'] as String);

  /// An identifier: sixteen hexadecimal digits.
  String get tournamentId => json['tournament_id'] as String;
}

/// One that a later server has added. Its `json` has all of it.
final class UnknownUpdate extends Update {
  UnknownUpdate.fromJson(super.json) : super._();
}

final class UpdatePage extends Model {
  UpdatePage.fromJson(super.json);

  /// For the next request.
  String get cursor => json['cursor'] as String;

  /// There is a `ready` among them unless more are to be had at once.
  List<Update> get updates => [for (final item in json['updates'] as List) Update.fromJson(item as Json)];
}

final class WatchList extends Model {
  WatchList.fromJson(super.json);

  /// Newest first.
  List<WatchView> get games => [for (final item in json['games'] as List) WatchView.fromJson(item as Json)];

  /// An identifier: sixteen hexadecimal digits.
  String? get nextCursor => json['next_cursor'] as String?;
}

/// A game as a watcher sees it.
sealed class WatchView extends Model {
  WatchView._(super.json);

  factory WatchView.fromJson(Json json) => switch (json['game']) {
    'chinchon' => ChinchonWatchView.fromJson(json),
    'snapszer' => SnapszerWatchView.fromJson(json),
    'snapszer-3' => Snapszer3WatchView.fromJson(json),
    'snapszer-4' => Snapszer4WatchView.fromJson(json),
    _ => UnknownWatchView.fromJson(json),
  };

  String get game => json['game'] as String;

  /// Why it was called off; null unless aborted.
  AbortReason? get abortReason =>
      json['abort_reason'] == null ? null : AbortReason.fromJson(json['abort_reason'] as String);

  /// SHA-256 of the secret seed, in hexadecimal.
  String get commitment => json['commitment'] as String;

  /// A moment, in RFC 3339 and UTC.
  DateTime get createdAt => DateTime.parse(json['created_at'] as String);

  /// When the current turn's clock runs out.
  DateTime? get deadline => json['deadline'] == null ? null : DateTime.parse(json['deadline'] as String);

  /// Null unless finished.
  EndReason? get endReason => json['end_reason'] == null ? null : EndReason.fromJson(json['end_reason'] as String);

  /// Whether the player to move may ask for a hint.
  bool get hints => json['hints'] as bool;

  /// An identifier: sixteen hexadecimal digits.
  String get id => json['id'] as String;

  /// By seat, from 1. Seats that tie share a place.
  List<int>? get places => json['places'] == null ? null : [for (final item in json['places'] as List) item as int];

  /// The named set of rules that it was created from.
  String get preset => json['preset'] as String;

  /// Whether its result changes the players' ratings.
  bool get rated => json['rated'] as bool;

  /// The game that someone has offered as a rematch.
  String? get rematchId => json['rematch_id'] as String?;

  /// In the order of play.
  List<Seat> get seats => [for (final item in json['seats'] as List) Seat.fromJson(item as Json)];

  /// Null for a single match.
  Series? get series => json['series'] == null ? null : Series.fromJson(json['series'] as Json);

  /// The game was created with `decks`.
  bool get stacked => json['stacked'] as bool;

  Status get status => Status.fromJson(json['status'] as String);

  /// The tournament that it is part of.
  String? get tournamentId => json['tournament_id'] as String?;

  /// The seat to move; null unless active.
  int? get turn => json['turn'] as int?;

  /// The time allowed for each turn; null with no clock.
  int? get turnSeconds => json['turn_seconds'] as int?;

  /// A moment, in RFC 3339 and UTC.
  DateTime get updatedAt => DateTime.parse(json['updated_at'] as String);

  /// Starts at 1, and grows with every change.
  int get version => json['version'] as int;

  /// True once the operator has taken back its rating changes and statistics, and otherwise absent.
  bool? get voided => json['voided'] as bool?;

  /// Whether any player may follow it, without the hidden cards.
  bool get watchable => json['watchable'] as bool;

  /// The seat in first place, if there is just one.
  int? get winner => json['winner'] as int?;

  /// The seats in first place.
  List<int>? get winners => json['winners'] == null ? null : [for (final item in json['winners'] as List) item as int];
}

/// A game as a watcher sees it.
final class ChinchonWatchView extends WatchView {
  ChinchonWatchView.fromJson(super.json) : super._();

  /// The rules in force, each one given.
  ChinchonOptions get options => ChinchonOptions.fromJson(json['options'] as Json);

  /// Null until play starts.
  ChinchonTable? get state => json['state'] == null ? null : ChinchonTable.fromJson(json['state'] as Json);
}

/// A game as a watcher sees it.
final class SnapszerWatchView extends WatchView {
  SnapszerWatchView.fromJson(super.json) : super._();

  /// The rules in force, each one given.
  SnapszerOptions get options => SnapszerOptions.fromJson(json['options'] as Json);

  /// Null until play starts.
  SnapszerTable? get state => json['state'] == null ? null : SnapszerTable.fromJson(json['state'] as Json);
}

/// A game as a watcher sees it.
final class Snapszer3WatchView extends WatchView {
  Snapszer3WatchView.fromJson(super.json) : super._();

  /// The rules in force, each one given.
  SidesOptions get options => SidesOptions.fromJson(json['options'] as Json);

  /// Null until play starts.
  SidesTable? get state => json['state'] == null ? null : SidesTable.fromJson(json['state'] as Json);
}

/// A game as a watcher sees it.
final class Snapszer4WatchView extends WatchView {
  Snapszer4WatchView.fromJson(super.json) : super._();

  /// The rules in force, each one given.
  SidesOptions get options => SidesOptions.fromJson(json['options'] as Json);

  /// Null until play starts.
  SidesTable? get state => json['state'] == null ? null : SidesTable.fromJson(json['state'] as Json);
}

/// One that a later server has added. Its `json` has all of it.
final class UnknownWatchView extends WatchView {
  UnknownWatchView.fromJson(super.json) : super._();
}
