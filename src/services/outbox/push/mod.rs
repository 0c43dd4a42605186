//! Push messages: taking each to the player's devices.

mod content;
mod device_queries;
mod devices;
mod fcm;
mod note;
mod queueing;
pub mod routes;

pub use fcm::Fcm;
use fcm::{Notification, Sent};
pub use note::{Note, Occasion};
pub use queueing::GamePushes;
use talon_engine::id::PlayerId;

use super::Delivery;
use crate::common::error::{Error, Result};
use crate::common::words::{find_language, languages};
use crate::services::news::News;
use crate::store::schema::{DeviceRow, JobRow};
use crate::store::{Conn, jobs, players};

pub struct Push(pub Fcm);

impl Push {
    pub async fn attempt(
        &self,
        player: PlayerId,
        note: &str,
        attempts: usize,
        News { games, presence, .. }: &News,
    ) -> Result<Delivery> {
        let (store, now) = (&games.base.store, games.base.clock.now());
        let note: Note = serde_json::from_str(note).map_err(|_| Error::damaged("a push message"))?;
        if let Occasion::TurnsUntil(until) = note.occasion {
            return queueing::queue_unplayed_turn(&note, until, player, games).await;
        }
        let read =
            move |conn: &mut Conn| Ok((players::player(conn, player)?, device_queries::of_player(conn, player)?));
        let (account, mut devices) = store.read(read).await?;
        devices.retain(|device| {
            devices::takes(device, note.kind()) && note.device.as_ref().is_none_or(|only| *only == device.token)
        });
        let Some(account) = account.filter(|it| it.suspended_at.is_none() && !devices.is_empty()) else {
            return Ok(Delivery::Skipped);
        };
        let Some(content) = note.content(player, games).await? else { return Ok(Delivery::Skipped) };
        if attempts == 0
            && !presence.among(vec![player]).await?.is_empty()
            && let Some(outcome) = content.if_connected
        {
            return Ok(outcome);
        }

        let [device] = &devices[..] else {
            // Each device gets a message of its own, so that one which fails does not repeat the others.
            let alone = |device: DeviceRow| JobRow { attempts: 1, ..note.for_only(device.token).job(player).row(now) };
            let rows: Vec<_> = devices.into_iter().map(alone).collect();
            store.write(move |tx| rows.iter().try_for_each(|row| jobs::add_if_new(tx, row))).await?;
            store.alarm().set(now);
            return Ok(Delivery::Split);
        };
        let language = find_language(account.language.as_ref().unwrap_or(&device.language)).unwrap_or(&languages()[0]);
        let notification = Notification {
            token: &device.token,
            title: &content.title.text(language),
            body: language.word(&content.text),
            kind: content.text.id.trim_start_matches("push."),
            subject: (content.subject_name, note.subject),
            has_sound: note.occasion != Occasion::ChallengeOver,
            quiet_channel: device.quiet_channel.as_deref(),
            now,
            lifetime: content.lifetime,
        };
        match self.0.send(notification).await {
            Sent::Ended(outcome) => Ok(outcome),
            Sent::ToDeadToken(why) => {
                let token = device.token.clone();
                store.write(move |conn| device_queries::remove(conn, player, &token)).await?;
                Ok(Delivery::Refused(format!("{why}, so the device is removed")))
            }
        }
    }
}
