//! Games that a team's own server makes for named players, with the operator's token.

use actix_web::HttpResponse;
use actix_web::web::Data;
use serde::Serialize;
use serde_json::{Map, Value};
use talon_engine::bots::Level;
use talon_engine::games::Kind;
use talon_engine::id::Id;
use talon_engine::table::{Game, GameSummary, NewGame, Person, Record, ScoreSheet, Setup};
use talon_engine::table_request;
use utoipa::ToSchema;

use super::Entrant;
use crate::error::{Error, Result};
use crate::games::{Call, Games};
use crate::http::{Operator, OperatorCommand, PathId, Reader, created, ok, rendered, to_json};
use crate::limits;
use crate::store::{Conn, games};

table_request! {
    /// A game that starts at once. It has a seat for each of `players`, and then for each of `bots`.
    pub struct NewArrangedGame {
        /// By id, in the order of play.
        #[schema(min_items = 1, max_items = 8)]
        players: Vec<Id>,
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
    /// Null for a game that a player made.
    labels: Option<Map<String, Value>>,
}

impl<'a> ArrangedGame<'a> {
    fn of(game: &'a Game, reader: &Reader) -> Result<Self> {
        Ok(ArrangedGame {
            summary: game.summary(reader.bots())?,
            scores: game.scores()?,
            labels: game.setup().labels(),
        })
    }
}

impl NewArrangedGame {
    fn settle(self) -> Result<(Setup, Vec<Id>, Vec<Level>)> {
        let seats = Some(self.players.len() + self.bots.as_ref().map_or(0, Vec::len));
        let (setup, bots) = NewGame { seats, ..self.new_game() }.settle()?;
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

async fn people(games: &Games, kind: Kind, players: Vec<Id>) -> Result<Vec<Person>> {
    let read = move |conn: &mut Conn| {
        let open = games::count_open(conn, &Vec::from_iter(players.iter().map(|player| player.0)))?;
        let available = Entrant::available(conn, &players)?;
        let person = |(place, player): (usize, &Id)| match available.get(player) {
            None => Err(Error::UnavailablePlayer { place }),
            Some(_) if open.get(&player.0) >= Some(&limits::OPEN_GAMES) => Err(Error::BusyPlayer { place }),
            Some(entrant) => Ok(entrant.person(kind)),
        };
        Ok(players.iter().enumerate().map(person).collect())
    };
    games.base.store.look_up(read).await?
}

/// Start a game for named players.
///
/// They are not asked: it comes on their streams, and by push. Blocks between them are not minded.
#[utoipa::path(post, path = "/v1/admin/games", tag = "operator", security(("operator" = [])), request_body = NewArrangedGame,
    params(("Idempotency-Key" = Option<String>, Header, description = "A repeat with the same key makes no second game.")),
    responses(
        (status = 201, description = "The game.", body = ArrangedGame),
        (status = 409, description = "`too_many_games`"),
        (status = 422, description = "`unknown_game`, `invalid_options`, `unknown_card`, `idempotency_key_reused`")))]
pub async fn arrange_game(
    games: Data<Games>,
    reader: Reader,
    OperatorCommand(call, request): OperatorCommand<NewArrangedGame>,
) -> Result<HttpResponse> {
    let (setup, players, bots) = request.settle()?;
    let reply = match people(&games, setup.kind(), players).await {
        Ok(people) => {
            let blank = || async { Ok(games.blank(&setup)) };
            games.find_and_change(&call, blank, |draft| draft.seat_all(&people, &bots)).await
        }
        Err(error) => games.or_first_answer(&call, Err(error)).await,
    };
    Ok(created(&ArrangedGame::of(&reply?.game, &reader)?))
}

/// Get any game, without its cards.
///
/// It has the scores so far, and any labels.
#[utoipa::path(get, path = "/v1/admin/games/{id}", tag = "operator", security(("operator" = [])),
    params(("id" = Id, Path)), responses((status = 200, description = "The game.", body = ArrangedGame)))]
pub async fn inspect_game(games: Data<Games>, _: Operator, reader: Reader, PathId(id): PathId) -> Result<HttpResponse> {
    Ok(ok(&ArrangedGame::of(&*games.load(id).await?, &reader)?))
}

/// Get any game's score sheet so far.
///
/// It has a line for each deal or round that is over.
#[utoipa::path(get, path = "/v1/admin/games/{id}/scores", tag = "operator", security(("operator" = [])),
    params(("id" = Id, Path)), responses((status = 200, description = "One line for each deal or round.", body = ScoreSheet)))]
pub async fn inspect_scores(games: Data<Games>, _: Operator, PathId(id): PathId) -> Result<HttpResponse> {
    let sheet = games.with_whole_log(Call::OPERATOR, games.load(id).await?, |game, log| Ok(ScoreSheet::of(game, log)?));
    Ok(ok(&sheet.await?))
}

/// Get the record of any game that is over.
///
/// It has every deck and every move, so it is refused while the game can still be played.
#[utoipa::path(get, path = "/v1/admin/games/{id}/record", tag = "operator", security(("operator" = [])), params(("id" = Id, Path)),
    responses((status = 200, description = "The record.", body = Record), (status = 409, description = "`game_not_over`")))]
pub async fn inspect_record(
    games: Data<Games>,
    _: Operator,
    reader: Reader,
    PathId(id): PathId,
) -> Result<HttpResponse> {
    let (game, bots) = (games.load(id).await?, reader.bots());
    let record = games.with_whole_log(Call::OPERATOR, game, |game, log| Ok(to_json(&Record::of(game, log, bots)?)));
    Ok(rendered(record.await?))
}
