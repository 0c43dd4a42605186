//! What a finished game does to its players' wins, losses and ratings.

use skillratings::{
    MultiTeamOutcome,
    weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team},
};

use crate::{
    store::{schema::StandingRow, standings::Tally},
    table::Game,
};

/// Weng-Lin's usual constants, scaled by 60 so that ratings look like Elo's.
const NEWCOMER: WengLinRating = WengLinRating { rating: 1500.0, uncertainty: 500.0 };
const SKILL_CLASS: f64 = 250.0;

/// Gives `count` each person's standing, and whether they won.
/// `None` for a game that counts for nothing: one that is stacked, or has no winner.
fn tally_by(game: &Game, count: impl Fn(&mut [StandingRow], &[bool]) + Send + 'static) -> Option<Tally> {
    let winner = game.progress.winner.filter(|_| !game.is_stacked())?;
    let (players, won): (Vec<_>, Vec<_>) = game.people().map(|(seat, id)| (id.0, seat == winner)).unzip();
    Some(Tally { game: game.kind().name(), players, count: Box::new(move |standings| count(standings, &won)) })
}

fn is_against_bots(game: &Game) -> bool {
    game.bots().count() + 1 == game.setup().seats
}

pub fn tally(game: &Game) -> Option<Tally> {
    let (is_rated, is_against_bots) = (game.is_rated() && game.people().count() > 1, is_against_bots(game));
    tally_by(game, move |standings, won| {
        for (standing, won) in standings.iter_mut().zip(won) {
            *if *won { &mut standing.wins } else { &mut standing.losses } += 1;
        }
        if is_against_bots {
            count_against_bots(standings, won);
        }
        if is_rated {
            rate(standings, won);
        }
    })
}

/// For a game that was counted before results against bots were told apart.
pub fn late_tally_against_bots(game: &Game) -> Option<Tally> {
    tally_by(game, count_against_bots).filter(|_| is_against_bots(game))
}

fn count_against_bots(standings: &mut [StandingRow], won: &[bool]) {
    for (standing, won) in standings.iter_mut().zip(won) {
        *if *won { &mut standing.wins_against_bots } else { &mut standing.losses_against_bots } += 1;
    }
}

/// The winner comes first, and the others share second place.
fn rate(standings: &mut [StandingRow], won: &[bool]) {
    let rating = |row: &StandingRow| [row.rating.zip(row.uncertainty).map_or(NEWCOMER, WengLinRating::from)];
    let before: Vec<_> = standings.iter().map(rating).collect();
    let places = won.iter().map(|won| MultiTeamOutcome::new(if *won { 1 } else { 2 }));
    let teams: Vec<_> = before.iter().map(|team| &team[..]).zip(places).collect();
    let after = weng_lin_multi_team(&teams, &WengLinConfig { beta: SKILL_CLASS, ..WengLinConfig::new() });
    for (standing, team) in standings.iter_mut().zip(after) {
        (standing.rating, standing.uncertainty) = (Some(team[0].rating), Some(team[0].uncertainty));
        standing.rated_games += 1;
    }
}
