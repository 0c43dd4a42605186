# English, in Fluent (https://projectfluent.org).

## Refusals, by code. An attribute is one case of its code, and each variable is one of its `params`.

cannot_close = Without the { $card }, your loose cards number { $loose_cards } and cost { $loose_points }; a close allows at most { $max_cards } costing { $max_points }.
    .first_turn = Nobody may close in their first turn of a round: discard, and close later.
unknown_pile = There is no pile “{ $text }”: use one of { $valid }.
must_draw_first = Draw first, from the stock or the discard pile.
already_drawn = You have drawn: now discard or close.
discard_pile_empty = There is no discard to take: draw from the stock.
no_chinchon = A Chinchón is a run of seven cards of one suit.
    .natural = A Chinchón is a run of seven in which no card stands for another.
must_answer_reentry = You are out: choose whether to come back.
no_reentry_offered = You are still in: play your turn.
invalid_options =
    .wild_card = wild_card: there is no card “{ $text }” in this pack: name a rank and a suit, as in { $examples }.
    .joker = wild_card must be a suited card: jokers are wild already.
    .no_stock = One pack leaves no stock for { $seats } seats: set packs to 2.

## The game, its presets and its options. Each has a label, an `about`, and a label for each choice.

title_chinchon = Chinchón
how_to_play_chinchon =
    Keep your total low: at the limit you are out, and the last player left wins.
    Each turn, draw from the stock or take the top discard, then discard a card.
    Collect melds: three or four of a rank, or three or more in a row of one suit. A wild card stands for any.
    The other cards are loose. A number costs itself, and the house rules price the face cards and the wilds.
    Once your loose cards are as few and as cheap as the house rules ask, you may close. Then everyone adds their loose points.
    A run of seven is a Chinchón, the best hand there is.
about_chinchon = Spanish runs and sets for two to eight: keep your total low.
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
preset_chinchon_rioplatense = Río de la Plata
    .about = Close with up to three loose cards, and lay off; a natural Chinchón wins, and one with a wild subtracts 25.
preset_chinchon_conga = Conga
    .about = Close with any loose cards that cost up to 5; from 96, with any hand.
preset_chinchon_french-40 = French, 40 cards
    .about = French suits, with no eights, nines, tens or jokers.
preset_chinchon_french-52 = French, 52 cards
    .about = The whole French pack, with no jokers; face cards cost ten.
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
    .minus_fifty = Subtracts 50
    .reset = Clears the total
    .wins_match = Wins the match
option_chinchon_chinchon_full_hands = Whole hands after a Chinchón
    .about = The others pay for all seven cards, melded or not.
option_chinchon_natural_chinchon = Natural Chinchón
    .about = No card of a Chinchón may stand for another.
option_chinchon_wild_chinchon_bonus = Bonus for a run with a wild
    .about = Where a Chinchón must be natural, what a run of seven with a wild subtracts.
option_chinchon_out_at = Out at
    .about = The total that puts a player out.
option_chinchon_reentries = Re-entries
    .about = How often each player may come back.
option_chinchon_max_rounds = Most rounds
    .about = After this round, the lowest total wins.
