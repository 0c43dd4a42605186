//! The little of the API that the load needs.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use reqwest::{
    RequestBuilder, Response,
    header::{AUTHORIZATION, HeaderValue},
};
use serde_json::{Value, json};
use url::Url;

const PATIENCE: Duration = Duration::from_secs(30);

pub struct Client {
    http: reqwest::Client,
    base: String,
}

pub struct Player<'a> {
    client: &'a Client,
    authorization: HeaderValue,
}

pub async fn send(request: RequestBuilder) -> Result<Response> {
    let response = request.send().await.map_err(reqwest::Error::without_url).context("the server does not answer")?;
    match response.status().as_u16() {
        200..300 => Ok(response),
        429 => bail!("the server is limiting the load: start it with --rate-limit off"),
        status => bail!("the server answered {status}: {}", response.text().await?),
    }
}

impl Client {
    pub fn new(url: &Url) -> Result<Client> {
        let http = reqwest::Client::builder().no_proxy().read_timeout(PATIENCE).build()?;
        Ok(Client { http, base: url.as_str().trim_end_matches('/').to_owned() })
    }

    pub fn url(&self, path: &str) -> Result<Url> {
        Ok(format!("{}{path}", self.base).parse()?)
    }

    pub async fn sign_up(&self) -> Result<Player<'_>> {
        let answer: Value =
            send(self.http.post(self.url("/v1/players")?).json(&json!({"name": "Load"}))).await?.json().await?;
        let token = answer["access_token"].as_str().context("this is not a Talon server")?;
        Ok(Player { client: self, authorization: format!("Bearer {token}").parse()? })
    }
}

impl Player<'_> {
    pub fn post(&self, url: Url) -> RequestBuilder {
        self.client.http.post(url).header(AUTHORIZATION, self.authorization.clone())
    }

    pub async fn call(&self, path: &str, body: Value) -> Result<Value> {
        Ok(send(self.post(self.client.url(path)?).json(&body)).await?.json().await?)
    }

    pub async fn watch(&self, game: &str, after: i64, defer_own: bool) -> Result<Stream> {
        let url =
            self.client.url(&format!("/v1/games/{game}/stream?after={after}&views=true&defer_own={defer_own}"))?;
        let response = send(self.client.http.get(url).header(AUTHORIZATION, self.authorization.clone())).await?;
        Ok(Stream { response, unread: Vec::new() })
    }
}

pub struct Stream {
    response: Response,
    unread: Vec<u8>,
}

impl Stream {
    /// Reads past the events up to `version`, and returns the view that follows them.
    pub async fn view_at(&mut self, version: i64) -> Result<String> {
        let mark = format!("\"version\":{version},");
        loop {
            let whole = str::from_utf8(&self.unread).ok().and_then(|text| text.split_once("event: view\ndata: "));
            let Some((view, rest)) = whole.and_then(|(_, message)| message.split_once('\n')) else {
                self.unread.extend_from_slice(&self.response.chunk().await?.context("a stream ended early")?);
                continue;
            };
            let (view, read) = (view.contains(&mark).then(|| view.to_owned()), self.unread.len() - rest.len());
            self.unread.drain(..read);
            if let Some(view) = view {
                return Ok(view);
            }
        }
    }
}
