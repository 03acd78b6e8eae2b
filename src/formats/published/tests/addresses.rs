//! The addresses of Google Sheets, GitHub files and Forms.

use crate::formats::published::*;

pub const ID: &str = "1AbCdEfGhIjKlMnOpQrStUvWxYz0123456789_-abcde";

fn fetched(pasted: &str) -> String {
    Address::of_pasted(&pasted.replace("ID", ID)).unwrap().location.url().replace(ID, "ID")
}

#[test]
fn a_sheet_is_found_in_each_form_of_its_address() {
    let export = "https://docs.google.com/spreadsheets/d/ID/export?format=csv";
    for (pasted, tab) in [
        ("https://docs.google.com/spreadsheets/d/ID/edit?usp=sharing", ""),
        (" docs.google.com/spreadsheets/d/ID\n", ""),
        ("https://docs.google.com/spreadsheets/d/ID/edit#gid=0", "&gid=0"),
        ("https://docs.google.com/spreadsheets/u/1/d/ID/edit?resourcekey=&gid=7#gid=812", "&gid=812"),
        ("https://docs.google.com/a/example.org/spreadsheets/d/ID/htmlview", ""),
        ("https://docs.google.com/spreadsheets/d/ID/export?format=xlsx&gid=5", "&gid=5"),
        ("https://docs.google.com/spreadsheet/ccc?key=ID&usp=sharing", ""),
        ("https://drive.google.com/open?id=ID", ""),
        ("<https://drive.google.com/file/d/ID/view>", ""),
        ("https://club.example/#/sheet/ID?gid=5&system=zone", "&gid=5"),
        ("ID", ""),
    ] {
        assert_eq!(fetched(pasted), format!("{export}{tab}"), "{pasted}");
    }
    assert_eq!(
        fetched("https://docs.google.com/spreadsheets/d/e/ID/pubhtml?gid=5&single=true"),
        "https://docs.google.com/spreadsheets/d/e/ID/pub?output=csv&gid=5"
    );
}

#[test]
fn a_github_file_is_found_in_each_form_of_its_address() {
    for pasted in [
        "https://github.com/ann/ann.github.io/blob/v1.x/data/our%20games.csv",
        "www.github.com/ann/ann.github.io/blob/v1.x/data/our games.csv?plain=1#L3",
        "https://github.com/ann/ann.github.io/raw/refs/heads/v1.x/data/our%20games.csv",
        "https://raw.githubusercontent.com/ann/ann.github.io/refs/heads/v1.x/data/our%20games.csv",
        "https://club.example/#/github/ann/ann.github.io/v1.x/data/our%20games.csv/player/J.Doe",
    ] {
        assert_eq!(fetched(pasted), "https://raw.githubusercontent.com/ann/ann.github.io/v1.x/data/our%20games.csv");
    }
}

#[test]
fn any_other_address_says_what_to_paste() {
    for (pasted, fault) in [
        ("https://docs.google.com/forms/d/e/ID/viewform", PublishedError::FormForSheet),
        ("https://forms.gle/Ab12", PublishedError::FormForSheet),
        ("https://docs.google.com/document/d/ID/edit", PublishedError::UnknownAddress),
        ("https://docs.google.com.example.org/spreadsheets/d/ID", PublishedError::UnknownAddress),
        ("https://docs.google.com/spreadsheets/d/1AbC", PublishedError::NotASheet),
        ("https://github.com/ann/club", PublishedError::NotAGitHubFile),
        ("https://raw.githubusercontent.com/ann/club/main/a.csv?token=X", PublishedError::PrivateRepository),
        ("our sheet", PublishedError::UnknownAddress),
    ] {
        assert_eq!(Address::of_pasted(&pasted.replace("ID", ID)), Err(fault), "{pasted}");
    }
}

#[test]
fn no_id_or_path_steers_the_request() {
    for id in ["ID%2F..%2Fx", "ID.example.org", "ID@example.org", "ID#x", "..", "ID;gid=1%26format=pdf", "ID;gid="] {
        assert_eq!(Address::parse(&format!("#/sheet/{id}").replace("ID", ID)), Err(PublishedError::NotASheet), "{id}");
    }
    for path in [
        "a/b/../c.csv",
        "a/b/%2e%2E/c.csv",
        "a//b/c.csv",
        "a/b/c/d%5Ce.csv",
        "a/b/c/d\\e.csv",
        "a/b/c.csv",
        "a/b/c/#.csv",
    ] {
        assert_eq!(Address::parse(&format!("#/github/{path}")), Err(PublishedError::NotAGitHubFile), "{path}");
    }
    assert_eq!(address_in("#/at/#/sheet/x"), None);
}

#[test]
fn a_form_s_button_leads_only_to_google_forms() {
    let url = |pasted: &str| FormAddress::of_pasted(&pasted.replace("ID", ID)).map(|form| form.url().replace(ID, "ID"));
    assert_eq!(url("forms.gle/Ab12").unwrap(), "https://forms.gle/Ab12");
    let long = "https://docs.google.com/forms/d/e/ID/viewform";
    assert_eq!(url(&format!("{long}?usp=header")).unwrap(), long);
    for pasted in ["https://docs.google.com/forms/d/ID/edit", "https://example.org/Ab12", "javascript:alert(1)"] {
        assert_eq!(url(pasted), Err(PublishedError::NotAForm));
    }
    assert_eq!(Address::parse(&format!("#/sheet/{ID}?system=zone&form=..%2Fx")), Err(PublishedError::NotAForm));
}

#[test]
fn options_and_tabs_follow_a_sheet_as_they_follow_a_file() {
    for (given, address, tab) in [
        ("#/sheet/ID?gid=5&system=zone", "#/sheet/ID;gid=5;system=zone", ""),
        ("#/sheet/e/ID;system=zone/player/Ann", "#/sheet/e/ID;system=zone", "/player/Ann"),
        ("#/sheet/ID/wall?system=zone", "#/sheet/ID;system=zone", "/wall"),
    ] {
        let route = PublishedRoute::of(address_in(given).unwrap());
        assert_eq!((&*route.address, route.tab), (address, tab));
        assert_eq!(route.fragment(), format!("{address}{tab}"));
    }
    let post = "See https://a.example/#/jdpr and https://a.example/#/sheet/ID?system=zone.";
    assert_eq!(fragment_in(post, "https://a.example/"), Some("#/sheet/ID?system=zone"));
}

#[test]
fn a_wall_backs_off_after_failures() {
    assert_eq!([0, 1, 2, 4, 90].map(seconds_to_next_reading), [60, 120, 240, 960, 960]);
}
