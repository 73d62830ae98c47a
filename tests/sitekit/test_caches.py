import pytest

from sitekit.caches import FailSoftRedisCache


@pytest.fixture
def cache(redis):
    cache = FailSoftRedisCache(redis.url, {})
    yield cache
    cache._cache.get_client().connection_pool.disconnect()


def test_while_redis_is_down_every_call_is_a_miss_and_one_warning_is_logged(cache, redis, caplog):
    cache.set("word", "rebus")
    redis.kill()
    cache.set("word", "arise")
    cache.delete_many(["word"])
    assert cache.get("word", "missed") == "missed"
    assert cache.get_many(["word"]) == {}
    assert cache.get_or_set("word", "route") == "route"
    assert cache.set_many({"word": "river"}) == ["word"]
    assert cache.add("lock", True)
    assert cache.incr("count") == 1
    assert not any([cache.has_key("word"), cache.touch("word"), cache.delete("word")])
    assert len(caplog.records) == 1


def test_the_cache_works_again_after_redis_restarts(cache, redis):
    cache.set("word", "rebus")
    redis.restart()
    cache.set("word", "arise")
    assert cache.get("word") == "arise"
