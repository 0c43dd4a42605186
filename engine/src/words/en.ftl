# English, in Fluent (https://projectfluent.org).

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

## Refusals, by code. An attribute is one case of its code, and each variable is one of its `params`.

not_your_turn = It is not your turn: wait for yours.
    .taken = Another move took this turn first: look at the game again.
game_not_active = This game is over.
    .nobody_to_wait_for = A clock can be started only while it is another player’s turn.
    .waiting = This game is still waiting for players.
    .called_off = This game was called off before it started.
game_not_over = Wait for the game to end.
game_full = Every seat of this game is taken.
already_started = This game has already started: play it, or resign.
already_out = You are out of this match already.
not_the_creator = Only the table's creator may fill it with bots.
hints_off = This game has no hints: they must be turned on when a game is created.
unknown_move = There is no move type “{ $text }”: use one of { $valid }.
unknown_card = There is no card “{ $text }” in this pack: name a rank and a suit, as in { $examples }.
card_not_in_hand = You do not hold the { $card }: your cards are { $hand }.
unknown_game = There is no game “{ $text }”: use one of { $valid }.
invalid_options = The option { $field } is wrong: { $why }.
    .preset = There is no preset “{ $text }”: use one of { $valid }.
    .option = There is no option “{ $text }”: use one of { $valid }.
    .bot = There is no bot “{ $text }”: use one of { $valid }.
    .range = { $field } must be from { $min } to { $max }, not { $value }.
    .fixed = { $field } must be { $min }, not { $value }.
    .too_many = { $field } may list at most { $max }.
    .surplus_card = decks[{ $deck }] is not a whole deck: it has one { $card } too many.
    .opponents = to must name each opponent once, and at least one.
    .too_few = to must name { $min } opponents for this game.
    .series = best_of must be 1, 3, 5, 7 or 9, and a series needs a table of two.
invalid_entropy = entropy may be up to { $limit } bytes long.
own_challenge = This is your own challenge: you can only withdraw it.
not_found =
    .game = You have no seat in a game with this id.
    .challenge = There is no challenge with this id for you.
malformed_request =
    .needs_field = This move needs the field `{ $field }`.
    .takes_no_field = This move takes no field `{ $field }`.

## Emotes

emote =
    .hello = Hello!
    .good_luck = Good luck!
    .well_played = Well played!
    .oops = Oops!
    .thanks = Thanks!
    .good_game = Good game!
