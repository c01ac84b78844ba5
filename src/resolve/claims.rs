//! Adds, replaces and drops the claims of a family. Their names are apart from those of its rules.

use super::rules::name_key;
use super::{Claim, Family, Home, name_taken, past_limit, unknown};
use crate::diagnostic::{Diagnostic, Span};
use crate::edition::{Citation, Support};
use crate::input::are_akin;
use crate::syntax::ast::{self, ClaimLine, Quoted, RuleLine, Spanned, Text};

/// A set of claims is one word of bits.
pub const MAX_CLAIMS: usize = 128;

/// Whether what stands under a heading is a claim. Under a plain `replace`, its lines tell.
pub fn is_claim(written: &ast::Rule) -> bool {
    let has_claim_line = || written.lines.iter().any(|line| matches!(line.value, RuleLine::Claim(_)));
    written.head.is_claim || written.head.replaces.is_some() && has_claim_line()
}

/// It takes the place of an inherited claim of the same name, unless it stands in another reading.
pub fn add(family: &mut Family, written: ast::Rule, cites: Vec<Citation>, see: Vec<Support>, home: Option<Home>) {
    let names = written.head.name.iter().flat_map(|name| std::iter::once(&name.first).chain(&name.chinese));
    let namesake = names.filter_map(|name| Some((position(family, name)?, name.clone()))).next();
    let claim = Claim { cites, see, home, ..read(family, written) };
    match namesake {
        None if family.claims.len() < MAX_CLAIMS => family.claims.push(claim),
        None => family.faults.push(past_limit(&claim.span, msg!("limit-claims"), MAX_CLAIMS)),
        Some((at, name)) => {
            let old = &family.claims[at];
            if family.owns(&old.span) || home.is_some() && old.home != home && !old.dropped {
                family.faults.push(name_taken(&name.span, &name, &old.span));
            } else {
                family.claims[at] = claim;
            }
        }
    }
}

/// The new claim stands where the old one did: in its reading, and citing its sentences.
pub fn replace(family: &mut Family, name: &Quoted, written: ast::Rule, cites: Vec<Citation>, see: Vec<Support>) {
    let Some(at) = inherited(family, name) else { return };
    let new_name = written.head.name.as_ref().map(|name| name.first.clone());
    if let Some(new_name) = &new_name
        && let Some(other) = position(family, new_name).filter(|&other| other != at)
    {
        return family.faults.push(name_taken(&new_name.span, new_name, &family.claims[other].span));
    }
    let new = read(family, written);
    let old = &mut family.claims[at];
    *old = Claim {
        name: if new_name.is_some() { new.name } else { std::mem::take(&mut old.name) },
        keys: if new_name.is_some() { new.keys } else { std::mem::take(&mut old.keys) },
        cites: if cites.is_empty() { std::mem::take(&mut old.cites) } else { cites },
        see,
        home: old.home,
        ..new
    };
}

pub fn drop(family: &mut Family, name: &Quoted) {
    if let Some(at) = inherited(family, name) {
        family.claims[at].dropped = true;
    }
}

/// The index of the claim that has a name, in either language.
pub fn position(family: &Family, name: &str) -> Option<usize> {
    let key = name_key(name);
    let find =
        |fits: &dyn Fn(&str) -> bool| family.claims.iter().position(|claim| claim.keys.iter().any(|own| fits(own)));
    find(&|own| own == key).or_else(|| find(&|own| are_akin(&key, own)))
}

/// Whether one would take the other's place: they share a name, in either language.
pub fn are_namesakes(one: &Claim, other: &Claim) -> bool {
    one.keys.iter().any(|key| other.keys.iter().any(|own| own == key || are_akin(key, own)))
}

fn inherited(family: &mut Family, name: &Quoted) -> Option<usize> {
    let fault = match position(family, name).map(|at| (at, &family.claims[at])) {
        None => {
            let names = family.claims.iter().flat_map(|claim| [Some(&claim.name.first), claim.name.chinese.as_ref()]);
            unknown(Some(&name.span), name, msg!("a-claim"), names.flatten().map(String::as_str))
        }
        Some((_, claim)) if family.owns(&claim.span) => {
            Diagnostic::at(&name.span, msg!("claim-own")).related(&claim.span, msg!("first-here"))
        }
        Some((_, claim)) if claim.dropped => Diagnostic::at(&name.span, msg!("claim-already-dropped")),
        Some((at, _)) => return Some(at),
    };
    family.faults.push(fault);
    None
}

/// A claim as it is written, with no citations and in no reading.
fn read(family: &mut Family, ast::Rule { head, lines }: ast::Rule) -> Claim {
    let name = head.name.as_ref().map(Text::bilingual).unwrap_or_default();
    let mut claim = Claim {
        keys: std::iter::once(&name.first).chain(&name.chinese).map(|name| name_key(name)).collect(),
        name,
        span: head.span.clone(),
        cites: Vec::new(),
        see: Vec::new(),
        grade: head.credentials.grade.unwrap_or_default(),
        notes: Vec::new(),
        lines: Vec::new(),
        only_if: Vec::new(),
        home: None,
        dropped: false,
    };
    let faults = family.faults.len();
    for Spanned { value, span } in lines.into_iter().map(|line| line.says) {
        match value {
            RuleLine::Note(note) => claim.notes.push(note.bilingual()),
            RuleLine::OnlyIf(value) => claim.only_if.push(Spanned { value, span }),
            RuleLine::Claim(value) => claim.lines.push(Spanned { value, span }),
            RuleLine::Overrides(_) | RuleLine::Clause(_) => {
                family.faults.push(Diagnostic::at(&span, msg!("claim-rule-line")).hint(msg!("claim-form")));
            }
        }
    }
    if family.faults.len() == faults && !family.incomplete && claim.alternatives().any(<[_]>::is_empty) {
        let or_else = claim.lines.iter().find(|line| line.value == ClaimLine::OrElse);
        let fault = match or_else {
            Some(line) => Diagnostic::at(&line.span, msg!("claim-lone-or-else")),
            None => Diagnostic::at(&claim.span, msg!("claim-empty")).hint(msg!("claim-form")),
        };
        family.faults.push(fault);
    }
    claim
}

/// The fault of a claim's line that stands in a rule.
pub fn astray(line: &Span) -> Diagnostic {
    Diagnostic::at(line, msg!("claim-line-in-rule"))
}
