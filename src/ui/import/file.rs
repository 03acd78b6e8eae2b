//! Opens the chosen file, lets the keeper pick its encoding and sheet, and shows the import's cards for that sheet.

use std::sync::Arc;

use ladderbook::formats::backup::BackupError;
use ladderbook::import::problem::ImportError;
use ladderbook::import::sheets::Source;
use ladderbook::import::tabs::Tabs;
use ladderbook::league::League;
use ladderbook::systems::GameFeatures;
use leptos::prelude::*;

use super::columns::Columns;
use super::controls::{Pick, labels};
use super::destination::{Destination, LeagueCard};
use super::draft::{ImportDraft, OpenSheet};
use super::memories;
use super::preview::Preview;
use super::source::ChosenFile;
use super::work::{Progress, Work};
use crate::ui::backups::restore::Choose;
use crate::ui::components::remount;
use crate::ui::context::library::LibraryContext;
use crate::ui::import::workbooks;

/// The encodings on offer, each as its `encoding_rs` name and its label.
const ENCODINGS: [(&str, &str); 22] = [
    ("windows-1252", "Western European"),
    ("macintosh", "Western European, Mac Roman"),
    ("windows-1250", "Central European"),
    ("ISO-8859-2", "Central European"),
    ("windows-1257", "Baltic"),
    ("windows-1254", "Turkish"),
    ("windows-1253", "Greek"),
    ("windows-1251", "Cyrillic"),
    ("KOI8-U", "Cyrillic"),
    ("IBM866", "Cyrillic, MS-DOS"),
    ("windows-1255", "Hebrew"),
    ("windows-1256", "Arabic"),
    ("windows-874", "Thai"),
    ("windows-1258", "Vietnamese"),
    ("Shift_JIS", "Japanese"),
    ("EUC-JP", "Japanese"),
    ("GBK", "Simplified Chinese"),
    ("Big5", "Traditional Chinese"),
    ("EUC-KR", "Korean"),
    ("UTF-8", "Unicode"),
    ("UTF-16LE", "Unicode"),
    ("UTF-16BE", "Unicode"),
];

#[derive(Clone)]
enum FileState {
    NotYet,
    Table(Arc<Source>),
    /// The file was a backup. These are its leagues that differ from the copies already in this browser.
    Backup(Vec<Arc<League>>),
    Refused(String),
}

#[component]
pub fn OpenedFile(given: ChosenFile, into: Option<String>, on_saved: Callback<()>) -> impl IntoView {
    let library_cx = LibraryContext::current();
    let work = Work::new();
    let opened = RwSignal::new(FileState::NotYet);
    let encoding = RwSignal::new(None::<String>);
    let guessed = RwSignal::new(None);
    let is_unicode = RwSignal::new(true);
    let ChosenFile { name, contents } = given;
    Effect::new(move || {
        let contents = Arc::clone(&contents);
        let backup = Arc::clone(&contents);
        let encoding = encoding.get();
        let open = async move |on_progress: &dyn Fn(f64) -> _| match &*contents {
            Ok(bytes) => Ok(workbooks::open_file(bytes, encoding.as_deref(), on_progress).await),
            Err(error) => Err(*error),
        };
        work.start(open, move |outcome| {
            if matches!(outcome, Ok(Ok(Source { encoding: Some(_), .. }) | Err(ImportError::ZeroBytes))) {
                is_unicode.set(false);
            }
            opened.set(match (outcome, &*backup) {
                (Ok(Ok(source)), _) => {
                    guessed.set(source.encoding);
                    FileState::Table(Arc::new(source))
                }
                (
                    Ok(Err(error @ (ImportError::Json | ImportError::DamagedJson(_) | ImportError::TooLarge))),
                    Ok(bytes),
                ) => match untrack(|| library_cx.restore(bytes)) {
                    Ok(known) => FileState::Backup(known),
                    Err(BackupError::NotABackup) => FileState::Refused(error.to_string()),
                    Err(error) => FileState::Refused(error.to_string()),
                },
                (Ok(Err(error)), _) => FileState::Refused(error.to_string()),
                (Err(error), _) => FileState::Refused(error.to_string()),
            });
        });
    });
    let draw = move |now: FileState| match now {
        FileState::NotYet => ().into_any(),
        FileState::Table(source) => {
            view! { <Sheets source file=name.clone() into=into.clone() encoding on_saved /> }.into_any()
        }
        FileState::Backup(leagues) => view! { <Choose leagues /> }.into_any(),
        FileState::Refused(cause) => view! { <p class="fault" role="alert">{cause}</p> }.into_any(),
    };
    let in_use = move || encoding.get().or(guessed.get().map(str::to_owned));
    view! {
        <Progress work />
        <Show when=move || !is_unicode.get()>
            <div class="card slim">
                <Pick
                    label="Text encoding"
                    options=labels(ENCODINGS.map(|(name, script)| format!("{script} ({name})")))
                    chosen=Signal::derive(move || ENCODINGS.iter().position(|(name, _)| Some(*name) == in_use().as_deref()))
                    on_pick=move |at: usize| encoding.set(Some(ENCODINGS[at].0.to_owned()))
                />
            </div>
        </Show>
        {remount(move || opened.get(), draw)}
    }
}

#[component]
fn Sheets(
    source: Arc<Source>,
    file: String,
    into: Option<String>,
    encoding: RwSignal<Option<String>>,
    on_saved: Callback<()>,
) -> impl IntoView {
    let library_cx = LibraryContext::current();
    let likeliest = Tabs::likeliest(&source, GameFeatures::DUEL);
    let mut options: Vec<(String, Tabs)> =
        source.sheets.iter().enumerate().map(|(index, sheet)| (sheet.name.clone(), Tabs::picked(index))).collect();
    let picked = (options.len() > 1).then(|| memories::picked_from(library_cx, &file)).flatten();
    let known = options.iter().position(|(name, _)| Some(name) == picked.as_ref());
    let usual = if likeliest.others.is_empty() { likeliest.first } else { options.len() };
    if likeliest.others.is_empty() {
        options[usual].1 = likeliest;
    } else {
        options.push((format!("All {} sheets of games", likeliest.all().count()), likeliest));
    }
    let index = RwSignal::new(known.unwrap_or(usual));
    let names = labels(options.iter().map(|(name, _)| name));
    let picker = (names.len() > 1).then(|| {
        view! {
            <div class="card slim">
                <Pick label="Sheet" options=names chosen=Signal::derive(move || Some(index.get())) on_pick=move |at| index.set(at) />
            </div>
        }
    });
    let draw = move |index: usize| {
        let table = OpenSheet { source: Arc::clone(&source), tabs: options[index].1.clone(), file: file.clone() };
        let destination = Destination::new(&table, into.clone());
        let draft = ImportDraft::new(table, destination, encoding);
        view! {
            <div class="import" class:settled=into.is_some()>
                {into.is_none().then(|| view! { <LeagueCard destination /> })}
                <Preview draft on_saved />
                <Columns draft />
            </div>
        }
        .into_any()
    };
    view! { {picker} {remount(move || index.get(), draw)} }
}
