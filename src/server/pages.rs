//! The pages built into the binary.

use std::borrow::Cow;
use std::sync::OnceLock;

use actix_web::HttpResponse;
use actix_web::http::header::{
    CACHE_CONTROL, CONTENT_ENCODING, CONTENT_SECURITY_POLICY, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS,
};
use actix_web::web::{Bytes, Data, Path};
use serde_json::{Value, json};
use utoipa_swagger_ui::Config;

use super::openapi;
use crate::error::{Fault, Result};
use crate::http::Site;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'";

/// The name and the text of each file in `src/web`, and in the JavaScript SDK.
const FILES: &[(&str, &str)] = &include!(concat!(env!("OUT_DIR"), "/web.rs"));

pub fn serve(name: &str) -> Result<HttpResponse> {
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

pub async fn console(site: Data<Site>) -> Result<HttpResponse> {
    site.admin_token.as_ref().ok_or(Fault::NoOperator)?;
    serve("console/console.html")
}

pub async fn swagger_file(name: Path<String>) -> Result<HttpResponse> {
    let config =
        Config::from("../openapi.json").validator_url("none").try_it_out_enabled(true).persist_authorization(true);
    let file = utoipa_swagger_ui::serve(&name, config.into()).ok().flatten().ok_or(Fault::NoRoute)?;
    let mut response = HttpResponse::Ok();
    if file.gzpipped {
        response.insert_header((CONTENT_ENCODING, "gzip"));
    }
    Ok(response.content_type(file.content_type).body(match file.bytes {
        Cow::Borrowed(bytes) => Bytes::from_static(bytes),
        Cow::Owned(bytes) => bytes.into(),
    }))
}

fn document(text: &'static OnceLock<String>, site: &Site, form: fn(Value) -> Value) -> HttpResponse {
    let render = || {
        let mut document = form(openapi::document());
        if !site.prefix.is_empty() {
            document["servers"] = json!([{"url": site.prefix}]);
        }
        openapi::text(&document)
    };
    HttpResponse::Ok().content_type("application/json; charset=utf-8").body(text.get_or_init(render).as_str())
}

pub async fn openapi_document(site: Data<Site>) -> HttpResponse {
    static TEXT: OnceLock<String> = OnceLock::new();
    document(&TEXT, &site, openapi::with_examples)
}

pub async fn mobile_document(site: Data<Site>) -> HttpResponse {
    static TEXT: OnceLock<String> = OnceLock::new();
    document(&TEXT, &site, openapi::for_mobile)
}
