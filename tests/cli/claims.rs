//! Claims: how they are written and inherited, their verdicts, and what `compare` and `sweep` make of them.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

/// Two pieces a side on eight places. A 3 leads on to 6, where a piece becomes a king.
const RACE: &str = r#"
rule "Sides"
  sides white black
  each side has 2 pieces
  postures man king
rule "Board"
  track 1 to 8
  route of every side: start, 1 to 8, off
rule "Dice"
  dice 1 of 1 to 3
  on x: a piece moves x
rule "Opening"
  each side throws, and the highest total starts
rule "Ladder"
  when a group lands on 3: it goes to 6
  when a group lands on 6: it becomes king
rule "Round"
  the round ends if every own piece is off
  the side that ends the round wins it
  the winner scores 1
  the match is won with 2 points
crux meeting
  reading share
  reading hit
    rule "Hit"
      marks hitter
      when a group lands on a foe: the foes there go to start and it is marked hitter
  reading block
    rule "Block"
      a step is forbidden if another piece stands there
      a step is forbidden if it ends on 3 and a piece is on 6
end
crux exit
  reading any
  reading never
    rule "A dead end"
      a step is forbidden if it begins on 7 or 8
end
"#;

const EVIDENCE: &str = r#"
claim "Alone"
  never after the play: at least 2 pieces stand together on the board
claim "Foes are moved"
  sometimes after the play: the play moved a foe
claim "Never stuck"
  never after the match: the round is stuck
"#;

fn race(claims: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("race.variant", RACE).write("mine.variant", format!("extends race.variant\n{claims}"));
    sandbox
}

fn audited(sandbox: &Sandbox, variant: &str) -> Vec<Value> {
    sandbox.json(&format!("audit {variant} --games 100"))["claims"].as_array().unwrap().clone()
}

fn verdict(claim: &Value) -> String {
    format!("{} {}", claim["status"].as_str().unwrap(), claim["ground"].as_str().unwrap())
}

#[test]
fn every_moment_can_be_asked_about_after_its_effects_and_each_game_replays() {
    let cases = [
        ("sometimes after the opening: the total is 3", "holds shown"),
        ("never after the opening: the total is 1", "holds not-seen"),
        ("always at the start of the round: every piece is at start", "holds not-seen"),
        ("sometimes at the start of a turn: a foe is on 8", "holds shown"),
        ("sometimes after the throw: the last throw is 3 and the throw is 3", "holds shown"),
        ("always when a group lands on 3: it is on 6", "holds not-seen"),
        ("always when a group lands on 6: it is king", "holds proof"),
        ("never when a group lands, once a step, if it began at start: it is king", "holds not-seen"),
        ("sometimes when a group lands on a foe: it is on 7", "holds shown"),
        ("never after a step: it is on 3", "holds proof"),
        ("never after a step, if it began at start: it is king", "fails shown"),
        ("always after a step, if it is not off: the length of the step is the count", "holds proof"),
        ("always when a group becomes king: it is on 6", "holds not-seen"),
        ("sometimes after the play, for each group that moved, if it was man: it is king", "holds shown"),
        ("sometimes after the play, for each group that moved: it is king and it is on 5", "fails proof"),
        ("sometimes after the play: the number of steps in the play is 2", "fails proof"),
        ("never after a pass: the throw is 1", "untested not-seen"),
        ("always after a step, if it begins on 3: it is king", "untested proof"),
        ("sometimes at the end of a turn: the throw is 3 and an own piece is on 6", "holds shown"),
        ("sometimes when the round ends: every piece of the side behind is at start", "fails not-seen"),
        ("always when the round ends: every own piece is off", "holds not-seen"),
        ("always after the round, if the side is the first side off: the side is the winner", "holds not-seen"),
        ("always after the match, if the side is the winner: its score is 2", "holds not-seen"),
        ("never after the match: the number of the round is 3", "fails shown"),
        ("usually after the throw: the total is at least 2", "holds sample"),
        ("usually after the throw: the total is 3", "fails sample"),
        ("usually after the round: the side is the winner", "untested too-close"),
        ("never after the play: a piece marked hitter is on 1", "untested unaskable"),
    ];
    let sandbox = race(&cases.map(|(line, _)| format!("claim \"{line}\"\n  {line}\n")).concat());
    let claims = audited(&sandbox, "mine.variant");
    let found: Vec<(&str, String)> =
        claims.iter().map(|claim| (claim["name"].as_str().unwrap(), verdict(claim))).collect();
    assert_eq!(found, cases.map(|(line, verdict)| (line, verdict.to_owned())));
    for claim in &claims {
        let is_shown = claim["ground"] == "shown";
        assert_eq!(claim["script"].is_string(), is_shown, "{claim}");
        assert_eq!(claim["proved"], is_shown || claim["ground"] == "proof" && claim["status"] != "untested");
        if let Some(script) = claim["script"].as_str() {
            sandbox.write("shown.game", script).ok("replay shown.game");
        }
    }
    let ladder = &claims[10];
    assert!(ladder["script"].as_str().unwrap().ends_with(" 3: start-6\n") && ladder["turns"] == 1, "{ladder}");
    assert!(ladder["rules"].as_array().unwrap().iter().any(|rule| rule["name"] == "Ladder"));
    assert_eq!(sandbox.ok("check mine.variant").stderr, "");
}

#[test]
fn a_refutation_that_chance_would_never_bring_is_found() {
    let sandbox = race(
        r#"replace "Sides"
             sides white black
             each side has 7 pieces
             postures man king
           claim "Rare"
             never after the play: at least 13 pieces are on 5"#,
    );
    assert_eq!(verdict(&audited(&sandbox, "mine.variant")[0]), "fails shown");
}

#[test]
fn every_order_of_a_plays_steps_can_show_a_claim() {
    let sandbox = race(
        r#"replace "Dice"
             dice 1 of 1 to 2
             on any throw: a piece moves 1, 4
             each count is a step
           claim "The short step last"
             sometimes after a step, if it has moved and it begins on 4: the count is 1"#,
    );
    let claim = &audited(&sandbox, "mine.variant")[0];
    assert!(claim["script"].as_str().unwrap().ends_with(": start-4, 4-5\n"), "{claim}");
}

#[test]
fn claims_change_no_game() {
    let sandbox = race(&format!("{EVIDENCE}claim \"Past\"\n sometimes after the play: the last throw is 3"));
    let figures = |variant: &str| {
        let mut figures = sandbox.json(&format!("simulate {variant}+meeting=hit --games 30 --seed 5"));
        figures["variant"].take();
        figures
    };
    assert_eq!(figures("mine.variant"), figures("race.variant"));
}

#[test]
fn claims_are_inherited_replaced_and_dropped_by_name_and_may_stand_in_a_reading() {
    let sandbox = race(&format!("{EVIDENCE}claim \"Ladder\"\n sometimes after a step: it is on 6"));
    sandbox.write(
        "child.variant",
        r#"extends mine.variant
           drop "Never stuck"
           drop claim "Ladder"
           replace "Alone" with "Crowds"
             sometimes after the play: at least 3 pieces are on 6
           claim "Foes are moved"
             never after the play: the play moved a foe
           crux meeting
             reading polite
               claim "Polite"
                 never after a pass: the total is 1
           end"#,
    );
    let says = |variant: &str| -> Vec<String> {
        let shown = sandbox.json(&format!("show {variant}"));
        assert!(shown["rules"].as_array().unwrap().iter().any(|rule| rule["name"] == "Ladder"));
        let claims = shown["claims"].as_array().unwrap().iter();
        claims
            .map(|claim| format!("{}: {:.5}", claim["name"].as_str().unwrap(), claim["says"][0].as_str().unwrap()))
            .collect()
    };
    assert_eq!(says("child.variant"), ["Crowds: somet", "Foes are moved: never"]);
    assert_eq!(says("child.variant+meeting=polite").last().unwrap(), "Polite: never");
}

#[test]
fn a_slip_in_a_claim_is_told_and_only_nonsense_is_an_error() {
    for (lines, status, told) in [
        ("claim \"A\"\n never after a step: it is kign", 0, "did you mean `king`?"),
        ("claim \"A\"\n the script lost.game holds", 0, "there is no file lost.game"),
        ("claim \"A\"\n never after the play: it is king", 2, "no one group is in question"),
        ("claim \"A\"\n never after the round: the round is stuck", 2, "`after the match`"),
        ("claim \"A\"\n a step is forbidden if it ends on 3", 2, "a claim cannot change the game"),
        ("rule \"A\"\n never after a step: it is king", 2, "this is a line of a claim"),
        ("claim \"A\"", 2, "this claim says nothing"),
        ("claim \"A\"\n never after a step: it is king\n or else", 2, "a line below it"),
        ("drop claim \"A\"", 2, "is not the name of a claim"),
    ] {
        let stderr = race(lines).run("check mine.variant").expect_status(status).stderr;
        assert!(stderr.to_lowercase().contains(told), "{lines}\n{stderr}");
    }
}

#[test]
fn a_script_must_hold_however_it_is_played_and_one_of_several_will_do() {
    let sandbox = race(
        r#"claim "Any play"
             the script any.game holds
           claim "Either"
             the script any.game or ladder.game holds
           claim "Barred"
             the script barred.game holds
           claim "Foreign"
             the script foreign.game holds
           claim "One way or another"
             the script any.game holds
             or else
             sometimes after a step: it is king"#,
    );
    sandbox.write("any.game", "place white at 4\nfirst white\nwhite 1: ?\nexpect white at 4\n");
    sandbox.write("ladder.game", "variant ur/finkel\nfirst white\nwhite 3: ?\nexpect white at 6 king\n");
    sandbox.write("barred.game", "place black at 2\nfirst white\nexpect illegal white 2: start-2\n");
    sandbox.write("foreign.game", "first red\n");
    let claims = audited(&sandbox, "mine.variant");
    let verdicts = ["fails shown", "holds shown", "fails shown", "untested unaskable", "holds shown"];
    assert_eq!(claims.iter().map(verdict).collect::<Vec<_>>(), verdicts);
    for (claim, play) in [(0, "white 1: 4-5\n"), (1, "white 3: ?\n"), (2, "white 2: start-2\n")] {
        let script = claims[claim]["script"].as_str().unwrap();
        assert!(script.contains(play), "{script}");
        sandbox.write("shown.game", script).ok("replay shown.game");
    }
}

#[test]
fn compare_and_its_report_set_the_verdicts_side_by_side() {
    let sandbox = race(&EVIDENCE.replace("Alone", "<Alone>"));
    sandbox.write("one.game", "first white\nwhite 1: ?\n");
    let compared = sandbox.json(
        "compare mine.variant mine.variant+meeting=block race.variant --script one.game --games 20 --html both.html",
    );
    let row = &compared["claims"][0]["verdicts"];
    assert_eq!([&row[0]["status"], &row[1]["status"], &row[2]], [&json!("fails"), &json!("holds"), &Value::Null]);
    let page = sandbox.read("both.html");
    assert!(page.contains("&lt;Alone&gt;") && !page.contains("<Alone>") && page.contains("fails (proved)"));
}

#[test]
fn a_claim_rewritten_under_its_chinese_name_is_compared_with_the_one_it_replaces() {
    let sandbox = race("claim \"Kings\" / \"稱王\"\n sometimes after a step: it is king");
    sandbox.write("other.variant", "extends mine.variant\nclaim \"称王\"\n never after a step: it is king\n");
    let rows = sandbox.json("compare mine.variant other.variant --games 20")["claims"].take();
    assert_eq!(rows.as_array().unwrap().len(), 1);
    let verdicts = &rows[0]["verdicts"];
    assert_eq!([&verdicts[0]["status"], &verdicts[1]["status"]], [&json!("holds"), &json!("fails")]);
}

const STUDY: &str = "base = \"mine.variant\"\nvary = \"all\"\ngames = 2\n";

#[test]
fn a_sweep_finds_the_best_readings_the_conflicts_and_what_is_ruled_out() {
    // So few games show next to nothing, so all this rests on the later looks.
    let sandbox = race(&format!("{EVIDENCE}claim \"Rare\"\n never after the play: at least 4 pieces are on 5"));
    let found = sandbox.write("study.toml", STUDY).json("sweep study.toml")["claims"].take();
    let best: Vec<Value> =
        found["best"].as_array().unwrap().iter().map(|best| json!([best["variant"], best["fails"]])).collect();
    assert_eq!(
        best,
        [json!(["mine.variant+meeting=hit", ["Alone"]]), json!(["mine.variant+meeting=block", ["Foes are moved"]])]
    );
    assert_eq!(
        (&found["conflicts"], &found["conflicts_proved"]),
        (&json!([["Alone", "Foes are moved"]]), &json!([true]))
    );
    let cruxes = &found["cruxes"];
    assert_eq!((&cruxes[0]["open"], &cruxes[0]["ruled_out"]), (&json!(["hit", "block"]), &json!(["share"])));
    let never = &cruxes[1]["readings"][1];
    assert_eq!(json!([never["reading"], never["best"], never["fails"]]), json!(["never", 0, ["Never stuck"]]));
}

#[test]
fn a_failure_that_was_only_not_seen_is_not_laid_to_a_reading_as_proved() {
    let shared = "claim \"Shared\"\n sometimes after the play: at least 2 pieces stand together on the board\n";
    let sandbox = race(&format!("{shared}claim \"Foes are moved\"\n sometimes after the play: the play moved a foe"));
    let found = sandbox.write("study.toml", STUDY).json("sweep study.toml")["claims"].take();
    assert_eq!(
        found["cruxes"][0]["readings"][2],
        json!({"reading": "block", "best": 0, "fails": ["Shared", "Foes are moved"], "unproved": ["Shared"]})
    );
}

#[test]
fn shards_and_threads_make_no_difference_to_the_claims() {
    let sandbox = race(EVIDENCE);
    let whole = sandbox.write("study.toml", STUDY).json("sweep study.toml --threads 1 --csv whole.csv");
    assert_eq!(sandbox.json("sweep study.toml --shard 1/2 --csv 1.csv")["claims"], Value::Null);
    sandbox.ok("sweep study.toml --shard 2/2 --csv 2.csv");
    let merged = sandbox.json("sweep study.toml --merge 1.csv 2.csv --threads 3 --csv merged.csv");
    assert!(whole["claims"].is_object() && merged["claims"] == whole["claims"]);
    assert_eq!(sandbox.read("merged.csv"), sandbox.read("whole.csv"));
    // Rows that were weighed against other claims are not this study's.
    sandbox.write("mine.variant", format!("extends race.variant\n{}", EVIDENCE.replace("at least 2", "at least 3")));
    sandbox.run("sweep study.toml --merge whole.csv").expect_status(2);
}

/// The cells of each row of a sweep, by their columns.
fn swept(sandbox: &Sandbox, study: &str) -> Vec<BTreeMap<String, String>> {
    sandbox.write("study.toml", study).ok("sweep study.toml --csv rows.csv --restart");
    let text = sandbox.read("rows.csv");
    csv::Reader::from_reader(text.trim_start_matches('\u{feff}').as_bytes()).deserialize().map(Result::unwrap).collect()
}

#[test]
fn claims_change_no_figure_of_a_row_though_they_watch_its_matches() {
    let sandbox = race(
        r#"rule "Banking"
             throws are banked
             after the throw, if the throw is 2 or 3: the side throws again"#,
    );
    let more = "claim \"Past\"\n sometimes after the play: the last throw is 3\n\
                claim \"Last\"\n usually when the round ends: the throw is 3";
    sandbox.write("claimed.variant", format!("extends mine.variant\n{EVIDENCE}{more}"));
    let study = |base: &str| format!("base = \"{base}.variant\"\nvary = \"all\"\ngames = 60");
    let [with, without] = ["claimed", "mine"].map(|base| swept(&sandbox, &study(base)));
    assert_eq!((with.len(), without.len()), (6, 6));
    for (with, without) in with.iter().zip(&without) {
        for column in without.keys().filter(|column| !["claims", "study", "check"].contains(&column.as_str())) {
            assert_eq!(with[column], without[column], "{column}");
        }
    }
}

#[test]
fn a_first_look_sees_the_ends_of_a_rows_matches_and_no_pass_in_a_round_that_is_stuck() {
    let sandbox = race(
        r#"crux entry
             reading free
             reading barred
               rule "No way in"
                 a step is forbidden if it begins at start and no foe is off
           end
           claim "No passes"
             never after a pass: every own piece is at start
           claim "Never stuck"
             never after the match: the round is stuck
           claim "Black can win"
             sometimes after the round, if the side is the winner: the side is black
           claim "Long matches"
             usually after the match: the number of the round is more than 1"#,
    );
    let rows = swept(&sandbox, "base = \"mine.variant\"\nvary = [\"entry\"]\ngames = 200");
    assert_eq!([&rows[0]["claims"], &rows[1]["claims"]], ["uhHm", "uFfl"]);
}

#[test]
fn every_reading_of_ruqi_inherits_the_same_claims() {
    let sandbox = Sandbox::new();
    let claims = ["popular", "popular-lanes", "yulan", "shuofu", "collated"]
        .map(|name| sandbox.json(&format!("show ruqi/{name}"))["claims"].to_string());
    assert!(claims[0].contains("Each piece stands alone"));
    assert_eq!(BTreeSet::from(claims).len(), 1);
}

#[test]
fn the_collated_reading_fails_one_claim_and_every_older_reading_more() {
    let sandbox = Sandbox::new();
    let failed = |audit: &Value| -> Vec<Value> {
        let claims = audit["claims"].as_array().unwrap().iter();
        claims.filter(|claim| claim["status"] != "holds").map(|claim| claim["name"].clone()).collect()
    };
    let audit = sandbox.json("audit ruqi/collated --games 100");
    assert_eq!(failed(&audit), ["謙 and 信 are hindered at the start"]);
    assert!(audit["stuck"].is_null());
    assert!(audit["sentences"].as_array().unwrap().iter().all(|sentence| sentence["status"] == "used"));
    for older in ["popular", "popular-lanes", "yulan", "shuofu"] {
        let claims = audited(&sandbox, &format!("ruqi/{older}"));
        assert!(claims.iter().filter(|claim| verdict(claim) == "fails shown").count() > 1, "{older}");
    }
}

#[test]
fn no_reading_trails_because_its_first_look_missed_something_rare() {
    let study = r#"base = "ruqi/collated"
                   vary = ["gates", "dice", "modesty", "meeting=gather,leap,block", "muster"]
                   games = 1"#;
    let found = Sandbox::new().write("study.toml", study).json("sweep study.toml")["claims"].take();
    let best: Vec<&Value> = found["best"].as_array().unwrap().iter().map(|best| &best["variant"]).collect();
    assert_eq!(best, ["ruqi/collated+modesty=own-die", "ruqi/collated"]);
    assert_eq!(found["conflicts"], json!([["One 謙 moves no prone piece", "謙 and 信 are hindered at the start"]]));
}

#[test]
fn each_account_of_chupu_meets_its_own_claims_and_fails_the_others() {
    let failed = |variant: &str| -> Vec<String> {
        let claims = Sandbox::new().json(&format!("audit {variant} --games 20"))["claims"].take();
        let failed = claims.as_array().unwrap().iter().filter(|claim| claim["status"] == "fails");
        failed.map(|claim| claim["citations"][0].as_str().unwrap().to_owned()).collect()
    };
    assert_eq!(failed("chupu/wumu+pit-stops=crossing"), ["國史補§32", "國史補§33", "國史補§43", "國史補§44"]);
    let of_the_other = ["五木經§17", "五木經§19", "五木經§20", "五木經§21", "五木經§23"];
    assert_eq!(failed("chupu/guoshibu+new-throws=rarer-falls"), of_the_other);
}
