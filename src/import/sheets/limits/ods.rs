//! Limits the size of an .ods workbook once its repeated cells are expanded.

use std::io::{BufReader, Read};

use calamine::Dimensions;
use quick_xml::events::{BytesStart, Event};

use crate::import::problem::ImportError;
use crate::import::progress::OnProgress;
use crate::import::sheets::sheet::MOST_COLUMNS;
use crate::model::limits;

const EVENTS_PER_PAUSE: usize = 8_192;

/// Refuses a file that expands too far. One short element can repeat a cell a billion times, and
/// calamine would make every copy. Returns the merged cells of each sheet, which calamine does not read.
pub async fn check_repeats(
    content: impl Read,
    on_progress: OnProgress<'_>,
) -> Result<Vec<Vec<Dimensions>>, ImportError> {
    let repeats = |element: &BytesStart, name: &str| {
        let count = element.try_get_attribute(name).ok().flatten();
        count.and_then(|count| count.value.parse::<u32>().ok()).map_or(1.0, f64::from)
    };
    let mut reader = quick_xml::Reader::from_reader(BufReader::new(content));
    let mut buffer = Vec::new();
    let mut rows = 0.0;
    let mut columns = 0.0;
    let mut row_copies = 1.0;
    let mut copies = 1.0;
    let mut height = 0.0;
    let mut width = 0.0_f64;
    let mut size = 0.0;
    let mut merges: Vec<Vec<Dimensions>> = Vec::new();
    for count in 1_usize.. {
        match reader.read_event_into(&mut buffer) {
            Ok(Event::Start(element) | Event::Empty(element)) => match element.name().as_ref() {
                "table:table" => {
                    (size, rows, height, width) = (size + height * width, 0.0, 0.0, 0.0);
                    merges.push(Vec::new());
                }
                "table:table-row" => {
                    row_copies = repeats(&element, "table:number-rows-repeated");
                    rows += row_copies;
                    columns = 0.0;
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    let across = repeats(&element, "table:number-columns-repeated");
                    let down = repeats(&element, "table:number-rows-spanned");
                    if let Some(merges) = merges.last_mut().filter(|_| down > 1.0) {
                        let top = rows - row_copies;
                        for column in
                            (columns as u32..(columns + across) as u32).take_while(|&it| it < MOST_COLUMNS as u32)
                        {
                            merges.push(Dimensions::new((top as u32, column), ((top + down - 1.0) as u32, column)));
                            size += 1.0;
                        }
                    }
                    columns += across;
                    copies = across * row_copies;
                    if ["value", "formula"].iter().any(|filled| element.attributes_raw().contains(filled)) {
                        height = rows;
                        width = width.max(columns);
                        size += (copies - 1.0).max(0.0) * element.len() as f64 / 100.0;
                    }
                }
                "text:s" => size += copies * repeats(&element, "text:c"),
                _ => {}
            },
            Ok(Event::Text(text)) => size += copies * text.len() as f64,
            // Leave it to calamine to report a damaged or locked file.
            Ok(Event::Eof) | Err(_) => break,
            Ok(_) => {}
        }
        if size + height * width > limits::FILE_BYTES as f64 {
            return Err(ImportError::UnpacksTooLarge);
        }
        buffer.clear();
        if count % EVENTS_PER_PAUSE == 0 {
            on_progress(0.0).await;
        }
    }
    Ok(merges)
}
