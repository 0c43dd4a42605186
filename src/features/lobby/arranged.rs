//! Games that a team's own server makes for named players, with the operator's token.

use std::sync::Arc;

use actix_web::HttpResponse;
use actix_web::web::Data;
use serde::Serialize;
use serde_json::{Map, Value};
use talon_engine::bots::Level;
use talon_engine::games::Kind;
use talon_engine::id::{GameId, PlayerId};
use talon_engine::table::{Game, GameSummary, Names, NewGame, Person, Record, ScoreSheet, Setup};
use talon_engine::table_request;
use utoipa::ToSchema;

use crate::auth::AuditEntry;
use crate::base::Actor;
use crate::common::error::{Error, Result};
use crate::common::limits;
use crate::games::Games;
use crate::http::{Operator, OperatorCommand, PathId, Reader, created, ok, rendered, to_json};
use crate::store::{Tx, games, players};

table_request! {
    /// A game that starts at once. It has a seat for each of `players`, and then for each of `bots`.
    pub struct NewArrangedGame {
        /// By id, in the order of play.
        #[schema(min_items = 1, max_items = 8)]
        players: Vec<PlayerId>,
        /// Any JSON object of up to 1,024 bytes. It comes back in the game's webhooks, and no player sees it.
        labels: Option<Map<String, Value>>,
        game,
        preset,
        options,
        /// By default there is no clock.
        turn_seconds,
        best_of,
        bots,
        first_dealer,
        decks,
        hints,
        watchable,
        /// Let it change the players' ratings. A game with bots or `decks` never does.
        rated: Option<bool>,
    }
}

/// A game as the operator sees it, with no cards.
#[derive(Serialize, ToSchema)]
pub struct ArrangedGame<'a> {
    #[serde(flatten)]
    #[schema(inline)]
    summary: GameSummary<'a>,
    /// By seat, in the game's own points; empty until play starts.
    scores: Vec<i32>,
    /// What each seat's rating gained or lost. Null unless the game is rated and finished.
    rating_changes: Option<&'a [i32]>,
    /// Null for a game that a player made.
    labels: Option<Map<String, Value>>,
}

impl<'a> ArrangedGame<'a> {
    fn of(game: &'a Game, names: &'a Names) -> Result<Self> {
        let rating_changes = Some(&game.progress.rating_changes[..]).filter(|changes| !changes.is_empty());
        Ok(ArrangedGame {
            summary: game.summary(names)?,
            scores: game.scores()?,
            rating_changes,
            labels: game.setup().labels(),
        })
    }
}

impl NewArrangedGame {
    fn settle(self) -> Result<(Setup, Vec<PlayerId>, Vec<Level>)> {
        let seats = self.players.len() + self.bots.as_ref().map_or(0, Vec::len);
        let (fewest, most) = Kind::parse(&self.game)?.seats().into_inner();
        if !(fewest..=most).contains(&seats) {
            return Err(Error::WrongPlayerCount { fewest, most });
        }
        let (setup, bots) = NewGame { seats: Some(seats), ..self.new_game() }.settle()?;
        let players = self.players;
        let labels = Value::from(self.labels.unwrap_or_default()).to_string();
        if (1..players.len()).any(|place| players[..place].contains(&players[place])) {
            return Err(Error::PlayerTwice);
        }
        if labels.len() > limits::LABELS_BYTES {
            return Err(Error::LabelsTooLong);
        }
        Ok((Setup { labels: Some(labels), rated: self.rated == Some(true), ..setup }, players, bots))
    }
}

fn people(tx: &mut Tx, kind: Kind, players: &[PlayerId]) -> Result<Vec<Person>> {
    tx.lock(players.iter().copied())?;
    let open = games::count_open(tx, players)?;
    let available = players::available(tx, players, kind)?;
    let person = |(place, player)| match available.get(player) {
        None => Err(Error::UnavailablePlayer { place }),
        Some(_) if open.get(player) >= Some(&limits::OPEN_GAMES) => Err(Error::BusyPlayer { place }),
        Some(person) => Ok(*person),
    };
    players.iter().enumerate().map(person).collect()
}

/// Start a game for named players.
///
/// They are not asked: it comes on their streams, and by push. Blocks between them are not minded.
#[utoipa::path(post, path = "/v1/admin/games", tag = "operator", security(("operator" = [])), request_body = NewArrangedGame,
    responses(
        (status = 201, description = "The game.", body = ArrangedGame),
        (status = 409, description = "`too_many_games`"),
        (status = 422, description = "`unknown_game`, `invalid_options`, `unknown_card`")))]
pub async fn arrange_game(
    games: Data<Games>,
    reader: Reader,
    OperatorCommand(operator_call, request): OperatorCommand<NewArrangedGame>,
) -> Result<HttpResponse> {
    let (setup, players, bots) = request.settle()?;
    let entry = AuditEntry::if_by_staff(&operator_call.author, "arrange_game", String::new(), games.base.clock.now());
    let arrange = move |games: &Arc<Games>, tx: &mut Tx| {
        let people = people(tx, setup.kind(), &players)?;
        let mut table = games.open_table(&setup);
        table.seat_all(&people, &bots, &[]);
        entry.write(tx, table.game.id)?;
        games.save_for(tx, Actor::Operator, table)
    };
    let game = games.transact(Actor::Operator, &operator_call.key, arrange).await?.game;
    Ok(created(&ArrangedGame::of(&game, &reader.names([&*game]).await?)?))
}

/// Get any game, without its cards.
///
/// It has the scores so far, and any labels.
#[utoipa::path(get, path = "/v1/admin/games/{id}", tag = "operator", security(("operator" = [])),
    params(("id" = GameId, Path)), responses((status = 200, description = "The game.", body = ArrangedGame)))]
pub async fn inspect_game(
    games: Data<Games>,
    _: Operator,
    reader: Reader,
    PathId(id): PathId<GameId>,
) -> Result<HttpResponse> {
    let game = games.load(id).await?;
    Ok(ok(&ArrangedGame::of(&game, &reader.names([&*game]).await?)?))
}

/// Get any game's score sheet so far.
///
/// It has a line for each deal or round that is over.
#[utoipa::path(get, path = "/v1/admin/games/{id}/scores", tag = "operator", security(("operator" = [])),
    params(("id" = GameId, Path)), responses((status = 200, description = "One line for each deal or round.", body = ScoreSheet)))]
pub async fn inspect_scores(games: Data<Games>, _: Operator, PathId(id): PathId<GameId>) -> Result<HttpResponse> {
    let sheet =
        games.with_whole_log(Actor::Operator, games.load(id).await?, |game, log| Ok(ScoreSheet::of(game, log)?));
    Ok(ok(&sheet.await?))
}

/// Get the record of any game that is over.
///
/// It has every deck and every move, so it is refused while the game can still be played.
#[utoipa::path(get, path = "/v1/admin/games/{id}/record", tag = "operator", security(("operator" = [])), params(("id" = GameId, Path)),
    responses((status = 200, description = "The record.", body = Record), (status = 409, description = "`game_not_over`")))]
pub async fn inspect_record(
    games: Data<Games>,
    _: Operator,
    reader: Reader,
    PathId(id): PathId<GameId>,
) -> Result<HttpResponse> {
    let game = games.load(id).await?;
    let names = reader.names([&*game]).await?;
    let record =
        games.with_whole_log(Actor::Operator, game, move |game, log| Ok(to_json(&Record::of(game, log, &names)?)));
    Ok(rendered(record.await?))
}
