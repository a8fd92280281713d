//! Worked examples, and seeded comparisons with slow but obvious methods.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;

fn unit(x: f32, y: f32, degrees: f32) -> Outline {
    Pose::new(vec2(x, y), bearing(degrees)).outline(vec2(4.0, 2.0))
}

fn any_point(random: &mut Xoshiro256PlusPlus) -> Vec2 {
    vec2(
        random.random_range(5.0..17.0),
        random.random_range(5.0..17.0),
    )
}

fn any_outline(random: &mut Xoshiro256PlusPlus) -> Outline {
    let size = vec2(
        random.random_range(0.75..6.0),
        random.random_range(0.75..3.0),
    );
    Pose::new(any_point(random), bearing(random.random_range(0.0..360.0))).outline(size)
}

fn points_along(line: Segment) -> impl Iterator<Item = Vec2> {
    (0..=400).map(move |step| line.start().lerp(line.end(), step as f32 / 400.0))
}

/// An L, given clockwise, with its notch at the top right.
fn ell() -> Polygon {
    Polygon::new(
        [
            (0.0, 0.0),
            (0.0, 8.0),
            (4.0, 8.0),
            (4.0, 4.0),
            (8.0, 4.0),
            (8.0, 0.0),
        ]
        .map(Vec2::from)
        .into(),
    )
}

fn obstacle_map<'a>(start: Vec2, outlines: &[Outline]) -> ObstacleMap<'a, usize> {
    let obstacle = |(label, &outline)| Obstacle {
        shape: ObstacleShape::Outline(outline),
        clearance: 0.75,
        label,
    };
    let obstacles = outlines.iter().enumerate().map(obstacle).collect();
    ObstacleMap {
        start,
        bounds: vec2(90.0, 60.0),
        obstacles,
        gates: Vec::new(),
        slow: Vec::new(),
    }
}

#[test]
fn limits_allow_a_hundredth_of_an_inch() {
    assert_eq!([within(6.009, 6.0), within(6.011, 6.0)], [true, false]);
    assert_eq!([at_least(0.991, 1.0), at_least(0.989, 1.0)], [true, false]);
}

#[test]
fn bearings_run_clockwise_from_the_far_edge_and_right_angles_are_exact() {
    assert_eq!(
        [0.0, 90.0, 180.0, 270.0].map(bearing),
        [Vec2::Y, Vec2::X, Vec2::NEG_Y, Vec2::NEG_X]
    );
    assert!((degrees(bearing(-30.0)) - 330.0).abs() < 1e-3);
}

#[test]
fn corners_run_from_front_left_to_rear_left() {
    let corners = unit(10.0, 10.0, 90.0)
        .corners()
        .map(|corner| corner.to_array());

    assert_eq!(
        corners,
        [[11.0, 12.0], [11.0, 8.0], [9.0, 8.0], [9.0, 12.0]]
    );
}

#[test]
fn touching_is_not_overlapping_but_lying_across_is() {
    let overlaps = |other: Outline| unit(10.0, 10.0, 0.0).overlaps(&other);

    assert_eq!(
        [
            unit(14.0, 10.0, 0.0),
            unit(13.98, 10.0, 0.0),
            unit(10.0, 10.0, 90.0)
        ]
        .map(overlaps),
        [false, true, true]
    );
}

#[test]
fn the_bridge_between_parallel_edges_is_the_middle_one() {
    assert_eq!(
        unit(10.0, 10.0, 0.0).bridge(&unit(12.0, 15.0, 0.0)),
        Segment(vec2(11.0, 11.0), vec2(11.0, 14.0))
    );
    assert_eq!(
        unit(5.0, 10.0, 0.0).bridge_to_edge(Vec2::ZERO, Vec2::X),
        Segment(vec2(3.0, 10.0), vec2(0.0, 10.0))
    );
}

#[test]
fn gaps_agree_with_a_walk_along_the_edges() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let walk = |line: Segment, to: &Outline| {
        points_along(line)
            .map(|point| to.distance(point))
            .fold(f32::MAX, f32::min)
    };
    for _ in 0..500 {
        let a = any_outline(&mut random);
        let b = any_outline(&mut random);
        let walks = [(a, b), (b, a)].map(|(from, to)| from.edges().map(|edge| walk(edge, &to)));
        let walked = walks
            .as_flattened()
            .iter()
            .copied()
            .fold(f32::MAX, f32::min);
        let line = Segment(any_point(&mut random), any_point(&mut random));

        assert!((a.gap(&b) - walked).abs() < 0.01, "{a:?} {b:?}");
        assert!(
            a.is_within(&b, walked) && (walked < 0.05 || !a.is_within(&b, walked - 0.03)),
            "{a:?} {b:?}"
        );
        assert!(walked == 0.0 || !a.overlaps(&b), "{a:?} {b:?}");
        assert!(
            walked == 0.0 || (a.bridge(&b).length() - walked).abs() < 0.01,
            "{a:?} {b:?}"
        );
        assert!(
            (a.gap_to_line(line) - walk(line, &a)).abs() < 0.025,
            "{a:?} {line:?}"
        );
    }
}

#[test]
fn segments_meet_where_they_touch_and_are_clipped_by_a_line() {
    let line = Segment(Vec2::ZERO, vec2(4.0, 0.0));

    assert_eq!(
        line.meets(Segment(vec2(1.0, 0.0), vec2(1.0, 3.0))),
        Some(0.25)
    );
    assert_eq!(line.meets(Segment(vec2(1.0, 0.1), vec2(1.0, 3.0))), None);
    assert_eq!(line.gap(Segment(vec2(0.0, 2.0), vec2(4.0, 2.0))), 2.0);
    assert_eq!(
        line.clipped(vec2(3.0, 9.0), Vec2::X),
        Some(Segment(vec2(3.0, 0.0), line.end()))
    );
    assert_eq!(line.clipped(vec2(5.0, 9.0), Vec2::X), None);
}

#[test]
fn a_polygon_may_be_concave_and_given_either_way_round() {
    let ell = ell();

    assert_eq!(ell.area(), 48.0);
    assert_eq!(
        [(2.0, 6.0), (6.0, 6.0), (2.0, 4.0)].map(|point| ell.contains(point.into())),
        [true, false, true]
    );
    assert_eq!(
        [unit(6.0, 5.0, 0.0), unit(6.0, 4.9, 0.0)].map(|outline| ell.overlaps(&outline)),
        [false, true]
    );
    assert_eq!(
        ell.stretches(Segment(vec2(-2.0, 6.0), vec2(6.0, 6.0))),
        [Stretch {
            from: 0.25,
            to: 0.75
        }]
    );
}

#[test]
fn slow_ground_counts_twice_however_often_it_is_laid_and_a_path_may_skirt_it() {
    let ell = ell();
    let map = ObstacleMap {
        slow: vec![&ell, &ell],
        ..obstacle_map(vec2(7.0, 5.0), &[])
    };

    assert_eq!(map.cost(Segment(vec2(7.0, 5.0), vec2(7.0, 1.0))), 7.0);
    let round = map.route(vec2(9.0, 0.5), 12.0).unwrap();
    assert!(
        (round.cost - (2.0_f32.sqrt() + 13.25_f32.sqrt())).abs() < 0.06,
        "{round:?}"
    );
}

#[test]
fn a_gate_closes_a_gap() {
    let posts = [unit(6.0, 10.0, 0.0), unit(14.0, 10.0, 0.0)];
    let goal = vec2(10.0, 14.0);
    let mut map = obstacle_map(vec2(10.0, 6.0), &posts);
    assert_eq!(map.route(goal, 30.0).unwrap().cost, 8.0);

    map.gates.push(Gate {
        line: posts[0].bridge(&posts[1]),
        label: 9,
    });
    assert_eq!(map.hindrance(Segment(map.start, goal)), Some(9));
    assert!(map.route(goal, 30.0).unwrap().cost > 16.0 && map.route(goal, 16.0).is_none());
}

#[test]
fn a_route_keeps_clear_and_no_path_with_one_bend_is_shorter() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(2);
    let mut bent = 0;
    for _ in 0..400 {
        let outlines = [(); 3].map(|()| any_outline(&mut random));
        let start = any_point(&mut random);
        let goal = any_point(&mut random);
        if outlines
            .iter()
            .any(|outline| outline.distance(start).min(outline.distance(goal)) < 0.75)
        {
            continue;
        }
        let map = obstacle_map(start, &outlines);
        let is_clear = |leg: Segment| {
            outlines
                .iter()
                .all(|outline| outline.gap_to_line(leg) >= 0.75)
        };
        let bends = (0..88 * 88).map(|index| vec2((index % 88) as f32, (index / 88) as f32) / 4.0);
        let clear =
            bends.filter(|&bend| is_clear(Segment(start, bend)) && is_clear(Segment(bend, goal)));
        let by_one_bend = clear
            .map(|bend| start.distance(bend) + bend.distance(goal))
            .fold(60.0, f32::min);
        let path = map.route(goal, 60.0).unwrap();
        let legs: Vec<_> = path
            .points
            .windows(2)
            .map(|pair| Segment(pair[0], pair[1]))
            .collect();

        assert!(
            path.cost <= by_one_bend + 0.02,
            "{path:?} is longer than {by_one_bend}"
        );
        assert!((legs.iter().map(|leg| leg.length()).sum::<f32>() - path.cost).abs() < 1e-3);
        assert!(legs.iter().all(|&leg| {
            outlines
                .iter()
                .all(|outline| at_least(outline.gap_to_line(leg), 0.75))
        }));
        let covers = |budget| map.reachable(budget).covers(&map, goal);
        assert_eq!([covers(path.cost), covers(path.cost - 0.05)], [true, false]);
        if legs.len() > 1 {
            bent += 1;
        }
    }
    assert!(bent > 30, "only {bent} routes had to bend");
}
