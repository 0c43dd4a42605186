//! What the manual promises. Each is a function that judges the history of a whole run.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};
use talon_engine::time::{Millis, SECOND};

use super::choices::{NAME_MARK, QUICK_MATCH_CLOCKS};
use super::following::FOLLOWING;
use super::history::{
    Breach, Disagreement, Exchange, GameAtRest, History, OPERATOR, Outcome, items, millis, objects_with, text,
};

type Verdict = Result<(), Breach>;
type Promise = fn(&History) -> Verdict;

/// Returns a `Breach` unless the condition holds. The report prints the last requests by or about `subject`.
macro_rules! require {
    ($condition:expr, $subject:expr, $($what:tt)+) => {
        if !$condition {
            return Err(Breach { subject: $subject.to_string(), what: format!($($what)+) });
        }
    };
}

macro_rules! promises {
    ($($module:ident: [$($promise:ident,)+],)+) => {
        pub const PROMISES: &[(&str, Promise)] = &[$($((stringify!($promise), $module::$promise)),+),+];
    };
}

mod competition;
mod endings;
mod requests;
mod results;
mod seating;
mod secrets;
mod support;
mod updates;

promises! {
    requests: [
        every_request_ends,
        no_request_gets_a_500,
        an_acknowledged_move_is_there_exactly_once,
        a_repeat_gets_the_first_answer,
        a_repeat_undoes_no_later_entry_or_withdrawal,
        an_order_of_the_operators_is_carried_out_once,
        no_background_work_is_left_over,
        a_legal_move_lands_unless_the_play_has_moved_on,
        a_refresh_token_lasts_as_long_as_its_account,
        a_suspended_player_can_take_their_data_and_leave,
    ],
    endings: [
        every_game_series_and_tournament_ends,
        no_game_outlives_its_tournament,
        whoever_withdraws_is_out_of_its_games,
        a_result_once_given_stands,
        a_pairing_has_the_result_of_its_games,
    ],
    competition: [
        whoever_never_came_ranks_below_all_who_played,
        a_no_show_is_not_waited_for_again_unless_they_check_in,
        a_swiss_repeats_no_pair_and_no_bye,
        nobody_plays_two_games_of_a_tournament_at_once,
        whoever_is_removed_stays_out,
        friends_share_no_rated_quick_match_of_three_or_more,
        a_started_clock_is_on_another_player_for_two_minutes_or_more,
    ],
    seating: [
        no_game_starts_with_a_suspended_or_deleted_player,
        no_one_is_paired_across_a_block,
        no_one_is_paired_unasked_while_their_clock_runs_elsewhere,
        only_a_walkout_leads_to_another_table,
        a_suspension_withdraws_and_unlists_at_once,
        an_offer_that_all_accept_starts,
        whoever_resigns_is_free_to_go,
        a_friend_request_arrives_unless_there_is_a_block,
    ],
    results: [
        statistics_and_ratings_agree_with_the_games,
        a_rated_game_moves_every_seat_by_its_place,
        a_series_is_rated_throughout_or_not_at_all,
        a_board_has_the_ranked_players_in_order,
        a_board_counts_rated_games_only,
        each_end_has_one_webhook,
        every_deal_has_its_players_entropy,
        a_later_match_is_committed_to_by_the_seed_of_the_one_before,
    ],
    support: [
        no_new_game_starts_while_the_server_is_closed,
        staff_do_only_what_their_token_allows,
        each_action_names_its_author,
        what_staff_arrange_is_on_record_exactly_once,
        a_player_cannot_change_what_the_operator_has_stored,
        tallies_agree_with_the_events,
        the_overview_counts_each_sign_up_and_finished_game_once,
        each_sign_up_and_deletion_has_one_webhook,
    ],
    updates: [
        an_app_shows_what_a_fresh_read_does,
        an_app_gets_each_event_once,
    ],
    secrets: [
        a_hand_is_shown_only_to_its_holder,
        the_operator_exports_no_game_in_play,
        a_partner_is_secret_until_revealed,
        a_seed_is_secret_until_its_game_is_over,
        no_answer_shows_a_name_that_has_been_replaced_or_deleted,
        nothing_of_a_deleted_player_is_stored,
    ],
}

fn is_over(tournament: &Value) -> bool {
    tournament["status"] == "finished" || tournament["status"] == "cancelled"
}

/// Each answer that is a whole tournament.
fn tournament_answers(history: &History) -> impl Iterator<Item = &Exchange> {
    history.exchanges.iter().map(|it| &**it).filter(|it| it.answer["rounds"].is_array())
}

fn started_games(history: &History) -> impl Iterator<Item = (&GameAtRest, Millis)> {
    history.games.values().filter_map(|game| Some((game, game.started_at()?)))
}

fn games_of<'a>(history: &'a History, tournament: &'a Value) -> impl Iterator<Item = &'a GameAtRest> {
    history.games.values().filter(|game| game.summary["tournament_id"] == tournament["id"])
}

fn pairings(tournament: &Value) -> impl Iterator<Item = &Value> {
    items(&tournament["rounds"]).iter().flat_map(|round| items(&round["pairings"]))
}

fn is_quick_match(game: &GameAtRest, history: &History) -> bool {
    let is_rematch =
        history.webhooks.values().any(|it| it["data"]["game_id"] == game.id && it["data"]["rematch_of"].is_string());
    let has_bots = items(&game.summary["seats"]).iter().any(|seat| seat["bot"].is_string());
    QUICK_MATCH_CLOCKS.iter().any(|clock| game.summary["turn_seconds"] == *clock)
        && !(is_rematch || has_bots || history.of(&["rematch"]).any(|it| it.answer["id"] == game.id))
}

/// Whether the game counts in the statistics.
fn counts(game: &GameAtRest) -> bool {
    game.summary["status"] == "finished" && game.summary["voided"] != true
}
