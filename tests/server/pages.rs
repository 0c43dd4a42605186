//! The pages that are built into the binary.

use std::io::Read;

use crate::support::*;

#[test]
fn what_changes_only_with_a_release_is_compressed_and_not_sent_twice() {
    let server = Server::start();
    let browser = server.anyone();
    for path in ["/", "/play", "/play/play.js", "/play/play.css", "/v1/rules", "/openapi.json"] {
        let plain = browser.get(path);
        let again = browser.with("if-none-match", plain.header("etag")).get(path);
        assert_eq!((again.status, again.text.as_str()), (304, ""), "{path}");
        assert_eq!(browser.with("if-none-match", "W/\"another release\"").get(path).status, 200, "{path}");

        let compressed = browser.with("accept-encoding", "gzip").open("GET", path, Vec::new()).unwrap();
        let mut text = String::new();
        flate2::read::GzDecoder::new(compressed).read_to_string(&mut text).unwrap();
        assert!(text == plain.text, "{path}");
    }
}

#[test]
fn a_copy_in_one_language_does_not_pass_for_another() {
    let server = Server::start();
    for (path, hungarian) in [("/", "Az API kipróbálása"), ("/v1/rules", "Hármas snapszer")] {
        let english = server.anyone().get(path);
        let answer =
            server.anyone().with("accept-language", "hu").with("if-none-match", english.header("etag")).get(path);
        assert!(answer.text.contains(hungarian) && !english.text.contains(hungarian), "{path}");
    }
}

#[test]
fn a_qr_code_is_drawn_for_a_text_of_bounded_length() {
    let server = Server::start();
    let draw = |text: &str| server.anyone().get(&format!("/play/qr.svg?text={text}"));
    let picture = draw("%3Cscript%3E");
    assert!(picture.text.contains("<svg") && !picture.text.contains("script"));
    assert_eq!(draw(&"a".repeat(300)).status, 200);
    draw(&"a".repeat(301)).problem(400, "malformed_request");
}
