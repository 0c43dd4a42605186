//! The pages built into the binary.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use actix_web::http::header::{
    CONTENT_ENCODING, CONTENT_SECURITY_POLICY, HeaderValue, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS,
};
use actix_web::web::{Bytes, Data, Path};
use actix_web::{HttpRequest, HttpResponse};
use qrcode::QrCode;
use qrcode::render::svg;
use serde::Deserialize;
use serde_json::{Value, json};
use talon_engine::words::Language;
use utoipa_swagger_ui::Config;

use super::openapi;
use crate::common::error::{RequestError, Result};
use crate::common::words::languages;
use crate::http::{Cacheable, Cost, Query, Reader, Site, Stranger, language_of, within};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'";
const HTML: &str = "text/html; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";
const STYLES: &str = "text/css; charset=utf-8";
const SVG: &str = "image/svg+xml";
const LONGEST_QR_TEXT: u32 = 300;

/// Each by its name under `/play/`. `src/web/build.mjs` writes those in `built/`.
static FILES: LazyLock<HashMap<&str, Cacheable>> = LazyLock::new(|| {
    HashMap::from([
        ("icon.svg", Cacheable::new(SVG, include_str!("../web/icon.svg"))),
        ("play.js", Cacheable::new(SCRIPT, include_str!("../web/built/play.js"))),
        ("play.css", Cacheable::new(STYLES, include_str!("../web/built/play.css"))),
        ("console.js", Cacheable::new(SCRIPT, include_str!("../web/built/console.js"))),
        ("console.css", Cacheable::new(STYLES, include_str!("../web/built/console.css"))),
    ])
});

fn serve(file: &Cacheable, request: &HttpRequest) -> HttpResponse {
    let mut response = file.respond(request);
    let guards =
        [(CONTENT_SECURITY_POLICY, POLICY), (X_CONTENT_TYPE_OPTIONS, "nosniff"), (REFERRER_POLICY, "no-referrer")];
    for (name, value) in guards {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

pub async fn file(name: Path<String>, request: HttpRequest) -> Result<HttpResponse> {
    Ok(serve(FILES.get(name.as_str()).ok_or(RequestError::NoRoute)?, &request))
}

fn front_page_in(language: &Language) -> Cacheable {
    let mut page = include_str!("../web/index.html").replace("{language}", language.tag);
    for part in ["about", "play", "explore", "document"] {
        page = page.replace(&format!("{{{part}}}"), &language.say(&format!("front_page.{part}")));
    }
    Cacheable::new(HTML, page)
}

pub async fn front_page(request: HttpRequest) -> HttpResponse {
    static BY_LANGUAGE: LazyLock<HashMap<&str, Cacheable>> =
        LazyLock::new(|| languages().iter().map(|language| (language.tag, front_page_in(language))).collect());
    serve(&BY_LANGUAGE[language_of(&request).tag], &request)
}

pub async fn play(request: HttpRequest) -> HttpResponse {
    static PAGE: LazyLock<Cacheable> = LazyLock::new(|| Cacheable::new(HTML, include_str!("../web/play.html")));
    serve(&PAGE, &request)
}

pub async fn console(site: Data<Site>, request: HttpRequest) -> Result<HttpResponse> {
    static PAGE: LazyLock<Cacheable> =
        LazyLock::new(|| Cacheable::new(HTML, include_str!("../web/console/console.html")));
    site.admin_token.as_ref().ok_or(RequestError::NoOperator)?;
    Ok(serve(&PAGE, &request))
}

#[derive(Deserialize)]
pub struct QrQuery {
    text: String,
}

/// For the hall's screen, which shows a tournament's link as one.
pub async fn qr_code(
    _: Stranger,
    reader: Reader,
    Query(query): Query<QrQuery>,
    request: HttpRequest,
) -> Result<HttpResponse> {
    within("text", Some(query.text.len() as u32), 0, 1..=LONGEST_QR_TEXT)?;
    reader.charge(Cost::QrCode);
    let code = QrCode::new(&query.text).map_err(|_| RequestError::Internal)?;
    Ok(serve(&Cacheable::new(SVG, code.render::<svg::Color>().build()), &request))
}

pub async fn swagger_start(request: HttpRequest) -> HttpResponse {
    static START: LazyLock<Cacheable> = LazyLock::new(|| Cacheable::new(SCRIPT, include_str!("../web/swagger.js")));
    START.respond(&request)
}

pub async fn swagger_file(name: Path<String>) -> Result<HttpResponse> {
    let file = utoipa_swagger_ui::serve(&name, Config::default().into()).ok().flatten().ok_or(RequestError::NoRoute)?;
    let mut response = HttpResponse::Ok();
    if file.gzpipped {
        response.insert_header((CONTENT_ENCODING, "gzip"));
    }
    Ok(response.content_type(file.content_type).body(match file.bytes {
        Cow::Borrowed(bytes) => Bytes::from_static(bytes),
        Cow::Owned(bytes) => bytes.into(),
    }))
}

fn document(site: &Site, form: fn(Value) -> Value) -> Cacheable {
    let mut document = form(openapi::document());
    if !site.prefix.is_empty() {
        document["servers"] = json!([{"url": site.prefix}]);
    }
    Cacheable::json(openapi::text(&document))
}

pub async fn openapi_document(site: Data<Site>, request: HttpRequest) -> HttpResponse {
    static DOCUMENT: OnceLock<Cacheable> = OnceLock::new();
    DOCUMENT.get_or_init(|| document(&site, openapi::with_examples)).respond(&request)
}

pub async fn mobile_document(site: Data<Site>, request: HttpRequest) -> HttpResponse {
    static DOCUMENT: OnceLock<Cacheable> = OnceLock::new();
    DOCUMENT.get_or_init(|| document(&site, openapi::for_mobile)).respond(&request)
}
