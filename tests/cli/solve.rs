//! `ruqi solve`, against figures that are known in other ways.

use serde_json::Value;

use crate::sandbox::{Sandbox, checkout};
use crate::simulate::assert_near;

#[track_caller]
fn assert_exact(figure: &Value, truth: f64) {
    assert!((figure.as_f64().unwrap() - truth).abs() < 1e-9, "{figure} against {truth}");
}

#[test]
fn best_play_at_ur_gives_the_published_chances() {
    for (variant, light) in [("finkel", 0.518572907), ("masters", 0.510354916), ("blitz", 0.505027398)] {
        let solved = Sandbox::new().json(&format!("solve ur/{variant}+pieces=2"));
        assert_exact(&solved["first_mover_wins"], light);
        assert!(solved["error_bound"].as_f64().unwrap() < 1e-10);
    }
}

#[test]
fn one_piece_of_yut_takes_the_known_number_of_throws() {
    let solved = Sandbox::new().json("solve yut/nyout+sides=1+pieces=1+bank=at-once --players random");
    assert_exact(&solved["throws_per_round"], 7.8519519831);
    assert_exact(&solved["first_mover_wins"], 1.0);
}

#[test]
fn simulation_agrees_with_the_exact_answer() {
    let variants = [
        "ruqi/popular",
        "ruqi/yulan",
        "ruqi/shuofu+lanes=shortcut+empty-throw=ceremony",
        "ruqi/popular+modesty=own-die+exit=exact+winner=last-in",
    ];
    for variant in variants {
        let sandbox = Sandbox::new();
        let solved = sandbox.json(&format!("solve {variant}+pieces=1 --players random"));
        let simulated = sandbox.json(&format!("simulate {variant}+pieces=1 --games 2000"));
        for key in ["first_mover_wins", "throws_per_round"] {
            assert_near(&simulated[key], solved[key].as_f64().unwrap());
        }
    }
}

#[test]
fn the_perfect_player_does_as_well_as_the_solver_says() {
    let sandbox = Sandbox::new();
    let solved = sandbox.json("solve ur/finkel+pieces=2 --players random,perfect");
    let dark = solved["side_wins"]["dark"].as_f64().unwrap();
    assert!(dark > 0.6, "{solved}");
    assert_near(
        &sandbox.json("simulate ur/finkel+pieces=2 --players random,perfect --games 4000")["side_wins"]["dark"],
        dark,
    );
    assert_exact(&sandbox.json("solve ur/finkel+pieces=2 --players perfect")["first_mover_wins"], 0.518572907);
}

/// Each side needs a 1 to leave its start, and then any throw to finish.
const RACE: &str = "rule \"All\"\n  sides left right\n  each side has 1 piece\n  track 1 to 1\n  route of every side: 1\n  dice 1 of 1, 2\n  on 1: a piece moves 1\n  on 2: nothing moves\n  the round ends if every own piece is off\n  the side that ends the round wins it\n  the match lasts 1 round\n";

#[test]
fn a_race_worked_out_by_hand() {
    // Each needs two heads. Level sides finish on the same turn with chance 5/27, and the first mover takes those.
    let solved = Sandbox::new().write("race.variant", RACE).json("solve race.variant");
    assert_exact(&solved["first_mover_wins"], 16.0 / 27.0);
}

#[test]
fn rounds_that_get_stuck_or_never_end_are_won_by_nobody() {
    let sandbox = Sandbox::new();
    sandbox.write("stuck.variant", format!("{RACE}rule \"Shut\"\n  a step is forbidden if it ends off\n"));
    let stuck = sandbox.json("solve stuck.variant --players random");
    assert_exact(&stuck["nobody_wins"], 1.0);
    // It is stuck once both have entered: twice the longer wait of 8/3, less the 1/3 chance that the first side is last.
    assert_exact(&stuck["throws_per_round"], 5.0);
    sandbox
        .write("endless.variant", format!("{RACE}rule \"Again\"\n  after a step, if it ends on 1: it goes to start\n"));
    let endless = sandbox.json("solve endless.variant");
    assert_exact(&endless["nobody_wins"], 1.0);
    assert_eq!(endless["throws_per_round"], Value::Null);
}

#[test]
fn a_side_that_is_sure_to_win_does_not_put_it_off() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "idle.variant",
        format!("{RACE}rule \"Alone\"\n  the game is played by 1 side\n  a side may leave counts unplayed\n"),
    );
    assert_exact(&sandbox.json("solve idle.variant")["throws_per_round"], 4.0);
    assert_exact(&sandbox.json("solve idle.variant --players random")["throws_per_round"], 8.0);
}

#[test]
fn a_variant_that_is_too_large_is_refused_with_advice() {
    let calls = [
        ("ur/finkel --max-states 6000000", "roughly 10^8 positions"),
        ("ur/finkel+pieces=2 --max-states 25737", "--max-states"),
        ("ur/finkel --max-memory 1024", "GiB of memory, and may use 1.0 GiB"),
        ("ur/finkel+pieces=3 --max-memory 7", "MiB of memory, and may use 7 MiB"),
        ("ruqi/yulan --players random", "would need about"),
    ];
    for (call, reason) in calls {
        let refusal = Sandbox::new().run(&format!("solve {call}")).expect_status(2).stderr;
        assert!(refusal.contains("lower `pieces`") && refusal.contains(reason), "{refusal}");
    }
    Sandbox::new().ok("solve ur/finkel+pieces=2 --max-states 25738");
}

#[test]
fn many_like_pieces_with_many_counts_are_refused() {
    let manual = std::fs::read_to_string(checkout("docs/new-games.md")).unwrap();
    let tables = manual.split("```text file=tables.variant").nth(1).unwrap().split("```").next().unwrap();
    let refusal = Sandbox::new().write("tables.variant", tables).run("solve tables.variant").expect_status(2).stderr;
    assert!(refusal.contains("would need about 10^"), "{refusal}");
}

/// The counts are those of version 0.1.0, which used no symmetry. At `masters` the first turn cannot be passed.
#[test]
fn symmetry_spares_work_and_leaves_the_count_of_positions_as_it_is() {
    let counts = [
        ("ur/finkel+pieces=2", 25738, 12869),
        ("ur/masters+pieces=2", 37953, 18992),
        ("ruqi/popular-lanes+pieces=1", 11704, 5852),
    ];
    for (variant, states, solved) in counts {
        let found = Sandbox::new().json(&format!("solve {variant}"));
        assert_eq!((&found["states"], &found["states_solved"]), (&states.into(), &solved.into()), "{variant}");
        assert_eq!(found["symmetry"]["sides"], true);
    }
}

#[test]
fn the_number_of_threads_changes_no_digit() {
    for players in ["", "--players perfect,random"] {
        let with = |threads| Sandbox::new().json(&format!("solve ur/blitz+pieces=2 {players} --threads {threads}"));
        assert_eq!(with(1), with(3));
    }
}

#[test]
fn a_rated_player_loses_what_its_exact_chance_lacks() {
    let sandbox = Sandbox::new();
    let wins = |players, side: &str| {
        sandbox.json(&format!("solve ur/finkel+pieces=2 --players {players}"))["side_wins"][side].as_f64().unwrap()
    };
    let lost = 0.5 - (wins("random,perfect", "light") + wins("perfect,random", "dark")) / 2.0;
    let rated = &sandbox.json("solve ur/finkel+pieces=2 --rate random,perfect")["shortfalls"];
    assert_near(&rated[0]["chance_lost"], lost);
    assert_exact(&rated[1]["chance_lost"]["mean"], 0.0);
    assert_exact(&rated[1]["best_plays"]["mean"], 1.0);
}

/// So many chances add up to a little more than 1, and along the route the two bounds come to cross.
#[test]
fn rounding_that_builds_up_leaves_each_throw_a_play() {
    let sandbox = Sandbox::new();
    let variant = "rule \"Many throws, one move\"
                     sides red
                     each side has 1 piece
                     dice 2 of 1 to 88
                     track 1 to 150
                     route of every side: start, 1 to 150, off
                     on any other throw: a piece moves 1
                     a step is forbidden if it begins at start and the total is at most 40
                     the round ends if every own piece is off
                     the side that ends the round wins it
                     the match lasts 1 round";
    sandbox.write("long.variant", variant);
    let throws = sandbox.json("solve long.variant")["throws_per_round"].as_f64().unwrap();
    // Of the 7,744 throws, 780 are 40 or less.
    assert!((throws - (150.0 + 7744.0 / 6964.0)).abs() < 1e-6, "{throws}");
}

#[test]
fn strong_gives_up_less_than_search() {
    let rated = &Sandbox::new().json("solve ur/blitz+pieces=2 --rate search:3,強手:3")["shortfalls"];
    assert_eq!((&rated[0]["player"], &rated[1]["player"]), (&"search:3".into(), &"strong:3".into()));
    let lost = |player: usize, end: &str| rated[player]["chance_lost"][end].as_f64().unwrap();
    assert!(lost(1, "high") < lost(0, "low"), "{rated}");
}

/// The chance is that of version 0.1.0.
#[test]
fn perfect_is_valued_as_it_breaks_ties() {
    let named = include_str!("../solving/ties.variant");
    for text in [named, &named.replace("  pieces p q\n", "")] {
        let solved = Sandbox::new().write("ties.variant", text).json("solve ties.variant --players perfect,random");
        assert!((solved["side_wins"]["red"].as_f64().unwrap() - 0.703125).abs() < 1e-9, "{solved}");
    }
}

#[test]
fn random_play_is_valued_alike_whether_or_not_a_rule_reads_what_pieces_carry() {
    let unread = include_str!("../solving/tally.variant");
    let read = format!("{unread}  a step is forbidden if its seen is 2\n");
    let chances = [unread, &read].map(|text| {
        let solved = Sandbox::new().write("tally.variant", text).json("solve tally.variant --players random");
        solved["first_mover_wins"].as_f64().unwrap()
    });
    assert!((chances[0] - chances[1]).abs() < 1e-9, "{chances:?}");
}
