//! Getting to a table: creating, joining, quick match and rematch.

use super::{Call, Reply, Service, accounts::deleted, changes::Proposal};
use crate::{
    bots::Level,
    clock,
    games::Seat,
    id::{Id, InviteCode},
    limits,
    problem::{Problem, Result},
    store::{accounts, games},
    table::{Draft, NewGame, QuickMatch, Setup, Status, read_entropy},
};

/// A player who wants a seat.
struct Entrant<'a> {
    id: Id,
    name: String,
    entropy: &'a str,
    has_room: bool,
}

impl Entrant<'_> {
    /// The seat they have, or else a new one.
    fn sit(&self, draft: &mut Draft, bots: &[Level]) -> Result<Seat> {
        if let Ok(seat) = draft.game.seat_of(self.id) {
            return Ok(seat);
        }
        if !self.has_room {
            let detail = format!("You have {} open games: finish or resign one first.", limits::OPEN_GAMES);
            return Err(Problem::conflict("too_many_games", detail));
        }
        draft.join(self.id, &self.name, self.entropy, bots)
    }
}

impl Service {
    async fn entrant<'a>(&self, id: Id, entropy: Option<&'a str>) -> Result<Entrant<'a>> {
        let entropy = read_entropy(entropy)?;
        let (name, open) = self
            .store
            .look_up(move |conn| Ok((accounts::name(conn, id.0)?, games::ids_of_player(conn, id.0, true)?)))
            .await?;
        Ok(Entrant { id, name: name.ok_or_else(deleted)?, entropy, has_room: open.len() < limits::OPEN_GAMES })
    }

    /// `rand::random` is ChaCha, seeded by the operating system.
    fn new_table(&self, setup: &Setup, creator: &Entrant, bots: &[Level]) -> Result<Draft> {
        let (seed, code) = (rand::random(), InviteCode::fresh());
        let mut draft = Draft::new(Id::fresh(), setup.clone(), seed, code, clock::now(), self.settings.lifetimes);
        creator.sit(&mut draft, bots)?;
        Ok(draft)
    }

    pub async fn create(&'static self, call: &Call, request: &NewGame) -> Result<Reply> {
        self.once(call, async || {
            let (setup, bots) = request.settle()?;
            let creator = self.entrant(call.player, request.entropy.as_deref()).await?;
            self.commit_for(call, Proposal::new(None, self.new_table(&setup, &creator, &bots)?), 0, true)?.await
        })
        .await
    }

    pub async fn join(&'static self, call: &Call, code: &str, entropy: Option<&str>) -> Result<Reply> {
        let unknown =
            || Problem::not_found("No table has this invite code: it has eight letters and digits, like 7K3M-9QXD.");
        self.once(call, async || {
            let code = InviteCode::parse(code).ok_or_else(unknown)?;
            let id = self.store.look_up(move |conn| games::by_invite_code(conn, code.0)).await?.ok_or_else(unknown)?;
            let entrant = self.entrant(call.player, entropy).await?;
            self.try_edit(call, Id(id), |draft| entrant.sit(draft, &[])).await
        })
        .await
    }

    /// A unique index allows one waiting table for each kind of match, so callers cannot miss each other.
    pub async fn quick_match(&'static self, call: &Call, request: &QuickMatch) -> Result<Reply> {
        let setup = request.settle()?;
        let key = setup.match_key();
        let entrant = self.entrant(call.player, request.entropy.as_deref()).await?;
        let matchmaker = self.matchmakers[usize::from(key[0]) % self.matchmakers.len()].lock();
        let _turn =
            tokio::time::timeout(limits::MATCHMAKING_TIME, matchmaker).await.map_err(|_| Problem::overloaded())?;
        self.once(call, async || {
            let key = key.clone();
            let Some(id) = self.store.look_up(move |conn| games::by_match_key(conn, &key)).await? else {
                return self
                    .commit_for(call, Proposal::new(None, self.new_table(&setup, &entrant, &[])?), 0, false)?
                    .await;
            };
            match self.try_edit(call, Id(id), |draft| entrant.sit(draft, &[])).await {
                Err(problem) if matches!(problem.code, "game_full" | "game_not_active") => Ok(None),
                result => result,
            }
        })
        .await
    }

    /// The first caller opens the new table, and the others join it.
    pub async fn rematch(&'static self, call: &Call, id: Id, entropy: Option<&str>) -> Result<Reply> {
        self.once(call, async || {
            let game = self.load(id).await?;
            let seat = game.seat_of(call.player)?;
            game.unless_over()?;
            let entrant = self.entrant(call.player, entropy).await?;
            if let Some(offered) = game.seating.rematch
                && self.load(offered).await?.status() != Status::Aborted
            {
                return self.try_edit(call, offered, |draft| entrant.sit(draft, &[])).await;
            }
            let bots: Vec<_> = game.bots().map(|(_, level)| level).collect();
            let offspring = self.new_table(&game.setup().for_rematch(), &entrant, &bots)?.seal();
            let mut draft = self.draft(&game);
            draft.offer_rematch(seat, offspring.game.id);
            let proposal = Proposal { offspring: Some(offspring), ..Proposal::new(Some(&game), draft) };
            self.commit_for(call, proposal, 0, false)?.await
        })
        .await
    }

    pub async fn fill_with_bots(
        &'static self,
        call: &Call,
        id: Id,
        level: Level,
        entropy: Option<&str>,
    ) -> Result<Reply> {
        let fill = |draft: &mut Draft| {
            let seat = draft.game.seat_of(call.player)?;
            draft.fill_with_bots(seat, level, read_entropy(entropy)?).map(|()| seat)
        };
        self.once(call, async || self.try_edit(call, id, fill).await).await
    }
}
