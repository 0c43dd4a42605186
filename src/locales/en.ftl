# English, in Fluent (https://projectfluent.org). A new language is a copy of this file, named by its tag.

language = English

## Cards. $rank and $suit are the two halves of a card's canonical name.

card_hungarian = { $rank } of { $suit }
card_latin = { $rank } of { $suit }
card_joker = joker

## Bots

bot =
    .novice = Novice bot
    .regular = Regular bot
    .expert = Expert bot
    .master = Master bot

## Emotes

emote =
    .hello = Hello!
    .good_luck = Good luck!
    .well_played = Well played!
    .oops = Oops!
    .thanks = Thanks!
    .good_game = Good game!

## Push messages

push =
    .turn = It is your turn.
    .challenge = { $name } challenges you to a game.
    .rematch = { $name } wants a rematch.
    .won = You won the match!
    .lost = You lost the match.
    .called_off = The match was called off.

## Problems, by code. An attribute is one case of its code, and each variable is one of the problem's `params`.

not_your_turn = It is not your turn: wait for yours.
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
    .opponents = to must name each opponent once, and at least one.
invalid_entropy = entropy may be up to { $limit } bytes long.
invalid_avatar = An avatar is an id of up to { $limit } letters, digits, dashes and underscores.
unknown_language = There is no language “{ $text }” here: use one of { $valid }.
invalid_name = A name has 1 to { $limit } characters, at least one of them visible, with no control characters and no piles of accents.
    .not_allowed = This name is not allowed here: choose another.
invalid_note = A note has up to { $limit } characters, none of them a control character.
too_many_blocks = You have blocked { $limit } players already: unblock one first.
not_another_player = That is you: name another player.
suspended = This account has been suspended: ask the app’s support for help.
own_challenge = This is your own challenge: you can only withdraw it.
invalid_device_token = A device token has 1 to { $limit } printable ASCII characters, with no spaces.
unknown_emote = There is no emote “{ $text }”: choose one of { $valid }.
unknown_reason = There is no reason “{ $text }”: choose one of { $valid }.

unauthenticated = This token is not valid here: sign in again.
    .no_token = Send `Authorization: Bearer <access_token>`. POST /v1/players gives you one.
    .revoked = This token has been revoked: sign in again.
    .deleted = This account has been deleted.
    .unknown_refresh = This refresh token is unknown or revoked: sign in again.
    .replaced_refresh = This refresh token was already replaced, so its session has ended.
    .recovery_code = This recovery code is wrong, or a newer one has replaced it: check it, and try again.
    .issuer = This token is from an identity provider that this server does not know.
    .audience = This token was issued for another app.
    .signature = This token is not signed by any of its provider's keys: sign in again.
    .early = This token is not valid yet: try again in a moment.
    .kind = This token is not one for signing in.
    .no_provider = This server accepts only its own tokens: sign up at POST /v1/players.
    .operator = Send the server’s --admin-token as the bearer token.
token_expired = This token has expired: get a new one.
identity_in_use = This identity has a player already: sign in with it instead.
last_sign_in = This is your only way to sign in: take a recovery code, or link another identity, first.

not_found = There is nothing at this path: see /docs/ for the routes.
    .game = You have no seat in a game with this id.
    .player = There is no player with this id.
    .identity = You have no identity with this id.
    .invite = No table has this invite code: it has eight letters and digits, like 7K3M-9QXD.
    .report = There is no report with this id.
    .operator = The operator’s API is off: start Talon with --admin-token.
    .challenge = There is no challenge with this id for you.
    .watchable = There is no game to watch with this id.
rate_limited = Too many requests: slow down.
    .sign_ups = Too many sign-ups from your address: wait a moment.
    .guesses = Too many wrong invite codes from your address: wait a moment.
    .watches = You have { $limit } streams and long polls open: close one first.
    .walkouts = You have left several quick matches before they got going: wait { $retry_after } seconds for the next.
    .reports = You have sent { $limit } reports in a day: try again later.
    .emotes = Too many emotes: wait a moment.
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
    .cursor = This cursor is not one that this server gave: start again without it.

## Games, presets and options, for `GET /v1/rules`. Each has a label, an `about`, and a label for each choice.

about_snapszer = Hungarian tricks for two: be the first to reach 66.
about_chinchon = Spanish runs and sets for two to eight: keep your total low.
preset_snapszer_hungarian = Hungarian
    .about = With the snapszer declaration; whoever closes must take every trick.
preset_snapszer_friendly = Friendly
    .about = As Hungarian, but whoever closes may lose tricks on the way to 66.
preset_snapszer_schnapsen = Schnapsen
    .about = The Austrian game: no declaration, and the lead must be beaten if it can be.
preset_chinchon_spanish = Spanish
    .about = 48 cards and two jokers; out above 100.
preset_chinchon_spanish-40 = Spanish, 40 cards
    .about = No eights, nines or jokers.
preset_chinchon_comodines = With jokers
    .about = 40 cards and two jokers, which cannot make a Chinchón.
preset_chinchon_traditional = Traditional
    .about = 40 cards, the ace of coins wild, laying off, one re-entry; a Chinchón wins the match.
preset_chinchon_argentine = Argentine
    .about = Close only with no loose card; out at 100, with one re-entry.
preset_chinchon_conga = Conga
    .about = Close with any loose cards that cost up to 5; from 96, with any hand.
preset_chinchon_french-40 = French, 40 cards
    .about = French suits, with no eights, nines, tens or jokers.
preset_chinchon_french-52 = French, 52 cards
    .about = The whole French pack, with no jokers; face cards cost ten.
option_snapszer_snapszer = Snapszer
    .about = Before the first lead, a player may undertake to reach 66 without losing a trick.
option_snapszer_closer_takes_all = The closer takes all
    .about = One lost trick fails a close.
option_snapszer_failed_close = A failed close costs
    .about = What the other player gets when a close fails.
    .stake = The stake
    .at_least_two = At least 2
option_snapszer_must_head = Must beat the lead
    .about = Once following suit is compulsory, so is beating the lead.
option_snapszer_exchange_min_talon = Talon for the exchange
    .about = The face-down cards that must be left for the trump card to be exchanged.
option_snapszer_auto_claim = Go out automatically
    .about = The deal ends as soon as a player has 66.
option_snapszer_match_points = Points to win
    .about = The game points that win the match.
option_chinchon_pack = Pack
    .about = The cards that are played with.
    .spanish-40 = Spanish, 40 cards
    .spanish-48 = Spanish, 48 cards
    .french-40 = French, 40 cards
    .french-52 = French, 52 cards
option_chinchon_packs = Number of packs
    .about = Usually one for up to four players, otherwise two.
option_chinchon_jokers = Jokers
    .about = In each pack.
option_chinchon_wild_card = Wild card
    .about = A card of the pack that can stand for any other.
option_chinchon_wild_points = Cost of a wild
    .about = What a loose joker or wild card costs.
option_chinchon_one_wild_per_meld = One wild in a meld
    .about = No run or set may have more than one.
option_chinchon_face_points = Cost of face cards
    .about = What the three face cards cost when loose.
    .ranked = 8, 9 and 10
    .ten = 10 each
    .index = 10, 11 and 12
option_chinchon_close_max_cards = Loose cards at a close
    .about = The most that a close may leave.
option_chinchon_close_max_points = Loose points at a close
    .about = The most that a close may leave.
option_chinchon_desperate_close_at = Close with any hand from
    .about = From this total on, a player may close whatever they hold.
option_chinchon_close_in_first_turn = Close in the first turn
    .about = A player may close in their own first turn of a round.
option_chinchon_clean_close_bonus = Bonus for a clean close
    .about = Taken off the total of a closer who has no loose card.
option_chinchon_lay_off = Laying off
    .about = The others may add cards to the closer's melds, unless the close was clean.
option_chinchon_chinchon = A Chinchón
    .about = What a run of seven does for its holder.
    .minus_ten = Subtracts 10
    .reset = Clears the total
    .wins_match = Wins the match
option_chinchon_chinchon_full_hands = Whole hands after a Chinchón
    .about = The others pay for all seven cards, melded or not.
option_chinchon_natural_chinchon = Natural Chinchón
    .about = No card of a Chinchón may stand for another.
option_chinchon_out_at = Out at
    .about = The total that puts a player out.
option_chinchon_reentries = Re-entries
    .about = How often each player may come back.
