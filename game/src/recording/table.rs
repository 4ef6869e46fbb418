//! A script as people and spreadsheets save it: a table of which the columns `tick` and `meaning`
//! are read.

use csv::{ReaderBuilder, StringRecord};

use super::Input;

const SEPARATORS: [char; 3] = ['\t', ',', ';'];
/// For a tick, or any meaning but a saved game. A longer one is not worth quoting in a message.
const LONGEST_CELL: usize = 200;

/// Hands each row's tick and meaning to `add`. A mistake comes with the number of its line.
pub(super) fn read(
    text: &str,
    mut add: impl FnMut(u32, &str) -> Result<(), String>,
) -> Result<(), (usize, String)> {
    let text = text.trim_start_matches('\u{feff}');
    let (start, columns) = find_header(text)?;
    let mut reader = ReaderBuilder::new()
        .delimiter(columns.separator as u8)
        .flexible(true)
        .from_reader(&text.as_bytes()[start..]);
    // The line of a row is worked out only for a mistake.
    let mut row = StringRecord::new();
    _ = reader.byte_headers();
    loop {
        let offset = start + reader.position().byte() as usize;
        let outcome = match reader.read_record(&mut row) {
            Ok(false) => return Ok(()),
            Ok(true) => columns.take(&row, &mut add),
            Err(error) => Err(error.to_string()),
        };
        outcome.map_err(|problem| (line_at(text, offset), problem))?;
    }
}

/// The number of the first line that is not empty, from `offset` on.
fn line_at(text: &str, offset: usize) -> usize {
    let rest = text.get(offset..).unwrap_or_default();
    let before = &text[..text.len() - rest.trim_start_matches(['\r', '\n']).len()];
    1 + before.matches(['\r', '\n']).count() - before.matches("\r\n").count()
}

fn bare(cell: &str) -> &str {
    cell.trim_matches(|it: char| it.is_whitespace() || it == '"')
}

/// Where the header starts, and what it says. Titles may stand above it, but no commands.
fn find_header(text: &str) -> Result<(usize, Columns), (usize, String)> {
    let mut offset = 0;
    for line in text.split_inclusive(['\r', '\n']) {
        if !bare(line).starts_with('#') {
            if let Some(columns) = SEPARATORS.into_iter().find_map(|it| Columns::of(line, it)) {
                return Ok((
                    offset,
                    columns.map_err(|problem| (line_at(text, offset), problem))?,
                ));
            }
            if looks_like_command(line) {
                break;
            }
        }
        offset += line.len();
    }
    let problem = "a script starts with a header that has the columns \"tick\" and \"meaning\"";
    Err((
        line_at(text, if offset < text.len() { offset } else { 0 }),
        problem.into(),
    ))
}

fn is_meaning(cell: &str) -> bool {
    cell.len() <= LONGEST_CELL
        && cell
            .parse()
            .is_ok_and(|input: Input| input != Input::Nothing)
}

fn looks_like_command(line: &str) -> bool {
    let cells = || line.split(SEPARATORS).map(bare);
    cells().any(|cell| tick_in(cell).is_some()) && cells().any(is_meaning)
}

/// Spreadsheets write 7 as `7.0` or `7,0`. Three zeros may as well be a thousand.
fn tick_in(cell: &str) -> Option<u32> {
    cell.parse().ok().or_else(|| {
        let (whole, zeros) = cell.split_once(['.', ','])?;
        let is_whole = zeros.bytes().all(|digit| digit == b'0')
            && (zeros.len() != 3 || whole.len() > 3 || whole == "0");
        whole.parse().ok().filter(|_| is_whole)
    })
}

/// What a spreadsheet leaves in a cell that it could not work out or show: `#DIV/0!`, `#N/A`, `###`.
fn is_spreadsheet_error(cell: &str) -> bool {
    let name = cell.trim_start_matches('#');
    let is_code = name.starts_with(|it: char| it.is_uppercase() || !it.is_ascii())
        && !name.contains(|it: char| it.is_lowercase() || it == ' ');
    is_code || (name.is_empty() && cell.len() > 2)
}

struct Columns {
    separator: char,
    tick: usize,
    meaning: usize,
    count: usize,
}

impl Columns {
    /// `None` unless the line is a header with this separator.
    fn of(line: &str, separator: char) -> Option<Result<Self, String>> {
        if !line.contains(separator) || !line.to_ascii_lowercase().contains("meaning") {
            return None;
        }
        let mut reader = ReaderBuilder::new()
            .delimiter(separator as u8)
            .from_reader(line.as_bytes());
        let names = reader.headers().ok()?;
        let columns = |name: &str| -> Vec<usize> {
            (0..names.len())
                .filter(|&column| bare(&names[column]).eq_ignore_ascii_case(name))
                .collect()
        };
        match (&columns("tick")[..], &columns("meaning")[..]) {
            ([], _) | (_, []) => None,
            (&[tick], &[meaning]) => Some(Ok(Self {
                separator,
                tick,
                meaning,
                count: names.len(),
            })),
            _ => Some(Err(
                "the header has two columns called \"tick\" or \"meaning\"".into(),
            )),
        }
    }

    fn take(
        &self,
        row: &StringRecord,
        add: &mut impl FnMut(u32, &str) -> Result<(), String>,
    ) -> Result<(), String> {
        let runs_on = |cell: &str| cell.split(['\r', '\n']).skip(1).any(looks_like_command);
        let all = row.as_slice().as_bytes();
        if (all.contains(&b'\n') || all.contains(&b'\r')) && row.iter().any(runs_on) {
            return Err(
                "a quote is opened here and not closed, which would hide the next lines".into(),
            );
        }
        // A row that was typed in with another separator than the header's.
        let retyped = (row.len() == 1).then(|| row[0].split(SEPARATORS).collect());
        let row = retyped.as_ref().unwrap_or(row);
        let cell = |column: usize| bare(row.get(column).unwrap_or_default());
        let (tick, meaning) = (cell(self.tick), cell(self.meaning));
        let is_comment =
            cell(0).starts_with('#') && !(is_spreadsheet_error(cell(0)) && is_meaning(meaning));
        if is_comment || row.iter().all(|cell| bare(cell).is_empty()) {
            return Ok(());
        }
        if tick.is_empty() || meaning.is_empty() {
            return Err("it lacks its tick or its meaning".into());
        }
        let mut pushed_along = (self.meaning + 1..).take(row.len().saturating_sub(self.count));
        let follows_remark = self.meaning > usize::from(self.tick < self.meaning);
        if follows_remark && pushed_along.any(|column| is_meaning(cell(column))) {
            return Err(format!(
                "it has more cells than the header; put quotes round a remark that holds {:?}",
                self.separator
            ));
        }
        let is_save = (meaning.get(..5)).is_some_and(|verb| verb.eq_ignore_ascii_case("load "));
        if tick.len() > LONGEST_CELL || meaning.len() > LONGEST_CELL && !is_save {
            return Err(format!(
                "its tick or its meaning is longer than the limit of {LONGEST_CELL} characters"
            ));
        }
        let number = tick_in(tick)
            .ok_or_else(|| format!("the tick \"{tick}\" is not a plain whole number"))?;
        add(number, meaning)
    }
}
