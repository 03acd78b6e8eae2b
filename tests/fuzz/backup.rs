#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| ladderbook::fuzzed::backup(bytes));
