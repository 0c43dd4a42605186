//! What platforms, proxies and browsers expect of any HTTP server.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Stdio;

use crate::support::*;

#[test]
fn a_platforms_port_is_honoured_unless_an_address_is_given() {
    let database = Database::sqlite();
    let port = free_port().to_string();
    for (args, expected) in [(&[][..], format!("0.0.0.0:{port}")), (&["--listen", "127.0.0.1:0"], "127.0.0.1:".into())]
    {
        let mut command = talon(args);
        let command = command.env("TALON_DATABASE", &database.url).env("PORT", &port).stderr(Stdio::piped());
        let mut server = command.spawn().unwrap();
        let mut lines = BufReader::new(server.stderr.take().unwrap()).lines().map_while(Result::ok);
        let said = lines.find(|line| line.contains("listening on"));
        let is_healthy = talon(&["health"]).env("PORT", &port).output().unwrap().status.success();
        server.kill().and_then(|()| server.wait()).unwrap();
        assert!(said.unwrap().contains(&expected) && is_healthy == args.is_empty());
    }
}

#[test]
fn head_is_answered_wherever_get_is() {
    let server = Server::start();
    let game = Game::snapszer(&server);
    let (anna, document) = (&game.players[0], server.anyone().get("/openapi.json").ok());
    let endless = "/v1/players/me/stream";
    for path in [&game.path("/stream"), endless] {
        anna.send("HEAD", path, "").header("content-type").strip_prefix("text/event-stream").unwrap();
    }
    server.await_watchers(0);
    game.resign(1);
    let documented = document["paths"].as_object().unwrap().iter().filter(|(_, item)| item["get"].is_object());
    let pages = ["/", "/play", "/docs/", "/docs/swagger-ui.css", "/openapi.json"];
    for path in documented.map(|(path, _)| path.as_str()).filter(|path| *path != endless).chain(pages) {
        let path = path.replace("{id}", &game.id).replace("{game}", "snapszer");
        let (get, head) = (anna.get(&path), anna.send("HEAD", &path, ""));
        let gist = |answer: &Answer| (answer.status, answer.header("content-type").to_owned());
        assert_eq!((gist(&head), head.text.as_str()), (gist(&get), ""), "{path}");
    }
}

#[test]
fn a_wrong_value_is_told_by_its_field_and_what_that_takes() {
    let server = Server::start();
    let anna = server.player("Anna");
    let create = |field: &str, value: Value| anna.post("/v1/games", json!({"game": "chinchon", field: value}));
    let hold = json!({"name": "Cup", "game": "snapszer", "format": "knockout", "starts_at": "tomorrow"});
    for (answer, expected) in [
        (create("seats", json!("two")), "`seats`: it takes a whole number, not the text \"two\"."),
        (create("best_of", json!(300)), "`best_of`: 300 is too large."),
        (create("colour", json!(1)), "`colour`: there is no such field: use one of `game`"),
        (create("options", json!({"jokers": true})), "jokers is wrong: it takes a whole number, not true."),
        (create("options", json!({"pack": 52})), "pack is wrong: it takes one of its choices, as a text in quotes"),
        (create("options", json!({"pack": "italian"})), "pack is wrong: it takes one of `"),
        (anna.post("/v1/games", json!({})), "`game`: it is required."),
        (anna.post("/v1/tournaments", hold), "`starts_at`: it takes a time with its offset"),
        (anna.get("/v1/games?limit=ten"), "`limit`: it takes a whole number, in digits alone."),
        (anna.get("/v1/games?limit=99999999999"), "`limit`: the number is too large."),
        (anna.get("/v1/games?limit=1&limit=2"), "`limit`: it is given twice."),
        (anna.get("/v1/players/me/games?status=won"), "`status`: it takes one of `waiting`"),
        (create("options", json!({"pack": {}})), "pack is wrong: it takes one of its choices"),
        (anna.post("/v1/challenges", json!({"game": "snapszer", "to": ["Béla"]})), "`to[0]`: it takes an id"),
        (anna.get("/v1/games?my_turn=yes"), "`my_turn`: it takes true or false."),
        (anna.get("/v1/games?status=won"), "`status`: it takes one of `waiting`"),
    ] {
        assert!(text(&answer.json()["detail"]).contains(expected), "{}", answer.text);
    }
}

#[test]
fn conditions_are_read_in_all_their_forms() {
    let server = Server::start();
    let game = Game::snapszer(&server);
    let (anna, tag) = (&game.players[0], game.get(0, "").header("etag").to_owned());
    assert_eq!(anna.with("if-none-match", "*").get(&game.path("")).status, 304);
    assert_eq!(anna.with("if-none-match", "\"1\"").with_another("if-none-match", &tag).get(&game.path("")).status, 304);
    let pass = |second| {
        anna.with("if-match", "\"0\"")
            .with_another("if-match", second)
            .post(&game.path("/moves"), json!({"type": "pass"}))
    };
    assert_eq!(pass("\"1\"").status, 412);
    pass(&tag).ok();
}

#[test]
fn a_preflight_may_name_the_headers_that_libraries_add() {
    let server = Server::with(&["--cors-origins", "https://app.example"]);
    let browser = server.anyone().with("origin", "https://app.example").with("access-control-request-method", "GET");
    let answer =
        browser.with("access-control-request-headers", "cache-control,traceparent").send("OPTIONS", "/v1/games", "");
    assert!(answer.status == 200 && answer.header("access-control-allow-headers").contains("traceparent"));
}

#[test]
#[ignore = "needs nginx"]
fn everything_works_under_a_path_prefix_whether_or_not_the_proxy_strips_it() {
    let server = Server::with(&["--path-prefix", "/cards"]);
    for slash in ["/", ""] {
        let proxy = Proxy::nginx(&format!("location /cards/ {{ proxy_pass {}{slash}; }}", server.url()));
        let origin = format!("http://{}", proxy.address);
        let anna = server.player("Anna").through(&format!("{origin}/cards"));
        let created = anna.post("/v1/games", json!({"game": "snapszer", "bots": ["novice"]}));
        assert_eq!(anna.through(&origin).get(created.header("location")).ok()["id"], created.ok()["id"]);
        assert!(anna.stream(&Game::of(&created.ok(), &[]).path("/stream")).next().is_some());
        assert_eq!(anna.get("/openapi.json").ok()["servers"], json!([{"url": "/cards"}]));
        assert!(anna.get("/docs").text.contains("swagger-ui"));
        assert!(anna.get("/docs/swagger-initializer.js").text.contains("\"../openapi.json"));
        for page in ["/", "/play", "/play/"].map(|page| anna.get(page).text) {
            let links = ["href=\"", "src=\""].into_iter().flat_map(|start| page.split(start).skip(1));
            let links: Vec<_> =
                links.map(|rest| rest.split('"').next().unwrap()).filter(|it| !it.contains([':', '#'])).collect();
            let leads_on = |link: &&str| !link.starts_with('/') && anna.get(&format!("/{link}")).status == 200;
            assert!(!links.is_empty() && links.iter().all(leads_on), "{links:?}");
        }
    }
}

#[test]
fn pipelined_requests_are_all_answered_in_order() {
    let server = Server::start();
    let request = |number: usize| {
        let (body, last) = (
            format!(r#"{{"name":"P{number}"{:1$}}}"#, "", number * 7),
            if number == 299 { "close" } else { "keep-alive" },
        );
        format!(
            "POST /v1/players HTTP/1.1\r\nHost: x\r\nConnection: {last}\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        )
    };
    let mut answered = Vec::new();
    // As HTTP allows, actix-web may say that it closes the connection, and then the rest is sent again.
    while answered.len() < 300 {
        let mut socket = TcpStream::connect(server.address()).unwrap();
        let (mut writer, rest, mut answers) =
            (socket.try_clone().unwrap(), (answered.len()..300).map(request).collect::<String>(), String::new());
        std::thread::spawn(move || writer.write_all(rest.as_bytes()));
        socket.read_to_string(&mut answers).ok();
        assert!(answers.matches("201 Created").count() > 10 || answered.len() > 100, "{answers}");
        answered.extend(
            answers.split(r#""name":"P"#).skip(1).map(|rest| rest.split('"').next().unwrap().parse::<usize>().unwrap()),
        );
    }
    assert!(answered.into_iter().eq(0..300));
}
