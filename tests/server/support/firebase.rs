//! A stand-in for Firebase Cloud Messaging, and for the service that gives out its access tokens.

use aws_lc_rs::encoding::AsDer;
use aws_lc_rs::rsa::{KeyPair, KeySize};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::{Receiver, Value, json};

pub struct Firebase {
    pub google: Receiver,
    pub fcm: Receiver,
    pub key: KeyPair,
    account: String,
}

impl Firebase {
    pub fn start() -> Firebase {
        let (google, fcm, key) = (Receiver::start(), Receiver::start(), KeyPair::generate(KeySize::Rsa2048).unwrap());
        google.answer_with(200, r#"{"access_token":"ya29.first","expires_in":3599,"token_type":"Bearer"}"#);
        let der = STANDARD.encode(key.as_der().unwrap().as_ref());
        let account = json!({"type": "service_account", "project_id": "cards", "client_email": "talon@cards.example",
            "private_key": format!("-----BEGIN PRIVATE KEY-----\n{der}\n-----END PRIVATE KEY-----\n"), "token_uri": google.url});
        Firebase { google, fcm, key, account: account.to_string() }
    }

    pub fn flags(&self) -> [&str; 4] {
        ["--fcm-url", &self.fcm.url, "--fcm-credentials", &self.account]
    }

    pub fn messages(&self) -> Vec<Value> {
        self.fcm
            .received()
            .iter()
            .map(|request| serde_json::from_str::<Value>(&request.body).unwrap()["message"].take())
            .collect()
    }
}
