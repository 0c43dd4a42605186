use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::*;
use crate::games::conformance::Dice;
use crate::id::{GameId, InviteCode, PlayerId};
use crate::rules::MoveInput;

const LIFETIMES: Lifetimes = Lifetimes { waiting: 1000, idle: 100_000, moves: 120 };

/// A game between two people, with its log.
struct Table {
    game: Game,
    log: Vec<(Version, Entry)>,
    lifetimes: Lifetimes,
}

impl Table {
    fn start(request: Value) -> Table {
        Table::lasting(LIFETIMES.moves, request)
    }

    fn lasting(moves: u32, request: Value) -> Table {
        let lifetimes = Lifetimes { moves, ..LIFETIMES };
        let (setup, _) = serde_json::from_value::<NewGame>(request).unwrap().settle().unwrap();
        let blank = Game::blank(GameId(1), setup, [3; 32], InviteCode(1), 0, lifetimes);
        let mut draft = Draft::of(blank.into(), 0, lifetimes);
        draft.join(Person::unrated(PlayerId(10)), "heads", &[]).unwrap();
        draft.join(Person::unrated(PlayerId(11)), "tails", &[]).unwrap();
        let game = draft.seal().unwrap();
        Table { log: game.progress.recent.entries_after(0).unwrap(), game, lifetimes }
    }

    fn change(&mut self, now: i64, edit: impl FnOnce(&mut Draft, usize, &[MoveInput]) -> crate::error::Result<()>) {
        let (mut draft, seat) =
            (Draft::of(self.game.clone().into(), now, self.lifetimes), self.game.progress.turn.unwrap());
        let view = json!(self.game.view(seat, &Names::default()).unwrap());
        edit(&mut draft, seat, &serde_json::from_value::<Vec<_>>(view["legal_moves"].clone()).unwrap()).unwrap();
        self.game = draft.seal().unwrap();
        self.log.extend(self.game.progress.recent.entries_after(self.game.version - 1).unwrap());
    }

    fn played_out(request: Value, dice: &mut Dice) -> Table {
        let mut table = Table::start(request);
        while !table.game.status().is_over() {
            table.change(0, |draft, seat, legal| draft.play(seat, legal.choose(dice).unwrap()));
        }
        table
    }
}

#[test]
fn one_clock_covers_a_whole_turn_and_the_third_expiry_in_a_row_resigns() {
    let mut table = Table::start(json!({"game": "chinchon", "turn_seconds": 10, "first_dealer": 1}));
    let play = Draft::play;
    let time_out = |draft: &mut Draft, seat: usize, input: &MoveInput| draft.time_out(seat, input, 0);
    table.change(4000, |draft, seat, legal| play(draft, seat, &legal[0]));
    assert_eq!((table.game.duty(9999), table.game.duty(10_000)), (None, Some(Duty::TimeOut(0))));
    table.change(10_000, |draft, seat, legal| time_out(draft, seat, &legal[0]));
    assert_eq!((table.game.progress.turn, table.game.progress.deadline), (Some(1), Some(20_000)));
    // Seat 1 always plays. Seat 0 plays a whole turn, which clears its count, then only draws, then does nothing.
    for step in "pp pp pp pt pp tt pp".chars().filter(|step| *step != ' ') {
        let now = table.game.progress.deadline.unwrap();
        table.change(
            now,
            |draft, seat, legal| {
                if step == 'p' { play(draft, seat, &legal[0]) } else { time_out(draft, seat, &legal[0]) }
            },
        );
    }
    assert_eq!(table.game.status(), Status::Active);
    table.change(1_000_000, |draft, seat, legal| time_out(draft, seat, &legal[0]));
    assert_eq!((table.game.status(), Ranking::of(&table.game).unwrap().winner), (Status::Finished, Some(1)));
}

#[test]
fn an_audit_notices_a_lost_move_and_a_wrong_state() {
    let dice = &mut Dice::seed_from_u64(1);
    let Table { game, mut log, .. } = Table::played_out(json!({"game": "chinchon"}), dice);
    audit(&game, &log).unwrap();
    assert!(audit(&Table::played_out(json!({"game": "chinchon"}), dice).game, &log).is_err());
    log.remove(5);
    assert!(audit(&game, &log).is_err());
}

fn leaves(value: &Value, path: String, all: &mut Vec<String>) {
    match value {
        Value::Object(fields) => fields.iter().for_each(|(name, value)| leaves(value, format!("{path}/{name}"), all)),
        Value::Array(items) => {
            items.iter().enumerate().for_each(|(at, value)| leaves(value, format!("{path}/{at}"), all))
        }
        _ => {}
    }
    all.push(path);
}

#[test]
fn a_damaged_record_never_panics_and_never_verifies_with_other_cards_or_results() {
    let dice = &mut Dice::seed_from_u64(2);
    let junk = [
        json!(null),
        json!(-1),
        json!(9),
        json!(u64::MAX),
        json!("joker"),
        json!(""),
        json!([]),
        json!({}),
        json!([[]]),
    ];
    for request in [
        json!({"game": "snapszer"}),
        json!({"game": "chinchon", "options": {"close_max_cards": 7, "close_max_points": 40}}),
    ] {
        let table = Table::played_out(request, dice);
        let (record, mut paths) = (
            serde_json::to_value(Record::of(&table.game, &table.log, &Names::default()).unwrap()).unwrap(),
            Vec::new(),
        );
        let is_verified = |text: &str| serde_json::from_str(text).is_ok_and(|record| verify(&record, |_| {}).is_ok());
        assert!(is_verified(&record.to_string()));
        leaves(&record, String::new(), &mut paths);
        for (path, junk) in paths.iter().flat_map(|path| junk.iter().map(move |junk| (path, junk))) {
            let mut damaged = record.clone();
            *damaged.pointer_mut(path).unwrap() = junk.clone();
            let is_vital =
                ["/seed", "/commitment", "/deals", "/score_sheet", "/winner"].iter().any(|it| path.starts_with(it))
                    || path.ends_with("entropy");
            assert!(!is_verified(&damaged.to_string()) || !is_vital || damaged == record, "{path} = {junk}");
        }
        for _ in 0..200 {
            let text = record.to_string();
            assert!(!is_verified(&text[..text.floor_char_boundary(dice.random_range(0..text.len()))]));
        }
    }
}

fn review(table: &Table, seat: usize) -> Value {
    json!(Review::of(&table.game, &table.log, seat, &Names::default()).unwrap())
}

#[test]
fn a_review_leaves_out_the_moves_that_a_clock_made() {
    let mut table = Table::start(json!({"game": "chinchon", "turn_seconds": 10, "first_dealer": 1}));
    table.change(0, |draft, seat, legal| draft.play(seat, &legal[0]));
    let chosen = table.game.version;
    table.change(10_000, |draft, seat, legal| draft.time_out(seat, &legal[0], 0));
    table.change(10_000, |draft, _, _| draft.resign(1, ResignReason::Choice));
    let decisions = review(&table, 0)["decisions"].take();
    assert_eq!((decisions.as_array().map(Vec::len), &decisions[0]["version"]), (Some(1), &json!(chosen)));
}

#[test]
fn a_review_of_an_endless_game_is_of_its_last_moves() {
    let mut table = Table::lasting(2200, json!({"game": "chinchon", "options": {"close_max_cards": 0, "jokers": 0}}));
    while !table.game.status().is_over() {
        table.change(0, |draft, seat, legal| draft.play(seat, &legal[0]));
    }
    let review = review(&table, 0);
    assert_eq!((review["decisions"].as_array().map(Vec::len), &review["skipped"]), (Some(500), &json!(600)));
    assert!(review["decisions"][499]["version"].as_i64() > Some(table.game.version - 4));
}

fn four_at_chinchon(options: Value) -> LocalMatch {
    let request = serde_json::from_value(json!({"game": "chinchon", "seats": 4, "options": options})).unwrap();
    LocalMatch::start(&request, &["Anna", "Béla", "Cili", "Dani"], [5; 32], 0).unwrap()
}

#[test]
fn those_who_resign_place_in_the_order_in_which_they_lasted() {
    let mut table = four_at_chinchon(json!({}));
    for seat in [2, 0, 3] {
        assert_eq!(json!(table.view(1).unwrap())["places"], Value::Null);
        table.resign(seat).unwrap();
    }
    let (view, events) = (json!(table.view(1).unwrap()), json!(table.events(1, 6).unwrap()));
    for shown in [&view, events.as_array().unwrap().last().unwrap()] {
        assert_eq!(
            [&shown["places"], &shown["winners"], &shown["winner"]],
            [&json!([3, 1, 4, 2]), &json!([1]), &json!(1)]
        );
    }
    let record = table.record().unwrap();
    verify(&record, |_| {}).unwrap();
    assert!(verify(&Record { places: Some(vec![2, 1, 4, 3]), ..record }, |_| {}).is_err());
}

#[test]
fn those_whom_one_round_puts_out_place_by_their_totals_and_equal_totals_tie() {
    let mut table = four_at_chinchon(json!({"close_max_cards": 7, "close_max_points": 100, "out_at": 1}));
    while let Some(seat) = table.next_turn().unwrap() {
        let close = table.game().legal_moves(seat).unwrap().into_iter().rfind(|action| action.verb != "chinchon");
        table.play(seat, &close.unwrap()).unwrap();
    }
    let view = json!(table.view(0).unwrap());
    let totals: Vec<i32> = serde_json::from_value(view["state"]["scores"].clone()).unwrap();
    let places: Vec<_> = totals.iter().map(|own| 1 + totals.iter().filter(|other| *other < own).count()).collect();
    assert_eq!(view["places"], json!(places));
    assert_eq!(crate::rules::places_by(&[7, 9, 7, 3])[..], [2, 1, 2, 4]);
}

#[test]
fn a_local_match_keeps_a_bots_hand_secret_and_words_its_refusals() {
    let request = serde_json::from_value(json!({"game": "snapszer", "bots": ["novice"], "first_dealer": 0})).unwrap();
    let mut table = LocalMatch::start(&request, &["Anna"], [5; 32], 0).unwrap();
    assert!(table.view(1).is_err() && table.events(1, 0).is_err() && table.record().is_err());
    let refusal = table.play(0, &MoveInput::bare("close")).unwrap_err();
    assert_eq!((refusal.to_string().as_str(), table.game().version), ("As dealer, first pass or declare snapszer.", 1));
    assert!(LocalMatch::start(&request, &["Anna", "Béla"], [5; 32], 0).is_err());
}
