//! The separate WebAssembly chunk that reads and writes workbooks. It is large, so it is fetched only when first used.

use ladderbook::formats::export;
use ladderbook::import::problem::ImportError;
use ladderbook::import::progress::OnProgress;
use ladderbook::import::sheets::Source;
use ladderbook::league::League;
use ladderbook::model::day::Day;

use crate::browser::api::OpenFileFuture;
use crate::ui::app::chunks;
use crate::ui::app::chunks::chunked;

type ReadWorkbook = for<'a> fn(&'a [u8], OnProgress<'a>) -> OpenFileFuture<'a>;

chunked!(workbooks, static READ: ReadWorkbook = read);
chunked!(workbooks, pub static WRITE: fn(&League, Day) -> Result<Vec<u8>, String> = export::xlsx::workbook);

fn read<'a>(bytes: &'a [u8], on_progress: OnProgress<'a>) -> OpenFileFuture<'a> {
    Box::pin(Source::of_workbook(bytes, on_progress))
}

pub fn open_file<'a>(bytes: &'a [u8], encoding: Option<&'a str>, on_progress: OnProgress<'a>) -> OpenFileFuture<'a> {
    Box::pin(async move {
        match Source::of_text(bytes, encoding, on_progress).await {
            Err(ImportError::Workbook(_)) => READ.load().await.ok_or_else(not_downloaded)?(bytes, on_progress).await,
            text => text,
        }
    })
}

fn not_downloaded() -> ImportError {
    ImportError::NotDownloaded(match chunks::is_outdated() {
        true => chunks::OUTDATED,
        false => {
            "The part of Ladderbook that reads workbooks could not be downloaded. Check your connection, or use CSV."
        }
    })
}
