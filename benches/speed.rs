//! Runs the product in turn with the hand-written baseline and with the released commit, and prints their ratios.
//! Given the path of another build, it runs in turn with that alone.
//!
//!     cargo bench --bench speed [-- PATH/TO/ANOTHER/ruqi]

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use serde_json::Value;

type Fallible<T> = Result<T, Box<dyn Error>>;

/// Each ratio is the median of this many pairs of runs.
const PAIRS: usize = 5;
const BASELINE_GAMES: f64 = 300_000.0;
const RELEASED_COMMIT: &str = "748d08afa35c795ed10a0652259d320ae327dbad";
const CHECKOUT: &str = env!("CARGO_MANIFEST_DIR");
const VARIANTS: [(&str, u32); 3] = [("ur/finkel", 150_000), ("ruqi/popular", 150_000), ("ruqi/yulan", 15_000)];
const RELATIVES: [(&str, u32); 3] =
    [("yut/nyout", 150_000), ("pachisi/six-shells", 10_000), ("aeroplane/standard", 15_000)];
/// The release is too slow at backgammon to play as many matches, so it has a number of its own.
const BACKGAMMON: (&str, u32, u32) = ("tests/tables.variant", 5000, 200);

/// The seconds that a whole process takes, and the JSON that it prints.
fn timed(program: &Path, arguments: &str) -> Fallible<(f64, Value)> {
    let started = Instant::now();
    let output = Command::new(program).args(arguments.split(' ')).current_dir(CHECKOUT).output()?;
    let seconds = started.elapsed().as_secs_f64();
    if !output.status.success() {
        return Err(format!("{} {arguments}: {}", program.display(), String::from_utf8_lossy(&output.stderr)).into());
    }
    Ok((seconds, serde_json::from_slice(&output.stdout)?))
}

fn ruqi(arguments: &str) -> Fallible<(f64, Value)> {
    timed(this_build(), &format!("{arguments} --json"))
}

fn this_build() -> &'static Path {
    Path::new(env!("CARGO_BIN_EXE_ruqi"))
}

fn number(document: &Value, key: &str) -> Fallible<f64> {
    document[key].as_f64().ok_or_else(|| format!("no number `{key}` in {document}").into())
}

fn throws_a_second(program: &Path, variant: &str, games: u32, threads: u32) -> Fallible<f64> {
    let (seconds, figures) = timed(program, &format!("simulate {variant} --games {games} --threads {threads} --json"))?;
    // Opening throws are left out of the count, though not out of the time.
    Ok(number(&figures["throws_per_game"], "mean")? * f64::from(games) / seconds)
}

fn report(what: &str, mut measure: impl FnMut() -> Fallible<f64>) -> Fallible<()> {
    let mut values = (0..PAIRS).map(|_| measure()).collect::<Fallible<Vec<f64>>>()?;
    values.sort_by(f64::total_cmp);
    println!("{what:<64} {:>8.3}   ({:.3} to {:.3})", values[PAIRS / 2], values[0], values[PAIRS - 1]);
    Ok(())
}

fn main() -> Fallible<()> {
    match std::env::args().skip(1).find(|argument| !argument.starts_with('-')).map(PathBuf::from) {
        Some(source) if source.extension().is_some_and(|ending| ending == "rs") => against_baseline(&source),
        Some(other) => against_build(&other.canonicalize()?),
        None => {
            against_baseline(&Path::new(CHECKOUT).join("benches/baseline/ur_by_hand.rs"))?;
            against_build(&released_build()?)
        }
    }
}

/// It is built from the history of this checkout the first time, which takes some minutes.
fn released_build() -> Fallible<PathBuf> {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("release");
    let program = folder.join(format!("bin/ruqi{}", std::env::consts::EXE_SUFFIX));
    if !program.exists() {
        let repository = format!("file:///{}", CHECKOUT.replace('\\', "/").trim_start_matches('/'));
        let mut install = Command::new(env!("CARGO"));
        install.args(["install", "--locked", "--git", &repository, "--rev", RELEASED_COMMIT, "--root"]).arg(&folder);
        if !install.status()?.success() {
            return Err(format!("the released commit {RELEASED_COMMIT} could not be built").into());
        }
    }
    Ok(program)
}

fn against_build(other: &Path) -> Fallible<()> {
    println!("The speed of this build, as a ratio to that of {}. Above 1 is faster.", other.display());
    let same_games = VARIANTS.into_iter().chain(RELATIVES).map(|(variant, games)| (variant, games, games));
    for (variant, games, others_games) in same_games.chain([BACKGAMMON]) {
        report(&format!("{variant}, throws a second"), || {
            Ok(throws_a_second(this_build(), variant, games, 1)? / throws_a_second(other, variant, others_games, 1)?)
        })?;
    }
    for call in ["simulate ruqi/yulan --players search --games 30 --threads 1", "solve ur/finkel+pieces=3"] {
        report(call, || Ok(timed(other, &format!("{call} --json"))?.0 / ruqi(call)?.0))?;
    }
    Ok(())
}

fn against_baseline(source: &Path) -> Fallible<()> {
    let baseline = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("baseline{}", std::env::consts::EXE_SUFFIX));
    if !Command::new("rustc").arg("-O").arg("-o").arg(&baseline).arg(source).status()?.success() {
        return Err(format!("the baseline {} could not be built", source.display()).into());
    }
    let by_hand = || -> Fallible<(f64, f64)> {
        let figures = timed(&baseline, &BASELINE_GAMES.to_string())?.1;
        Ok((number(&figures, "games_per_second")?, number(&figures, "throws_per_game")?))
    };
    report("baseline, millions of throws a second", || by_hand().map(|(games, throws)| games * throws / 1e6))?;
    for (variant, games) in VARIANTS {
        report(&format!("{variant}, throws a second, to the baseline's"), || {
            let (games_a_second, throws) = by_hand()?;
            Ok(throws_a_second(this_build(), variant, games, 1)? / (games_a_second * throws))
        })?;
    }
    report("ur/finkel, two threads to one", || {
        Ok(throws_a_second(this_build(), "ur/finkel", 300_000, 2)?
            / throws_a_second(this_build(), "ur/finkel", 300_000, 1)?)
    })?;
    report("solve ur/finkel+pieces=3, time, to 3 million baseline games", || {
        Ok(ruqi("solve ur/finkel+pieces=3")?.0 * by_hand()?.0 / 3e6)
    })?;
    report("simulate ruqi/yulan --games 1, milliseconds", || Ok(1e3 * ruqi("simulate ruqi/yulan --games 1")?.0))
}
