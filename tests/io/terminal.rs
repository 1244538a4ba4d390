use crate::common::{process::command, terminal::type_at};

fn type_into(solution: &str, keys: &str) -> (Option<i32>, String) {
    type_at(command(solution), keys)
}

#[test]
fn it_answers_on_the_enter_that_completes_the_input() {
    assert_eq!(type_into("pawn", "6 6\n\n3 2\n"), (Some(0), "6 6\n\n3 2\n17\n".to_string()));
}

#[test]
fn it_refuses_on_the_enter_after_a_bad_word() {
    let (code, screen) = type_into("pawn", "6 six\n");
    assert!(code == Some(2) && screen.contains("\"six\" is not a number"), "{screen}");
}

#[test]
fn the_board_is_aligned() {
    let (code, screen) = type_into("tour", "5 0 0\n");
    assert!(
        code == Some(0) && screen.starts_with("5 0 0\n 1 22 11 16  7\n12 17  8 21 10\n"),
        "{screen}"
    );
}

#[test]
fn the_other_solutions_align_their_boards_as_tour_does() {
    let board =
        |solution, keys| type_into(solution, keys).1.strip_prefix(keys).unwrap().to_string();
    assert_eq!(board("cses1689", "3 2\n"), board("tour", "8 1 2\n"));
    assert_eq!(board("warnsdorff", "10 1 2\n"), board("tour", "10 1 2\n"));
}

#[test]
fn it_says_when_the_start_is_the_default() {
    let (code, screen) = type_into("tour", "5\n2 2\n");
    assert!(code == Some(0) && screen.contains("starting from (0,0)"), "{screen}");
    assert!(screen.contains("`5x5 row col`"), "{screen}");
}

#[test]
fn it_waits_for_as_many_cases_as_the_count_says() {
    let keys = "2\n5 4 0 0\n1 1 0 0\n";
    assert_eq!(type_into("acwing1116", keys), (Some(0), format!("{keys}32\n1\n")));
    assert_eq!(type_into("acwing1116", "1001\n").0, Some(2));
}
