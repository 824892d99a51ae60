//! Splits the text of a list into tokens, and recognises where a row or a grid starts.

use crate::read::options::wall::Wall;
use crate::read::rooms::room::is_number_or_wall;
use crate::read::text::cells::Cell;
use crate::read::text::records::Records;

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// An opening bracket, with the closing bracket that matches it.
    Open(char),
    Close(char),
    /// One of `,`, `;`, `|`, `:` and `=`.
    Mark(char),
    Comment,
    /// A room, a name, a string or any other run of characters.
    Word,
    End,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub line: usize,
    /// All the text before the token.
    pub before: &'a str,
}

impl Token<'_> {
    /// Returns true for the `(` of a call.
    pub fn is_call(&self) -> bool {
        self.text == "(" && self.before.ends_with(|it| is_in_name(it) || matches!(it, '!' | '>'))
    }

    /// Returns true for the `[` of a subscript.
    pub fn is_subscript(&self) -> bool {
        self.text == "[" && self.before.ends_with(|it| is_in_name(it) || matches!(it, ']' | ')'))
    }
}

/// A position in a text. Copying a lexer is the way to look ahead.
#[derive(Clone, Copy)]
pub struct Lexer<'a> {
    text: &'a str,
    position: usize,
    line: usize,
    pub wall: Wall<'a>,
    /// If false, quotes and the markers of comments are ordinary characters.
    pub knows_strings_and_comments: bool,
}

impl<'a> Lexer<'a> {
    pub fn new(records: &Records<'a>, wall: Wall<'a>) -> Self {
        let (text, line) = (records.rest(), records.line());
        Self { text, position: 0, line, wall, knows_strings_and_comments: true }
    }

    /// Returns a lexer that also looks inside strings and comments.
    pub fn searching_everywhere(self) -> Self {
        Self { knows_strings_and_comments: false, ..self }
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.position..]
    }

    pub fn line(&self) -> usize {
        self.line
    }

    /// Consumes and returns the next `len` bytes.
    pub fn advance(&mut self, len: usize) -> &'a str {
        let passed = &self.rest()[..len];
        self.line += memchr::memchr_iter(b'\n', passed.as_bytes()).count();
        self.position += len;
        passed
    }

    /// Consumes the next token, which may be a comment.
    pub fn next_or_comment(&mut self) -> Token<'a> {
        self.advance(self.rest().len() - self.rest().trim_start().len());
        let (before, line) = (&self.text[..self.position], self.line);
        let (kind, len) = match self.rest().chars().next() {
            None => (Kind::End, 0),
            Some(first) => match (punctuation(first), self.comment_len(self.position)) {
                (Some(kind), _) => (kind, 1),
                (_, Some(len)) => (Kind::Comment, len),
                _ => (Kind::Word, self.string_len().unwrap_or_else(|| self.word_len())),
            },
        };
        Token { kind, text: self.advance(len), line, before }
    }

    /// Consumes whitespace and comments.
    pub fn skip_space(&mut self) {
        loop {
            self.advance(self.rest().len() - self.rest().trim_start().len());
            let Some(len) = self.comment_len(self.position) else { return };
            self.advance(len);
        }
    }

    /// Consumes the next token that is not a comment.
    pub fn next(&mut self) -> Token<'a> {
        self.skip_space();
        self.next_or_comment()
    }

    pub fn peek(mut self) -> Token<'a> {
        self.next()
    }

    /// Consumes the next token if it is `text`.
    pub fn skip(&mut self, text: &str) -> bool {
        let mut ahead = *self;
        let is_next = ahead.next().text == text;
        if is_next {
            *self = ahead;
        }
        is_next
    }

    /// Returns the length of the comment that starts at `position`, if one does. A comment does not
    /// start directly after a letter or a colon, as in a URL.
    fn comment_len(&self, position: usize) -> Option<usize> {
        let (before, text) = self.text.split_at(position);
        let may_start = text.starts_with(['/', '#'])
            && self.knows_strings_and_comments
            && !before.ends_with(|it: char| it.is_alphabetic() || it == ':')
            && !before.ends_with(":/");
        if !may_start {
            None
        } else if text.starts_with("//") || self.wall.allows_comment_at(text) {
            Some(text.find('\n').unwrap_or(text.len()))
        } else {
            Some(text.strip_prefix("/*")?.find("*/").map_or(text.len(), |len| len + "/**/".len()))
        }
    }

    /// Returns the length of the string that starts here, if it is closed on its line.
    fn string_len(&self) -> Option<usize> {
        let inside = self.rest().strip_prefix('"').filter(|_| self.knows_strings_and_comments)?;
        let mut is_escaped = false;
        for (offset, byte) in inside.bytes().enumerate().take_while(|&(_, byte)| byte != b'\n') {
            if byte == b'"' && !is_escaped {
                return Some(offset + 2);
            }
            is_escaped = byte == b'\\' && !is_escaped;
        }
        None
    }

    /// Returns the length of the word that starts here. It has at least one character.
    fn word_len(&self) -> usize {
        let rest = self.rest();
        let ends_word = |&(offset, character): &(usize, char)| {
            // An escaped quote starts no string. Otherwise each one would scan the rest of its
            // line.
            let is_quote = character == '"'
                && self.knows_strings_and_comments
                && !rest[..offset].ends_with('\\');
            character.is_ascii_whitespace()
                || punctuation(character).is_some()
                || is_quote
                || self.comment_len(self.position + offset).is_some()
        };
        rest.char_indices().skip(1).find(ends_word).map_or(rest.len(), |(offset, _)| offset)
    }

    /// Consumes the constructor that may precede a row's bracket: `vec!`, `new T[]`, `[]T`,
    /// `array(` or `np.array(`. Returns what was consumed.
    pub fn skip_constructor(&mut self) -> &'a str {
        self.skip_space();
        let text = self.rest();
        let skip_type = |text: &'a str| {
            Some(text.trim_start_matches(|it| is_in_name(it) || it == '.'))
                .filter(|rest| rest.len() < text.len())
        };
        let rest = if let Some(rest) = text.strip_prefix("new ") {
            skip_type(rest.trim_start()).and_then(|rest| rest.trim_start().strip_prefix("[]"))
        } else if let Some(rest) = text.strip_prefix("[]") {
            skip_type(rest)
        } else {
            ["vec!", "array(", "np.array("].into_iter().find_map(|name| text.strip_prefix(name))
        };
        let row = rest.filter(|rest| rest.trim_start().starts_with(OPENERS));
        self.advance(row.map_or(0, |row| text.len() - row.len()))
    }

    /// Returns true if a row starts here: a bracket that holds a room before any other bracket,
    /// `:`, `=` or `;`.
    pub fn is_at_row(mut self) -> bool {
        self.skip_constructor();
        if !matches!(self.next().kind, Kind::Open(_)) {
            return false;
        }
        loop {
            let token = self.next();
            match token.kind {
                // A number before a colon is a key.
                Kind::Word if self.is_room(token) => return self.peek().kind != Kind::Mark(':'),
                Kind::Word if token.text.starts_with("np.") && token.text != "np.array" => {
                    return true;
                }
                // The parser names these missing values, where skipping their list would lose a
                // grid.
                Kind::Word if ["nan", "NaN", "null", "None"].contains(&token.text) => return true,
                Kind::Word | Kind::Mark(',' | '|') => (),
                _ => return false,
            }
        }
    }

    /// Returns true if a grid starts here: a bracket, other than a call's, whose first item is a
    /// row.
    pub fn is_at_grid(mut self) -> bool {
        let opener = self.next_or_comment();
        matches!(opener.kind, Kind::Open(_)) && !opener.is_call() && self.is_at_row()
    }

    /// Returns the first position in the rest of the text that passes `test`, such as `is_at_grid`.
    /// The test must need a bracket.
    pub fn find(mut self, test: fn(Self) -> bool) -> Option<Self> {
        let last_opener = memchr::memrchr3(b'[', b'{', b'(', self.text.as_bytes())?;
        while self.position <= last_opener {
            if test(self) {
                return Some(self);
            }
            self.next_or_comment();
        }
        None
    }

    /// Returns true if a bracket, other than a call's, starts a row here.
    pub fn is_at_bare_row(self) -> bool {
        let opener = { self }.next_or_comment();
        matches!(opener.kind, Kind::Open(_)) && !opener.is_call() && self.is_at_row()
    }

    pub fn is_room(&self, token: Token) -> bool {
        token.kind == Kind::Word && is_number_or_wall(Cell::new(token.text).text, self.wall)
    }
}

fn punctuation(character: char) -> Option<Kind> {
    if let Some(index) = OPENERS.iter().position(|&it| it == character) {
        Some(Kind::Open(CLOSERS[index]))
    } else if CLOSERS.contains(&character) {
        Some(Kind::Close(character))
    } else {
        matches!(character, ',' | ';' | '|' | ':' | '=').then_some(Kind::Mark(character))
    }
}

pub fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}
