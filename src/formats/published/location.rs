//! Where a published file is. Each part of a location is checked, so that none can steer a request to another place.

use super::PublishedError;
use super::visit::{self, GITHUB, PUBLISHED_SHEET, SHEET};
use crate::formats::link::without_percent_escapes;

/// Google's ids have 44 characters, and those of published sheets 86.
const ID_CHARS: std::ops::RangeInclusive<usize> = 20..=200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Host {
    /// The host of the page itself.
    Own,
    Sheets,
    GitHub,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Location {
    pub host: Host,
    /// The lasting address without its options, percent-encoded.
    pub(super) path: String,
    /// The number of a sheet's tab. Without one, Google sends the first tab.
    pub(super) gid: Option<String>,
}

impl Location {
    pub(super) fn new(path: &str, gid: Option<&str>) -> Result<Self, PublishedError> {
        let host = if let Some(id) = path.strip_prefix(PUBLISHED_SHEET).or(path.strip_prefix(SHEET)) {
            let is_number = |gid: &str| gid.bytes().all(|byte| byte.is_ascii_digit()) && !gid.is_empty();
            (is_id(id) && gid.is_none_or(is_number)).then_some(Host::Sheets).ok_or(PublishedError::NotASheet)?
        } else if let Some(file) = path.strip_prefix(GITHUB) {
            let is_file =
                file.split('/').count() >= 4 && file.split('/').all(is_segment) && visit::extension(file).is_some();
            is_file.then_some(Host::GitHub).ok_or(PublishedError::NotAGitHubFile)?
        } else {
            // Browsers read `\` as `/`, and skip tabs, line ends and leading spaces.
            if path.trim_start().starts_with("//") || path.contains(|c: char| matches!(c, ':' | '\\') || c.is_control())
            {
                return Err(PublishedError::OtherHost);
            }
            visit::extension(path).filter(|_| !path.contains('#')).map(|_| Host::Own).ok_or(PublishedError::NoFile)?
        };
        Ok(Self { host, path: path.to_owned(), gid: gid.filter(|_| host == Host::Sheets).map(str::to_owned) })
    }

    /// What to fetch. On the page's own host, it is relative to the page's folder or, with a leading `/`, to the root.
    pub fn url(&self) -> String {
        let tab = self.gid.as_ref().map_or(String::new(), |gid| format!("&gid={gid}"));
        match self.host {
            Host::Own => self.path.clone(),
            Host::Sheets if self.path.starts_with(PUBLISHED_SHEET) => format!("{}/pub?output=csv{tab}", self.sheet()),
            Host::Sheets => format!("{}/export?format=csv{tab}", self.sheet()),
            Host::GitHub => format!("https://raw.githubusercontent.com/{}", &self.path[GITHUB.len()..]),
        }
    }

    /// The address under which the keeper knows the file.
    pub fn familiar_url(&self) -> String {
        let tab = self.gid.as_ref().map_or(String::new(), |gid| format!("?gid={gid}"));
        if self.host == Host::Sheets { self.sheet() + &tab } else { self.url() }
    }

    fn sheet(&self) -> String {
        format!("https://docs.google.com/spreadsheets/d/{}", &self.path[SHEET.len()..])
    }

    /// The file's decoded name, without its folder. A sheet has none.
    pub fn file_name(&self) -> Option<String> {
        (self.host != Host::Sheets).then(|| without_percent_escapes(self.path.rsplit('/').next().unwrap_or_default()))
    }

    pub fn has_extension(&self, wanted: &[&str]) -> bool {
        visit::extension(&self.path).is_some_and(|own| wanted.iter().any(|wanted| own.eq_ignore_ascii_case(wanted)))
    }
}

pub(super) fn is_id(text: &str) -> bool {
    ID_CHARS.contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
}

/// Whether text names one file or folder, even after a browser or a server has decoded it.
fn is_segment(text: &str) -> bool {
    let name = without_percent_escapes(text);
    !name.trim_matches(['.', ' ']).is_empty()
        && !text.contains(['?', '#'])
        && !name.contains(|c: char| matches!(c, '/' | '\\') || c.is_control())
}
