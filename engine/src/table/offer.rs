//! Challenges and rematches. Each is a waiting table whose seats are offered to named players.

use serde::{Deserialize, Serialize};

use super::log::AbortReason;
use super::series::Series;
use super::view::{SeatView, TableInfo};
use super::{Draft, Game, Names, Occupant, Setup, Status, Version};
use crate::bots::Level;
use crate::error::Result;
use crate::id::{GameId, PlayerId};
use crate::refusal::Refusal;
use crate::rules::Seat;
use crate::time::{Millis, Time};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub from: PlayerId,
    pub to: Vec<PlayerId>,
    /// Those of `to` who have a block with the sender. They are never told of the offer, and the sender is never told
    /// why.
    unheard: Vec<PlayerId>,
    pub rematch_of: Option<GameId>,
    pub declined_by: Option<PlayerId>,
    /// The version in which the table stopped waiting, and how.
    settled: Option<(Version, OfferStatus)>,
}

/// It is `withdrawn` too if the game starts without someone who has not answered. A rematch that goes on without a player
/// is `declined` for them alone.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = ChallengeStatus))]
#[serde(rename_all = "snake_case")]
pub enum OfferStatus {
    Pending,
    Accepted,
    Declined,
    Withdrawn,
    Expired,
}

/// A challenge or a rematch. Its `id` is that of the game, and `seats` shows who is invited: each has a `player_id` once
/// they have accepted.
#[derive(Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Challenge<'a> {
    #[serde(flatten)]
    #[cfg_attr(feature = "openapi", schema(inline))]
    terms: TableInfo<'a>,
    status: OfferStatus,
    /// The sender, who has seat 0.
    from: PlayerId,
    /// The players who are invited.
    to: &'a [PlayerId],
    declined_by: Option<PlayerId>,
    /// The game that it is a rematch of.
    rematch_of: Option<GameId>,
    /// Only while it is pending.
    expires_at: Option<Time>,
}

impl Challenge<'_> {
    /// The offer as it is shown to someone who has since blocked its sender.
    pub fn withdrawn(self) -> Self {
        Challenge { status: OfferStatus::Withdrawn, declined_by: None, expires_at: None, ..self }
    }
}

impl Offer {
    pub fn new(from: PlayerId, to: Vec<PlayerId>, unheard: Vec<PlayerId>, rematch_of: Option<GameId>) -> Offer {
        Offer { from, to, unheard, rematch_of, declined_by: None, settled: None }
    }

    pub fn recipients(&self) -> impl Iterator<Item = PlayerId> {
        self.to.iter().copied().filter(|player| !self.unheard.contains(player))
    }

    pub fn parties(&self) -> impl Iterator<Item = PlayerId> {
        [self.from].into_iter().chain(self.recipients())
    }

    /// The sender, then all whom it names, whether or not they have heard of it.
    pub(super) fn parties_in_order(&self) -> impl Iterator<Item = PlayerId> {
        [self.from].into_iter().chain(self.to.iter().copied())
    }

    pub fn status(&self) -> OfferStatus {
        self.settled.map_or(OfferStatus::Pending, |(_, status)| status)
    }

    pub fn was_pending_at(&self, version: Version) -> bool {
        self.settled.is_none_or(|(settled_in, _)| version < settled_in)
    }

    pub(super) fn as_at(&self, version: Version) -> Offer {
        if self.was_pending_at(version) {
            Offer { declined_by: None, settled: None, ..self.clone() }
        } else {
            self.clone()
        }
    }
}

impl Game {
    pub fn offer(&self) -> Option<&Offer> {
        self.seating.offer.as_ref()
    }

    /// How its offer stands for one of its parties.
    pub fn offer_status_for(&self, player: PlayerId) -> Result<OfferStatus> {
        let status = self.offer_known_to(player)?.status();
        Ok(if self.has_dropped_out(player) { OfferStatus::Declined } else { status })
    }

    pub fn has_dropped_out(&self, player: PlayerId) -> bool {
        self.seating.dropped_out.contains(&player)
    }

    /// Whether it is a waiting rematch that has someone else to be played with.
    pub(super) fn can_go_on_without(&self, player: PlayerId) -> bool {
        let offer = self.offer().filter(|offer| offer.rematch_of.is_some() && offer.to.contains(&player));
        let is_another = |other: &PlayerId| *other != player && !self.has_dropped_out(*other);
        self.status() == Status::Waiting && offer.is_some_and(|offer| offer.to.iter().any(is_another))
    }

    /// The setup, the other people and the bots of a rematch that `seat` offers. That player takes seat 0, the other people
    /// follow in their old order and the bots come last. The first deal passes to whoever sat after the first dealer.
    /// Bots take the seats of those who are gone, unless nobody else is left to ask.
    pub fn rematch_by(&self, seat: Seat, is_there: impl Fn(PlayerId) -> bool) -> (Setup, Vec<PlayerId>, Vec<Level>) {
        let old = self.setup();
        let in_order = || (0..old.seats).map(|step| (seat + step) % old.seats);
        let people: Vec<(Seat, PlayerId)> = in_order()
            .filter_map(|seat| Some((seat, self.seated_or_invited_at(seat).filter(|id| is_there(*id))?)))
            .collect();
        let bot_in = |seat: Seat| match self.seating.chairs[seat].occupant {
            Occupant::Bot(level) => Some((seat, level)),
            _ => (people.len() > 1 && people.iter().all(|(taken, _)| *taken != seat)).then_some((seat, Level::Regular)),
        };
        let bots: Vec<_> = in_order().filter_map(bot_in).collect();
        let next_dealer =
            if self.has_started() { Some((self.first_dealer() + 1) % old.seats) } else { old.first_dealer };
        let as_bot = || Some(old.seats - bots.len() + bots.iter().position(|(seat, _)| Some(*seat) == next_dealer)?);
        let first_dealer = people.iter().position(|(seat, _)| Some(*seat) == next_dealer).or_else(as_bot);
        let setup = Setup {
            first_dealer,
            decks: Vec::new(),
            public: false,
            quick_match: false,
            rated: self.is_rated(),
            series: old.series.map(|series| Series::of(series.best_of)),
            tournament: None,
            labels: None,
            ..old.clone()
        };
        (
            setup,
            people.iter().skip(1).map(|(_, player)| *player).collect(),
            bots.iter().map(|(_, level)| *level).collect(),
        )
    }

    /// So that a rematch of an offer that was turned down asks the same people again.
    fn seated_or_invited_at(&self, seat: Seat) -> Option<PlayerId> {
        let mut invited = self.empty_seats().into_iter().zip(self.invitees());
        self.person_at(seat).or_else(|| invited.find(|(empty, _)| *empty == seat).map(|(_, player)| player))
    }

    pub fn offer_known_to(&self, player: PlayerId) -> Result<&Offer> {
        self.offer()
            .filter(|offer| offer.parties().any(|party| party == player))
            .ok_or_else(|| Refusal::NoSuchChallenge.into())
    }

    /// Everyone whose name a view of it may show.
    pub fn named_players(&self) -> impl Iterator<Item = PlayerId> {
        self.player_ids().chain(self.invitees())
    }

    /// Those whom its offer names, and who have no seat.
    fn invitees(&self) -> impl Iterator<Item = PlayerId> {
        let named = self.offer().into_iter().flat_map(|offer| &offer.to).copied();
        named.filter(|player| self.seat_of(*player).is_err() && !self.has_dropped_out(*player))
    }

    /// Those who have not yet accepted are shown in the empty seats.
    pub fn as_challenge<'a>(&'a self, player: PlayerId, names: &'a Names) -> Result<Challenge<'a>> {
        let Offer { from, to, declined_by, rematch_of, .. } = self.offer_known_to(player)?;
        let status = self.offer_status_for(player)?;
        let mut terms = self.terms(names);
        for (seat, invitee) in self.empty_seats().into_iter().zip(self.invitees()) {
            terms.seats[seat] = SeatView::showing(seat, names.people.get(&invitee));
        }
        Ok(Challenge {
            terms,
            status,
            from: *from,
            to,
            declined_by: self.has_dropped_out(player).then_some(player).or(*declined_by),
            rematch_of: *rematch_of,
            expires_at: (status == OfferStatus::Pending).then_some(Time(self.progress.expires_at)),
        })
    }
}

impl Draft {
    /// For a new table that its sender has sat down at.
    pub fn make_offer(&mut self, offer: Offer, lasts: Option<Millis>) {
        if self.game.status() == Status::Waiting && !offer.to.is_empty() {
            self.seating().offer = Some(offer);
            let expires_at = &mut self.game.progress.expires_at;
            *expires_at = lasts.map_or(*expires_at, |span| (self.now + span).min(*expires_at));
        }
    }

    /// A bot takes their place in a rematch.
    pub(super) fn drop_out(&mut self, player: PlayerId) {
        if let Ok(seat) = self.game.seat_of(player) {
            self.leave(seat);
        }
        self.seating().dropped_out.push(player);
        self.seat_bot_at(self.game.seat_for(player), Level::Regular, "");
        if self.game.empty_seats().is_empty() {
            self.start();
        }
    }

    /// One refusal ends it for all, unless it is a rematch that others may still play. It may be repeated.
    pub fn decline(&mut self, player: PlayerId) -> Result<()> {
        let offer = self.game.offer_known_to(player)?;
        if offer.from == player {
            return Err(Refusal::OwnChallenge.into());
        }
        if offer.declined_by == Some(player) || self.game.has_dropped_out(player) {
            return Ok(());
        }
        if self.game.can_go_on_without(player) {
            self.drop_out(player);
        } else {
            self.game.require_waiting()?;
            self.seating().offer.iter_mut().for_each(|offer| offer.declined_by = Some(player));
            self.abort(AbortReason::Cancelled);
        }
        Ok(())
    }

    /// It may be repeated.
    pub fn withdraw(&mut self, player: PlayerId) -> Result<()> {
        let offer = self.game.offer_known_to(player)?;
        if offer.from != player {
            return Err(Refusal::NotTheCreator.into());
        }
        if offer.status() != OfferStatus::Withdrawn {
            self.game.require_waiting()?;
            self.stop_waiting(player);
        }
        Ok(())
    }

    /// Notes the outcome, in the change that ends the waiting.
    pub(super) fn settle_offer(&mut self) {
        let game = &self.game;
        let Some(offer) = game.offer().filter(|it| it.settled.is_none() && game.status() != Status::Waiting) else {
            return;
        };
        let status = match game.progress.abort_reason {
            _ if offer.declined_by.is_some() => OfferStatus::Declined,
            Some(AbortReason::NeverFilled) => OfferStatus::Expired,
            None if game.invitees().next().is_none() => OfferStatus::Accepted,
            _ => OfferStatus::Withdrawn,
        };
        let settled = Some((game.version, status));
        self.seating().offer.iter_mut().for_each(|offer| offer.settled = settled);
    }
}
