"""The commentator's lines. {a} acts, {b} is acted on, and {it} is a move, a weapon or a figure."""

STOCK_MOVES = {
    "body_blow": ("right hand", "chop", "clothesline", "forearm", "kick to the ribs"),
    "flying": ("splash", "flying elbow", "crossbody", "missile dropkick"),
    "power": ("body slam", "suplex", "backbreaker", "powerbomb"),
    "drop": ("DDT", "neckbreaker", "bulldog", "facebuster"),
    "submission": ("armbar", "sleeper", "leg lock", "crab"),
}

_SCRIPT = """
bell: The bell rings for {it}! | Here we go: {it}. | The referee calls for the bell. It's {it}!
hit.body_blow: {a} lands the {it}. | {a} rocks {b} with the {it}. | The {it} from {a} hits home.
    | {b} walks right into the {it}. | {a} fires off the {it}, and {b} feels it.
hit.flying: {a} takes flight and hits the {it}! | {a} comes crashing down on {b} with the {it}!
    | Air time! The {it} wipes out {b}.
hit.power: {a} hoists {b} up and delivers the {it}! | The ring shakes as {a} hits the {it}!
    | {a} plants {b} with the {it}. | Up goes {b}, and down with the {it}!
hit.drop: {a} snaps {b} down with the {it}! | Out of nowhere, the {it} from {a}!
    | {a} spikes {b} with the {it}. | {b} is driven down by the {it}.
hit.submission: {a} locks in the {it}! | {a} ties {b} up in the {it}. | {b} is trapped in the {it}!
hit.finisher: {it}! {a} hits it, and {b} is down! | There it is: {it}! {a} got all of it!
    | {a} has {b} lined up... {it}! | {it} connects! The crowd is on its feet for {a}!
hit.finishing_hold: {it}! {a} has it locked in, and {b} has nowhere to go!
    | {a} turns {b} over... {it}! | There it is: {it}! How long can {b} last?
hit.weapon: {a} cracks {b} with the {it}! | {a} swings the {it}, and what a sound that made!
    | {b} takes the {it} full on!
hit.intercept: {a} sees it coming and swats {b} out of the air! | {b} dives right into a boot!
hit.cheap_shot: {a} rakes the eyes of {b}. | A low blow from {a}! The crowd is furious.
    | {a} sneaks in a thumb to the throat. | {a} stamps on the fingers of {b}.
hit.irish_whip: {a} whips {b} hard into the corner. | {b} is sent crashing into the turnbuckles.
    | {a} flings {b} across the ring.
hit.steel: {a} whips {b} into the bare steel! | {b} hits the exposed turnbuckle!
hit.toss: {a} hurls {b} through the ropes to the floor! | Out goes {b}, and lands hard at ringside!
hit.toss_in: {a} rolls {b} back into the ring. | {a} throws {b} back in under the bottom rope.
miss.body_blow: {a} swings and misses. | {b} ducks the {it}. | {b} sidesteps {a}.
    | {a} goes for the {it}, but {b} has it scouted.
miss.cheap_shot: {a} tries something dirty, and {b} is wise to it. | {b} blocks a low blow from {a}.
miss.grapple: {a} reaches for {b} and gets nothing. | {b} slips away from the tie-up.
    | They lock up, and {b} shoves {a} off. | {a} shoots in, but {b} keeps clear.
miss.irish_whip: {b} puts on the brakes and won't be whipped. | {a} tries a whip, but {b} holds on.
miss.toss: {a} tries to throw {b} through the ropes, but {b} hangs on. | {b} blocks the toss.
miss.flying: {a} goes for the {it}, and nobody's home! | {b} moves, and {a} crashes and burns!
miss.power: {a} tries for the {it}, but {b} blocks it. | {b} wriggles out of the {it}.
miss.drop: {b} shoves {a} away before the {it}. | {a} wants the {it}, but {b} stands firm.
miss.submission: {b} kicks {a} off before the {it} is on. | {a} can't get the {it} locked in.
miss.finisher: {a} goes for {it}... and {b} escapes! | {it}? No! {b} had it scouted!
miss.weapon: {a} swings the {it}, and {b} ducks! | The {it} misses {b} by an inch!
miss.throw_out: {b} is going over... no, hangs on! | {a} heaves, but {b} clings to the top rope!
miss.taunt: {a} plays to the crowd and gets silence. | {a} talks trash, and {b} just laughs.
miss.chant: {a} begs the crowd for help, but they're behind {b}! | The chant for {a} dies away.
taunt: {a} poses, and the crowd roars. | {a} gets in the face of {b} and grows a foot taller.
    | {a} is fired up now!
rally: The crowd is chanting for {a}, who is coming back to life! | Listen to this crowd! {a} has a
    second wind!
counter: Counter! | Quick as a flash! | There's the opening!
grapple: {a} ties up {b}. | {a} gets a grip on {b}. | Collar and elbow, and {a} has control.
    | {a} hooks {b} in a front facelock.
free.grapple: {a} breaks the grip. | {a} twists free. | {a} elbows out of it.
free.submission: {a} gets to the ropes! The hold is broken. | Somehow {a} fights out of the hold!
pain: {a} wrenches back, and {b} is in agony. | {b} is fading. | {a} cinches it in tighter.
endure: {b} refuses to give up! | {b} is fighting the pain. | {b} inches toward the ropes.
cover: {a} covers! | {a} hooks the leg! | Cover by {a}!
count: {it}!
kick_out.early: {a} kicks out at once. | {a} throws {b} off before the count can start.
kick_out: {a} kicks out at {it}. | {a} gets a shoulder up. Only {it}.
kick_out.late: {a} kicks out at the last instant! | No! {a} gets the shoulder up! So close!
    | {b} can't believe it: {a} is still in this!
release: {a} lets {b} go. | {a} gives up the hold.
stun: {a} is seeing stars. | {a} is out on wobbly legs. | That left {a} in a daze.
spent: {a} has nothing left! | {a} is out cold! | The tank is empty for {a}.
down: Down goes {a}. | {a} hits the mat. | That knocks {a} flat.
perch.turnbuckle: {a} climbs to the top rope. | {a} is heading up top!
perch.ropes: {a} hits the ropes. | {a} builds up a head of steam.
flee: {a} rolls clear, and {b} has to think again. | {a} wants no part of that dive.
guard: {a} covers up and waits for {b}. | {a} circles, watching {b} closely.
cushion: {a} rips the cushion off the turnbuckle! | {a} has exposed the steel in the corner!
armed: {a} has the {it}! | Look out: {a} has got hold of the {it}!
disarm: {a} tears the {it} away from {b}! | {b} loses the {it}, and now {a} has it!
leave: {a} slides out to the floor. | {a} takes it to the outside.
enter: {a} rolls back into the ring. | {a} is back inside.
climb.cage: {a} starts up the side of the cage! | {a} is making for the top of the cage!
climb.ladder: {a} starts up the ladder! | {a} sets the ladder and begins to climb!
climb.higher: {a} is nearly there! | {a} is one reach away!
tag: {a} tags in {b}. | Tag! Here comes {b}. | {a} makes it to the corner, and {b} is in.
save: {a} rushes in to break it up! | Here comes {a} to make the save!
entry: Here comes {it}! | The music hits, and it's {it}! | Next in: {it}!
run_in: Wait, that's {it}! {it} is going after {b}! | {it} hits the ring, and wants {b}!
run_out: {a} is dragged to the back. | {a} has done enough, and leaves.
referee.down: The referee is down! Anything goes!
referee.up: The referee is back up.
ruled.hurt: {a} is hurt! | That will leave a mark on {a}.
ruled.heal: {a} gets some wind back. | {a} is recovering.
fall.pinfall: {a} has pinned {b}! | That's the fall! {a} pins {b}!
fall.submission: {b} taps out to {a}! | {b} can take no more, and submits to {a}!
fall.disqualification: The referee saw that! {b} is disqualified!
fall.count_out: {b} can't beat the count! | The referee has counted {b} out!
fall.knockout: {b} can't answer the count of ten! | ...nine, ten! {b} is not getting up!
fall.over_the_top: {a} throws {b} over the top rope! | Over goes {b}, thrown out by {a}!
fall.cage: {a} drops to the floor, and has escaped the cage!
fall.ladder: {a} pulls down the prize!
eliminated: {a} is eliminated.
restart: The referee separates them, and the match goes on.
won: The match goes to {it}! | It's over! The win goes to {it}!
drawn: The bell rings with no winner: {it}.
"""


def _read(script: str) -> dict[str, tuple[str, ...]]:
    entries = (line.partition(": ") for line in script.replace("\n    ", " ").strip().splitlines())
    return {key: tuple(lines.split(" | ")) for key, _, lines in entries}


LINES = _read(_SCRIPT)
