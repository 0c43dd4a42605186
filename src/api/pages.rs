//! The pages built into the binary.

use std::sync::LazyLock;

use actix_web::{
    HttpResponse,
    http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS},
    web::Path,
};

use super::{
    openapi,
    problem::{Fault, Result},
};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'";

macro_rules! embed {
    ($($name:literal),+ $(,)?) => { &[$(($name, include_str!(concat!("../web/", $name)))),+] };
}

const FILES: &[(&str, &str)] = embed![
    "index.html",
    "play.html",
    "style.css",
    "icon.svg",
    "main.js",
    "api.js",
    "dom.js",
    "cards.js",
    "lobby.js",
    "table.js",
    "board.js",
    "side.js",
    "invite.js",
    "snapszer.js",
    "chinchon.js",
    "words.js",
];

fn serve(name: &str) -> Result<HttpResponse> {
    let (_, text) = FILES.iter().find(|(file, _)| *file == name).ok_or(Fault::NoRoute)?;
    let kind = match name.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/html; charset=utf-8",
    };
    let mut response = HttpResponse::Ok();
    response.insert_header((CONTENT_SECURITY_POLICY, POLICY)).insert_header((X_CONTENT_TYPE_OPTIONS, "nosniff"));
    response.insert_header((REFERRER_POLICY, "no-referrer")).insert_header((CACHE_CONTROL, "no-cache"));
    Ok(response.content_type(kind).body(*text))
}

pub async fn front_page() -> Result<HttpResponse> {
    serve("index.html")
}

pub async fn table_page() -> Result<HttpResponse> {
    serve("play.html")
}

pub async fn table_file(name: Path<String>) -> Result<HttpResponse> {
    serve(&name)
}

pub async fn openapi_document() -> HttpResponse {
    static DOCUMENT: LazyLock<String> = LazyLock::new(|| openapi::text(&openapi::document()));
    HttpResponse::Ok().content_type("application/json").body(DOCUMENT.as_str())
}

pub async fn mobile_document() -> HttpResponse {
    static DOCUMENT: LazyLock<String> = LazyLock::new(|| openapi::text(&openapi::for_mobile(openapi::document())));
    HttpResponse::Ok().content_type("application/json").body(DOCUMENT.as_str())
}
