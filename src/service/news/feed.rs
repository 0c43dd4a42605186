//! Turns an inbox into news, and keeps the cursor that says how far that has got.

use std::{
    collections::{HashMap, HashSet, VecDeque},
    sync::Arc,
};

use arrayvec::ArrayVec;

use super::{
    Cursor,
    inbox::{Inbox, Inboxes, digest_of},
};
use crate::{
    clock::{Millis, SECOND},
    error::{Error, Outage, Result},
    games::Seat,
    id::Id,
    service::{Games, presence::Connection},
    store::{Conn, affairs, emotes, schema::EmoteRow},
    table::{Entry, Fact, Game, Status, Version},
};

/// Bounds the memory that one reader can tie up.
const VERSIONS_AT_ONCE: Version = 48;
/// A reader who has missed the ends of more games than this starts afresh.
const MOST_MISSED: usize = 500;
const TIDY_PERIOD: Millis = 5 * SECOND;

pub enum News {
    /// `log` leads up to the game's version, unless more of it follows.
    Game {
        game: Arc<Game>,
        seat: Seat,
        log: Vec<(Version, Entry)>,
    },
    /// The player has no seat there any more, and perhaps one at another table instead.
    Left {
        game: Id,
        moved_to: Option<Id>,
    },
    Challenge(Arc<Game>),
    Emote {
        game: Id,
        sender: Id,
        emote: String,
    },
    /// Those at the player's tables who are connected.
    Presence(Vec<Id>),
    /// The reader has caught up.
    Ready {
        open: Vec<Id>,
        is_fresh: bool,
    },
}

impl News {
    /// About how many versions' worth it is.
    pub fn weight(&self) -> usize {
        if let News::Game { log, .. } = self { log.len().max(1) } else { 1 }
    }
}

enum Pending {
    Game(Arc<Game>),
    Unread(Id),
    Emote(EmoteRow),
    Ready,
}

/// How far the reader has been told of a game or an emote.
#[derive(Default)]
struct Told {
    version: Version,
    at: Millis,
    /// It is a game that is not over, in which they have a seat.
    is_open: bool,
    people: ArrayVec<Id, 8>,
}

pub struct Feed {
    games: Arc<Games>,
    inbox: Arc<Inbox>,
    wants_events: bool,
    cursor: Cursor,
    /// A reader with no cursor is told how things stand, rather than what has happened.
    is_fresh: bool,
    told: HashMap<Id, Told>,
    backlog: VecDeque<Pending>,
    is_company_stale: bool,
    tidied_at: Millis,
    _connection: Connection,
}

impl Drop for Feed {
    fn drop(&mut self) {
        self.games.inboxes.close(&self.inbox);
    }
}

impl Feed {
    /// Starts to listen before it reads, so that no change can fall between the two.
    pub async fn open(
        games: &Arc<Games>,
        player: Id,
        cursor: Option<Cursor>,
        wants_events: bool,
        defers_own: bool,
    ) -> Result<Feed> {
        let (now, (inbox, _connection)) = (games.base.clock.now(), Inboxes::open(games, player, defers_own)?);
        let (is_fresh, fresh) = (cursor.is_none(), Cursor::at(games.inboxes.horizon(now)));
        let mut feed = Feed {
            games: games.clone(),
            inbox,
            wants_events,
            cursor: cursor.unwrap_or(fresh.clone()),
            is_fresh,
            told: HashMap::new(),
            backlog: VecDeque::new(),
            is_company_stale: true,
            tidied_at: now,
            _connection,
        };
        if feed.look_again().await? >= MOST_MISSED {
            (feed.cursor, feed.is_fresh, feed.backlog) = (fresh, true, VecDeque::new());
            feed.look_again().await?;
        }
        feed.told.extend(feed.cursor.marks().map(|(id, version)| (id, Told { version, at: now, ..Told::default() })));
        feed.backlog.push_back(Pending::Ready);
        Ok(feed)
    }

    /// How many things are still to be gone through.
    pub fn backlog(&self) -> usize {
        self.backlog.len()
    }

    /// Where to resume, once there is such a place.
    pub fn cursor(&self) -> Option<&Cursor> {
        (!self.is_fresh).then_some(&self.cursor)
    }

    /// Returns when there may be news.
    pub async fn stirred(&self) {
        if self.backlog.is_empty() {
            self.inbox.bell.notified().await;
        }
    }

    /// The next news that the cursor counts as one step; none if there is none now.
    pub async fn next(&mut self) -> Result<Vec<News>> {
        loop {
            let news = match self.backlog.pop_front() {
                Some(Pending::Game(game)) => self.tell(game).await?,
                Some(Pending::Unread(id)) => match Box::pin(self.games.load(id)).await {
                    Ok(game) => self.tell(game).await?,
                    Err(error) if error.is_unavailable() => return Err(error),
                    Err(_) => Vec::new(),
                },
                Some(Pending::Emote(row)) => self.tell_emote(row),
                Some(Pending::Ready) => {
                    let open = self.told.iter().filter(|(_, told)| told.is_open).map(|(id, _)| *id).collect();
                    vec![News::Ready { open, is_fresh: std::mem::take(&mut self.is_fresh) }]
                }
                None if self.is_company_stale => Box::pin(self.tell_presence()).await?,
                None if self.empty_inbox().await? => Vec::new(),
                None => return Ok(Vec::new()),
            };
            if !news.is_empty() {
                return Ok(news);
            }
        }
    }

    /// All the news that there is now, or else about `most` of it by weight, up to a place to resume from.
    pub async fn page(&mut self, most: usize) -> Result<Vec<News>> {
        let (mut page, mut weight) = (Vec::new(), 0);
        while weight < most || self.is_fresh {
            let step = self.next().await?;
            if step.is_empty() {
                break;
            }
            weight += step.iter().map(News::weight).sum::<usize>();
            page.extend(step);
        }
        Ok(page)
    }

    /// Returns whether there was anything in it. If not, the reader has everything up to the horizon.
    async fn empty_inbox(&mut self) -> Result<bool> {
        let now = self.games.base.clock.now();
        let (horizon, contents) = (self.games.inboxes.horizon(now), self.inbox.take());
        if contents.is_dismissed {
            return Err(Error::Unavailable(Outage::Shutdown));
        }
        self.is_company_stale = contents.is_stale || contents.is_company_stale;
        self.backlog.extend(contents.games.into_values().map(Pending::Game));
        if contents.is_stale {
            Box::pin(self.look_again()).await?;
        }
        if self.backlog.is_empty() {
            self.cursor.advance(horizon);
            self.tidy(now);
        }
        Ok(self.is_company_stale || !self.backlog.is_empty())
    }

    fn tidy(&mut self, now: Millis) {
        if now - self.tidied_at >= TIDY_PERIOD {
            let count = self.told.len();
            self.told.retain(|_, told| told.is_open || told.at > self.cursor.time);
            self.is_company_stale |= self.told.len() < count;
            self.tidied_at = now;
        }
    }

    /// Queues whatever the database has that the reader may lack, and returns how many games concern them.
    async fn look_again(&mut self) -> Result<usize> {
        let (player, since) = ([self.inbox.player.0], self.cursor.time);
        let read = move |conn: &mut Conn| {
            Ok((affairs::since(conn, &player, since, MOST_MISSED as i64)?, emotes::since(conn, &player, since)?))
        };
        let (affairs, emotes) = self.games.base.store.read(read).await?;
        let listed: HashSet<_> = affairs.iter().map(|(_, game, _)| Id(*game)).collect();
        let gone = self.told.iter().filter(|(id, told)| told.is_open && !listed.contains(id)).map(|(id, _)| *id);
        let is_new = |id, version| self.told.get(&id).is_none_or(|told| told.version < version);
        let changed =
            affairs.iter().filter(|(_, game, version)| is_new(Id(*game), *version)).map(|(_, game, _)| Id(*game));
        let mut unread: Vec<_> = changed.chain(gone).collect();
        unread.sort_unstable();
        unread.dedup();
        self.backlog.extend(unread.into_iter().map(Pending::Unread).chain(emotes.into_iter().map(Pending::Emote)));
        Ok(listed.len())
    }

    fn note(&mut self, id: Id, told: Told) {
        self.cursor.mark(id, told.version, told.at);
        self.is_company_stale |= self.told.get(&id).map_or(&[][..], |before| &before.people) != &told.people[..];
        self.told.insert(id, told);
    }

    async fn tell(&mut self, game: Arc<Game>) -> Result<Vec<News>> {
        let (player, mut news) = (self.inbox.player, Vec::new());
        let (seat, was_open) = (game.seat_of(player).ok(), self.told.get(&game.id).is_some_and(|told| told.is_open));
        let has = match self.told.get(&game.id) {
            _ if self.is_fresh => game.version,
            Some(told) if told.version > game.version => return Ok(news),
            Some(told) => told.version,
            None => Box::pin(self.games.version_at(&game, self.cursor.time)).await?,
        };
        let is_news = has < game.version;
        if game.offer_known_to(player).is_ok_and(|offer| offer.was_pending_at(has))
            && (is_news || self.is_fresh && game.status() == Status::Waiting)
            && !Box::pin(self.games.open_to(player, vec![game.clone()])).await?.is_empty()
        {
            news.push(News::Challenge(game.clone()));
        }
        let mut told = Told { version: game.version, at: game.progress.updated_at, ..Told::default() };
        if let Some(seat) = seat {
            let log = self.log_after(&game, has).await?;
            if let Some((version, entry)) = log.last().filter(|(version, _)| *version < game.version) {
                (told.version, told.at) = (*version, entry.at);
                self.backlog.push_front(Pending::Game(game.clone()));
            }
            told.is_open = !game.status().is_over();
            told.people = game.people().map(|(_, id)| id).filter(|id| *id != player).collect();
            news.extend((is_news || self.is_fresh && told.is_open).then(|| News::Game {
                game: game.clone(),
                seat,
                log,
            }));
        } else if was_open {
            news.push(News::Left { game: game.id, moved_to: game.forwarding(player) });
        }
        self.note(game.id, told);
        Ok(news)
    }

    /// Whoever sits down is told of the game from its beginning.
    async fn log_after(&self, game: &Game, has: Version) -> Result<Vec<(Version, Entry)>> {
        let after = if self.wants_events { has } else { has.max(game.version - VERSIONS_AT_ONCE) };
        let log = match self.games.log(game, after, VERSIONS_AT_ONCE).await {
            // One damaged game must not end the stream of all the others.
            Err(Error::Unreadable(_)) => Vec::new(),
            log => log?,
        };
        let is_own_arrival = |fact: &Fact| matches!(fact, Fact::Joined { player, .. } if *player == self.inbox.player);
        match log.last() {
            Some((last, _)) if after > 0 && log.iter().any(|(_, entry)| entry.facts.iter().any(is_own_arrival)) => {
                Box::pin(self.games.log(game, 0, *last)).await
            }
            _ => Ok(log),
        }
    }

    fn tell_emote(&mut self, row: EmoteRow) -> Vec<News> {
        let is_new = !self.is_fresh && !self.told.contains_key(&Id(row.id));
        self.note(Id(row.id), Told { version: 1, at: row.sent_at, ..Told::default() });
        is_new
            .then(|| News::Emote { game: Id(row.game_id), sender: Id(row.sender_id), emote: row.emote })
            .into_iter()
            .collect()
    }

    async fn tell_presence(&mut self) -> Result<Vec<News>> {
        let mut company: Vec<_> = self.told.values().flat_map(|told| &told.people).copied().collect();
        company.sort_unstable();
        company.dedup();
        self.games.inboxes.keep_company(&self.inbox, company.clone());
        let connected = self.games.presence.among(company.clone()).await?;
        company.retain(|player| connected.contains(player));
        self.is_company_stale = false;
        let digest = if company.is_empty() { 0 } else { digest_of(&company) as u32 };
        let has_changed = std::mem::replace(&mut self.cursor.presence, digest) != digest;
        Ok(has_changed.then_some(News::Presence(company)).into_iter().collect())
    }
}
