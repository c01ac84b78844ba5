//! Games with many like pieces and many counts to a throw.

use crate::sandbox::{Sandbox, checkout};

const TABLES: &str = include_str!("../tables.variant");

fn with_three_dice(counts: &str) -> String {
    TABLES
        .replace("dice 2 of", "dice 3 of")
        .replace("  on x, y: a piece moves x, y\n  on x, x: a piece moves x, x, x, x", counts)
}

fn triplets() -> String {
    with_three_dice(
        "  on x, y, z: a piece moves x, y, z\n  on x, x, y: a piece moves x, x, y\n  on x, x, x: a piece moves x, x, x, x, x, x",
    )
}

#[test]
fn the_backgammon_that_is_tested_and_timed_is_the_manuals() {
    assert!(std::fs::read_to_string(checkout("docs/new-games.md")).unwrap().contains(TABLES));
}

/// The figures are those of version 0.1.0, which tried every order of every piece.
#[test]
fn a_seed_gives_the_games_that_it_gave_when_every_order_was_tried() {
    let figures = Sandbox::new().write("tables.variant", TABLES).json("simulate tables.variant --games 20 --seed 1");
    assert_eq!(figures["throws_per_game"]["mean"], 103.85);
    assert_eq!(figures["plays_per_turn"]["mean"], 18.559460760712565);
}

#[test]
fn named_pieces_that_change_places_far_along_a_route_make_different_plays() {
    let variant = "rule \"A long track\"
                     sides red blue
                     pieces p q r s t
                     dice 2 of 1 to 6
                     track 1 to 140
                     route of every side: start, 1 to 140, off
                     on x, y: a piece moves x, y
                     on x, x: a piece moves x, x, x, x
                     each count is a step
                     the round ends if every own piece is off
                     the side that ends the round wins it
                     the match lasts 1 round";
    let places =
        ["p at off", "s at off", "q at 130", "r at 129", "t at 128"].map(|place| format!("place red {place}\n"));
    let script = format!("variant long.variant\n{}first red\nred 1 1: q 130-134\nexpect legal 15\n", places.concat());
    Sandbox::new().write("long.variant", variant).write("long.game", script).ok("replay --quiet long.game");
}

#[test]
fn six_steps_replay_in_any_order_though_there_are_too_many_orders_to_list() {
    let spread: String = (10..=24).map(|point| format!("place white at {point}\n")).collect();
    let script = |play: &str| {
        format!("variant triplets.variant\n{spread}place black x15 at 1\nfirst white\nwhite 1 1 1: {play}\n")
    };
    let sandbox = Sandbox::new();
    sandbox.write("triplets.variant", triplets().replace("each side begins", "# each side begins"));
    for play in ["24-23, 22-21, 20-19, 18-17, 16-15, 14-13", "14-13, 24-23, 16-15, 22-21, 18-17, 20-19", "24-21, 20-17"]
    {
        sandbox.write("six.game", script(play)).ok("replay --quiet six.game");
    }
    sandbox
        .write("six.game", script("24-23, 22-21, 20-19, 18-17, 16-15, 14-12"))
        .run("replay six.game")
        .expect_status(1);
}

#[test]
fn an_audit_of_three_dice_plays_as_many_games_as_its_allowance_pays_for() {
    let audit = Sandbox::new().write("triplets.variant", triplets()).json("audit triplets.variant --games 40");
    assert!((1..40).contains(&audit["games"].as_u64().unwrap()), "{}", audit["games"]);
}

#[test]
fn too_many_ways_to_play_are_refused_with_the_throw_and_the_rule() {
    let names: String = (1..=15).map(|piece| format!(" p{piece}")).collect();
    let named = format!("{}rule \"Names\"\n  pieces{names}\n", triplets().replace("x, y, z\n", "x, y, z, x, y, z\n"));
    let sandbox = Sandbox::new();
    sandbox.write("named.variant", named).write("a.game", "variant named.variant\nfirst white\nwhite 1 2 3: ?\n");
    let said = sandbox.run("replay a.game").expect_status(2).stderr;
    assert!(said.contains("The throw is 1 2 3, and the rule “Two dice, and doublets twice over”"), "{said}");
}

#[test]
fn a_group_that_a_script_sets_up_moves_as_one_though_no_rule_makes_groups() {
    let variant = "rule \"All\"\nsides white black\npieces pa pb pc\ntrack 1 to 12\nroute of every side: start, 1 to 12, off\n\
        dice 2 of 1 to 3\non x, y: a piece moves x, y\non x, x: a piece moves x\neach count is a step\n\
        the round ends if every own piece is off\nthe side that ends the round wins it\nthe winner scores 1\n\
        the match lasts 1 round\n";
    for (turn, legal, end) in [("1 1: pc 8-9", 2, 9), ("1 2: pc 8-9, pc 9-11", 4, 11)] {
        let script = format!(
            "variant g.variant\nplace white pa pb at 3\nplace white pc at 8\nfirst white\nwhite {turn}\n\
            expect legal {legal}\nexpect white pa pb at 3\nexpect white pc at {end}\n"
        );
        Sandbox::new().write("g.variant", variant).write("g.game", script).ok("replay g.game");
    }
}
