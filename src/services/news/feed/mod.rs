//! A feed works out what one reader is to be told next. Every stream and long poll has one, for either a player or a
//! single game.

mod circle;
mod inbox;

use std::collections::{BTreeMap, VecDeque};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use circle::{Circle, FriendsAbout};
use talon_engine::bots::BotNames;
use talon_engine::id::{GameId, PlayerId, TournamentId};
use talon_engine::table::{Entry, Fact, Game, Names, Version};

use super::News;
use super::access::Role;
use super::hub::Mail;
use super::listener::Listener;
use super::notices::Notice;
use super::position::Position;
use crate::base::Switches;
use crate::common::error::Result;
use crate::store::Topic;
use crate::store::schema::NoticeRow;

/// Bounds the memory that one reader can tie up.
const VERSIONS_AT_ONCE: Version = 48;

pub enum Item {
    Game(GameNews),
    Challenge {
        game: Arc<Game>,
        names: Names,
        is_gone: bool,
    },
    /// A notice that is told just as it is stored.
    Notice(Notice),
    /// Those at the player's tables who are connected.
    Presence(Vec<PlayerId>),
    Friends(FriendsAbout),
    Switches(Switches),
    /// A tournament has reached that version.
    Standings {
        id: TournamentId,
        version: i64,
    },
    Ready {
        open: Vec<GameId>,
        is_fresh: bool,
    },
}

/// The game has reached `version`, by the entries in `log`. It may since have gone further.
pub struct GameNews {
    pub game: Arc<Game>,
    pub names: Names,
    pub version: Version,
    pub log: Vec<(Version, Entry)>,
}

/// What is still to be told.
enum Step {
    /// `skips_moves` is set while a stream catches up. The notice then brings its own version, and none before it.
    Notice {
        row: NoticeRow,
        skips_moves: bool,
    },
    Game(Arc<Game>),
    PendingChallenge(GameId),
    Presence,
    Circle,
    Friends,
    Switches,
    Tournament(TournamentId, i64),
    Ready {
        open: Vec<GameId>,
        is_fresh: bool,
    },
}

#[derive(Clone, Copy)]
enum Scope {
    Player,
    Game(Role),
}

pub struct Feed {
    news: Arc<News>,
    pub listener: Listener,
    scope: Scope,
    /// Without events, only the latest few entries are read.
    wants_events: bool,
    bots: &'static BotNames,
    /// How far the reader has been told. The games in it are those that are followed.
    pub position: Position,
    steps: VecDeque<Step>,
    /// What the reader last saw, so that nothing is told unless it differs. The game that ended last stays here, since
    /// its people may yet play again.
    shown_games: BTreeMap<GameId, (Arc<Game>, Names)>,
    shown_presence: Option<Vec<PlayerId>>,
    circle: Circle,
    shown_switches: Switches,
}

impl Feed {
    fn new(news: &Arc<News>, listener: Listener, scope: Scope, wants_events: bool, bots: &'static BotNames) -> Feed {
        let (position, steps, shown_games) = Default::default();
        Feed {
            news: news.clone(),
            listener,
            scope,
            wants_events,
            bots,
            position,
            steps,
            shown_games,
            shown_presence: None,
            circle: Circle::default(),
            shown_switches: Switches::default(),
        }
    }

    /// It tells of the versions after `after`, which by default is the present one, and starts with how the game stands.
    pub async fn of_game(
        news: &Arc<News>,
        mut listener: Listener,
        (role, id): (Role, GameId),
        after: Option<Version>,
        bots: &'static BotNames,
    ) -> Result<(Feed, Arc<Game>)> {
        let game = news.listen_and_look(&mut listener, role, id).await?;
        let mut feed = Feed::new(news, listener, Scope::Game(role), true, bots);
        // A reader is ahead if the database has gone back in time. They go on from where it is.
        feed.position.versions.insert(game.id, after.unwrap_or(game.version).min(game.version));
        feed.steps.push_back(Step::Game(game.clone()));
        Ok((feed, game))
    }

    pub fn backlog(&self) -> usize {
        self.steps.len()
    }

    /// A hash of what can change without a notice or a version: names, who is connected, tournaments and the operator's
    /// switches.
    pub fn digest(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        for (player, profile) in self.shown_games.values().flat_map(|(_, names)| &names.people) {
            (player, &profile.name, &profile.avatar).hash(&mut hasher);
        }
        (&self.shown_presence, &self.circle.shown_friends, &self.circle.tournaments, &self.shown_switches)
            .hash(&mut hasher);
        hasher.finish()
    }

    /// `None` if there is nothing to tell until the next refresh.
    pub async fn next(&mut self) -> Result<Option<Item>> {
        while let Some(step) = self.steps.pop_front() {
            let item = match step {
                Step::Game(game) => self.tell_latest(game).await,
                Step::Notice { row, skips_moves } => Box::pin(self.tell_notice(row, skips_moves)).await,
                Step::PendingChallenge(id) => Box::pin(self.tell_challenge(id, None)).await,
                Step::Presence => Box::pin(self.tell_presence()).await,
                Step::Circle => Box::pin(self.read_friends_and_tournaments()).await,
                Step::Friends => Box::pin(self.tell_friends()).await,
                Step::Switches => Ok(self.tell_switches()),
                Step::Tournament(id, version) => Ok(self.tell_tournament(id, version)),
                Step::Ready { open, is_fresh } => Ok(Some(Item::Ready { open: self.still_open(open), is_fresh })),
            };
            match item {
                Ok(None) => {}
                // One game that is damaged or has been deleted must not keep a player from all the others.
                Err(error) if !error.is_unavailable() && matches!(self.scope, Scope::Player) => {}
                item => return item,
            }
        }
        Ok(None)
    }

    fn tell_switches(&mut self) -> Option<Item> {
        let now = self.news.games.base.switches.read().clone();
        (std::mem::replace(&mut self.shown_switches, now.clone()) != now).then_some(Item::Switches(now))
    }

    async fn tell_latest(&mut self, game: Arc<Game>) -> Result<Option<Item>> {
        let Some(&told) = self.position.versions.get(&game.id).filter(|told| **told <= game.version) else {
            return Ok(None);
        };
        if told == game.version && self.shown_games.contains_key(&game.id) {
            let names = self.names_in(&game).await?;
            if matches!(&self.shown_games[&game.id], (shown, old) if shown.version == told && *old == names) {
                return Ok(None);
            }
        }
        let news = self.tell_game(game.clone(), told, game.version).await?;
        if news.version < game.version {
            self.steps.push_front(Step::Game(game));
        }
        Ok(Some(Item::Game(news)))
    }

    /// Tells of some of the versions from `after` to `goal`.
    async fn tell_game(&mut self, game: Arc<Game>, after: Version, goal: Version) -> Result<GameNews> {
        let after = if self.wants_events { after } else { after.max(goal - VERSIONS_AT_ONCE) };
        let version = goal.min(after + VERSIONS_AT_ONCE);
        let log = match self.news.games.log(&game, after, version - after).await {
            Err(error) if !error.is_unavailable() && matches!(self.scope, Scope::Player) => Vec::new(),
            log => log?,
        };
        let news = GameNews { names: self.names_in(&game).await?, game, version, log };
        if let Some(told) = self.position.versions.get_mut(&news.game.id) {
            *told = version.max(*told);
            self.note_as_shown(&news);
        }
        Ok(news)
    }

    fn note_as_shown(&mut self, GameNews { game, names, version, log }: &GameNews) {
        let is_end = |fact: &Fact| matches!(fact, Fact::Finished { .. } | Fact::Aborted { .. });
        let is_latest = *version == game.version;
        let has_ended = game.status().is_over() && (is_latest || log.iter().any(|(_, it)| it.facts.iter().any(is_end)));
        if has_ended && matches!(self.scope, Scope::Player) {
            self.shown_games.retain(|id, _| self.position.versions.contains_key(id));
            self.unfollow(game.id);
        }
        if is_latest || has_ended {
            let earlier = self.shown_games.insert(game.id, (game.clone(), names.clone()));
            let has_new_people = earlier.is_none_or(|(earlier, _)| !earlier.player_ids().eq(game.player_ids()));
            if has_new_people && matches!(self.scope, Scope::Player) {
                self.steps.push_back(Step::Presence);
            }
        }
    }

    /// Subscribes to the players' accounts before it reads their names, so that no rename is missed.
    async fn names_in(&mut self, game: &Game) -> Result<Names> {
        game.player_ids().for_each(|player| self.listener.listen_to(Topic::Account(player)));
        self.news.games.base.names(game.named_players(), self.bots).await
    }

    fn unfollow(&mut self, id: GameId) {
        self.listener.keep_topics(|topic| *topic != Topic::Game(id));
        self.steps.extend(self.position.versions.remove(&id).map(|_| Step::Presence));
    }

    /// Takes in the listener's mail. It fails once the reader may no longer follow.
    pub async fn refresh(&mut self) -> Result<()> {
        let mut mail = self.listener.take().await?;
        mail.games.retain(|game| self.position.versions.get(&game.id).is_some_and(|told| *told <= game.version));
        match self.scope {
            Scope::Player => self.read_notices(&mail).await?,
            Scope::Game(role) => self.check_access(role, &mut mail).await?,
        }
        self.steps.extend(mail.games.into_iter().map(Step::Game));
        let renamed = self.shown_games.values().filter(|_| mail.has_account_change);
        self.steps.extend(renamed.map(|(game, _)| Step::Game(game.clone())));
        self.steps.extend([Step::Presence, Step::Friends].into_iter().filter(|_| mail.has_presence_change));
        self.steps.extend(mail.has_switch_change.then_some(Step::Switches));
        self.steps.extend(mail.tournaments.into_iter().map(|(id, version)| Step::Tournament(id, version)));
        Ok(())
    }

    /// A new seating may move a player to another table, and that or a new block may hide the game from a spectator.
    async fn check_access(&mut self, role: Role, mail: &mut Mail) -> Result<()> {
        let Some((shown, _)) = self.shown_games.values().next() else { return Ok(()) };
        let is_reseated = mail.games.iter().any(|game| !game.player_ids().eq(shown.player_ids()));
        if is_reseated || mail.has_account_change && role == Role::Spectator {
            let id = shown.id;
            let game = Box::pin(self.news.listen_and_look(&mut self.listener, role, id)).await?;
            if game.id != id {
                self.shown_games.clear();
                let told = self.position.versions.remove(&id).unwrap_or(0);
                self.position.versions.insert(game.id, told.min(game.version));
            }
            mail.games = vec![game];
        }
        Ok(())
    }
}
