"""Work that is handed back in batches."""

import asyncio

from turnkeeper.router.batching import Batcher
from turnkeeper.router.decision import Context, Query


async def test_each_job_gets_its_own_result_whatever_happens_to_the_others():
    sizes = []

    def divide(numbers):
        sizes.append(len(numbers))
        return [divmod(600, number) for number in numbers]

    batcher = Batcher(divide, lambda _: 85)
    answers = [batcher.submit(number) for number in range(-100, 100)]
    answers[101].cancel()
    results = await asyncio.gather(*answers, return_exceptions=True)
    assert [type(result) for result in results[100:102]] == [ZeroDivisionError, asyncio.CancelledError]
    assert results[:100] + results[102:] == [divmod(600, number) for number in range(-100, 100) if number not in (0, 1)]
    assert max(sizes) == 60
    assert await batcher.submit(7) == (85, 5)


async def test_a_decision_never_depends_on_other_traffic(router):
    things, asks = ("parcel", "card", "invoice", "lamp", "login"), ("where is my {}", "my {} failed again", "{}?")
    queries = [Query(ask.format(thing), Context()) for thing in things for ask in asks] * 3
    assert await asyncio.gather(*map(router.decide, queries)) == [router.locally(query) for query in queries]
