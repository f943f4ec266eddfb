"""Seeded nonsense that stays close to what a parser accepts."""

ODD = (
    *("", " ", ",", ":", "=", "+", "-", "--", "&", "'", '"', "\\", "{0}", "%s", "[/b]", "[", "\t"),
    *("0", "00", "-1", "+2", "1e9", "1_0", "1.5", "999", "1000", "9" * 5000, "x" * 5000),
    *("\N{SUPERSCRIPT TWO}", "\N{ARABIC-INDIC DIGIT THREE}", "\N{ZERO WIDTH SPACE}", "ß", "🤼"),
    *("\x00", "\x1b[2J", "\udcff"),
)


def garbled(random, samples):
    """A sample with up to three of its words dropped, repeated, cut short or replaced."""
    words = random.choice(samples).split(" ")
    for _ in range(random.randint(0, 3)):
        at = random.randrange(len(words) + 1)
        stranger = random.choice(random.choice((ODD, random.choice(samples).split(" "))))
        old = "".join(words[at : at + 1])
        words[at : at + 1] = random.choice(
            ([], [old, old], [old[:2]], [stranger], [stranger, old], [old + stranger])
        )
    return " ".join(words)
