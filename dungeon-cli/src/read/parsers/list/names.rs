//! Finds the key or the variable that each grid is assigned to. Grids whose names differ in more
//! than their digits may not all be rooms, as with `grid` and `walls`.

use super::lexer::{Kind, Lexer, Token, is_in_name};
use crate::read::diagnostic::{Diagnostic, quote};
use crate::read::text::cells::Cell;

/// The words before the `:` and before the `=` of an assignment. Either may be the name, as in
/// `rooms: Grid =` and `Input: rooms =`. With only one of the marks, the words are the same.
type Name<'a> = [&'a str; 2];

/// An assignment whose value has not ended.
struct Assignment<'a> {
    name: Name<'a>,
    /// The `:` or the `=`, and the number of open brackets there.
    mark: Token<'a>,
    depth: usize,
    has_value: bool,
}

/// A word outside the grids.
#[derive(Clone, Copy, Default)]
struct Word<'a> {
    text: &'a str,
    /// All the text before the word.
    before: &'a str,
}

impl Word<'_> {
    /// Returns true if this word before a grid is a type, as in `[][]int{`, `new int[][]{` and
    /// `f(Grid{`.
    fn is_type(self) -> bool {
        let trimmed = self.before.trim_end();
        self.before.ends_with(']')
            || trimmed.ends_with(['(', '{'])
            || matches!(trimmed.rsplit(|it| !is_in_name(it)).next(), Some("new" | "return"))
            || self.text.ends_with('>')
    }
}

#[derive(Default)]
pub struct Names<'a> {
    depth: usize,
    /// The line of the last token.
    line: usize,
    /// The last word in that line, and the last word before the last `[`.
    word: Word<'a>,
    word_before_subscript: Word<'a>,
    assignment: Option<Assignment<'a>>,
    /// The name of the first grid that has one, and its words without their digits.
    first: Option<(Name<'a>, [String; 2])>,
}

impl<'a> Names<'a> {
    /// Follows a token outside the grids, which `lexer` is just past.
    pub fn add_token(&mut self, token: Token<'a>, lexer: &Lexer) {
        self.move_to(token.line);
        let is_path = token.before.ends_with(':') || lexer.rest().starts_with([':', '/']);
        let is_assignment = token.text == "=" || (token.text == ":" && !is_path);
        if is_assignment && !self.word.text.is_empty() {
            let same_statement = self.assignment.take().filter(|it| {
                token.text == "=" && it.depth == self.depth && it.mark.line == token.line
            });
            let name = [same_statement.map_or(self.word.text, |it| it.name[0]), self.word.text];
            self.assignment =
                Some(Assignment { name, mark: token, depth: self.depth, has_value: false });
            return;
        }

        match token.kind {
            Kind::Word => self.word = Word { text: token.text, before: token.before },
            Kind::Open(_) => (self.depth, self.word_before_subscript) = (self.depth + 1, self.word),
            Kind::Close(closer) => {
                self.depth = self.depth.saturating_sub(1);
                // The name is `rooms` in `rooms[2][3] =`, but `walls` in `level["walls"] =`.
                if closer == ']' && !Cell::new(self.word.text).is_quoted {
                    self.word = self.word_before_subscript;
                }
            }
            _ => (),
        }
        let ends_item = matches!(token.kind, Kind::Mark(',' | ';'));
        let is_text = token.kind == Kind::Word && token.text != "-";
        self.assignment.take_if(|it| {
            // A colon at the end of a line may open a block of code, instead of being a key's.
            let opened_block = it.mark.text == ":" && it.mark.line < token.line && !it.has_value;
            it.depth > self.depth
                || (ends_item && it.depth == self.depth)
                || (opened_block && is_text)
        });
        self.assignment.iter_mut().for_each(|it| it.has_value = true);
    }

    /// Returns an ambiguity if the grid that starts at `opener` is named unlike the first. A list
    /// of grids passes its name to its first grid.
    pub fn add_grid(&mut self, opener: Token) -> Option<Diagnostic> {
        self.move_to(opener.line);
        // C++ needs no `=`, as in `int rooms[1][2]{{0, 0}}`.
        let word = std::mem::take(&mut self.word);
        self.word_before_subscript = Word::default();
        let is_declared = opener.text == "{" && !word.text.is_empty() && !word.is_type();
        let initialised = is_declared.then_some([word.text; 2]);
        let name = self.assignment.take().map(|it| it.name).or(initialised)?;

        let stems =
            name.map(|word| Cell::new(word).text.replace(|it: char| it.is_ascii_digit(), ""));
        let (first, first_stems) = self.first.get_or_insert_with(|| (name, stems.clone()));
        let is_within =
            |these: &[String], those: &[String]| these.iter().all(|it| those.contains(it));
        if is_within(&stems, first_stems) || is_within(first_stems, &stems) {
            return None;
        }
        let differing = usize::from(stems[0] == first_stems[0]);
        let [first, name] = [first[differing], name[differing]].map(|it| quote(Cell::new(it).text));
        let cause = format!("grids are named {first} and {name}, so one may be something else");
        let hint = "Delete the lists that are not rooms, or use --format list for every grid";
        Some(Diagnostic::at(opener.line, cause).with_hint(hint))
    }

    /// A new line ends an assignment, unless its value has not started or has an open bracket.
    fn move_to(&mut self, line: usize) {
        if line != self.line {
            self.line = line;
            (self.word, self.word_before_subscript) = Default::default();
            self.assignment.take_if(|it| it.has_value && it.depth == self.depth);
        }
    }
}
