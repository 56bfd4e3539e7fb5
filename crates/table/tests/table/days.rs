use parlour_table::{BadDay, Day, Moment};

#[test]
fn a_day_runs_from_one_midnight_in_utc_to_the_next() {
    let leap_day: Day = "2028-02-29".parse().unwrap();
    let (start, end) = (1_835_395_200_000, 1_835_481_600_000);
    assert_eq!(
        (leap_day.previous().end(), leap_day.end()),
        (Moment(start), Moment(end))
    );
    let days = [0, start - 1, start, end - 1, end].map(|at| Day::of(Moment(at)).to_string());
    assert_eq!(
        days,
        [
            "1970-01-01",
            "2028-02-28",
            "2028-02-29",
            "2028-02-29",
            "2028-03-01"
        ]
    );
}

#[test]
fn only_a_real_date_in_full_is_a_day() {
    for text in [
        "",
        "today",
        "2027-02-29",
        "2027-13-01",
        "2027-1-5",
        "27-01-05",
        "2027-+1-05",
        "2027-01-05 ",
        "2027-01-05T00:00",
        "-2027-01-05",
        "12027-01-05",
        "２０２７-01-05",
    ] {
        assert_eq!(text.parse::<Day>(), Err(BadDay), "{text}");
    }
}
