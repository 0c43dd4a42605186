//! A player who is to have a seat.

use std::collections::HashMap;

use diesel::QueryResult;
use talon_engine::bots::Level;
use talon_engine::games::Kind;
use talon_engine::id::Id;
use talon_engine::table::{Draft, Person, read_entropy};

use crate::error::{Denial, Result};
use crate::games::Games;
use crate::store::schema::PlayerRow;
use crate::store::{Conn, players};

pub struct Entrant {
    account: PlayerRow,
    /// By the name of the game.
    ratings: Vec<(String, Option<f64>)>,
    entropy: String,
}

impl Entrant {
    pub async fn new(games: &Games, id: Id, entropy: Option<&str>) -> Result<Entrant> {
        let entropy = read_entropy(entropy)?.to_owned();
        let mut found = games.base.store.look_up(move |conn| Entrant::read(conn, &[id])).await?;
        Ok(Entrant { entropy, ..found.remove(&id).ok_or(Denial::AccountDeleted)? })
    }

    /// Those of `ids` who are neither deleted nor suspended, for the server to seat.
    pub fn available(conn: &mut Conn, ids: &[Id]) -> QueryResult<HashMap<Id, Entrant>> {
        let mut found = Entrant::read(conn, ids)?;
        found.retain(|_, entrant| entrant.account.suspended_at.is_none());
        Ok(found)
    }

    fn read(conn: &mut Conn, ids: &[Id]) -> QueryResult<HashMap<Id, Entrant>> {
        let ids: Vec<_> = ids.iter().map(|id| id.0).collect();
        let entrant =
            |account: PlayerRow| (Id(account.id), Entrant { account, ratings: Vec::new(), entropy: String::new() });
        let mut found: HashMap<_, _> = players::players(conn, &ids)?.into_iter().map(entrant).collect();
        for (player, game, rating) in players::ratings(conn, &ids)? {
            found.entry(Id(player)).and_modify(|entrant| entrant.ratings.push((game, rating)));
        }
        Ok(found)
    }

    pub fn rating(&self, kind: Kind) -> Option<f64> {
        self.ratings.iter().find(|(game, _)| game == kind.name())?.1
    }

    pub fn person(&self, kind: Kind) -> Person {
        self.account.person(self.rating(kind))
    }

    /// Takes a seat, unless they have one.
    pub fn sit(&self, draft: &mut Draft, bots: &[Level]) -> talon_engine::Result<()> {
        match draft.game.seat_of(Id(self.account.id)) {
            Ok(_) => Ok(()),
            Err(_) => draft.join(&self.person(draft.game.kind()), &self.entropy, bots),
        }
    }
}
