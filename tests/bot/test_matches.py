"""A match in its thread."""

from tests.bot.server import controls, plain, server, simulated
from tests.cli.bowl.referee import found


def _request(gm):
    return gm.json("match next m1")["request"]


def _told(here):
    return plain("\n".join(here.said(here.ring.threads[-1])))


@simulated
async def test_the_legal_moves_are_offered_to_the_one_who_is_asked(rivals):
    rivals("match start m1 --seed a")
    async with server(rivals) as here:
        await here.wait()
        for _ in range(6):
            waiting, question = rivals.json("match next m1"), here.question()
            assert [who.name for who in question.mentions] == [waiting["player"]]
            *offered, _, _ = controls(question)
            assert sum(len(one.get("options", "1")) for one in offered) == len(waiting["options"])
            if menu := next((one for one in offered if "options" in one), None):
                await here.choose(here.asked(), question, "Some", menu["options"][0]["value"])
            else:
                await here.play(1)
            assert _request(rivals) > waiting["request"]
        assert [post for post in here.posts(here.ring.threads[0])[:-1] if post.mentions] == []


@simulated
async def test_it_moves_to_the_terminal_and_back_and_an_old_button_says_so(rivals):
    async with server(rivals) as here:
        rivals("match start m1 --seed a")
        await here.wait()
        await here.play(2)
        old, asked = here.question(), here.asked()
        rivals("match answer m1 auto auto auto")
        before = rivals.events()
        assert "The match has moved on" in await here.press(asked, old, "By my orders")
        assert rivals.events() == before
        await here.play(2)
        old, asked = here.question(), here.asked()
        rivals("match run m1")
        assert "The match has moved on" in await here.press(asked, old, "By my orders")
        assert here.question() is None
        calls = [call["text"] for call in rivals.json("match show m1")["commentary"]]
        assert all(_told(here).count(call) >= calls.count(call) for call in calls)
        assert len([line for line in _told(here).splitlines() if line]) <= len(calls) + 4


@simulated
async def test_a_button_works_days_later_and_after_a_restart(rivals):
    async with server(rivals) as here:
        rivals("match start m1 --seed a")
        await here.wait()
        await here.play(3)
        thread, request = here.ring.threads[0], _request(rivals)
        before = [(post.id, post.content) for post in here.posts(thread)]
        await here.wait(days=6)
        await here.restart()
        assert [(post.id, post.content) for post in here.posts(thread)] == before
        await here.play(1)
        assert _request(rivals) > request
        assert len(here.ring.threads) == len(here.said(here.ring)) == 1


@simulated
async def test_the_bot_reminds_once_and_then_keeps_the_clock(rivals):
    async with server(rivals) as here:
        await here.slash(here.boss, "gm start", clock="24h")
        thread, asked, request = here.ring.threads[0], here.asked(), _request(rivals)
        assert f"<t:{here.now.timestamp() + 24 * 3600:.0f}:R>" in here.question().content

        def reminded():
            posts = (post for post in here.posts(thread) if "will answer for you" in post.content)
            return [who.id for post in posts for who in post.mentions]

        await here.wait(hours=17)
        assert reminded() == []
        await here.wait(hours=2)
        await here.restart()
        assert reminded() == [asked.id]
        await here.slash(here.boss, "gm clock", match="m1", change="pause")
        await here.wait(days=2)
        assert "paused, with 5 hours left" in here.question().content
        await here.slash(here.boss, "gm clock", match="m1", change="resume")
        await here.wait(hours=5)
        assert rivals.json("history")[-1]["actor"] == "the clock"
        assert _request(rivals) > request
        assert f":{_request(rivals)}:" in controls(here.question())[0]["custom_id"]
        assert "Time ran out" in _told(here)
        assert reminded() == []


@simulated
async def test_a_player_chooses_when_to_be_asked_and_chants_out_of_turn(rivals):
    for name in ("Ace", "Bull"):
        rivals("wrestler edit --charisma 9 --technique 3", name)
    async with server(rivals) as here:
        rivals("match start m1 --seed a")
        await here.wait()
        asked = here.asked()
        idle = here.kim if asked is here.sam else here.sam
        corner = await here.press(idle, here.question(), "More")
        assert corner.private
        await here.press(idle, corner, "Call on the crowd")
        (said,) = rivals.json("log --type declaration.made")
        assert said["data"]["by"] == ("w1" if idle is here.sam else "w2")
        corner = await here.press(idle, here.question(), "More")
        await here.choose(idle, corner, "When to ask", "never")
        for _ in range(5):
            assert here.asked() is asked
            await here.play(1)


@simulated
async def test_orders_that_end_the_match_promise_no_more_questions(rivals):
    rivals("match start m1 --human Ace --seed a")
    async with server(rivals) as here:
        corner = await here.press(here.sam, here.question(), "More")
        told = await here.choose(here.sam, corner, "When to ask", "never")
        assert ("The match is over" in told, "To change it" in told) == (True, False)


@simulated
async def test_a_tap_out_asks_twice(rivals):
    rivals("match start m1 --seed a")
    while not (waiting := rivals.json("match next m1"))["purpose"].startswith("struggle"):
        rivals("match answer m1", "submission" if "submission" in waiting["options"] else "auto")
    async with server(rivals) as here:
        who = here.asked()
        corner = await here.press(who, here.question(), "More")
        before = rivals.events()
        sure = await here.press(who, corner, "Tap")
        assert "Are you sure?" in sure
        assert rivals.events() == before
        await here.press(who, sure, "Tap")
        assert rivals.json("match show m1")["result"]["finish"] == "submission"


@simulated
async def test_a_real_die_is_tapped_in(rivals):
    async with server(rivals) as here:
        await here.slash(here.boss, "gm start", dice="table")
        await here.press(here.asked(), here.question(), "3")
        (die, *_) = rivals.json("log --type die.rolled")
        assert (die["data"]["face"], die["data"]["source"]) == (3, "table")


@simulated
async def test_an_answer_that_is_taken_back_is_asked_again(rivals):
    async with server(rivals) as here:
        rivals("match start m1 --seed a")
        await here.wait()
        first = controls(here.question())
        await here.play(1)
        rivals("undo", rivals.json("history")[-1]["operation"])
        await here.wait()
        assert controls(here.question()) == first
        assert "taken back" in _told(here)
        rivals("undo")
        await here.wait()
        assert here.question() is None
        assert "called this match off" in _told(here)


@simulated
async def test_play_shows_the_question_anywhere_and_takes_a_typed_answer(rivals):
    async with server(rivals) as here:
        assert "in no match" in await here.slash(here.sam, "play")
        rivals("match start m1 --seed a")
        await here.wait()
        asked, request = here.asked(), _request(rivals)
        assert "It is your turn in Ace vs Bull" in await here.slash(asked, "me")
        shown = await here.slash(asked, "play")
        assert shown.private
        await here.press(asked, shown, "By my orders")
        assert _request(rivals) > request
        assert "is not one of" in await here.slash(here.asked(), "play", answer="moonwalk")
        request = _request(rivals)
        await here.slash(here.asked(), "play", answer="auto")
        assert _request(rivals) > request


@simulated
async def test_starting_a_card_has_the_dice_play_those_with_no_player(rivals):
    rivals("card book Brawl 'Crow vs Duke' ")
    rivals("card book Brawl 'Ace vs Crow' --rules pccs --force")
    async with server(rivals) as here:
        await here.slash(here.boss, "gm start")
        statuses = [match["status"] for match in rivals.json("card show Brawl")["matches"]]
        assert statuses == ["in_progress", "finished", "in_progress"]
        assert sorted(thread.name for thread in here.ring.threads) == ["Ace vs Bull", "Ace vs Crow"]
        for thread in here.ring.threads:
            question, before = here.posts(thread)[-1], rivals.events()
            who = getattr(here, question.mentions[0].name.lower())
            await here.press(who, question, controls(question)[0]["label"])
            assert rivals.events() > before


@simulated
async def test_the_gm_answers_for_nobodys_wrestler_at_once_and_for_a_players_if_sure(rivals):
    rivals("match start m1 --seed a")
    async with server(rivals) as here:
        player, request = here.asked().name, _request(rivals)
        sure = await here.press(here.boss, here.question(), "By my orders")
        assert f"This is {player}'s to answer" in sure
        assert _request(rivals) == request
        assert "Played" in await here.press(here.boss, sure, "Answer for them")
        assert rivals.json("history")[-1]["actor"] == "GM"

        rivals("wrestler edit --player none", rivals.json("match next m1")["by"])
        await here.wait()
        request = _request(rivals)
        assert "the GM answers" in plain(here.question().content)
        await here.press(here.boss, here.question(), "By my orders")
        assert _request(rivals) > request


@simulated
async def test_a_blood_bowl_fight_has_a_thread_too(empty):
    found(empty)
    empty("bowl episode start Reavers")
    async with server(empty, players=["Ann"]) as here:
        empty("bowl fight start 'Grum vs Sam' --human Sam --seed a")
        await here.wait()
        assert here.asked() is here.ann
        await here.play()
        assert empty.json("bowl fight show bf1")["status"] == "finished"
