//! Leaderboards: for each game a main one, and one for each calendar month. `store/boards.rs` keeps their rows.

use std::cmp::Reverse;

use jiff::Timestamp;
use serde::Serialize;
use talon_engine::games::Kind;
use talon_engine::id::PlayerId;
use talon_engine::time::Millis;
use utoipa::ToSchema;

use super::standings::Standing;
use super::{Rating, Ratings, queries};
use crate::base::Player;
use crate::common::error::{RequestError, Result};
use crate::store::boards::{BoardPosition, Direction, SCORE_OF_A_POINT};
use crate::store::schema::{BoardEntryRow, StandingRow};
use crate::store::{Conn, boards, players};

const TOP: BoardPosition = (i64::MAX, PlayerId(i64::MAX));

#[derive(Serialize, ToSchema)]
pub struct Leader {
    /// On this board, from 1.
    rank: usize,
    /// What the board is ordered by: the rating less its `unproven` part. For a month, as it was after their last game in it.
    points: i32,
    player: Player,
    /// Its wins and losses are those that count for this board: of rated games, and on a month's board of that month's.
    standing: Standing,
}

#[derive(Serialize, ToSchema)]
pub struct Leaderboard {
    leaders: Vec<Leader>,
    /// For the next page; null on the last.
    next_cursor: Option<String>,
}

/// Which board, and which part of it.
pub struct BoardQuery {
    pub game: Kind,
    /// Like `2027-01`.
    pub month: Option<String>,
    /// Only these players.
    pub among: Option<Vec<PlayerId>>,
    pub around: Option<PlayerId>,
    pub after: Option<BoardPosition>,
    pub limit: usize,
}

fn board_name(game: Kind, month: Option<&str>) -> String {
    month.map_or(game.name().to_owned(), |month| format!("{} {month}", game.name()))
}

/// The main board, and that of the month of `time`.
pub(super) fn names_at(game: Kind, time: Millis) -> [String; 2] {
    let month = Timestamp::from_millisecond(time).unwrap_or_default().strftime("%Y-%m").to_string();
    [board_name(game, None), board_name(game, Some(&month))]
}

fn score_of(rating: &Rating) -> i64 {
    (rating.proven() * SCORE_OF_A_POINT).round() as i64
}

pub fn read_cursor(text: &str) -> Result<BoardPosition> {
    let position = text.split_once('_').and_then(|(score, id)| Some((score.parse().ok()?, PlayerId::parse(id)?)));
    Ok(position.ok_or(RequestError::WrongCursor)?)
}

/// For a rating that has lost a game which ended at `time`. It counted on the main board, and on each month's since.
pub(super) fn correct(conn: &mut Conn, game: Kind, (before, after): (&Rating, &Rating), time: Millis) -> Result<()> {
    let [main, first_month] = names_at(game, time);
    let months = board_name(game, Some(""));
    for entry in boards::entries_of(conn, after.player)? {
        if entry.board != main && !(entry.board.starts_with(&months) && entry.board >= first_month) {
            continue;
        }
        match after.earned() {
            Some(_) => {
                boards::put(conn, &BoardEntryRow { score: entry.score + score_of(after) - score_of(before), ..entry })?
            }
            None => boards::remove(conn, after.player, &entry.board)?,
        }
    }
    Ok(())
}

/// Puts a ranked player's new rating on the main board, and on this month's.
pub(super) fn enter(conn: &mut Conn, game: Kind, rating: &Rating, now: Millis) -> Result<()> {
    let Some(account) = players::player(conn, rating.player)? else { return Ok(()) };
    names_at(game, now).into_iter().try_for_each(|board| {
        let is_listed = account.suspended_at.is_none();
        boards::put(conn, &BoardEntryRow { player_id: account.id, board, score: score_of(rating), is_listed })
    })
}

impl BoardQuery {
    /// Where the page is centred. Someone who is not on the board stands where their rating would put them.
    fn centre(&self, conn: &mut Conn, board: &str) -> Result<Option<BoardPosition>> {
        let Some(player) = self.around.filter(|_| self.after.is_none()) else { return Ok(None) };
        let rating = Rating::of(&queries::standings_of(conn, &[player], self.game.name())?[0]);
        Ok(boards::positions_of(conn, board, &[player])?.pop().or(Some((score_of(&rating), player))))
    }

    /// How many stand before the page, and the page with one more if there is one.
    fn page(&self, conn: &mut Conn) -> Result<(usize, Vec<BoardPosition>)> {
        let board = &board_name(self.game, self.month.as_deref());
        let centre = self.centre(conn, board)?;
        let after = self.after.unwrap_or(TOP);
        let half = self.limit / 2;
        if let Some(players) = &self.among {
            let mut all = boards::positions_of(conn, board, players)?;
            all.sort_by_key(|position| Reverse(*position));
            let ahead = match centre {
                Some(centre) => all.partition_point(|other| *other > centre).saturating_sub(half),
                None => all.partition_point(|other| *other >= after),
            };
            return Ok((ahead, all.into_iter().skip(ahead).take(self.limit + 1).collect()));
        }
        let after = match centre {
            Some(centre) => {
                boards::next_to(conn, board, centre, Direction::Ahead, half + 1)?.get(half).copied().unwrap_or(TOP)
            }
            None => after,
        };
        let page = boards::next_to(conn, board, after, Direction::Behind, self.limit + 1)?;
        Ok((page.first().map_or(Ok(0), |first| boards::count_ahead(conn, board, *first))?, page))
    }

    fn read(&self, conn: &mut Conn) -> Result<Leaderboard> {
        let (ahead, mut page) = self.page(conn)?;
        let last = page.get(self.limit).map(|_| page[self.limit - 1]);
        page.truncate(self.limit);
        let ids: Vec<_> = page.iter().map(|(_, player)| *player).collect();
        let accounts = players::players(conn, &ids)?;
        let rows = queries::standings_of(conn, &ids, self.game.name())?;
        let results = queries::rated_results_of(conn, &ids, &board_name(self.game, self.month.as_deref()))?;
        let leader = |(((score, player), row), rank): ((BoardPosition, &StandingRow), _)| {
            let (wins, losses) =
                results.iter().find(|it| it.player_id == player).map_or((0, 0), |it| (it.wins, it.losses));
            let rated = StandingRow { wins, losses, wins_against_bots: 0, losses_against_bots: 0, ..row.clone() };
            let mut standing = Standing::of(self.game, &StandingRow { rated_games: wins + losses, ..rated });
            standing.rank = (self.month.is_none() && self.among.is_none()).then_some(rank);
            let player = Player::public(accounts.iter().find(|account| account.id == player)?.clone());
            Some(Leader { rank, points: (score as f64 / SCORE_OF_A_POINT).round() as i32, player, standing })
        };
        Ok(Leaderboard {
            leaders: page.into_iter().zip(&rows).zip(ahead + 1..).filter_map(leader).collect(),
            next_cursor: last.map(|(score, player)| format!("{score}_{player}")),
        })
    }
}

impl Ratings {
    pub async fn leaderboard(&self, query: BoardQuery) -> Result<Leaderboard> {
        self.base.store.bulk().read(move |conn| query.read(conn)).await
    }

    /// On the main board.
    pub(super) async fn rank(&self, game: Kind, player: PlayerId) -> Result<Option<usize>> {
        let rank = move |conn: &mut Conn| {
            let own = boards::positions_of(conn, game.name(), &[player])?.pop();
            own.map(|own| Ok(boards::count_ahead(conn, game.name(), own)? + 1)).transpose()
        };
        self.base.store.bulk().read(rank).await
    }

    /// Keeps ranks quick to count. Returns whether there may be more to do.
    pub async fn tidy_boards(&self) -> Result<bool> {
        let store = &self.base.store;
        Ok(store.read(boards::has_moves).await? && store.write(|tx| boards::fold_moves(tx)).await?)
    }
}
