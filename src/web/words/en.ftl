# The page’s words. Each game has its own, and the server names cards, options, bots and problems.

## Every screen

you = { $name } (you)
guest = Guest
empty_seat = Empty seat
tab_games = Games
tab_tournaments = Tournaments
tab_friends = Friends
tab_boards = Leaderboards
language = Language
close = Close
cancel = Cancel
continue = Continue
yes = Yes
no = No
off = Off
more = Show more
try_again = Try again
failed = Something went wrong
offline = The server does not answer. Trying again…
no_answer = The server did not answer. Try again in a moment.
signed_out = You have been signed out. Take a seat to start again.
not_your_table = You have no seat at that table. Ask for its invite link, or start a game of your own.
moved_on = The game moved on first, so your move was not made.
out_of_range = “{ $label }” must be from { $min } to { $max }.
wrong_starts_at = The start must be in the future, and within { $days } days.
storage_blocked = This browser lets the page store nothing, so a reload signs you out. Get a recovery code under Account.

## What waits for the player

call_turn = Your turn against { $names }, and your clock is running.
call_started = Your game with { $names } has started.
later = Later
title_turn = Your turn
title_started = Your game has started
title_offer = You are challenged

## Getting to a table

take_a_seat = Take a seat
your_name = Your name
game = Game
opponents = Opponents
friends = Friends, by link
anyone = Anyone
challenge_name = Challenge { $name }
rules = Rules
house_rules = House rules
players = Players
clock = Clock
no_clock = None
clock_of = { $time } for each turn
without_clock = no clock
unrated_by_rules = You have changed a house rule ({ $rules }), so this is unrated, and you meet only players who chose the same.
matches = Matches
one_match = One
best_of = Best of { $best_of }
watchable = Let others watch
play = Play
learn = Learn, with a guide
have_code = I have an invite code
join_table = Join a table
invite_code = Invite code
join = Join
your_games = Your games
past_games = Past games
watch_a_game = Watch a game
offer_game = { $name } challenges you to { $game }.
offer_rematch = { $name } wants a rematch at { $game }.
accept = Accept
decline = Decline
offer_pending = Waiting for an answer
offer_declined = The offer was declined
share = Share this link, or read out the code.
invite_link = Invite link
copy = Copy link
copied = Copied.
bot_level = Level of the bots
fill = Fill with bots
status_searching = Looking for opponents…
seats_taken = Seats taken: { $taken } of { $seats }
is_rated = This game is rated.
is_unrated = This game is unrated, since it is not among strangers.
about_search = You can look around meanwhile: you will be told when it starts.
stop_search = Stop looking
table_full = This table is full, and its game has started.
not_watchable = Its host has not opened it to watchers.
watch = Watch
watch_link = Link for watchers

## Reporting and blocking

report_or_block = Report or block
reason = Reason
reason_name = Offensive name
reason_stalling = Stalling
reason_cheating = Cheating
reason_other = Something else
report = Report
reported = Reported.
block = Block
blocked = Blocked: you will not be paired again.
blocked_players = Blocked players
unblock = Unblock

## At the table

hint = Hint
hint_is = Hint: { $move } ({ $chance } to win)
guide_try = Try this: { $move }
stop_guide = Stop the guide
review = Review
winning_chance = Your chance of winning
chart = A chart of your chance of winning, which ranged from { $low } to { $high }
mistake = Mistake { $place } of { $count }: −{ $cost }
best = best
made = your move
no_mistake = No decision of yours cost much.
no_decision = You made no decision in this game.
previous = Previous
next = Next
say = Say
rematch = Rematch
leave = Leave
resign = Resign
start_clock = Start their clock
ask_resign = You lose the match.
last_result = Last result
save_record = Save the record
commitment = Commitment to the deals: { $hash }
score_sheet = Score sheet
to_side_panel = Score sheet, log and more
back_to_table = Back to the table
back_on = back on { $score }
your_hand = Your hand
in_meld = in a meld
dealer = dealer
away = away
stand_in = played by a bot
slow_move = Your move has not got through yet. It will be sent again.
player = Player
score = Score
rating = Rating
final_standings = Final standings
rating_change = Your rating: { $change }
status_waiting = Waiting for players
status_turn = { $name } to move
status_yours = Your turn
status_won = You won the match
status_winner = { $name } won the match
status_aborted = Called off
ended_no_person = No person was left in it, so the bot that stood best wins.
aborted_cancelled = The table was given up.
aborted_never_filled = Nobody came.
aborted_abandoned = Everyone has gone.
aborted_move_limit = The game went on too long.
aborted_by_operator = The operator ended it.
aborted_no_show = A player never moved.
aborted_left_early = A player left at the start.
player_joined = { $name } sat down
player_left = { $name } left
resigned = { $name } resigned
forfeited = { $name } ran out of time three times, and forfeits
timed_out = { $name } ran out of time, so the server moved
timed_out_again = { $name } ran out of time again: once more forfeits the match
bot_took_over = A bot plays on for { $name }
rank_king = king
rank_ober = ober
rank_unter = unter
rank_queen = queen
rank_jack = jack
rank_rey = rey
rank_caballo = caballo
rank_sota = sota
rank_joker = joker

## Series

series_score = Series { $score }
series_won = { $name } won the series
series_resigned = { $name } gave up the series
next_match_soon = The next match starts in a moment
next_match = Next match
resign_series = Give up the series
ask_resign_series = You lose this match and all that are left.

## Replays

replay = Replay
share_replay = Share
about_replay = Anyone with this link can go through the match as you saw it, without signing up.
replay_link = Link to the replay
stop_sharing = Stop sharing
sharing_stopped = The link no longer works.
run = Play
pause = Pause
step = Step
play_yourself = Play a game yourself

## Friends

add_friend = Add a friend
their_code = Their friend code
own_code = Your friend code:
friend_link = Your friend link
send_request = Send a request
request_sent = Sent.
requests = Friend requests
your_friends = Your friends
challenge_to = Challenge them to
challenge = Challenge
remove = Remove
ask_remove = You and { $name } will no longer be friends.
friend_online = online
friend_playing = playing
friend_offline = offline

## Leaderboards

board = Board
board_top = The best
board_around = Around me
board_friends = Friends
board_month = This month
points = Points
won_lost = Won–lost
empty_board = Nobody is ranked here yet.
unrated = You have no rating at this game. Play against “Anyone” to get one.
not_yet_ranked =
    { $opponents_needed ->
        [one] You need one more opponent for a rank.
       *[other] You need { $opponents_needed } more opponents for a rank.
    } Each counts once they have met three others.
own_rank = On the main board your rank is { $rank }.
own_points =
    { $unproven ->
        [0] Your rating is { $rating }, and all of it counts as points.
       *[other] Your rating is { $rating }, of which { $points } count as points. The other { $unproven } were won from newcomers, or from one opponent again and again.
    }
about_board_friends = Below, you are ranked only among your friends.
about_board_month = Below, only those who played this month are ranked, by their points after their last game in it.

## The account

account = Account
about_account = You are known only to this browser. Some, such as Safari, forget after a week without a visit. A recovery code brings you back, here or on any other device.
keep_account = Keep your games safe: get a recovery code
get_recovery_code = Get a recovery code
ask_get_recovery_code = Any code that you were given before stops working.
recovery_code = Recovery code
copy_code = Copy
about_recovery_code = Write it down, and keep it secret: whoever has it can play as you. It is not shown again.
sign_in = Sign in with a recovery code
ask_sign_in = { $name } is signed out of this browser, and can come back only with a recovery code.
sign_out = Sign out
ask_sign_out = Without a recovery code, you cannot come back to your games and your rating.
delete_account = Delete the account
ask_delete_account = You resign every open game, and your name, friends and ratings are erased for good.

## Tournaments

tournament = Tournament
about_tournaments = Share one link, and each round is seated by itself.
your_tournaments = Your tournaments
public_tournaments = Open to all
hold = Hold a tournament
tournament_name = Name of the tournament
format = Format
format_groups = Groups, then knockout
format_knockout = Knockout
format_round_robin = Round robin
group_size = Most in a group
qualifiers = Through from each
starts_at = Starts at
about_start = Leave it empty to start it yourself.
i_play_too = I play too
make_public = Public: anyone can enter and follow it, on any screen
create = Create
enter = Enter
start = Start
ask_start = Entries close, and the first round is seated at once.
ask_start_swiss = The first round is seated at once. Latecomers can still enter until the last round.
entries_closed = It is too late to enter.
entries_full = Every place is taken.
follow = Follow it
scan_to_enter = Scan to enter
champion =
    { $count ->
        [one] Winner
       *[other] Winners
    }
withdraw = Withdraw
ask_withdraw = You forfeit every game that you have left in it.
call_off = Call it off
ask_call_off = The tournament ends for everyone, with no winner.
hall = Screen for the hall
about_seating = Players who keep this site open are taken to each of their games.
go_to_table = Go to the table
back_to_tournament = Back to the tournament
tournament_waiting = Taking entries
tournament_active = In play
tournament_finished = Finished
tournament_cancelled = Called off
starts = Starts { $time }
entrants =
    { $entrants ->
        [one] 1 entrant
       *[other] { $entrants } entrants
    }
standings = Standings
group = Group { $number }
tie_breaks = Ties are broken by A, points against those who are level; B, matches won less lost; C, the points of those beaten.
now_playing = Now playing
earlier_rounds = Earlier rounds
round_number = Round { $number }
bracket = Bracket
final = Final
round_of =
    { $players ->
        [4] Semi-finals
        [8] Quarter-finals
       *[other] Round of { $players }
    }
third_place = for third place
playing = in play
playing_match = match { $number } in play
bye = bye
forfeit = forfeit
withdrawn = withdrew
format_swiss = Swiss: all play every round
rounds = Rounds
check_in = I am back
absent = absent
change = Change
save = Save
remove_entrant = Remove an entrant
ask_remove_entrant = They forfeit every game that they have left, and cannot enter again.
bots_would_fill =
    { $count ->
        [one] If it started now, a bot would fill a short table.
       *[other] If it started now, { $count } bots would fill short tables.
    }
called_off = called off
waits_for_players = waiting for its players
about_buchholz = Bh, the points of all who were met, decides first.

## Set by the operator

closed_for_maintenance = Closed for maintenance: no new game can start. Games in play go on.
official = Official
voided = This result has been voided, and counts for nothing.
report_note = What happened? (optional)
deleted_player = Deleted player
