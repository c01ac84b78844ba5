//! A variant with every rule of every reading, before any is chosen.

use std::sync::Arc;

use super::{Ratio, position_of};
use crate::diagnostic::{Diagnostic, SourceFile, Span};
use crate::edition::{Citation, Support, Texts};
use crate::input::fold;
use crate::message::{Bilingual, Language};
use crate::syntax::ast::{Alias, ClaimLine, Clause, Grade, Name, OnlyIf, Picture, Quoted, Spanned};
use crate::syntax::{Said, Script, Translator, VariantFile, Vocabulary};

index_type! {
    /// An index into [`Family::rules`]. It is the same under every choice of readings.
    RuleId(u32)
}

/// A variant file with all that it extends: every rule of every reading, before any is chosen.
#[derive(Default)]
pub struct Family {
    pub title: Option<Bilingual>,
    pub notes: Vec<Bilingual>,
    pub sources: Vec<Bilingual>,
    pub texts: Texts,
    pub rules: Vec<Rule>,
    pub claims: Vec<Claim>,
    /// What each path in a claim leads to, or why it leads to no script.
    pub scripts: Vec<Spanned<Result<Script, Diagnostic>>>,
    pub cruxes: Vec<Crux>,
    pub parameters: Vec<Parameter>,
    /// Where rules are dropped.
    pub drops: Vec<Span>,
    pub aliases: Vec<Alias>,
    /// The names of every reading, and the words for each.
    pub vocabulary: Vocabulary,
    pub pictures: Vec<Spanned<Picture>>,
    /// The oldest first, and the variant's own file last.
    pub files: Vec<Arc<SourceFile>>,
    pub faults: Vec<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
    /// Whether some line could not be read, so that what seems to be missing may be in it.
    pub incomplete: bool,
}

impl Family {
    /// Every rule of every reading.
    pub fn rule_ids(&self) -> impl DoubleEndedIterator<Item = RuleId> + Clone + use<> {
        RuleId::up_to(self.rules.len())
    }

    pub fn overrides(&self, winner: RuleId, loser: RuleId) -> bool {
        self.rules[winner].overrides.binary_search(&loser).is_ok()
    }

    /// The index of the crux that a name means.
    pub fn crux(&self, name: &Name) -> Option<usize> {
        self.named(&name.key, self.cruxes.iter().map(|crux| &crux.key))
    }

    /// The index of the parameter that a name means.
    pub fn parameter(&self, name: &Name) -> Option<usize> {
        self.named(&name.key, self.parameters.iter().map(|parameter| &parameter.key))
    }

    /// Where a crux or a parameter stands among the cruxes and then the parameters. They are searched as one list, since
    /// a parameter's own name comes before the twin of a crux's.
    pub fn choice(&self, key: &str) -> Option<usize> {
        let cruxes = self.cruxes.iter().map(|crux| &crux.key);
        self.named(key, cruxes.chain(self.parameters.iter().map(|parameter| &parameter.key)))
    }

    /// The index of the reading of a crux that a key means.
    pub fn reading(&self, crux: usize, key: &str) -> Option<usize> {
        let Crux { name, readings, .. } = &self.cruxes[crux];
        let position = |key: &str| position_of(key, readings.iter().map(|reading| &reading.key));
        position(key).or_else(|| position(&fold(&self.vocabulary.terms.own_reading(name, key))))
    }

    /// A Chinese name counts only where it is nobody's own name.
    fn named<'a>(&self, key: &str, keys: impl Iterator<Item = &'a String> + Clone) -> Option<usize> {
        position_of(key, keys.clone()).or_else(|| position_of(&fold(&self.vocabulary.terms.own_name(key)), keys))
    }

    /// Some words of these files, or of a game under them, as a reader of the language sees them.
    pub fn shown(&self, said: Said, text: &str, language: Language) -> String {
        Translator { vocabulary: &self.vocabulary, language }.shown(said, text)
    }

    /// The same for a reading of a crux.
    pub fn shown_reading(&self, crux: &str, reading: &str, language: Language) -> String {
        match language {
            Language::English => reading.to_owned(),
            _ => self.vocabulary.terms.reading(crux, reading, language),
        }
    }

    /// The cruxes on which one hangs by its own lines, or by those of its readings.
    pub fn parents(&self, crux: usize) -> impl Iterator<Item = usize> {
        self.cruxes[crux].conditions().flat_map(|line| line.crux_tests()).filter_map(|test| self.crux(&test.crux))
    }

    /// The script that a path in a claim names.
    pub fn script(&self, path: &Quoted) -> Option<&Result<Script, Diagnostic>> {
        self.scripts.iter().find(|script| script.span == path.span).map(|script| &script.value)
    }

    /// The variant's own file, read again. Its lines in Chinese need the names that it inherits.
    pub fn own_file(&self) -> VariantFile {
        VariantFile::parse_chain(&self.files).pop().unwrap_or_default()
    }

    /// Whether a span lies in the variant's own file, not in one that it extends.
    pub fn owns(&self, span: &Span) -> bool {
        self.files.last().is_some_and(|file| Arc::ptr_eq(file, &span.file))
    }
}

pub struct Rule {
    pub name: Bilingual,
    /// Its `rule` or `replace` line.
    pub span: Span,
    pub cites: Vec<Citation>,
    pub see: Vec<Support>,
    pub grade: Grade,
    pub notes: Vec<Bilingual>,
    pub clauses: Vec<Spanned<Clause>>,
    pub only_if: Vec<Spanned<OnlyIf>>,
    /// All that it overrides, directly or through others, in order.
    pub overrides: Vec<RuleId>,
    pub home: Option<Home>,
    pub dropped: bool,
}

impl Rule {
    /// Whether it only lays out the game, so that it stands throughout and never acts at any one moment.
    pub fn only_declares(&self) -> bool {
        !self.clauses.is_empty() && self.clauses.iter().all(|clause| clause.is_declaration())
    }

    /// Whether any of its lines lays out the game.
    pub fn declares(&self) -> bool {
        self.clauses.iter().any(|clause| clause.is_declaration())
    }

    /// Its `only if` lines and its clauses, as they were written.
    pub fn lines(&self) -> impl Iterator<Item = &Span> {
        self.only_if.iter().map(|line| &line.span).chain(self.clauses.iter().map(|clause| &clause.span))
    }
}

/// What must come of the rules, whichever they are.
pub struct Claim {
    pub name: Bilingual,
    /// By which it is looked up, in each language.
    pub(super) keys: Vec<String>,
    /// Its `claim` or `replace` line.
    pub span: Span,
    pub cites: Vec<Citation>,
    pub see: Vec<Support>,
    pub grade: Grade,
    pub notes: Vec<Bilingual>,
    pub lines: Vec<Spanned<ClaimLine>>,
    pub only_if: Vec<Spanned<OnlyIf>>,
    pub home: Option<Home>,
    pub dropped: bool,
}

impl Claim {
    /// The runs of lines that `or else` parts. It holds if all the lines of one do.
    pub fn alternatives(&self) -> impl Iterator<Item = &[Spanned<ClaimLine>]> {
        self.lines.split(|line| line.value == ClaimLine::OrElse)
    }
}

/// The reading that a rule or a claim belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Home {
    /// An index into [`Family::cruxes`].
    pub crux: usize,
    /// An index into [`Crux::readings`].
    pub reading: usize,
}

/// What a crux or a reading says of itself.
pub struct Remarks {
    pub title: Option<Bilingual>,
    pub cites: Vec<Citation>,
    pub see: Vec<Support>,
    pub grade: Option<Grade>,
    pub notes: Vec<Bilingual>,
}

pub struct Crux {
    pub name: String,
    pub key: String,
    pub span: Span,
    pub remarks: Remarks,
    pub only_if: Vec<Spanned<OnlyIf>>,
    pub readings: Vec<Reading>,
    /// Whether a game of the first release gained it only later, so that older studies know nothing of it.
    pub is_newcomer: bool,
}

impl Crux {
    /// Its own `only if` lines, and those of its readings.
    pub fn conditions(&self) -> impl Iterator<Item = &Spanned<OnlyIf>> {
        self.only_if.iter().chain(self.readings.iter().flat_map(|reading| &reading.only_if))
    }
}

pub struct Reading {
    pub name: String,
    pub key: String,
    pub span: Span,
    pub remarks: Remarks,
    pub only_if: Vec<Spanned<OnlyIf>>,
    pub evidence_for: Vec<Bilingual>,
    pub evidence_against: Vec<Bilingual>,
}

pub struct Parameter {
    pub name: String,
    pub key: String,
    pub span: Span,
    pub description: Option<Bilingual>,
    pub range: Option<(Ratio, Ratio)>,
    /// Whether it takes only whole numbers, as it does if it was declared with them alone.
    pub whole: bool,
}
