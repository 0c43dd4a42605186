//! Answers that are the same for everyone, and change only with a release. Each is compressed once, and a browser that
//! has it already is told so.

use actix_web::http::header::{CACHE_CONTROL, CONTENT_ENCODING, ETag, EntityTag, Header, IfNoneMatch, VARY};
use actix_web::web::Bytes;
use actix_web::{HttpRequest, HttpResponse};
use sha2::{Digest, Sha256};

use super::gzip::{accepts_gzip, gzip};

#[derive(Clone)]
pub struct Cacheable {
    content_type: &'static str,
    plain: Bytes,
    gzipped: Bytes,
    tag: EntityTag,
}

impl Cacheable {
    pub fn new(content_type: &'static str, body: impl Into<Bytes>) -> Cacheable {
        let plain = body.into();
        let tag = EntityTag::new_weak(hex::encode(&Sha256::digest(&plain)[..8]));
        Cacheable { content_type, gzipped: gzip(&plain), plain, tag }
    }

    pub fn json(body: impl Into<Bytes>) -> Cacheable {
        Cacheable::new("application/json; charset=utf-8", body)
    }

    pub fn respond(&self, request: &HttpRequest) -> HttpResponse {
        let is_held = match IfNoneMatch::parse(request) {
            Ok(IfNoneMatch::Items(held)) => held.iter().any(|tag| tag.weak_eq(&self.tag)),
            Ok(IfNoneMatch::Any) => true,
            Err(_) => false,
        };
        let mut response = if is_held { HttpResponse::NotModified() } else { HttpResponse::Ok() };
        response.insert_header(ETag(self.tag.clone())).insert_header((CACHE_CONTROL, "no-cache"));
        response.insert_header((VARY, "accept-encoding, accept-language"));
        if is_held {
            response.finish()
        } else if accepts_gzip(request) {
            response
                .content_type(self.content_type)
                .insert_header((CONTENT_ENCODING, "gzip"))
                .body(self.gzipped.clone())
        } else {
            response.content_type(self.content_type).body(self.plain.clone())
        }
    }
}
