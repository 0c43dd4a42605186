//! The parts of a request, read as leniently as is safe and refused with a clear problem otherwise.

use std::future::{Ready, ready};
use std::ops::RangeInclusive;
use std::time::Duration;

use actix_web::dev::Payload;
use actix_web::http::header::{AUTHORIZATION, CONTENT_LENGTH, HeaderName, IF_MATCH};
use actix_web::web::{
    BytesMut, {self},
};
use actix_web::{FromRequest, HttpMessage, HttpRequest};
use futures_util::StreamExt;
use futures_util::future::LocalBoxFuture;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};
use talon_engine::games::Kind;
use talon_engine::id::{Cursor, parse_number};
use talon_engine::refusal::pick;
use talon_engine::table::Version;
use talon_engine::time::SECOND;
use talon_engine::wrong_input;
use utoipa::IntoParams;

use super::Site;
use super::connection::{ConnectionState, Phase};
use super::reader::Reader;
use super::throttle::{Admission, Cost, Purpose, Throttle};
use crate::auth::staff::{self, Author};
use crate::auth::{Authenticator, Caller, Grant};
use crate::base::{Actor, Base, IdempotencyKey, Paging};
use crate::common::error::{Error, Outage, RequestError, Result};
use crate::common::words::find_language;
use crate::common::{json, limits};
use crate::games::Call;
use crate::store::Conn;

const APP_VERSION: HeaderName = HeaderName::from_static("talon-app-version");
const IDEMPOTENCY_KEY: HeaderName = HeaderName::from_static("idempotency-key");

pub fn shared<T: 'static>(request: &HttpRequest) -> &web::Data<T> {
    request.app_data().expect("the app is built with all that its routes need")
}

/// Implements `FromRequest`, for a part that is at hand or one that must be awaited.
macro_rules! extractor {
    ($(<$generic:ident>)? for $part:ty, |$request:ident| $read:expr) => {
        impl$(<$generic: DeserializeOwned>)? FromRequest for $part {
            type Error = Error;
            type Future = Ready<Result<Self>>;

            fn from_request($request: &HttpRequest, _: &mut Payload) -> Self::Future {
                ready($read)
            }
        }
    };
    ($(<$generic:ident>)? for $part:ty, async |$request:ident, $payload:ident| $read:expr) => {
        impl$(<$generic: DeserializeOwned + 'static>)? FromRequest for $part {
            type Error = Error;
            type Future = LocalBoxFuture<'static, Result<Self>>;

            fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
                let ($request, $payload) = (request.clone(), payload.take());
                Box::pin(async move { $read })
            }
        }
    };
}

extractor!(for Reader, |request| Ok(Reader(request.clone())));

fn bearer_token(request: &HttpRequest) -> Option<&str> {
    // `to_str` checks a byte at a time, which shows on a header as long as this.
    let text = request.headers().get(AUTHORIZATION).and_then(|value| str::from_utf8(value.as_bytes()).ok());
    let header = text.and_then(|text| text.trim_ascii().split_once(' '));
    header.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")).map(|(_, token)| token.trim_ascii())
}

/// Checks the bearer token, the player's request rate, and the version of their app.
pub async fn authenticate(request: &HttpRequest) -> Result<Grant> {
    let token = bearer_token(request).ok_or(RequestError::NoToken)?;
    let grant = admit(request, shared::<Authenticator>(request).authenticate(token).await?).await?;
    if let Some(version) = request.headers().get(APP_VERSION).filter(|version| !version.is_empty()) {
        shared::<Base>(request).switches.read().require_recent_app(version.to_str().unwrap_or_default())?;
    }
    Ok(grant)
}

pub async fn admit(request: &HttpRequest, grant: Grant) -> Result<Grant> {
    if let Some(language) = grant.language.and_then(|tag| find_language(&tag)) {
        request.extensions_mut().insert(language);
    }
    let purpose = if request.path().ends_with("/moves") { Purpose::Moves } else { Purpose::Other };
    take_allowance(request, grant.caller.player.into(), purpose).await.map(|()| grant)
}

async fn take_allowance(request: &HttpRequest, caller: Actor, purpose: Purpose) -> Result<()> {
    if let Some(admission) = shared::<Throttle>(request).admit(caller, purpose).await? {
        request.extensions_mut().insert(admission);
    }
    Ok(())
}

extractor!(for Grant, async |request, _payload| authenticate(&request).await);
extractor!(for Caller, async |request, _payload| Ok(authenticate(&request).await?.caller));

/// A caller who may be suspended. They can still sign out, export their data and delete their account.
pub struct AccountHolder(pub Caller);

extractor!(for AccountHolder, async |request, _payload| {
    let token = bearer_token(&request).ok_or(RequestError::NoToken)?;
    let grant = shared::<Authenticator>(&request).authenticate_even_if_suspended(token).await?;
    Ok(AccountHolder(admit(&request, grant).await?.caller))
});

/// A caller with no token. They are rate limited by their address.
pub struct Stranger(pub Actor);

async fn admit_stranger(request: &HttpRequest) -> Result<Actor> {
    let stranger = shared::<Throttle>(request).stranger(request);
    take_allowance(request, stranger, Purpose::Other).await.map(|()| stranger)
}

extractor!(for Stranger, async |request, _payload| admit_stranger(&request).await.map(Stranger));

/// A player if the request has a token, and otherwise a [`Stranger`].
pub struct Anyone(pub Actor);

extractor!(for Anyone, async |request, _payload| match bearer_token(&request) {
    Some(_) => Ok(Anyone(authenticate(&request).await?.caller.player.into())),
    None => admit_stranger(&request).await.map(Anyone),
});

/// A caller who has shown the operator's token, or a member of staff's that allows this request.
pub struct Operator(pub Author);

extractor!(for Operator, async |request, _payload| check_operator(&request).await.map(Operator));

async fn check_operator(request: &HttpRequest) -> Result<Author> {
    let token = shared::<Site>(request).admin_token.as_ref().ok_or(RequestError::NoOperator)?;
    let Some(shown) =
        bearer_token(request).filter(|shown| staff::looks_like_a_token(shown) && !is_one_of(shown, &[token]))
    else {
        return require_one_of(request, &[token], RequestError::NotTheOperator).await.map(|()| Author::default());
    };
    let (throttle, hash) = (shared::<Throttle>(request), staff::hash_of(shown));
    let look_up = move |conn: &mut Conn| Ok(staff::by_token_hash(conn, &hash)?.ok_or(RequestError::NotTheOperator)?);
    let author =
        throttle.guess(request, throttle.stranger(request), shared::<Base>(request).store.bulk().read(look_up)).await?;
    if !request.method().is_safe() {
        author.require_right_to_act()?;
    }
    Ok(author)
}

/// A caller who has shown the token for metrics, or the operator's.
pub struct MetricsReader;

extractor!(for MetricsReader, async |request, _payload| {
    let Site { admin_token, metrics_token, .. } = &***shared::<Site>(&request);
    let tokens: Vec<_> = metrics_token.iter().chain(admin_token).collect();
    if tokens.is_empty() {
        return Err(RequestError::NoMetrics.into());
    }
    require_one_of(&request, &tokens, RequestError::NotTheMetricsToken).await.map(|()| MetricsReader)
});

/// Digests are compared, so that the time taken says nothing of the token.
fn is_one_of(shown: &str, tokens: &[&String]) -> bool {
    tokens.iter().any(|token| Sha256::digest(shown) == Sha256::digest(token))
}

async fn require_one_of(request: &HttpRequest, tokens: &[&String], refusal: RequestError) -> Result<()> {
    let Some(shown) = bearer_token(request) else { return Err(refusal.into()) };
    let throttle = shared::<Throttle>(request);
    let verdict = is_one_of(shown, tokens).then_some(()).ok_or(refusal.into());
    throttle.guess(request, throttle.stranger(request), ready(verdict)).await
}

/// The id in the path. A malformed one becomes -1, which nothing has, so that the token is still checked first and
/// the answer is the usual 404.
pub struct PathId<I>(pub I);

fn path_id<I: From<i64>>(request: &HttpRequest) -> I {
    request.match_info().iter().next().and_then(|(_, id)| parse_number(id)).unwrap_or(-1).into()
}

impl<I: From<i64>> FromRequest for PathId<I> {
    type Error = Error;
    type Future = Ready<Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(Ok(PathId(path_id(request))))
    }
}

#[derive(IntoParams)]
#[into_params(names("id"), parameter_in = Path)]
pub struct GameIdInPath(
    /// The game's id.
    pub talon_engine::id::GameId,
);

extractor!(for GameIdInPath, |request| Ok(GameIdInPath(path_id(request))));

/// The versions in an `If-Match` or `If-None-Match` header; `None` if it is absent or `*`.
pub fn versions(request: &HttpRequest, header: HeaderName) -> Option<Vec<Version>> {
    let lines = request.headers().get_all(header).map(|line| line.to_str().unwrap_or_default());
    let tags: Vec<_> = lines.flat_map(|line| line.split(',')).map(str::trim).collect();
    let version = |tag: &&str| tag.trim_start_matches("W/").trim_matches('"').parse().ok();
    (!tags.is_empty() && !tags.contains(&"*")).then(|| tags.iter().filter_map(version).collect())
}

pub struct IfMatch(pub Option<Vec<Version>>);

extractor!(for IfMatch, |request| Ok(IfMatch(versions(request, IF_MATCH))));

/// The query string. An empty value counts as absent.
pub struct Query<T>(pub T);

extractor!(<T> for Query<T>, |request| read_query(request.query_string()).map(Query));

fn read_query<T: DeserializeOwned>(query: &str) -> Result<T> {
    let pairs: Vec<_> = query.split('&').filter(|pair| !pair.is_empty() && !pair.ends_with('=')).collect();
    web::Query::from_query(&pairs.join("&")).map(web::Query::into_inner).map_err(|error| {
        // serde does not name the parameter, so this searches for the first pair with which the query fails.
        let reads_up_to = |last: &usize| web::Query::<T>::from_query(&pairs[..=*last].join("&")).is_ok();
        let culprit = pairs.get(Vec::from_iter(0..pairs.len()).partition_point(reads_up_to));
        let name = culprit.and_then(|pair| pair.split('=').next()).unwrap_or_default();
        let why = wrong_input::explain(&error.to_string().trim_start_matches("Query deserialize error: "));
        RequestError::WrongQuery { name: name.to_owned(), why }.into()
    })
}

/// A numeric query parameter.
pub fn within(name: &'static str, value: Option<u32>, default: u32, range: RangeInclusive<u32>) -> Result<u32> {
    let value = value.unwrap_or(default);
    let min = *range.start();
    let max = *range.end();
    if range.contains(&value) { Ok(value) } else { Err(RequestError::QueryOutOfRange { name, min, max }.into()) }
}

/// How long a long poll is to wait.
pub fn wait_time(seconds: Option<u32>) -> Result<Duration> {
    Ok(Duration::from_secs(within("wait", seconds, 0, 0..=limits::WAIT_SECONDS)?.into()))
}

pub fn game_filter(text: Option<&str>) -> Result<Option<Kind>> {
    Ok(text.map(|text| pick("", text, Kind::ALL, Kind::name)).transpose().map_err(RequestError::UnknownGameInQuery)?)
}

pub fn page_size(limit: Option<u32>) -> Result<u32> {
    within("limit", limit, 20, 1..=limits::PAGE_SIZE)
}

pub fn paging(cursor: Option<Cursor>, limit: Option<u32>) -> Result<Paging> {
    Ok(Paging { before: cursor, limit: page_size(limit)? })
}

#[derive(serde::Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct PageQuery {
    /// The `next_cursor` of the page before.
    pub cursor: Option<Cursor>,
    /// 20 by default.
    #[param(minimum = 1, maximum = 100)]
    pub limit: Option<u32>,
}

/// A small JSON body from anyone, whatever its content type says.
pub struct Body<T>(pub T);

extractor!(<T> for Body<T>, async |request, payload| {
    read_json(&read_bytes(&request, payload, limits::SMALL_BODY_BYTES).await?).map(Body)
});

/// The body of a sign-up, with any idempotency key. Whoever repeats the key gets the player's tokens, so it must be
/// too long to guess.
pub struct SignUp<T>(pub T, pub IdempotencyKey);

extractor!(<T> for SignUp<T>, async |request, payload| {
    let throttle = shared::<Throttle>(&request);
    throttle.sign_up(&request)?;
    let stranger = throttle.stranger(&request);
    let bytes = read_bytes(&request, payload, limits::SMALL_BODY_BYTES).await?;
    Ok(SignUp(read_json(&bytes)?, idempotency_key(&request, stranger, &bytes)?))
});

/// A JSON body, which is read only if it comes from the operator, with any idempotency key.
pub struct OperatorCommand<T>(pub OperatorCall, pub T);

/// Who makes an operator's request, with its idempotency key and its note for the audit log.
#[derive(Clone, Default)]
pub struct OperatorCall {
    pub author: Author,
    pub key: IdempotencyKey,
    pub note: Option<String>,
}

impl OperatorCall {
    pub fn by(author: Author) -> OperatorCall {
        OperatorCall { author, ..OperatorCall::default() }
    }

    pub fn with_note(self, note: Option<String>) -> OperatorCall {
        OperatorCall { note, ..self }
    }
}

extractor!(<T> for OperatorCommand<T>, async |request, payload| {
    let author = check_operator(&request).await?;
    let bytes = read_bytes(&request, payload, limits::BODY_BYTES).await?;
    // One member of staff must not be given another's answer, which may be a secret.
    let signed = [&bytes, author.staff_id.map(|id| id.to_string()).unwrap_or_default().as_bytes()].concat();
    // Only a `POST` takes a key.
    let key = (request.method() == "POST").then(|| idempotency_key(&request, Actor::Operator, &signed));
    let key = key.transpose()?.unwrap_or_default();
    Ok(OperatorCommand(OperatorCall { author, key, note: None }, read_json(&bytes)?))
});

/// The body of a request that takes none.
#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Nothing {}

/// A caller and their JSON body, which is read only once the token has passed.
pub struct AuthenticatedBody<T>(pub Caller, pub T);

extractor!(<T> for AuthenticatedBody<T>, async |request, payload| {
    let (caller, bytes) = authenticated_bytes(&request, payload).await?;
    Ok(AuthenticatedBody(caller, read_json(&bytes)?))
});

/// A signed-in player's request to change something: like [`AuthenticatedBody`], with any idempotency key.
pub struct Command<T>(pub Call, pub T);

extractor!(<T> for Command<T>, async |request, payload| {
    let (Caller { player, .. }, bytes) = authenticated_bytes(&request, payload).await?;
    Ok(Command(Call { key: idempotency_key(&request, player.into(), &bytes)?, ..Call::by(player) }, read_json(&bytes)?))
});

async fn authenticated_bytes(request: &HttpRequest, payload: Payload) -> Result<(Caller, BytesMut)> {
    let caller = authenticate(request).await?.caller;
    Ok((caller, read_bytes(request, payload, limits::BODY_BYTES).await?))
}

fn idempotency_key(request: &HttpRequest, actor: Actor, body: &[u8]) -> Result<IdempotencyKey> {
    let Some(header) = request.headers().get(IDEMPOTENCY_KEY) else { return Ok(IdempotencyKey::default()) };
    let base = shared::<Base>(request);
    let (least, lifetime) = match actor {
        Actor::Stranger(_) => (limits::SIGN_UP_KEY_BYTES, limits::SIGN_UP_KEY_SECONDS * SECOND),
        _ => (1, base.key_lifetime),
    };
    let text = header.to_str().ok().map(|text| text.trim().trim_matches('"'));
    let text = text.filter(|text| (least..=limits::IDEMPOTENCY_KEY_BYTES).contains(&text.len()));
    let text = text.ok_or(RequestError::WrongIdempotencyKey { least })?;
    Ok(IdempotencyKey::new(actor, text, (request.path(), body), base.clock.now() + lifetime))
}

/// The caller is charged for what is read, whatever comes of it.
async fn read_bytes(request: &HttpRequest, mut payload: Payload, limit: usize) -> Result<BytesMut> {
    let announced = request.headers().get(CONTENT_LENGTH).and_then(|length| length.to_str().ok()?.parse().ok());
    if announced.is_some_and(|length: usize| length > limit) {
        return Err(RequestError::BodyTooLarge { limit }.into());
    }
    let connection = ConnectionState::of(request);
    let mut bytes = BytesMut::new();
    let _phase = connection.enter(Phase::AwaitingBody);
    let reading = async {
        let mut room = None;
        while let Some(chunk) = payload.next().await {
            bytes.extend_from_slice(&chunk.map_err(|_| RequestError::BodyEndedEarly)?);
            if bytes.len() > limit {
                return Err(RequestError::BodyTooLarge { limit }.into());
            }
            if bytes.len() > limits::SMALL_BODY_BYTES && room.is_none() {
                room = Some(connection.occupancy.room_for_large_body().ok_or(Outage::Overload)?);
            }
        }
        Ok(())
    };
    let read = tokio::time::timeout(limits::BODY_TIME, reading)
        .await
        .unwrap_or_else(|_| Err::<(), Error>(RequestError::BodyTooSlow.into()));
    request.extensions().get::<Admission>().inspect(|admission| admission.charge(Cost::BodyBytes(bytes.len())));
    read.map(|()| bytes)
}

/// No body reads as `{}`.
fn read_json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    let text = json::text_of(bytes)?;
    Ok(json::read(if text.trim_ascii().is_empty() { "{}" } else { &text })?)
}

#[derive(serde::Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct TablesQuery {
    /// Only games of this kind.
    #[param(value_type = Option<Kind>)]
    pub game: Option<String>,
    /// The `next_cursor` of the page before.
    pub cursor: Option<Cursor>,
    /// 20 by default.
    #[param(minimum = 1, maximum = 100)]
    pub limit: Option<u32>,
}
