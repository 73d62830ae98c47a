// Plays the first word that still fits.
use std::io::{stdin, BufRead};

/// A history is like [("crane", "BYBBG"), ("moist", "BBBBB")].
fn guess<'a>(_history: &[(&str, &str)], candidates: &[&'a str]) -> &'a str {
    candidates[0]
}

fn main() {
    let mut lines = stdin().lock().lines().map(Result::unwrap);
    let _hard_mode = lines.next().unwrap() == "wordle 1 hard";
    let _answers = lines.next().unwrap();
    let _guesses = lines.next().unwrap();

    while let (Some(history), Some(candidates)) = (lines.next(), lines.next()) {
        let history: Vec<_> = history
            .split_whitespace()
            .filter_map(|turn| turn.split_once('='))
            .collect();
        let candidates: Vec<_> = candidates.split(' ').collect();
        // Standard output is for guesses alone, and is flushed at each line. Debug with eprintln!.
        println!("{}", guess(&history, &candidates));
    }
}
