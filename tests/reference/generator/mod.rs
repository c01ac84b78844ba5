//! Small valid rule sets that mix every construct of the language. A seed always gives the same one.

mod claims;
mod frame;
mod lines;
mod parts;
mod phrases;
mod plain;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::compile::compile;
use crate::diagnostic::{Diagnostic, Outcome};
use crate::engine::Random;
use crate::game::Game;
use crate::resolve::{Files, Loader};

#[derive(Clone)]
pub struct RuleSet {
    pub sides: Vec<&'static str>,
    /// None if the pieces are alike.
    pub pieces: Vec<&'static str>,
    /// Each rule's name and its lines, but for those that name the sides and the pieces.
    pub rules: Vec<(String, Vec<String>)>,
    /// How many of the rules only set the game up. The others were added at random.
    pub frame: usize,
    /// For a file that extends it.
    pub claims: Vec<String>,
}

struct Folder(BTreeMap<PathBuf, String>);

impl Files for Folder {
    fn exists(&self, path: &Path) -> bool {
        self.0.contains_key(path)
    }

    fn read(&self, path: &Path) -> Result<Vec<u8>, Diagnostic> {
        Ok(self.0[path].clone().into_bytes())
    }

    fn identity(&self, path: &Path) -> PathBuf {
        path.to_owned()
    }
}

impl RuleSet {
    pub fn of_seed(seed: u64) -> Self {
        let mut writer = Writer { random: Random::new(seed, 0), outfit: Outfit::default() };
        let mut set = std::iter::repeat_with(|| writer.frame()).take(100).find(|set| set.compile().is_ok()).unwrap();
        if seed % 2 == 1 {
            set.rules.insert(0, ("Parts".into(), writer.declare_parts()));
            set.frame += 1;
        }
        for number in 1..=2 + writer.below(9) {
            let mut lines = writer.rule();
            let overriding = set.overriding();
            if writer.one_in(3) {
                lines.push(overriding[writer.below(overriding.len())].clone());
            }
            set.add_rule(number, lines, overriding);
        }
        set.claims = writer.claims();
        set
    }

    /// A line for each rule that a new one could override.
    fn overriding(&self) -> Vec<String> {
        let acting = self.rules.iter().filter(|rule| frame::ACTING.contains(&&*rule.0));
        self.rules.iter().skip(self.frame).chain(acting).map(|(name, _)| format!("overrides \"{name}\"")).collect()
    }

    /// A rule that conflicts is tried again as one that prevails, and failing that is left out.
    fn add_rule(&mut self, number: usize, lines: Vec<String>, overriding: Vec<String>) {
        for lines in [lines.clone(), [lines, overriding].concat()] {
            self.rules.push((format!("Rule {number}"), lines));
            if self.compile().is_ok() {
                return;
            }
            self.rules.pop();
        }
    }

    pub fn text(&self) -> String {
        let mut text = format!("rule \"Sides\"\n  sides {}\n", self.sides.join(" "));
        if !self.pieces.is_empty() {
            text += &format!("  pieces {}\n", self.pieces.join(" "));
        }
        for (name, lines) in &self.rules {
            text += &format!("rule \"{name}\"\n  {}\n", lines.join("\n  "));
        }
        text
    }

    pub fn compile(&self) -> Outcome<Game> {
        self.compile_with("")
    }

    /// The game of a file that extends this one and says these lines.
    pub fn compile_with(&self, lines: &str) -> Outcome<Game> {
        compiled(&self.text(), lines)
    }
}

/// The game of a file that extends `base` and says some lines.
pub fn compiled(base: &str, lines: &str) -> Outcome<Game> {
    let files = [("base.variant", base.to_owned()), ("own.variant", format!("extends base.variant\n{lines}\n"))];
    let folder = Folder(files.map(|(name, text)| (name.into(), text)).into());
    compile(&Loader::new(&folder).variant("own.variant", None, None)?)
}

/// What the frame has declared, for the rules to speak of.
#[derive(Default)]
struct Outfit {
    places: usize,
    sides: Vec<&'static str>,
    pieces: Vec<&'static str>,
    postures: Vec<&'static str>,
    lanes: Vec<&'static str>,
    /// Patterns that some throw fits.
    throws: Vec<&'static str>,
    has_kinds: bool,
    /// Whether rules may use the general parts, most of which switch off some short cut of the engine.
    has_parts: bool,
    has_piece_tally: bool,
}

struct Writer {
    random: Random,
    outfit: Outfit,
}

impl Writer {
    fn below(&mut self, bound: usize) -> usize {
        self.random.below(bound)
    }

    fn one_in(&mut self, cases: usize) -> bool {
        self.below(cases) == 0
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }
}
