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
hit.body_blow: {a} catches {b} with the {it}. | {a} rocks {b} with the {it}.
    | The {it} from {a} staggers {b}. | {a} cuts {b} off with the {it}.
    | {a} fires off the {it}, and {b} feels it.
hit.flying: {a} takes flight and hits {b} with the {it}!
    | {a} comes crashing down on {b} with the {it}! | Air time! {a} wipes out {b} with the {it}.
hit.power: {a} hoists {b} up and delivers the {it}! | The building shakes as {a} gives {b} the {it}!
    | {a} plants {b} with the {it}. | {a} takes {b} up, and down with the {it}!
hit.drop: {a} snaps {b} down with the {it}! | In a blink, {a} drops {b} with the {it}!
    | {a} spikes {b} with the {it}. | {a} drives {b} down with the {it}.
hit.submission: {a} locks the {it} on {b}! | {a} ties {b} up in the {it}.
    | {a} traps {b} in the {it}!
hit.finisher: {it}! {a} hits it, and {b} is down! | {it} from {a}, and {b} took all of it!
    | {a} has {b} lined up... {it}! | {a} levels {b} with {it}! The crowd is on its feet!
hit.finishing_hold: {it}! {a} has it locked in, and {b} has nowhere to go!
    | {a} turns {b} over... {it}! | {a} clamps on {it}! How long can {b} last?
hit.weapon: {a} cracks {b} with the {it}! | {a} swings the {it} into {b}. What a sound that made!
    | {a} lets {b} have it with the {it}!
hit.intercept: {a} sees it coming and swats {b} out of the air!
    | {a} gets a boot up, and {b} lands on it!
hit.cheap_shot: {a} rakes the eyes of {b}. | {a} hits {b} below the belt! The crowd is furious.
    | {a} jabs a thumb into the throat of {b}. | {a} stamps on the foot of {b}.
hit.irish_whip: {a} whips {b} hard into the corner. | {a} sends {b} crashing into the turnbuckles.
    | {a} flings {b} across the ring.
hit.steel: {a} whips {b} into the bare steel! | {a} sends {b} into the exposed turnbuckle!
hit.toss: {a} hurls {b} through the ropes to the floor!
    | {a} pitches {b} out, for a hard landing at ringside!
hit.toss_in: {a} rolls {b} back into the ring. | {a} throws {b} back in under the bottom rope.
miss.body_blow: {a} swings at {b} and misses. | {a} throws the {it}, but {b} slips it.
    | {a} charges, and {b} steps aside. | {a} goes for the {it}, but {b} has it scouted.
miss.cheap_shot: {a} tries something dirty, and {b} is wise to it.
    | {a} aims low, and {b} blocks it.
miss.grapple: {a} reaches for {b} and gets nothing. | {a} wants a tie-up, but {b} slips away.
    | {a} grabs at {b} and is shoved off. | {a} shoots in, but {b} keeps clear.
miss.irish_whip: {a} pulls for a whip, and {b} puts on the brakes.
    | {a} tries a whip, but {b} holds on.
miss.toss: {a} tries to throw {b} through the ropes, but {b} hangs on.
    | {a} wants a toss through the ropes, and {b} blocks it.
miss.flying: {a} goes for the {it}, and {b} isn't there! | {a} leaps at {b}, and crashes and burns!
miss.power: {a} tries for the {it}, but {b} blocks it.
    | {a} lifts for the {it}, and {b} wriggles out.
miss.drop: {a} sets up the {it}, but {b} shoves free. | {a} wants the {it}, but {b} stands firm.
miss.submission: {a} reaches for the {it}, and {b} kicks free.
    | {a} can't get the {it} locked on {b}.
miss.finisher: {a} goes for {it}... and {b} escapes! | {a} wants {it}! No! {b} had it scouted!
miss.weapon: {a} swings the {it}, and {b} ducks! | {a} misses {b} with the {it} by an inch!
miss.throw_out: {a} has {b} going over... no, {b} hangs on!
    | {a} heaves, but {b} clings to the top rope!
miss.taunt: {a} mocks {b}, and the crowd sits in silence. | {a} talks trash, and {b} just laughs.
miss.chant: {a} begs the crowd for help, but they're behind {b}!
    | The chant for {a} dies away, and {b} takes heart.
spoiled.climb: That brings {a} back down! | So much for the climb from {a}.
spoiled.dive: So much for the dive from {a}. | That stops {a} from taking off.
taunt: {a} poses, and the crowd roars. | {a} gets in the face of {b}, and the crowd eats it up.
    | {a} calls to the crowd, and is fired up now!
rally: The crowd is chanting for {a}, who is coming back to life! | Listen to this crowd! {a} has a
    second wind!
counter: Counter! | Here's the counter! | Reversal!
counter.missed: A chance to counter! | That leaves an opening!
grapple: {a} ties up {b}. | {a} gets a grip on {b}. | Collar and elbow, and {a} has control of {b}.
    | {a} hooks {b} in a front facelock.
free.grapple: {a} breaks the grip of {b}. | {a} twists away from {b}. | {a} elbows {b} off.
free.submission: {a} pries the hold apart! | Somehow {a} fights out of the hold!
pain: {a} wrenches back, and {b} is in agony. | {b} is fading in the hold.
    | {a} cinches it in tighter on {b}.
endure: {b} refuses to give up! | {b} is fighting the pain. | {b} won't give {a} an inch.
cover: {a} covers {b}! | {a} hooks the leg of {b}! | {a} goes for the pin on {b}!
count: {it}!
count.unseen: {a} has the cover, but there's nobody to count! | Still no referee for {a}!
kick_out.early: {a} kicks out at once. | {a} throws {b} off before the count can start.
kick_out: {a} kicks out at {it}. | {a} gets a shoulder up. Only {it}.
kick_out.late: {a} kicks out at the last instant! | No! {a} gets the shoulder up! So close!
    | {b} can't believe it: {a} is still in this!
release: {a} lets {b} go. | {a} gives up the hold.
stun: {a} is seeing stars. | {a} is out on wobbly legs. | That left {a} in a daze.
spent: {a} has nothing left! | {a} is out cold! | The tank is empty for {a}.
down: Down goes {a}. | {a} goes sprawling. | That knocks {a} flat.
perch.turnbuckle: {a} climbs to the top rope. | {a} is heading up top!
perch.ropes: {a} runs the ropes. | {a} bounces off the ropes, building speed.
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
climb.unseen: {a} is at the top, but the referee is down!
tag: {a} tags in {b}. | Tag! Here comes {b}. | {a} makes it to the corner, and {b} is in.
save: {a} rushes in to break it up! | Here comes {a} to make the save!
entry: Here comes {it}! | The music hits, and it's {it}! | Next in: {it}!
run_in: Wait, that's {it}! {it} is going after {b}! | {it} hits the ring, and wants {b}!
meddle: {it} catches {b} from behind! | {it} reaches in from ringside, and gets {b}!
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
rest: That makes it {it}, and they get a moment to recover. | It's {it}, and on we go.
won: The match goes to {it}! | It's over! The win goes to {it}!
drawn: The bell rings with no winner: {it}.
"""


def _read(script: str) -> dict[str, tuple[str, ...]]:
    entries = (line.partition(": ") for line in script.replace("\n    ", " ").strip().splitlines())
    return {key: tuple(lines.split(" | ")) for key, _, lines in entries}


LINES = _read(_SCRIPT)
