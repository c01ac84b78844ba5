//! `ruqi simulate`: its figures, and that a seed fixes them.

use serde_json::Value;

use crate::sandbox::Sandbox;

/// Whether a value lies within twice the figure's interval, which a right simulator misses once in ten thousand seeds.
#[track_caller]
pub fn assert_near(figure: &Value, truth: f64) {
    let [mean, low, high] = ["mean", "low", "high"].map(|key| figure[key].as_f64().unwrap());
    assert!(low < high && (mean - truth).abs() <= high - low, "{figure} against {truth}");
}

#[test]
fn random_games_of_ur_give_the_outside_engines_figures() {
    for (variant, throws, deviation, light) in
        [("finkel", 156.54, 22.4, 0.5116), ("masters", 217.13, 42.0, 0.5079), ("blitz", 133.07, 29.6, 0.5057)]
    {
        let figures = Sandbox::new().json(&format!("simulate ur/{variant} --games 5000"));
        assert_near(&figures["throws_per_round"], throws);
        assert_near(&figures["game_length_deviation"], deviation);
        assert_near(&figures["side_wins"]["light"], light);
        assert_eq!(figures["first_mover_wins"], figures["side_wins"]["light"]);
        assert_eq!((&figures["rounds"], &figures["unfinished"]), (&5000.into(), &0.into()));
    }
}

#[test]
fn a_seed_gives_the_same_figures_on_any_number_of_threads() {
    let sandbox = Sandbox::new();
    let run = |flags: &str| sandbox.json(&format!("simulate ruqi/yulan --games 150 {flags}"));
    let alone = run("--seed 5 --threads 1");
    assert_eq!(alone, run("--seed 5 --threads 7"));
    assert_ne!(alone["throws"], run("--seed 6 --threads 1")["throws"]);
}

/// Watching a game makes the engine examine every step, so this holds its short cuts to the long way.
#[test]
fn games_are_the_same_whether_or_not_they_are_watched() {
    let variants = [
        "ruqi/yulan",
        "ruqi/shuofu+lanes=shortcut+exit=exact+muster=last-middle",
        "ruqi/popular+dice=split+modesty=own-die+gates=owned+retreat=to-gate",
        "ruqi/popular+meeting=stack+priority=owl-first+corners=counted",
        "ruqi/popular+meeting=leap+priority=owl-first+lanes=shortcut",
        "ur/blitz",
        "yut/nyout+joining=optional+shortcut=optional+back-do=marked-stick",
        "pachisi/six-shells+declining=allowed+sides=2",
        "aeroplane/standard+third-six=sent-home+sides=2",
        "aeroplane/standard+stack-blockade=turns-back+sides=2",
        "chupu/wumu+pieces=2+sides=3",
    ];
    for variant in variants {
        let run = |flags: &str| Sandbox::new().json(&format!("simulate {variant} --games 160 {flags}"));
        let (quick, watched) = (run(""), run("--detail"));
        assert_eq!((&quick["detailed_games"], &watched["detailed_games"]), (&100.into(), &160.into()));
        for key in ["throws", "plays_per_turn", "side_wins", "histograms"] {
            assert_eq!(quick[key], watched[key], "{key} of {variant}");
        }
    }
}

#[test]
fn stuck_and_overlong_games_are_counted() {
    let sandbox = Sandbox::new();
    let endless = sandbox.json("simulate ruqi/popular+pieces=1+empty-throw=until-one-out --games 3");
    assert_eq!([&endless["games"], &endless["unfinished"], &endless["overlong"], &endless["stuck"]], [3, 3, 3, 0]);
    let stranded = sandbox.json("simulate ruqi/popular+pieces=1+modesty=own-die+exit=exact --games 300");
    assert!(stranded["stuck"].as_u64().unwrap() > 0);
    assert_eq!((&stranded["unfinished"], &stranded["overlong"]), (&stranded["stuck"], &0.into()));
}

#[test]
fn the_figures_of_a_game_without_chance_are_exact() {
    let sandbox = Sandbox::new();
    sandbox.write("plod.variant", "extends ur/finkel\nchoose pieces = 1\nchoose sides = 1\nreplace \"The dice\"\n  dice 1 of 1 to 4\nreplace \"One piece moves the whole count\"\n  on x: a piece moves 1\ndrop \"Nothing moves on 0\"\n");
    let figures = sandbox.json("simulate plod.variant --games 20");
    for (key, mean) in [
        ("throws_per_round", 15.0),
        ("passes", 0.0),
        ("choices", 0.0),
        ("settled_in_one_round", 1.0),
        ("lead_changes_per_round", 0.0),
    ] {
        assert_eq!(figures[key]["mean"], mean, "{key}");
    }
    let rosettes =
        figures["rules"].as_array().unwrap().iter().find(|rule| rule["name"] == "A rosette earns a throw").unwrap();
    assert_eq!(rosettes["per_game"]["mean"], 3.0);
}

#[test]
fn search_plays_for_each_readings_own_goal() {
    for (variant, games, least) in [("ur/finkel", 40, 0.85), ("ruqi/popular", 150, 0.6), ("ruqi/yulan", 8, 0.6)] {
        let figures = Sandbox::new().json(&format!("simulate {variant} --players random,search:1 --games {games}"));
        let second = figures["side_wins"].as_object().unwrap().values().nth(1).unwrap();
        assert!(second["mean"].as_f64().unwrap() >= least, "{variant}: {second}");
    }
}

/// With partners, with a goal of coming last, and with many like pieces.
#[test]
fn strong_learns_games_of_every_shape() {
    let sandbox = Sandbox::new();
    sandbox.write("tables.variant", include_str!("../tables.variant"));
    for (variant, players, games) in [
        ("pachisi/six-shells", "random,strong:1,random,strong:1", 12),
        ("ruqi/yulan", "random,strong:1", 8),
        ("tables.variant", "random,strong:1", 10),
    ] {
        let figures = sandbox.json(&format!("simulate {variant} --players {players} --games {games}"));
        let second = figures["side_wins"].as_object().unwrap().values().nth(1).unwrap();
        assert!(second["mean"].as_f64().unwrap() >= 0.75, "{variant}: {second}");
    }
}

/// What it learns, and so what it chooses, is part of the game that a seed gives.
#[test]
fn strong_plays_the_same_game_for_a_seed() {
    let sandbox = Sandbox::new();
    sandbox.ok("play ur/blitz+pieces=3 --players strong:1 --seed 3 --record a.game");
    insta::assert_snapshot!(sandbox.read("a.game"));
}

#[test]
fn skill_is_no_more_than_chance_where_there_is_no_choice() {
    let figures = Sandbox::new().json("simulate ur/finkel+pieces=1 --games 10 --skill 2000");
    assert_near(&figures["skill"], 0.5);
}

#[test]
fn the_spreadsheet_keeps_chinese_and_holds_no_formula() {
    let sandbox = Sandbox::new();
    sandbox.write("odd.variant", "extends ruqi/popular\nrule \"=1+1\"\n  after a pass: the side scores 0\n");
    sandbox.ok("simulate odd.variant --games 10 --seed 7 --csv out.csv");
    let csv = sandbox.read("out.csv");
    let header = "\u{feff}figure,of,mean,low,high,variant,players,seed,version,engine,digest";
    assert!(csv.starts_with(&format!("{header}\r\ngames,,10,,,")), "{csv}");
    let method = format!(",odd.variant,\"random,random\",7,{},", env!("CARGO_PKG_VERSION"));
    assert!(csv.lines().skip(1).all(|row| row.contains(&method)), "{csv}");
    assert!(csv.contains("\r\nside_wins,白,") && csv.contains("\r\nrule,'=1+1,0,"), "{csv}");
}

#[test]
fn ten_matches_give_no_interval_that_they_cannot_bear() {
    let figures = Sandbox::new().json("simulate ruqi/popular --games 10");
    for key in ["game_length_p5", "game_length_p95", "game_length_deviation"] {
        assert!(figures[key]["mean"].is_number() && figures[key]["low"].is_null() && figures[key]["high"].is_null());
    }
    for key in ["game_length_median", "throws_per_game", "stuck_share"] {
        assert!(figures[key]["low"].as_f64().unwrap() < figures[key]["high"].as_f64().unwrap(), "{key}");
    }
}

#[test]
fn rounds_that_nobody_won_are_told_from_rounds_that_were_lost() {
    let figures = Sandbox::new().json("simulate ruqi/popular+modesty=own-die+exit=exact --games 300");
    let [won, of_decided, nobody] = ["first_mover_wins", "first_mover_wins_of_decided", "nobody_wins"]
        .map(|key| figures[key]["mean"].as_f64().unwrap());
    assert_eq!(figures["stuck"], (nobody * figures["rounds"].as_f64().unwrap()).round());
    assert!(nobody > 0.05 && (of_decided - won / (1.0 - nobody)).abs() < 1e-12, "{figures}");
}

#[test]
fn a_file_that_cannot_be_written_does_not_lose_the_run() {
    let sandbox = Sandbox::new();
    sandbox.write("locked.csv", "");
    let mut permissions = sandbox.path("locked.csv").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(sandbox.path("locked.csv"), permissions).unwrap();
    for file in ["locked.csv", "no/such/folder.csv"] {
        let output = sandbox.run(&format!("simulate ur/finkel --games 10 --json --csv {file}")).expect_status(2);
        assert!(output.json()["games"] == 10 && output.stderr.contains(file), "{output:?}");
    }
}

#[test]
fn a_seed_means_the_same_in_every_version() {
    insta::assert_snapshot!(Sandbox::new().ok("simulate ruqi/popular --games 200 --seed 1").stdout);
}

#[test]
fn wrong_calls_are_refused() {
    for flags in [
        "--games 0",
        "--threads 0",
        "--players human",
        "--players random,random,random",
        "--players search:0",
        "--players strong:x",
        "--players perfect",
    ] {
        assert!(!Sandbox::new().run(&format!("simulate ruqi/popular {flags}")).expect_status(2).stderr.is_empty());
    }
}

#[test]
fn a_round_is_found_stuck_however_many_passes_come_of_one_throw() {
    let variant = "rule \"Two passes to a throw\"
                     sides white black
                     each side has 1 piece
                     track 1 to 8
                     route of every side: start, 1 to 8, off
                     dice 1 of 1 to 3
                     on x: a piece moves x
                     a step is forbidden if it ends off
                     after a pass, if the throw is 1 or 2 or 3: the side gains a count of 9
                     after the play: the side gains a count of 9
                     the round ends if every own piece is off
                     the side that ends the round wins it
                     the match lasts 1 round";
    let figures = Sandbox::new().write("odd.variant", variant).json("simulate odd.variant --games 5");
    assert_eq!((&figures["stuck"], &figures["overlong"]), (&5.into(), &0.into()));
}

/// Matches in detail examine every step in which a rule has a say, so they are the standard.
#[test]
fn short_cuts_change_no_match_at_turns_that_random_rule_sets_seldom_reach() {
    for variant in
        [include_str!("../leaving.variant"), include_str!("../last-piece.variant"), include_str!("../stacked.variant")]
    {
        let sandbox = Sandbox::new();
        sandbox.write("rare.variant", variant);
        let throws =
            |flag: &str| sandbox.json(&format!("simulate rare.variant --games 400 --seed 1{flag}"))["throws"].take();
        assert!(throws("").is_u64());
        assert_eq!(throws(""), throws(" --detail"), "{variant}");
    }
}
