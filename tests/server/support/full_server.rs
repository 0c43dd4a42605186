//! A server that has an operator, a webhook's receiver and push.

use super::{ADMIN_TOKEN, Client, Firebase, Receiver, Server, Value, eventually, json};

pub struct FullServer {
    pub server: Server,
    pub operator: Client,
    receiver: Receiver,
    firebase: Firebase,
}

impl FullServer {
    pub fn start() -> FullServer {
        let (receiver, firebase, secret) = (Receiver::start(), Firebase::start(), format!("whsec_{}", "A".repeat(32)));
        let flags = ["--admin-token", ADMIN_TOKEN, "--webhook-url", &receiver.url, "--webhook-secret", &secret];
        let server = Server::with(&[&flags[..], &firebase.flags()].concat());
        FullServer { operator: server.anyone().bearing(ADMIN_TOKEN), server, receiver, firebase }
    }

    /// A new player, with a device whose token is their name.
    pub fn phone(&self, name: &str) -> Client {
        let player = self.server.player(name);
        player.send("PUT", "/v1/players/me/devices", json!({"token": name}).to_string()).ok();
        player
    }

    /// The first of that type, once it has come.
    pub fn webhook(&self, kind: &str) -> Value {
        let all = || self.receiver.received().into_iter().map(|it| serde_json::from_str::<Value>(&it.body).unwrap());
        eventually(kind, || all().find(|message| message["type"] == kind))["data"].take()
    }

    pub fn push(&self, device: &str, kind: &str) -> Value {
        eventually(kind, || {
            self.firebase.messages().into_iter().find(|it| it["token"] == device && it["data"]["type"] == kind)
        })
    }
}
