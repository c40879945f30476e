//! The bundled pictures. Each changes colour both ways, so that no two tiles of it look alike.

use std::f32::consts::{PI, TAU};

use super::canvas::{Canvas, Colour, Point, blend, chance, faded, noise, ramp, rgb};

const WHITE: Colour = [1.0; 4];

/// Mountains over a lake at sunset.
pub fn dusk(canvas: &mut Canvas) {
    const SHORE: f32 = 0.68;
    let sky: [u32; 6] = [0x1d2363, 0x4b3a8f, 0xa9508f, 0xf0717a, 0xffa66b, 0xffdf9a];
    canvas.wash(|x, y| ramp(&sky, y * 1.6 + 0.16 - 0.3 * (x - 0.66).abs()));
    stars(canvas, 110, 0.28);
    canvas.shape(
        (0.14, 0.12),
        0.05,
        |x, y| (x.hypot(y) - 0.045).max(0.042 - (x + 0.02).hypot(y + 0.012)),
        |_, _| rgb(0xfff3d6),
    );
    canvas.glow((0.66, 0.39), 0.42, faded(rgb(0xffe3a3), 0.8));
    canvas.disc((0.66, 0.39), 0.115, |_, y| blend(rgb(0xfffbe6), rgb(0xffd98a), (y + 1.0) / 2.0));
    for (x, y, length) in
        [(0.05, 0.27, 0.24), (0.16, 0.3, 0.2), (0.4, 0.15, 0.2), (0.78, 0.2, 0.3), (0.7, 0.23, 0.16)]
    {
        canvas.stroke((x, y), (x + length, y), 0.011, faded(rgb(0xffc2b4), 0.4));
    }
    let ranges: [(f32, f32, u32, u32); 3] = [
        (0.43, 0.26, 0xc2608c, 0xf79a83),
        (0.53, 0.22, 0x72448a, 0xc4688a),
        (0.63, 0.12, 0x33296b, 0x5c3d80),
    ];
    for (index, (level, height, peak, foot)) in ranges.into_iter().enumerate() {
        let valley = |x: f32| 0.07 * (-((x - 0.66) * 5.0).powi(2)).exp() * (2 - index) as f32 / 2.0;
        let skyline =
            |x: f32| level + valley(x) + height * (0.5 - noise(x * 4.2, 5.0 + 9.0 * index as f32, 5));
        canvas.below(skyline, |_, y| blend(rgb(peak), rgb(foot), (y - level + 0.05) * 5.5));
    }
    canvas.reflect(SHORE, |x, y| (noise(x * 5.0, y * 110.0, 2) - 0.5) * (y - SHORE) * 0.3);
    canvas.below(|_| SHORE, |x, y| faded(rgb(0x7a3fa0), 0.16 + (y - SHORE) * 0.3 + 0.4 * (x - 0.66).abs()));
    boat(canvas, (0.44, 0.8));
    let night: Colour = rgb(0x141538);
    canvas.below(|x| 0.87 + x * x * 0.9 + 0.02 * noise(x * 20.0, 1.0, 3), |_, _| night);
    for (x, foot, height) in [(0.035, 0.9, 0.3), (0.125, 0.91, 0.39), (0.21, 0.94, 0.25), (0.28, 0.97, 0.15)]
    {
        let half_width = |y: f32| y * 0.13 + (y * 30.0).fract() * 0.018 * (y * 12.0).min(1.0);
        canvas.shape((x, foot - height), height, |x, y| (x.abs() - half_width(y)).max(-y), |_, _| night);
    }
    for (x, y) in [(0.43, 0.27), (0.48, 0.245), (0.51, 0.29), (0.88, 0.1), (0.92, 0.125)] {
        for wing in [-0.015, 0.015] {
            canvas.stroke((x, y), (x + wing, y - 0.009), 0.0018, rgb(0x2b1f55));
        }
    }
}

fn boat(canvas: &mut Canvas, deck: Point) {
    canvas.shape(deck, 0.07, |x, y| (x.abs() - 0.055 + y).max(-y).max(y - 0.016), |_, _| rgb(0x1b1947));
    canvas.shape(
        deck,
        0.13,
        |x, y| (0.003 - x).max(y + 0.006).max(x - (y + 0.125) * 0.42),
        |_, _| rgb(0xfff1dc),
    );
    canvas.shape(
        deck,
        0.13,
        |x, y| (0.003 + x).max(y + 0.006).max(-x - (y + 0.1) * 0.42),
        |_, _| rgb(0xffc9a8),
    );
}

/// Stars that fade out toward `depth`.
fn stars(canvas: &mut Canvas, count: i32, depth: f32) {
    for star in 0..count {
        let (x, y): Point = (chance(star, 1), chance(star, 2));
        let radius: f32 = 0.0008 + 0.002 * chance(star, 3).powi(4);
        canvas.glow((x, y * depth), radius * 6.0, faded(WHITE, 0.3 * (1.2 - y)));
        canvas.disc((x, y * depth), radius, |_, _| faded(WHITE, 1.2 - y));
    }
}

/// Hot-air balloons over fields.
pub fn balloons(canvas: &mut Canvas) {
    canvas.wash(|x, y| ramp(&[0x1f74c9, 0x55b0ea, 0xb5e4f5, 0xfff1cf], y * 1.05 + x * 0.25 - 0.05));
    canvas.glow((0.95, 0.62), 0.5, rgb(0xfff6d8));
    for (x, y, size) in
        [(0.1, 0.62, 0.05), (0.62, 0.08, 0.04), (0.88, 0.5, 0.045), (0.04, 0.1, 0.035), (0.56, 0.69, 0.03)]
    {
        let puffs: [(f32, f32, f32); 4] =
            [(-1.5, 0.0, 0.75), (-0.4, -0.5, 1.1), (0.9, -0.15, 0.9), (1.9, 0.1, 0.6)];
        let outline = |x: f32, y: f32| {
            let from_puffs =
                puffs.map(|(across, up, radius)| (x - across * size).hypot(y - up * size) - radius * size);
            from_puffs.into_iter().fold(f32::MAX, f32::min).max(y - 0.45 * size)
        };
        canvas.shape((x, y), size * 3.0, outline, |_, y| blend(WHITE, rgb(0xd8ecf8), y / size + 0.6));
    }
    let fields: [(u32, u32); 4] =
        [(0x8fc5c0, 0xa9d3b4), (0x7cbf6e, 0xd9d46a), (0xf0c04e, 0x58a85a), (0x2d7d52, 0x8a63b8)];
    for (index, (left, right)) in fields.into_iter().enumerate() {
        let depth = index as f32;
        let skyline = |x: f32| 0.75 + 0.062 * depth + 0.032 * (x * (6.5 - depth) + depth * 2.4).sin();
        let furrow =
            |x: f32, y: f32| ((x + (y - skyline(x)) * (depth - 1.6) * 2.0) * (260.0 - 50.0 * depth)).sin();
        let crop = |x: f32| blend(rgb(left), rgb(right), x * 1.6 - 0.3);
        canvas.below(skyline, |x, y| {
            blend(crop(x), rgb(0x14452f), (furrow(x, y) * 4.0).clamp(0.0, 1.0) * 0.045 * depth)
        });
    }
    balloon(canvas, (0.13, 0.36), 0.06, &[0x8a4fd0, 0xffffff]);
    balloon(canvas, (0.88, 0.17), 0.075, &[0xff8a3c, 0xffe3a1]);
    balloon(canvas, (0.73, 0.47), 0.115, &[0x10a392, 0xfff6e0, 0x185a9d, 0xfff6e0]);
    balloon(canvas, (0.39, 0.3), 0.2, &[0xe63950, 0xff8a3c, 0xffd23f, 0xfff6e0]);
}

fn balloon(canvas: &mut Canvas, (x, y): Point, radius: f32, gores: &[u32]) {
    let at = |across: f32, down: f32| (x + across * radius, y + down * radius);
    for side in [-1.0, 1.0] {
        canvas.stroke(at(side * 0.2, 1.3), at(side * 0.11, 1.56), radius * 0.009, rgb(0x4a3526));
    }
    canvas.square(at(0.0, 1.64), radius * 0.125, radius * 0.04, |_, _| rgb(0x8a5a33));
    // A sphere above, and below it the cone that touches it.
    let half_width =
        |down: f32| if down < 0.6 { (1.0 - down * down).max(0.0).sqrt() } else { 1.25 - 0.75 * down };
    let outline = |x: f32, y: f32| {
        let cone: f32 = (0.8 * x.abs() + 0.6 * y - radius).max(y - 1.36 * radius);
        if y < 0.75 * x.abs() { x.hypot(y) - radius } else { cone }
    };
    canvas.shape((x, y), radius * 1.4, outline, |x, y| {
        let around: f32 = (x / radius / half_width(y / radius).max(0.01)).clamp(-1.0, 1.0);
        let gore: f32 = (around.asin() / PI + 0.5) * 9.0;
        let colour = |offset: usize| rgb(gores[(gore as usize + offset) % gores.len()]);
        let cloth: Colour = blend(colour(0), colour(1), (gore.fract() - 0.96) * 25.0);
        blend(cloth, rgb(0x2a2050), (0.45 - around).powi(2) * 0.16 + y / radius * 0.08)
    });
}

/// A ringed planet and its moons.
pub fn orbit(canvas: &mut Canvas) {
    const CENTRE: Point = (0.5, 0.5);
    canvas.wash(|x, y| {
        let gas: Colour = blend(ramp(&[0x1fb5b0, 0x3459d6], x), ramp(&[0x7b3fd0, 0xff5c8a], x), y);
        blend(rgb(0x090b24), gas, (noise(x * 3.0 + 4.0, y * 3.0, 6) - 0.22) * 1.25)
    });
    stars(canvas, 420, 1.15);
    let tilted = |x: f32, y: f32| (0.92 * x - 0.39 * y, 0.39 * x + 0.92 * y);
    let rings = |x: f32, y: f32| {
        let (along, across): Point = tilted(x, y);
        let out: f32 = (along.hypot(across * 3.4) - 0.3) / 0.19;
        let density: f32 = (out.min(1.0 - out) * 40.0).min(((out - 0.62).abs() - 0.03) * 40.0).min(0.92);
        faded(ramp(&[0x9c6f6a, 0xf3cf9e, 0xfff3dc], noise(out * 14.0, 2.0, 2)), density)
    };
    canvas.glow(CENTRE, 0.36, rgb(0xffb27a));
    canvas.shape(CENTRE, 0.5, |x, y| tilted(x, y).1 - 0.0005, rings);
    sphere(canvas, CENTRE, 0.235, |x, y| {
        let latitude: f32 = tilted(x, y).1 - 0.22 * (1.0 - x * x - y * y).max(0.0).sqrt();
        ramp(
            &[0xb8402f, 0xf08a4b, 0xffd9a0, 0xfff4e0],
            noise(latitude * 6.0 + noise(x * 4.0, y * 9.0, 3) * 0.7, 8.0, 3) * 1.3 - 0.1,
        )
    });
    canvas.shape(CENTRE, 0.5, |x, y| -tilted(x, y).1, rings);
    let moons: [(Point, f32, [u32; 3]); 3] = [
        ((0.17, 0.18), 0.085, [0x1565c0, 0x2fa7d8, 0xc8f5c0]),
        ((0.76, 0.83), 0.06, [0x77708f, 0xc9c4d8, 0xffffff]),
        ((0.3, 0.87), 0.03, [0xc23b6e, 0xff8fa3, 0xffe0d0]),
    ];
    for (centre, radius, land) in moons {
        sphere(canvas, centre, radius, |x, y| {
            ramp(&land, noise(x * 2.5 + 9.0, y * 2.5 + 9.0, 4) * 2.0 - 0.5)
        });
    }
    for step in 0..60 {
        let back: f32 = step as f32 / 60.0;
        canvas.glow(
            (0.66 + back * 0.24, 0.14 - back * 0.1),
            0.014 + back * 0.016,
            faded(rgb(0xd6f7ff), (1.0 - back).powi(3)),
        );
    }
}

/// A ball that is lit from the top left.
fn sphere(canvas: &mut Canvas, centre: Point, radius: f32, surface: impl Fn(f32, f32) -> Colour) {
    canvas.disc(centre, radius, |x, y| {
        let light: f32 = -0.5 * x - 0.5 * y + 0.7 * (1.0 - x * x - y * y).max(0.0).sqrt();
        blend(rgb(0x17123a), surface(x, y), light * 1.1 + 0.25)
    });
}

/// A flower whose petals follow the golden angle.
pub fn bloom(canvas: &mut Canvas) {
    const GOLDEN_ANGLE: f32 = 2.399_963;
    let wheel: [u32; 8] = [0xff5d73, 0xff9447, 0xffd23f, 0x5fd38a, 0x27b9d6, 0x5a7cf0, 0xc267e8, 0xff5d73];
    canvas.wash(|_, _| rgb(0x191a3a));
    for index in (1..190).rev() {
        let (turn, out): (f32, f32) = (index as f32 * GOLDEN_ANGLE, (index as f32 / 190.0).powf(0.78));
        let (sin, cos): Point = turn.sin_cos();
        let (centre, length) = ((0.5 + cos * out * 0.72, 0.5 + sin * out * 0.72), 0.045 + 0.11 * out);
        let along = |x: f32, y: f32| (x * cos + y * sin) / length;
        // Two discs overlap in a pointed petal.
        let outline = |x: f32, y: f32| {
            (along(x, y) * length).hypot((y * cos - x * sin).abs() + length * 0.75) - length * 1.25
        };
        canvas.shape(
            centre,
            length * 1.3,
            |x, y| outline(x, y) - 0.02,
            |x, y| faded(rgb(0x191a3a), 0.3 * (1.0 - outline(x, y) / 0.02).min(1.0).powi(2)),
        );
        let hue: Colour = blend(ramp(&wheel, (turn / TAU).fract()), rgb(0x232457), out * out * 0.5);
        canvas.shape(centre, length, outline, |x, y| blend(hue, WHITE, along(x, y) * 0.4 + 0.3 - 0.4 * out));
    }
    canvas.disc((0.5, 0.5), 0.062, |_, _| rgb(0x5a2d1c));
    for seed in 0..90 {
        let ((sin, cos), out): (Point, f32) =
            ((seed as f32 * GOLDEN_ANGLE).sin_cos(), (seed as f32 / 90.0).sqrt());
        canvas.disc((0.5 + cos * out * 0.056, 0.5 + sin * out * 0.056), 0.003 + 0.0018 * out, |_, _| {
            rgb(0xffd23f)
        });
    }
}
