//! The little of the API that the load needs.

use std::cell::Cell;
use std::io::Write;
use std::rc::Rc;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use flate2::write::GzDecoder;
use reqwest::header::{ACCEPT_ENCODING, AUTHORIZATION, HeaderValue};
use reqwest::{RequestBuilder, Response};
use serde_json::{Value, json};
use url::Url;

const TIMEOUT: Duration = Duration::from_secs(30);

pub struct Client {
    http: reqwest::Client,
    base: String,
    /// As they came over the wire, on all streams.
    pub stream_bytes: Rc<Cell<usize>>,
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
        let http = reqwest::Client::builder().no_proxy().read_timeout(TIMEOUT).build()?;
        Ok(Client { http, base: url.as_str().trim_end_matches('/').to_owned(), stream_bytes: Rc::default() })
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

    pub async fn register_device(&self) -> Result<()> {
        let request = self.client.http.put(self.client.url("/v1/players/me/devices")?);
        let device = json!({"token": format!("{:032x}", rand::random::<u128>())});
        send(request.header(AUTHORIZATION, self.authorization.clone()).json(&device)).await.map(drop)
    }

    pub async fn follow(&self, path: &str, gzip: bool) -> Result<Stream> {
        let request = self.client.http.get(self.client.url(path)?).header(AUTHORIZATION, self.authorization.clone());
        let response = send(request.header(ACCEPT_ENCODING, if gzip { "gzip" } else { "identity" })).await?;
        Ok(Stream {
            response,
            inflater: gzip.then(|| GzDecoder::new(Vec::new())),
            unread: Vec::new(),
            bytes: self.client.stream_bytes.clone(),
        })
    }
}

pub struct Stream {
    response: Response,
    inflater: Option<GzDecoder<Vec<u8>>>,
    unread: Vec<u8>,
    bytes: Rc<Cell<usize>>,
}

impl Stream {
    /// Reads past `mark`, and returns what came before it.
    pub async fn skip_past(&mut self, mark: &str) -> Result<String> {
        loop {
            if let Some((before, after)) = str::from_utf8(&self.unread).ok().and_then(|text| text.split_once(mark)) {
                let (before, read) = (before.to_owned(), self.unread.len() - after.len());
                self.unread.drain(..read);
                return Ok(before);
            }
            let chunk = self.response.chunk().await?.context("a stream ended early")?;
            self.bytes.update(|bytes| bytes + chunk.len());
            if let Some(inflater) = &mut self.inflater {
                inflater.write_all(&chunk).and_then(|()| inflater.flush())?;
                self.unread.append(inflater.get_mut());
            } else {
                self.unread.extend_from_slice(&chunk);
            }
        }
    }

    /// Reads to the end, so that the connection serves again.
    pub async fn finish(self) -> Result<()> {
        Ok(self.response.bytes().await.map(drop)?)
    }
}
