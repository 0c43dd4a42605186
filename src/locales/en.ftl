# English, in Fluent (https://projectfluent.org). A new language is a copy of this file, named by its tag.

## Cards. $rank and $suit are the two halves of a card's canonical name.

card_hungarian = { $rank } of { $suit }
card_latin = { $rank } of { $suit }
card_joker = joker

## Bots

bot =
    .novice = Novice bot
    .regular = Regular bot
    .expert = Expert bot

## Problems, by code. An attribute is one case of its code, and each variable is one of the problem's `params`.

not_your_turn = It is not your turn: wait for the other player.
    .taken = Another move took this turn first: look at the game again.
game_not_active = This game is over.
    .waiting = This game is still waiting for players.
    .called_off = This game was called off before it started.
game_not_over = Wait for the game to end.
game_full = Every seat of this game is taken.
already_out = You are out of this match already.
not_the_creator = Only the table's creator may fill it with bots.
hints_off = This game has no hints: they must be turned on when a game is created.
too_many_games = You have { $limit } open games: finish or resign one first.
version_mismatch = The game is now at version { $version }: look at it again.

unknown_move = There is no move type “{ $text }”: use one of { $valid }.
unknown_card = There is no card “{ $text }” in this pack: name a rank and a suit, as in { $examples }.
card_not_in_hand = You do not hold the { $card }: your cards are { $hand }.
cannot_close = Without the { $card }, your loose cards number { $loose_cards } and cost { $loose_points }; a close allows at most { $max_cards } costing { $max_points }.
    .first_turn = Nobody may close in their first turn of a round: discard, and close later.
    .talon = Closing needs the lead and an open talon, and is barred against a snapszer.

must_pass_or_declare = As dealer, first pass or declare snapszer.
must_follow_suit = You must follow suit: play one of { $playable }.
must_trump = You must trump: play one of { $playable }.
must_head = You must beat the lead: play one of { $playable }.
cannot_pass = Only the dealer passes, when asked about snapszer: play a card.
cannot_declare = Snapszer is declared once, before the first lead, and only where the option is on.
cannot_marry = A marriage needs the lead, and the king and ober of a suit, one of which you lead.
cannot_exchange = The exchange needs the lead, the { $card }, and an open talon with { $min_talon } or more cards face down.
cannot_lay_down = Laying down needs the lead, and a talon that is closed or used up.
cannot_claim = You need 66 points to go out, and have { $points }.

unknown_pile = There is no pile “{ $text }”: use one of { $valid }.
must_draw_first = Draw first, from the stock or the discard pile.
already_drawn = You have drawn: now discard or close.
discard_pile_empty = There is no discard to take: draw from the stock.
no_chinchon = A Chinchón is a run of seven cards of one suit.
    .natural = A Chinchón is a run of seven in which no card stands for another.
must_answer_reentry = You are out: choose whether to come back.
no_reentry_offered = You are still in: play your turn.

unknown_game = There is no game “{ $text }”: use one of { $valid }.
invalid_options = The option { $field } is wrong: { $why }.
    .preset = There is no preset “{ $text }”: use one of { $valid }.
    .option = There is no option “{ $text }”: use one of { $valid }.
    .bot = There is no bot “{ $text }”: use one of { $valid }.
    .range = { $field } must be from { $min } to { $max }, not { $value }.
    .fixed = { $field } must be { $min }, not { $value }.
    .too_many = { $field } may list at most { $max }.
    .wild_card = wild_card: there is no card “{ $text }” in this pack: name a rank and a suit, as in { $examples }.
    .joker = wild_card must be a suited card: jokers are wild already.
    .no_stock = One pack leaves no stock for { $seats } seats: set packs to 2.
    .surplus_card = decks[{ $deck }] is not a whole deck: it has one { $card } too many.
    .missing_cards = decks[{ $deck }] is not a whole deck: it lacks { $cards }.
invalid_entropy = entropy may be up to { $limit } bytes long.
invalid_name = A name has 1 to { $limit } characters, none of them a control character.

unauthenticated = This token is not valid here: sign in again.
    .no_token = Send `Authorization: Bearer <access_token>`. POST /v1/players gives you one.
    .revoked = This token has been revoked: sign in again.
    .deleted = This account has been deleted.
    .unknown_refresh = This refresh token is unknown or revoked: sign in again.
    .replaced_refresh = This refresh token was already replaced, so its session has ended.
    .no_provider = This server accepts only its own tokens: sign up at POST /v1/players.
token_expired = This token has expired: get a new one.
identity_in_use = This identity has a player already: sign in with it instead.

not_found = There is nothing at this path: see /docs/ for the routes.
    .game = You have no seat in a game with this id.
    .invite = No table has this invite code: it has eight letters and digits, like 7K3M-9QXD.
rate_limited = Too many requests: slow down.
    .sign_ups = Too many sign-ups from your address: wait a moment.
    .guesses = Too many wrong invite codes from your address: wait a moment.
    .watches = You have { $limit } streams and long polls open: close one first.
unavailable = The server is too busy: try again in a moment.
    .database = The database is away: try again in a moment.
    .shutdown = This server is shutting down: try again.
    .provider = The identity provider's keys cannot be fetched: try again in a moment.
game_unreadable = This game's stored data cannot be read. Tell the server's operator.
internal_error = Something went wrong in the server.

idempotency_key_reused = This Idempotency-Key was used for a different request: make a new key for each request.
method_not_allowed = This route takes { $allowed }.
request_timeout = The body took too long to arrive.
too_large = A body may be up to { $limit } bytes long.
malformed_request = The request is not understood: { $why }.
    .not_text = The body is not UTF-8 text.
    .not_an_object = The body must be a JSON object.
    .too_deep = The body is nested more than { $limit } deep.
    .not_json = The body is not JSON: { $why }.
    .field = The body is wrong at `{ $path }`: { $why }.
    .ended_early = The body ended early.
    .needs_field = This move needs the field `{ $field }`.
    .takes_no_field = This move takes no field `{ $field }`.
    .one_credential = The body needs exactly one of { $valid }.
    .query = The query parameter `{ $name }`: { $why }.
    .query_range = The query parameter `{ $name }` must be from { $min } to { $max }.
    .idempotency_key = Idempotency-Key must be 1 to { $limit } ASCII characters: use a UUID.
    .event_id = Last-Event-ID must be the id of an event of this stream, like 12.0.
