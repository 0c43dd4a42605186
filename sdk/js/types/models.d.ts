// Generated from openapi/openapi.json by sdk/generate.sh. Do not edit.

/**
 * Stands for whatever a later server adds. No value is ever this very text: it is here so that a `switch` over the
 * known ones must have a `default`.
 */
export type Later = "(added by a later server)";

/** Such as `ace-leaves` or `7-coins`. */
export type Card = `${string}-${string}` | "joker";

export type AbortReason =
  "cancelled" | "never_filled" | "abandoned" | "move_limit" | "by_operator" | "no_show" | "left_early" | Later;

export type BotLevel = "novice" | "regular" | "expert" | "master" | Later;

/**
 * It is `withdrawn` too if the game starts without someone who has not answered. A rematch that goes on without a
 * player is `declined` for them alone.
 */
export type ChallengeStatus = "pending" | "accepted" | "declined" | "withdrawn" | "expired" | Later;

export type ChinchonPresetName =
  | "spanish"
  | "spanish-40"
  | "comodines"
  | "traditional"
  | "argentine"
  | "rioplatense"
  | "conga"
  | "french-40"
  | "french-52"
  | Later;

/** What a Chinchón does for its holder. */
export type ChinchonReward = "minus_ten" | "minus_fifty" | "reset" | "wins_match" | Later;

/**
 * Why a deal paid what it did. The first three tell how far the loser had come or, after a close, how far the
 * closer's opponent had come at the close.
 */
export type DealBasis =
  | "no_trick"
  | "under_33"
  | "at_least_33"
  | "failed_close_minimum"
  | "failed_close_fixed"
  | "last_trick"
  | "snapszer"
  | Later;

export type DealReason =
  "sixty_six" | "last_trick" | "close_made" | "close_failed" | "snapszer_made" | "snapszer_failed" | Later;

/** What a seat says when it is asked. */
export type DeclarationKind = "pass" | "throw_in" | "snapszer" | "double" | Later;

/** How a game came to have a result. */
export type EndReason = "played" | "resigned" | "timed_out" | Later;

/** The three face cards cost 8, 9 and 10 (`ranked`), 10 each (`ten`), or 10, 11 and 12 (`index`). */
export type FacePoints = "ranked" | "ten" | "index" | Later;

/** What a failed close gives the opponent: the stake, the larger of the stake and 2, or always 1. */
export type FailedClose = "stake" | "at_least_two" | "one" | Later;

/** `asked`: the caller has asked them. `asking`: they are asking the caller. */
export type FriendStatus = "friend" | "asked" | "asking" | Later;

/** The chief thing that happened. */
export type GameChange = "started" | "turn" | "ended" | "changed" | Later;

export type GameKind = "snapszer" | "chinchon" | "snapszer-3" | "snapszer-4" | Later;

export type Pack = "spanish-40" | "spanish-48" | "french-40" | "french-52" | Later;

export type Phase = "draw" | "discard" | "reentry" | Later;

export type Pile = "stock" | "discard" | Later;

export type ResignReason = "choice" | "timeouts" | "account_deleted" | Later;

/** A `card` is any card of the chosen pack but the joker. */
export type SettingKind = "boolean" | "integer" | "choice" | "card" | Later;

export type SidesPhase = "call" | "declare" | "play" | Later;

export type SidesReason = "sixty_six" | "last_trick" | "snapszer_made" | "snapszer_failed" | "thrown_in" | Later;

export type Snapszer3PresetName = "hungarian" | Later;

export type Snapszer4PresetName = "hungarian" | Later;

export type SnapszerPresetName = "hungarian" | "friendly" | "classic" | "schnapsen" | Later;

export type Status = "waiting" | "active" | "finished" | "aborted" | Later;

export type Suit = "hearts" | "bells" | "leaves" | "acorns" | Later;

/**
 * `groups` is a round robin in each group, and then a knockout. In a `swiss`, each round pairs those who stand
 * alike.
 */
export type TournamentFormat = "knockout" | "round_robin" | "groups" | "swiss" | Later;

/** It is stored by its number. */
export type TournamentStatus = "waiting" | "active" | "finished" | "cancelled" | Later;

/** Why not. */
export type ErrorCode =
  | "malformed_request"
  | "unauthenticated"
  | "token_expired"
  | "suspended"
  | "update_required"
  | "forbidden"
  | "not_found"
  | "method_not_allowed"
  | "request_timeout"
  | "closed"
  | "too_many_keys"
  | "too_many_staff"
  | "not_your_turn"
  | "game_not_active"
  | "game_not_over"
  | "game_full"
  | "already_started"
  | "already_out"
  | "not_the_creator"
  | "own_challenge"
  | "hints_off"
  | "too_many_games"
  | "too_many_blocks"
  | "too_many_challenges"
  | "too_many_friends"
  | "bot_account"
  | "identity_in_use"
  | "last_sign_in"
  | "tournament_full"
  | "tournament_over"
  | "removed"
  | "too_few_entrants"
  | "too_many_tournaments"
  | "version_mismatch"
  | "too_large"
  | "unknown_game"
  | "invalid_options"
  | "invalid_name"
  | "invalid_avatar"
  | "invalid_data"
  | "unknown_language"
  | "invalid_entropy"
  | "invalid_id_token"
  | "invalid_note"
  | "unknown_reason"
  | "unknown_emote"
  | "invalid_device_token"
  | "unknown_kind"
  | "invalid_apple_code"
  | "not_another_player"
  | "idempotency_key_reused"
  | "unknown_move"
  | "unknown_card"
  | "card_not_in_hand"
  | "cannot_close"
  | "must_pass_or_declare"
  | "must_follow_suit"
  | "must_trump"
  | "must_head"
  | "cannot_pass"
  | "cannot_declare"
  | "cannot_marry"
  | "cannot_exchange"
  | "cannot_lay_down"
  | "cannot_claim"
  | "must_call"
  | "cannot_call"
  | "unknown_suit"
  | "cannot_throw_in"
  | "cannot_double"
  | "unknown_pile"
  | "must_draw_first"
  | "already_drawn"
  | "discard_pile_empty"
  | "no_chinchon"
  | "must_answer_reentry"
  | "no_reentry_offered"
  | "needs_server"
  | "rate_limited"
  | "unavailable"
  | "game_unreadable"
  | "internal_error"
  | Later;

export type Access = {
  may_act: boolean;
  /** What the caller's actions are recorded under. */
  name: string;
  /** Null for the server's own `--admin-token`. */
  staff_id?: string | null;
};

export type OperatorAction = {
  /**
   * Such as `rename`, `suspend`, `restore`, `sign_out` or `delete` for a player, `abort` or `void` for a game, and
   * `resolve` for a report.
   */
  action: string;
  /** A member of staff's name, `operator` for the server's own token, or `server` for a suspension that has run out. */
  author: string;
  /** An identifier: sixteen hexadecimal digits. */
  id: string;
  /** What its author wrote about it. */
  note: string;
  /** Null unless the author is a member of staff. */
  staff_id?: string | null;
  /** That player, game, tournament, report or member of staff. All zeros if it concerns the whole server. */
  subject_id: string;
  /** A moment, in RFC 3339 and UTC. */
  taken_at: string;
};

export type ActionList = {
  actions: OperatorAction[];
  /** An identifier: sixteen hexadecimal digits. */
  next_cursor?: string | null;
};

/** A game as the operator sees it, with no cards. */
export type ArrangedGame =
  ChinchonArrangedGame | SnapszerArrangedGame | Snapszer3ArrangedGame | Snapszer4ArrangedGame | UnknownArrangedGame;

/** One that a later server has added. */
export type UnknownArrangedGame = {
  game: Later;
  /** Why it was called off; null unless aborted. */
  abort_reason?: AbortReason | null;
  /** SHA-256 of the secret seed, in hexadecimal. */
  commitment: string;
  /** A moment, in RFC 3339 and UTC. */
  created_at: string;
  /** Whether the player to move may ask for a hint. */
  hints: boolean;
  /** An identifier: sixteen hexadecimal digits. */
  id: string;
  /** Null for a game that a player made. */
  labels?: { [name: string]: unknown } | null;
  /** By seat, from 1. Seats that tie share a place. */
  places?: number[] | null;
  /** The named set of rules that it was created from. */
  preset: string;
  /** Whether its result changes the players' ratings. */
  rated: boolean;
  /** What each seat's rating gained or lost. Null unless the game is rated and finished. */
  rating_changes?: number[] | null;
  /** The game that someone has offered as a rematch. */
  rematch_id?: string | null;
  /** By seat, in the game's own points; empty until play starts. */
  scores: number[];
  /** In the order of play. */
  seats: Seat[];
  /** Null for a single match. */
  series?: Series | null;
  /** The game was created with `decks`. */
  stacked: boolean;
  status: Status;
  /** The tournament that it is part of. */
  tournament_id?: string | null;
  /** The seat to move; null unless active. */
  turn?: number | null;
  /** The time allowed for each turn; null with no clock. */
  turn_seconds?: number | null;
  /** A moment, in RFC 3339 and UTC. */
  updated_at: string;
  /** Starts at 1, and grows with every change. */
  version: number;
  /** True once the operator has taken back its rating changes and statistics, and otherwise absent. */
  voided?: boolean | null;
  /** Whether any player may follow it, without the hidden cards. */
  watchable: boolean;
  /** The seat in first place, if there is just one. */
  winner?: number | null;
  /** The seats in first place. */
  winners?: number[] | null;
};

export type BlockList = {
  /** An identifier: sixteen hexadecimal digits. */
  next_cursor?: string | null;
  players: Player[];
};

export type BotRating = {
  level: BotLevel;
  /** On the players' scale, at the smallest table under the default preset. */
  rating: number;
};

/** A bot plays on for the player who has just resigned. */
export type BotTookOverEvent = {
  /** A moment, in RFC 3339 and UTC. */
  at: string;
  bot: BotLevel;
  /** Its place among the events of that version, from 0. */
  index: number;
  seat: number;
  type: "bot_took_over";
  /** The version of the game that this event is part of. */
  version: number;
};

export type BotsWanted = {
  /** Any text of up to 256 bytes, mixed into every shuffle. */
  entropy?: string | null;
  /** `regular` by default. */
  level?: BotLevel | null;
};

/**
 * Snapszer for three, with `suit`: name trumps. Snapszer for four, with `card`: name trumps and, by its holder, a
 * partner.
 */
export type CallMove = {
  /** A card's name: `<rank>-<suit>`, or `joker`. */
  card?: Card;
  suit?: Suit;
  type: "call";
};

/** Snapszer for three or four: the call was made, and each seat got its second packet. */
export type CalledEvent = {
  /** A moment, in RFC 3339 and UTC. */
  at: string;
  /** A card's name: `<rank>-<suit>`, or `joker`. */
  card?: Card | null;
  /** Its place among the events of that version, from 0. */
  index: number;
  /** The reader's second packet; empty for a watcher. */
  packet: Card[];
  seat: number;
  suit: Suit;
  type: "called";
  /** The version of the game that this event is part of. */
  version: number;
};

/** Chinchón: a discard, the one that closes included. */
export type CardDiscardedEvent = {
  /** A moment, in RFC 3339 and UTC. */
  at: string;
  /** A card's name: `<rank>-<suit>`, or `joker`. */
  card: Card;
  /** Its place among the events of that version, from 0. */
  index: number;
  seat: number;
  type: "card_discarded";
  /** The version of the game that this event is part of. */
  version: number;
};

/** Chinchón: a draw. `card` is null when someone else drew from the stock. */
export type CardDrawnEvent = {
  /** A moment, in RFC 3339 and UTC. */
  at: string;
  /** A card's name: `<rank>-<suit>`, or `joker`. */
  card?: Card | null;
  from: Pile;
  /** Its place among the events of that version, from 0. */
  index: number;
  seat: number;
  type: "card_drawn";
  /** The version of the game that this event is part of. */
  version: number;
};

export type CardPack = {
  cards: Choice[];
  name: string;
};

/** Snapszer: a lead or an answer. For three or four: any card of a trick. */
export type CardPlayedEvent = {
  /** A moment, in RFC 3339 and UTC. */
  at: string;
  /** A card's name: `<rank>-<suit>`, or `joker`. */
  card: Card;
  /** Its place among the events of that version, from 0. */
  index: number;
  seat: number;
  type: "card_played";
  /** The version of the game that this event is part of. */
  version: number;
};

/** Snapszer for three or four: each seat got its first packet. */
export type CardsDealtEvent = {
  /** A moment, in RFC 3339 and UTC. */
  at: string;
  /** The seat that is to call. */
  caller: number;
  /** Counts from 1. */
  deal: number;
  /** The seat that dealt. */
  dealer: number;
  /** The reader's packet; empty for a watcher. */
  hand: Card[];
  /** Its place among the events of that version, from 0. */
  index: number;
  type: "cards_dealt";
  /** The version of the game that this event is part of. */
  version: number;
};

export type Catalogue = {
  /** Every level, weakest first, with its name. */
  bot_choices: Choice[];
  /** What players can send each other. */
  emotes: Choice[];
  games: GameRules[];
  /** Each is named in its own language. */
  languages: Choice[];
  max_turn_seconds: number;
  min_turn_seconds: number;
};

/**
 * A challenge or a rematch. Its `id` is that of the game, and `seats` shows who is invited: each has a `player_id`
 * once they have accepted.
 */
export type Challenge =
  ChinchonChallenge | SnapszerChallenge | Snapszer3Challenge | Snapszer4Challenge | UnknownChallenge;

/** One that a later server has added. */
export type UnknownChallenge = {
  game: Later;
  /** SHA-256 of the secret seed, in hexadecimal. */
  commitment: string;
  /** A moment, in RFC 3339 and UTC. */
  created_at: string;
  /** An identifier: sixteen hexadecimal digits. */
  declined_by?: string | null;
  /** Only while it is pending. */
  expires_at?: string | null;
  /** The sender, who has seat 0. */
  from: string;
  /** Whether the player to move may ask for a hint. */
  hints: boolean;
  /** An identifier: sixteen hexadecimal digits. */
  id: string;
  /** The named set of rules that it was created from. */
  preset: string;
  /** Whether its result changes the players' ratings. */
  rated: boolean;
  /** The game that someone has offered as a rematch. */
  rematch_id?: string | null;
  /** The game that it is a rematch of. */
  rematch_of?: string | null;
  /** In the order of play. */
  seats: Seat[];
  /** Null for a single match. */
  series?: Series | null;
  /** The game was created with `decks`. */
  stacked: boolean;
  status: ChallengeStatus;
  /** The players who are invited. */
  to: string[];
  /** The tournament that it is part of. */
  tournament_id?: string | null;
  /** The time allowed for each turn; null with no clock. */
  turn_seconds?: number | null;
  /** True once the operator has taken back its rating changes and statistics, and otherwise absent. */
  voided?: boolean | null;
  /** Whether any player may follow it, without the hidden cards. */
  watchable: boolean;
};

export type ChallengeList = {
  /** Newest first. */
  challenges: Challenge[];
};

/** A challenge or a rematch, by the caller or to them, was made or answered. */
export type ChallengeUpdate = {
  challenge: Challenge;
  /** An identifier: sixteen hexadecimal digits. */
  game_id: string;
  type: "challenge";
};

/** A game as the operator sees it, with no cards. */
export type ChinchonArrangedGame = {
  /** Why it was called off; null unless aborted. */
  abort_reason?: AbortReason | null;
  /** SHA-256 of the secret seed, in hexadecimal. */
  commitment: string;
  /** A moment, in RFC 3339 and UTC. */
  created_at: string;
  game: "chinchon";
  /** Whether the player to move may ask for a hint. */
  hints: boolean;
  /** An identifier: sixteen hexadecimal digits. */
  id: string;
  /** Null for a game that a player made. */
  labels?: { [name: string]: unknown } | null;
  /** The rules in force, each one given. */
  options: ChinchonOptions;
  /** By seat, from 1. Seats that tie share a place. */
  places?: number[] | null;
  /** The named set of rules that it was created from. */
  preset: string;
  /** Whether its result changes the players' ratings. */
  rated: boolean;
  /** What each seat's rating gained or lost. Null unless the game is rated and finished. */
  rating_changes?: number[] | null;
  /** The game that someone has offered as a rematch. */
  rematch_id?: string | null;
  /** By seat, in the game's own points; empty until play starts. */
  scores: number[];
  /** In the order of play. */
  seats: Seat[];
  /** Null for a single match. */
  series?: Series | null;
  /** The game was created with `decks`. */
  stacked: boolean;
  status: Status;
  /** The tournament that it is part of. */
  tournament_id?: string | null;
  /** The seat to move; null unless active. */
  turn?: number | null;
  /** The time allowed for each turn; null with no clock. */
  turn_seconds?: number | null;
  /** A moment, in RFC 3339 and UTC. */
  updated_at: string;
  /** Starts at 1, and grows with every change. */
  version: number;
  /** True once the operator has taken back its rating changes and statistics, and otherwise absent. */
  voided?: boolean | null;
  /** Whether any player may follow it, without the hidden cards. */
  watchable: boolean;
  /** The seat in first place, if there is just one. */
  winner?: number | null;
  /** The seats in first place. */
  winners?: number[] | null;
};

/**
 * A challenge or a rematch. Its `id` is that of the game, and `seats` shows who is invited: each has a `player_id`
 * once they have accepted.
 */
export type ChinchonChallenge = {
  /** SHA-256 of the secret seed, in hexadecimal. */
  commitment: string;
  /** A moment, in RFC 3339 and UTC. */
  created_at: string;
  /** An identifier: sixteen hexadecimal digits. */
  declined_by?: string | null;
  /** Only while it is pending. */
  expires_at?: string | null;
  /** The sender, who has seat 0. */
  from: string;
  game: "chinchon";
  /** Whether the player to move may ask for a hint. */
  hints: boolean;
  /** An identifier: sixteen hexadecimal digits. */
  id: string;
  /** The rules in force, each one given. */
  options: ChinchonOptions;
  /** The named set of rules that it was created from. */
  preset: string;
  /** Whether its result changes the players' ratings. */
  rated: boolean;
  /** The game that someone has offered as a rematch. */
  rematch_id?: string | null;
  /** The game that it is a rematch of. */
  rematch_of?: string | null;
  /** In the order of play. */
  seats: Seat[];
  /** Null for a single match. */
  series?: Series | null;
  /** The game was created with `decks`. */
  stacked: boolean;
  status: ChallengeStatus;
  /** The players who are invited. */
  to: string[];
  /** The tournament that it is part of. */
  tournament_id?: string | null;
  /** The time allowed for each turn; null with no clock. */
  turn_seconds?: number | null;
  /** True once the operator has taken back its rating changes and statistics, and otherwise absent. */
  voided?: boolean | null;
  /** Whether any player may follow it, without the hidden cards. */
  watchable: boolean;
};

/** A game, its presets and its options. */
export type ChinchonGameRules = {
  /** Every level of bot, weakest first. */
  bot_ratings: BotRating[];
  /** The preset that applies if none is given. */
  default_preset: string;
  description: string;
  game: "chinchon";
  /** The rules in a few sentences, for a newcomer. The options say the rest. */
  how_to_play: string[];
  max_seats: number;
  min_seats: number;
  /** Every option, with its default. */
  options: ChinchonOptions;
  /** Each pack that it can be played with, and what its cards are called. */
  packs: CardPack[];
  /** The named sets of rules. */
  presets: ChinchonPreset[];
  /** How to offer each option, in a sensible order. */
  settings: Setting[];
  title: string;
};

/** A game as the operator sees it: with no cards. */
export type ChinchonGameSummary = {
  /** Why it was called off; null unless aborted. */
  abort_reason?: AbortReason | null;
  /** SHA-256 of the secret seed, in hexadecimal. */
  commitment: string;
  /** A moment, in RFC 3339 and UTC. */
  created_at: string;
  game: "chinchon";
  /** Whether the player to move may ask for a hint. */
  hints: boolean;
  /** An identifier: sixteen hexadecimal digits. */
  id: string;
  /** The rules in force, each one given. */
  options: ChinchonOptions;
  /** By seat, from 1. Seats that tie share a place. */
  places?: number[] | null;
  /** The named set of rules that it was created from. */
  preset: string;
  /** Whether its result changes the players' ratings. */
  rated: boolean;
  /** The game that someone has offered as a rematch. */
  rematch_id?: string | null;
  /** In the order of play. */
  seats: Seat[];
  /** Null for a single match. */
  series?: Series | null;
  /** The game was created with `decks`. */
  stacked: boolean;
  status: Status;
  /** The tournament that it is part of. */
  tournament_id?: string | null;
  /** The seat to move; null unless active. */
  turn?: number | null;
  /** The time allowed for each turn; null with no clock. */
  turn_seconds?: number | null;
  /** A moment, in RFC 3339 and UTC. */
  updated_at: string;
  /** Starts at 1, and grows with every change. */
  version: number;
  /** True once the operator has taken back its rating changes and statistics, and otherwise absent. */
  voided?: boolean | null;
  /** Whether any player may follow it, without the hidden cards. */
  watchable: boolean;
  /** The seat in first place, if there is just one. */
  winner?: number | null;
  /** The seats in first place. */
  winners?: number[] | null;
};

/** A game as the caller sees it. */
export type ChinchonGameView = {
  /** Why it was called off; null unless aborted. */
  abort_reason?: AbortReason | null;
  /** SHA-256 of the secret seed, in hexadecimal. */
  commitment: string;
  /** A moment, in RFC 3339 and UTC. */
  created_at: string;
  /** When the current turn's clock runs out. */
  deadline?: string | null;
  /** Null unless finished. */
  end_reason?: EndReason | null;
  game: "chinchon";
  /** Whether the player to move may ask for a hint. */
  hints: boolean;
  /** An identifier: sixteen hexadecimal digits. */
  id: string;
  /** Only while waiting. */
  invite_code?: string | null;
  /** The caller's: complete, each once, the ordinary ones first. */
  legal_moves: Move[];
  /** The rules in force, each one given. */
  options: ChinchonOptions;
  /** By seat, from 1. Seats that tie share a place. */
  places?: number[] | null;
  /** The named set of rules that it was created from. */
  preset: string;
  /** True if the table was found by a quick match, and otherwise absent. */
  quick_match?: boolean | null;
  /** Whether its result changes the players' ratings. */
  rated: boolean;
  /** What each seat's rating gained or lost. Null unless the game is rated and finished. */
  rating_changes?: number[] | null;
  /** The game that someone has offered as a rematch. */
  rematch_id?: string | null;
  /** The caller's. */
  seat: number;
  /** In the order of play. */
  seats: Seat[];
  /** Null for a single match. */
  series?: Series | null;
  /** The game was created with `decks`. */
  stacked: boolean;
  /** Null until play starts. */
  state?: ChinchonState | null;
  status: Status;
  /** The tournament that it is part of. */
  tournament_id?: string | null;
  /** Null unless active. */
  turn?: number | null;
  /** The time allowed for each turn; null with no clock. */
  turn_seconds?: number | null;
  /** A moment, in RFC 3339 and UTC. */
  updated_at: string;
  /** Starts at 1, and grows with every change. */
  version: number;
  /** True once the operator has taken back its rating changes and statistics, and otherwise absent. */
  voided?: boolean | null;
  /** Whether any player may follow it, without the hidden cards. */
  watchable: boolean;
  /** The seat in first place, if there is just one. */
  winner?: number | null;
  /** The seats in first place. */
  winners?: number[] | null;
};

/** Chinchón: show a run of seven. */
export type ChinchonMove = {
  type: "chinchon";
};

/** A game that starts at once. It has a seat for each of `players`, and then for each of `bots`. */
export type ChinchonNewArrangedGame = {
  /** Play a series, for two seats: 3, 5, 7 or 9 matches at most, until one seat has won most of them. */
  best_of?: number | null;
  /** They take the last seats. */
  bots?: BotLevel[] | null;
  /**
   * For up to 32 first deals: the top cards of each, in order, or the whole deck. The rest is shuffled. The game
   * then counts for no statistics.
   */
  decks?: string[][] | null;
  /** By lot, if not given. */
  first_dealer?: number | null;
  game: "chinchon";
  /** Let the player to move ask for a hint. By default on when every other seat is a bot. */
  hints?: boolean | null;
  /** Any JSON object of up to 1,024 bytes. It comes back in the game's webhooks, and no player sees it. */
  labels?: { [name: string]: unknown } | null;
  /** Overrides of the preset. */
  options?: ChinchonOptionOverrides | null;
  /** By id, in the order of play. */
  players: string[];
  /** The named set of rules that `options` overrides; by default the game's `default_preset`. */
  preset?: ChinchonPresetName | null;
  /** Let it change the players' ratings. A game with bots or `decks` never does. */
  rated?: boolean | null;
  /** The time allowed for each turn. By default there is no clock. */
  turn_seconds?: number | null;
  /** Let any player follow it, without the hidden cards. */
  watchable?: boolean | null;
};

/** A game to offer. It has a seat for the sender, and one for each of `to` and of `bots`. */
export type ChinchonNewChallenge = {
  /** Play a series, for two seats: 3, 5, 7 or 9 matches at most, until one seat has won most of them. */
  best_of?: number | null;
  /** They take the last seats. */
  bots?: BotLevel[] | null;
  /** Any text of up to 256 bytes, mixed into every shuffle. */
  entropy?: string | null;
  /** Seconds until it lapses. By default ten minutes with a short clock, and otherwise as long as any table may wait. */
  expires_in?: number | null;
  game: "chinchon";
  /** Overrides of the preset. */
  options?: ChinchonOptionOverrides | null;
  /** The named set of rules that `options` overrides; by default the game's `default_preset`. */
  preset?: ChinchonPresetName | null;
  /** The players to invite, by id. */
  to: string[];
  /** The time allowed for each turn. By default there is no clock. */
  turn_seconds?: number | null;
  /** Let any player follow it, without the hidden cards. */
  watchable?: boolean | null;
};

/** A game to create. Only `game` is required. */
export type ChinchonNewGame = {
  /** Play a series, for two seats: 3, 5, 7 or 9 matches at most, until one seat has won most of them. */
  best_of?: number | null;
  /** They take the last seats. */
  bots?: BotLevel[] | null;
  /**
   * For up to 32 first deals: the top cards of each, in order, or the whole deck. The rest is shuffled. The game
   * then counts for no statistics.
   */
  decks?: string[][] | null;
  /** Any text of up to 256 bytes, mixed into every shuffle. */
  entropy?: string | null;
  /** By lot, if not given. */
  first_dealer?: number | null;
  game: "chinchon";
  /** Let the player to move ask for a hint. By default on when every other seat is a bot. */
  hints?: boolean | null;
  /** Overrides of the preset. */
  options?: ChinchonOptionOverrides | null;
  /** The named set of rules that `options` overrides; by default the game's `default_preset`. */
  preset?: ChinchonPresetName | null;
  /** List the table for anyone to join while it waits. */
  public?: boolean | null;
  /** By default, the fewest that the game allows. */
  seats?: number | null;
  /** The time allowed for each turn. */
  turn_seconds?: number | null;
  /** Let any player follow it, without the hidden cards. */
  watchable?: boolean | null;
};

/** A tournament to hold. Only `name`, `game` and `format` are required. */
export type ChinchonNewTournament = {
  /** Play a series, for two seats: 3, 5, 7 or 9 matches at most, until one seat has won most of them. */
  best_of?: number | null;
  format: TournamentFormat;
  game: "chinchon";
  /** For `groups`: the most in each; 6 by default. */
  group_size?: number | null;
  /** Let the player to move ask for a hint. By default on when every other seat is a bot. */
  hints?: boolean | null;
  /** The most that may enter. By default as many as can: 64 in a round robin, and otherwise 1,024. */
  max_entrants?: number | null;
  /** It must pass the same filter as a player's. */
  name: string;
  /** Overrides of the preset. */
  options?: ChinchonOptionOverrides | null;
  /** The named set of rules that `options` overrides; by default the game's `default_preset`. */
  preset?: ChinchonPresetName | null;
  /** List it, and let any player see it and watch its games. */
  public?: boolean | null;
  /** For `groups`: how many go through from each; 2 by default. */
  qualifiers?: number | null;
  /** Let its games change the players' ratings. Only the operator may. */
  rated?: boolean | null;
  /** For a `swiss`: how many rounds; 5 by default. It ends sooner if two would have to meet again. */
  rounds?: number | null;
  /** By default, the fewest that the game allows. This is the size of a full table. */
  seats?: number | null;
  /** When it starts by itself, within 90 days. Without this, it waits for its organiser's word. */
  starts_at?: string | null;
  /** Whether the losers of the semi-finals play for third place, at tables of two. On by default. */
  third_place?: boolean | null;
  /** The time allowed for each turn. 60 by default. */
  turn_seconds?: number | null;
  /**
   * Let any player follow it, without the hidden cards. This goes for each of its games, and is always so if it is
   * public.
   */
  watchable?: boolean | null;
};

/** A public table that is waiting for players. */
export type ChinchonOpenTable = {
  /** SHA-256 of the secret seed, in hexadecimal. */
  commitment: string;
  /** A moment, in RFC 3339 and UTC. */
  created_at: string;
  game: "chinchon";
  /** Whether the player to move may ask for a hint. */
  hints: boolean;
  /** An identifier: sixteen hexadecimal digits. */
  id: string;
  /** For `POST /v1/games/join`. */
  invite_code: string;
  /** The rules in force, each one given. */
  options: ChinchonOptions;
  /** The named set of rules that it was created from. */
  preset: string;
  /** Whether its result changes the players' ratings. */
  rated: boolean;
  /** The game that someone has offered as a rematch. */
  rematch_id?: string | null;
  /** In the order of play. */
  seats: Seat[];
  /** Null for a single match. */
  series?: Series | null;
  /** The game was created with `decks`. */
  stacked: boolean;
  /** The tournament that it is part of. */
  tournament_id?: string | null;
  /** The time allowed for each turn; null with no clock. */
  turn_seconds?: number | null;
  /** True once the operator has taken back its rating changes and statistics, and otherwise absent. */
  voided?: boolean | null;
  /** Whether any player may follow it, without the hidden cards. */
  watchable: boolean;
};

/** Overrides of the preset. */
export type ChinchonOptionOverrides = {
  /** What seven cards in a row earn. */
  chinchon?: ChinchonReward | null;
  /** After a Chinchón the others pay for all seven cards, melded or not. */
  chinchon_full_hands?: boolean | null;
  /** Taken off the total of a closer who has no loose card. */
  clean_close_bonus?: number | null;
  /** A player may close in their own first turn of a round. */
  close_in_first_turn?: boolean | null;
  /** The most loose cards that a close may leave. */
  close_max_cards?: number | null;
  /** The most loose points that a close may leave. */
  close_max_points?: number | null;
  /** From this total on, a player may close with any hand. 0 is off. */
  desperate_close_at?: number | null;
  /** What the three face cards cost. */
  face_points?: FacePoints | null;
  /** Jokers in each pack. */
  jokers?: number | null;
  /** The others may add cards to the closer's melds, unless the close was clean. */
  lay_off?: boolean | null;
  /** After this round the lowest total wins. 0 is no limit. */
  max_rounds?: number | null;
  /** No card of a Chinchón may stand for another. */
  natural_chinchon?: boolean | null;
  /** A meld may hold only one wild card. */
  one_wild_per_meld?: boolean | null;
  /** The total that puts a player out. */
  out_at?: number | null;
  /** The cards to play with. */
  pack?: Pack | null;
  /** By default 1 for up to four seats, otherwise 2. */
  packs?: number | null;
  /** How often each player may come back. */
  reentries?: number | null;
  /** A card of the pack that is wild, like a joker; or `none`. */
  wild_card?: Card | null;
  /** With `natural_chinchon`, taken off for a run of seven that needs a wild, if it is more than `clean_close_bonus`. */
  wild_chinchon_bonus?: number | null;
  /** The cost of a loose wild. */
  wild_points?: number | null;
};

export type ChinchonOptions = {
  /** What seven cards in a row earn. */
  chinchon: ChinchonReward;
  /** After a Chinchón the others pay for all seven cards, melded or not. */
  chinchon_full_hands: boolean;
  /** Taken off the total of a closer who has no loose card. */
  clean_close_bonus: number;
  /** A player may close in their own first turn of a round. */
  close_in_first_turn: boolean;
  /** The most loose cards that a close may leave. */
  close_max_cards: number;
  /** The most loose points that a close may leave. */
  close_max_points: number;
  /** From this total on, a player may close with any hand. 0 is off. */
  desperate_close_at: number;
  /** What the three face cards cost. */
  face_points: FacePoints;
  /** Jokers in each pack. */
  jokers: number;
  /** The others may add cards to the closer's melds, unless the close was clean. */
  lay_off: boolean;
  /** After this round the lowest total wins. 0 is no limit. */
  max_rounds: number;
  /** No card of a Chinchón may stand for another. */
  natural_chinchon: boolean;
  /** A meld may hold only one wild card. */
  one_wild_per_meld: boolean;
  /** The total that puts a player out. */
  out_at: number;
  /** The cards to play with. */
  pack: Pack;
  /** By default 1 for up to four seats, otherwise 2. */
  packs: number;
  /** How often each player may come back. */
  reentries: number;
  /** A card of the pack that is wild, like a joker; or `none`. */
  wild_card: Card;
  /** With `natural_chinchon`, taken off for a run of seven that needs a wild, if it is more than `clean_close_bonus`. */
  wild_chinchon_bonus: number;
  /** The cost of a loose wild. */
  wild_points: number;
};

/** The terms of a quick match for which someone is waiting. */
export type ChinchonPool = {
  game: "chinchon";
  /** The rules in force, each one given. They can be sent to `POST /v1/games/quick-match` as they are. */
  options: ChinchonOptions;
  /** The named set of rules that `options` comes from. */
  preset: string;
  /** No option differs from the preset, so its games change the players' ratings. */
  rated: boolean;
  seats: number;
  /** The time allowed for each turn. */
  turn_seconds?: number | null;
  /** Someone who accepts several pools counts in each. */
  waiting: number;
};

export type ChinchonPreset = {
  description: string;
  label: string;
  name: string;
  /** Every option, as the preset has it for the `seats` asked about. */
  options: ChinchonOptions;
};

/** The game wanted. Callers who ask for the same game, rules, size and clock are seated together. */
export type ChinchonQuickMatch = {
  /** Other presets that the caller would play too, with the same `options`. */
  also_presets?: ChinchonPresetName[] | null;
  /** Up to three other clocks that the caller would play with too. */
  also_turn_seconds?: number[] | null;
  /** If the table has not filled by then, bots of about the caller's strength take the empty seats, unrated. */
  bot_after_seconds?: number | null;
  /** Any text of up to 256 bytes, mixed into every shuffle. */
  entropy?: string | null;
  game: "chinchon";
  /** Overrides of the preset. A game whose rules differ from its preset is not rated. */
  options?: ChinchonOptionOverrides | null;
  /** The named set of rules that `options` overrides; by default the game's `default_preset`. */
  preset?: ChinchonPresetName | null;
  /** By default, the fewest that the game allows. */
  seats?: number | null;
  /** The time allowed for each turn. 60 by default. */
  turn_seconds?: number | null;
};

/** Everything needed to replay and verify a game. `talon verify` does both. */
export type ChinchonRecord = {
  /** As the view showed it from the start. */
  commitment: string;
  /** The deck of every deal, top card first. Empty if play never started. */
  deals: string[][];
  /** The stacked decks that the game was created with. */
  decks: string[][];
  /** As set when the game was created; null if drawn by lot. */
  first_dealer?: number | null;
  /** The version of this document's format. */
  format: number;
  game: "chinchon";
  /** An identifier: sixteen hexadecimal digits. */
  id: string;
  /** Every move and resignation, in order. */
  moves: RecordStep[];
  options: ChinchonOptions;
  /** By seat, from 1. Null if the game was called off. */
  places?: number[] | null;
  /** The named set of rules that it was created from. */
  preset: string;
  /** One line for each deal or round. */
  score_sheet: ScoreLine[];
  seats: RecordSeat[];
  /** 32 bytes, in hexadecimal. */
  seed: string;
  /** The seat in first place, if there is just one. */
  winner?: number | null;
};

/** A finished game at one of its versions, as the player who shared it saw it. It has no ids. */
export type ChinchonReplay = {
  /** With `at`, those of that version. Without it, all. */
  events: Event[];
  game: "chinchon";
  /** The one that ended the game. */
  last_version: number;
  /** The rules in force, each one given. */
  options: ChinchonOptions;
  /** By seat, from 1. Seats that tie share a place. */
  places?: number[] | null;
  /** The named set of rules that it was created from. */
  preset: string;
  /** That of the player who shared it. */
  seat: number;
  /** In the order of play. Each `player_id` is null. */
  seats: Seat[];
  /** Null until play starts. */
  state?: ChinchonState | null;
  /** The seat to move. */
  turn?: number | null;
  /** A moment, in RFC 3339 and UTC. */
  updated_at: string;
  /** The one that is shown. */
  version: number;
  /** The seat in first place, if there is just one. */
  winner?: number | null;
  /** The seats in first place. */
  winners?: number[] | null;
};

export type ChinchonState = {
  /** The seat that dealt. */
  dealer: number;
  /** A card's name: `<rank>-<suit>`, or `joker`. */
  discard_top?: Card | null;
  /** The caller's cards. */
  hand: Card[];
  /** By seat. */
  hand_sizes: number[];
  /** By seat: false for a player who is out. */
  in_play: boolean[];
  /** How the round before this one ended. */
  last_result?: RoundResult | null;
  /** The caller's cards that are in none of `melds`. */
  loose: Card[];
  /** What the `loose` cards would cost. */
  loose_points: number;
  /** The melds of the cheapest arrangement of the caller's whole hand. */
  melds: Card[][];
  /** What the seat to move must do next. */
  phase: Phase;
  /** How often each seat may still come back. Nobody may who is out for good. */
  reentries_left: number[];
  /** Counts from 1. */
  round: number;
  /** Totals, by seat. */
  scores: number[];
  /** The face-down cards that are left to draw. */
  stock_size: number;
};

/** What every seat knows. Its fields mean what a seat's do. */
export type ChinchonTable = {
  /** The seat that dealt. */
  dealer: number;
  /** A card's name: `<rank>-<suit>`, or `joker`. */
  discard_top?: Card | null;
  /** By seat. */
  hand_sizes: number[];
  /** By seat: false for a player who is out. */
  in_play: boolean[];
  /** How the round before this one ended. */
  last_result?: RoundResult | null;
  /** What the seat to move must do next. */
  phase: Phase;
  /** By seat, how often they may still come back after going out. */
  reentries_left: number[];
  /** Counts from 1. */
  round: number;
  /** By seat, the penalty points so far. */
  scores: number[];
  /** The face-down cards that are left to draw. */
  stock_size: number;
};

/** A tournament with its standings and rounds. One with over 100 entrants comes in pages of entrants. */
export type ChinchonTournament = {
  /** 1 for single matches. */
  best_of: number;
  /**
   * Only while it is waiting: the seats that bots would take in the first round, to fill tables that are short of
   * people.
   */
  bot_seats?: number | null;
  /** SHA-256 of the secret that the seeds of all its games follow from, in hexadecimal. Null for an old tournament. */
  commitment?: string | null;
  /** A moment, in RFC 3339 and UTC. */
  created_at: string;
  /** How many have entered. */
  entrants: number;
  format: TournamentFormat;
  game: "chinchon";
  /** The most in each group. Null unless the format is `groups`. */
  group_size?: number | null;
  /** An identifier: sixteen hexadecimal digits. */
  id: string;
  /** For `POST /v1/tournaments/join`. Only while it can be entered. */
  invite_code?: string | null;
  max_entrants: number;
  /** Empty once its organiser has deleted their account. */
  name: string;
  /** Null on the last page. */
  next_cursor?: string | null;
  /** The operator holds it. No player can make this true, whatever they call theirs. */
  official: boolean;
  /** The rules in force, each one given. */
  options: ChinchonOptions;
  /** Null if the operator holds it, or the account is deleted. */
  organiser_id?: string | null;
  /** The named set of rules that it was created from. */
  preset: string;
  /** Whether any player may see it. */
  public: boolean;
  /** How many go through from each group. Null unless the format is `groups`. */
  qualifiers?: number | null;
  /** Whether its games change the players' ratings. */
  rated: boolean;
  /** Those that have begun, with the pairings of this page's entrants. */
  rounds: TournamentRound[];
  /** At a full table. */
  seats: number;
  /** That secret, once it is over. */
  seed?: string | null;
  /** This page's entrants, the best first. */
  standings: TournamentStanding[];
  /** The same code, for `GET /v1/tournament-invites/{code}/standings`. It is always given. */
  standings_code: string;
  /** Null if it starts on its organiser's word. */
  starts_at?: string | null;
  status: TournamentStatus;
  /** How many rounds it is to have. Null unless the format is `swiss`. */
  swiss_rounds?: number | null;
  /** Whether there is a match for third place. */
  third_place: boolean;
  /** The time allowed for each turn. */
  turn_seconds?: number | null;
  /** Starts at 1, and grows with every change. */
  version: number;
};

/** A tournament without its entrants and rounds. */
export type ChinchonTournamentLine = {
  /** 1 for single matches. */
  best_of: number;
  /** SHA-256 of the secret that the seeds of all its games follow from, in hexadecimal. Null for an old tournament. */
  commitment?: string | null;
  /** A moment, in RFC 3339 and UTC. */
  created_at: string;
  /** How many have entered. */
  entrants: number;
  format: TournamentFormat;
  game: "chinchon";
  /** The most in each group. Null unless the format is `groups`. */
  group_size?: number | null;
  /** An identifier: sixteen hexadecimal digits. */
  id: string;
  /** For `POST /v1/tournaments/join`. Only while it can be entered. */
  invite_code?: string | null;
  max_entrants: number;
  /** Empty once its organiser has deleted their account. */
  name: string;
  /** The operator holds it. No player can make this true, whatever they call theirs. */
  official: boolean;
  /** The rules in force, each one given. */
  options: ChinchonOptions;
  /** Null if the operator holds it, or the account is deleted. */
  organiser_id?: string | null;
  /** The named set of rules that it was created from. */
  preset: string;
  /** Whether any player may see it. */
  public: boolean;
  /** How many go through from each group. Null unless the format is `groups`. */
  qualifiers?: number | null;
  /** Whether its games change the players' ratings. */
  rated: boolean;
  /** At a full table. */
  seats: number;
  /** That secret, once it is over. */
  seed?: string | null;
  /** The same code, for `GET /v1/tournament-invites/{code}/standings`. It is always given. */
  standings_code: string;
  /** Null if it starts on its organiser's word. */
  starts_at?: string | null;
  status: TournamentStatus;
  /** How many rounds it is to have. Null unless the format is `swiss`. */
  swiss_rounds?: number | null;
  /** Whether there is a match for third place. */
  third_place: boolean;
  /** The time allowed for each turn. */
  turn_seconds?: number | null;
  /** Starts at 1, and grows with every change. */
  version: number;
};

/** A game as a watcher sees it. */
export type ChinchonWatchView = {
  /** Why it was called off; null unless aborted. */
  abort_reason?: AbortReason | null;
  /** SHA-256 of the secret seed, in hexadecimal. */
  commitment: string;
  /** A moment, in RFC 3339 and UTC. */
  created_at: string;
  /** When the current turn's clock runs out. */
  deadline?: string | null;
  /** Null unless finished. */
  end_reason?: EndReason | null;
  game: "chinchon";
  /** Whether the player to move may ask for a hint. */
  hints: boolean;
  /** An identifier: sixteen hexadecimal digits. */
  id: string;
  /** The rules in force, each one given. */
  options: ChinchonOptions;
  /** By seat, from 1. Seats that tie share a place. */
  places?: number[] | null;
  /** The named set of rules that it was created from. */
  preset: string;
  /** Whether its result changes the players' ratings. */
  rated: boolean;
  /** The game that someone has offered as a rematch. */
  rematch_id?: string | null;
  /** In the order of play. */
  seats: Seat[];
  /** Null for a single match. */
  series?: Series | null;
  /** The game was created with `decks`. */
  stacked: boolean;
  /** Null until play starts. */
  state?: ChinchonTable | null;
  status: Status;
  /** The tournament that it is part of. */
  tournament_id?: string | null;
  /** The seat to move; null unless active. */
  turn?: number | null;
  /** The time allowed for each turn; null with no clock. */
  turn_seconds?: number | null;
  /** A moment, in RFC 3339 and UTC. */
  updated_at: string;
  /** Starts at 1, and grows with every change. */
  version: number;
  /** True once the operator has taken back its rating changes and statistics, and otherwise absent. */
  voided?: boolean | null;
  /** Whether any player may follow it, without the hidden cards. */
  watchable: boolean;
  /** The seat in first place, if there is just one. */
  winner?: number | null;
  /** The seats in first place. */
  winners?: number[] | null;
};

/** A canonical name, and what to show for it. */
export type Choice = {
  /** For people, in the caller's language. */
  label: string;
  /** What the API takes and gives. */
  value: string;
};

/** Snapszer: go out with 66. */
export type ClaimMove = {
  type: "claim";
};

/** Snapszer, without `card`: close the talon. Chinchón, with `card`: discard it and end the round. */
export type CloseMove = {
  /** A card's name: `<rank>-<suit>`, or `joker`. */
  card?: Card;
  type: "close";
};

export type Credentials = {
  /** Send it as `Authorization: Bearer …`. */
  access_token: string;
  /** Seconds until the access token expires. */
  expires_in: number;
  player: Player;
  /** Good until this sign-in ends. Keep it secret. */
  refresh_token: string;
  /** Always `Bearer`. */
  token_type: string;
};

export type DataEntry = {
  key: string;
  /** The operator has written it, so the player cannot. Trust only such a value. */
  read_only: boolean;
  /** A moment, in RFC 3339 and UTC. */
  updated_at: string;
  value: unknown;
  /** Starts at 1, and grows with each write. */
  version: number;
};

export type DataList = {
  data: DataEntry[];
};

export type Day = {
  /** By UTC. */
  date: string;
  finished_games: number;
  sign_ups: number;
};

/** Snapszer: the deal was scored. */
export type DealEndedEvent = {
  /** A moment, in RFC 3339 and UTC. */
  at: string;
  /** Its place among the events of that version, from 0. */
  index: number;
  result: DealResult;
  /** By seat, the game points so far. */
  scores: number[];
  type: "deal_ended";
  /** The version of the game that this event is part of. */
  version: number;
};

export type DealResult = {
  /** Why it was worth that many game points. */
  basis: DealBasis;
  /** Counts from 1. */
  deal: number;
  /** What the winner scores towards the match. */
  game_points: number;
  /** Each seat's points when the deal ended. */
  points: number[];
  /** What ended it. */
  reason: DealReason;
  /** The seat that won the deal. */
  winner: number;
};

/** Snapszer for three or four: the deal was scored. */
export type DealScoredEvent = {
  /** A moment, in RFC 3339 and UTC. */
  at: string;
  /** Its place among the events of that version, from 0. */
  index: number;
  result: SidesResult;
  /** By seat, the game points so far. */
  scores: number[];
  type: "deal_scored";
  /** The version of the game that this event is part of. */
  version: number;
};

/** Snapszer: the cards were dealt. `hand` is the caller's. */
export type DealStartedEvent = {
  /** A moment, in RFC 3339 and UTC. */
  at: string;
  /** Counts from 1. */
  deal: number;
  /** The seat that dealt. */
  dealer: number;
  /** The caller's cards; empty for a watcher. */
  hand: Card[];
  /** Its place among the events of that version, from 0. */
  index: number;
  /** Face-down cards, without the trump card. */
  talon_size: number;
  /** A card's name: `<rank>-<suit>`, or `joker`. */
  trump_card: Card;
  type: "deal_started";
  /** The version of the game that this event is part of. */
  version: number;
};

export type Decision = {
  /** What the master would have done. */
  best_move: Move;
  /** Of winning the match after `move`. */
  chance: number;
  /** If it mattered, those of all the legal moves; otherwise empty. */
  chances: MoveChance[];
  /** How much more chance `best_move` had. */
  cost: number;
  /** The deal or round, from 1. */
  deal: number;
  /** It is one of the five costliest, and cost at least 0.02. */
  mattered: boolean;
  move: Move;
  /** The version that the move made. */
  version: number;
  /** If it mattered, the caller's view just before it. */
  view?: GameView | null;
};

export type Declaration = {
  declaration: DeclarationKind;
  seat: number;
};

/** Snapszer for three or four: a seat was asked, and answered. */
export type DeclaredEvent = {
  /** A moment, in RFC 3339 and UTC. */
  at: string;
  declaration: DeclarationKind;
  /** Its place among the events of that version, from 0. */
  index: number;
  seat: number;
  type: "declared";
  /** The version of the game that this event is part of. */
  version: number;
};

export type Device = {
  /** Which of `turn`, `challenge`, `result`, `friend` and `tournament` it is sent; by default all. */
  kinds?: string[] | null;
  /**
   * On Android, the id of a notification channel that the app has made with no sound. `challenge_over` is shown on
   * it, and without one comes only as data.
   */
  quiet_channel?: string | null;
  /** Its registration token from Firebase Cloud Messaging. */
  token: string;
};

export type DeviceList = {
  /** Newest first. */
  devices: Device[];
};

/** Chinchón: end the turn. */
export type DiscardMove = {
  /** A card's name: `<rank>-<suit>`, or `joker`. */
  card: Card;
  type: "discard";
};

/** Snapszer for three or four: double the deal's value. */
export type DoubleMove = {
  type: "double";
};

/** Chinchón: take the top card of a pile. */
export type DrawMove = {
  from: Pile;
  type: "draw";
};

/** Chinchón: a total reached `out_at`. */
export type EliminatedEvent = {
  /** A moment, in RFC 3339 and UTC. */
  at: string;
  /** Its place among the events of that version, from 0. */
  index: number;
  /** Whether they will be asked to come back. */
  may_reenter: boolean;
  seat: number;
  type: "eliminated";
  /** The version of the game that this event is part of. */
  version: number;
};

/** Someone at one of the caller's tables, or the caller, sent an emote. */
export type EmoteUpdate = {
  /** One of the `emotes` of `GET /v1/rules`. */
  emote: string;
  /** An identifier: sixteen hexadecimal digits. */
  game_id: string;
  /** An identifier: sixteen hexadecimal digits. */
  player_id: string;
  type: "emote";
};

/** Something that happened, as the caller may see it. */
export type Event =
  | BotTookOverEvent
  | CalledEvent
  | CardDiscardedEvent
  | CardDrawnEvent
  | CardPlayedEvent
  | CardsDealtEvent
  | DealEndedEvent
  | DealScoredEvent
  | DealStartedEvent
  | DeclaredEvent
  | EliminatedEvent
  | GameAbortedEvent
  | GameFinishedEvent
  | GameStartedEvent
  | GameVoidedEvent
  | LaidDownEvent
  | MarriageAnnouncedEvent
  | NextMatchStartedEvent
  | PartnerRevealedEvent
  | PassedEvent
  | PlayerJoinedEvent
  | PlayerLeftEvent
  | PlayerRenamedEvent
  | ReenteredEvent
  | RematchOfferedEvent
  | ResignedEvent
  | RoundEndedEvent
  | RoundStartedEvent
  | SeriesCalledOffEvent
  | SeriesResignedEvent
  | SnapszerDeclaredEvent
  | StayedOutEvent
  | StockReshuffledEvent
  | TalonClosedEvent
  | TalonDrawnEvent
  | TimedOutEvent
  | TrickTakenEvent
  | TrickWonEvent
  | TrumpExchangedEvent
  | TurnStartedEvent
  | UnknownEvent;

/** One that a later server has added. */
export type UnknownEvent = {
  type: Later;
  /** A moment, in RFC 3339 and UTC. */
  at: string;
  /** Its place among the events of that version, from 0. */
  index: number;
  /** The version of the game that this event is part of. */
  version: number;
};

export type EventPage = {
  events: Event[];
  /** If so, ask again with `next_after`. */
  has_more: boolean;
  /** The `after` of the next request. */
  next_after: number;
};

/** Snapszer: swap the unter of trumps for the trump card. */
export type ExchangeMove = {
  type: "exchange";
};

export type Export = {
  /** What they and the operator have stored under keys. */
  data: DataEntry[];
  /** Newest first. */
  games: ExportedGame[];
  player: Player;
  /** Everything else that is not a game. */
  records: ExportedRecord[];
  stats: Stats;
};

export type ExportedGame = {
  /** All of them, as the player may see them. */
  events: Event[];
  view: GameView;
};

export type ExportedRecord = {
  /** A moment, in RFC 3339 and UTC. */
  at?: string | null;
  /** Such as a provider, a device's token, a status, a reason or a tournament's name. */
  detail?: string | null;
  /** Such as `identity`, `device`, `friend`, `block`, `tournament`, `share` or `report_made`. */
  kind: string;
  /** The other player, the game or the tournament. */
  subject_id?: string | null;
};

export type FailedWebhook = {
  /** The message, as JSON text. */
  body: string;
  /** Why the last try failed. */
  cause: string;
  /** A moment, in RFC 3339 and UTC. */
  failed_at: string;
  /** Its `webhook-id` is this, after `msg_`. */
  id: string;
};

export type FailedWebhookList = {
  /** An identifier: sixteen hexadecimal digits. */
  next_cursor?: string | null;
  webhooks: FailedWebhook[];
};

export type Friend = {
  /** A short id, which the app draws. */
  avatar?: string | null;
  /** Whether they are a program. */
  bot: boolean;
  name: string;
  /** Whether they have been connected in the last ten seconds. False for anyone who is not yet a friend. */
  online: boolean;
  /** An identifier: sixteen hexadecimal digits. */
  player_id: string;
  /** Whether they are online, and have a game in play. */
  playing: boolean;
  /** When it came to that status. */
  since: string;
  status: FriendStatus;
};

export type FriendList = {
  /** The latest first. */
  friends: Friend[];
};

/** A friend request was made, accepted or withdrawn, or a friendship ended. */
export type FriendUpdate = {
  /** An identifier: sixteen hexadecimal digits. */
  player_id: string;
  /** Null if nothing is left between the two. */
  status?: FriendStatus | null;
  type: "friend";
};

/** All of the caller's friends who are connected, and those of them who have a game in play. */
export type FriendsOnlineUpdate = {
  online_player_ids: string[];
  playing_player_ids: string[];
  type: "friends_online";
};

/** A player's file, with how they sign in and how they have played. */
export type FullPlayerFile = {
  avatar?: string | null;
  /** Whether the player has said that they are a program. */
  bot: boolean;
  /** Null until a player who signed up through a provider has first read their profile. */
  friend_code?: string | null;
  has_recovery_code: boolean;
  /** An identifier: sixteen hexadecimal digits. */
  id: string;
  /** A moment, in RFC 3339 and UTC. */
  joined_at: string;
  /** When they last took tokens, which an app that is open does every hour. Null if they have only used a provider's. */
  last_seen_at?: string | null;
  name: string;
  online: boolean;
  /** The issuers of their linked identities. A guest has none. */
  providers: string[];
  /** How many of their sign-ins have not ended. */
  sign_ins: number;
  stats: Stats;
  /** Null unless suspended. */
  suspended_at?: string | null;
  /** Null unless suspended for a time. */
  suspended_until?: string | null;
};

/** The game ended without a result. */
export type GameAbortedEvent = {
  /** A moment, in RFC 3339 and UTC. */
  at: string;
  /** Its place among the events of that version, from 0. */
  index: number;
  reason: AbortReason;
  type: "game_aborted";
  /** The version of the game that this event is part of. */
  version: number;
};

/** The match has a result. */
export type GameFinishedEvent = {
  /** A moment, in RFC 3339 and UTC. */
  at: string;
  /** Its place among the events of that version, from 0. */
  index: number;
  /** By seat, from 1. Seats that tie share a place. */
  places: number[];
  /** By seat, in the game's own points. */
  scores: number[];
  type: "game_finished";
  /** The version of the game that this event is part of. */
  version: number;
  /** The seat in first place, if there is just one. */
  winner?: number | null;
  /** The seats in first place. */
  winners: number[];
};

/** One of the caller's games, in a list. */
export type GameLine = {
  /** Null unless finished. */
  end_reason?: EndReason | null;
  game: GameKind;
  /** An identifier: sixteen hexadecimal digits. */
  id: string;
  /** Every other seat. */
  opponents: Seat[];
  /** By seat, from 1. Seats that tie share a place. */
  places?: number[] | null;
  /** Whether its result changes the players' ratings. */
  rated: boolean;
  /** What the caller's rating gained or lost. Null unless the game is rated and finished. */
  rating_change?: number | null;
  /** By seat; empty until play starts. */
  scores: number[];
  /** The caller's. */
  seat: number;
  /** On the clock of whoever's turn it is. */
  seconds_left?: number | null;
  /** Null for a single match. */
  series?: Series | null;
  status: Status;
  /** The tournament that it is part of. */
  tournament_id?: string | null;
  /** The seat to move; null unless active. */
  turn?: number | null;
  /** A moment, in RFC 3339 and UTC. */
  updated_at: string;
  /** Starts at 1, and grows with every change. */
  version: number;
  /** True once the operator has taken back its rating changes and statistics, and otherwise absent. */
  voided?: boolean | null;
  /** The seat in first place, if there is just one. */
  winner?: number | null;
  /** The seats in first place. */
  winners?: number[] | null;
};

export type GameLines = {
  /** The latest changed first. */
  games: GameLine[];
  /** For the next page; null on the last. */
  next_cursor?: string | null;
};

export type GameList = {
  /** Newest first. */
  games: GameView[];
  /** An identifier: sixteen hexadecimal digits. */
  next_cursor?: string | null;
};

/** A game, its presets and its options. */
export type GameRules =
  ChinchonGameRules | SnapszerGameRules | Snapszer3GameRules | Snapszer4GameRules | UnknownGameRules;

/** One that a later server has added. */
export type UnknownGameRules = {
  game: Later;
  /** Every level of bot, weakest first. */
  bot_ratings: BotRating[];
  /** The preset that applies if none is given. */
  default_preset: string;
  description: string;
  /** The rules in a few sentences, for a newcomer. The options say the rest. */
  how_to_play: string[];
  max_seats: number;
  min_seats: number;
  /** Each pack that it can be played with, and what its cards are called. */
  packs: CardPack[];
  /** How to offer each option, in a sensible order. */
  settings: Setting[];
  title: string;
};

/** Every seat is taken. */
export type GameStartedEvent = {
  /** A moment, in RFC 3339 and UTC. */
  at: string;
  /** The seat that deals first. */
  dealer: number;
  /** Its place among the events of that version, from 0. */
  index: number;
  type: "game_started";
  /** The version of the game that this event is part of. */
  version: number;
};

/** A game as the operator sees it: with no cards. */
export type GameSummary =
  ChinchonGameSummary | SnapszerGameSummary | Snapszer3GameSummary | Snapszer4GameSummary | UnknownGameSummary;

/** One that a later server has added. */
export type UnknownGameSummary = {
  game: Later;
  /** Why it was called off; null unless aborted. */
  abort_reason?: AbortReason | null;
  /** SHA-256 of the secret seed, in hexadecimal. */
  commitment: string;
  /** A moment, in RFC 3339 and UTC. */
  created_at: string;
  /** Whether the player to move may ask for a hint. */
  hints: boolean;
  /** An identifier: sixteen hexadecimal digits. */
  id: string;
  /** By seat, from 1. Seats that tie share a place. */
  places?: number[] | null;
  /** The named set of rules that it was created from. */
  preset: string;
  /** Whether its result changes the players' ratings. */
  rated: boolean;
  /** The game that someone has offered as a rematch. */
  rematch_id?: string | null;
  /** In the order of play. */
  seats: Seat[];
  /** Null for a single match. */
  series?: Series | null;
  /** The game was created with `decks`. */
  stacked: boolean;
  status: Status;
  /** The tournament that it is part of. */
  tournament_id?: string | null;
  /** The seat to move; null unless active. */
  turn?: number | null;
  /** The time allowed for each turn; null with no clock. */
  turn_seconds?: number | null;
  /** A moment, in RFC 3339 and UTC. */
  updated_at: string;
  /** Starts at 1, and grows with every change. */
  version: number;
  /** True once the operator has taken back its rating changes and statistics, and otherwise absent. */
  voided?: boolean | null;
  /** Whether any player may follow it, without the hidden cards. */
  watchable: boolean;
  /** The seat in first place, if there is just one. */
  winner?: number | null;
  /** The seats in first place. */
  winners?: number[] | null;
};

export type GameSummaryList = {
  games: GameSummary[];
  /** An identifier: sixteen hexadecimal digits. */
  next_cursor?: string | null;
};

/** One of the caller's games has reached `version`. The same version comes again if a name or an avatar changes. */
export type GameUpdate = {
  change: GameChange;
  /** A moment, in RFC 3339 and UTC. */
  deadline?: string | null;
  /** If asked for: those that led to `version`. Any that were missed while away are to be had by version. */
  events?: Event[] | null;
  /** An identifier: sixteen hexadecimal digits. */
  game_id: string;
  my_turn: boolean;
  /** False once it is over, or the caller is out of it. */
  open: boolean;
  /** This and the next three are as the game now stands. */
  status: Status;
  type: "game";
  version: number;
  /** If asked for. */
  view?: GameView | null;
  /**
   * With `views=changes`, in place of `view`: the fields that replace those of this connection's last view of the
   * game.
   */
  view_changes?: { [name: string]: unknown } | null;
};

/** A game as the caller sees it. */
export type GameView = ChinchonGameView | SnapszerGameView | Snapszer3GameView | Snapszer4GameView | UnknownGameView;

/** One that a later server has added. */
export type UnknownGameView = {
  game: Later;
  /** Why it was called off; null unless aborted. */
  abort_reason?: AbortReason | null;
  /** SHA-256 of the secret seed, in hexadecimal. */
  commitment: string;
  /** A moment, in RFC 3339 and UTC. */
  created_at: string;
  /** When the current turn's clock runs out. */
  deadline?: string | null;
  /** Null unless finished. */
  end_reason?: EndReason | null;
  /** Whether the player to move may ask for a hint. */
  hints: boolean;
  /** An identifier: sixteen hexadecimal digits. */
  id: string;
  /** Only while waiting. */
  invite_code?: string | null;
  /** The caller's: complete, each once, the ordinary ones first. */
  legal_moves: Move[];
  /** By seat, from 1. Seats that tie share a place. */
  places?: number[] | null;
  /** The named set of rules that it was created from. */
  preset: string;
  /** True if the table was found by a quick match, and otherwise absent. */
  quick_match?: boolean | null;
  /** Whether its result changes the players' ratings. */
  rated: boolean;
  /** What each seat's rating gained or lost. Null unless the game is rated and finished. */
  rating_changes?: number[] | null;
  /** The game that someone has offered as a rematch. */
  rematch_id?: string | null;
  /** The caller's. */
  seat: number;
  /** In the order of play. */
  seats: Seat[];
  /** Null for a single match. */
  series?: Series | null;
  /** The game was created with `decks`. */
  stacked: boolean;
  status: Status;
  /** The tournament that it is part of. */
  tournament_id?: string | null;
  /** Null unless active. */
  turn?: number | null;
  /** The time allowed for each turn; null with no clock. */
  turn_seconds?: number | null;
  /** A moment, in RFC 3339 and UTC. */
  updated_at: string;
  /** Starts at 1, and grows with every change. */
  version: number;
  /** True once the operator has taken back its rating changes and statistics, and otherwise absent. */
  voided?: boolean | null;
  /** Whether any player may follow it, without the hidden cards. */
  watchable: boolean;
  /** The seat in first place, if there is just one. */
  winner?: number | null;
  /** The seats in first place. */
  winners?: number[] | null;
};

/** The operator struck the result from the ratings and the statistics. */
export type GameVoidedEvent = {
  /** A moment, in RFC 3339 and UTC. */
  at: string;
  /** Its place among the events of that version, from 0. */
  index: number;
  type: "game_voided";
  /** The version of the game that this event is part of. */
  version: number;
};

export type Grounds = {
  /** Kept with the action. */
  note?: string | null;
};

/** The fields from `points` on decide in that order, and after them the seed. */
export type GroupStanding = {
  /** The points of all whom they have met. Null unless the format is `swiss`. */
  buchholz?: number | null;
  /** The points taken from those who are level on points. */
  head_to_head: number;
  /** Matches won, less matches lost. */
  match_difference: number;
  /** From 1. */
  number: number;
  /** The sum of the points of those whom they have beaten. */
  opponents_points: number;
  /** In the group, from 1. Whoever never comes, or leaves a round robin early, is last. */
  place: number;
  /** One for a win. At a larger table, the share of the others that they came before. */
  points: number;
};

export type Health = {
  status: string;
};

export type Hint = {
  /** In the order of `legal_moves`. */
  chances: MoveChance[];
  move: Move;
};

export type IdentityLink = {
  /** A token from one of the app's identity providers. */
  id_token: string;
  /** If the provider was given its SHA-256, in hexadecimal. Apple's tokens that have a nonce need it. */
  nonce?: string | null;
};

export type IdentityList = {
  identities: LinkedIdentity[];
};

export type Invitation = {
  /** Any text of up to 256 bytes, mixed into every shuffle. */
  entropy?: string | null;
  /** In any letter case, with or without dashes and spaces. */
  invite_code: string;
};

/** Snapszer: a player showed their cards and claimed every remaining trick. */
export type LaidDownEvent = {
  /** A moment, in RFC 3339 and UTC. */
  at: string;
  cards: Card[];
  /** Its place among the events of that version, from 0. */
  index: number;
  /** Whether the cards that were shown win the deal. */
  made: boolean;
  seat: number;
  type: "laid_down";
  /** The version of the game that this event is part of. */
  version: number;
};

/** Snapszer: claim every remaining trick. */
export type LayDownMove = {
  type: "lay_down";
};

export type Leader = {
  player: Player;
  /**
   * What the board is ordered by: the rating less its `unproven` part. For a month, as it was after their last game
   * in it.
   */
  points: number;
  /** On this board, from 1. */
  rank: number;
  /** Its wins and losses are those that count for this board: of rated games, and on a month's board of that month's. */
  standing: Standing;
};

export type Leaderboard = {
  leaders: Leader[];
  /** For the next page; null on the last. */
  next_cursor?: string | null;
};

/** The caller no longer waits at this table. The matchmaker may have moved them to another. */
export type LeftUpdate = {
  /** An identifier: sixteen hexadecimal digits. */
  game_id: string;
  /** An identifier: sixteen hexadecimal digits. */
  moved_to?: string | null;
  type: "left";
};

/** An account at an identity provider that signs in as the caller. */
export type LinkedIdentity = {
  /** An identifier: sixteen hexadecimal digits. */
  id: string;
  /** The provider. It may be null for an old link, until that is next used. */
  issuer?: string | null;
};

export type LiveScore = {
  /** The last of its pairing's `game_ids`. */
  game_id: string;
  /** In the game's own points, and in the order of the pairing's `player_ids`. Null for a deleted account. */
  scores: (number | null)[];
  /** The matches of a series that each has won so far, in the same order. Null for a single match. */
  wins?: (number | null)[] | null;
};

export type LiveScores = {
  /** Those of the first hundred pairings that are in play. */
  games: LiveScore[];
};

export type Marriage = {
  /** 40 in trumps, and otherwise 20. */
  points: number;
  seat: number;
  suit: Suit;
};

/** Snapszer: a 20 or a 40. Snapszer for three or four: a 20 or a 40. */
export type MarriageAnnouncedEvent = {
  /** A moment, in RFC 3339 and UTC. */
  at: string;
  /** Its place among the events of that version, from 0. */
  index: number;
  /** 40 in trumps, and otherwise 20. */
  points: number;
  seat: number;
  suit: Suit;
  type: "marriage_announced";
  /** The version of the game that this event is part of. */
  version: number;
};

/**
 * Snapszer: announce a king and ober, and lead one of them. Snapszer for three or four: announce a king and ober,
 * and lead one of them.
 */
export type MarriageMove = {
  /** A card's name: `<rank>-<suit>`, or `joker`. */
  card: Card;
  type: "marriage";
};

/** How often two players have sat at one table. */
export type Meeting = {
  /** How many stored games they have shared, this one included. */
  games: number;
  player_ids: string[];
};

export type MeetingList = {
  meetings: Meeting[];
};

/** A move in any game. */
export type Move =
  | CallMove
  | ChinchonMove
  | ClaimMove
  | CloseMove
  | DiscardMove
  | DoubleMove
  | DrawMove
  | ExchangeMove
  | LayDownMove
  | MarriageMove
  | PassMove
  | PlayMove
  | ReenterMove
  | SnapszerMove
  | StayOutMove
  | ThrowInMove
  | UnknownMove;

/** One that a later server has added. */
export type UnknownMove = {
  type: Later;
};

export type MoveChance = {
  /** Of winning the match after this move, between equal players. */
  chance: number;
  move: Move;
};

export type Naming = {
  /** A short id of letters, digits, `-` and `_`, which the app draws. */
  avatar?: string | null;
  /** A program says so here, for good. It is shown as one and can be challenged, but is never paired or rated. */
  bot?: boolean | null;
  /** One of the `languages` of `GET /v1/rules`, with or without a region. */
  language?: string | null;
  /** Shown to opponents. It need not be unique. */
  name: string;
};

/** A game that starts at once. It has a seat for each of `players`, and then for each of `bots`. */
export type NewArrangedGame =
  | ChinchonNewArrangedGame
  | SnapszerNewArrangedGame
  | Snapszer3NewArrangedGame
  | Snapszer4NewArrangedGame
  | UnknownNewArrangedGame;

/** One that a later server has added. */
export type UnknownNewArrangedGame = {
  game: Later;
  /** Play a series, for two seats: 3, 5, 7 or 9 matches at most, until one seat has won most of them. */
  best_of?: number | null;
  /** They take the last seats. */
  bots?: BotLevel[] | null;
  /**
   * For up to 32 first deals: the top cards of each, in order, or the whole deck. The rest is shuffled. The game
   * then counts for no statistics.
   */
  decks?: string[][] | null;
  /** By lot, if not given. */
  first_dealer?: number | null;
  /** Let the player to move ask for a hint. By default on when every other seat is a bot. */
  hints?: boolean | null;
  /** Any JSON object of up to 1,024 bytes. It comes back in the game's webhooks, and no player sees it. */
  labels?: { [name: string]: unknown } | null;
  /** By id, in the order of play. */
  players: string[];
  /** Let it change the players' ratings. A game with bots or `decks` never does. */
  rated?: boolean | null;
  /** The time allowed for each turn. By default there is no clock. */
  turn_seconds?: number | null;
  /** Let any player follow it, without the hidden cards. */
  watchable?: boolean | null;
};

/** A game to offer. It has a seat for the sender, and one for each of `to` and of `bots`. */
export type NewChallenge =
  ChinchonNewChallenge | SnapszerNewChallenge | Snapszer3NewChallenge | Snapszer4NewChallenge | UnknownNewChallenge;

/** One that a later server has added. */
export type UnknownNewChallenge = {
  game: Later;
  /** Play a series, for two seats: 3, 5, 7 or 9 matches at most, until one seat has won most of them. */
  best_of?: number | null;
  /** They take the last seats. */
  bots?: BotLevel[] | null;
  /** Any text of up to 256 bytes, mixed into every shuffle. */
  entropy?: string | null;
  /** Seconds until it lapses. By default ten minutes with a short clock, and otherwise as long as any table may wait. */
  expires_in?: number | null;
  /** The players to invite, by id. */
  to: string[];
  /** The time allowed for each turn. By default there is no clock. */
  turn_seconds?: number | null;
  /** Let any player follow it, without the hidden cards. */
  watchable?: boolean | null;
};

export type NewEmote = {
  /** One of the `emotes` of `GET /v1/rules`. */
  emote: string;
};

/** A game to create. Only `game` is required. */
export type NewGame = ChinchonNewGame | SnapszerNewGame | Snapszer3NewGame | Snapszer4NewGame | UnknownNewGame;

/** One that a later server has added. */
export type UnknownNewGame = {
  game: Later;
  /** Play a series, for two seats: 3, 5, 7 or 9 matches at most, until one seat has won most of them. */
  best_of?: number | null;
  /** They take the last seats. */
  bots?: BotLevel[] | null;
  /**
   * For up to 32 first deals: the top cards of each, in order, or the whole deck. The rest is shuffled. The game
   * then counts for no statistics.
   */
  decks?: string[][] | null;
  /** Any text of up to 256 bytes, mixed into every shuffle. */
  entropy?: string | null;
  /** By lot, if not given. */
  first_dealer?: number | null;
  /** Let the player to move ask for a hint. By default on when every other seat is a bot. */
  hints?: boolean | null;
  /** List the table for anyone to join while it waits. */
  public?: boolean | null;
  /** By default, the fewest that the game allows. */
  seats?: number | null;
  /** The time allowed for each turn. */
  turn_seconds?: number | null;
  /** Let any player follow it, without the hidden cards. */
  watchable?: boolean | null;
};

export type NewReport = {
  /** A game in which both have a seat. */
  game_id: string;
  /** What happened, in the reporter's own words. Only the operator sees it. */
  note?: string | null;
  /** An identifier: sixteen hexadecimal digits. */
  player_id: string;
  /** `name`, `stalling`, `cheating` or `other`. */
  reason: string;
};

export type NewStaffMember = {
  /** Without this, they can only read. */
  may_act?: boolean | null;
  /** Each of their actions is recorded under it. */
  name: string;
};

/** A tournament to hold. Only `name`, `game` and `format` are required. */
export type NewTournament =
  | ChinchonNewTournament
  | SnapszerNewTournament
  | Snapszer3NewTournament
  | Snapszer4NewTournament
  | UnknownNewTournament;

/** One that a later server has added. */
export type UnknownNewTournament = {
  game: Later;
  /** Play a series, for two seats: 3, 5, 7 or 9 matches at most, until one seat has won most of them. */
  best_of?: number | null;
  format: TournamentFormat;
  /** For `groups`: the most in each; 6 by default. */
  group_size?: number | null;
  /** Let the player to move ask for a hint. By default on when every other seat is a bot. */
  hints?: boolean | null;
  /** The most that may enter. By default as many as can: 64 in a round robin, and otherwise 1,024. */
  max_entrants?: number | null;
  /** It must pass the same filter as a player's. */
  name: string;
  /** List it, and let any player see it and watch its games. */
  public?: boolean | null;
  /** For `groups`: how many go through from each; 2 by default. */
  qualifiers?: number | null;
  /** Let its games change the players' ratings. Only the operator may. */
  rated?: boolean | null;
  /** For a `swiss`: how many rounds; 5 by default. It ends sooner if two would have to meet again. */
  rounds?: number | null;
  /** By default, the fewest that the game allows. This is the size of a full table. */
  seats?: number | null;
  /** When it starts by itself, within 90 days. Without this, it waits for its organiser's word. */
  starts_at?: string | null;
  /** Whether the losers of the semi-finals play for third place, at tables of two. On by default. */
  third_place?: boolean | null;
  /** The time allowed for each turn. 60 by default. */
  turn_seconds?: number | null;
  /**
   * Let any player follow it, without the hidden cards. This goes for each of its games, and is always so if it is
   * public.
   */
  watchable?: boolean | null;
};

export type NewValue = {
  /**
   * Store it only if the value is at this version, as with `If-Match`; with 0, only if there is none. To the
   * operator, a value that the player has written is at version 0.
   */
  if_version?: number | null;
  /** Any JSON but null, of up to 4,096 bytes. */
  value: unknown;
};

/** The next match of the series began. */
export type NextMatchStartedEvent = {
  /** A moment, in RFC 3339 and UTC. */
  at: string;
  /** An identifier: sixteen hexadecimal digits. */
  game_id: string;
  /** Its place among the events of that version, from 0. */
  index: number;
  type: "next_match_started";
  /** The version of the game that this event is part of. */
  version: number;
};

export type NextTable = {
  /** Null if the caller was given no new table, or is no longer at it. */
  game_id?: string | null;
};

/** A public table that is waiting for players. */
export type OpenTable =
  ChinchonOpenTable | SnapszerOpenTable | Snapszer3OpenTable | Snapszer4OpenTable | UnknownOpenTable;

/** One that a later server has added. */
export type UnknownOpenTable = {
  game: Later;
  /** SHA-256 of the secret seed, in hexadecimal. */
  commitment: string;
  /** A moment, in RFC 3339 and UTC. */
  created_at: string;
  /** Whether the player to move may ask for a hint. */
  hints: boolean;
  /** An identifier: sixteen hexadecimal digits. */
  id: string;
  /** For `POST /v1/games/join`. */
  invite_code: string;
  /** The named set of rules that it was created from. */
  preset: string;
  /** Whether its result changes the players' ratings. */
  rated: boolean;
  /** The game that someone has offered as a rematch. */
  rematch_id?: string | null;
  /** In the order of play. */
  seats: Seat[];
  /** Null for a single match. */
  series?: Series | null;
  /** The game was created with `decks`. */
  stacked: boolean;
  /** The tournament that it is part of. */
  tournament_id?: string | null;
  /** The time allowed for each turn; null with no clock. */
  turn_seconds?: number | null;
  /** True once the operator has taken back its rating changes and statistics, and otherwise absent. */
  voided?: boolean | null;
  /** Whether any player may follow it, without the hidden cards. */
  watchable: boolean;
};

export type Opponent = {
  /** The latest game with them. */
  game_id: string;
  /** A moment, in RFC 3339 and UTC. */
  played_at: string;
  player: Player;
};

export type OpponentList = {
  /** The latest first. */
  opponents: Opponent[];
};

export type Overview = {
  /** The last 30, with today last. */
  days: Day[];
  /** Those that have used up their tries. */
  failed_webhooks: number;
  /** The same for push messages. */
  failing_pushes: number;
  /** Those that have failed, and wait for their next try. */
  failing_webhooks: number;
  games_in_play: number;
  /** Players who are connected. */
  online: number;
  open_reports: number;
  /** Who waits for a quick match, as in `GET /v1/pools`. */
  pools: Pool[];
};

/** Snapszer for four: `seat` played the called card. If that is the caller, they are alone. */
export type PartnerRevealedEvent = {
  /** A moment, in RFC 3339 and UTC. */
  at: string;
  /** Its place among the events of that version, from 0. */
  index: number;
  seat: number;
  type: "partner_revealed";
  /** The version of the game that this event is part of. */
  version: number;
};

/** Snapszer: the dealer declines to declare snapszer. For three or four: declare nothing. */
export type PassMove = {
  type: "pass";
};

/** Snapszer: the dealer declined to declare. */
export type PassedEvent = {
  /** A moment, in RFC 3339 and UTC. */
  at: string;
  /** Its place among the events of that version, from 0. */
  index: number;
  seat: number;
  type: "passed";
  /** The version of the game that this event is part of. */
  version: number;
};

/** Snapszer: lead, or answer the lead. For three or four: play to the trick. */
export type PlayMove = {
  /** A card's name: `<rank>-<suit>`, or `joker`. */
  card: Card;
  type: "play";
};

export type Player = {
  /** A short id, which the app draws. */
  avatar?: string | null;
  /** True if the player is a program, and otherwise absent. */
  bot?: boolean | null;
  /** What others can type to ask to be their friend. Only the player sees it. */
  friend_code?: string | null;
  /** An identifier: sixteen hexadecimal digits. */
  id: string;
  /** For answers and push messages, whatever `Accept-Language` says. Only the player sees it. */
  language?: string | null;
  name: string;
};

/** What is not given stays as it is. An empty `avatar` or `language` removes it. */
export type PlayerChange = {
  /** A short id, which the app draws. */
  avatar?: string | null;
  /** For answers and push messages, whatever `Accept-Language` says. */
  language?: string | null;
  name?: string | null;
};

/** A player as the operator sees them. */
export type PlayerFile = {
  avatar?: string | null;
  /** Whether the player has said that they are a program. */
  bot: boolean;
  /** Null until a player who signed up through a provider has first read their profile. */
  friend_code?: string | null;
  /** An identifier: sixteen hexadecimal digits. */
  id: string;
  /** A moment, in RFC 3339 and UTC. */
  joined_at: string;
  /** When they last took tokens, which an app that is open does every hour. Null if they have only used a provider's. */
  last_seen_at?: string | null;
  name: string;
  /** Null unless suspended. */
  suspended_at?: string | null;
  /** Null unless suspended for a time. */
  suspended_until?: string | null;
};

export type PlayerFileList = {
  /** An identifier: sixteen hexadecimal digits. */
  next_cursor?: string | null;
  players: PlayerFile[];
};

/** Someone took a seat. `name` is their present one, and null if they have gone. */
export type PlayerJoinedEvent = {
  /** A moment, in RFC 3339 and UTC. */
  at: string;
  /** Its level, if it is a bot. */
  bot?: BotLevel | null;
  /** Its place among the events of that version, from 0. */
  index: number;
  name?: string | null;
  seat: number;
  type: "player_joined";
  /** The version of the game that this event is part of. */
  version: number;
};

/** Someone left before play started or, in a quick match, before everyone had moved. */
export type PlayerLeftEvent = {
  /** A moment, in RFC 3339 and UTC. */
  at: string;
  /** Its place among the events of that version, from 0. */
  index: number;
  seat: number;
  type: "player_left";
  /** The version of the game that this event is part of. */
  version: number;
};

/** Only in games of earlier releases: someone changed their name or their avatar, or deleted their account. */
export type PlayerRenamedEvent = {
  /** A moment, in RFC 3339 and UTC. */
  at: string;
  /** Its place among the events of that version, from 0. */
  index: number;
  name?: string | null;
  seat: number;
  type: "player_renamed";
  /** The version of the game that this event is part of. */
  version: number;
};

/** The terms of a quick match for which someone is waiting. */
export type Pool = ChinchonPool | SnapszerPool | Snapszer3Pool | Snapszer4Pool | UnknownPool;

/** One that a later server has added. */
export type UnknownPool = {
  game: Later;
  /** The named set of rules that `options` comes from. */
  preset: string;
  /** No option differs from the preset, so its games change the players' ratings. */
  rated: boolean;
  seats: number;
  /** The time allowed for each turn. */
  turn_seconds?: number | null;
  /** Someone who accepts several pools counts in each. */
  waiting: number;
};

export type PoolList = {
  /** Up to a hundred, the fullest first. */
  pools: Pool[];
};

export type Presence = {
  connected_player_ids: string[];
};

/** All the others at the caller's tables who are connected. */
export type PresenceUpdate = {
  connected_player_ids: string[];
  type: "presence";
};

/** What went wrong, as RFC 9457 describes. */
export type Problem = {
  /** Stable: programs may rely on it. */
  code: ErrorCode;
  /** Tells a person what to do, in their language. */
  detail: string;
  /** The values behind `detail`, by their canonical names. */
  params: { [name: string]: unknown };
  /** A JSON Pointer to the field of the request's body that is at fault, if one is. */
  pointer?: string | null;
  status: number;
  title: string;
  type: string;
};

/** What any player may see of another. */
export type Profile = {
  /** A short id, which the app draws. */
  avatar?: string | null;
  /** True if the player is a program, and otherwise absent. */
  bot?: boolean | null;
  /** An identifier: sixteen hexadecimal digits. */
  id: string;
  name: string;
  /** One for each game. */
  standings: Standing[];
};

/** The caller's own name, avatar or language has changed. `GET /v1/players/me` has the new ones. */
export type ProfileUpdate = {
  type: "profile";
};

/** The game wanted. Callers who ask for the same game, rules, size and clock are seated together. */
export type QuickMatch =
  ChinchonQuickMatch | SnapszerQuickMatch | Snapszer3QuickMatch | Snapszer4QuickMatch | UnknownQuickMatch;

/** One that a later server has added. */
export type UnknownQuickMatch = {
  game: Later;
  /** Up to three other clocks that the caller would play with too. */
  also_turn_seconds?: number[] | null;
  /** If the table has not filled by then, bots of about the caller's strength take the empty seats, unrated. */
  bot_after_seconds?: number | null;
  /** Any text of up to 256 bytes, mixed into every shuffle. */
  entropy?: string | null;
  /** By default, the fewest that the game allows. */
  seats?: number | null;
  /** The time allowed for each turn. 60 by default. */
  turn_seconds?: number | null;
};

/** The caller has caught up. Any game that is not in `open_game_ids` is over, or they are out of it. */
export type ReadyUpdate = {
  /** Nothing that was missed has been told: there was no cursor, or it was too old. */
  fresh: boolean;
  /** The games in which the caller waits or plays. */
  open_game_ids: string[];
  type: "ready";
};

export type Receipt = {
  /** An identifier: sixteen hexadecimal digits. */
  id: string;
};

/** Everything needed to replay and verify a game. `talon verify` does both. */
export type GameRecord = ChinchonRecord | SnapszerRecord | Snapszer3Record | Snapszer4Record | UnknownGameRecord;

/** One that a later server has added. */
export type UnknownGameRecord = {
  game: Later;
  /** As the view showed it from the start. */
  commitment: string;
  /** The deck of every deal, top card first. Empty if play never started. */
  deals: string[][];
  /** The stacked decks that the game was created with. */
  decks: string[][];
  /** As set when the game was created; null if drawn by lot. */
  first_dealer?: number | null;
  /** The version of this document's format. */
  format: number;
  /** An identifier: sixteen hexadecimal digits. */
  id: string;
  /** Every move and resignation, in order. */
  moves: RecordStep[];
  /** By seat, from 1. Null if the game was called off. */
  places?: number[] | null;
  /** The named set of rules that it was created from. */
  preset: string;
  /** One line for each deal or round. */
  score_sheet: ScoreLine[];
  seats: RecordSeat[];
  /** 32 bytes, in hexadecimal. */
  seed: string;
  /** The seat in first place, if there is just one. */
  winner?: number | null;
};

export type RecordSeat = {
  /** Its level, if a bot sat here. */
  bot?: BotLevel | null;
  /** Empty if none was given. */
  entropy: string;
  name?: string | null;
  /** An identifier: sixteen hexadecimal digits. */
  player_id?: string | null;
};

export type RecordStep = {
  /** Null for a resignation. */
  move?: Move | null;
  seat: number;
};

export type Recovery = {
  /** Signs in as this player, through `POST /v1/tokens`. Keep it secret. */
  recovery_code: string;
};

/** Chinchón: come back into the match. */
export type ReenterMove = {
  type: "reenter";
};

/** Chinchón: a player came back, on `score`. */
export type ReenteredEvent = {
  /** A moment, in RFC 3339 and UTC. */
  at: string;
  /** Its place among the events of that version, from 0. */
  index: number;
  /** The total that they come back on. */
  score: number;
  seat: number;
  type: "reentered";
  /** The version of the game that this event is part of. */
  version: number;
};

export type Reentry = {
  score: number;
  seat: number;
};

export type Rematch = {
  /** Any text of up to 256 bytes, mixed into every shuffle. */
  entropy?: string | null;
};

/** A player opened a new table for the same players. */
export type RematchOfferedEvent = {
  /** A moment, in RFC 3339 and UTC. */
  at: string;
  /** An identifier: sixteen hexadecimal digits. */
  game_id: string;
  /** Its place among the events of that version, from 0. */
  index: number;
  seat: number;
  type: "rematch_offered";
  /** The version of the game that this event is part of. */
  version: number;
};

export type Renaming = {
  name: string;
  /** Kept with the action. */
  note?: string | null;
};

/** A finished game at one of its versions, as the player who shared it saw it. It has no ids. */
export type Replay = ChinchonReplay | SnapszerReplay | Snapszer3Replay | Snapszer4Replay | UnknownReplay;

/** One that a later server has added. */
export type UnknownReplay = {
  game: Later;
  /** With `at`, those of that version. Without it, all. */
  events: Event[];
  /** The one that ended the game. */
  last_version: number;
  /** By seat, from 1. Seats that tie share a place. */
  places?: number[] | null;
  /** The named set of rules that it was created from. */
  preset: string;
  /** That of the player who shared it. */
  seat: number;
  /** In the order of play. Each `player_id` is null. */
  seats: Seat[];
  /** The seat to move. */
  turn?: number | null;
  /** A moment, in RFC 3339 and UTC. */
  updated_at: string;
  /** The one that is shown. */
  version: number;
  /** The seat in first place, if there is just one. */
  winner?: number | null;
  /** The seats in first place. */
  winners?: number[] | null;
};

export type Report = {
  /** A moment, in RFC 3339 and UTC. */
  created_at: string;
  /** An identifier: sixteen hexadecimal digits. */
  game_id: string;
  /** An identifier: sixteen hexadecimal digits. */
  id: string;
  /** The reporter's own words. Empty if they gave none. */
  note: string;
  /** The player who is reported. */
  player_id: string;
  reason: string;
  /** An identifier: sixteen hexadecimal digits. */
  reporter_id: string;
  /** Null while it is open. */
  resolved_at?: string | null;
};

export type ReportList = {
  /** An identifier: sixteen hexadecimal digits. */
  next_cursor?: string | null;
  reports: Report[];
};

export type Resending = {
  /** Only this one. By default, the oldest thousand. */
  id?: string | null;
};

export type Resent = {
  /** How many are on their way again. */
  count: number;
};

/** A player gave up. */
export type ResignedEvent = {
  /** A moment, in RFC 3339 and UTC. */
  at: string;
  /** Its place among the events of that version, from 0. */
  index: number;
  reason: ResignReason;
  seat: number;
  type: "resigned";
  /** The version of the game that this event is part of. */
  version: number;
};

export type Results = {
  losses: number;
  wins: number;
};

/** The caller's play, judged only by what they could see at the time. */
export type Review = {
  /** Oldest first. Forced moves are left out, as are those made for the caller when time ran out. */
  decisions: Decision[];
  /** How many of the caller's first moves were not looked at, in a match of more than 500. */
  skipped: number;
};

/** Chinchón: the round was scored. */
export type RoundEndedEvent = {
  /** A moment, in RFC 3339 and UTC. */
  at: string;
  /** Its place among the events of that version, from 0. */
  index: number;
  result: RoundResult;
  /** By seat, the penalty points so far. */
  scores: number[];
  type: "round_ended";
  /** The version of the game that this event is part of. */
  version: number;
};

export type RoundResult = {
  /** Whether it ended by a chinchón. */
  chinchon: boolean;
  /** The seat that ended it. */
  closer: number;
  /** Those who played the round, by seat. */
  hands: ShownHand[];
  /** Counts from 1. */
  round: number;
};

/** Chinchón: the cards were dealt. `hand` is the caller's. */
export type RoundStartedEvent = {
  /** A moment, in RFC 3339 and UTC. */
  at: string;
  /** The seat that dealt. */
  dealer: number;
  /** A card's name: `<rank>-<suit>`, or `joker`. */
  discard_top: Card;
  /** The caller's cards; empty for a watcher. */
  hand: Card[];
  /** By seat. */
  hand_sizes: number[];
  /** Its place among the events of that version, from 0. */
  index: number;
  /** Counts from 1. */
  round: number;
  stock_size: number;
  type: "round_started";
  /** The version of the game that this event is part of. */
  version: number;
};

/** One line of a score sheet. */
export type ScoreLine = {
  /** The change in each seat's total. */
  added: number[];
  /** The deal or round, from 1. */
  number: number;
  /** How it ended: a Snapszer result's `reason`, or `close` or `chinchon`. */
  reason: string;
  /** Who came back into the match after this round. The next line adds to these scores, not to their `totals`. */
  reentries: Reentry[];
  /** Who won the deal, or ended the round. Of a side that won, its lowest seat: `added` shows them all. */
  seat: number;
  /** By seat, after this deal or round. */
  totals: number[];
};

/** One line for each deal or round that has been scored. */
export type ScoreSheet = {
  lines: ScoreLine[];
};

/** An empty seat has only nulls, as has the seat of a deleted account. */
export type Seat = {
  /** A short id, which the app draws. */
  avatar?: string | null;
  /** Its level, if one of Talon's bots plays here. With a `player_id`, it stands in for that player, who has left. */
  bot?: BotLevel | null;
  /** True if the player is a program, and otherwise absent. */
  bot_account?: boolean | null;
  name?: string | null;
  /** An identifier: sixteen hexadecimal digits. */
  player_id?: string | null;
  /** The player's rating at this game when they sat down, if they had one. */
  rating?: number | null;
  /** From 0. */
  seat: number;
};

/** A series, as of this match. */
export type Series = {
  best_of: number;
  /** No match follows this one. That is so too if this one is called off. */
  is_over: boolean;
  /** The next match, once it has started. */
  next_id?: string | null;
  /** An identifier: sixteen hexadecimal digits. */
  previous_id?: string | null;
  /** The seat that has won the series. */
  winner?: number | null;
  /** By seat. This match counts once it is finished. */
  wins: number[];
};

/** The rest of the series was called off, with its tournament. */
export type SeriesCalledOffEvent = {
  /** A moment, in RFC 3339 and UTC. */
  at: string;
  /** Its place among the events of that version, from 0. */
  index: number;
  type: "series_called_off";
  /** The version of the game that this event is part of. */
  version: number;
};

/** A player gave up the rest of the series. */
export type SeriesResignedEvent = {
  /** A moment, in RFC 3339 and UTC. */
  at: string;
  /** Its place among the events of that version, from 0. */
  index: number;
  seat: number;
  type: "series_resigned";
  /** The version of the game that this event is part of. */
  version: number;
};

export type ServerStatus = {
  /** For the players, by language. Empty if there is none. */
  announcement: { [name: string]: unknown };
  /** For maintenance: no new game starts, and those in play finish. */
  closed: boolean;
  /** An app that says in `Talon-App-Version` that it is older gets `update_required`. */
  oldest_app_version?: string | null;
};

/** What is not given stays as it is. */
export type ServerStatusChange = {
  /** By language, up to 500 characters each. It replaces the whole announcement, so `{}` takes that down. */
  announcement?: { [name: string]: unknown } | null;
  /** For maintenance: no new game starts, and those in play finish. */
  closed?: boolean | null;
  /** Such as `1.4.0`. With the empty text, any app may play. */
  oldest_app_version?: string | null;
};

export type Setting = {
  /** Empty unless it is a `choice`. */
  choices: Choice[];
  description: string;
  /** The type of its value. */
  kind: SettingKind;
  label: string;
  /** For an `integer`. */
  max?: number | null;
  /** For an `integer`. */
  min?: number | null;
  /** Its key in `options`. */
  name: string;
  /** Whether it can be turned off: a `card` with `none`, and an `integer` with 0. */
  optional: boolean;
};

export type Share = {
  /** For `GET /v1/replays/{code}`. */
  code: string;
};

export type ShownHand = {
  /** The change in this player's total. */
  added: number;
  /** Cards that were added to the closer's melds, and cost nothing. */
  laid_off: Card[];
  /** The cards that count against this seat. */
  loose: Card[];
  /** A run is listed low to high, with each wild in its place. */
  melds: Card[][];
  seat: number;
};

export type SidesOptions = {
  /** Game points that win the match. */
  match_points: number;
  /** How often a deal's value may be doubled. */
  max_doubles: number;
};

export type SidesResult = {
  /** Counts from 1. */
  deal: number;
  /** What each of them scores towards the match. */
  game_points: number;
  /** By seat, its side's points when the deal ended. */
  points: number[];
  /** What ended it. */
  reason: SidesReason;
  /** The seats of the side that won the deal. */
  winners: number[];
};

/** What every seat knows. */
export type SidesState = {
  /** A card's name: `<rank>-<suit>`, or `joker`. */
  called_card?: Card | null;
  /** The seat that calls, and leads first. */
  caller: number;
  /** Counts from 1. */
  deal: number;
  /** The seat that dealt. */
  dealer: number;
  /** Those of this deal, in order. */
  declarations: Declaration[];
  /** How often the deal's value stands doubled. */
  doubles: number;
  /** The last trick of the deal that `last_result` is of, if it had one. */
  final_trick?: SidesTrick | null;
  /** The reader's cards. */
  hand: Card[];
  /** By seat. */
  hand_sizes: number[];
  /** How the deal before this one ended. */
  last_result?: SidesResult | null;
  /** The latest trick of this deal. */
  last_trick?: SidesTrick | null;
  /** The seat that led the trick in play, or is to. */
  leader: number;
  /** Those announced in this deal. */
  marriages: Marriage[];
  /** The seat that holds the called card, or has played it. Null with three players, and until the reader can know. */
  partner?: number | null;
  phase: SidesPhase;
  /** Those of the reader's side in this deal. Null until the sides are known to all. */
  points?: number | null;
  /** Game points, by seat. */
  scores: number[];
  /** The seat that declared snapszer, if one has. */
  snapszer_by?: number | null;
  /** The cards of the trick in play, in order. */
  trick: Card[];
  /** By seat, the tricks won in this deal. */
  trick_counts: number[];
  trump_suit?: Suit | null;
  /** Whether the reader is on the caller's side. Null before the call. */
  with_caller?: boolean | null;
  /** The cards in the reader's own tricks. */
  won_cards: Card[];
};

/** What every seat knows. */
export type SidesTable = {
  /** A card's name: `<rank>-<suit>`, or `joker`. */
  called_card?: Card | null;
  /** The seat that calls, and leads first. */
  caller: number;
  /** Counts from 1. */
  deal: number;
  /** The seat that dealt. */
  dealer: number;
  /** Those of this deal, in order. */
  declarations: Declaration[];
  /** How often the deal's value stands doubled. */
  doubles: number;
  /** The last trick of the deal that `last_result` is of, if it had one. */
  final_trick?: SidesTrick | null;
  /** By seat. */
  hand_sizes: number[];
  /** How the deal before this one ended. */
  last_result?: SidesResult | null;
  /** The latest trick of this deal. */
  last_trick?: SidesTrick | null;
  /** The seat that led the trick in play, or is to. */
  leader: number;
  /** Those announced in this deal. */
  marriages: Marriage[];
  /** The seat that has played the called card, if one has. */
  partner?: number | null;
  phase: SidesPhase;
  /** Game points, by seat. */
  scores: number[];
  /** The seat that declared snapszer, if one has. */
  snapszer_by?: number | null;
  /** The cards of the trick in play, in order. */
  trick: Card[];
  /** By seat, the tricks won in this deal. */
  trick_counts: number[];
  trump_suit?: Suit | null;
};

export type SidesTrick = {
  /** In the order of play. */
  cards: Card[];
  /** The seat that led. */
  leader: number;
  /** What its cards are worth. */
  points: number;
  /** The seat that took it. */
  winner: number;
};

/** A game as the operator sees it, with no cards. */
export type Snapszer3ArrangedGame = {
  /** Why it was called off; null unless aborted. */
  abort_reason?: AbortReason | null;
  /** SHA-256 of the secret seed, in hexadecimal. */
  commitment: string;
  /** A moment, in RFC 3339 and UTC. */
  created_at: string;
  game: "snapszer-3";
  /** Whether the player to move may ask for a hint. */
  hints: boolean;
  /** An identifier: sixteen hexadecimal digits. */
  id: string;
  /** Null for a game that a player made. */
  labels?: { [name: string]: unknown } | null;
  /** The rules in force, each one given. */
  options: SidesOptions;
  /** By seat, from 1. Seats that tie share a place. */
  places?: number[] | null;
  /** The named set of rules that it was created from. */
  preset: string;
  /** Whether its result changes the players' ratings. */
  rated: boolean;
  /** What each seat's rating gained or lost. Null unless the game is rated and finished. */
  rating_changes?: number[] | null;
  /** The game that someone has offered as a rematch. */
  rematch_id?: string | null;
  /** By seat, in the game's own points; empty until play starts. */
  scores: number[];
  /** In the order of play. */
  seats: Seat[];
  /** Null for a single match. */
  series?: Series | null;
  /** The game was created with `decks`. */
  stacked: boolean;
  status: Status;
  /** The tournament that it is part of. */
  tournament_id?: string | null;
  /** The seat to move; null unless active. */
  turn?: number | null;
  /** The time allowed for each turn; null with no clock. */
  turn_seconds?: number | null;
  /** A moment, in RFC 3339 and UTC. */
  updated_at: string;
  /** Starts at 1, and grows with every change. */
  version: number;
  /** True once the operator has taken back its rating changes and statistics, and otherwise absent. */
  voided?: boolean | null;
  /** Whether any player may follow it, without the hidden cards. */
  watchable: boolean;
  /** The seat in first place, if there is just one. */
  winner?: number | null;
  /** The seats in first place. */
  winners?: number[] | null;
};

/**
 * A challenge or a rematch. Its `id` is that of the game, and `seats` shows who is invited: each has a `player_id`
 * once they have accepted.
 */
export type Snapszer3Challenge = {
  /** SHA-256 of the secret seed, in hexadecimal. */
  commitment: string;
  /** A moment, in RFC 3339 and UTC. */
  created_at: string;
  /** An identifier: sixteen hexadecimal digits. */
  declined_by?: string | null;
  /** Only while it is pending. */
  expires_at?: string | null;
  /** The sender, who has seat 0. */
  from: string;
  game: "snapszer-3";
  /** Whether the player to move may ask for a hint. */
  hints: boolean;
  /** An identifier: sixteen hexadecimal digits. */
  id: string;
  /** The rules in force, each one given. */
  options: SidesOptions;
  /** The named set of rules that it was created from. */
  preset: string;
  /** Whether its result changes the players' ratings. */
  rated: boolean;
  /** The game that someone has offered as a rematch. */
  rematch_id?: string | null;
  /** The game that it is a rematch of. */
  rematch_of?: string | null;
  /** In the order of play. */
  seats: Seat[];
  /** Null for a single match. */
  series?: Series | null;
  /** The game was created with `decks`. */
  stacked: boolean;
  status: ChallengeStatus;
  /** The players who are invited. */
  to: string[];
  /** The tournament that it is part of. */
  tournament_id?: string | null;
  /** The time allowed for each turn; null with no clock. */
  turn_seconds?: number | null;
  /** True once the operator has taken back its rating changes and statistics, and otherwise absent. */
  voided?: boolean | null;
  /** Whether any player may follow it, without the hidden cards. */
  watchable: boolean;
};

/** A game, its presets and its options. */
export type Snapszer3GameRules = {
  /** Every level of bot, weakest first. */
  bot_ratings: BotRating[];
  /** The preset that applies if none is given. */
  default_preset: string;
  description: string;
  game: "snapszer-3";
  /** The rules in a few sentences, for a newcomer. The options say the rest. */
  how_to_play: string[];
  max_seats: number;
  min_seats: number;
  /** Every option, with its default. */
  options: SidesOptions;
  /** Each pack that it can be played with, and what its cards are called. */
  packs: CardPack[];
  /** The named sets of rules. */
  presets: Snapszer3Preset[];
  /** How to offer each option, in a sensible order. */
  settings: Setting[];
  title: string;
};

/** A game as the operator sees it: with no cards. */
export type Snapszer3GameSummary = {
  /** Why it was called off; null unless aborted. */
  abort_reason?: AbortReason | null;
  /** SHA-256 of the secret seed, in hexadecimal. */
  commitment: string;
  /** A moment, in RFC 3339 and UTC. */
  created_at: string;
  game: "snapszer-3";
  /** Whether the player to move may ask for a hint. */
  hints: boolean;
  /** An identifier: sixteen hexadecimal digits. */
  id: string;
  /** The rules in force, each one given. */
  options: SidesOptions;
  /** By seat, from 1. Seats that tie share a place. */
  places?: number[] | null;
  /** The named set of rules that it was created from. */
  preset: string;
  /** Whether its result changes the players' ratings. */
  rated: boolean;
  /** The game that someone has offered as a rematch. */
  rematch_id?: string | null;
  /** In the order of play. */
  seats: Seat[];
  /** Null for a single match. */
  series?: Series | null;
  /** The game was created with `decks`. */
  stacked: boolean;
  status: Status;
  /** The tournament that it is part of. */
  tournament_id?: string | null;
  /** The seat to move; null unless active. */
  turn?: number | null;
  /** The time allowed for each turn; null with no clock. */
  turn_seconds?: number | null;
  /** A moment, in RFC 3339 and UTC. */
  updated_at: string;
  /** Starts at 1, and grows with every change. */
  version: number;
  /** True once the operator has taken back its rating changes and statistics, and otherwise absent. */
  voided?: boolean | null;
  /** Whether any player may follow it, without the hidden cards. */
  watchable: boolean;
  /** The seat in first place, if there is just one. */
  winner?: number | null;
  /** The seats in first place. */
  winners?: number[] | null;
};

/** A game as the caller sees it. */
export type Snapszer3GameView = {
  /** Why it was called off; null unless aborted. */
  abort_reason?: AbortReason | null;
  /** SHA-256 of the secret seed, in hexadecimal. */
  commitment: string;
  /** A moment, in RFC 3339 and UTC. */
  created_at: string;
  /** When the current turn's clock runs out. */
  deadline?: string | null;
  /** Null unless finished. */
  end_reason?: EndReason | null;
  game: "snapszer-3";
  /** Whether the player to move may ask for a hint. */
  hints: boolean;
  /** An identifier: sixteen hexadecimal digits. */
  id: string;
  /** Only while waiting. */
  invite_code?: string | null;
  /** The caller's: complete, each once, the ordinary ones first. */
  legal_moves: Move[];
  /** The rules in force, each one given. */
  options: SidesOptions;
  /** By seat, from 1. Seats that tie share a place. */
  places?: number[] | null;
  /** The named set of rules that it was created from. */
  preset: string;
  /** True if the table was found by a quick match, and otherwise absent. */
  quick_match?: boolean | null;
  /** Whether its result changes the players' ratings. */
  rated: boolean;
  /** What each seat's rating gained or lost. Null unless the game is rated and finished. */
  rating_changes?: number[] | null;
  /** The game that someone has offered as a rematch. */
  rematch_id?: string | null;
  /** The caller's. */
  seat: number;
  /** In the order of play. */
  seats: Seat[];
  /** Null for a single match. */
  series?: Series | null;
  /** The game was created with `decks`. */
  stacked: boolean;
  /** Null until play starts. */
  state?: SidesState | null;
  status: Status;
  /** The tournament that it is part of. */
  tournament_id?: string | null;
  /** Null unless active. */
  turn?: number | null;
  /** The time allowed for each turn; null with no clock. */
  turn_seconds?: number | null;
  /** A moment, in RFC 3339 and UTC. */
  updated_at: string;
  /** Starts at 1, and grows with every change. */
  version: number;
  /** True once the operator has taken back its rating changes and statistics, and otherwise absent. */
  voided?: boolean | null;
  /** Whether any player may follow it, without the hidden cards. */
  watchable: boolean;
  /** The seat in first place, if there is just one. */
  winner?: number | null;
  /** The seats in first place. */
  winners?: number[] | null;
};

/** A game that starts at once. It has a seat for each of `players`, and then for each of `bots`. */
export type Snapszer3NewArrangedGame = {
  /** Play a series, for two seats: 3, 5, 7 or 9 matches at most, until one seat has won most of them. */
  best_of?: number | null;
  /** They take the last seats. */
  bots?: BotLevel[] | null;
  /**
   * For up to 32 first deals: the top cards of each, in order, or the whole deck. The rest is shuffled. The game
   * then counts for no statistics.
   */
  decks?: string[][] | null;
  /** By lot, if not given. */
  first_dealer?: number | null;
  game: "snapszer-3";
  /** Let the player to move ask for a hint. By default on when every other seat is a bot. */
  hints?: boolean | null;
  /** Any JSON object of up to 1,024 bytes. It comes back in the game's webhooks, and no player sees it. */
  labels?: { [name: string]: unknown } | null;
  /** Overrides of the preset. */
  options?: Snapszer3OptionOverrides | null;
  /** By id, in the order of play. */
  players: string[];
  /** The named set of rules that `options` overrides; by default the game's `default_preset`. */
  preset?: Snapszer3PresetName | null;
  /** Let it change the players' ratings. A game with bots or `decks` never does. */
  rated?: boolean | null;
  /** The time allowed for each turn. By default there is no clock. */
  turn_seconds?: number | null;
  /** Let any player follow it, without the hidden cards. */
  watchable?: boolean | null;
};

/** A game to offer. It has a seat for the sender, and one for each of `to` and of `bots`. */
export type Snapszer3NewChallenge = {
  /** Play a series, for two seats: 3, 5, 7 or 9 matches at most, until one seat has won most of them. */
  best_of?: number | null;
  /** They take the last seats. */
  bots?: BotLevel[] | null;
  /** Any text of up to 256 bytes, mixed into every shuffle. */
  entropy?: string | null;
  /** Seconds until it lapses. By default ten minutes with a short clock, and otherwise as long as any table may wait. */
  expires_in?: number | null;
  game: "snapszer-3";
  /** Overrides of the preset. */
  options?: Snapszer3OptionOverrides | null;
  /** The named set of rules that `options` overrides; by default the game's `default_preset`. */
  preset?: Snapszer3PresetName | null;
  /** The players to invite, by id. */
  to: string[];
  /** The time allowed for each turn. By default there is no clock. */
  turn_seconds?: number | null;
  /** Let any player follow it, without the hidden cards. */
  watchable?: boolean | null;
};

/** A game to create. Only `game` is required. */
export type Snapszer3NewGame = {
  /** Play a series, for two seats: 3, 5, 7 or 9 matches at most, until one seat has won most of them. */
  best_of?: number | null;
  /** They take the last seats. */
  bots?: BotLevel[] | null;
  /**
   * For up to 32 first deals: the top cards of each, in order, or the whole deck. The rest is shuffled. The game
   * then counts for no statistics.
   */
  decks?: string[][] | null;
  /** Any text of up to 256 bytes, mixed into every shuffle. */
  entropy?: string | null;
  /** By lot, if not given. */
  first_dealer?: number | null;
  game: "snapszer-3";
  /** Let the player to move ask for a hint. By default on when every other seat is a bot. */
  hints?: boolean | null;
  /** Overrides of the preset. */
  options?: Snapszer3OptionOverrides | null;
  /** The named set of rules that `options` overrides; by default the game's `default_preset`. */
  preset?: Snapszer3PresetName | null;
  /** List the table for anyone to join while it waits. */
  public?: boolean | null;
  /** By default, the fewest that the game allows. */
  seats?: number | null;
  /** The time allowed for each turn. */
  turn_seconds?: number | null;
  /** Let any player follow it, without the hidden cards. */
  watchable?: boolean | null;
};

/** A tournament to hold. Only `name`, `game` and `format` are required. */
export type Snapszer3NewTournament = {
  /** Play a series, for two seats: 3, 5, 7 or 9 matches at most, until one seat has won most of them. */
  best_of?: number | null;
  format: TournamentFormat;
  game: "snapszer-3";
  /** For `groups`: the most in each; 6 by default. */
  group_size?: number | null;
  /** Let the player to move ask for a hint. By default on when every other seat is a bot. */
  hints?: boolean | null;
  /** The most that may enter. By default as many as can: 64 in a round robin, and otherwise 1,024. */
  max_entrants?: number | null;
  /** It must pass the same filter as a player's. */
  name: string;
  /** Overrides of the preset. */
  options?: Snapszer3OptionOverrides | null;
  /** The named set of rules that `options` overrides; by default the game's `default_preset`. */
  preset?: Snapszer3PresetName | null;
  /** List it, and let any player see it and watch its games. */
  public?: boolean | null;
  /** For `groups`: how many go through from each; 2 by default. */
  qualifiers?: number | null;
  /** Let its games change the players' ratings. Only the operator may. */
  rated?: boolean | null;
  /** For a `swiss`: how many rounds; 5 by default. It ends sooner if two would have to meet again. */
  rounds?: number | null;
  /** By default, the fewest that the game allows. This is the size of a full table. */
  seats?: number | null;
  /** When it starts by itself, within 90 days. Without this, it waits for its organiser's word. */
  starts_at?: string | null;
  /** Whether the losers of the semi-finals play for third place, at tables of two. On by default. */
  third_place?: boolean | null;
  /** The time allowed for each turn. 60 by default. */
  turn_seconds?: number | null;
  /**
   * Let any player follow it, without the hidden cards. This goes for each of its games, and is always so if it is
   * public.
   */
  watchable?: boolean | null;
};

/** A public table that is waiting for players. */
export type Snapszer3OpenTable = {
  /** SHA-256 of the secret seed, in hexadecimal. */
  commitment: string;
  /** A moment, in RFC 3339 and UTC. */
  created_at: string;
  game: "snapszer-3";
  /** Whether the player to move may ask for a hint. */
  hints: boolean;
  /** An identifier: sixteen hexadecimal digits. */
  id: string;
  /** For `POST /v1/games/join`. */
  invite_code: string;
  /** The rules in force, each one given. */
  options: SidesOptions;
  /** The named set of rules that it was created from. */
  preset: string;
  /** Whether its result changes the players' ratings. */
  rated: boolean;
  /** The game that someone has offered as a rematch. */
  rematch_id?: string | null;
  /** In the order of play. */
  seats: Seat[];
  /** Null for a single match. */
  series?: Series | null;
  /** The game was created with `decks`. */
  stacked: boolean;
  /** The tournament that it is part of. */
  tournament_id?: string | null;
  /** The time allowed for each turn; null with no clock. */
  turn_seconds?: number | null;
  /** True once the operator has taken back its rating changes and statistics, and otherwise absent. */
  voided?: boolean | null;
  /** Whether any player may follow it, without the hidden cards. */
  watchable: boolean;
};

/** Overrides of the preset. */
export type Snapszer3OptionOverrides = {
  /** Game points that win the match. */
  match_points?: number | null;
  /** How often a deal's value may be doubled. */
  max_doubles?: number | null;
};

/** The terms of a quick match for which someone is waiting. */
export type Snapszer3Pool = {
  game: "snapszer-3";
  /** The rules in force, each one given. They can be sent to `POST /v1/games/quick-match` as they are. */
  options: SidesOptions;
  /** The named set of rules that `options` comes from. */
  preset: string;
  /** No option differs from the preset, so its games change the players' ratings. */
  rated: boolean;
  seats: number;
  /** The time allowed for each turn. */
  turn_seconds?: number | null;
  /** Someone who accepts several pools counts in each. */
  waiting: number;
};

export type Snapszer3Preset = {
  description: string;
  label: string;
  name: string;
  /** Every option, as the preset has it for the `seats` asked about. */
  options: SidesOptions;
};

/** The game wanted. Callers who ask for the same game, rules, size and clock are seated together. */
export type Snapszer3QuickMatch = {
  /** Other presets that the caller would play too, with the same `options`. */
  also_presets?: Snapszer3PresetName[] | null;
  /** Up to three other clocks that the caller would play with too. */
  also_turn_seconds?: number[] | null;
  /** If the table has not filled by then, bots of about the caller's strength take the empty seats, unrated. */
  bot_after_seconds?: number | null;
  /** Any text of up to 256 bytes, mixed into every shuffle. */
  entropy?: string | null;
  game: "snapszer-3";
  /** Overrides of the preset. A game whose rules differ from its preset is not rated. */
  options?: Snapszer3OptionOverrides | null;
  /** The named set of rules that `options` overrides; by default the game's `default_preset`. */
  preset?: Snapszer3PresetName | null;
  /** By default, the fewest that the game allows. */
  seats?: number | null;
  /** The time allowed for each turn. 60 by default. */
  turn_seconds?: number | null;
};

/** Everything needed to replay and verify a game. `talon verify` does both. */
export type Snapszer3Record = {
  /** As the view showed it from the start. */
  commitment: string;
  /** The deck of every deal, top card first. Empty if play never started. */
  deals: string[][];
  /** The stacked decks that the game was created with. */
  decks: string[][];
  /** As set when the game was created; null if drawn by lot. */
  first_dealer?: number | null;
  /** The version of this document's format. */
  format: number;
  game: "snapszer-3";
  /** An identifier: sixteen hexadecimal digits. */
  id: string;
  /** Every move and resignation, in order. */
  moves: RecordStep[];
  options: SidesOptions;
  /** By seat, from 1. Null if the game was called off. */
  places?: number[] | null;
  /** The named set of rules that it was created from. */
  preset: string;
  /** One line for each deal or round. */
  score_sheet: ScoreLine[];
  seats: RecordSeat[];
  /** 32 bytes, in hexadecimal. */
  seed: string;
  /** The seat in first place, if there is just one. */
  winner?: number | null;
};

/** A finished game at one of its versions, as the player who shared it saw it. It has no ids. */
export type Snapszer3Replay = {
  /** With `at`, those of that version. Without it, all. */
  events: Event[];
  game: "snapszer-3";
  /** The one that ended the game. */
  last_version: number;
  /** The rules in force, each one given. */
  options: SidesOptions;
  /** By seat, from 1. Seats that tie share a place. */
  places?: number[] | null;
  /** The named set of rules that it was created from. */
  preset: string;
  /** That of the player who shared it. */
  seat: number;
  /** In the order of play. Each `player_id` is null. */
  seats: Seat[];
  /** Null until play starts. */
  state?: SidesState | null;
  /** The seat to move. */
  turn?: number | null;
  /** A moment, in RFC 3339 and UTC. */
  updated_at: string;
  /** The one that is shown. */
  version: number;
  /** The seat in first place, if there is just one. */
  winner?: number | null;
  /** The seats in first place. */
  winners?: number[] | null;
};

/** A tournament with its standings and rounds. One with over 100 entrants comes in pages of entrants. */
export type Snapszer3Tournament = {
  /** 1 for single matches. */
  best_of: number;
  /**
   * Only while it is waiting: the seats that bots would take in the first round, to fill tables that are short of
   * people.
   */
  bot_seats?: number | null;
  /** SHA-256 of the secret that the seeds of all its games follow from, in hexadecimal. Null for an old tournament. */
  commitment?: string | null;
  /** A moment, in RFC 3339 and UTC. */
  created_at: string;
  /** How many have entered. */
  entrants: number;
  format: TournamentFormat;
  game: "snapszer-3";
  /** The most in each group. Null unless the format is `groups`. */
  group_size?: number | null;
  /** An identifier: sixteen hexadecimal digits. */
  id: string;
  /** For `POST /v1/tournaments/join`. Only while it can be entered. */
  invite_code?: string | null;
  max_entrants: number;
  /** Empty once its organiser has deleted their account. */
  name: string;
  /** Null on the last page. */
  next_cursor?: string | null;
  /** The operator holds it. No player can make this true, whatever they call theirs. */
  official: boolean;
  /** The rules in force, each one given. */
  options: SidesOptions;
  /** Null if the operator holds it, or the account is deleted. */
  organiser_id?: string | null;
  /** The named set of rules that it was created from. */
  preset: string;
  /** Whether any player may see it. */
  public: boolean;
  /** How many go through from each group. Null unless the format is `groups`. */
  qualifiers?: number | null;
  /** Whether its games change the players' ratings. */
  rated: boolean;
  /** Those that have begun, with the pairings of this page's entrants. */
  rounds: TournamentRound[];
  /** At a full table. */
  seats: number;
  /** That secret, once it is over. */
  seed?: string | null;
  /** This page's entrants, the best first. */
  standings: TournamentStanding[];
  /** The same code, for `GET /v1/tournament-invites/{code}/standings`. It is always given. */
  standings_code: string;
  /** Null if it starts on its organiser's word. */
  starts_at?: string | null;
  status: TournamentStatus;
  /** How many rounds it is to have. Null unless the format is `swiss`. */
  swiss_rounds?: number | null;
  /** Whether there is a match for third place. */
  third_place: boolean;
  /** The time allowed for each turn. */
  turn_seconds?: number | null;
  /** Starts at 1, and grows with every change. */
  version: number;
};

/** A tournament without its entrants and rounds. */
export type Snapszer3TournamentLine = {
  /** 1 for single matches. */
  best_of: number;
  /** SHA-256 of the secret that the seeds of all its games follow from, in hexadecimal. Null for an old tournament. */
  commitment?: string | null;
  /** A moment, in RFC 3339 and UTC. */
  created_at: string;
  /** How many have entered. */
  entrants: number;
  format: TournamentFormat;
  game: "snapszer-3";
  /** The most in each group. Null unless the format is `groups`. */
  group_size?: number | null;
  /** An identifier: sixteen hexadecimal digits. */
  id: string;
  /** For `POST /v1/tournaments/join`. Only while it can be entered. */
  invite_code?: string | null;
  max_entrants: number;
  /** Empty once its organiser has deleted their account. */
  name: string;
  /** The operator holds it. No player can make this true, whatever they call theirs. */
  official: boolean;
  /** The rules in force, each one given. */
  options: SidesOptions;
  /** Null if the operator holds it, or the account is deleted. */
  organiser_id?: string | null;
  /** The named set of rules that it was created from. */
  preset: string;
  /** Whether any player may see it. */
  public: boolean;
  /** How many go through from each group. Null unless the format is `groups`. */
  qualifiers?: number | null;
  /** Whether its games change the players' ratings. */
  rated: boolean;
  /** At a full table. */
  seats: number;
  /** That secret, once it is over. */
  seed?: string | null;
  /** The same code, for `GET /v1/tournament-invites/{code}/standings`. It is always given. */
  standings_code: string;
  /** Null if it starts on its organiser's word. */
  starts_at?: string | null;
  status: TournamentStatus;
  /** How many rounds it is to have. Null unless the format is `swiss`. */
  swiss_rounds?: number | null;
  /** Whether there is a match for third place. */
  third_place: boolean;
  /** The time allowed for each turn. */
  turn_seconds?: number | null;
  /** Starts at 1, and grows with every change. */
  version: number;
};

/** A game as a watcher sees it. */
export type Snapszer3WatchView = {
  /** Why it was called off; null unless aborted. */
  abort_reason?: AbortReason | null;
  /** SHA-256 of the secret seed, in hexadecimal. */
  commitment: string;
  /** A moment, in RFC 3339 and UTC. */
  created_at: string;
  /** When the current turn's clock runs out. */
  deadline?: string | null;
  /** Null unless finished. */
  end_reason?: EndReason | null;
  game: "snapszer-3";
  /** Whether the player to move may ask for a hint. */
  hints: boolean;
  /** An identifier: sixteen hexadecimal digits. */
  id: string;
  /** The rules in force, each one given. */
  options: SidesOptions;
  /** By seat, from 1. Seats that tie share a place. */
  places?: number[] | null;
  /** The named set of rules that it was created from. */
  preset: string;
  /** Whether its result changes the players' ratings. */
  rated: boolean;
  /** The game that someone has offered as a rematch. */
  rematch_id?: string | null;
  /** In the order of play. */
  seats: Seat[];
  /** Null for a single match. */
  series?: Series | null;
  /** The game was created with `decks`. */
  stacked: boolean;
  /** Null until play starts. */
  state?: SidesTable | null;
  status: Status;
  /** The tournament that it is part of. */
  tournament_id?: string | null;
  /** The seat to move; null unless active. */
  turn?: number | null;
  /** The time allowed for each turn; null with no clock. */
  turn_seconds?: number | null;
  /** A moment, in RFC 3339 and UTC. */
  updated_at: string;
  /** Starts at 1, and grows with every change. */
  version: number;
  /** True once the operator has taken back its rating changes and statistics, and otherwise absent. */
  voided?: boolean | null;
  /** Whether any player may follow it, without the hidden cards. */
  watchable: boolean;
  /** The seat in first place, if there is just one. */
  winner?: number | null;
  /** The seats in first place. */
  winners?: number[] | null;
};

/** A game as the operator sees it, with no cards. */
export type Snapszer4ArrangedGame = {
  /** Why it was called off; null unless aborted. */
  abort_reason?: AbortReason | null;
  /** SHA-256 of the secret seed, in hexadecimal. */
  commitment: string;
  /** A moment, in RFC 3339 and UTC. */
  created_at: string;
  game: "snapszer-4";
  /** Whether the player to move may ask for a hint. */
  hints: boolean;
  /** An identifier: sixteen hexadecimal digits. */
  id: string;
  /** Null for a game that a player made. */
  labels?: { [name: string]: unknown } | null;
  /** The rules in force, each one given. */
  options: SidesOptions;
  /** By seat, from 1. Seats that tie share a place. */
  places?: number[] | null;
  /** The named set of rules that it was created from. */
  preset: string;
  /** Whether its result changes the players' ratings. */
  rated: boolean;
  /** What each seat's rating gained or lost. Null unless the game is rated and finished. */
  rating_changes?: number[] | null;
  /** The game that someone has offered as a rematch. */
  rematch_id?: string | null;
  /** By seat, in the game's own points; empty until play starts. */
  scores: number[];
  /** In the order of play. */
  seats: Seat[];
  /** Null for a single match. */
  series?: Series | null;
  /** The game was created with `decks`. */
  stacked: boolean;
  status: Status;
  /** The tournament that it is part of. */
  tournament_id?: string | null;
  /** The seat to move; null unless active. */
  turn?: number | null;
  /** The time allowed for each turn; null with no clock. */
  turn_seconds?: number | null;
  /** A moment, in RFC 3339 and UTC. */
  updated_at: string;
  /** Starts at 1, and grows with every change. */
  version: number;
  /** True once the operator has taken back its rating changes and statistics, and otherwise absent. */
  voided?: boolean | null;
  /** Whether any player may follow it, without the hidden cards. */
  watchable: boolean;
  /** The seat in first place, if there is just one. */
  winner?: number | null;
  /** The seats in first place. */
  winners?: number[] | null;
};

/**
 * A challenge or a rematch. Its `id` is that of the game, and `seats` shows who is invited: each has a `player_id`
 * once they have accepted.
 */
export type Snapszer4Challenge = {
  /** SHA-256 of the secret seed, in hexadecimal. */
  commitment: string;
  /** A moment, in RFC 3339 and UTC. */
  created_at: string;
  /** An identifier: sixteen hexadecimal digits. */
  declined_by?: string | null;
  /** Only while it is pending. */
  expires_at?: string | null;
  /** The sender, who has seat 0. */
  from: string;
  game: "snapszer-4";
  /** Whether the player to move may ask for a hint. */
  hints: boolean;
  /** An identifier: sixteen hexadecimal digits. */
  id: string;
  /** The rules in force, each one given. */
  options: SidesOptions;
  /** The named set of rules that it was created from. */
  preset: string;
  /** Whether its result changes the players' ratings. */
  rated: boolean;
  /** The game that someone has offered as a rematch. */
  rematch_id?: string | null;
  /** The game that it is a rematch of. */
  rematch_of?: string | null;
  /** In the order of play. */
  seats: Seat[];
  /** Null for a single match. */
  series?: Series | null;
  /** The game was created with `decks`. */
  stacked: boolean;
  status: ChallengeStatus;
  /** The players who are invited. */
  to: string[];
  /** The tournament that it is part of. */
  tournament_id?: string | null;
  /** The time allowed for each turn; null with no clock. */
  turn_seconds?: number | null;
  /** True once the operator has taken back its rating changes and statistics, and otherwise absent. */
  voided?: boolean | null;
  /** Whether any player may follow it, without the hidden cards. */
  watchable: boolean;
};

/** A game, its presets and its options. */
export type Snapszer4GameRules = {
  /** Every level of bot, weakest first. */
  bot_ratings: BotRating[];
  /** The preset that applies if none is given. */
  default_preset: string;
  description: string;
  game: "snapszer-4";
  /** The rules in a few sentences, for a newcomer. The options say the rest. */
  how_to_play: string[];
  max_seats: number;
  min_seats: number;
  /** Every option, with its default. */
  options: SidesOptions;
  /** Each pack that it can be played with, and what its cards are called. */
  packs: CardPack[];
  /** The named sets of rules. */
  presets: Snapszer4Preset[];
  /** How to offer each option, in a sensible order. */
  settings: Setting[];
  title: string;
};

/** A game as the operator sees it: with no cards. */
export type Snapszer4GameSummary = {
  /** Why it was called off; null unless aborted. */
  abort_reason?: AbortReason | null;
  /** SHA-256 of the secret seed, in hexadecimal. */
  commitment: string;
  /** A moment, in RFC 3339 and UTC. */
  created_at: string;
  game: "snapszer-4";
  /** Whether the player to move may ask for a hint. */
  hints: boolean;
  /** An identifier: sixteen hexadecimal digits. */
  id: string;
  /** The rules in force, each one given. */
  options: SidesOptions;
  /** By seat, from 1. Seats that tie share a place. */
  places?: number[] | null;
  /** The named set of rules that it was created from. */
  preset: string;
  /** Whether its result changes the players' ratings. */
  rated: boolean;
  /** The game that someone has offered as a rematch. */
  rematch_id?: string | null;
  /** In the order of play. */
  seats: Seat[];
  /** Null for a single match. */
  series?: Series | null;
  /** The game was created with `decks`. */
  stacked: boolean;
  status: Status;
  /** The tournament that it is part of. */
  tournament_id?: string | null;
  /** The seat to move; null unless active. */
  turn?: number | null;
  /** The time allowed for each turn; null with no clock. */
  turn_seconds?: number | null;
  /** A moment, in RFC 3339 and UTC. */
  updated_at: string;
  /** Starts at 1, and grows with every change. */
  version: number;
  /** True once the operator has taken back its rating changes and statistics, and otherwise absent. */
  voided?: boolean | null;
  /** Whether any player may follow it, without the hidden cards. */
  watchable: boolean;
  /** The seat in first place, if there is just one. */
  winner?: number | null;
  /** The seats in first place. */
  winners?: number[] | null;
};

/** A game as the caller sees it. */
export type Snapszer4GameView = {
  /** Why it was called off; null unless aborted. */
  abort_reason?: AbortReason | null;
  /** SHA-256 of the secret seed, in hexadecimal. */
  commitment: string;
  /** A moment, in RFC 3339 and UTC. */
  created_at: string;
  /** When the current turn's clock runs out. */
  deadline?: string | null;
  /** Null unless finished. */
  end_reason?: EndReason | null;
  game: "snapszer-4";
  /** Whether the player to move may ask for a hint. */
  hints: boolean;
  /** An identifier: sixteen hexadecimal digits. */
  id: string;
  /** Only while waiting. */
  invite_code?: string | null;
  /** The caller's: complete, each once, the ordinary ones first. */
  legal_moves: Move[];
  /** The rules in force, each one given. */
  options: SidesOptions;
  /** By seat, from 1. Seats that tie share a place. */
  places?: number[] | null;
  /** The named set of rules that it was created from. */
  preset: string;
  /** True if the table was found by a quick match, and otherwise absent. */
  quick_match?: boolean | null;
  /** Whether its result changes the players' ratings. */
  rated: boolean;
  /** What each seat's rating gained or lost. Null unless the game is rated and finished. */
  rating_changes?: number[] | null;
  /** The game that someone has offered as a rematch. */
  rematch_id?: string | null;
  /** The caller's. */
  seat: number;
  /** In the order of play. */
  seats: Seat[];
  /** Null for a single match. */
  series?: Series | null;
  /** The game was created with `decks`. */
  stacked: boolean;
  /** Null until play starts. */
  state?: SidesState | null;
  status: Status;
  /** The tournament that it is part of. */
  tournament_id?: string | null;
  /** Null unless active. */
  turn?: number | null;
  /** The time allowed for each turn; null with no clock. */
  turn_seconds?: number | null;
  /** A moment, in RFC 3339 and UTC. */
  updated_at: string;
  /** Starts at 1, and grows with every change. */
  version: number;
  /** True once the operator has taken back its rating changes and statistics, and otherwise absent. */
  voided?: boolean | null;
  /** Whether any player may follow it, without the hidden cards. */
  watchable: boolean;
  /** The seat in first place, if there is just one. */
  winner?: number | null;
  /** The seats in first place. */
  winners?: number[] | null;
};

/** A game that starts at once. It has a seat for each of `players`, and then for each of `bots`. */
export type Snapszer4NewArrangedGame = {
  /** Play a series, for two seats: 3, 5, 7 or 9 matches at most, until one seat has won most of them. */
  best_of?: number | null;
  /** They take the last seats. */
  bots?: BotLevel[] | null;
  /**
   * For up to 32 first deals: the top cards of each, in order, or the whole deck. The rest is shuffled. The game
   * then counts for no statistics.
   */
  decks?: string[][] | null;
  /** By lot, if not given. */
  first_dealer?: number | null;
  game: "snapszer-4";
  /** Let the player to move ask for a hint. By default on when every other seat is a bot. */
  hints?: boolean | null;
  /** Any JSON object of up to 1,024 bytes. It comes back in the game's webhooks, and no player sees it. */
  labels?: { [name: string]: unknown } | null;
  /** Overrides of the preset. */
  options?: Snapszer4OptionOverrides | null;
  /** By id, in the order of play. */
  players: string[];
  /** The named set of rules that `options` overrides; by default the game's `default_preset`. */
  preset?: Snapszer4PresetName | null;
  /** Let it change the players' ratings. A game with bots or `decks` never does. */
  rated?: boolean | null;
  /** The time allowed for each turn. By default there is no clock. */
  turn_seconds?: number | null;
  /** Let any player follow it, without the hidden cards. */
  watchable?: boolean | null;
};

/** A game to offer. It has a seat for the sender, and one for each of `to` and of `bots`. */
export type Snapszer4NewChallenge = {
  /** Play a series, for two seats: 3, 5, 7 or 9 matches at most, until one seat has won most of them. */
  best_of?: number | null;
  /** They take the last seats. */
  bots?: BotLevel[] | null;
  /** Any text of up to 256 bytes, mixed into every shuffle. */
  entropy?: string | null;
  /** Seconds until it lapses. By default ten minutes with a short clock, and otherwise as long as any table may wait. */
  expires_in?: number | null;
  game: "snapszer-4";
  /** Overrides of the preset. */
  options?: Snapszer4OptionOverrides | null;
  /** The named set of rules that `options` overrides; by default the game's `default_preset`. */
  preset?: Snapszer4PresetName | null;
  /** The players to invite, by id. */
  to: string[];
  /** The time allowed for each turn. By default there is no clock. */
  turn_seconds?: number | null;
  /** Let any player follow it, without the hidden cards. */
  watchable?: boolean | null;
};

/** A game to create. Only `game` is required. */
export type Snapszer4NewGame = {
  /** Play a series, for two seats: 3, 5, 7 or 9 matches at most, until one seat has won most of them. */
  best_of?: number | null;
  /** They take the last seats. */
  bots?: BotLevel[] | null;
  /**
   * For up to 32 first deals: the top cards of each, in order, or the whole deck. The rest is shuffled. The game
   * then counts for no statistics.
   */
  decks?: string[][] | null;
  /** Any text of up to 256 bytes, mixed into every shuffle. */
  entropy?: string | null;
  /** By lot, if not given. */
  first_dealer?: number | null;
  game: "snapszer-4";
  /** Let the player to move ask for a hint. By default on when every other seat is a bot. */
  hints?: boolean | null;
  /** Overrides of the preset. */
  options?: Snapszer4OptionOverrides | null;
  /** The named set of rules that `options` overrides; by default the game's `default_preset`. */
  preset?: Snapszer4PresetName | null;
  /** List the table for anyone to join while it waits. */
  public?: boolean | null;
  /** By default, the fewest that the game allows. */
  seats?: number | null;
  /** The time allowed for each turn. */
  turn_seconds?: number | null;
  /** Let any player follow it, without the hidden cards. */
  watchable?: boolean | null;
};

/** A tournament to hold. Only `name`, `game` and `format` are required. */
export type Snapszer4NewTournament = {
  /** Play a series, for two seats: 3, 5, 7 or 9 matches at most, until one seat has won most of them. */
  best_of?: number | null;
  format: TournamentFormat;
  game: "snapszer-4";
  /** For `groups`: the most in each; 6 by default. */
  group_size?: number | null;
  /** Let the player to move ask for a hint. By default on when every other seat is a bot. */
  hints?: boolean | null;
  /** The most that may enter. By default as many as can: 64 in a round robin, and otherwise 1,024. */
  max_entrants?: number | null;
  /** It must pass the same filter as a player's. */
  name: string;
  /** Overrides of the preset. */
  options?: Snapszer4OptionOverrides | null;
  /** The named set of rules that `options` overrides; by default the game's `default_preset`. */
  preset?: Snapszer4PresetName | null;
  /** List it, and let any player see it and watch its games. */
  public?: boolean | null;
  /** For `groups`: how many go through from each; 2 by default. */
  qualifiers?: number | null;
  /** Let its games change the players' ratings. Only the operator may. */
  rated?: boolean | null;
  /** For a `swiss`: how many rounds; 5 by default. It ends sooner if two would have to meet again. */
  rounds?: number | null;
  /** By default, the fewest that the game allows. This is the size of a full table. */
  seats?: number | null;
  /** When it starts by itself, within 90 days. Without this, it waits for its organiser's word. */
  starts_at?: string | null;
  /** Whether the losers of the semi-finals play for third place, at tables of two. On by default. */
  third_place?: boolean | null;
  /** The time allowed for each turn. 60 by default. */
  turn_seconds?: number | null;
  /**
   * Let any player follow it, without the hidden cards. This goes for each of its games, and is always so if it is
   * public.
   */
  watchable?: boolean | null;
};

/** A public table that is waiting for players. */
export type Snapszer4OpenTable = {
  /** SHA-256 of the secret seed, in hexadecimal. */
  commitment: string;
  /** A moment, in RFC 3339 and UTC. */
  created_at: string;
  game: "snapszer-4";
  /** Whether the player to move may ask for a hint. */
  hints: boolean;
  /** An identifier: sixteen hexadecimal digits. */
  id: string;
  /** For `POST /v1/games/join`. */
  invite_code: string;
  /** The rules in force, each one given. */
  options: SidesOptions;
  /** The named set of rules that it was created from. */
  preset: string;
  /** Whether its result changes the players' ratings. */
  rated: boolean;
  /** The game that someone has offered as a rematch. */
  rematch_id?: string | null;
  /** In the order of play. */
  seats: Seat[];
  /** Null for a single match. */
  series?: Series | null;
  /** The game was created with `decks`. */
  stacked: boolean;
  /** The tournament that it is part of. */
  tournament_id?: string | null;
  /** The time allowed for each turn; null with no clock. */
  turn_seconds?: number | null;
  /** True once the operator has taken back its rating changes and statistics, and otherwise absent. */
  voided?: boolean | null;
  /** Whether any player may follow it, without the hidden cards. */
  watchable: boolean;
};

/** Overrides of the preset. */
export type Snapszer4OptionOverrides = {
  /** Game points that win the match. */
  match_points?: number | null;
  /** How often a deal's value may be doubled. */
  max_doubles?: number | null;
};

/** The terms of a quick match for which someone is waiting. */
export type Snapszer4Pool = {
  game: "snapszer-4";
  /** The rules in force, each one given. They can be sent to `POST /v1/games/quick-match` as they are. */
  options: SidesOptions;
  /** The named set of rules that `options` comes from. */
  preset: string;
  /** No option differs from the preset, so its games change the players' ratings. */
  rated: boolean;
  seats: number;
  /** The time allowed for each turn. */
  turn_seconds?: number | null;
  /** Someone who accepts several pools counts in each. */
  waiting: number;
};

export type Snapszer4Preset = {
  description: string;
  label: string;
  name: string;
  /** Every option, as the preset has it for the `seats` asked about. */
  options: SidesOptions;
};

/** The game wanted. Callers who ask for the same game, rules, size and clock are seated together. */
export type Snapszer4QuickMatch = {
  /** Other presets that the caller would play too, with the same `options`. */
  also_presets?: Snapszer4PresetName[] | null;
  /** Up to three other clocks that the caller would play with too. */
  also_turn_seconds?: number[] | null;
  /** If the table has not filled by then, bots of about the caller's strength take the empty seats, unrated. */
  bot_after_seconds?: number | null;
  /** Any text of up to 256 bytes, mixed into every shuffle. */
  entropy?: string | null;
  game: "snapszer-4";
  /** Overrides of the preset. A game whose rules differ from its preset is not rated. */
  options?: Snapszer4OptionOverrides | null;
  /** The named set of rules that `options` overrides; by default the game's `default_preset`. */
  preset?: Snapszer4PresetName | null;
  /** By default, the fewest that the game allows. */
  seats?: number | null;
  /** The time allowed for each turn. 60 by default. */
  turn_seconds?: number | null;
};

/** Everything needed to replay and verify a game. `talon verify` does both. */
export type Snapszer4Record = {
  /** As the view showed it from the start. */
  commitment: string;
  /** The deck of every deal, top card first. Empty if play never started. */
  deals: string[][];
  /** The stacked decks that the game was created with. */
  decks: string[][];
  /** As set when the game was created; null if drawn by lot. */
  first_dealer?: number | null;
  /** The version of this document's format. */
  format: number;
  game: "snapszer-4";
  /** An identifier: sixteen hexadecimal digits. */
  id: string;
  /** Every move and resignation, in order. */
  moves: RecordStep[];
  options: SidesOptions;
  /** By seat, from 1. Null if the game was called off. */
  places?: number[] | null;
  /** The named set of rules that it was created from. */
  preset: string;
  /** One line for each deal or round. */
  score_sheet: ScoreLine[];
  seats: RecordSeat[];
  /** 32 bytes, in hexadecimal. */
  seed: string;
  /** The seat in first place, if there is just one. */
  winner?: number | null;
};

/** A finished game at one of its versions, as the player who shared it saw it. It has no ids. */
export type Snapszer4Replay = {
  /** With `at`, those of that version. Without it, all. */
  events: Event[];
  game: "snapszer-4";
  /** The one that ended the game. */
  last_version: number;
  /** The rules in force, each one given. */
  options: SidesOptions;
  /** By seat, from 1. Seats that tie share a place. */
  places?: number[] | null;
  /** The named set of rules that it was created from. */
  preset: string;
  /** That of the player who shared it. */
  seat: number;
  /** In the order of play. Each `player_id` is null. */
  seats: Seat[];
  /** Null until play starts. */
  state?: SidesState | null;
  /** The seat to move. */
  turn?: number | null;
  /** A moment, in RFC 3339 and UTC. */
  updated_at: string;
  /** The one that is shown. */
  version: number;
  /** The seat in first place, if there is just one. */
  winner?: number | null;
  /** The seats in first place. */
  winners?: number[] | null;
};

/** A tournament with its standings and rounds. One with over 100 entrants comes in pages of entrants. */
export type Snapszer4Tournament = {
  /** 1 for single matches. */
  best_of: number;
  /**
   * Only while it is waiting: the seats that bots would take in the first round, to fill tables that are short of
   * people.
   */
  bot_seats?: number | null;
  /** SHA-256 of the secret that the seeds of all its games follow from, in hexadecimal. Null for an old tournament. */
  commitment?: string | null;
  /** A moment, in RFC 3339 and UTC. */
  created_at: string;
  /** How many have entered. */
  entrants: number;
  format: TournamentFormat;
  game: "snapszer-4";
  /** The most in each group. Null unless the format is `groups`. */
  group_size?: number | null;
  /** An identifier: sixteen hexadecimal digits. */
  id: string;
  /** For `POST /v1/tournaments/join`. Only while it can be entered. */
  invite_code?: string | null;
  max_entrants: number;
  /** Empty once its organiser has deleted their account. */
  name: string;
  /** Null on the last page. */
  next_cursor?: string | null;
  /** The operator holds it. No player can make this true, whatever they call theirs. */
  official: boolean;
  /** The rules in force, each one given. */
  options: SidesOptions;
  /** Null if the operator holds it, or the account is deleted. */
  organiser_id?: string | null;
  /** The named set of rules that it was created from. */
  preset: string;
  /** Whether any player may see it. */
  public: boolean;
  /** How many go through from each group. Null unless the format is `groups`. */
  qualifiers?: number | null;
  /** Whether its games change the players' ratings. */
  rated: boolean;
  /** Those that have begun, with the pairings of this page's entrants. */
  rounds: TournamentRound[];
  /** At a full table. */
  seats: number;
  /** That secret, once it is over. */
  seed?: string | null;
  /** This page's entrants, the best first. */
  standings: TournamentStanding[];
  /** The same code, for `GET /v1/tournament-invites/{code}/standings`. It is always given. */
  standings_code: string;
  /** Null if it starts on its organiser's word. */
  starts_at?: string | null;
  status: TournamentStatus;
  /** How many rounds it is to have. Null unless the format is `swiss`. */
  swiss_rounds?: number | null;
  /** Whether there is a match for third place. */
  third_place: boolean;
  /** The time allowed for each turn. */
  turn_seconds?: number | null;
  /** Starts at 1, and grows with every change. */
  version: number;
};

/** A tournament without its entrants and rounds. */
export type Snapszer4TournamentLine = {
  /** 1 for single matches. */
  best_of: number;
  /** SHA-256 of the secret that the seeds of all its games follow from, in hexadecimal. Null for an old tournament. */
  commitment?: string | null;
  /** A moment, in RFC 3339 and UTC. */
  created_at: string;
  /** How many have entered. */
  entrants: number;
  format: TournamentFormat;
  game: "snapszer-4";
  /** The most in each group. Null unless the format is `groups`. */
  group_size?: number | null;
  /** An identifier: sixteen hexadecimal digits. */
  id: string;
  /** For `POST /v1/tournaments/join`. Only while it can be entered. */
  invite_code?: string | null;
  max_entrants: number;
  /** Empty once its organiser has deleted their account. */
  name: string;
  /** The operator holds it. No player can make this true, whatever they call theirs. */
  official: boolean;
  /** The rules in force, each one given. */
  options: SidesOptions;
  /** Null if the operator holds it, or the account is deleted. */
  organiser_id?: string | null;
  /** The named set of rules that it was created from. */
  preset: string;
  /** Whether any player may see it. */
  public: boolean;
  /** How many go through from each group. Null unless the format is `groups`. */
  qualifiers?: number | null;
  /** Whether its games change the players' ratings. */
  rated: boolean;
  /** At a full table. */
  seats: number;
  /** That secret, once it is over. */
  seed?: string | null;
  /** The same code, for `GET /v1/tournament-invites/{code}/standings`. It is always given. */
  standings_code: string;
  /** Null if it starts on its organiser's word. */
  starts_at?: string | null;
  status: TournamentStatus;
  /** How many rounds it is to have. Null unless the format is `swiss`. */
  swiss_rounds?: number | null;
  /** Whether there is a match for third place. */
  third_place: boolean;
  /** The time allowed for each turn. */
  turn_seconds?: number | null;
  /** Starts at 1, and grows with every change. */
  version: number;
};

/** A game as a watcher sees it. */
export type Snapszer4WatchView = {
  /** Why it was called off; null unless aborted. */
  abort_reason?: AbortReason | null;
  /** SHA-256 of the secret seed, in hexadecimal. */
  commitment: string;
  /** A moment, in RFC 3339 and UTC. */
  created_at: string;
  /** When the current turn's clock runs out. */
  deadline?: string | null;
  /** Null unless finished. */
  end_reason?: EndReason | null;
  game: "snapszer-4";
  /** Whether the player to move may ask for a hint. */
  hints: boolean;
  /** An identifier: sixteen hexadecimal digits. */
  id: string;
  /** The rules in force, each one given. */
  options: SidesOptions;
  /** By seat, from 1. Seats that tie share a place. */
  places?: number[] | null;
  /** The named set of rules that it was created from. */
  preset: string;
  /** Whether its result changes the players' ratings. */
  rated: boolean;
  /** The game that someone has offered as a rematch. */
  rematch_id?: string | null;
  /** In the order of play. */
  seats: Seat[];
  /** Null for a single match. */
  series?: Series | null;
  /** The game was created with `decks`. */
  stacked: boolean;
  /** Null until play starts. */
  state?: SidesTable | null;
  status: Status;
  /** The tournament that it is part of. */
  tournament_id?: string | null;
  /** The seat to move; null unless active. */
  turn?: number | null;
  /** The time allowed for each turn; null with no clock. */
  turn_seconds?: number | null;
  /** A moment, in RFC 3339 and UTC. */
  updated_at: string;
  /** Starts at 1, and grows with every change. */
  version: number;
  /** True once the operator has taken back its rating changes and statistics, and otherwise absent. */
  voided?: boolean | null;
  /** Whether any player may follow it, without the hidden cards. */
  watchable: boolean;
  /** The seat in first place, if there is just one. */
  winner?: number | null;
  /** The seats in first place. */
  winners?: number[] | null;
};

/** A game as the operator sees it, with no cards. */
export type SnapszerArrangedGame = {
  /** Why it was called off; null unless aborted. */
  abort_reason?: AbortReason | null;
  /** SHA-256 of the secret seed, in hexadecimal. */
  commitment: string;
  /** A moment, in RFC 3339 and UTC. */
  created_at: string;
  game: "snapszer";
  /** Whether the player to move may ask for a hint. */
  hints: boolean;
  /** An identifier: sixteen hexadecimal digits. */
  id: string;
  /** Null for a game that a player made. */
  labels?: { [name: string]: unknown } | null;
  /** The rules in force, each one given. */
  options: SnapszerOptions;
  /** By seat, from 1. Seats that tie share a place. */
  places?: number[] | null;
  /** The named set of rules that it was created from. */
  preset: string;
  /** Whether its result changes the players' ratings. */
  rated: boolean;
  /** What each seat's rating gained or lost. Null unless the game is rated and finished. */
  rating_changes?: number[] | null;
  /** The game that someone has offered as a rematch. */
  rematch_id?: string | null;
  /** By seat, in the game's own points; empty until play starts. */
  scores: number[];
  /** In the order of play. */
  seats: Seat[];
  /** Null for a single match. */
  series?: Series | null;
  /** The game was created with `decks`. */
  stacked: boolean;
  status: Status;
  /** The tournament that it is part of. */
  tournament_id?: string | null;
  /** The seat to move; null unless active. */
  turn?: number | null;
  /** The time allowed for each turn; null with no clock. */
  turn_seconds?: number | null;
  /** A moment, in RFC 3339 and UTC. */
  updated_at: string;
  /** Starts at 1, and grows with every change. */
  version: number;
  /** True once the operator has taken back its rating changes and statistics, and otherwise absent. */
  voided?: boolean | null;
  /** Whether any player may follow it, without the hidden cards. */
  watchable: boolean;
  /** The seat in first place, if there is just one. */
  winner?: number | null;
  /** The seats in first place. */
  winners?: number[] | null;
};

/**
 * A challenge or a rematch. Its `id` is that of the game, and `seats` shows who is invited: each has a `player_id`
 * once they have accepted.
 */
export type SnapszerChallenge = {
  /** SHA-256 of the secret seed, in hexadecimal. */
  commitment: string;
  /** A moment, in RFC 3339 and UTC. */
  created_at: string;
  /** An identifier: sixteen hexadecimal digits. */
  declined_by?: string | null;
  /** Only while it is pending. */
  expires_at?: string | null;
  /** The sender, who has seat 0. */
  from: string;
  game: "snapszer";
  /** Whether the player to move may ask for a hint. */
  hints: boolean;
  /** An identifier: sixteen hexadecimal digits. */
  id: string;
  /** The rules in force, each one given. */
  options: SnapszerOptions;
  /** The named set of rules that it was created from. */
  preset: string;
  /** Whether its result changes the players' ratings. */
  rated: boolean;
  /** The game that someone has offered as a rematch. */
  rematch_id?: string | null;
  /** The game that it is a rematch of. */
  rematch_of?: string | null;
  /** In the order of play. */
  seats: Seat[];
  /** Null for a single match. */
  series?: Series | null;
  /** The game was created with `decks`. */
  stacked: boolean;
  status: ChallengeStatus;
  /** The players who are invited. */
  to: string[];
  /** The tournament that it is part of. */
  tournament_id?: string | null;
  /** The time allowed for each turn; null with no clock. */
  turn_seconds?: number | null;
  /** True once the operator has taken back its rating changes and statistics, and otherwise absent. */
  voided?: boolean | null;
  /** Whether any player may follow it, without the hidden cards. */
  watchable: boolean;
};

/** Snapszer: a player undertook to reach 66 without losing a trick. */
export type SnapszerDeclaredEvent = {
  /** A moment, in RFC 3339 and UTC. */
  at: string;
  /** Its place among the events of that version, from 0. */
  index: number;
  seat: number;
  type: "snapszer_declared";
  /** The version of the game that this event is part of. */
  version: number;
};

/** A game, its presets and its options. */
export type SnapszerGameRules = {
  /** Every level of bot, weakest first. */
  bot_ratings: BotRating[];
  /** The preset that applies if none is given. */
  default_preset: string;
  description: string;
  game: "snapszer";
  /** The rules in a few sentences, for a newcomer. The options say the rest. */
  how_to_play: string[];
  max_seats: number;
  min_seats: number;
  /** Every option, with its default. */
  options: SnapszerOptions;
  /** Each pack that it can be played with, and what its cards are called. */
  packs: CardPack[];
  /** The named sets of rules. */
  presets: SnapszerPreset[];
  /** How to offer each option, in a sensible order. */
  settings: Setting[];
  title: string;
};

/** A game as the operator sees it: with no cards. */
export type SnapszerGameSummary = {
  /** Why it was called off; null unless aborted. */
  abort_reason?: AbortReason | null;
  /** SHA-256 of the secret seed, in hexadecimal. */
  commitment: string;
  /** A moment, in RFC 3339 and UTC. */
  created_at: string;
  game: "snapszer";
  /** Whether the player to move may ask for a hint. */
  hints: boolean;
  /** An identifier: sixteen hexadecimal digits. */
  id: string;
  /** The rules in force, each one given. */
  options: SnapszerOptions;
  /** By seat, from 1. Seats that tie share a place. */
  places?: number[] | null;
  /** The named set of rules that it was created from. */
  preset: string;
  /** Whether its result changes the players' ratings. */
  rated: boolean;
  /** The game that someone has offered as a rematch. */
  rematch_id?: string | null;
  /** In the order of play. */
  seats: Seat[];
  /** Null for a single match. */
  series?: Series | null;
  /** The game was created with `decks`. */
  stacked: boolean;
  status: Status;
  /** The tournament that it is part of. */
  tournament_id?: string | null;
  /** The seat to move; null unless active. */
  turn?: number | null;
  /** The time allowed for each turn; null with no clock. */
  turn_seconds?: number | null;
  /** A moment, in RFC 3339 and UTC. */
  updated_at: string;
  /** Starts at 1, and grows with every change. */
  version: number;
  /** True once the operator has taken back its rating changes and statistics, and otherwise absent. */
  voided?: boolean | null;
  /** Whether any player may follow it, without the hidden cards. */
  watchable: boolean;
  /** The seat in first place, if there is just one. */
  winner?: number | null;
  /** The seats in first place. */
  winners?: number[] | null;
};

/** A game as the caller sees it. */
export type SnapszerGameView = {
  /** Why it was called off; null unless aborted. */
  abort_reason?: AbortReason | null;
  /** SHA-256 of the secret seed, in hexadecimal. */
  commitment: string;
  /** A moment, in RFC 3339 and UTC. */
  created_at: string;
  /** When the current turn's clock runs out. */
  deadline?: string | null;
  /** Null unless finished. */
  end_reason?: EndReason | null;
  game: "snapszer";
  /** Whether the player to move may ask for a hint. */
  hints: boolean;
  /** An identifier: sixteen hexadecimal digits. */
  id: string;
  /** Only while waiting. */
  invite_code?: string | null;
  /** The caller's: complete, each once, the ordinary ones first. */
  legal_moves: Move[];
  /** The rules in force, each one given. */
  options: SnapszerOptions;
  /** By seat, from 1. Seats that tie share a place. */
  places?: number[] | null;
  /** The named set of rules that it was created from. */
  preset: string;
  /** True if the table was found by a quick match, and otherwise absent. */
  quick_match?: boolean | null;
  /** Whether its result changes the players' ratings. */
  rated: boolean;
  /** What each seat's rating gained or lost. Null unless the game is rated and finished. */
  rating_changes?: number[] | null;
  /** The game that someone has offered as a rematch. */
  rematch_id?: string | null;
  /** The caller's. */
  seat: number;
  /** In the order of play. */
  seats: Seat[];
  /** Null for a single match. */
  series?: Series | null;
  /** The game was created with `decks`. */
  stacked: boolean;
  /** Null until play starts. */
  state?: SnapszerState | null;
  status: Status;
  /** The tournament that it is part of. */
  tournament_id?: string | null;
  /** Null unless active. */
  turn?: number | null;
  /** The time allowed for each turn; null with no clock. */
  turn_seconds?: number | null;
  /** A moment, in RFC 3339 and UTC. */
  updated_at: string;
  /** Starts at 1, and grows with every change. */
  version: number;
  /** True once the operator has taken back its rating changes and statistics, and otherwise absent. */
  voided?: boolean | null;
  /** Whether any player may follow it, without the hidden cards. */
  watchable: boolean;
  /** The seat in first place, if there is just one. */
  winner?: number | null;
  /** The seats in first place. */
  winners?: number[] | null;
};

/**
 * Snapszer: undertake to reach 66 without losing a trick. Snapszer for three or four: undertake to reach 66 before
 * the defenders have a trick.
 */
export type SnapszerMove = {
  type: "snapszer";
};

/** A game that starts at once. It has a seat for each of `players`, and then for each of `bots`. */
export type SnapszerNewArrangedGame = {
  /** Play a series, for two seats: 3, 5, 7 or 9 matches at most, until one seat has won most of them. */
  best_of?: number | null;
  /** They take the last seats. */
  bots?: BotLevel[] | null;
  /**
   * For up to 32 first deals: the top cards of each, in order, or the whole deck. The rest is shuffled. The game
   * then counts for no statistics.
   */
  decks?: string[][] | null;
  /** By lot, if not given. */
  first_dealer?: number | null;
  game: "snapszer";
  /** Let the player to move ask for a hint. By default on when every other seat is a bot. */
  hints?: boolean | null;
  /** Any JSON object of up to 1,024 bytes. It comes back in the game's webhooks, and no player sees it. */
  labels?: { [name: string]: unknown } | null;
  /** Overrides of the preset. */
  options?: SnapszerOptionOverrides | null;
  /** By id, in the order of play. */
  players: string[];
  /** The named set of rules that `options` overrides; by default the game's `default_preset`. */
  preset?: SnapszerPresetName | null;
  /** Let it change the players' ratings. A game with bots or `decks` never does. */
  rated?: boolean | null;
  /** The time allowed for each turn. By default there is no clock. */
  turn_seconds?: number | null;
  /** Let any player follow it, without the hidden cards. */
  watchable?: boolean | null;
};

/** A game to offer. It has a seat for the sender, and one for each of `to` and of `bots`. */
export type SnapszerNewChallenge = {
  /** Play a series, for two seats: 3, 5, 7 or 9 matches at most, until one seat has won most of them. */
  best_of?: number | null;
  /** They take the last seats. */
  bots?: BotLevel[] | null;
  /** Any text of up to 256 bytes, mixed into every shuffle. */
  entropy?: string | null;
  /** Seconds until it lapses. By default ten minutes with a short clock, and otherwise as long as any table may wait. */
  expires_in?: number | null;
  game: "snapszer";
  /** Overrides of the preset. */
  options?: SnapszerOptionOverrides | null;
  /** The named set of rules that `options` overrides; by default the game's `default_preset`. */
  preset?: SnapszerPresetName | null;
  /** The players to invite, by id. */
  to: string[];
  /** The time allowed for each turn. By default there is no clock. */
  turn_seconds?: number | null;
  /** Let any player follow it, without the hidden cards. */
  watchable?: boolean | null;
};

/** A game to create. Only `game` is required. */
export type SnapszerNewGame = {
  /** Play a series, for two seats: 3, 5, 7 or 9 matches at most, until one seat has won most of them. */
  best_of?: number | null;
  /** They take the last seats. */
  bots?: BotLevel[] | null;
  /**
   * For up to 32 first deals: the top cards of each, in order, or the whole deck. The rest is shuffled. The game
   * then counts for no statistics.
   */
  decks?: string[][] | null;
  /** Any text of up to 256 bytes, mixed into every shuffle. */
  entropy?: string | null;
  /** By lot, if not given. */
  first_dealer?: number | null;
  game: "snapszer";
  /** Let the player to move ask for a hint. By default on when every other seat is a bot. */
  hints?: boolean | null;
  /** Overrides of the preset. */
  options?: SnapszerOptionOverrides | null;
  /** The named set of rules that `options` overrides; by default the game's `default_preset`. */
  preset?: SnapszerPresetName | null;
  /** List the table for anyone to join while it waits. */
  public?: boolean | null;
  /** By default, the fewest that the game allows. */
  seats?: number | null;
  /** The time allowed for each turn. */
  turn_seconds?: number | null;
  /** Let any player follow it, without the hidden cards. */
  watchable?: boolean | null;
};

/** A tournament to hold. Only `name`, `game` and `format` are required. */
export type SnapszerNewTournament = {
  /** Play a series, for two seats: 3, 5, 7 or 9 matches at most, until one seat has won most of them. */
  best_of?: number | null;
  format: TournamentFormat;
  game: "snapszer";
  /** For `groups`: the most in each; 6 by default. */
  group_size?: number | null;
  /** Let the player to move ask for a hint. By default on when every other seat is a bot. */
  hints?: boolean | null;
  /** The most that may enter. By default as many as can: 64 in a round robin, and otherwise 1,024. */
  max_entrants?: number | null;
  /** It must pass the same filter as a player's. */
  name: string;
  /** Overrides of the preset. */
  options?: SnapszerOptionOverrides | null;
  /** The named set of rules that `options` overrides; by default the game's `default_preset`. */
  preset?: SnapszerPresetName | null;
  /** List it, and let any player see it and watch its games. */
  public?: boolean | null;
  /** For `groups`: how many go through from each; 2 by default. */
  qualifiers?: number | null;
  /** Let its games change the players' ratings. Only the operator may. */
  rated?: boolean | null;
  /** For a `swiss`: how many rounds; 5 by default. It ends sooner if two would have to meet again. */
  rounds?: number | null;
  /** By default, the fewest that the game allows. This is the size of a full table. */
  seats?: number | null;
  /** When it starts by itself, within 90 days. Without this, it waits for its organiser's word. */
  starts_at?: string | null;
  /** Whether the losers of the semi-finals play for third place, at tables of two. On by default. */
  third_place?: boolean | null;
  /** The time allowed for each turn. 60 by default. */
  turn_seconds?: number | null;
  /**
   * Let any player follow it, without the hidden cards. This goes for each of its games, and is always so if it is
   * public.
   */
  watchable?: boolean | null;
};

/** A public table that is waiting for players. */
export type SnapszerOpenTable = {
  /** SHA-256 of the secret seed, in hexadecimal. */
  commitment: string;
  /** A moment, in RFC 3339 and UTC. */
  created_at: string;
  game: "snapszer";
  /** Whether the player to move may ask for a hint. */
  hints: boolean;
  /** An identifier: sixteen hexadecimal digits. */
  id: string;
  /** For `POST /v1/games/join`. */
  invite_code: string;
  /** The rules in force, each one given. */
  options: SnapszerOptions;
  /** The named set of rules that it was created from. */
  preset: string;
  /** Whether its result changes the players' ratings. */
  rated: boolean;
  /** The game that someone has offered as a rematch. */
  rematch_id?: string | null;
  /** In the order of play. */
  seats: Seat[];
  /** Null for a single match. */
  series?: Series | null;
  /** The game was created with `decks`. */
  stacked: boolean;
  /** The tournament that it is part of. */
  tournament_id?: string | null;
  /** The time allowed for each turn; null with no clock. */
  turn_seconds?: number | null;
  /** True once the operator has taken back its rating changes and statistics, and otherwise absent. */
  voided?: boolean | null;
  /** Whether any player may follow it, without the hidden cards. */
  watchable: boolean;
};

/** Overrides of the preset. */
export type SnapszerOptionOverrides = {
  /** The server goes out for a player who has 66. */
  auto_claim?: boolean | null;
  /** The closer must take every trick until they go out. */
  closer_takes_all?: boolean | null;
  /** Face-down cards needed for the exchange. */
  exchange_min_talon?: number | null;
  /** What a close that fails costs. */
  failed_close?: FailedClose | null;
  /** Game points that win the match. */
  match_points?: number | null;
  /** Beat the lead if able, once the talon is closed or used up. */
  must_head?: boolean | null;
  /** Snapszer may be declared. */
  snapszer?: boolean | null;
};

export type SnapszerOptions = {
  /** The server goes out for a player who has 66. */
  auto_claim: boolean;
  /** The closer must take every trick until they go out. */
  closer_takes_all: boolean;
  /** Face-down cards needed for the exchange. */
  exchange_min_talon: number;
  /** What a close that fails costs. */
  failed_close: FailedClose;
  /** Game points that win the match. */
  match_points: number;
  /** Beat the lead if able, once the talon is closed or used up. */
  must_head: boolean;
  /** Snapszer may be declared. */
  snapszer: boolean;
};

/** The terms of a quick match for which someone is waiting. */
export type SnapszerPool = {
  game: "snapszer";
  /** The rules in force, each one given. They can be sent to `POST /v1/games/quick-match` as they are. */
  options: SnapszerOptions;
  /** The named set of rules that `options` comes from. */
  preset: string;
  /** No option differs from the preset, so its games change the players' ratings. */
  rated: boolean;
  seats: number;
  /** The time allowed for each turn. */
  turn_seconds?: number | null;
  /** Someone who accepts several pools counts in each. */
  waiting: number;
};

export type SnapszerPreset = {
  description: string;
  label: string;
  name: string;
  /** Every option, as the preset has it for the `seats` asked about. */
  options: SnapszerOptions;
};

/** The game wanted. Callers who ask for the same game, rules, size and clock are seated together. */
export type SnapszerQuickMatch = {
  /** Other presets that the caller would play too, with the same `options`. */
  also_presets?: SnapszerPresetName[] | null;
  /** Up to three other clocks that the caller would play with too. */
  also_turn_seconds?: number[] | null;
  /** If the table has not filled by then, bots of about the caller's strength take the empty seats, unrated. */
  bot_after_seconds?: number | null;
  /** Any text of up to 256 bytes, mixed into every shuffle. */
  entropy?: string | null;
  game: "snapszer";
  /** Overrides of the preset. A game whose rules differ from its preset is not rated. */
  options?: SnapszerOptionOverrides | null;
  /** The named set of rules that `options` overrides; by default the game's `default_preset`. */
  preset?: SnapszerPresetName | null;
  /** By default, the fewest that the game allows. */
  seats?: number | null;
  /** The time allowed for each turn. 60 by default. */
  turn_seconds?: number | null;
};

/** Everything needed to replay and verify a game. `talon verify` does both. */
export type SnapszerRecord = {
  /** As the view showed it from the start. */
  commitment: string;
  /** The deck of every deal, top card first. Empty if play never started. */
  deals: string[][];
  /** The stacked decks that the game was created with. */
  decks: string[][];
  /** As set when the game was created; null if drawn by lot. */
  first_dealer?: number | null;
  /** The version of this document's format. */
  format: number;
  game: "snapszer";
  /** An identifier: sixteen hexadecimal digits. */
  id: string;
  /** Every move and resignation, in order. */
  moves: RecordStep[];
  options: SnapszerOptions;
  /** By seat, from 1. Null if the game was called off. */
  places?: number[] | null;
  /** The named set of rules that it was created from. */
  preset: string;
  /** One line for each deal or round. */
  score_sheet: ScoreLine[];
  seats: RecordSeat[];
  /** 32 bytes, in hexadecimal. */
  seed: string;
  /** The seat in first place, if there is just one. */
  winner?: number | null;
};

/** A finished game at one of its versions, as the player who shared it saw it. It has no ids. */
export type SnapszerReplay = {
  /** With `at`, those of that version. Without it, all. */
  events: Event[];
  game: "snapszer";
  /** The one that ended the game. */
  last_version: number;
  /** The rules in force, each one given. */
  options: SnapszerOptions;
  /** By seat, from 1. Seats that tie share a place. */
  places?: number[] | null;
  /** The named set of rules that it was created from. */
  preset: string;
  /** That of the player who shared it. */
  seat: number;
  /** In the order of play. Each `player_id` is null. */
  seats: Seat[];
  /** Null until play starts. */
  state?: SnapszerState | null;
  /** The seat to move. */
  turn?: number | null;
  /** A moment, in RFC 3339 and UTC. */
  updated_at: string;
  /** The one that is shown. */
  version: number;
  /** The seat in first place, if there is just one. */
  winner?: number | null;
  /** The seats in first place. */
  winners?: number[] | null;
};

export type SnapszerState = {
  /** The seat that closed the talon, if one has. */
  closed_by?: number | null;
  /** Counts from 1. */
  deal: number;
  /** The seat that dealt. */
  dealer: number;
  /** What the other player gets if it fails. */
  failed_stake?: number | null;
  /** The last trick of the deal that `last_result` is of, if it had one. */
  final_trick?: Trick | null;
  /** The caller's cards. */
  hand: Card[];
  /** By seat. */
  hand_sizes: number[];
  /** How the deal before this one ended. */
  last_result?: DealResult | null;
  /** The latest trick of this deal. */
  last_trick?: Trick | null;
  /** The card waiting for an answer. */
  lead?: Card | null;
  /** Those announced in this deal. */
  marriages: Marriage[];
  /** The caller's points in this deal. */
  points: number;
  /** Game points, by seat. */
  scores: number[];
  /** The seat that declared snapszer, if one has. */
  snapszer_by?: number | null;
  /** The game points that the close or the snapszer wins or, while the caller may close, that a close would. */
  stake?: number | null;
  /** Face-down cards, without the trump card. */
  talon_size: number;
  /** By seat, the tricks won in this deal. */
  trick_counts: number[];
  /** Null once drawn or turned down. */
  trump_card?: Card | null;
  trump_suit: Suit;
  /** The cards in the caller's tricks. */
  won_cards: Card[];
};

/** What both seats know. Its fields mean what a seat's do. */
export type SnapszerTable = {
  /** The seat that closed the talon, if one has. */
  closed_by?: number | null;
  /** Counts from 1. */
  deal: number;
  /** The seat that dealt. */
  dealer: number;
  /** The last trick of the deal before this one. */
  final_trick?: Trick | null;
  /** By seat. */
  hand_sizes: number[];
  /** How the deal before this one ended. */
  last_result?: DealResult | null;
  /** The latest trick of this deal. */
  last_trick?: Trick | null;
  /** A card's name: `<rank>-<suit>`, or `joker`. */
  lead?: Card | null;
  /** Those announced in this deal. */
  marriages: Marriage[];
  /** By seat, the game points so far. */
  scores: number[];
  /** The seat that declared snapszer, if one has. */
  snapszer_by?: number | null;
  talon_size: number;
  /** By seat, the tricks won in this deal. */
  trick_counts: number[];
  /** A card's name: `<rank>-<suit>`, or `joker`. */
  trump_card?: Card | null;
  trump_suit: Suit;
};

/** A tournament with its standings and rounds. One with over 100 entrants comes in pages of entrants. */
export type SnapszerTournament = {
  /** 1 for single matches. */
  best_of: number;
  /**
   * Only while it is waiting: the seats that bots would take in the first round, to fill tables that are short of
   * people.
   */
  bot_seats?: number | null;
  /** SHA-256 of the secret that the seeds of all its games follow from, in hexadecimal. Null for an old tournament. */
  commitment?: string | null;
  /** A moment, in RFC 3339 and UTC. */
  created_at: string;
  /** How many have entered. */
  entrants: number;
  format: TournamentFormat;
  game: "snapszer";
  /** The most in each group. Null unless the format is `groups`. */
  group_size?: number | null;
  /** An identifier: sixteen hexadecimal digits. */
  id: string;
  /** For `POST /v1/tournaments/join`. Only while it can be entered. */
  invite_code?: string | null;
  max_entrants: number;
  /** Empty once its organiser has deleted their account. */
  name: string;
  /** Null on the last page. */
  next_cursor?: string | null;
  /** The operator holds it. No player can make this true, whatever they call theirs. */
  official: boolean;
  /** The rules in force, each one given. */
  options: SnapszerOptions;
  /** Null if the operator holds it, or the account is deleted. */
  organiser_id?: string | null;
  /** The named set of rules that it was created from. */
  preset: string;
  /** Whether any player may see it. */
  public: boolean;
  /** How many go through from each group. Null unless the format is `groups`. */
  qualifiers?: number | null;
  /** Whether its games change the players' ratings. */
  rated: boolean;
  /** Those that have begun, with the pairings of this page's entrants. */
  rounds: TournamentRound[];
  /** At a full table. */
  seats: number;
  /** That secret, once it is over. */
  seed?: string | null;
  /** This page's entrants, the best first. */
  standings: TournamentStanding[];
  /** The same code, for `GET /v1/tournament-invites/{code}/standings`. It is always given. */
  standings_code: string;
  /** Null if it starts on its organiser's word. */
  starts_at?: string | null;
  status: TournamentStatus;
  /** How many rounds it is to have. Null unless the format is `swiss`. */
  swiss_rounds?: number | null;
  /** Whether there is a match for third place. */
  third_place: boolean;
  /** The time allowed for each turn. */
  turn_seconds?: number | null;
  /** Starts at 1, and grows with every change. */
  version: number;
};

/** A tournament without its entrants and rounds. */
export type SnapszerTournamentLine = {
  /** 1 for single matches. */
  best_of: number;
  /** SHA-256 of the secret that the seeds of all its games follow from, in hexadecimal. Null for an old tournament. */
  commitment?: string | null;
  /** A moment, in RFC 3339 and UTC. */
  created_at: string;
  /** How many have entered. */
  entrants: number;
  format: TournamentFormat;
  game: "snapszer";
  /** The most in each group. Null unless the format is `groups`. */
  group_size?: number | null;
  /** An identifier: sixteen hexadecimal digits. */
  id: string;
  /** For `POST /v1/tournaments/join`. Only while it can be entered. */
  invite_code?: string | null;
  max_entrants: number;
  /** Empty once its organiser has deleted their account. */
  name: string;
  /** The operator holds it. No player can make this true, whatever they call theirs. */
  official: boolean;
  /** The rules in force, each one given. */
  options: SnapszerOptions;
  /** Null if the operator holds it, or the account is deleted. */
  organiser_id?: string | null;
  /** The named set of rules that it was created from. */
  preset: string;
  /** Whether any player may see it. */
  public: boolean;
  /** How many go through from each group. Null unless the format is `groups`. */
  qualifiers?: number | null;
  /** Whether its games change the players' ratings. */
  rated: boolean;
  /** At a full table. */
  seats: number;
  /** That secret, once it is over. */
  seed?: string | null;
  /** The same code, for `GET /v1/tournament-invites/{code}/standings`. It is always given. */
  standings_code: string;
  /** Null if it starts on its organiser's word. */
  starts_at?: string | null;
  status: TournamentStatus;
  /** How many rounds it is to have. Null unless the format is `swiss`. */
  swiss_rounds?: number | null;
  /** Whether there is a match for third place. */
  third_place: boolean;
  /** The time allowed for each turn. */
  turn_seconds?: number | null;
  /** Starts at 1, and grows with every change. */
  version: number;
};

/** A game as a watcher sees it. */
export type SnapszerWatchView = {
  /** Why it was called off; null unless aborted. */
  abort_reason?: AbortReason | null;
  /** SHA-256 of the secret seed, in hexadecimal. */
  commitment: string;
  /** A moment, in RFC 3339 and UTC. */
  created_at: string;
  /** When the current turn's clock runs out. */
  deadline?: string | null;
  /** Null unless finished. */
  end_reason?: EndReason | null;
  game: "snapszer";
  /** Whether the player to move may ask for a hint. */
  hints: boolean;
  /** An identifier: sixteen hexadecimal digits. */
  id: string;
  /** The rules in force, each one given. */
  options: SnapszerOptions;
  /** By seat, from 1. Seats that tie share a place. */
  places?: number[] | null;
  /** The named set of rules that it was created from. */
  preset: string;
  /** Whether its result changes the players' ratings. */
  rated: boolean;
  /** The game that someone has offered as a rematch. */
  rematch_id?: string | null;
  /** In the order of play. */
  seats: Seat[];
  /** Null for a single match. */
  series?: Series | null;
  /** The game was created with `decks`. */
  stacked: boolean;
  /** Null until play starts. */
  state?: SnapszerTable | null;
  status: Status;
  /** The tournament that it is part of. */
  tournament_id?: string | null;
  /** The seat to move; null unless active. */
  turn?: number | null;
  /** The time allowed for each turn; null with no clock. */
  turn_seconds?: number | null;
  /** A moment, in RFC 3339 and UTC. */
  updated_at: string;
  /** Starts at 1, and grows with every change. */
  version: number;
  /** True once the operator has taken back its rating changes and statistics, and otherwise absent. */
  voided?: boolean | null;
  /** Whether any player may follow it, without the hidden cards. */
  watchable: boolean;
  /** The seat in first place, if there is just one. */
  winner?: number | null;
  /** The seats in first place. */
  winners?: number[] | null;
};

export type StaffList = {
  staff: StaffMember[];
};

export type StaffMember = {
  /** A moment, in RFC 3339 and UTC. */
  created_at: string;
  /** An identifier: sixteen hexadecimal digits. */
  id: string;
  may_act: boolean;
  name: string;
  /** Their bearer token. It is given only when they are added. */
  token?: string | null;
};

/** One player's results in one game. Stacked, aborted and voided games count for nothing. */
export type Standing = {
  /** And those in which none had. */
  against_bots: Results;
  /** Of those, the games in which another person had a seat. */
  against_people: Results;
  game: GameKind;
  losses: number;
  /**
   * While provisional: the opponents who do not count yet. Each will once they have met three others, with no new
   * game.
   */
  newcomers_met: number;
  /** How many more opponents must count before the player is ranked. One counts once they have met three others. */
  opponents_needed: number;
  /** The player has not yet met enough others to be ranked. */
  provisional: boolean;
  /** The place on the game's main leaderboard, from 1. Null while provisional, in a profile, and on other boards. */
  rank?: number | null;
  /** Of the wins and losses, those that changed the rating. */
  rated_games: number;
  /** Starts from 1500, and never falls below 100; null before the first rated game. */
  rating?: number | null;
  /** Wins in a row, up to the latest game. */
  streak: number;
  /** What the game's rules count, by name, such as `marriages`. */
  tallies: { [name: string]: unknown };
  /** The standard deviation of the rating, which shrinks with play. */
  uncertainty?: number | null;
  /** The part of the rating that counts for no rank: won from newcomers, or from one opponent again and again. */
  unproven: number;
  wins: number;
};

/** A tournament that the caller holds or has entered has reached `version`. Read it again to see how it stands. */
export type StandingsUpdate = {
  /** An identifier: sixteen hexadecimal digits. */
  tournament_id: string;
  type: "standings";
  version: number;
};

export type Stats = {
  /** One for each game. */
  standings: Standing[];
};

/** What the operator has set for everyone. A connection opens with this unless nothing is set. */
export type StatusUpdate = {
  server: ServerStatus;
  type: "status";
};

/** Chinchón: decline to come back. */
export type StayOutMove = {
  type: "stay_out";
};

/** Chinchón: a player declined to come back. */
export type StayedOutEvent = {
  /** A moment, in RFC 3339 and UTC. */
  at: string;
  /** Its place among the events of that version, from 0. */
  index: number;
  seat: number;
  type: "stayed_out";
  /** The version of the game that this event is part of. */
  version: number;
};

/** Chinchón: the discards below the top one became the new stock. */
export type StockReshuffledEvent = {
  /** A moment, in RFC 3339 and UTC. */
  at: string;
  /** Its place among the events of that version, from 0. */
  index: number;
  stock_size: number;
  type: "stock_reshuffled";
  /** The version of the game that this event is part of. */
  version: number;
};

export type Suspending = {
  /** Kept with the action. */
  note?: string | null;
  /** When it ends by itself. Without this, it lasts until the player is restored. */
  until?: string | null;
};

export type TableList = {
  /** An identifier: sixteen hexadecimal digits. */
  next_cursor?: string | null;
  /** Newest first. */
  tables: OpenTable[];
};

/** Snapszer: the talon was closed, for `stake` game points. */
export type TalonClosedEvent = {
  /** A moment, in RFC 3339 and UTC. */
  at: string;
  /** Its place among the events of that version, from 0. */
  index: number;
  seat: number;
  /** The game points that the close is worth if it is made. */
  stake: number;
  type: "talon_closed";
  /** The version of the game that this event is part of. */
  version: number;
};

/** Snapszer: a draw from the talon. `card` is null unless it is the caller's or the trump card. */
export type TalonDrawnEvent = {
  /** A moment, in RFC 3339 and UTC. */
  at: string;
  /** A card's name: `<rank>-<suit>`, or `joker`. */
  card?: Card | null;
  /** Its place among the events of that version, from 0. */
  index: number;
  seat: number;
  type: "talon_drawn";
  /** The version of the game that this event is part of. */
  version: number;
};

/** Snapszer for three or four: the caller gives the deal up. */
export type ThrowInMove = {
  type: "throw_in";
};

export type Ticket = {
  /** Seconds in which to open the stream, which may then stay open, and reconnect. */
  expires_in: number;
  /** For the stream's `ticket` parameter. */
  ticket: string;
};

/** A clock ran out. The server's move, or the resignation, follows. */
export type TimedOutEvent = {
  /** A moment, in RFC 3339 and UTC. */
  at: string;
  /** How many turns running this seat has missed. The third resigns. */
  in_a_row: number;
  /** Its place among the events of that version, from 0. */
  index: number;
  seat: number;
  type: "timed_out";
  /** The version of the game that this event is part of. */
  version: number;
};

/** Give exactly one of `refresh_token`, `id_token` and `recovery_code`. */
export type TokenRequest = {
  /** A token from one of the app's identity providers. */
  id_token?: string | null;
  /** If the provider was given its SHA-256, in hexadecimal. Apple's tokens that have a nonce need it. */
  nonce?: string | null;
  /** In any letter case, with or without dashes and spaces. */
  recovery_code?: string | null;
  /** From the last sign-up, sign-in or refresh. */
  refresh_token?: string | null;
};

/** A tournament with its standings and rounds. One with over 100 entrants comes in pages of entrants. */
export type Tournament =
  ChinchonTournament | SnapszerTournament | Snapszer3Tournament | Snapszer4Tournament | UnknownTournament;

/** One that a later server has added. */
export type UnknownTournament = {
  game: Later;
  /** 1 for single matches. */
  best_of: number;
  /**
   * Only while it is waiting: the seats that bots would take in the first round, to fill tables that are short of
   * people.
   */
  bot_seats?: number | null;
  /** SHA-256 of the secret that the seeds of all its games follow from, in hexadecimal. Null for an old tournament. */
  commitment?: string | null;
  /** A moment, in RFC 3339 and UTC. */
  created_at: string;
  /** How many have entered. */
  entrants: number;
  format: TournamentFormat;
  /** The most in each group. Null unless the format is `groups`. */
  group_size?: number | null;
  /** An identifier: sixteen hexadecimal digits. */
  id: string;
  /** For `POST /v1/tournaments/join`. Only while it can be entered. */
  invite_code?: string | null;
  max_entrants: number;
  /** Empty once its organiser has deleted their account. */
  name: string;
  /** Null on the last page. */
  next_cursor?: string | null;
  /** The operator holds it. No player can make this true, whatever they call theirs. */
  official: boolean;
  /** Null if the operator holds it, or the account is deleted. */
  organiser_id?: string | null;
  /** The named set of rules that it was created from. */
  preset: string;
  /** Whether any player may see it. */
  public: boolean;
  /** How many go through from each group. Null unless the format is `groups`. */
  qualifiers?: number | null;
  /** Whether its games change the players' ratings. */
  rated: boolean;
  /** Those that have begun, with the pairings of this page's entrants. */
  rounds: TournamentRound[];
  /** At a full table. */
  seats: number;
  /** That secret, once it is over. */
  seed?: string | null;
  /** This page's entrants, the best first. */
  standings: TournamentStanding[];
  /** The same code, for `GET /v1/tournament-invites/{code}/standings`. It is always given. */
  standings_code: string;
  /** Null if it starts on its organiser's word. */
  starts_at?: string | null;
  status: TournamentStatus;
  /** How many rounds it is to have. Null unless the format is `swiss`. */
  swiss_rounds?: number | null;
  /** Whether there is a match for third place. */
  third_place: boolean;
  /** The time allowed for each turn. */
  turn_seconds?: number | null;
  /** Starts at 1, and grows with every change. */
  version: number;
};

/** What is not given stays as it is. */
export type TournamentChange = {
  /** It must pass the same filter as a player's. */
  name?: string | null;
  /** It also decides whether anyone may watch the games that are yet to begin. */
  public?: boolean | null;
  /**
   * Only before the start: a time in RFC 3339, within 90 days. With the empty text, it waits for its organiser's
   * word.
   */
  starts_at?: string | null;
};

export type TournamentInvitation = {
  /** Any text of up to 256 bytes, mixed into every shuffle of the caller's games. */
  entropy?: string | null;
  /** In any letter case, with or without dashes and spaces. */
  invite_code: string;
};

/** A tournament without its entrants and rounds. */
export type TournamentLine =
  | ChinchonTournamentLine
  | SnapszerTournamentLine
  | Snapszer3TournamentLine
  | Snapszer4TournamentLine
  | UnknownTournamentLine;

/** One that a later server has added. */
export type UnknownTournamentLine = {
  game: Later;
  /** 1 for single matches. */
  best_of: number;
  /** SHA-256 of the secret that the seeds of all its games follow from, in hexadecimal. Null for an old tournament. */
  commitment?: string | null;
  /** A moment, in RFC 3339 and UTC. */
  created_at: string;
  /** How many have entered. */
  entrants: number;
  format: TournamentFormat;
  /** The most in each group. Null unless the format is `groups`. */
  group_size?: number | null;
  /** An identifier: sixteen hexadecimal digits. */
  id: string;
  /** For `POST /v1/tournaments/join`. Only while it can be entered. */
  invite_code?: string | null;
  max_entrants: number;
  /** Empty once its organiser has deleted their account. */
  name: string;
  /** The operator holds it. No player can make this true, whatever they call theirs. */
  official: boolean;
  /** Null if the operator holds it, or the account is deleted. */
  organiser_id?: string | null;
  /** The named set of rules that it was created from. */
  preset: string;
  /** Whether any player may see it. */
  public: boolean;
  /** How many go through from each group. Null unless the format is `groups`. */
  qualifiers?: number | null;
  /** Whether its games change the players' ratings. */
  rated: boolean;
  /** At a full table. */
  seats: number;
  /** That secret, once it is over. */
  seed?: string | null;
  /** The same code, for `GET /v1/tournament-invites/{code}/standings`. It is always given. */
  standings_code: string;
  /** Null if it starts on its organiser's word. */
  starts_at?: string | null;
  status: TournamentStatus;
  /** How many rounds it is to have. Null unless the format is `swiss`. */
  swiss_rounds?: number | null;
  /** Whether there is a match for third place. */
  third_place: boolean;
  /** The time allowed for each turn. */
  turn_seconds?: number | null;
  /** Starts at 1, and grows with every change. */
  version: number;
};

export type TournamentList = {
  /** An identifier: sixteen hexadecimal digits. */
  next_cursor?: string | null;
  /** Newest first. */
  tournaments: TournamentLine[];
};

export type TournamentPairing = {
  /** The tournament was cancelled before it was decided. */
  called_off: boolean;
  /** Its matches so far, the latest last. It has none while one of its players is finishing an earlier pairing. */
  game_ids: string[];
  /** From 1. Null in the knockout. */
  group?: number | null;
  /** Of the same players. */
  names: (string | null)[];
  /** Of the same players, from 1, with null for a forfeit. Null until it is decided. */
  places?: (number | null)[] | null;
  /** One alone has a bye. Null for a deleted account. */
  player_ids: (string | null)[];
  /** Its place in the round, from 1. A pairing is on the page of each of its players. */
  table: number;
  /** It is the match for third place. */
  third_place: boolean;
  /** The matches that each has won. Null until it is decided or called off. */
  wins?: number[] | null;
};

export type TournamentRound = {
  /** From 1. */
  number: number;
  /** In a knockout for two seats, neighbours' winners meet in the next round. */
  pairings: TournamentPairing[];
  /** `group`, `knockout` or `final`. A Swiss is one group. */
  stage: string;
};

export type TournamentStanding = {
  /** They have missed a game or lost one on time, and forfeit each later one until they check in. */
  absent: boolean;
  /** A short id, which the app draws. */
  avatar?: string | null;
  /** Null in a knockout, and until it has started. */
  group?: GroupStanding | null;
  name?: string | null;
  /** From 1, as things stand. Those who go out at the same stage share it. */
  place: number;
  /** Null, like the name, for a deleted account. */
  player_id?: string | null;
  /** From 1: by rating once it has started, and until then by entry. */
  seed: number;
  /** They have withdrawn, or been removed, suspended or deleted. */
  withdrawn: boolean;
};

/** One of the caller's tournaments has begun a round or a match of theirs, or is over. */
export type TournamentUpdate = {
  /** Where the caller is to play. Null if they have no game in this round. */
  game_id?: string | null;
  status: TournamentStatus;
  /** An identifier: sixteen hexadecimal digits. */
  tournament_id: string;
  type: "tournament";
};

export type Trick = {
  /** A card's name: `<rank>-<suit>`, or `joker`. */
  answer: Card;
  /** A card's name: `<rank>-<suit>`, or `joker`. */
  lead: Card;
  /** The seat that led. */
  leader: number;
  /** What its two cards are worth. */
  points: number;
  /** The seat that took it. */
  winner: number;
};

/** Snapszer for three or four: `seat` took the trick. */
export type TrickTakenEvent = {
  /** A moment, in RFC 3339 and UTC. */
  at: string;
  /** Its place among the events of that version, from 0. */
  index: number;
  seat: number;
  trick: SidesTrick;
  type: "trick_taken";
  /** The version of the game that this event is part of. */
  version: number;
};

/** Snapszer: `seat` took the trick, and its `points`. */
export type TrickWonEvent = {
  /** A moment, in RFC 3339 and UTC. */
  at: string;
  /** Its place among the events of that version, from 0. */
  index: number;
  /** What the trick is worth. */
  points: number;
  seat: number;
  trick: Trick;
  type: "trick_won";
  /** The version of the game that this event is part of. */
  version: number;
};

/** Snapszer: the unter of trumps was swapped for the trump card. */
export type TrumpExchangedEvent = {
  /** A moment, in RFC 3339 and UTC. */
  at: string;
  /** A card's name: `<rank>-<suit>`, or `joker`. */
  gave: Card;
  /** Its place among the events of that version, from 0. */
  index: number;
  seat: number;
  /** A card's name: `<rank>-<suit>`, or `joker`. */
  took: Card;
  type: "trump_exchanged";
  /** The version of the game that this event is part of. */
  version: number;
};

/** A turn began, or was given more time after an outage. */
export type TurnStartedEvent = {
  /** A moment, in RFC 3339 and UTC. */
  at: string;
  /** A moment, in RFC 3339 and UTC. */
  deadline?: string | null;
  /** Its place among the events of that version, from 0. */
  index: number;
  seat: number;
  type: "turn_started";
  /** The version of the game that this event is part of. */
  version: number;
};

/** One message of a player's stream. */
export type Update =
  | ChallengeUpdate
  | EmoteUpdate
  | FriendUpdate
  | FriendsOnlineUpdate
  | GameUpdate
  | LeftUpdate
  | PresenceUpdate
  | ProfileUpdate
  | ReadyUpdate
  | StandingsUpdate
  | StatusUpdate
  | TournamentUpdate
  | UnknownUpdate;

/** One that a later server has added. */
export type UnknownUpdate = {
  type: Later;
};

export type UpdatePage = {
  /** For the next request. */
  cursor: string;
  /** There is a `ready` among them unless more are to be had at once. */
  updates: Update[];
};

export type WatchList = {
  /** Newest first. */
  games: WatchView[];
  /** An identifier: sixteen hexadecimal digits. */
  next_cursor?: string | null;
};

/** A game as a watcher sees it. */
export type WatchView =
  ChinchonWatchView | SnapszerWatchView | Snapszer3WatchView | Snapszer4WatchView | UnknownWatchView;

/** One that a later server has added. */
export type UnknownWatchView = {
  game: Later;
  /** Why it was called off; null unless aborted. */
  abort_reason?: AbortReason | null;
  /** SHA-256 of the secret seed, in hexadecimal. */
  commitment: string;
  /** A moment, in RFC 3339 and UTC. */
  created_at: string;
  /** When the current turn's clock runs out. */
  deadline?: string | null;
  /** Null unless finished. */
  end_reason?: EndReason | null;
  /** Whether the player to move may ask for a hint. */
  hints: boolean;
  /** An identifier: sixteen hexadecimal digits. */
  id: string;
  /** By seat, from 1. Seats that tie share a place. */
  places?: number[] | null;
  /** The named set of rules that it was created from. */
  preset: string;
  /** Whether its result changes the players' ratings. */
  rated: boolean;
  /** The game that someone has offered as a rematch. */
  rematch_id?: string | null;
  /** In the order of play. */
  seats: Seat[];
  /** Null for a single match. */
  series?: Series | null;
  /** The game was created with `decks`. */
  stacked: boolean;
  status: Status;
  /** The tournament that it is part of. */
  tournament_id?: string | null;
  /** The seat to move; null unless active. */
  turn?: number | null;
  /** The time allowed for each turn; null with no clock. */
  turn_seconds?: number | null;
  /** A moment, in RFC 3339 and UTC. */
  updated_at: string;
  /** Starts at 1, and grows with every change. */
  version: number;
  /** True once the operator has taken back its rating changes and statistics, and otherwise absent. */
  voided?: boolean | null;
  /** Whether any player may follow it, without the hidden cards. */
  watchable: boolean;
  /** The seat in first place, if there is just one. */
  winner?: number | null;
  /** The seats in first place. */
  winners?: number[] | null;
};
