//! `talon verify`, `arena`, `train` and `bench`.

use crate::support::*;

fn verify(server: &Server, record: impl AsRef<[u8]>, more: &[&str]) -> (bool, String) {
    let file = server.database.scratch("record.json");
    std::fs::write(&file, record).unwrap();
    let output = talon(&["verify"]).arg(file).args(more).output().unwrap();
    (output.status.success(), text_of(&output))
}

#[test]
fn the_record_opens_the_commitment_and_verifies_however_it_was_saved() {
    let server = Server::start();
    for mut request in [json!({"game": "snapszer"}), quick_chinchon()] {
        request["entropy"] = "dice \u{1b}[2J 🎲".into();
        let mut game = Game::create(&server, request);
        let waiting = game.view(0);
        game.players.push(server.player("Béla"));
        game.players[1].post("/v1/games/join", json!({"invite_code": waiting["invite_code"], "entropy": "coins"})).ok();
        game.get(0, "/record").problem(409, "game_not_over");
        let end = game.play_out();
        let record = game.get(1, "/record").ok();
        assert_eq!(record["seats"][1]["entropy"], "coins");
        assert!(!format!("{waiting}{end}{:?}{}", game.events(0), server.log()).contains(text(&record["seed"])));
        let (passed, account) = verify(&server, record.to_string(), &["--commitment", text(&waiting["commitment"])]);
        assert!(
            passed
                && account.contains("Anna (seat 0) holds")
                && account.contains(" won.")
                && !account.contains('\u{1b}'),
            "{account}"
        );
        let windows = format!("\u{feff}{record:#}").replace('\n', "\r\n");
        assert_eq!(verify(&server, &windows, &[]), (true, account.clone()));
        assert_eq!(
            verify(&server, windows.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(), &[]),
            (true, account)
        );
    }
}

#[test]
fn verify_names_the_first_thing_that_is_wrong() {
    let server = Server::start();
    let game = Game::snapszer(&server);
    game.play_out();
    let record = game.get(0, "/record").ok();
    let dealers_card = record["deals"][0][3].clone();
    for (place, value, complaint) in [
        ("/seed", json!("00".repeat(32)), "the seed does not match the commitment"),
        ("/seats/1/entropy", json!("x"), "the deck of deal 1"),
        ("/deals/1/0", json!("joker"), "the deck of deal 2"),
        ("/moves/1/move/card", dealers_card, "move 2 (seat 1: play"),
        ("/score_sheet/0/totals/0", json!(50), "line 1 of the score sheet"),
        ("/winner", json!(1 - record["winner"].as_i64().unwrap()), "the winner is wrong"),
        ("/moves/0/seat", json!("first"), "moves[0].seat"),
    ] {
        let mut tampered = record.clone();
        *tampered.pointer_mut(place).unwrap() = value;
        let (passed, said) = verify(&server, tampered.to_string(), &[]);
        assert!(!passed && said.contains(complaint) && !said.contains("Verified"), "{place}: {said}");
    }
    assert!(!verify(&server, record.to_string(), &["--commitment", &"00".repeat(32)]).0);
}

#[test]
fn the_arena_gives_the_same_results_for_the_same_seed() {
    let wins = |more: &[&str]| {
        let said = text_of(
            &talon(&["arena", "chinchon", "regular", "baseline", "--matches", "200"]).args(more).output().unwrap(),
        );
        said.lines()
            .skip(1)
            .take(2)
            .map(|line| line.split_whitespace().nth(1).unwrap().parse().unwrap())
            .collect::<Vec<u32>>()
    };
    assert_eq!(wins(&["--threads", "1"]), wins(&["--threads", "3"]));
    assert_eq!(wins(&["--seed", "2", "--seats", "4", "--preset", "conga"]).iter().sum::<u32>(), 200);
}

#[test]
fn the_arena_seats_an_outside_program_and_says_what_is_wrong_with_one() {
    let arena = |bot: &str, command: &[&str]| {
        let output =
            talon(&["arena", "snapszer", bot, "random", "--matches", "200", "--"]).args(command).output().unwrap();
        (output.status.success(), text_of(&output))
    };
    let (passed, said) = arena("program", &["python3", concat!(env!("CARGO_MANIFEST_DIR"), "/examples/bot.py")]);
    let wins = said.lines().find_map(|line| line.strip_prefix("program")?.split_whitespace().next()?.parse().ok());
    assert!(passed && wins > Some(120), "{said}");
    for (bot, command, complaint) in [
        ("program", &[][..], "say which program"),
        ("novice", &["cat"], "name `program`"),
        ("program", &["no-such-bot"], "cannot start no-such-bot"),
        ("program", &["true"], "ended before it answered"),
        ("program", &["yes", "hello"], "answered `hello`"),
        ("program", &["yes", r#"{"type":"claim"}"#], "it is not one of [{"),
    ] {
        let (passed, said) = arena(bot, command);
        assert!(!passed && said.contains(complaint), "{said}");
    }
}

#[test]
fn the_arena_tells_how_the_coachs_chances_came_out() {
    let arena = ["arena", "chinchon", "expert", "expert", "--matches", "20", "--coach-every", "5"];
    let said = text_of(&talon(&arena).output().unwrap());
    let bands: Vec<_> = said.lines().skip_while(|line| !line.contains("called     won")).skip(1).collect();
    let positions: u32 = bands.iter().map(|line| line.split_whitespace().next().unwrap().parse::<u32>().unwrap()).sum();
    assert!(bands.len() > 5 && positions > 200, "{said}");
}

#[test]
fn training_gives_the_same_weights_for_the_same_seed_and_overwrites_nothing() {
    let folder = tempfile::tempdir().unwrap();
    for game in ["snapszer", "chinchon"] {
        let train = |name: &str, seed: &str| {
            let file = folder.path().join(format!("{game}-{name}"));
            let done = talon(&["train", game, "--lessons", "1", "--seed", seed]).arg(&file).output().unwrap();
            done.status.success().then(|| std::fs::read(file).unwrap())
        };
        let [first, again, other] = [("a", "1"), ("b", "1"), ("c", "2")].map(|(name, seed)| train(name, seed).unwrap());
        assert!(first == again && first != other && train("a", "2").is_none());
        let built_in =
            std::fs::read(format!("{}/engine/src/games/{game}/bot/weights.bin", env!("CARGO_MANIFEST_DIR"))).unwrap();
        assert_eq!(first.len(), built_in.len());
    }
}

#[test]
fn the_bench_counts_moves_that_the_server_really_made() {
    for manner in ["--keys", "--app"] {
        let server = Server::start();
        let mut bench = talon(&["bench", &server.url(), "--tables", "4", "--seconds", "2", manner, "--json"]);
        let said = text_of(&bench.output().unwrap());
        let results: Value = serde_json::from_str(said.lines().last().unwrap()).expect(&said);
        assert!((1.0..=server.metric("talon_moves_total")).contains(&results["moves"].as_f64().unwrap()));
    }
}
