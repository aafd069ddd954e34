opening-1 =
    The world is a square, held flat by its cornerstones.
    In one corner, a small cat likes to nap.
opening-2 =
    One night Burr, Tock and Luna each took a stone,
    and the world began to curl.
opening-3 =
    Nobody can nap on a curl.
    Kado set off to straighten things out.

burr-1 =
    Burr had only wanted a thing that would stay put.
    Kado traded him a very good stick.
burr-2 =
    One stone, and it was heavy.
    Somewhere under the grass, something was ticking.
tock-1 =
    Tock had needed a weight for the great clock.
    Bolt volunteered, and has never felt so punctual.
tock-2 =
    But the curl had tipped the whole sea across the road.
    Kado, it should be said, is a cat.
murk-1 =
    Murk had no stone. He had a lamp, and nobody
    had ever once said that it was a nice one.
murk-2 =
    "It will do," said Gran, and turned a page.
    Kado dripped off towards the snow.
gale-1 =
    Gale had no stone either, but had seen one go by.
    It had been going up. She offered a lift.
gale-2 =
    Pip said that he would race them to the top,
    and is thought to be doing very well.

ending-1 =
    Three stones went home,
    and three corners lay flat again.
ending-2 =
    But the fourth kept curling.
    Nobody had ever seen a stone there.
ending-3 =
    Kado yawned, and sat down in the usual spot.
    The world lay perfectly flat.

corner-1 =
    There was one drawback.
    Kado could never get up again. Not even for dinner.
corner-2 =
    Gran sat down on the spot, and got out her knitting.
    "One scarf," she said. "Then I am going home."
corner-3 =
    Something down there was pulling.
    Kado went over the edge to have a word.

true-1 =
    The Curl was a very old cat, made of night,
    who had only ever been trying to get some sleep.
true-2 =
    Down there, the world was the only blanket.
    Kado understood, and knew of a warmer spot.
true-3 =
    There was room for two, if one went on top.
    The world had never lain so flat.
true-4 =
    These days they take turns. While Kado is out,
    the Curl comes up, and stretches over everything.
true-5 =
    You may have noticed. It happens every evening.
    Sleep well.
