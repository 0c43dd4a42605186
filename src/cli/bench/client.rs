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
            self.client.url(&format!("/v1/games/{game}/stream?after={after}&views=turn&defer_own={defer_own}"))?;
        let response = send(self.client.http.get(url).header(AUTHORIZATION, self.authorization.clone())).await?;
        Ok(Stream { response, unread: Vec::new() })
    }
}

pub struct Stream {
    response: Response,
    unread: Vec<u8>,
}

impl Stream {
    /// Reads past `mark`, and returns what came before it.
    async fn skip_past(&mut self, mark: &str) -> Result<String> {
        loop {
            if let Some((before, after)) = str::from_utf8(&self.unread).ok().and_then(|text| text.split_once(mark)) {
                let (before, read) = (before.to_owned(), self.unread.len() - after.len());
                self.unread.drain(..read);
                return Ok(before);
            }
            self.unread.extend_from_slice(&self.response.chunk().await?.context("a stream ended early")?);
        }
    }

    /// Reads to the end, so that the connection serves again.
    pub async fn finish(self) -> Result<()> {
        Ok(self.response.bytes().await.map(drop)?)
    }

    pub async fn await_event(&mut self, version: i64) -> Result<()> {
        self.skip_past(&format!("id: {version}.0\n")).await.map(drop)
    }

    pub async fn next_view(&mut self) -> Result<String> {
        self.skip_past("event: view\ndata: ").await?;
        self.skip_past("\n").await
    }
}
