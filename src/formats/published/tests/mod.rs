use super::{Address, Published, PublishedError, PublishedRoute, fragment_in, lag};
use crate::formats::backup;
use crate::import::progress;
use crate::import::sheets::Source;
use crate::league::{Cutoff, League};
use crate::testing::dated::{club, day, win};
use crate::testing::edits::device;

const RESULTS: &str = "date,winner,loser\n2024-03-01,Ann,Bo\n";

mod addresses;
mod live;

fn read(address: &str, file: &str) -> Result<Published, PublishedError> {
    let address = Address::parse(address)?;
    if let Some(published) = Published::of_backup(&address, file.as_bytes())? {
        return Ok(published);
    }
    progress::at_once(async |on_progress| {
        let source = Source::of_file(file.as_bytes(), None, on_progress).await?;
        Published::of_results(
            &address,
            &address.location.url(),
            file.as_bytes(),
            source,
            day("2024-03-20"),
            on_progress,
        )
        .await
    })
}

fn kept() -> League {
    club("zone").after([win("2024-03-01", "Ann", "Bo")])
}

#[test]
fn options_stay_with_the_file_and_fields_with_the_tab() {
    for (given, address, tab, fields) in [
        ("club.json", "club.json", "", ""),
        ("../v1.2/club.json/player/J.Doe", "../v1.2/club.json", "/player/J.Doe", ""),
        ("club.csv?system=zone&find=An&start=1200", "club.csv;system=zone;start=1200", "", "find=An"),
        ("club.csv/log?system=zone&sheet=a/b;c", "club.csv;system=zone;sheet=a%2Fb%3Bc", "/log", ""),
        ("club.csv;system=zone;k=1.5/stakes?system=jdpr", "club.csv;system=zone;k=1.5", "/stakes", "system=jdpr"),
        ("club.json/stakes?system=jdpr", "club.json", "/stakes", "system=jdpr"),
    ] {
        let visit = PublishedRoute::of(given);
        assert_eq!((&*visit.address, visit.tab, &*visit.fields.join("&")), (address, tab, fields));
        assert_eq!(PublishedRoute::of(&visit.fragment()["#/at/".len()..]), visit);
    }
}

#[test]
fn a_pasted_post_gives_this_page_s_address_and_no_other_s() {
    let page = "https://a.example/";
    let url = "https://a.example/#/at/club.csv?system=zone";
    for post in [format!("[url={url}]See[/url]"), format!("[See]({url})"), format!("It is at {url}.\nEnjoy")] {
        assert_eq!(fragment_in(&post, page), Some("#/at/club.csv?system=zone"));
    }
    assert_eq!(fragment_in(url, "https://b.example/"), None);
}

#[test]
fn a_pasted_address_may_have_the_page_s_name_and_a_query() {
    for page in ["https://a.example/club/", "https://a.example/club/index.html"] {
        for form in ["", "index.html", "?fbclid=Iw1", "index.html?fbclid=Iw1&utm_source=x"] {
            let post = format!("Not https://b.example/#/at/b.json but https://a.example/club/{form}#/at/club.json!");
            assert_eq!(fragment_in(&post, page), Some("#/at/club.json"), "{post}");
        }
        assert_eq!(fragment_in("https://a.example/club/other/#/at/club.json", page), None);
    }
}

#[test]
fn no_address_names_another_host() {
    let others = ["https://a.example/club.json", "//a.example/club.json", " //a.example/c.json", "/\\a.example/c.json"];
    for address in others.into_iter().chain(["/\t/a.example/c.json", "data:,x.json", "http:club.json"]) {
        assert_eq!(Address::parse(address), Err(PublishedError::OtherHost), "{address}");
    }
    assert_eq!(Address::parse("/data/my%20club.json").unwrap().location.file_name().unwrap(), "my club.json");
}

#[test]
fn results_are_read_with_the_options_of_read() {
    let league = read("friday-club.csv?system=zone&start=1200&k=20&ramp=false", RESULTS).unwrap().league;
    assert_eq!((&*league.name, league.final_rating("Ann")), ("Friday club", 1210.0));
    let own_log = "date,opponent,result\n01/02/2024,Bo,win\n";
    let league = read("log.txt?system=zone&dayFirst=false&owner=Zo%C3%AB", own_log).unwrap().league;
    assert_eq!((league.log[0].date, league.words()), (day("2024-01-02"), vec!["Zoë beat Bo".to_owned()]));
}

#[test]
fn a_replaced_file_is_the_same_league_and_its_bad_rows_are_listed() {
    let later = format!("{RESULTS}2024-03-02,Cy,Cy\n2024-03-03,Bo,Ann\n");
    let [first, second] = [RESULTS, &later].map(|file| read("club.csv?system=zone", file).unwrap());
    assert_eq!(first.league.id, second.league.id);
    assert_eq!(second.skipped.iter().map(|problem| problem.line).collect::<Vec<_>>(), [3]);
}

#[test]
fn whatever_is_no_league_says_why() {
    let whole = backup::write(&kept());
    let several = backup::file::write(&[&kept(), &kept()]);
    let page = "\n<!doctype html><table><tr><td>winner<td>loser<tr><td>Ann<td>Bo</table>";
    for (address, file, cause) in [
        ("club", RESULTS, "must name a file"),
        ("club.csv", RESULTS, "as in ?system=zone"),
        ("club.json", r#"{"error":"not found"}"#, "not a Ladderbook backup"),
        ("club.csv?system=elo", RESULTS, "The system must be"),
        ("club.csv?system=zone&strat=1200", RESULTS, "no option “strat”"),
        ("club.csv?system=zone&start=high", RESULTS, "The starting rating must be"),
        ("club.csv?system=zone&dayFirst=maybe", RESULTS, "dayFirst must be true or false"),
        ("club.csv?system=zone", "date,opponent,result\n2024-03-01,Bo,win\n", "keeper has to say"),
        ("club.csv?system=zone", "player,rating\nNot Found,404\n", "holds no games"),
        ("club.csv?system=zone", page, "a web page"),
        ("club.json", page, "a web page"),
        ("club.json", " \n", "is empty"),
        ("club.json", &whole[..whole.len() - 9], "cut short"),
        ("club.json", &several, "2 leagues"),
    ] {
        let fault = read(address, file).unwrap_err().to_string();
        assert!(fault.contains(cause), "{address}: {fault}");
    }
}

#[test]
fn the_keeper_is_told_how_the_address_answers_a_question() {
    let twice = "player,opponent,result\nAnn,Bo,W\nBo,Ann,L";
    let told = read("club.csv?system=zone", twice).unwrap_err().for_keeper().unwrap();
    assert!(told.contains("End the address with &answers.listedTwice=yes for “Yes: count it once”"), "{told}");
    assert_eq!(read("club.csv?system=zone&answers.listedTwice=yes", twice).unwrap().league.words(), ["Ann beat Bo"]);
}

#[test]
fn a_backup_is_behind_only_in_what_readers_see() {
    let league = kept();
    let phone = &mut device(1);
    let published = read("club.json", &backup::write(&league)).unwrap();
    let recorded = league.edited(phone, |league| league.record(win("2024-03-01", "Ann", "Bo")));
    assert_eq!(lag(&recorded, &published).unwrap(), "is behind: it lacks 1 result");
    let renamed = league.edited(phone, |league| league.rename("Ann", "Anna"));
    assert!(lag(&renamed, &published).unwrap().contains("the same results, but"));
    assert_eq!(lag(&club("zone"), &published).unwrap(), "has 1 result that this league does not");
    assert_eq!(lag(&League { id: "c2".to_owned(), ..kept() }, &published).unwrap(), "holds another league, Club");

    let mut undone =
        recorded.edited(phone, |league| league.delete(league.log[1].id).and(league.set_address("club.json")));
    undone.last_post = Some(Cutoff::end_of(day("2024-03-08")));
    assert_eq!(lag(&undone, &published), None);
}

#[test]
fn results_are_behind_if_they_give_another_table() {
    assert_eq!(lag(&kept(), &read("club.csv?system=zone", RESULTS).unwrap()), None);
    assert!(lag(&kept(), &read("club.csv?system=zone&start=1200", RESULTS).unwrap()).is_some());
}
