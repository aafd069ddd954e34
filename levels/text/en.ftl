opening-1 =
    The world is a square, held flat by its cornerstones.
    In one corner, a small cat likes to nap.
opening-2 =
    One night Burr, Tock and Luna each took a stone,
    and the world began to curl.
opening-3 =
    Nobody can nap on a curl.
    Kado set off to straighten things out.
ending-1 =
    Three stones went home,
    and three corners lay flat again.
ending-2 =
    But the fourth kept curling.
    Nobody had ever seen a stone there.
ending-3 =
    Kado yawned, and sat down in the usual spot.
    The world lay perfectly flat.
