//! What must hold of every rule set.

mod claims;
mod coverage;
mod dead;
mod lockstep;
mod packing;
mod plays;
mod reordering;
mod shortest;
mod solving;
mod symmetry;
mod translation;

use std::sync::OnceLock;

use super::generator::RuleSet;

const USUAL_SEEDS: u64 = 400;

/// To make a rule set costs more than most checks of it, so the usual ones are made once.
fn rule_set(seed: u64) -> RuleSet {
    static MADE: [OnceLock<RuleSet>; USUAL_SEEDS as usize] = [const { OnceLock::new() }; _];
    match MADE.get(seed as usize) {
        Some(made) => made.get_or_init(|| RuleSet::of_seed(seed)).clone(),
        None => RuleSet::of_seed(seed),
    }
}

/// Runs a check on the rule sets of so many seeds, or of those that `RULE_SETS` names. The check returns how many cases
/// it really tried, which must come to `least` for each hundred seeds.
fn for_each_rule_set(usual: u64, least: u64, check: impl Fn(&RuleSet, u64) -> u64) {
    for_each_made_by(rule_set, usual, least, check);
}

fn for_each_made_by(make: fn(u64) -> RuleSet, usual: u64, least: u64, check: impl Fn(&RuleSet, u64) -> u64) {
    let named = std::env::var("RULE_SETS").ok();
    let (from, to) = named.as_ref().and_then(|range| range.split_once("..")).unwrap_or(("0", ""));
    let seeds = from.parse().unwrap()..to.parse().unwrap_or(usual);
    let mut tried = 0;
    for seed in seeds.clone() {
        let set = make(seed);
        let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| check(&set, seed)));
        tried += outcome.unwrap_or_else(|_| panic!("RULE_SETS={seed}..{}\n{}", seed + 1, set.text()));
    }
    println!("{tried} cases from the rule sets {seeds:?}");
    assert!(tried >= (seeds.end - seeds.start) * least / 100, "only {tried} cases were tried");
}
